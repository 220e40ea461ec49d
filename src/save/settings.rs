//! The settings that apply to the whole cartridge.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::{CutOff, Save};
use super::{Record, Region, Slots};
use crate::preferences::{Mapping, Theme};

/// What is erased together.
pub(crate) const REGION: Region = Region::new(0);

pub(crate) const LOUDEST: u8 = 10;
/// The choices of frames before a held button repeats, and between its repeats.
pub(crate) const REPEAT_DELAYS: [u8; 5] = [8, 11, 14, 20, 28];
pub(crate) const REPEAT_INTERVALS: [u8; 5] = [10, 7, 5, 3, 2];
/// The choices of idle minutes before sleep. Zero is never.
pub(crate) const SLEEP_MINUTES: [u8; 5] = [0, 2, 5, 10, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub shakes_and_flashes: bool,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub repeat_delay: u8,
    pub repeat_interval: u8,
    pub mapping: Mapping,
    pub sleep_minutes: u8,
    /// The last game played, by its place on the home screen.
    pub last_game: u8,
    /// How many power-ons have dealt something. It keeps seeds from repeating.
    pub seedings: u32,
}

impl Settings {
    pub const DEFAULT: Self = Self {
        theme: Theme::Light,
        shakes_and_flashes: true,
        music_volume: 7,
        effects_volume: 7,
        repeat_delay: 14,
        repeat_interval: 5,
        mapping: Mapping::DEFAULT,
        sleep_minutes: 5,
        last_game: 0,
        seedings: 0,
    };
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Record for Settings {
    type Index = ();

    const SLOTS: Slots = REGION.slots(0, 1, 56);

    fn is_valid(&self) -> bool {
        self.music_volume.max(self.effects_volume) <= LOUDEST
            && REPEAT_DELAYS.contains(&self.repeat_delay)
            && REPEAT_INTERVALS.contains(&self.repeat_interval)
            && SLEEP_MINUTES.contains(&self.sleep_minutes)
            && self.mapping.is_valid()
    }
}

#[cfg(test)]
pub(crate) fn fill(save: &mut Save) {
    let settings = Settings {
        music_volume: LOUDEST,
        sleep_minutes: 20,
        seedings: u32::MAX,
        ..Settings::DEFAULT
    };
    save.put(&settings);
    CutOff::set(save, Region::new(15), true);
}
