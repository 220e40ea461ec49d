//! True hints: whether a game can still be won, where it was lost, and the way on.
//!
//! Walking over bare floor changes nothing, so all of this works on *regions*:
//! a board, and the floor that the player can walk to on it. A region is left
//! by an *exit*, such as a push. That makes some twenty times fewer things to
//! know than there are positions.
//!
//! | file | job |
//! |---|---|
//! | `region`, `walk` | regions and their keys; their exits |
//! | `table` | every region of a level that can be won, made by `tabulate` on a desktop |
//! | `known` | for a level with no table, the regions on the way to a win or two |
//! | `solver`, with `survey`, `choices` and `seen` | a search on the console for such a way, or for par |
//! | `judge` | the verdict on a game, from either |
//! | `trail` | the next moves of a win, from either |

mod choices;
mod judge;
mod known;
mod region;
mod seen;
mod solver;
mod survey;
mod table;
#[cfg(any(test, feature = "std"))]
mod tabulate;
mod trail;
mod walk;

pub use crate::verdict::Verdict;
pub use judge::{Oracle, VerdictSearch};
pub use known::KnownWins;
pub use solver::{Finding, Solver};
pub use table::WinTable;
#[cfg(any(test, feature = "std"))]
pub use tabulate::{Tabulated, TooLarge, tabulate};
pub use trail::Trail;
