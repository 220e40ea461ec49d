//! The expedition's stars, and its unfinished puzzle.

use quadrille_rules::mines::Cell;
use quadrille_rules::mines::puzzle::Rows;
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::save::{Record, Slots};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars {
    /// Two bits for each stop, by its id below 128, from the lowest bit.
    stars: [u8; 32],
    /// The id of a challenge, and how many of its boards have just been won in a row.
    run: (u8, u8),
}

impl Stars {
    pub const NONE: Self = Self {
        stars: [0; _],
        run: (0, 0),
    };

    pub fn of(&self, id: u8) -> u8 {
        self.stars[usize::from(id / 4 % 32)] >> (id % 4 * 2) & 3
    }

    /// Fewer stars take nothing away.
    pub(crate) fn award(&mut self, id: u8, stars: u8) {
        let more = stars.saturating_sub(self.of(id));
        self.stars[usize::from(id / 4 % 32)] += more << (id % 4 * 2);
    }

    fn count(&self, bits: impl Fn(u32) -> u32) -> usize {
        let words = self
            .stars
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u32::from_le_bytes);
        words
            .map(|it| (bits(it) & 0x5555_5555).count_ones() as usize)
            .sum()
    }

    /// The stops that have a star.
    pub fn wins(&self) -> usize {
        self.count(|it| it | it >> 1)
    }

    pub fn total(&self) -> usize {
        self.count(|it| it) + 2 * self.count(|it| it >> 1)
    }

    pub(crate) fn run(&self, id: u8) -> u8 {
        if self.run.0 == id { self.run.1 } else { 0 }
    }

    pub(crate) fn set_run(&mut self, id: u8, wins: u8) {
        // Losing at one challenge leaves the run of another alone.
        if wins > 0 || self.run.0 == id {
            self.run = (id, wins);
        }
    }
}

impl Record for Stars {
    type Index = ();

    const SLOTS: Slots = REGION.slots(10, 1, 34);

    fn is_valid(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedPuzzle {
    pub id: u8,
    pub(crate) slips: u8,
    pub(crate) hints: u8,
    pub(crate) cursor: Cell,
    pub(crate) open: Rows,
    pub(crate) flags: Rows,
}

impl Record for UnfinishedPuzzle {
    type Index = ();

    const SLOTS: Slots = REGION.slots(11, 1, 53).bulky();

    /// What is untrue of the puzzle is left out when it is taken up.
    fn is_valid(&self) -> bool {
        true
    }
}
