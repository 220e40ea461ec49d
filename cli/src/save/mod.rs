//! `quadrille save`.

mod convert;
mod disk;
mod file;
mod history;
mod levels;
mod summary;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use file::Source;
pub use summary::Summary;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the settings, progress, scores and levels in a save
    Show {
        #[command(flatten)]
        source: Source,
        /// Print JSON instead of text
        #[arg(long)]
        json: bool,
    },
    /// Print the Mines history as CSV, oldest game first
    History(Source),
    /// Print the player's levels as a pack
    Export(Source),
    /// Add a pack's levels to a save, all or none, and keep a backup
    Import {
        /// The .sav file to change
        sav: PathBuf,
        /// A level file, or - for standard input
        file: PathBuf,
    },
    /// Copy a save for SRAM into one for a flash chip, or the reverse
    Convert {
        #[command(flatten)]
        source: Source,
        /// The .sav file to write, or - for standard output
        #[arg(short, long)]
        output: PathBuf,
        /// The chip that it is for [default: the other kind]
        #[arg(long)]
        to: Option<convert::Target>,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        match self {
            Self::History(source) => history::write(&*source.read()?, out)?,
            Self::Export(source) => levels::export(&*source.read()?, out)?,
            Self::Import { sav, file } => levels::import(&sav, &file, out)?,
            Self::Convert { source, output, to } => convert::run(&source, to, &output, out)?,
            Self::Show { source, json } => {
                let summary = Summary::of(&*source.read()?);
                if json {
                    writeln!(out, "{:#}", summary.json)?;
                } else {
                    write!(out, "{}", summary.text)?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
