//! Loudness, in steps that are small enough not to click.

use agb_fixnum::Num;

/// A gain in 64ths.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gain(u32);

const FULL: u32 = 64;
/// The most that a gain changes in a frame, and the most when a jingle is waiting.
const STEP: u32 = 3;
const HURRIED_STEP: u32 = 8;

impl Gain {
    pub const SILENT: Self = Self(0);

    /// The gain for a volume setting from 0 to 10.
    pub fn of_volume(volume: u8) -> Self {
        const BELOW_FULL: [u32; 10] = [0, 8, 12, 16, 24, 32, 40, 48, 52, 56];
        Self(*BELOW_FULL.get(usize::from(volume)).unwrap_or(&FULL))
    }

    /// One step nearer to `target`: a jump would click.
    pub fn towards(self, target: Self) -> Self {
        Self(target.0.clamp(self.0.saturating_sub(STEP), self.0 + STEP))
    }

    pub fn hurried_towards_silence(self) -> Self {
        Self(self.0.saturating_sub(HURRIED_STEP))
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

    /// The mixer's volume for a channel at `volume` and this gain. It is doubled, as each side gets half.
    pub fn apply(self, volume: Num<i16, 8>) -> Num<i16, 8> {
        Num::from_raw((volume.to_raw() as u32 * self.0 * 2 / FULL) as i16)
    }
}
