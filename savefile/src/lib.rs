//! A `.sav` file from any emulator or cartridge, read by the same code as on the
//! console. The desktop tool and the web page share it. It is no stable interface.

mod rzip;

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use quadrille::save::{Chip, FLASH_SIZE, Layout, STORAGE_SIZE, Save, Status, Storage};

/// Emulators and flash carts pad saves to 128 KiB at most.
pub const LIMIT_MIB: u64 = 1;

/// What to do about records that have no good copy.
#[derive(Clone, Copy, PartialEq)]
pub enum Damage {
    Refuse,
    Skip,
}

/// One of the two saves that a file may hold.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Side {
    /// The save from SRAM, in the first 32 KiB
    Sram,
    /// The flash chip's own save
    Flash,
}

/// The error for a file that would be read with another [`Side`] or [`Damage`].
#[derive(Debug)]
pub enum NeedsChoice {
    Side { name: String },
    Damage { name: String, lost: usize },
}

impl fmt::Display for NeedsChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Side { name } => write!(
                f,
                "{name} holds two saves, one for SRAM and one for a flash chip, and either \
                 may be the later"
            ),
            Self::Damage { name, lost } => write!(
                f,
                "{name} is damaged beyond recovery: {lost} of its records had no good copy"
            ),
        }
    }
}

impl std::error::Error for NeedsChoice {}

/// A file's bytes, standing in for a chip.
pub struct Memory {
    pub bytes: Vec<u8>,
    pub chip: Chip,
}

impl Storage for Memory {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.bytes[address..][..bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.bytes[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn chip(&self) -> Chip {
        self.chip
    }
}

pub struct SaveFile {
    pub save: Box<Save>,
    /// The file as the console would leave it: repaired, and of the latest version.
    pub memory: Memory,
    /// What had to be recovered.
    pub warnings: Vec<String>,
    /// The file's bytes, not compressed.
    size: usize,
    is_compressed: bool,
}

impl SaveFile {
    /// Reads the save in the file `name`.
    pub fn parse(name: &str, file: &[u8], damage: Damage, from: Option<Side>) -> Result<Self> {
        let is_compressed = rzip::is_compressed(file);
        let original = if is_compressed {
            rzip::decompress(file, LIMIT_MIB << 20).with_context(|| {
                format!(
                    "cannot unpack {name}, which RetroArch compressed \
                     (turn off its SaveRAM Compression, and save in the game again)"
                )
            })?
        } else {
            file.to_vec()
        };
        let size = original.len();

        // A short file is filled out, to learn whether it began as one of ours.
        let is_zeroed = original.iter().all(|&byte| byte == 0);
        let (mut bytes, chip) = (original, Chip::Sram);
        bytes.resize(size.max(FLASH_SIZE), if is_zeroed { 0x00 } else { 0xFF });
        let mut memory = Memory { bytes, chip };
        let mut save = Box::new(Save::new());
        let mut layout = if size > STORAGE_SIZE {
            save.layout_of(&mut memory)
        } else {
            Layout::of_first_half(&mut memory)
        };
        if layout == Layout::Flash {
            memory.chip = Chip::Flash64;
        }
        let mut findings = save.load(&mut memory);
        if save.status() == Status::TwoSaves && size >= FLASH_SIZE {
            match from {
                Some(Side::Flash) => save.format(),
                Some(Side::Sram) => {
                    (layout, memory.chip) = (Layout::of_first_half(&mut memory), Chip::Sram);
                    findings = save.load(&mut memory);
                }
                None => bail!(NeedsChoice::Side { name: name.into() }),
            }
        }
        let (kind, least) = match layout {
            Layout::Flash => ("flash save", FLASH_SIZE),
            _ => ("save", STORAGE_SIZE),
        };

        if save.status() == Status::Foreign && !findings.labels_lost {
            bail!("{name} is not a Quadrille save: it holds foreign data");
        }
        ensure!(
            size >= least,
            "{name} is truncated: it has {size} bytes, and a {kind} has at least {least}"
        );
        ensure!(
            save.status() != Status::HalfOfFlashSave,
            "{name} is truncated: it is a flash save whose second 32 KiB are missing"
        );
        ensure!(
            save.status() != Status::Newer,
            "{name} is in a newer format than this version of quadrille reads"
        );
        ensure!(
            !findings.labels_lost,
            "{name} is damaged beyond recovery: both copies of its header are unreadable"
        );
        let lost = findings.lost + save.count_invalid();
        let mut warnings = Vec::new();
        if lost > 0 {
            let name = name.to_owned();
            ensure!(damage == Damage::Skip, NeedsChoice::Damage { name, lost });
            warnings.push(format!(
                "{name} is damaged: {lost} of its records had no good copy"
            ));
        }
        if findings.was_blank {
            warnings.push(format!("{name} is blank: nothing has been saved in it yet"));
        }
        let repaired = findings.repaired;
        if repaired > 0 && layout != Layout::Version1 {
            warnings.push(format!(
                "{name} is damaged or unfinished in {repaired} of its parts; \
                 what could be repaired was"
            ));
        } else if repaired > 0 {
            warnings.push(format!(
                "{name} has one damaged or unfinished copy of {repaired} of its records; \
                 the other copy was used"
            ));
        }
        Ok(Self {
            save,
            memory,
            warnings,
            size,
            is_compressed,
        })
    }

    /// A new file of `size` bytes for `chip`, with the same records.
    pub fn converted(mut self, chip: Chip, size: usize) -> Vec<u8> {
        let bytes = vec![0xFF; size];
        let mut converted = Memory { bytes, chip };
        self.save.move_to(&mut self.memory, &mut converted);
        converted.bytes
    }

    /// The file with the changes in it. It keeps its kind of chip, its
    /// padding and its compression.
    pub fn into_bytes(mut self) -> Result<Vec<u8>> {
        self.save.flush(&mut self.memory);
        let is_kept = self.save.status() == Status::Working;
        ensure!(is_kept, "the save has no room for that");
        self.memory.bytes.truncate(self.size);
        if self.is_compressed {
            return rzip::compress(&self.memory.bytes);
        }
        Ok(self.memory.bytes)
    }
}
