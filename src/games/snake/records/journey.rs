//! How far the player has come on Snake's journey.

use core::fmt;

use heapless::Vec;
use quadrille_rules::snake::Stage;
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::games::snake::built_in::STAGES;
use crate::save::{Record, Slots};

/// The stages that are open beyond those that have been won.
const OPEN_AHEAD: usize = 3;

/// Stands for the time of a win that has none. It is slower than any that has.
const UNTIMED: u16 = 6000;

/// Seconds, written as `m:ss`.
pub struct Minutes(pub u16);

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    /// The best seconds of the stages with ids from 1 up, or 0 until one is won, or [`UNTIMED`].
    best: Vec<u16, { Stage::MAX_ID as usize }>,
}

impl Journey {
    pub const fn new() -> Self {
        Self { best: Vec::new() }
    }

    pub fn best(&self, stage: &Stage) -> Option<u16> {
        self.entry(stage).filter(|&seconds| seconds != UNTIMED)
    }

    pub fn is_won(&self, stage: &Stage) -> bool {
        self.entry(stage).is_some()
    }

    fn entry(&self, stage: &Stage) -> Option<u16> {
        let best = self.best.get(usize::from(stage.id) - 1);
        best.copied().filter(|&seconds| seconds > 0)
    }

    /// None until it is won.
    pub fn stars(&self, stage: &Stage) -> u8 {
        self.entry(stage).map_or(0, |best| stage.stars(best))
    }

    pub fn wins(&self) -> usize {
        self.best.iter().filter(|&&seconds| seconds > 0).count()
    }

    pub fn total_stars(&self) -> usize {
        STAGES
            .iter()
            .map(|stage| usize::from(self.stars(stage)))
            .sum()
    }

    /// How many more wins open the stage at this place.
    pub fn wins_to_open(&self, index: usize) -> usize {
        match self.entry(&STAGES[index]) {
            Some(_) => 0,
            None => (index + 1).saturating_sub(self.wins() + OPEN_AHEAD),
        }
    }

    /// The first stage that is not won or, failing that, is short of three stars.
    pub fn suggestion(&self) -> usize {
        let first_below = |stars| STAGES.iter().position(|stage| self.stars(stage) < stars);
        first_below(1).or_else(|| first_below(3)).unwrap_or(0)
    }

    /// The stage to go on to from the one at this place.
    pub fn after(&self, index: usize) -> Option<usize> {
        let next =
            Some(index + 1).filter(|&next| next < STAGES.len() && self.wins_to_open(next) == 0);
        next.or_else(|| STAGES.iter().position(|stage| !self.is_won(stage)))
    }

    /// A win without `seconds` earns one star, and sets no best time.
    pub fn record(&mut self, stage: &Stage, seconds: Option<u16>) {
        let seconds = seconds.unwrap_or(UNTIMED);
        let best = self.entry(stage).map_or(seconds, |best| best.min(seconds));
        let count = usize::from(stage.id);
        self.best.resize(count.max(self.best.len()), 0).ok();
        self.best[count - 1] = best.max(1);
    }
}

impl Record for Journey {
    type Index = ();

    const SLOTS: Slots = REGION.slots(3, 1, 96);

    fn is_valid(&self) -> bool {
        self.best.iter().all(|&best| best <= UNTIMED)
    }
}
