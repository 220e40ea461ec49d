//! `quadrille level pieces`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use quadrille::craters::{Level, Tile};

use super::pack::Pack;
use super::solve::with_progress;
use super::solver::{Limits, SearchResult};

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    limits: Limits,
}

/// Fails unless every question has an answer.
pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let pack = Pack::load(&args.file)?;
    let mut all_told = true;
    for entry in pack.entries()?.iter() {
        let name = entry.level.name();
        all_told &= match with_progress(&entry.level, args.limits) {
            SearchResult::Solved(moves) => report(&entry.level, moves.len(), args.limits, out)?,
            SearchResult::Unsolvable => writeln!(out, "{name}\tunsolvable").map(|()| false)?,
            SearchResult::GaveUp => writeln!(out, "{name}\tgave up").map(|()| false)?,
        };
    }
    Ok(super::verdict(all_told))
}

/// A piece is not needed if par is the same with floor in its place, or with a wall.
/// Returns whether every search came to an end.
fn report(level: &Level, par: usize, limits: Limits, out: &mut impl Write) -> Result<bool> {
    let (name, board) = (level.name(), level.board());
    let (mut needs_all, mut all_told) = (true, true);
    for cell in board.cells().filter(|&cell| board.tile(cell).is_piece()) {
        let (mut stand_ins, mut gave_up) = (Vec::new(), false);
        for (tile, word) in [(Tile::Floor, "floor"), (Tile::Wall, "wall")] {
            let mut changed = level.clone();
            changed.set_tile(cell, tile)?;
            match with_progress(&changed, limits) {
                SearchResult::Solved(moves) if moves.len() == par => stand_ins.push(word),
                result => gave_up |= result == SearchResult::GaveUp,
            }
        }
        all_told &= !gave_up;
        let verdict = match stand_ins.join(" or ") {
            words if !words.is_empty() => words,
            _ if gave_up => "gave up".into(),
            _ => continue,
        };
        needs_all = false;
        let symbol = board.tile(cell).symbol();
        writeln!(
            out,
            "{name}\t{},{}\t{symbol}\t{verdict}",
            cell.x(),
            cell.y()
        )?;
    }
    if needs_all {
        writeln!(out, "{name}\tneeds every piece")?;
    }
    Ok(all_told)
}
