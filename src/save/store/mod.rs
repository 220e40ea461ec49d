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
//! | `layout` | which save a memory holds, when it has been on both kinds of chip |
//! | `sram`, `flash` | where cells go on each kind of chip, and how an event is made to count |
//! | `records` | the records in RAM, as pieces |
//! | `changes` | which pieces are still to be written, and which belong together |
//! | `schema` | the kinds of record that the store is handed |
//! | `cell`, `check` | a piece as it is stored, and the code that checks and mends it |
//! | `storage`, `chip` | the memory as the store sees it, and a real chip's commands |
//! | `findings`, `set` | what power-on came across, and a set of small numbers |

mod cell;
mod changes;
mod check;
mod chip;
mod file;
mod findings;
mod flash;
mod layout;
mod records;
mod save;
mod schema;
mod set;
mod sram;
mod storage;
#[cfg(test)]
pub(crate) mod testing;

pub use chip::{Bus, SaveChip, poll};
pub use findings::{Findings, Status};
pub use layout::Layout;
pub use save::Save;
pub use schema::{Index, Record, Slots};
pub(crate) use schema::{Kind, OldSlots, Region, Regions, Schema, decode, kinds};
pub use storage::{Chip, FLASH_SIZE, STORAGE_SIZE, Storage};
