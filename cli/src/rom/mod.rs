//! `quadrille rom`.

mod add_pack;
mod image;

use std::io::Write;
use std::process::ExitCode;

/// What to do with a ROM.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a copy of a ROM that has more packs of Craters levels, with their pars and hints
    AddPack(add_pack::Args),
}

impl Command {
    /// Runs the command, with its results going to `out`.
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        let Self::AddPack(args) = self;
        add_pack::run(&args, out).map(|()| ExitCode::SUCCESS)
    }
}
