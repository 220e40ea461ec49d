//! Where the saved boards came from: the seeds that give them codes, and why the latest was dealt.

use quadrille_rules::mines::{Difficulty, Layout};
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::games::mines::code::{Seed, Tenths};
use crate::save::{Record, Slots};

/// A seed, and a hash of its board. An earlier release may since have saved another board.
type Origin = Option<(Seed, u32)>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origins {
    latest: Origin,
    /// Of the best games' replays.
    best: [Origin; 3],
    /// The id of the challenge that the latest board is for.
    pub challenge: Option<u8>,
    /// A friend's time on it.
    pub to_beat: Option<Tenths>,
}

fn hash(layout: &Layout) -> u32 {
    let rows = (0..layout.size().rows()).map(|y| layout.mines().row(y));
    rows.fold(0, |hash: u32, row| {
        (hash.rotate_left(7) ^ row).wrapping_mul(0x9E37_79B1)
    })
}

impl Origins {
    pub fn seed_of(&self, layout: &Layout) -> Option<Seed> {
        let (hash, mut origins) = (hash(layout), self.best.iter().chain([&self.latest]));
        origins.find_map(|origin| origin.filter(|it| it.1 == hash).map(|it| it.0))
    }

    pub fn is_latest(&self, layout: &Layout) -> bool {
        self.latest.is_some_and(|it| it.1 == hash(layout))
    }

    pub fn latest_seed(&self) -> Option<Seed> {
        self.latest.map(|it| it.0)
    }

    pub fn set_latest(&mut self, layout: &Layout, seed: Option<Seed>) {
        self.latest = seed.map(|seed| (seed, hash(layout)));
    }

    pub fn keep_as_best(&mut self, difficulty: Difficulty) {
        if let Some(best) = self.best.get_mut(difficulty as usize) {
            *best = self.latest;
        }
    }
}

impl Record for Origins {
    type Index = ();

    const SLOTS: Slots = REGION.slots(12, 1, 50).bulky();

    fn is_valid(&self) -> bool {
        let mut origins = self.best.iter().chain([&self.latest]).flatten();
        origins.all(|it| it.0 == Seed::of(it.0.into()))
    }
}
