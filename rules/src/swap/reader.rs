//! Reads files of boards, which are like any other files of levels.

use core::fmt;

use super::{Board, Cell, Cells, Move, Position};
use crate::Direction;
use crate::text::{self, Fault, Flaw, Format, Parts, Span};

pub const MAX_WIDTH: u8 = 11;
pub const MAX_HEIGHT: usize = 7;
const MAX_NAME_CHARS: usize = 24;
/// As many as fit a line of the screen.
const MAX_IDEA_CHARS: usize = 44;

const FORMAT: Format<4> = Format {
    fields: ["name", "id", "idea", "solution"],
    is_tile: |symbol| "RBrb.#".contains(symbol),
    width: MAX_WIDTH,
};

/// A board as a file gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub name: &'a str,
    pub board: Board,
    /// The line on which it starts.
    pub line: usize,
    /// The number that saves know it by.
    pub id: Option<u16>,
    /// What it turns on, in a line, or nothing.
    pub idea: &'a str,
    /// How many moves its solution has, which has been checked to win.
    pub solution_length: Option<usize>,
}

/// Why a file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Flaw(Flaw),
    Empty,
    /// A whole board stands above the first `name:`.
    Nameless,
    Name,
    Id,
    /// The idea has this many characters.
    LongIdea(usize),
    ControlInIdea,
    NoGrid,
    NoBalls,
    Unequal {
        red: usize,
        blue: usize,
    },
    NoGap,
    UnknownMove,
    IllegalMove,
    SolutionFails,
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Flaw(flaw) => FORMAT.explain(f, flaw, "board", "R B . #", MAX_HEIGHT),
            Self::Empty => f.write_str("the file holds no board"),
            Self::Nameless => f.write_str("this board needs a `name:` line above it"),
            Self::Name => write!(
                f,
                "a name has 1 to {MAX_NAME_CHARS} characters, and no tab or other control character"
            ),
            Self::Id => write!(f, "expected a whole number from 0 to {}", u16::MAX),
            Self::LongIdea(length) => write!(
                f,
                "the idea has {length} characters, and at most {MAX_IDEA_CHARS} fit a line of the screen"
            ),
            Self::ControlInIdea => f.write_str("an idea has no tab or other control character"),
            Self::NoGrid => f.write_str("the board has no grid"),
            Self::NoBalls => f.write_str("the board has no balls (`R` and `B`)"),
            Self::Unequal { red, blue } => write!(
                f,
                "the sets must be equal in number: there are {red} `R` and {blue} `B`"
            ),
            Self::NoGap => f.write_str("the board has no gap (`.`)"),
            Self::UnknownMove => {
                f.write_str("unknown move: a move is a ball's x,y and u, d, l or r, as in 2,0d")
            }
            Self::IllegalMove => f.write_str("this move cannot be made"),
            Self::SolutionFails => f.write_str("the solution does not win"),
        }
    }
}

type Outcome<'a, T> = Result<T, Fault<'a, Problem>>;

/// Reads each board of `text`, or the first fault in it; there is always at
/// least one item. A bare grid is named after `file_stem`.
pub fn read<'a>(text: &'a str, file_stem: &'a str) -> impl Iterator<Item = Outcome<'a, Entry<'a>>> {
    let end = file_stem.char_indices().nth(MAX_NAME_CHARS);
    let stem = file_stem[..end.map_or(file_stem.len(), |(at, _)| at)].trim();
    let unnamed = if is_name(stem) { stem } else { "Untitled" };
    let fault = check_title(text::title(text)).err().map(Err);
    let boards = text::entries(text).map(move |lines| read_entry(lines, unnamed));
    fault.into_iter().chain(boards)
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && text::is_line(name, MAX_NAME_CHARS)
}

/// A title may say anything, but a board that lost its name must not vanish.
fn check_title<'a>(lines: impl Iterator<Item = Span<'a>> + Clone) -> Outcome<'a, ()> {
    lines
        .clone()
        .try_for_each(text::check_encoding)
        .map_err(Fault::widen)?;
    let mut rows = lines.filter(|line| line.text.chars().all(FORMAT.is_tile));
    let has = |wanted: &[char]| rows.clone().any(|row| row.text.contains(wanted));
    let is_board = has(&['R', 'r']) && has(&['B', 'b']) && has(&['.']);
    match rows.next() {
        Some(row) if is_board => Err(row.fault(Problem::Nameless)),
        _ => Ok(()),
    }
}

fn read_entry<'a>(
    lines: impl Iterator<Item = Span<'a>>,
    unnamed: &'a str,
) -> Outcome<'a, Entry<'a>> {
    let parts: Parts<_, MAX_HEIGHT> = Parts::gather(lines, &FORMAT).map_err(Fault::widen)?;
    let [name, id, idea, solution] = parts.fields;
    let first = parts.first.ok_or(Span::START.fault(Problem::Empty))?;
    let top_row = parts.rows.first().ok_or(first.fault(Problem::NoGrid))?;
    if let Some(name) = name.filter(|name| !is_name(name.text)) {
        return Err(name.fault(Problem::Name));
    }
    let board = read_grid(&parts.rows).map_err(|problem| top_row.fault(problem))?;
    let id = id.map(|id| id.text.parse().map_err(|_| id.fault(Problem::Id)));
    Ok(Entry {
        name: name.map_or(unnamed, |name| name.text),
        line: first.line_number(),
        id: id.transpose()?,
        idea: idea.map_or(Ok(""), read_idea)?,
        solution_length: solution
            .map(|moves| check_solution(moves, &board))
            .transpose()?,
        board,
    })
}

fn read_idea<'a>(idea: Span<'a>) -> Outcome<'a, &'a str> {
    match idea.text.chars().count() {
        length if length > MAX_IDEA_CHARS => Err(idea.fault(Problem::LongIdea(length))),
        _ if idea.text.contains(char::is_control) => Err(idea.fault(Problem::ControlInIdea)),
        _ => Ok(idea.text),
    }
}

fn read_grid(rows: &[Span]) -> Result<Board, Problem> {
    let cells_of = |symbols: &[u8]| {
        let mut cells = Cells::NONE;
        for (y, row) in (0..).zip(rows) {
            let found = (0..)
                .zip(row.text.bytes())
                .filter(|(_, symbol)| symbols.contains(symbol));
            found.for_each(|(x, _)| cells.toggle(Cell::new(x, y)));
        }
        cells
    };
    let (reds, blues) = (cells_of(b"Rr"), cells_of(b"Bb"));
    match (reds.count(), blues.count()) {
        (0, 0) => Err(Problem::NoBalls),
        (red, blue) if red != blue => Err(Problem::Unequal { red, blue }),
        _ if cells_of(b".") == Cells::NONE => Err(Problem::NoGap),
        _ => Ok(Board {
            width: rows[0].text.len() as u8,
            height: rows.len() as u8,
            cells: cells_of(b"RrBb."),
            start: Position([reds, blues]),
            goal: Position([blues, reds]),
        }),
    }
}

fn check_solution<'a>(moves: Span<'a>, board: &Board) -> Outcome<'a, usize> {
    let (mut position, mut count) = (board.start, 0);
    for word in moves.split(char::is_whitespace) {
        let made = read_move(word.text, board, &position);
        position.toggle(made.map_err(|problem| word.fault(problem))?);
        count += 1;
    }
    if position != board.goal {
        return Err(moves.fault(Problem::SolutionFails));
    }
    Ok(count)
}

fn read_move(word: &str, board: &Board, position: &Position) -> Result<Move, Problem> {
    let parse = || {
        let mut letters = word.chars();
        let direction = Direction::of_letter(letters.next_back()?)?;
        let (x, y) = letters.as_str().split_once(',')?;
        Some((x.parse::<u8>().ok()?, y.parse::<u8>().ok()?, direction))
    };
    let (x, y, direction) = parse().ok_or(Problem::UnknownMove)?;
    let is_on_board = x < board.width && y < board.height;
    let from = is_on_board.then(|| Cell::new(x, y));
    let found = from.and_then(|from| board.move_from(position, from, direction));
    found.ok_or(Problem::IllegalMove)
}
