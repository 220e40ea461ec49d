//! What Craters keeps: the levels won, its options, and the unfinished game.

mod boards;
mod orders;
mod trophies;
mod upgrade;

use super::my_levels::{Origins, Received, Shelved};
use crate::save::{Kind, kinds};
pub use boards::Boards;
pub(crate) use orders::Order;
use serde::{Deserialize, Serialize};
pub(crate) use trophies::{EXTRA_WON, LAST_LEVEL_WON, TROPHIES};
pub(crate) use upgrade::upgrade;

use super::built_in::{COUNTED_LEVELS, Listing};
pub(crate) use crate::save::Win;
use crate::save::wins::{WIN_BYTES, Wins};
use crate::save::{Blob, Record, Region, Slots};
use quadrille_rules::Direction;
use quadrille_rules::craters::history::{Action, History, MAX_ACTIONS, MAX_MOVES, Moment};
use quadrille_rules::craters::pack::MAX_ADDED_LEVELS;
use quadrille_rules::craters::{Position, SNAPSHOT_BYTES};

/// What is erased together.
pub(crate) const REGION: Region = Region::new(2);
/// The order of released ones must not change.
pub(crate) const KINDS: &[Kind] = kinds![
    Progress, Unfinished, Options, Boards, Shelved, Received, Origins
];

/// The most levels whose wins are kept: the built-in ones, and all that can be added.
/// Past 325, [`Progress`] would take another cell of the save.
pub(crate) const MAX_WINS: usize = 324;
const _: () = assert!(COUNTED_LEVELS + MAX_ADDED_LEVELS <= MAX_WINS);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The id of the level that was played last.
    pub last_played: Option<u16>,
    wins: Wins<{ MAX_WINS * WIN_BYTES }>,
}

impl Record for Progress {
    type Index = ();

    const SLOTS: Slots = REGION.slots(0, 1, 8 + MAX_WINS * WIN_BYTES);

    fn is_valid(&self) -> bool {
        self.wins.is_valid(MAX_MOVES)
    }
}

impl Progress {
    pub const fn new() -> Self {
        Self {
            last_played: None,
            wins: Wins::NONE,
        }
    }

    /// The best win of the level with that id.
    pub fn best(&self, id: u16) -> Option<Win> {
        self.wins.best(id)
    }

    /// The ids of the levels that are won.
    pub fn won(&self) -> impl Iterator<Item = u16> {
        self.wins.iter().map(|(id, _)| id)
    }

    pub fn is_empty(&self) -> bool {
        self.won().next().is_none()
    }

    pub fn record(&mut self, id: u16, win: Win) -> bool {
        self.wins.record(id, win)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub tells_of_dead_ends: bool,
    /// Levels also open when they would have in this order, or in any since.
    pub begun_in: Order,
}

impl Record for Options {
    type Index = ();

    const SLOTS: Slots = REGION.slots(2, 1, 8);

    fn is_valid(&self) -> bool {
        true
    }
}

/// Where a level comes from. Saves store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// The level in the cartridge with this id.
    BuiltIn(u16),
    /// The player's level in this slot of the shelf.
    Shelf(u8),
    /// The level in the cartridge that has no `id`, and whose board has this checksum.
    Board(u32),
}

impl Source {
    pub fn of(level: Listing) -> Self {
        level
            .board
            .map_or(Self::BuiltIn(level.id), |board| Self::Board(board.checksum))
    }
}

/// The game that Continue returns to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub source: Source,
    pub hinted: bool,
    /// Tells whether the level is still the one that was being played.
    start: u32,
    /// The oldest position that undo reaches, and the moves made before it.
    oldest: Blob<SNAPSHOT_BYTES>,
    oldest_moves: u16,
    /// Two to a byte, low half first: a direction, [`RESTART`], or [`NO_ACTION`] at the end.
    actions: Blob<{ MAX_ACTIONS / 2 }>,
    /// How many of them were not undone.
    done: u16,
}

const RESTART: u8 = 4;
const NO_ACTION: u8 = 5;

impl Record for Unfinished {
    type Index = ();

    const SLOTS: Slots = REGION.slots(1, 1, 646).bulky();

    fn is_valid(&self) -> bool {
        let is_pair = |&pair: &u8| pair & 0xF <= RESTART && pair >> 4 <= NO_ACTION;
        self.oldest_moves <= MAX_MOVES
            && usize::from(self.done) <= self.actions.len() * 2
            && self.actions.iter().all(is_pair)
            && Position::from_snapshot(&self.oldest).is_some()
    }
}

impl Unfinished {
    pub fn of(history: &History, source: Source, hinted: bool) -> Self {
        let code = |action: &Action| match *action {
            Action::Move(direction) => direction as u8,
            Action::Restart => RESTART,
        };
        let (pairs, odd) = history.actions().as_chunks();
        let pairs = pairs.iter().map(|[low, high]| code(low) | code(high) << 4);
        let mut actions = Blob(pairs.collect());
        actions.extend(odd.first().map(|last| code(last) | NO_ACTION << 4));
        Self {
            source,
            hinted,
            start: history.start().fingerprint(),
            oldest: Blob(history.oldest().position.snapshot()),
            oldest_moves: history.oldest().moves,
            actions,
            done: history.done() as u16,
        }
    }

    /// Whether this was a game of the level that begins at `start`.
    pub fn began_at(&self, start: &Position) -> bool {
        self.start == start.fingerprint()
    }

    /// Puts the game in `history` with everything undone, and returns the
    /// number of actions to redo.
    pub fn restore(&self, start: Position, history: &mut History) -> usize {
        let oldest = Moment {
            position: Position::from_snapshot(&self.oldest).unwrap_or(Position::EMPTY),
            moves: self.oldest_moves,
        };
        // A plain loop over whole bytes: this runs within the frame of a press.
        let action = |code: u8| match Direction::ALL.get(usize::from(code)) {
            Some(&direction) => Action::Move(direction),
            None => Action::Restart,
        };
        let mut pairs = [[Action::Restart; 2]; MAX_ACTIONS / 2];
        for (pair, &byte) in pairs.iter_mut().zip(self.actions.iter()) {
            *pair = [action(byte & 0xF), action(byte >> 4)];
        }
        let is_odd = self
            .actions
            .last()
            .is_some_and(|last| last >> 4 == NO_ACTION);
        let count = self.actions.len() * 2 - usize::from(is_odd);
        history.restore(start, oldest, &pairs.as_flattened()[..count]);
        self.done.into()
    }
}

#[cfg(test)]
pub(crate) use tests::fill;

#[cfg(test)]
mod tests;
