//! Boards as text: `*` a mine, `.` a safe cell, `x` the first cell, and a blank
//! line between boards.

use core::{fmt, iter};

use super::cells::Cells;
use super::size::SIDES;
use super::{Cell, Layout, Size, SizeError};

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const SIDE: usize = *SIDES.end() as usize;
        let width = usize::from(self.size().width());
        let mut text = [0; SIDE * (SIDE + 1)];
        for y in 0..self.size().rows() {
            // Each row is written at full width, and the next overwrites what is spare.
            let line = &mut text[y * (width + 1)..][..=SIDE];
            let eights = self.mines().row(y).to_le_bytes().map(eight_letters);
            line[..SIDE].copy_from_slice(eights.as_flattened());
            line[width] = b'\n';
        }
        text[self.first().row() * (width + 1) + usize::from(self.first().x)] = b'x';
        let text = &text[..self.size().rows() * (width + 1)];
        f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}

/// The letters of eight cells, from a table: printing is a good part of a deal's time.
fn eight_letters(mines: u8) -> [u8; 8] {
    static LETTERS: [[u8; 8]; 256] = {
        let (mut letters, mut bit) = ([[0; 8]; 256], 0);
        while bit < 256 * 8 {
            letters[bit / 8][bit % 8] = b".*"[(bit / 8) >> (bit % 8) & 1];
            bit += 1;
        }
        letters
    };
    LETTERS[usize::from(mines)]
}

/// Reads each board of `text`.
///
/// Letter case, line ends, a byte-order mark, spaces, and comment lines that
/// start with `;` or `#` change nothing. The first cell need not be a 0.
pub fn read(text: &str) -> impl Iterator<Item = Result<Layout, ReadError>> {
    let mut letters = with_plain_line_ends(text.chars()).peekable();
    let mut number = 0;
    iter::from_fn(move || {
        let mut draft: Option<Result<Draft, ReadError>> = None;
        while letters.peek().is_some() {
            number += 1;
            let line = letters.by_ref().take_while(|&letter| letter != '\n');
            let marks = (1..).zip(line).filter(|&(_, letter)| !is_blank(letter));
            let mut marks = marks.fuse().peekable();
            match marks.peek() {
                None if draft.is_some() => break,
                None | Some((_, ';' | '#')) => {}
                Some(_) => {
                    let so_far = draft.unwrap_or(Ok(Draft::new(number)));
                    draft = Some(so_far.and_then(|draft| draft.with_row(number, &mut marks)));
                }
            }
            marks.for_each(drop);
        }
        Some(draft?.and_then(Draft::finish))
    })
}

/// Ends every line with LF. A CR is a line end too, unless it leads up to an LF.
pub fn with_plain_line_ends(letters: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    let mut letters = letters.peekable();
    let mut returns = 0usize;
    iter::from_fn(move || {
        while letters.next_if_eq(&'\r').is_some() {
            returns += 1;
        }
        if returns > 0 && letters.peek() != Some(&'\n') {
            returns -= 1;
            return Some('\n');
        }
        returns = 0;
        letters.next()
    })
}

/// Whether a reader passes over `letter`.
pub fn is_blank(letter: char) -> bool {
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

    /// Adds a row, given as its letters with their columns.
    fn with_row(
        mut self,
        line: usize,
        marks: impl Iterator<Item = (usize, char)>,
    ) -> Result<Self, ReadError> {
        let fault = |column, problem| {
            Err(ReadError {
                line,
                column,
                problem,
            })
        };
        let mut cell = Cell::new(0, self.height);
        for (column, letter) in marks {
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
