//! Reads level files, in time that grows with their length and no memory.

use super::cell::{Cell, MAX_HEIGHT, MAX_WIDTH};
use super::level::{Level, LevelError, MAX_NAME_CHARS};
use super::problem::Problem;
use super::sokoban;
use super::solution::Solution;
use super::text::Moves;
use super::tile::Tile;
use crate::text::{self, Fault, Format, Parts, Span, check_encoding};

const FORMAT: Format<8> = Format {
    fields: [
        "name", "author", "idea", "fuses", "solution", "best", "id", "draft",
    ],
    is_tile,
    width: MAX_WIDTH,
};

/// A level as a file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// The level.
    pub level: Level,
    /// The line on which it starts.
    pub line: usize,
    /// The number that saves know it by.
    pub id: Option<u16>,
    /// Moves that have been checked to win. Some may be blocked or come after
    /// the win: [`Position::play`](super::Position::play) counts the turns.
    pub solution: Option<Moves<'a>>,
}

/// Reads each level of `text`, or the first fault in it; there is always at
/// least one item. A bare grid is named after `file_stem`.
///
/// ```
/// let text = "name: Short Fuse\nfuses: 1\nsolution: rrrrr\n@.B$*F";
/// let entry = quadrille_rules::craters::read(text, "pack").next().unwrap().unwrap();
/// let mut position = entry.level.position().unwrap();
/// assert_eq!(position.play(entry.solution.unwrap().iter()), 5);
/// assert!(position.is_won());
/// ```
pub fn read<'a>(
    text: &'a str,
    file_stem: &str,
) -> impl Iterator<Item = Result<Entry<'a>, Fault<'a, Problem>>> + use<'a> {
    let mut unnamed = Level::new(1, 1);
    name_after_file(&mut unnamed, file_stem);
    let sokoban = sokoban::find(text).map(|line| line.fault(Problem::Sokoban));
    let entries = sokoban
        .is_none()
        .then(|| text::entries(text))
        .into_iter()
        .flatten();
    let fault = sokoban.or_else(|| check_title(text::title(text)).err());
    let levels = entries.map(move |lines| read_level(lines, unnamed.name()));
    fault.map(Err).into_iter().chain(levels)
}

fn is_tile(symbol: char) -> bool {
    symbol == '@' || Tile::from_symbol(symbol).is_some()
}

/// A title may say anything, but a level that lost its name must not vanish.
fn check_title<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
) -> Result<(), Fault<'a, Problem>> {
    lines
        .clone()
        .try_for_each(check_encoding)
        .map_err(Fault::widen)?;
    let mut rows = lines.filter(|line| line.text.chars().all(is_tile));
    let has_one = |wanted: &[char]| {
        let found = rows.clone().flat_map(|row| row.text.matches(wanted));
        found.count() == 1
    };
    let is_level = has_one(&['@']) && has_one(&['F', 'f']);
    match rows.next() {
        Some(row) if is_level => Err(row.fault(Problem::Nameless)),
        _ => Ok(()),
    }
}

fn read_level<'a>(
    lines: impl Iterator<Item = Span<'a>>,
    file_stem: &str,
) -> Result<Entry<'a>, Fault<'a, Problem>> {
    let parts: Parts<_, { MAX_HEIGHT as usize }> =
        Parts::gather(lines, &FORMAT).map_err(Fault::widen)?;
    let [name, author, idea, fuses, solution, best, id, draft] = parts.fields;
    let first = parts.first.ok_or(Span::START.fault(Problem::Empty))?;
    let top_row = *parts.rows.first().ok_or(first.fault(Problem::NoGrid))?;
    let mut level = read_grid(&parts.rows, fuses)?;
    match name {
        Some(name) => level
            .set_name(name.text)
            .map_err(|why| name.fault(Problem::from(why)))?,
        None => name_after_file(&mut level, file_stem),
    }
    for (text, set) in [
        (author, Level::set_author as fn(&mut _, &_) -> _),
        (idea, Level::set_idea),
    ] {
        if let Some(text) = text {
            set(&mut level, text.text).map_err(|why| text.fault(Problem::from(why)))?;
        }
    }
    level.best = best.map(|best| number(best, 1)).transpose()?;
    level.draft = draft.map_or(Ok(false), yes_or_no)?;
    if !level.draft {
        level
            .position()
            .map_err(|why| top_row.fault(Problem::from(why)))?;
    }
    let solution = solution.map(|moves| read_solution(moves, &mut level));
    Ok(Entry {
        line: first.line_number(),
        id: id.map(|id| number(id, 0)).transpose()?,
        solution: solution.transpose()?,
        level,
    })
}

fn read_grid<'a>(rows: &[Span<'a>], fuses: Option<Span<'a>>) -> Result<Level, Fault<'a, Problem>> {
    let width = rows.first().map_or(0, |row| row.text.len());
    let mut level = Level::new(width as u8, rows.len() as u8);
    let mut fuses = fuses.into_iter().flat_map(Span::words);
    for cell in level.board().cells() {
        let here = rows[usize::from(cell.y())].skip(cell.x().into());
        let placed = match here.text.chars().next().and_then(Tile::from_symbol) {
            None if level.start().is_some() => return Err(here.fault(Problem::TwoStarts)),
            None => level.set_start(cell),
            Some(Tile::Flag) if level.board().find(Tile::Flag).is_some() => {
                return Err(here.fault(Problem::TwoFlags));
            }
            Some(Tile::Bomb) => {
                let placed = level.set_tile(cell, Tile::Bomb);
                placed.map_err(|why| here.fault(Problem::from(why)))?;
                let fuse = fuses.next().ok_or_else(|| here.fault(Problem::MissingFuse));
                light(&mut level, cell, fuse?)?;
                Ok(())
            }
            Some(tile) => level.set_tile(cell, tile),
        };
        placed.map_err(|why| here.fault(Problem::from(why)))?;
    }
    match fuses.next() {
        Some(spare) => Err(spare.fault(Problem::SpareFuse)),
        None => Ok(level),
    }
}

fn light<'a>(level: &mut Level, bomb: Cell, fuse: Span<'a>) -> Result<(), Fault<'a, Problem>> {
    let turns = fuse.text.parse().map_err(|_| LevelError::FuseLength);
    let lit = turns.and_then(|turns| level.set_bomb(bomb, turns));
    lit.map_err(|why| fuse.fault(Problem::from(why)))
}

/// Gives `level` the turns among the moves, unless they are too many.
fn read_solution<'a>(value: Span<'a>, level: &mut Level) -> Result<Moves<'a>, Fault<'a, Problem>> {
    let moves = Moves::new(value.text)
        .map_err(|(at, letter)| value.skip(at).fault(Problem::UnknownMove(letter)))?;
    let mut position = level
        .position()
        .map_err(|why| value.fault(Problem::from(why)))?;
    let mut turns = moves.iter().filter(|&step| position.step(step).is_ok());
    level.solution = Solution::of(&mut turns).unwrap_or(Solution::NONE);
    turns.for_each(drop);
    if !position.is_won() {
        return Err(value.fault(Problem::SolutionFails));
    }
    Ok(moves)
}

/// Uses as much of the file's name as fits.
fn name_after_file(level: &mut Level, file_stem: &str) {
    let end = file_stem.char_indices().nth(MAX_NAME_CHARS);
    let name = &file_stem[..end.map_or(file_stem.len(), |(at, _)| at)];
    // A file whose name cannot be a level's leaves it untitled.
    level.set_name(name).ok();
}

fn number(value: Span<'_>, least: u16) -> Result<u16, Fault<'_, Problem>> {
    let parsed = value.text.parse().ok().filter(|&number| number >= least);
    parsed.ok_or_else(|| value.fault(Problem::Number(least)))
}

fn yes_or_no(value: Span<'_>) -> Result<bool, Fault<'_, Problem>> {
    match value.text {
        text if text.eq_ignore_ascii_case("yes") => Ok(true),
        text if text.eq_ignore_ascii_case("no") => Ok(false),
        _ => Err(value.fault(Problem::YesOrNo)),
    }
}
