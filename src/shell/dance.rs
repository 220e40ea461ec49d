//! Keeps time with the music, for the mascots to dance by.

use super::Mood;
use crate::ui::{Tune, wrap};

/// About how long the last tune takes to fade, before the next starts.
const FADE_FRAMES: u8 = 12;
/// How high a hop is, in each of the frames before the beat that it lands on.
const HOP: [u8; 12] = [0, 2, 4, 5, 6, 7, 7, 7, 6, 5, 4, 2];

#[derive(Clone, Copy)]
pub(crate) struct Dance {
    tune: Option<Tune>,
    /// The steps since the tune began.
    pub steps: u32,
    /// The place in the tune's beats.
    beat: usize,
    /// The frames since the last step, and from it to the next.
    pub age: u8,
    length: u8,
}

impl Dance {
    pub const STILL: Self = Self {
        tune: None,
        steps: 0,
        beat: 0,
        age: 0,
        length: u8::MAX,
    };

    /// Lets a frame of `tune` pass.
    pub fn follow(&mut self, tune: Option<Tune>) {
        if tune != self.tune {
            let length = self.tune.map_or(1, |_| FADE_FRAMES);
            *self = Self {
                tune,
                length,
                ..Self::STILL
            };
        }
        let Some(tune) = tune else { return };
        self.age += 1;
        if self.age == self.length {
            let beats = tune.about().beats;
            (self.age, self.length) = (0, beats[self.beat]);
            self.beat = wrap(self.beat, 1, beats.len());
            self.steps = self.steps.wrapping_add(1);
        }
    }

    /// How high something is that lands on the next step.
    pub fn hop(&self) -> i32 {
        let left = usize::from(self.length - self.age - 1);
        HOP.get(left).map_or(0, |&height| height.into())
    }

    /// The mood and pose of the dancer at `place`, and how high it is. They take
    /// turns: one pair cheers, while the other hops to be ready.
    pub fn figure(&self, place: u32) -> (Mood, u32, i32) {
        let turn = self.steps.wrapping_add(place);
        match turn % 2 {
            0 => (Mood::Cheering, turn / 2, 0),
            _ => (Mood::Idle, turn / 2, self.hop()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dance_keeps_the_time_of_each_score() {
        for &tune in Tune::ALL {
            let name = format!("{tune:?}").to_lowercase();
            let file = format!("{}/sfx/{name}.sfx", env!("CARGO_MANIFEST_DIR"));
            // A tune from a tracker has no such file.
            let Ok(score) = std::fs::read_to_string(file) else {
                assert_ne!(tune, Tune::Title);
                continue;
            };
            let option = |key| {
                let mut words = score.split_whitespace();
                words.find_map(|word| word.strip_prefix(key)?.parse::<u32>().ok())
            };
            let bar = option("step=").unwrap() * option("bar=").unwrap();
            let round: u32 = tune.about().beats.iter().copied().map(u32::from).sum();
            assert!(bar.is_multiple_of(round), "{name}");
        }
    }
}
