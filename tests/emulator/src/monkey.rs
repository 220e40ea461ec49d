//! Random input.

use tinyrand::{RandRange, Seeded, Wyrand};

use crate::Keys;

/// Each button with its odds. Those that leave a game are rarer, so that games last.
const ODDS: [(Keys, u16); 10] = [
    (Keys::UP, 12),
    (Keys::DOWN, 14),
    (Keys::LEFT, 12),
    (Keys::RIGHT, 14),
    (Keys::A, 24),
    (Keys::B, 10),
    (Keys::L, 4),
    (Keys::R, 4),
    (Keys::SELECT, 3),
    (Keys::START, 2),
];

/// An endless, seeded run of presses: the buttons held on each frame.
pub struct Monkey {
    random: Wyrand,
    held: Keys,
    frames_left: u16,
}

impl Monkey {
    /// The same seed gives the same presses.
    pub fn new(seed: u64) -> Self {
        Self {
            random: Wyrand::seed(seed),
            held: Keys::NONE,
            frames_left: 0,
        }
    }

    fn button(&mut self) -> Keys {
        let mut draw = self
            .random
            .next_range(0..ODDS.iter().map(|(_, odds)| odds).sum::<u16>());
        for (keys, odds) in ODDS {
            match draw.checked_sub(odds) {
                Some(rest) => draw = rest,
                None => return keys,
            }
        }
        Keys::NONE
    }
}

impl Iterator for Monkey {
    type Item = Keys;

    fn next(&mut self) -> Option<Keys> {
        if self.frames_left == 0 {
            // Mostly taps and gaps; now and then two buttons, or a hold long enough to repeat.
            let (held, longest) = match self.random.next_range(0..40_u16) {
                0..16 => (Keys::NONE, 8),
                16..36 => (self.button(), 4),
                36..39 => (self.button() | self.button(), 4),
                _ => (self.button(), 45),
            };
            self.held = held;
            self.frames_left = self.random.next_range(1..longest + 1);
        }
        self.frames_left -= 1;
        Some(self.held)
    }
}
