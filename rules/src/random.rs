//! Seeded randomness that is the same on the GBA and on a desktop.

use tinyrand::{Rand, Seeded, SplitMix, Xorshift};

/// A stream of small numbers.
///
/// It offers no `usize` draws, because those differ between 32 and 64 bits.
pub struct Random(Xorshift);

impl Random {
    /// Xorshift's first draws from similar seeds are similar, so the seed is
    /// scrambled first.
    pub fn new(seed: u64) -> Self {
        Self(Xorshift::seed(SplitMix::seed(seed).next_u64()))
    }

    /// A uniform draw from `0..limit`, or 0 when that range is empty.
    ///
    /// It takes a remainder, so it must not be inlined into ARM code: the
    /// compiler's routine for that can only return to Thumb code.
    #[inline(never)]
    pub fn below(&mut self, limit: u16) -> u16 {
        self.0.next_lim_u16(limit.max(1))
    }
}
