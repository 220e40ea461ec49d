//! The level in play, wherever it came from.

use core::fmt;

use super::look::Look;
use crate::levels::campaign::{self, LEVELS, WORLDS};
use crate::save::Save;
use crate::save::craters::Source;
use crate::save::shelf;
use quadrille_rules::Direction;
use quadrille_rules::craters::{MAX_NAME_CHARS, Position, Tile};

/// A level to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The level at this index in the cartridge.
    BuiltIn(usize),
    /// The player's level in this place on the shelf.
    Shelf(usize),
    /// The same, tried out from the editor: a game of it is not saved.
    Test(usize),
}

impl Choice {
    pub(super) fn of(source: Source) -> Option<Self> {
        match source {
            Source::BuiltIn(id) => campaign::index_of(id).map(Self::BuiltIn),
            Source::Shelf(place) => Some(Self::Shelf(place.into())),
        }
    }

    /// How a save knows the level, if a game of it is saved.
    pub(super) fn source(self) -> Option<Source> {
        match self {
            Self::BuiltIn(index) => Some(Source::BuiltIn(LEVELS[index].id)),
            Self::Shelf(place) => Some(Source::Shelf(place as u8)),
            Self::Test(_) => None,
        }
    }
}

/// A short name: `3-4` is the fourth level of the third world.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::BuiltIn(index) => {
                let world = LEVELS[index].world;
                write!(
                    f,
                    "{}-{}",
                    world + 1,
                    index - WORLDS[world].levels.start + 1
                )
            }
            Self::Shelf(_) => f.write_str("My level"),
            Self::Test(_) => f.write_str("Test"),
        }
    }
}

pub(super) struct Puzzle {
    pub choice: Choice,
    pub name: heapless::String<{ MAX_NAME_CHARS * 4 }>,
    /// Par, or the maker's best.
    pub target: Option<u16>,
    pub solution: &'static [Direction],
    pub look: Look,
    /// Whether it has a key or a door, and so needs a count of keys.
    pub has_keys: bool,
}

impl Puzzle {
    pub const NONE: Self = Self {
        choice: Choice::Test(0),
        name: heapless::String::new(),
        target: None,
        solution: &[],
        look: Look::of_world(0),
        has_keys: false,
    };

    /// The level and its start, unless it is gone or cannot be played.
    pub fn load(choice: Choice, save: &Save) -> Option<(Self, Position)> {
        let (puzzle, start) = Self::find(choice, save)?;
        let has_keys = [Tile::Key, Tile::Door]
            .iter()
            .any(|&tile| start.board.find(tile).is_some());
        Some((Self { has_keys, ..puzzle }, start))
    }

    fn find(choice: Choice, save: &Save) -> Option<(Self, Position)> {
        match choice {
            Choice::BuiltIn(index) => {
                let level = LEVELS.get(index)?;
                let (name, look) = (level.name.try_into().ok()?, Look::of_world(level.world));
                Some((
                    Self {
                        choice,
                        name,
                        target: level.par,
                        solution: level.solution,
                        look,
                        ..Self::NONE
                    },
                    level.start(),
                ))
            }
            Choice::Shelf(place) | Choice::Test(place) => {
                let level = shelf::level(save, place)?;
                let name = level.name().try_into().ok()?;
                Some((
                    Self {
                        choice,
                        name,
                        target: level.best,
                        ..Self::NONE
                    },
                    level.position().ok()?,
                ))
            }
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self.choice, Choice::Test(_))
    }
}
