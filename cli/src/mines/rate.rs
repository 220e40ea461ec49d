//! `quadrille mines rate`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use quadrille::mines::Layout;
use quadrille_rules::mines::exact::{self, GaveUp};
use quadrille_rules::mines::read_letters;

use crate::input::{self, LongText};

const MAX_FILE_MIB: u64 = 256;

#[derive(clap::Args)]
pub struct Args {
    /// Boards as `mines deal` prints them, or - for standard input
    file: PathBuf,
    /// Give up on a board larger than 30x16 at this many search states (150 bytes each)
    #[arg(long, value_name = "N", default_value_t = 4_000_000)]
    max_states: usize,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let name = input::name(&args.file);
    let mut text = LongText::open(&args.file, MAX_FILE_MIB)?;
    // Results are matched to boards by position, so one bad board refuses all.
    text.read(|letters| {
        let mut layouts = layouts(letters, &name).peekable();
        ensure!(layouts.peek().is_some(), "{name} holds no board");
        layouts.try_for_each(|layout| layout.map(drop))
    })?;
    text.read(|letters| rate(layouts(letters, &name), &name, args.max_states, out))
}

fn layouts(
    letters: impl Iterator<Item = char>,
    name: &str,
) -> impl Iterator<Item = Result<Layout>> {
    read_letters(letters).map(move |layout| layout.map_err(|error| anyhow!("{name}:{error}")))
}

fn rate(
    layouts: impl Iterator<Item = Result<Layout>>,
    name: &str,
    max_states: usize,
    out: &mut impl Write,
) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for (number, layout) in (1..).zip(layouts) {
        let layout = layout?;
        let verdict = match is_guess_free(&layout, max_states) {
            Ok(true) => "guess-free",
            Ok(false) => "needs-guess",
            Err(GaveUp) => {
                eprintln!("{name}: gave up on board {number}; a larger --max-states may do");
                code = ExitCode::FAILURE;
                "gave up"
            }
        };
        writeln!(out, "{verdict}\t{}", layout.three_bv())?;
    }
    Ok(code)
}

fn is_guess_free(layout: &Layout, max_states: usize) -> Result<bool, GaveUp> {
    let (size, first) = (layout.size(), layout.first());
    let (width, height) = (usize::from(size.width()), usize::from(size.height()));
    let must_answer = width.min(height) <= 16 && width.max(height) <= 30;
    let is_mine: Vec<_> = size.cells().map(|cell| layout.is_mine(cell)).collect();
    let first = usize::from(first.y) * width + usize::from(first.x);
    let max_states = if must_answer { usize::MAX } else { max_states };
    exact::is_guess_free(width, &is_mine, first, max_states)
}
