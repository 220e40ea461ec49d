//! Mines: its rules, a dealer of guess-free boards, and hints.
//!
//! ```
//! use quadrille::mines::{Cell, Dealer, Style};
//!
//! let first = Cell { x: 4, y: 4 };
//! let board = Dealer::new("9x9/10".parse()?, Style::Standard, first, 1)?.finish()?;
//! assert!(!board.is_mine(first));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cells;
mod clock;
mod deal;
mod game;
mod hint;
mod layout;
mod moves;
mod size;
mod style;
#[cfg(test)]
pub(crate) mod tests;
mod text;

pub(crate) use board::{Action, Board, Effect, Face, State};
pub(crate) use cells::{Cells, cells_in_row};
pub(crate) use clock::Time;
pub use deal::{DealError, Dealer};
pub(crate) use game::{Game, Hundredths, Score, Standing};
pub(crate) use hint::{Finding, Goal, Hint, Reason, Search};
pub use layout::Layout;
pub(crate) use layout::{Survey, ThreeBv};
pub(crate) use moves::{MAX_MOVES, MOVE_BYTES, Moves};
pub use size::{Cell, Size, SizeError};
pub(crate) use size::{Difficulty, SIDES};
pub use style::Style;
pub use text::{ReadError, read};
