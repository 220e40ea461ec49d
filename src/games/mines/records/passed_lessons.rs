//! The lessons that have been passed.

use serde::{Deserialize, Serialize};

use super::REGION;
use crate::save::{Record, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Passed,
    /// Passed without a slip.
    Flawless,
}

/// A bit for each lesson, by its id from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedLessons {
    passed: u16,
    flawless: u16,
}

impl PassedLessons {
    pub const NONE: Self = Self {
        passed: 0,
        flawless: 0,
    };

    pub(crate) fn grade(self, id: u8) -> Option<Grade> {
        let has = |bits: u16| bits >> (id - 1) & 1 != 0;
        let grade = if has(self.flawless) {
            Grade::Flawless
        } else {
            Grade::Passed
        };
        has(self.passed).then_some(grade)
    }

    /// A worse grade takes nothing away.
    pub(crate) fn award(&mut self, id: u8, grade: Grade) {
        self.passed |= 1 << (id - 1);
        self.flawless |= u16::from(grade == Grade::Flawless) << (id - 1);
    }

    /// The lessons passed, and those of them without a slip.
    pub fn counts(self) -> (u32, u32) {
        (self.passed.count_ones(), self.flawless.count_ones())
    }
}

impl Record for PassedLessons {
    type Index = ();

    const SLOTS: Slots = REGION.slots(8, 1, 6);

    fn is_valid(&self) -> bool {
        self.flawless & !self.passed == 0
    }
}
