//! Puzzles: fixed boards with a shape, open cells and silent ones, and the
//! reader of their files, which are like any other files of levels.

use core::fmt;

use super::{Board, Cells, Layout, SIDES, Size};
use crate::text::{self, Fault, Flaw, Format, Parts, Span, is_line};

/// As much as fits the screen in large cells.
pub const MAX_WIDTH: u8 = 15;
pub const MAX_HEIGHT: usize = 8;
const MAX_NAME_CHARS: usize = 16;
/// As many as fit the panel under a board.
const MAX_SAY_CHARS: usize = 120;

/// A set of a puzzle's cells: bit `x` of row `y`.
pub type Rows = [u16; MAX_HEIGHT];

const FORMAT: Format<3> = Format {
    fields: ["name", "id", "say"],
    is_tile: |symbol| "*.,oO_#".contains(symbol),
    width: MAX_WIDTH,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle<'a> {
    /// The number that saves know it by.
    pub id: u8,
    pub name: &'a str,
    /// What is said before play, or nothing.
    pub say: &'a str,
    pub width: u8,
    pub height: u8,
    pub mines: Rows,
    /// The cells that start open, those that show no number, and those that
    /// are not there. An absent cell is in all three.
    pub open: Rows,
    pub silent: Rows,
    pub absent: Rows,
}

impl Puzzle<'_> {
    pub fn size(&self) -> Size {
        let mines = self.mines.iter().map(|row| row.count_ones() as u16);
        Size::clamped(self.width, self.height, mines.sum())
    }

    /// The board before any move.
    pub fn board(&self) -> Board {
        self.resumed(&self.open, &[0; _])
    }

    /// The board with more cells open, and flags. Whatever is untrue of them is left out.
    pub fn resumed(&self, open: &Rows, flags: &Rows) -> Board {
        let size = self.size();
        let cells = |row: &dyn Fn(usize) -> u16| Cells::from_rows(size, |y| row(y).into());
        let layout = Layout::shaped(size, cells(&|y| self.mines[y]), self.silent, self.absent);
        let open = cells(&|y| (self.open[y] | open[y]) & !self.mines[y]);
        let flags = cells(&|y| flags[y] & self.mines[y]);
        Board::resumed(layout, open, flags, Cells::NONE)
    }
}

/// A puzzle, and the line of its file on which it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub puzzle: Puzzle<'a>,
    pub line: usize,
}

/// Why a file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Flaw(Flaw),
    Empty,
    Nameless,
    Name,
    Id,
    Say,
    NoGrid,
    NoMines,
    /// It has more mines than this.
    TooManyMines(u16),
    NothingToOpen,
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Flaw(flaw) => FORMAT.explain(f, flaw, "puzzle", "* . , o _ #", MAX_HEIGHT),
            Self::Empty => f.write_str("the file holds no puzzle"),
            Self::Nameless => f.write_str("this puzzle needs a `name:` line above it"),
            Self::Name => write!(
                f,
                "a name has 1 to {MAX_NAME_CHARS} characters, and no tab or other control character"
            ),
            Self::Id => write!(f, "a puzzle needs an `id:` from 1 to {}", u8::MAX),
            Self::Say => write!(
                f,
                "`say:` has at most {MAX_SAY_CHARS} characters, and no tab or other control character"
            ),
            Self::NoGrid => f.write_str("the puzzle has no grid"),
            Self::NoMines => f.write_str("the puzzle has no mine (`*`)"),
            Self::TooManyMines(most) => {
                write!(f, "a puzzle of this size holds at most {most} mines")
            }
            Self::NothingToOpen => f.write_str("the puzzle has no covered safe cell (`.` or `,`)"),
        }
    }
}

type Outcome<'a, T> = Result<T, Fault<'a, Problem>>;

/// Reads each puzzle of `text`, or the first fault in it; there is always at least one item.
pub fn read(text: &str) -> impl Iterator<Item = Outcome<'_, Entry<'_>>> {
    let fault = check_title(text::title(text)).err().map(Err);
    fault.into_iter().chain(text::entries(text).map(read_entry))
}

/// A title may say anything, but a puzzle that lost its name must not vanish.
fn check_title<'a>(mut lines: impl Iterator<Item = Span<'a>>) -> Outcome<'a, ()> {
    lines.try_for_each(|line| {
        text::check_encoding(line).map_err(Fault::widen)?;
        let is_row = line.text.chars().all(FORMAT.is_tile) && line.text.contains(['o', 'O']);
        match is_row {
            true => Err(line.fault(Problem::Nameless)),
            false => Ok(()),
        }
    })
}

fn read_entry<'a>(lines: impl Iterator<Item = Span<'a>>) -> Outcome<'a, Entry<'a>> {
    let parts: Parts<_, MAX_HEIGHT> = Parts::gather(lines, &FORMAT).map_err(Fault::widen)?;
    let [name, id, say] = parts.fields;
    let first = parts.first.ok_or(Span::START.fault(Problem::Empty))?;
    let name = name.ok_or(first.fault(Problem::Nameless))?;
    let top_row = parts.rows.first().ok_or(first.fault(Problem::NoGrid))?;
    if name.text.is_empty() || !is_line(name.text, MAX_NAME_CHARS) {
        return Err(name.fault(Problem::Name));
    }
    if let Some(say) = say.filter(|say| !is_line(say.text, MAX_SAY_CHARS)) {
        return Err(say.fault(Problem::Say));
    }
    let number = id.and_then(|id| id.text.parse().ok()).filter(|&id| id > 0);
    let puzzle = Puzzle {
        id: number.ok_or(id.unwrap_or(first).fault(Problem::Id))?,
        name: name.text,
        say: say.map_or("", |say| say.text),
        ..read_grid(&parts.rows).map_err(|problem| top_row.fault(problem))?
    };
    let line = first.line_number();
    Ok(Entry { puzzle, line })
}

/// A grid that is smaller than any board gets absent cells around it.
fn read_grid(rows: &[Span]) -> Result<Puzzle<'static>, Problem> {
    let (columns, least) = (rows[0].text.len(), usize::from(*SIDES.start()));
    let (width, height) = (columns.max(least), rows.len().max(least));
    let (left, top) = ((width - columns) / 2, (height - rows.len()) / 2);
    let cells_of = |symbols: &[u8]| -> Rows {
        core::array::from_fn(|y| {
            let row = rows.get(y.wrapping_sub(top)).map_or("", |row| row.text);
            let symbol = |x: usize| *row.as_bytes().get(x.wrapping_sub(left)).unwrap_or(&b'#');
            let found = (0..width).filter(|&x| y < height && symbols.contains(&symbol(x)));
            found.map(|x| 1 << x).sum()
        })
    };
    let puzzle = Puzzle {
        id: 0,
        name: "",
        say: "",
        width: width as u8,
        height: height as u8,
        mines: cells_of(b"*"),
        open: cells_of(b"oO_#"),
        silent: cells_of(b",_#"),
        absent: cells_of(b"#"),
    };
    let most = puzzle.size().most_mines();
    match puzzle.mines.iter().map(|row| row.count_ones()).sum::<u32>() {
        0 => Err(Problem::NoMines),
        mines if mines > most.into() => Err(Problem::TooManyMines(most)),
        _ if cells_of(b".,") == [0; _] => Err(Problem::NothingToOpen),
        _ => Ok(puzzle),
    }
}
