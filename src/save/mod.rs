//! Everything that outlives the power switch.
//!
//! [`Save`] holds every record in RAM, so reading and changing one is
//! immediate. Behind it, each change is written a little a frame to the first
//! half of the [`Storage`] and then to the second, so that one whole copy
//! exists at every moment.
//!
//! | file | job |
//! |---|---|
//! | `layout` | where each record lives |
//! | `seal` | the headers and checksums that make bytes trustworthy |
//! | `load` | power-on: recognise the memory, pick the good copies, repair |
//! | `writer` | the sliced job that writes changes |
//! | `catalogue` | the list of every kind of record |
//!
//! The other files each hold one game's records.

mod blob;
mod catalogue;
pub(crate) mod craters;
mod layout;
mod load;
pub(crate) mod mines;
mod seal;
pub(crate) mod settings;
pub(crate) mod shelf;
pub(crate) mod snake;
mod storage;
mod store;
pub(crate) mod swap;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use blob::Blob;
pub use catalogue::Summary;
#[cfg(test)]
pub(crate) use catalogue::fill;
pub(crate) use layout::{Region, Slots};
pub use load::Findings;
pub use mines::MinesHistory;
pub use shelf::{SHELF_SIZE, ShelfFull};
pub use storage::{STORAGE_SIZE, Storage};
pub(crate) use store::{Index, Record};
pub use store::{Save, Status};
