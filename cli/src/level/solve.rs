//! `quadrille level solve`.

use std::io::{IsTerminal, Write, stderr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::error::ErrorKind;
use indicatif::{HumanCount, ProgressBar};
use quadrille::craters::{Level, MAX_FILE_MIB, move_letter};

use super::pack::Pack;
use super::rewrite;
use super::solver::{self, Limits, Verdict};
use crate::write::replace_file;

/// How often progress is written to a file or a pipe, where it cannot be redrawn.
const LOG_INTERVAL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    /// Also write each solution into the file, changing nothing else
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    if args.write && args.file == Path::new("-") {
        clap::Error::raw(
            ErrorKind::ArgumentConflict,
            "--write needs a file, not standard input\n",
        )
        .exit();
    }
    let (pack, mut solutions) = (Pack::load(&args.file)?, Vec::new());
    for entry in pack.entries()?.iter() {
        let name = entry.level.name();
        let verdict = with_progress(&entry.level, args.limits);
        let mut solution = None;
        match verdict {
            Verdict::Solved(moves) => {
                let letters: String = moves.iter().copied().map(move_letter).collect();
                writeln!(out, "{name}\t{}\t{letters}", moves.len())?;
                solution = Some(letters);
            }
            Verdict::Unsolvable => writeln!(out, "{name}\tunsolvable")?,
            Verdict::GaveUp => writeln!(out, "{name}\tgave up")?,
        }
        solutions.push((entry.line, solution));
    }
    if args.write {
        let text = rewrite::with_solutions(&pack.text, &solutions);
        let bytes = pack.encoding.encode(&text);
        ensure!(
            bytes.len() as u64 <= MAX_FILE_MIB << 20,
            "{} is unchanged: with its solutions it would pass {MAX_FILE_MIB} MiB",
            pack.name
        );
        if text != pack.text {
            replace_file(&args.file, &bytes)?;
        }
    }
    Ok(super::verdict(
        solutions.iter().all(|(_, solution)| solution.is_some()),
    ))
}

/// Solves `level`, and tells standard error how a long search is going and
/// what stopped it.
pub fn with_progress(level: &Level, limits: Limits) -> Verdict {
    let name = level.name();
    let start = match level.position() {
        Ok(start) => start,
        Err(lack) => {
            eprintln!("{name}: {lack}");
            return Verdict::Unsolvable;
        }
    };
    let spinner = ProgressBar::new_spinner();
    let mut next_log = LOG_INTERVAL;
    let search = solver::solve_watched(&start, limits, |states, depth| {
        let line = format!("{name}: {} states, {depth} moves deep", HumanCount(states));
        if stderr().is_terminal() {
            spinner.set_message(line);
        } else if spinner.elapsed() >= next_log {
            next_log += LOG_INTERVAL;
            eprintln!("{line}");
        }
    });
    spinner.finish_and_clear();
    if search.verdict == Verdict::GaveUp {
        let limit = if search.states >= u64::from(limits.max_states) {
            format!("--max-states {}", limits.max_states)
        } else {
            format!("--max-memory {} (MiB)", limits.max_memory)
        };
        let states = HumanCount(search.states);
        eprintln!("{name}: stopped after {states} states by the limit {limit}");
    }
    search.verdict
}
