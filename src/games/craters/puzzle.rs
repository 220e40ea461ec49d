//! The level in play, wherever it came from.

use quadrille_rules::Direction;
use quadrille_rules::craters::pack::{PackLevel, solution_move};
use quadrille_rules::craters::{Author, Idea, Level, Name, Position, Solution, Tile};

use super::campaign::Campaign;
use super::look::Look;
use super::my_levels;
use super::pool::Variant;
use super::records::Source;
use crate::save::Save;
use crate::ui::{Label, label};

/// A level to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The level at this index in the cartridge.
    BuiltIn(usize),
    /// The player's level in this place on the shelf.
    Shelf(usize),
    /// The same, tried out from the editor: a game of it is not saved.
    Test(usize),
    /// A level of the medley's pool, which is only played as a round.
    Pool(Variant),
    /// The level that a link has opened: a game of it is not saved.
    FromLink,
}

impl Choice {
    pub(super) fn of(source: Source, campaign: &Campaign) -> Option<Self> {
        match source {
            Source::Shelf(place) => Some(Self::Shelf(place.into())),
            source => campaign.index_of(source).map(Self::BuiltIn),
        }
    }
}

pub(super) struct Puzzle {
    pub choice: Choice,
    /// How a save knows it, unless a game of it is not saved.
    pub source: Option<Source>,
    /// Its short name, such as `3-4`.
    pub number: Label,
    pub name: Name,
    pub author: Author,
    pub idea: Idea,
    /// A win to steer hints by, if it has no table.
    pub solution: Solution,
    /// Par, or the maker's best.
    pub target: Option<u16>,
    /// Whether someone else made it, and set the target.
    pub is_received: bool,
    /// What the cartridge knows of it, unless it is one of the player's.
    pub known: Option<PackLevel<'static>>,
    /// The name of the world that it is the first level of.
    pub opens_world: Option<&'static str>,
    pub look: Look,
    /// Whether it has a key or a door, and so needs a count of keys.
    pub has_keys: bool,
}

fn has_keys(start: &Position) -> bool {
    [Tile::Key, Tile::Door]
        .iter()
        .any(|&tile| start.board.find(tile).is_some())
}

impl Puzzle {
    pub const NONE: Self = Self {
        choice: Choice::Test(0),
        source: None,
        number: Label::new(),
        name: Name::new(),
        author: Author::new(),
        idea: Idea::new(),
        solution: Solution::NONE,
        target: None,
        is_received: false,
        known: None,
        opens_world: None,
        look: Look::of_world(0),
        has_keys: false,
    };

    /// The level and its start, unless it is gone or cannot be played.
    pub fn load(choice: Choice, campaign: &Campaign, save: &Save) -> Option<(Self, Position)> {
        // It is filled in place, since copies of it would soon use up the console's stack.
        let mut puzzle = Self {
            choice,
            ..Self::NONE
        };
        let start = match choice {
            Choice::FromLink => None,
            Choice::BuiltIn(index) => puzzle.read_built_in(index, campaign),
            Choice::Pool(variant) => puzzle.read_pool(variant),
            Choice::Shelf(place) | Choice::Test(place) => puzzle.read_shelf(place, save),
        }?;
        puzzle.has_keys = has_keys(&start);
        Some((puzzle, start))
    }

    pub fn from_link(level: &Level) -> Option<(Self, Position)> {
        let mut puzzle = Self {
            choice: Choice::FromLink,
            number: label("Shared"),
            is_received: true,
            ..Self::NONE
        };
        let start = puzzle.read(level)?;
        puzzle.has_keys = has_keys(&start);
        Some((puzzle, start))
    }

    fn set_words(&mut self, name: &str, author: &str, idea: &str) -> Option<()> {
        self.name.push_str(name).ok()?;
        self.author.push_str(author).ok()?;
        self.idea.push_str(idea).ok()
    }

    fn read(&mut self, level: &Level) -> Option<Position> {
        self.set_words(level.name(), level.author(), level.idea())?;
        (self.solution, self.target) = (level.solution.clone(), level.best);
        level.position().ok()
    }

    #[inline(never)]
    fn read_shelf(&mut self, place: usize, save: &Save) -> Option<Position> {
        let level = &my_levels::level(save, place);
        let level = level.as_ref()?;
        self.source = (!self.is_test()).then_some(Source::Shelf(place as u8));
        self.number = label(if self.is_test() { "Test" } else { "My level" });
        self.is_received = my_levels::scores(save, place, level.best).makers.is_some();
        self.read(level)
    }

    #[inline(never)]
    fn read_pool(&mut self, variant: Variant) -> Option<Position> {
        let level = variant.level();
        self.set_words(level.name, "", "")?;
        self.target = Some(level.solution.len() as u16);
        self.look = Look::of_world(variant.index);
        variant.start()
    }

    #[inline(never)]
    fn read_built_in(&mut self, index: usize, campaign: &Campaign) -> Option<Position> {
        let level = campaign.library.level(index);
        let world = campaign.library.world(level.world);
        self.set_words(level.name, level.author, level.idea)?;
        self.source = Some(Source::of(campaign.library.listing(index)));
        self.number = campaign.library.number(index);
        (self.target, self.known) = (level.par, Some(level));
        self.opens_world = (index == world.levels.start).then_some(world.name);
        self.look = Look::of_world(level.world);
        if level.table.is_none() {
            self.solution = level.moves();
        }
        Some(level.start())
    }

    pub fn is_test(&self) -> bool {
        matches!(self.choice, Choice::Test(_))
    }

    /// Move `index` of its solution.
    pub fn solution_move(&self, index: usize) -> Option<Direction> {
        match self.known {
            Some(level) => solution_move(level.solution, index),
            None => self.solution.get(index),
        }
    }

    pub fn has_solution(&self) -> bool {
        self.solution_move(0).is_some()
    }
}
