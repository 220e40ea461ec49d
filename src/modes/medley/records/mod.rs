//! The medley's best runs, the unfinished one, and the calendar's stamps.

mod code;
mod stamps;

use crate::save::{Kind, kinds};
use heapless::Vec;
use quadrille_rules::{Medal, Time};
use serde::{Deserialize, Serialize};

pub use code::Code;
pub(crate) use stamps::Bookmark;
pub use stamps::Stamps;

use crate::modes::run::Length;
use crate::save::{Record, Region, Slots};
use crate::shell::MEDLEY_REGION;
use crate::shell::RoundPosition;

pub(crate) const REGION: Region = MEDLEY_REGION;
/// The order of released ones must not change.
pub(crate) const KINDS: &[Kind] = kinds![Best, Attempt, RoundPosition, Stamps, Bookmark];

/// The rounds of the longest run, with room for a fifth game.
pub(crate) const MOST_ROUNDS: usize = 20;

/// The clock at the end of each round so far.
pub(crate) type Splits = Vec<Time, MOST_ROUNDS>;

fn are_valid(splits: &Splits) -> bool {
    splits.is_sorted() && splits.last() <= Some(&Time::LONGEST)
}

/// The quickest run of a length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub code: Code,
    pub splits: Splits,
}

impl Best {
    pub fn time(&self) -> Time {
        self.splits.last().copied().unwrap_or_default()
    }

    pub fn medal(&self) -> Option<Medal> {
        self.code.length.medal(self.time())
    }
}

impl Record for Best {
    type Index = Length;

    const SLOTS: Slots = REGION.slots(0, Length::ALL.len(), 86);

    fn is_valid(&self) -> bool {
        let is_dealt = self.code.is_valid() && self.code.day().is_none();
        is_dealt && !self.splits.is_empty() && are_valid(&self.splits)
    }
}

/// A run as far as it has got. It goes on with the round after its splits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub code: Code,
    pub splits: Splits,
    pub clock: Time,
    pub losses: u8,
    /// Whether its boards were known before it began, so that it sets no record.
    pub is_practice: bool,
}

impl Attempt {
    pub const fn new(code: Code, is_practice: bool) -> Self {
        Self {
            code,
            splits: Vec::new(),
            clock: Time(0),
            losses: 0,
            is_practice,
        }
    }
}

impl Record for Attempt {
    type Index = ();

    const SLOTS: Slots = REGION.slots(1, 1, 92);

    fn is_valid(&self) -> bool {
        let is_in_time = self.splits.last() <= Some(&self.clock) && self.clock <= Time::LONGEST;
        self.code.is_valid() && are_valid(&self.splits) && is_in_time
    }
}

#[cfg(test)]
pub(crate) fn fill(save: &mut crate::save::Save) {
    let splits = |rounds| core::iter::repeat_n(Time::LONGEST, rounds).collect();
    for length in Length::ALL {
        let (code, splits) = (Code::new(length, u32::MAX), splits(5 * length.laps()));
        save.put_at(length, &Best { code, splits });
    }
    save.put(&Attempt {
        splits: splits(15),
        clock: Time::LONGEST,
        losses: u8::MAX,
        ..Attempt::new(Code::new(Length::Long, u32::MAX), false)
    });
    RoundPosition::put_longest(save);
    stamps::fill(save);
}
