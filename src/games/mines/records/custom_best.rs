//! The best time on the custom board that was won last.

use quadrille_rules::mines::{Score, Size, Style, Time};
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::save::{Record, Save, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomBest {
    pub size: Size,
    pub style: Style,
    pub time: Time,
}

impl CustomBest {
    pub(crate) fn time(save: &Save, size: Size, style: Style) -> Option<Time> {
        let best = save.get::<Self>()?;
        ((best.size, best.style) == (size, style)).then_some(best.time)
    }

    /// Returns whether the unaided win is a best time.
    pub(crate) fn record(
        save: &mut Save,
        &Score {
            size, style, time, ..
        }: &Score,
    ) -> bool {
        let is_best = Self::time(save, size, style).is_none_or(|best| time < best);
        if is_best {
            save.put(&Self { size, style, time });
        }
        is_best
    }
}

impl Record for CustomBest {
    type Index = ();

    const SLOTS: Slots = REGION.slots(13, 1, 12);

    fn is_valid(&self) -> bool {
        self.time <= Time::LONGEST
    }
}
