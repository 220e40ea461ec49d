//! The store: it keeps records by key, and knows no game.
//!
//! [`Save`] holds every record in RAM, so reading and changing one is
//! immediate. A record is cut into *pieces*, and each piece is stored in a
//! *cell* with its key and a check code. A change writes only the pieces that
//! differ, and never over the cells that they replace. One last write then
//! makes all the cells of an *event* count at once.
//!
//! | file | job |
//! |---|---|
//! | `save` | what the games and the ROM call |
//! | `file` | what the desktop tool does with a `.sav` file besides |
//! | `sram`, `flash` | where cells go on each kind of chip, and how an event is made to count |
//! | `records` | the records in RAM, as pieces |
//! | `changes` | which pieces are still to be written, and which belong together |
//! | `schema` | the kinds of record that the store is handed |
//! | `cell`, `check` | a piece as it is stored, and the code that checks and mends it |
//! | `storage`, `findings`, `set` | the chip, what power-on came across, and a set of small numbers |

mod cell;
mod changes;
mod check;
mod file;
mod findings;
mod flash;
mod records;
mod save;
mod schema;
mod set;
mod sram;
mod storage;
#[cfg(test)]
pub(crate) mod testing;

pub use file::Layout;
pub use findings::{Findings, Status};
pub use save::Save;
pub(crate) use schema::{Index, Record, Region, Regions, Slots};
pub(super) use schema::{Kind, OldSlots, Schema, decode};
pub use storage::{Chip, FLASH_SIZE, STORAGE_SIZE, Storage};
