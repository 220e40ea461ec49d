//! What an endless game has to aim at.

use crate::Medal;

impl Medal {
    /// The score that earns it, with any options.
    pub const fn score(self) -> u16 {
        [120, 400, 800, 1600][self as usize]
    }

    /// The best that `score` earns.
    pub fn earned_by(score: u16) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.score())
    }

    /// The first that `score` falls short of.
    pub fn after(score: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.score())
    }
}
