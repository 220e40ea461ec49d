//! Mines: its rules, a dealer of guess-free boards, hints and odds.

mod board;
mod cells;
mod count;
mod deal;
#[cfg(any(test, feature = "std"))]
pub mod exact;
mod game;
mod goals;
mod hint;
mod layout;
mod moves;
pub mod puzzle;
mod size;
mod style;
#[cfg(test)]
mod tests;
mod text;
pub mod travel;

pub use crate::Time;
pub use board::{Action, Board, Effect, Face, State};
pub use cells::{Cells, cells_in_row};
pub use count::{Chance, CountError};
pub use deal::{DealError, Dealer};
pub use game::{Game, Hundredths, Score, Standing};
pub use hint::{Finding, Goal, Hint, Odds, Pattern, Reason, Risk, Search};
pub use layout::Layout;
pub use layout::{ThreeBv, ThreeBvCount};
pub use moves::{MAX_MOVES, MOVE_BYTES, Moves};
pub use size::{Cell, Size, SizeError};
pub use size::{Difficulty, SIDES};
pub use style::Style;
pub use text::{ReadError, is_blank, read, with_plain_line_ends};
