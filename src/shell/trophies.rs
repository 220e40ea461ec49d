//! What a trophy is, and the record of those that are won.
//!
//! Each game lists its own beside its records. Most are proved by those, and
//! a search of the save finds them. A screen gives the rest, by `Context::award`.

use serde::{Deserialize, Serialize};

use crate::save::{Record, Region, Save, Slots};
use crate::ui::Picture;

/// No game's, so that trophies outlive the erasing of a game.
pub(crate) const REGION: Region = Region::new(8);

pub struct Trophy {
    /// What saves know it by, below 64. It must never change or be used again.
    pub number: u8,
    pub name: &'static str,
    /// How it is won, in a sentence.
    pub how: &'static str,
    /// None for one that only a screen gives.
    pub(crate) proof: Option<Proof>,
}

/// How records show that a trophy is won.
#[derive(Clone, Copy)]
pub(crate) struct Proof {
    /// Where those records are.
    pub region: Region,
    pub parts: usize,
    pub is_in_part: fn(&Save, usize) -> bool,
}

impl Proof {
    /// The search is in `parts`, of which any may hold the proof and each is one frame's work.
    pub const fn new(
        region: Region,
        parts: usize,
        is_in_part: fn(&Save, usize) -> bool,
    ) -> Option<Self> {
        Some(Self {
            region,
            parts,
            is_in_part,
        })
    }
}

/// A list of trophies, with a 16x16 frame for each.
#[derive(Clone, Copy)]
pub(crate) struct TrophyShelf {
    pub list: &'static [Trophy],
    pub pictures: Picture,
}

impl TrophyShelf {
    pub fn iter(self) -> impl Iterator<Item = (&'static Trophy, Picture)> {
        let list = self.list.iter().enumerate();
        list.map(move |(index, trophy)| (trophy, self.pictures.frame(index)))
    }
}

/// A bit for each trophy, by its number. Those of a later release are carried along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TrophySet(u64);

impl TrophySet {
    pub const NONE: Self = Self(0);

    pub const fn of(number: u8) -> Self {
        Self(1 << number)
    }

    pub fn has(self, trophy: &Trophy) -> bool {
        self.0 >> trophy.number & 1 != 0
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WonTrophies {
    pub won: TrophySet,
    /// Those of them that the player has yet to look at.
    pub unseen: TrophySet,
}

impl WonTrophies {
    /// Keeps `trophies`, and returns those that are new.
    pub fn add(save: &mut Save, trophies: TrophySet) -> TrophySet {
        let Self { won, unseen } = save.get_or_default();
        let new = trophies.without(won);
        if new != TrophySet::NONE {
            save.put(&Self {
                won: won.with(new),
                unseen: unseen.with(new),
            });
        }
        new
    }
}

impl Record for WonTrophies {
    type Index = ();

    const SLOTS: Slots = REGION.slots(0, 1, 20);

    fn is_valid(&self) -> bool {
        self.unseen.without(self.won) == TrophySet::NONE
    }
}

#[cfg(test)]
pub(crate) fn fill(save: &mut Save) {
    WonTrophies::add(save, TrophySet(u64::MAX));
}
