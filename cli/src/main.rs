//! `quadrille`, the desktop tool: levels, Mines boards and saves.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use quadrille_cli::{level, mines, save};

/// Works with Quadrille's Craters levels, Mines boards and save files.
#[derive(Parser)]
#[command(name = "quadrille", version)]
enum Command {
    /// Check, solve, play, draw and share Craters levels
    #[command(subcommand)]
    Level(level::Command),
    /// Deal and rate Mines boards
    #[command(subcommand)]
    Mines(mines::Command),
    /// Read a .sav file, or add levels to one
    #[command(subcommand)]
    Save(save::Command),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Command::parse() {
        Command::Level(command) => command.run(out),
        Command::Mines(command) => command.run(out),
        Command::Save(command) => command.run(out),
    };
    outcome.unwrap_or_else(|error| {
        // `quadrille … | head` closes the pipe early, which is no failure.
        let cause = error.downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
