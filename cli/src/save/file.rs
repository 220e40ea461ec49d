//! Reads a `.sav` file, and says which option would read one that is refused.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use quadrille::save::Save;
use quadrille_savefile::{Damage, LIMIT_MIB, NeedsChoice, SaveFile, Side};

use crate::input;

/// The arguments of a command that only reads a save.
#[derive(clap::Args)]
pub struct Source {
    /// The .sav file, or - for standard input
    sav: PathBuf,
    /// Read what is left of a save in which some records are beyond recovery
    #[arg(long)]
    salvage: bool,
    /// The save to read, if the file holds two and either may be the later
    #[arg(long, value_name = "CHIP")]
    from: Option<Side>,
}

impl Source {
    pub fn read(&self) -> Result<Box<Save>> {
        Ok(self.open()?.save)
    }

    pub fn open(&self) -> Result<SaveFile> {
        let damage = if self.salvage {
            Damage::Skip
        } else {
            Damage::Refuse
        };
        let file = input::bytes(&self.sav, LIMIT_MIB)?;
        parse(&input::name(&self.sav), &file, damage, self.from)
    }
}

/// Reads the save in the file `name`, and warns on standard error of what had to be recovered.
pub fn parse(name: &str, file: &[u8], damage: Damage, from: Option<Side>) -> Result<SaveFile> {
    let advise = |error: anyhow::Error| match error.downcast_ref() {
        Some(NeedsChoice::Side { .. }) => anyhow!(
            "{error} (`save show` reads one, and `save convert` takes it out, \
             with --from sram or --from flash)"
        ),
        Some(NeedsChoice::Damage { .. }) => {
            anyhow!("{error} (`save show` and `save export` read the rest with --salvage)")
        }
        None => error,
    };
    let file = SaveFile::parse(name, file, damage, from).map_err(advise)?;
    for warning in &file.warnings {
        eprintln!("warning: {warning}");
    }
    Ok(file)
}
