//! Mines: its rules, a dealer of guess-free boards, and hints.

mod board;
mod cells;
mod deal;
#[cfg(any(test, feature = "std"))]
pub mod exact;
mod game;
mod hint;
mod layout;
mod moves;
mod size;
mod style;
#[cfg(test)]
mod tests;
mod text;

pub use crate::clock::Time;
pub use board::{Action, Board, Effect, Face, State};
pub use cells::{Cells, cells_in_row};
pub use deal::{DealError, Dealer};
pub use game::{Game, Hundredths, Score, Standing};
pub use hint::{Finding, Goal, Hint, Reason, Search};
pub use layout::Layout;
pub use layout::{ThreeBv, ThreeBvCount};
pub use moves::{MAX_MOVES, MOVE_BYTES, Moves};
pub use size::{Cell, Size, SizeError};
pub use size::{Difficulty, SIDES};
pub use style::Style;
pub use text::{ReadError, read, read_letters};
