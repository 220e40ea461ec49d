//! `quadrille mines deal`.

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use quadrille::mines::{Cell, Dealer, Size, SizeError, Style};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The width, height and mine count, such as 30x16/99
    #[arg(value_name = "WxH/M", value_parser = parse_size)]
    size: Request,
    /// The cell that is opened first, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    first: Cell,
    /// The seed of the first board; each later board takes the next
    #[arg(long, value_name = "N")]
    seed: u64,
    /// How many boards to deal
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Make every layout equally likely, even those that need a guess
    #[arg(long, conflicts_with = "logic")]
    classic: bool,
    /// The logic that a guess-free board needs
    #[arg(long, value_enum, ignore_case = true, default_value_t = Logic::Standard)]
    logic: Logic,
    /// Write one board in the binary .mbf format, which has no first cell
    #[arg(long, conflicts_with = "count")]
    mbf: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Logic {
    /// Single clues always suffice
    Gentle,
    /// Single clues, overlapping clues and the mine count
    Standard,
    /// At least three deductions from overlapping clues
    Tricky,
}

/// A size that is well written. One that the rules forbid is a refused input,
/// not a wrong call, so its error waits until the command runs.
#[derive(Clone)]
struct Request {
    text: String,
    size: Result<Size, SizeError>,
}

fn parse_size(text: &str) -> Result<Request, SizeError> {
    match text.parse() {
        Err(SizeError::Form) => Err(SizeError::Form),
        size => Ok(Request {
            text: text.into(),
            size,
        }),
    }
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    // The dealer refuses whatever is off the board, however far.
    let number = |digits: &str| Some(digits.trim().parse::<u64>().ok()?.min(255) as u8);
    let cell = text
        .split_once(',')
        .and_then(|(x, y)| number(x).zip(number(y)));
    let (x, y) = cell.ok_or("write it as COLUMN,ROW, such as 4,4")?;
    Ok(Cell { x, y })
}

pub fn run(args: &Args, out: &mut Output) -> Result<ExitCode> {
    let style = match args.logic {
        _ if args.classic => Style::Classic,
        Logic::Gentle => Style::Gentle,
        Logic::Standard => Style::Standard,
        Logic::Tricky => Style::Tricky,
    };
    let kind = if args.classic { "" } else { " guess-free" };
    let context = || format!("cannot deal a {}{kind} {}", style.name(), args.size.text);
    let size = args.size.size.with_context(context)?;
    let mut out = BufWriter::new(out);
    for index in 0..args.count {
        let dealer = Dealer::new(size, style, args.first, args.seed.wrapping_add(index));
        let layout = dealer.and_then(Dealer::finish).with_context(context)?;
        let gap = if index == 0 { "" } else { "\n" };
        match args.mbf {
            true => out.write_all(&super::mbf::write(&layout))?,
            false => write!(out, "{gap}{layout}")?,
        }
        if out.get_ref().is_closed() {
            break;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
