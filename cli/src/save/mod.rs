//! `quadrille save`.

mod file;

use std::io::Write;
use std::process::ExitCode;

use quadrille::save::Summary;

use file::Source;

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
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        match self {
            Self::Show { source, json } => {
                let summary = Summary::of(&*source.read()?);
                if json {
                    writeln!(out, "{}", serde_json::to_string_pretty(&summary)?)?;
                } else {
                    write!(out, "{summary}")?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
