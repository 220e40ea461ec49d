//! `quadrille mines`.

use std::io::Write;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _out: &mut impl Write) -> anyhow::Result<ExitCode> {
        match self {}
    }
}
