//! `quadrille mines odds`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use quadrille_rules::mines::exact::View;
use quadrille_rules::mines::{Chance, CountError};
use quadrille_rules::text::decode_text;

use super::formats::Format;
use super::position::{self, Position};
use crate::input;
use crate::output::OUT_OF_MEMORY;

const MAX_FILE_MIB: u64 = 16;

#[derive(clap::Args)]
pub struct Args {
    /// Positions: a line `mines: 99`, then a grid of digits and ? for covered cells; or
    /// JSMinesweeper's .mine
    file: PathBuf,
    /// Give up on a position at this many search states (150 bytes each)
    #[arg(long, value_name = "N", default_value_t = 4_000_000)]
    max_states: usize,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let name = input::name(&args.file);
    let bytes = input::bytes(&args.file, MAX_FILE_MIB)?;
    let text = decode_text(&bytes);
    let positions =
        position::read(&text).map_err(|error| match Format::of(&args.file, &bytes) {
            None | Some(Format::Position) => anyhow!("{name}:{error}"),
            Some(other) => other
                .refusal()
                .context(format!("cannot give the odds of {name}")),
        })?;
    ensure!(!positions.is_empty(), "{name} holds no position");

    // Results are matched to positions by their order, so one bad position refuses all.
    let mut grids = Vec::with_capacity(6 * text.len());
    for Position { line, view, .. } in &positions {
        match view.odds(args.max_states) {
            Ok(odds) => print(view, &odds, &mut grids),
            Err(CountError::NoLayout) => {
                let mines = view.mines;
                bail!("{name}:{line}: no layout fits these numbers and a total of {mines}");
            }
            Err(CountError::OutOfMemory) => {
                bail!("{name}:{line}: gave up on this position {OUT_OF_MEMORY}")
            }
            Err(CountError::TooLarge) => {
                bail!("{name}:{line}: this position is too large; a larger --max-states may do");
            }
        }
    }
    out.write_all(&grids)?;
    Ok(ExitCode::SUCCESS)
}

fn print(view: &View, odds: &[Chance], text: &mut Vec<u8>) {
    if !text.is_empty() {
        text.push(b'\n');
    }
    // Most cells are inland, and all of those have the same chance.
    let mut last = (Chance::SAFE, six_places(Chance::SAFE));
    for (numbers, odds) in view.numbers.chunks(view.width).zip(odds.chunks(view.width)) {
        for (number, &chance) in numbers.iter().zip(odds) {
            if number.is_some() {
                text.extend_from_slice(b"- ");
                continue;
            }
            if chance != last.0 {
                last = (chance, six_places(chance));
            }
            text.extend_from_slice(&last.1);
        }
        text.pop();
        text.push(b'\n');
    }
}

/// With a space after it. The standard formatter would take longer than the counting.
fn six_places(chance: Chance) -> [u8; 9] {
    let (mut text, mut rest) = (*b"0.000000 ", chance.out_of(1_000_000));
    for place in [7, 6, 5, 4, 3, 2, 0] {
        text[place] += (rest % 10) as u8;
        rest /= 10;
    }
    text
}
