//! Snake's records: the endless game's are here, and the others in files of their own.

mod adjourned;
mod journey;
mod matches;
mod scores;
mod setup_key;
#[cfg(test)]
mod tests;
mod trophies;

use crate::save::{Kind, kinds};
use serde::{Deserialize, Serialize};

use super::built_in::MAZES;
use crate::save::{Blob, Record, Region, Slots};
use quadrille_rules::snake::{Game, Maze, Setup, Snapshot};

/// What is erased together.
pub(crate) const REGION: Region = Region::new(4);
/// The order of released ones must not change.
pub(crate) const KINDS: &[Kind] = kinds![
    Options,
    Unfinished,
    Scores,
    journey::EarlierTimes,
    Matches,
    Adjourned,
    AdjournedPosition,
    journey::Times
];

pub(crate) use adjourned::AdjournedPosition;
pub use adjourned::{Adjourned, Resumed};
pub use journey::Journey;
#[cfg(test)]
pub(crate) use journey::Times;
pub use matches::{MatchOptions, Matches, Rival};
pub use scores::{Entry, Initials, Overall, Scores};
pub(crate) use scores::{MAX_BOARDS, PLACES, Placing};
#[cfg(test)]
pub(crate) use tests::fill;
pub(crate) use trophies::TROPHIES;

/// The colours of the player's snake. Saves store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skin {
    Jade,
    Ocean,
    Ember,
    Honey,
    Orchid,
    Frost,
}

impl Skin {
    pub const ALL: [Self; 6] = [
        Self::Jade,
        Self::Ocean,
        Self::Ember,
        Self::Honey,
        Self::Orchid,
        Self::Frost,
    ];

    pub const fn name(self) -> &'static str {
        ["Jade", "Ocean", "Ember", "Honey", "Orchid", "Frost"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    #[serde(with = "setup_key")]
    pub setup: Setup,
    /// The id of the maze to go back to while another mode is chosen.
    pub maze: u8,
    pub skin: Skin,
    /// The initials last entered, which a new score starts with.
    pub initials: Initials,
    /// How many games have been played to their end.
    pub games: u16,
}

impl Options {
    pub const DEFAULT: Self = Self {
        setup: Setup::DEFAULT,
        maze: MAZES[0].id,
        skin: Skin::Jade,
        initials: Initials::DEFAULT,
        games: 0,
    };

    /// The maze that the options screen shows.
    pub fn maze(&self) -> &'static Maze {
        Maze::with_id(self.maze, MAZES).unwrap_or(&MAZES[0])
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Record for Options {
    type Index = ();

    const SLOTS: Slots = REGION.slots(0, 1, 24);

    fn is_valid(&self) -> bool {
        Maze::with_id(self.maze, MAZES).is_some() && self.initials.is_valid()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    #[serde(with = "setup_key")]
    pub setup: Setup,
    pub snapshot: Snapshot,
    trail: Blob<{ Snapshot::TRAIL_BYTES }>,
}

impl Unfinished {
    /// The record of an endless game that is still going.
    pub fn of(game: &Game) -> Option<Self> {
        let (snapshot, trail) = game.snapshot();
        Some(Self {
            setup: game.setup().filter(|_| game.outcome().is_none())?,
            snapshot,
            trail: Blob(trail),
        })
    }

    /// The game, unless its snakes run into something.
    pub fn restore(&self, seed: u64) -> Option<Game> {
        Game::restore(self.setup, &self.snapshot, &self.trail, seed)
    }
}

impl Record for Unfinished {
    type Index = ();

    const SLOTS: Slots = REGION.slots(1, 1, 240);

    fn is_valid(&self) -> bool {
        !self.trail.is_empty() && self.snapshot.is_in_range(self.setup)
    }
}

impl Record for Scores {
    type Index = ();

    const SLOTS: Slots = REGION.slots(2, 1, 1600);
    const SLOWNESS: usize = 3;

    fn is_valid(&self) -> bool {
        self.is_in_order()
    }
}
