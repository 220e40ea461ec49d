//! Turns a `.sav` file into the contents of SRAM, which is what the page keeps.

use quadrille::save::{Chip, STORAGE_SIZE};
use quadrille_savefile::{Damage, NeedsChoice, SaveFile, Side};

pub enum Reading {
    /// With any warnings.
    Save(Vec<u8>, Vec<String>),
    TwoSaves(String),
    Refused(String),
}

pub fn read(file: &[u8], side: Option<Side>) -> Reading {
    match SaveFile::parse("This file", file, Damage::Refuse, side) {
        Ok(mut file) => {
            let warnings = std::mem::take(&mut file.warnings);
            let bytes = if file.memory.chip.is_flash() {
                file.converted(Chip::Sram, STORAGE_SIZE)
            } else {
                file.save.flush(&mut file.memory);
                file.memory.bytes[..STORAGE_SIZE].to_vec()
            };
            Reading::Save(bytes, warnings)
        }
        Err(error) => match error.downcast_ref() {
            Some(NeedsChoice::Side { .. }) => Reading::TwoSaves(error.to_string()),
            _ => Reading::Refused(format!("{error:#}")),
        },
    }
}
