//! `quadrille level encode` and `level decode`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use percent_encoding::percent_decode_str;
use quadrille::craters::{Code, CodeError, Entry, Level, MAX_FILE_MIB, Naming, Solution};
use quadrille_rules::craters::code::{LINK_KEY, Slip};
use quadrille_rules::text::decode_text;
use quadrille_rules::web_link::WebLink;

use super::pack::Pack;
use super::solve::with_progress;
use super::solver::{Limits, SearchResult};
use crate::input;

#[derive(clap::Args)]
pub struct EncodeArgs {
    /// A level file, or - for standard input
    file: PathBuf,
    /// Leave the names out, for codes that are shorter to type
    #[arg(long)]
    no_name: bool,
    /// Put each level's solution, author and idea in too, as a QR code does
    #[arg(long, conflicts_with = "no_name")]
    whole: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
pub struct DecodeArgs {
    /// A code, in one word or several, or a link; or - for standard input, with one to a line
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
    let (mut codes, mut all_shared) = (Vec::new(), true);
    for entry in entries.iter() {
        let code = proven(&entry, args).and_then(|level| match args.whole {
            true => whole_code(&level),
            false => Ok(Code::encode(&level, naming)?),
        });
        match code {
            Ok(code) => writeln!(codes, "{code}")?,
            Err(cause) => {
                all_shared = false;
                let (name, line) = (entry.level.name(), entry.line);
                eprintln!("error: cannot share \"{name}\" (line {line}): {cause}");
            }
        }
    }
    if all_shared {
        out.write_all(&codes)?;
    }
    Ok(super::verdict(all_shared))
}

/// An entry's level, whose best is the shorter of its `best` and its `solution`.
pub fn with_best(entry: Entry) -> Level {
    let mut level = entry.level;
    if let (Some(solution), Ok(mut position)) = (entry.solution, level.position()) {
        let turns = saturate(position.play(solution.iter()));
        level.best = Some(level.best.map_or(turns, |best| best.min(turns)));
    }
    level
}

fn saturate(turns: impl TryInto<u16>) -> u16 {
    turns.try_into().unwrap_or(u16::MAX)
}

/// An entry's level, won by the solver if by nobody else, or if a solution is wanted and it has none.
fn proven(entry: &Entry, args: &EncodeArgs) -> Result<Level> {
    let mut level = with_best(entry.clone());
    level.position()?;
    if level.best.is_none() || args.whole && level.solution.is_empty() {
        match with_progress(&level, args.limits) {
            SearchResult::Solved(moves) => {
                level.best.get_or_insert(saturate(moves.len()));
                level.solution = Solution::of(moves).unwrap_or(Solution::NONE);
            }
            SearchResult::Unsolvable => bail!("it is unsolvable"),
            SearchResult::GaveUp => bail!("the solver gave up; add a `solution:` line"),
        }
    }
    Ok(level)
}

fn whole_code(level: &Level) -> Result<Code> {
    let code = Code::encode_whole(level)?;
    warn_of_lost_notes(&code.decode()?, level.has_words(), true, "its code");
    Ok(code)
}

/// Says which of the notes that a level had are missing from what `place` has `kept` of it.
pub fn warn_of_lost_notes(kept: &Level, had_words: bool, had_solution: bool, place: &str) {
    let name = kept.name();
    if had_words && !kept.has_words() {
        eprintln!("warning: \"{name}\": {place} has no room for its author and idea");
    }
    if had_solution && kept.solution.is_empty() {
        eprintln!("warning: \"{name}\": {place} has no room for its solution");
    }
}

/// Prints no level unless it can print all.
pub fn decode(args: &DecodeArgs, out: &mut impl Write) -> Result<ExitCode> {
    if args.code != ["-"] {
        write_pack([explained_level_of(&args.code.join(" "))?], out)?;
        return Ok(ExitCode::SUCCESS);
    }
    let bytes = input::bytes(Path::new("-"), MAX_FILE_MIB)?;
    let text = decode_text(&bytes).replace("\r\n", "\n");
    ensure!(
        code_lines(&text).next().is_some(),
        "standard input holds no code"
    );
    if is_one_code(&text) {
        write_pack([explained_level_of(&text)?], out)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut all_good = true;
    for (number, line) in code_lines(&text) {
        if let Err(error) = explained_level_of(line) {
            all_good = false;
            eprintln!("error: line {number}: {error}");
        }
    }
    if all_good {
        write_pack(code_lines(&text).flat_map(|(_, line)| level_of(line)), out)?;
    }
    Ok(super::verdict(all_good))
}

/// The code in `text`, which may be a link to the level.
fn code_of(text: &str) -> Result<Code, CodeError> {
    match WebLink::find(text) {
        Some(link) if link.has_key(LINK_KEY) => {
            percent_decode_str(link.code).decode_utf8_lossy().parse()
        }
        _ => text.parse(),
    }
}

fn level_of(text: &str) -> Result<Level, CodeError> {
    code_of(text)?.decode()
}

fn slip_in(text: &str) -> Option<Slip> {
    code_of(text).ok()?.slip()
}

fn explained_level_of(text: &str) -> Result<Level> {
    if let Some(link) = WebLink::find(text).filter(|link| !link.has_key(LINK_KEY)) {
        bail!(
            "a level's link has #{LINK_KEY}=, and this has #{}=",
            link.key
        );
    }
    level_of(text).map_err(|error| match (error, slip_in(text)) {
        (CodeError::Mistyped { .. }, Some(slip)) => anyhow!("{error}; {slip}"),
        _ => error.into(),
    })
}

/// The lines that hold more than spaces and punctuation, with their numbers.
fn code_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.split(['\r', '\n']));
    lines.filter(|(_, line)| line.parse() != Ok(Code::default()))
}

/// Whether `text` is one code that was wrapped, rather than a code to a line.
/// A code with a single slip can still be told from a piece of one.
fn is_one_code(text: &str) -> bool {
    let is_code = |text| {
        matches!(
            level_of(text),
            Ok(_) | Err(CodeError::Mistyped { suspect: Some(_) } | CodeError::Newer)
        ) || slip_in(text).is_some()
    };
    let lines = || code_lines(text).map(|(_, line)| line);
    let starts_as_code = |line: &str| code_of(line).is_ok_and(|code| code.has_our_version());
    // Whatever stands before a link is skipped, so no earlier line may be.
    if lines().skip(1).any(|line| WebLink::find(line).is_some()) {
        return false;
    }
    match level_of(text) {
        Ok(_) => true,
        Err(CodeError::TooLong | CodeError::Character(_)) => false,
        Err(_) if is_code(text) => !lines().all(is_code),
        Err(_) => !lines().any(is_code) && !lines().all(starts_as_code),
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
