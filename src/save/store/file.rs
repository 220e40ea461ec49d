//! What the desktop tool does with a `.sav` file, besides loading and flushing.

use super::cell::Cell;
use super::check::VERSION;
use super::flash::{self, Flash};
use super::save::{Medium, Save};
use super::sram::{self, version_1};
use super::storage::Storage;

/// How a file is laid out.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    Version1,
    Sram,
    Flash,
}

impl Layout {
    /// Going by the labels of a file as large as a flash chip. One with none
    /// counts as SRAM.
    pub fn of(file: &mut dyn Storage) -> Self {
        let versions = sram::versions(file);
        if flash::is_labelled(file) {
            Self::Flash
        } else if version_1::is_named_by(versions) && !versions.contains(&Some(VERSION)) {
            Self::Version1
        } else {
            Self::Sram
        }
    }
}

impl Save {
    /// Writes the records into a file of version 1, so that it stays one.
    /// Returns false if one of them has no room there.
    #[doc(hidden)]
    #[must_use]
    pub fn write_version_1(&mut self, file: &mut dyn Storage) -> bool {
        version_1::write(&mut self.records, file)
    }

    /// Writes every record of the file that was loaded, a later release's too,
    /// into a blank file of either kind. That is then the one that is loaded.
    #[doc(hidden)]
    pub fn move_to(&mut self, loaded: &mut dyn Storage, blank: &mut dyn Storage) {
        self.flush(loaded);
        let addresses = (0..self.records.piece_count()).filter_map(|piece| match &self.medium {
            Medium::None => None,
            Medium::Sram(sram) => sram.address(piece),
            Medium::Flash(flash) => flash.address(piece),
        });
        let cells = addresses.map(|address| Cell::read(loaded, address).0);
        if blank.chip().is_flash() {
            Flash::create(cells, blank).ok();
        } else {
            sram::create(cells, blank);
        }
        self.load(blank);
        self.flush(blank);
    }
}
