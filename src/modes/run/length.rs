//! How long a medley is, and the times of its medals.

use quadrille_rules::{Medal, Time};
use serde::{Deserialize, Serialize};

use crate::save::Index;

/// Saves and codes store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    Short,
    Medium,
    Long,
    /// A day of the calendar: one lap, whose seed is the day's number.
    Day,
}

impl Length {
    /// Those that are dealt at random, and have records.
    pub const ALL: [Self; 3] = [Self::Short, Self::Medium, Self::Long];

    pub const fn name(self) -> &'static str {
        ["Short", "Medium", "Long", "Day"][self as usize]
    }

    /// A lap has a round of each game.
    pub const fn laps(self) -> usize {
        [1, 2, 4, 1][self as usize]
    }

    /// The slowest time that earns `medal`, in one of [`Self::ALL`]. `docs/medley.md` has the method.
    pub const fn limit(self, medal: Medal) -> Time {
        const SECONDS: [[u16; 3]; 3] = [[150, 90, 60], [345, 225, 150], [900, 600, 375]];
        Time::of_seconds(SECONDS[self as usize][medal as usize])
    }

    pub fn medal(self, time: Time) -> Option<Medal> {
        Medal::FOR_TIME
            .into_iter()
            .rfind(|&it| time <= self.limit(it))
    }
}

impl Index for Length {
    fn number(self) -> usize {
        self as usize
    }
}
