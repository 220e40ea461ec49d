//! Boards as text: `*` a mine, `.` a safe cell, `x` the first cell, and a blank
//! line between boards.

use core::{fmt, iter};

use super::cells::Cells;
use super::size::SIDES;
use super::{Cell, Layout, Size, SizeError};

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = usize::from(self.size().width());
        for y in 0..self.size().rows() {
            let mut line = [b'\n'; *SIDES.end() as usize + 1];
            for (x, letter) in line[..width].iter_mut().enumerate() {
                *letter = b".*"[self.mines().row(y) as usize >> x & 1];
            }
            if y == self.first().row() {
                line[usize::from(self.first().x)] = b'x';
            }
            f.write_str(str::from_utf8(&line[..=width]).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

/// Reads each board of `text`.
///
/// Letter case, line ends, a byte-order mark, spaces, and comment lines that
/// start with `;` or `#` change nothing. The first cell need not be a 0.
pub fn read(text: &str) -> impl Iterator<Item = Result<Layout, ReadError>> {
    let lines = text.split('\n');
    let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = (1..)
        .zip(lines)
        .filter(|(_, line)| !line.trim_start_matches(is_blank).starts_with([';', '#']));
    iter::from_fn(move || {
        let is_gap = |(_, line): &(usize, &str)| line.chars().all(is_blank);
        let rows = lines.by_ref().skip_while(is_gap);
        let mut draft: Option<Result<Draft, ReadError>> = None;
        for (number, line) in rows.take_while(|row| !is_gap(row)) {
            let so_far = draft.unwrap_or(Ok(Draft::new(number)));
            draft = Some(so_far.and_then(|draft| draft.with_row(number, line)));
        }
        Some(draft?.and_then(Draft::finish))
    })
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{FEFF}'
}

/// The rows of a board so far.
struct Draft {
    line: usize,
    width: u8,
    height: u8,
    first: Option<Cell>,
    mines: Cells,
}

impl Draft {
    fn new(line: usize) -> Self {
        Self {
            line,
            width: 0,
            height: 0,
            first: None,
            mines: Cells::NONE,
        }
    }

    fn with_row(mut self, line: usize, text: &str) -> Result<Self, ReadError> {
        let fault = |column, problem| {
            Err(ReadError {
                line,
                column,
                problem,
            })
        };
        let mut cell = Cell::new(0, self.height);
        for (column, letter) in (1..).zip(text.chars()).filter(|&(_, it)| !is_blank(it)) {
            match letter {
                '.' | '*' | 'x' | 'X' if cell.x.max(cell.y) >= *SIDES.end() => {
                    return fault(column, Problem::Size(SizeError::Side));
                }
                '.' => {}
                '*' => self.mines.insert(cell),
                'x' | 'X' if self.first.is_none() => self.first = Some(cell),
                'x' | 'X' => return fault(column, Problem::SecondFirst),
                _ => return fault(column, Problem::Letter(letter)),
            }
            cell.x += 1;
        }
        if self.height > 0 && cell.x != self.width {
            return fault(1, Problem::Ragged(cell.x, self.width));
        }
        (self.width, self.height) = (cell.x, self.height + 1);
        Ok(self)
    }

    fn finish(self) -> Result<Layout, ReadError> {
        let fault = |problem| ReadError {
            line: self.line,
            column: 1,
            problem,
        };
        let size = Size::try_from((self.width, self.height, self.mines.count()));
        let size = size.map_err(|error| fault(Problem::Size(error)))?;
        let first = self.first.ok_or(fault(Problem::NoFirst))?;
        Ok(Layout::new(size, first, self.mines))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Problem {
    Letter(char),
    Ragged(u8, u8),
    NoFirst,
    SecondFirst,
    Size(SizeError),
}

/// Why a board was refused. It is written as `LINE:COLUMN: cause`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: usize,
    column: usize,
    problem: Problem,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: ", self.line, self.column)?;
        match self.problem {
            Problem::Letter(letter) => write!(
                f,
                "{letter:?} is not a cell: use * for a mine, . for a safe cell and x for the \
                 first, or start a comment with ;"
            ),
            Problem::Ragged(found, width) => {
                write!(f, "this row is {found} wide, but the one above is {width}")
            }
            Problem::NoFirst => f.write_str("this board has no first cell: mark one with x"),
            Problem::SecondFirst => {
                f.write_str("a second x: a board has one, and a blank line goes between boards")
            }
            Problem::Size(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ReadError {}
