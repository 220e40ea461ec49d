//! Saves: what is kept when the power is off.
//!
//! [`Save`] holds every record in RAM, so reading and changing one is
//! immediate. Behind it, the changes are written to the [`Storage`] a little a
//! frame, so that a power cut finds each event whole or not there at all.
//!
//! | file | job |
//! |---|---|
//! | `settings` | the settings |
//! | `blob` | bytes inside a record |
//! | `cut_off` | which games had a clock running when the power went |
//! | `wins` | the best win of each level, for any game with levels |
//! | `store` | keeps whatever records it is handed, and knows no game |
//!
//! Each game's records are in its own folder, and `app::records` gathers them.

mod blob;
mod cut_off;
#[allow(missing_docs)]
pub(crate) mod settings;
mod store;
#[allow(missing_docs)]
pub(crate) mod wins;

pub(crate) use blob::{Blob, Bytes};
pub(crate) use cut_off::CutOff;
#[cfg(test)]
pub(crate) use store::testing::{self, Model};
pub use store::{
    Bus, Chip, FLASH_SIZE, Findings, Layout, STORAGE_SIZE, Save, SaveChip, Status, Storage, poll,
};
pub use store::{Index, Record, Slots};
pub(crate) use store::{Kind, OldSlots, Region, Regions, Schema, decode, kinds};
pub use wins::Win;
