//! `quadrille save convert`.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use quadrille::save::{Chip, FLASH_SIZE, STORAGE_SIZE};

use super::disk;
use super::file::Source;

/// The kind of chip that a file is for.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Target {
    /// 32 KiB of SRAM
    Sram,
    /// A flash chip of 64 KiB
    #[value(alias = "flash")]
    Flash64,
    /// A flash chip of 128 KiB
    Flash128,
}

pub fn run(source: &Source, to: Option<Target>, output: &Path, out: &mut impl Write) -> Result<()> {
    let file = source.open()?;
    let (chip, size) = match to {
        Some(Target::Sram) => (Chip::Sram, STORAGE_SIZE),
        None if file.memory.chip.is_flash() => (Chip::Sram, STORAGE_SIZE),
        Some(Target::Flash64) | None => (Chip::Flash64, FLASH_SIZE),
        Some(Target::Flash128) => (Chip::Flash128, 2 * FLASH_SIZE),
    };
    let converted = file.converted(chip, size);
    if output == Path::new("-") {
        out.write_all(&converted)?;
    } else {
        disk::write(output, &converted)?;
        writeln!(out, "wrote {}, for {}", output.display(), chip.name())?;
    }
    Ok(())
}
