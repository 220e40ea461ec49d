//! `quadrille mines odds`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use quadrille::craters::decode_text;
use quadrille_rules::mines::exact::{MAX_SIDE, View};
use quadrille_rules::mines::{Chance, Fault, is_blank};

use crate::input;

const MAX_FILE_MIB: u64 = 16;

#[derive(clap::Args)]
pub struct Args {
    /// Positions: a line `mines: 99`, then a grid of digits and ? for covered cells
    file: PathBuf,
    /// Give up on a position at this many search states (150 bytes each)
    #[arg(long, value_name = "N", default_value_t = 4_000_000)]
    max_states: usize,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let name = input::name(&args.file);
    let bytes = input::bytes(&args.file, MAX_FILE_MIB)?;
    let text = String::from_utf8(bytes).unwrap_or_else(|error| decode_text(error.as_bytes()));
    let positions = read(&text).map_err(|error| anyhow!("{name}:{error}"))?;
    ensure!(!positions.is_empty(), "{name} holds no position");

    // Results are matched to positions by their order, so one bad position refuses all.
    let mut grids = Vec::with_capacity(6 * text.len());
    for (line, view) in &positions {
        match view.odds(args.max_states) {
            Ok(odds) => print(view, &odds, &mut grids),
            Err(Fault::NoLayout) => {
                let mines = view.mines;
                bail!("{name}:{line}: no layout fits these numbers and a total of {mines}");
            }
            Err(Fault::TooLarge) => {
                bail!("{name}:{line}: this position is too large; a larger --max-states may do");
            }
        }
    }
    out.write_all(&grids)?;
    Ok(ExitCode::SUCCESS)
}

/// Each position, with the number of its first line.
fn read(text: &str) -> Result<Vec<(usize, View)>> {
    let (mut positions, mut is_open) = (Vec::<(usize, View)>::new(), false);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1..).zip(lines) {
        let words = line.trim_matches(is_blank);
        let field = words.split_once(':');
        if words.is_empty() {
            is_open &= positions.last().is_some_and(|(_, view)| view.width == 0);
        } else if words.starts_with([';', '#']) {
            // A comment.
        } else if let Some((_, total)) =
            field.filter(|it| it.0.trim().eq_ignore_ascii_case("mines"))
        {
            let Ok(mines) = total.trim().parse() else {
                bail!("{number}: {:?} is not a number of mines", total.trim());
            };
            let (width, numbers) = (0, Vec::new());
            positions.push((
                number,
                View {
                    width,
                    mines,
                    numbers,
                },
            ));
            is_open = true;
        } else if let Some((_, view)) = positions.last_mut().filter(|_| is_open) {
            add_row(view, line).map_err(|error| anyhow!("{number}:{error}"))?;
        } else {
            bail!("{number}: a position starts with its total, as in `mines: 99`");
        }
    }
    if let Some((line, _)) = positions.iter().find(|(_, view)| view.width == 0) {
        bail!("{line}: this position has no grid");
    }
    Ok(positions)
}

fn add_row(view: &mut View, line: &str) -> Result<()> {
    let before = view.numbers.len();
    for (column, letter) in (1..).zip(line.chars()) {
        match letter {
            '0'..='8' => view.numbers.push(Some(letter as u8 - b'0')),
            '?' => view.numbers.push(None),
            _ if is_blank(letter) => {}
            _ => {
                bail!("{column}: {letter:?} is not a cell: use 0 to 8 if it is open, and ? if not")
            }
        }
    }
    let (found, width) = (view.numbers.len() - before, view.width);
    ensure!(
        width == 0 || found == width,
        "1: this row is {found} wide, but the one above is {width}"
    );
    ensure!(
        found <= MAX_SIDE && before < MAX_SIDE * found,
        "1: a board is at most {MAX_SIDE}x{MAX_SIDE}"
    );
    view.width = found;
    Ok(())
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
