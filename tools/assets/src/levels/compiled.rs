//! A pack made ready for the cartridge, by the build or by `quadrille rom add-pack`.

use std::ops::Range;

use anyhow::Result;
use quadrille_rules::craters::hint::{Tabulated, TooLarge, tabulate};
use quadrille_rules::craters::identity::Identity;
use quadrille_rules::craters::pack::PackLevel;
use quadrille_rules::craters::{Direction, Entry, MAX_IDEA_CHARS, Position};

/// What the level picker shows at once. A longer pack takes several pages.
const PAGE_LEVELS: usize = 9;
/// What fits the picker's heading, before a page number.
const PAGE_NAME_CHARS: usize = 12;

/// A level with all that the cartridge knows of it.
pub struct Compiled {
    id: u16,
    board: Option<Identity>,
    name: String,
    author: String,
    idea: String,
    par: Option<u16>,
    solution: String,
    snapshot: Vec<u8>,
    pub tabulated: Result<Tabulated, TooLarge>,
}

impl Compiled {
    /// `moves` are any that win from `start`, or none. `idea` is from [`idea_of`].
    pub fn new(
        entry: &Entry,
        start: &Position,
        (id, board): (u16, Option<Identity>),
        idea: &str,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Self {
        let mut position = start.clone();
        let turns = moves
            .into_iter()
            .filter(|&step| position.step(step).is_ok());
        let mut solution: String = turns.map(Direction::letter).collect();
        // The console counts a solution's moves in 16 bits.
        let length = u16::try_from(solution.len()).unwrap_or(0);
        solution.truncate(length.into());
        Self {
            id,
            board,
            name: entry.level.name().to_owned(),
            author: entry.level.author().to_owned(),
            idea: idea.to_owned(),
            par: entry
                .level
                .best
                .into_iter()
                .chain((length > 0).then_some(length))
                .min(),
            solution,
            snapshot: start.snapshot().to_vec(),
            tabulated: tabulate(start),
        }
    }

    pub fn in_world(&self, world: usize) -> PackLevel<'_> {
        let tabulated = self.tabulated.as_ref().ok();
        PackLevel {
            id: self.id,
            board: self.board,
            par: self.par,
            world,
            name: &self.name,
            author: &self.author,
            idea: &self.idea,
            solution: &self.solution,
            snapshot: &self.snapshot,
            table: tabulated.map(Tabulated::table),
            least_blasted: tabulated.map_or(0, |tabulated| tabulated.least_blasted),
        }
    }
}

/// The idea of an entry of `text`. Packs for earlier releases have it after `; Idea:`
/// in the comments directly above the level. One that is too long is an error.
pub fn idea_of(
    &Entry {
        ref level, line, ..
    }: &Entry,
    text: &str,
) -> Result<String> {
    if !level.idea().is_empty() {
        return Ok(level.idea().to_owned());
    }
    let text = text.replace("\r\n", "\n");
    let above: Vec<_> = text.split(['\n', '\r']).take(line - 1).collect();
    let comments = above
        .iter()
        .rev()
        .map_while(|line| line.trim_start_matches('\u{feff}').trim().strip_prefix(';'));
    let mut fields = comments.filter_map(|comment| comment.split_once(':'));
    let idea = fields
        .find(|(field, _)| field.trim().eq_ignore_ascii_case("idea"))
        .map_or("", |(_, idea)| idea.trim());
    anyhow::ensure!(
        idea.chars().count() <= MAX_IDEA_CHARS,
        "its idea has more than {MAX_IDEA_CHARS} characters"
    );
    Ok(idea.to_owned())
}

/// The name of each page of a pack of `count` levels, and which of them it shows.
pub fn pages(stem: &str, count: usize) -> impl Iterator<Item = (String, Range<usize>)> {
    (0..count)
        .step_by(PAGE_LEVELS)
        .zip(1..)
        .map(move |(first, page)| {
            let number = if count > PAGE_LEVELS {
                format!(" {page}")
            } else {
                String::new()
            };
            (
                world_name(stem) + &number,
                first..count.min(first + PAGE_LEVELS),
            )
        })
}

/// `1-meadow` is "Meadow", and `my_first-pack` is "My first pac".
pub(crate) fn world_name(stem: &str) -> String {
    let numbered = stem.split_once('-');
    let numbered =
        numbered.filter(|(number, rest)| number.parse::<u32>().is_ok() && !rest.is_empty());
    let words = numbered
        .map_or(stem, |(_, rest)| rest)
        .replace(['-', '_'], " ");
    let mut letters = words.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).take(PAGE_NAME_CHARS).collect()
}
