//! Swap: two sets of balls change places, and no ball ever goes back.
//!
//! | file | job |
//! |---|---|
//! | `cells`, `board` | the grid, and the moves from a position |
//! | `row` | the simplest boards, and how saves hold a game of one |
//! | `game` | a line of moves, with undo and redo |
//! | `reader` | files of boards |
//! | `search` | the solver, and the survey of every position, on a desktop |
//! | `table` | every position that can be won, as the cartridge holds them |
//! | `hint` | the verdict on a game and its next move, from a table |
//! | `jam` | the balls that show why a game is lost |

mod board;
mod cells;
mod game;
mod hint;
mod jam;
mod reader;
mod row;
#[cfg(any(test, feature = "std"))]
pub mod search;
pub mod table;
#[cfg(test)]
mod tests;

pub use board::{Board, Move, Position, Side};
pub use cells::{Cell, Cells};
pub use game::{Game, MOST_MOVES};
pub use hint::{Advice, Hint};
pub use jam::{Finding, Jam, JamKind, JamSearch};
pub use reader::{Entry, MAX_HEIGHT, MAX_WIDTH, Problem, read};
pub use row::{RowGame, Size};

/// The most boards that the book may have, since saves keep a win for each.
pub const MOST_BOARDS: usize = 63;

/// A board with all that the cartridge knows of it.
pub struct Puzzle {
    /// What saves know a board of the book by.
    pub id: u16,
    pub name: &'static str,
    /// What it turns on, in a line, or nothing.
    pub idea: &'static str,
    pub par: u8,
    pub board: Board,
    pub table: table::WinTable<'static>,
}
