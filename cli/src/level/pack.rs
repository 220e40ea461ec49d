//! Loads level files, and shows their faults.

use std::path::Path;

use anyhow::Result;
use quadrille::craters::{self, Entry, MAX_FILE_MIB};
use quadrille_rules::text::decode_text;

use crate::{faults, input};

/// The text of a level file.
pub struct Pack {
    /// What messages call the file.
    pub(crate) name: String,
    /// What a bare grid is called.
    pub(crate) stem: String,
    pub(crate) text: String,
    /// The file as it was read.
    pub(super) bytes: Vec<u8>,
}

/// The levels of a pack that has no fault. They are read afresh whenever they
/// are wanted, since a level in memory can be thirty times the size of its text.
pub struct Entries<'a> {
    pack: &'a Pack,
    count: usize,
}

impl<'a> Entries<'a> {
    pub fn iter(&self) -> impl Iterator<Item = Entry<'a>> + use<'a> {
        self.pack.good_entries()
    }

    #[expect(clippy::len_without_is_empty, reason = "a pack has a level or a fault")]
    pub fn len(&self) -> usize {
        self.count
    }
}

impl Pack {
    /// Reads `path`, or standard input for `-`.
    pub fn load(path: &Path) -> Result<Self> {
        let bytes = input::bytes(path, MAX_FILE_MIB)?;
        Ok(Self {
            stem: input::stem(path),
            text: decode_text(&bytes).into(),
            name: input::name(path),
            bytes,
        })
    }

    /// Every level. If any is bad, shows each fault on standard error and fails.
    pub fn entries(&self) -> Result<Entries<'_>> {
        let (count, faults) = self.check();
        faults::refuse(&self.name, faults)?;
        Ok(Entries { pack: self, count })
    }

    /// Counts the good levels and the faults, which are shown on standard error.
    pub(super) fn check(&self) -> (usize, usize) {
        let entries = craters::read(&self.text, &self.stem);
        faults::show(&self.name, entries)
    }

    pub(super) fn good_entries(&self) -> impl Iterator<Item = Entry<'_>> {
        craters::read(&self.text, &self.stem).flatten()
    }
}
