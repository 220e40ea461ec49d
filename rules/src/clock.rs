//! True time from a count of frames.

use core::fmt;

use serde::{Deserialize, Serialize};

/// A frame lasts this many cycles of a 2^24 Hz clock, so there are 59.7275 to
/// the second. Counting 60 would lose 16 seconds an hour.
const CYCLES_PER_FRAME: u64 = 280_896;

/// A length of play, in frames. It is written as `m:ss.hh`, with hours if need be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u32);

impl Time {
    /// Where the clock stops, at 9:59:59.99.
    pub const LONGEST: Self = Self(2_150_190);

    pub fn tick(&mut self) {
        *self = Self(self.0 + 1).min(Self::LONGEST);
    }

    pub const fn hundredths(self) -> u32 {
        ((self.0 as u64 * (100 * CYCLES_PER_FRAME)) >> 24) as u32
    }

    pub const fn seconds(self) -> u32 {
        ((self.0 as u64 * CYCLES_PER_FRAME) >> 24) as u32
    }

    /// The tenths past the last whole second, found without dividing.
    pub const fn tenths(self) -> u32 {
        ((self.0.wrapping_mul(CYCLES_PER_FRAME as u32) & 0xFF_FFFF) * 10) >> 24
    }

    /// Writes it as `m:ss`, with hours if need be.
    pub fn whole_seconds(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let (minutes, seconds) = (self.seconds() / 60, self.seconds() % 60);
            match minutes {
                ..60 => write!(f, "{minutes}:{seconds:02}"),
                _ => write!(f, "{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
            }
        })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hundredths = self.hundredths() - 100 * self.seconds();
        write!(f, "{}.{hundredths:02}", self.whole_seconds())
    }
}
