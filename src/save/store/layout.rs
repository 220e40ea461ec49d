//! Which save a memory holds. The ROM on either chip and the desktop tool all ask here.
//!
//! A file may have been on both kinds of chip, so it may have labels of both.
//! SRAM is only the first half of a flash chip. So a flash save always keeps a
//! label there, and the first half settles the matter wherever it can.
//!
//! | the memory holds | on SRAM | on flash, and in the tool |
//! |---|---|---|
//! | an SRAM save, padded or written over a used flash chip | it opens | it opens. The ROM carries it over to the flash format |
//! | a flash save | "Flash save": it needs `save convert` | it opens |
//! | the first 32 KiB of a flash save | "Flash save" | it opens if that is all of it; otherwise "Half a save" |
//! | an SRAM save and the log that version 1.1.0 made of it | the SRAM save opens, since the log is out of sight. Once the log has reached the first half, "Flash save" | the log opens, and the ROM removes the SRAM save |
//! | such a log, and an SRAM save that may be later | the SRAM save opens | "Two saves" |
//!
//! After a message in quotes nothing is written unless the player agrees, and the tool refuses the file. Taking memory
//! over removes every label of what was there, and a power cut on the way leaves the old save or the new.
//!
//! Two limits remain. If the power goes during the erase that ends a carry-over, and that file is next opened on
//! SRAM, it is a save with 4 KiB damaged. And a log of version 1.1.0 wins over an SRAM save that differs from the one
//! that it was made of only in Mines' games and history, or in records that were copied after play had begun.

use super::check::VERSION;
use super::findings::{Findings, Status};
use super::flash::{self, Later};
use super::records::Records;
use super::sram::{self, Checked, HALVES, Sram, version_1};
use super::storage::{FLASH_SIZE, SECTOR_SIZE, STORAGE_SIZE, Storage};

/// How a file is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The first release's slots, on SRAM.
    Version1,
    /// Cells under a root.
    Sram,
    /// A log of cells.
    Flash,
}

impl Layout {
    /// Of the save in SRAM, or in what would be SRAM.
    pub fn of_first_half(storage: &mut dyn Storage) -> Self {
        let versions = sram::versions(storage);
        if is_flash_save(storage, STORAGE_SIZE) {
            Self::Flash
        } else if version_1::is_named_by(versions) && !versions.contains(&Some(VERSION)) {
            Self::Version1
        } else {
            Self::Sram
        }
    }
}

/// Whether the labels in the first `size` bytes show that a flash chip wrote last.
///
/// Every start on SRAM renews both of its labels, so a flash label in the place
/// of one is the later.
pub(super) fn is_flash_save(storage: &mut dyn Storage, size: usize) -> bool {
    let versions = sram::versions(storage);
    if versions == [None; 2] {
        let mut sectors = (0..size).step_by(SECTOR_SIZE);
        return sectors.any(|address| flash::is_labelled(storage, address));
    }
    let mut halves = HALVES.into_iter().zip(versions);
    halves.any(|(half, version)| version.is_none() && flash::is_labelled(storage, half))
}

/// What to open on a flash chip.
pub(super) enum Latest {
    /// There is no label of ours.
    Nothing,
    /// An SRAM save, and how reading it went.
    Sram(Result<Findings, Status>),
    Flash,
    /// There is one of each kind, and nothing tells which is the later.
    Either,
}

/// Writes nothing. `records` are empty, and stay so unless the answer is [`Latest::Sram`].
#[inline(never)]
pub(super) fn latest(records: &mut Records, storage: &mut dyn Storage) -> Latest {
    if flash::is_newer(storage) || is_flash_save(storage, FLASH_SIZE) {
        return Latest::Flash;
    } else if sram::versions(storage) == [None; 2] {
        return Latest::Nothing;
    }
    let mut findings = Findings::default();
    let outcome = Sram::new().load(records, &mut Checked::read_only(storage), &mut findings);
    let is_whole = outcome.is_ok() && findings.lost == 0;
    let later = match outcome {
        Err(Status::Newer) => Later::Sram,
        _ => flash::which_is_later(is_whole.then_some(records), storage),
    };
    let latest = match later {
        Later::Sram => return Latest::Sram(outcome.map(|()| findings)),
        Later::Log => Latest::Flash,
        Later::Unknown => Latest::Either,
    };
    records.clear();
    latest
}
