//! How far the player has come on Snake's journey.

use heapless::Vec;
use quadrille_rules::Time;
use quadrille_rules::snake::Stage;
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::games::snake::built_in::STAGES;
use crate::save::{Record, Save, Slots};

/// The stages that are open beyond those that have been won.
const OPEN_AHEAD: usize = 3;

/// Stands for the time of a win that has none. It is slower than any that has.
const UNTIMED: u16 = u16::MAX;
const EARLIER_UNTIMED: u16 = 6000;
/// The seconds from which the stars of version 1.1's stages followed, by id.
const EARLIER_PARS: [u8; 30] = [
    12, 18, 27, 29, 30, 48, 11, 34, 21, 38, 22, 39, 15, 29, 32, 30, 27, 50, 14, 13, 34, 25, 30, 42,
    15, 30, 24, 29, 20, 49,
];

/// The best frames of the stages with ids from 1 up, or 0 until one is won, or [`UNTIMED`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Times(Vec<u16, { Stage::MAX_ID as usize }>);

/// The same in seconds, for the stages as they were up to version 1.1. It is only read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct EarlierTimes(pub(super) Vec<u16, 40>);

fn entry(times: &[u16], stage: &Stage) -> Option<u16> {
    let entry = times.get(usize::from(stage.id) - 1);
    entry.copied().filter(|&entry| entry > 0)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    times: Times,
    earlier: EarlierTimes,
}

impl Journey {
    pub(crate) const fn new() -> Self {
        Self {
            times: Times(Vec::new()),
            earlier: EarlierTimes(Vec::new()),
        }
    }

    pub fn read(save: &Save) -> Self {
        Self {
            times: save.get_or_default(),
            earlier: save.get_or_default(),
        }
    }

    pub fn best(&self, stage: &Stage) -> Option<Time> {
        let frames = entry(&self.times.0, stage).filter(|&frames| frames != UNTIMED)?;
        Some(Time(frames.into()))
    }

    /// The best time on the stage as it was in an earlier version, in whole seconds.
    pub fn earlier_best(&self, stage: &Stage) -> Option<u16> {
        entry(&self.earlier.0, stage).filter(|&seconds| seconds != EARLIER_UNTIMED)
    }

    pub fn is_won(&self, stage: &Stage) -> bool {
        entry(&self.times.0, stage).is_some() || entry(&self.earlier.0, stage).is_some()
    }

    /// None until it is won. Those of an earlier version stay.
    pub fn stars(&self, stage: &Stage) -> u8 {
        let par = EARLIER_PARS.get(usize::from(stage.id) - 1);
        let earlier = self
            .earlier_best(stage)
            .zip(par)
            .map_or(0, |(seconds, &par)| {
                let is_within = |quarters: u16| seconds <= (u16::from(par) * quarters).div_ceil(4);
                1 + u8::from(is_within(7)) + u8::from(is_within(5))
            });
        let now = self.best(stage).map_or(0, |time| stage.stars(time));
        now.max(earlier).max(self.is_won(stage).into())
    }

    pub(crate) fn wins(&self) -> usize {
        STAGES.iter().filter(|stage| self.is_won(stage)).count()
    }

    pub(crate) fn total_stars(&self) -> usize {
        STAGES
            .iter()
            .map(|stage| usize::from(self.stars(stage)))
            .sum()
    }

    /// How many more wins open the stage at this place.
    pub(crate) fn wins_to_open(&self, index: usize) -> usize {
        match self.is_won(&STAGES[index]) {
            true => 0,
            false => (index + 1).saturating_sub(self.wins() + OPEN_AHEAD),
        }
    }

    /// The first stage that is not won or, failing that, is short of three stars.
    pub(crate) fn suggestion(&self) -> usize {
        let unwon = STAGES.iter().position(|stage| !self.is_won(stage));
        let unstarred = || STAGES.iter().position(|stage| self.stars(stage) < 3);
        unwon.or_else(unstarred).unwrap_or(0)
    }

    /// The stage to go on to from the one at this place.
    pub(crate) fn after(&self, index: usize) -> Option<usize> {
        let next =
            Some(index + 1).filter(|&next| next < STAGES.len() && self.wins_to_open(next) == 0);
        next.or_else(|| STAGES.iter().position(|stage| !self.is_won(stage)))
    }

    /// A win with no `time`, or one of over 18 minutes, earns one star and sets no best time.
    pub(crate) fn record(&mut self, stage: &Stage, time: Option<Time>, save: &mut Save) {
        let frames = time.and_then(|time| time.0.try_into().ok());
        let best = [frames, entry(&self.times.0, stage)]
            .into_iter()
            .flatten()
            .min();
        let (count, times) = (usize::from(stage.id), &mut self.times.0);
        times.resize(count.max(times.len()), 0).ok();
        times[count - 1] = best.unwrap_or(UNTIMED).max(1);
        save.put(&self.times);
    }
}

impl Record for Times {
    type Index = ();

    const SLOTS: Slots = REGION.slots(7, 1, 1 + 3 * Stage::MAX_ID as usize);

    fn is_valid(&self) -> bool {
        true
    }
}

impl Record for EarlierTimes {
    type Index = ();

    const SLOTS: Slots = REGION.slots(3, 1, 96);

    fn is_valid(&self) -> bool {
        self.0.iter().all(|&best| best <= EARLIER_UNTIMED)
    }
}
