//! The console's buttons, and which of them does what in a game.

use core::ops::BitOr;

use serde::{Deserialize, Serialize};

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u16);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// The A button.
    pub const A: Self = Self(1 << 0);
    /// The B button.
    pub const B: Self = Self(1 << 1);
    /// The Select button.
    pub const SELECT: Self = Self(1 << 2);
    /// The Start button.
    pub const START: Self = Self(1 << 3);
    /// Right on the D-pad.
    pub const RIGHT: Self = Self(1 << 4);
    /// Left on the D-pad.
    pub const LEFT: Self = Self(1 << 5);
    /// Up on the D-pad.
    pub const UP: Self = Self(1 << 6);
    /// Down on the D-pad.
    pub const DOWN: Self = Self(1 << 7);
    /// The right shoulder button.
    pub const R: Self = Self(1 << 8);
    /// The left shoulder button.
    pub const L: Self = Self(1 << 9);

    /// The set with a bit for each button, in the order of the GBA's key register.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & 0x3ff)
    }

    /// The inverse of [`Buttons::from_bits`].
    pub const fn bits(self) -> u16 {
        self.0
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The buttons that can be remapped, each with its badge in the font and its name.
const MAPPABLE: [(Buttons, char, &str); Mapping::JOBS] = [
    (Buttons::A, 'Ⓐ', "A"),
    (Buttons::B, 'Ⓑ', "B"),
    (Buttons::L, 'Ⓛ', "L"),
    (Buttons::R, 'Ⓡ', "R"),
    (Buttons::SELECT, 'Ⓢ', "Select"),
    (Buttons::START, 'Ⓣ', "Start"),
];

/// Which button does each in-game job.
///
/// It is always a permutation and menus ignore it, so no mapping can leave a
/// job without a button or lock the player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mapping([u8; Mapping::JOBS]);

impl Mapping {
    pub const JOBS: usize = 6;
    pub const DEFAULT: Self = Self([0, 1, 2, 3, 4, 5]);

    pub fn is_valid(self) -> bool {
        (0..Self::JOBS as u8).all(|button| self.0.contains(&button))
    }

    pub fn button(self, job: usize) -> Buttons {
        MAPPABLE[usize::from(self.0[job])].0
    }

    /// Only the prompts of the last two jobs have room for the wide badges.
    pub fn badge(self, job: usize) -> char {
        match MAPPABLE[usize::from(self.0[job])].1 {
            'Ⓢ' if job < Self::JOBS - 2 => 'ⓢ',
            'Ⓣ' if job < Self::JOBS - 2 => 'ⓣ',
            badge => badge,
        }
    }

    pub fn name(self, job: usize) -> &'static str {
        MAPPABLE[usize::from(self.0[job])].2
    }

    /// Gives `job` to the first mappable button in `pressed`, whose old job
    /// takes the button that this frees. Returns whether there was one.
    pub fn assign(&mut self, job: usize, pressed: Buttons) -> bool {
        let holder = (0..Self::JOBS).find(|&other| self.button(other).0 & pressed.0 != 0);
        if let Some(holder) = holder {
            self.0.swap(job, holder);
        }
        holder.is_some()
    }
}
