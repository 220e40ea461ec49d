//! `quadrille swap`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use indicatif::HumanCount;
use quadrille_rules::swap::search::{GaveUp, solve};
use quadrille_rules::swap::{Move, read};
use quadrille_rules::text::{MAX_FILE_MIB, decode_text};

use crate::output::OUT_OF_MEMORY;
use crate::{faults, input};

/// What to do with Swap's boards.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Find each board's par, the fewest moves that win it
    Solve(SolveArgs),
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// A file of boards, or - for standard input
    file: PathBuf,
    /// Give up on a board after this many positions, at up to 150 bytes each
    #[arg(long, value_name = "N", default_value_t = 3_000_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_states: u32,
}

impl Command {
    /// Runs the command, with its results going to `out`.
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode> {
        let Self::Solve(SolveArgs { file, max_states }) = self;
        let bytes = input::bytes(&file, MAX_FILE_MIB)?;
        let text = decode_text(&bytes);
        let (file, stem) = (input::name(&file), input::stem(&file));
        let (_, faults) = faults::show(&file, read(&text, &stem));
        faults::refuse(&file, faults)?;
        let mut code = ExitCode::SUCCESS;
        for entry in read(&text, &stem).flatten() {
            let name = entry.name;
            let answer = match solve(&entry.board, max_states as usize) {
                Ok(Some(moves)) => {
                    let words: Vec<_> = moves.iter().map(Move::to_string).collect();
                    writeln!(out, "{name}\t{}\t{}", moves.len(), words.join(" "))?;
                    continue;
                }
                Ok(None) => "unsolvable",
                Err(GaveUp::OutOfMemory(states)) => {
                    let states = HumanCount(states as u64);
                    eprintln!("{name}: stopped after {states} states {OUT_OF_MEMORY}");
                    "gave up"
                }
                Err(GaveUp::AtLimit) => {
                    let states = HumanCount(max_states.into());
                    eprintln!(
                        "{name}: stopped after {states} states by the limit --max-states {max_states}"
                    );
                    "gave up"
                }
            };
            writeln!(out, "{name}\t{answer}")?;
            code = ExitCode::FAILURE;
        }
        Ok(code)
    }
}
