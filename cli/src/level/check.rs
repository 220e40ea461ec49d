//! `quadrille level check`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use quadrille::craters::Entry;

use super::pack::Pack;

#[derive(clap::Args)]
pub struct Args {
    /// Level files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let mut all_good = true;
    for path in &args.files {
        match Pack::load(path) {
            Ok(pack) => {
                let (_, faults) = pack.check();
                all_good &= faults == 0;
                for entry in pack.good_entries() {
                    writeln!(out, "{}", describe(&entry))?;
                }
            }
            Err(error) => {
                all_good = false;
                eprintln!("error: {error:#}");
            }
        }
    }
    Ok(super::verdict(all_good))
}

fn describe(entry: &Entry) -> String {
    let (level, board) = (&entry.level, entry.level.board());
    let state = if level.draft { "draft" } else { "ok" };
    let proof = match (entry.solution, level.position()) {
        (Some(moves), Ok(mut start)) => format!("solution wins in {}", start.play(moves.iter())),
        _ => "no solution given".into(),
    };
    let (name, width, height) = (level.name(), board.width(), board.height());
    format!("{name}\t{state}\t{width}x{height}\t{proof}")
}
