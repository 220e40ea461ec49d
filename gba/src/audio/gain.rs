//! Loudness, in the steps that the mixer has.

use agb::fixnum::Num;

/// A gain in sixteenths, which is as finely as the mixer scales a channel.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gain(u32);

const FULL: u32 = 16;

impl Gain {
    pub const SILENT: Self = Self(0);

    /// The gain for a volume setting from 0 to 10.
    pub fn of_volume(volume: u8) -> Self {
        const BELOW_FULL: [u32; 10] = [0, 2, 3, 4, 6, 8, 10, 12, 13, 14];
        Self(*BELOW_FULL.get(usize::from(volume)).unwrap_or(&FULL))
    }

    /// One step nearer to `target`: a jump would click.
    pub fn towards(self, target: Self) -> Self {
        Self(target.0.clamp(self.0.saturating_sub(1), self.0 + 1))
    }

    /// This gain, or as much of it as keeps a sound with this `peak` within `room`.
    pub fn limited(self, peak: u32, room: u32) -> Self {
        if self.scale(peak) <= room {
            self
        } else {
            Self(room * FULL / peak)
        }
    }

    /// What becomes of a `peak` at this gain.
    pub fn scale(self, peak: u32) -> u32 {
        (peak * self.0).div_ceil(FULL)
    }

    /// The volume to give the mixer for a channel at `volume` and this gain.
    pub fn channel_volume(self, volume: Num<i16, 8>) -> Num<i16, 8> {
        // The mixer gives each side half of the volume, rounded down to a 16th.
        const HALF_STEP: i32 = 16;
        let doubled = i32::from(volume.to_raw()) * self.0 as i32 * 2 / FULL as i32;
        // It skips a channel at exactly 0, which saves the time of mixing it.
        let rounded = if doubled < HALF_STEP {
            0
        } else {
            doubled + HALF_STEP
        };
        Num::from_raw(rounded as i16)
    }
}
