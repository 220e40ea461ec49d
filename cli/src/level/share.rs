//! `quadrille level encode` and `level decode`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use quadrille::craters::{self, Code, CodeError, Entry, Level, MAX_FILE_MIB, Naming};

use super::pack::Pack;
use super::solve::with_progress;
use super::solver::{Limits, Verdict};
use crate::input;

#[derive(clap::Args)]
pub struct EncodeArgs {
    /// A level file, or - for standard input
    file: PathBuf,
    /// Leave the names out, for codes that are shorter to type
    #[arg(long)]
    no_name: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
pub struct DecodeArgs {
    /// A code, in one word or several; or - for standard input, with a code to a line
    #[arg(required = true, allow_hyphen_values = true)]
    code: Vec<String>,
}

/// Prints no code unless it can print all, so that line N is always level N.
pub fn encode(args: &EncodeArgs, out: &mut impl Write) -> Result<ExitCode> {
    let naming = if args.no_name {
        Naming::Nameless
    } else {
        Naming::Named
    };
    let pack = Pack::load(&args.file)?;
    let entries = pack.entries()?;
    let mut codes = Vec::new();
    for entry in &entries {
        match proven(entry, args.limits).and_then(|level| Ok(Code::encode(&level, naming)?)) {
            Ok(code) => codes.push(code),
            Err(cause) => {
                let (name, line) = (entry.level.name(), entry.line);
                eprintln!("error: cannot share \"{name}\" (line {line}): {cause}");
            }
        }
    }
    let all_shared = codes.len() == entries.len();
    if all_shared {
        codes.iter().try_for_each(|code| writeln!(out, "{code}"))?;
    }
    Ok(super::verdict(all_shared))
}

/// An entry's level, with its solution's length as its best if it states none.
pub fn with_best(entry: &Entry) -> Level {
    let mut level = entry.level.clone();
    if let (None, Some(solution), Ok(mut position)) = (level.best, entry.solution, level.position())
    {
        level.best = Some(saturate(position.play(solution.iter())));
    }
    level
}

fn saturate(turns: impl TryInto<u16>) -> u16 {
    turns.try_into().unwrap_or(u16::MAX)
}

/// An entry's level, won by the solver if by nobody else.
fn proven(entry: &Entry, limits: Limits) -> Result<Level> {
    let mut level = with_best(entry);
    level.position()?;
    if level.best.is_none() {
        match with_progress(&level, limits) {
            Verdict::Solved(moves) => level.best = Some(saturate(moves.len())),
            Verdict::Unsolvable => bail!("it is unsolvable"),
            Verdict::GaveUp => bail!("the solver gave up; add a `solution:` line"),
        }
    }
    Ok(level)
}

pub fn decode(args: &DecodeArgs, out: &mut impl Write) -> Result<ExitCode> {
    let levels = if args.code == ["-"] {
        let bytes = input::bytes(Path::new("-"), MAX_FILE_MIB)?;
        decode_lines(&craters::decode_text::<String>(&bytes))?
    } else {
        vec![level_of(&args.code.concat())?]
    };
    write_pack(levels, out)?;
    Ok(ExitCode::SUCCESS)
}

fn level_of(text: &str) -> Result<Level, CodeError> {
    text.parse::<Code>()?.decode()
}

/// Takes one code that was wrapped over several lines, or a code to a line.
fn decode_lines(text: &str) -> Result<Vec<Level>> {
    ensure!(!text.trim().is_empty(), "standard input holds no code");
    let lines: Vec<_> = (1..)
        .zip(text.replace("\r\n", "\n").split(['\r', '\n']))
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| level_of(line).with_context(|| format!("line {number}")))
        .collect();
    if lines.iter().any(Result::is_ok) {
        lines.into_iter().collect()
    } else {
        Ok(vec![level_of(text)?])
    }
}

/// Writes levels with a blank line between them.
pub fn write_pack(levels: impl IntoIterator<Item = Level>, out: &mut impl Write) -> Result<()> {
    for (index, level) in levels.into_iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        write!(out, "{gap}{level}")?;
    }
    Ok(())
}
