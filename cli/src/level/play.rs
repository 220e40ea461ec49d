//! `quadrille level play`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use quadrille::craters::{Moves, Problem};

use super::pack::Pack;

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    /// The letters u, d, l and r
    #[arg(value_parser = moves)]
    moves: String,
}

fn moves(text: &str) -> Result<String, String> {
    match Moves::new(text) {
        Ok(_) => Ok(text.into()),
        Err((_, letter)) => Err(Problem::UnknownMove(letter).to_string()),
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let pack = Pack::load(&args.file)?;
    let first = pack.entries()?.iter().next();
    let level = first.context("the file holds no level")?.level;
    let cannot_play = || format!("cannot play \"{}\"", level.name());
    let mut position = level.position().with_context(cannot_play)?;
    let turns = position.play(Moves::new(&args.moves).into_iter().flat_map(Moves::iter));
    let state = if position.is_won() { "won" } else { "playing" };
    writeln!(out, "{position}{state} {turns}")?;
    Ok(ExitCode::SUCCESS)
}
