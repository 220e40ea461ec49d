//! `quadrille`, the desktop tool: levels, boards and saves.

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use quadrille_cli::output::{self, Output};
use quadrille_cli::{level, mines, rom, save, swap};

/// Works with Quadrille's Craters levels, Mines and Swap boards, and save files.
#[derive(Parser)]
#[command(name = "quadrille", version)]
enum Command {
    /// Check, solve, play, draw and share Craters levels
    #[command(subcommand)]
    Level(level::Command),
    /// Deal and rate Mines boards
    #[command(subcommand)]
    Mines(mines::Command),
    /// Solve Swap boards
    #[command(subcommand)]
    Swap(swap::Command),
    /// Add packs of levels to a ROM
    #[command(subcommand)]
    Rom(rom::Command),
    /// Read a .sav file, or add levels to one
    #[command(subcommand)]
    Save(save::Command),
}

fn main() -> ExitCode {
    let out = &mut Output::lock();
    let outcome = match Command::parse() {
        Command::Level(command) => command.run(out),
        Command::Mines(command) => command.run(out),
        Command::Swap(command) => command.run(out),
        Command::Rom(command) => command.run(out),
        Command::Save(command) => command.run(out),
    };
    let flushed = outcome.and_then(|code| Ok(out.flush().map(|()| code)?));
    flushed.unwrap_or_else(|error| {
        output::report(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}
