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
    /// This is tinyrand's method, Lemire's, with the one rare step that divides
    /// kept out of line: the dealer inlines the rest into ARM code, which must not.
    #[inline(always)]
    pub fn below(&mut self, limit: u16) -> u16 {
        let product = self.0.next_u16() as u32 * limit as u32;
        if (product as u16) < limit {
            return self.without_bias(product, limit);
        }
        (product >> 16) as u16
    }

    /// A uniform draw of 32 bits.
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    #[cold]
    #[inline(never)]
    fn without_bias(&mut self, product: u32, limit: u16) -> u16 {
        if (product as u16) < limit.wrapping_neg() % limit {
            self.0.next_lim_u16(limit)
        } else {
            (product >> 16) as u16
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_tinyrands_own() {
        let (mut ours, mut theirs) = (Random::new(1), Random::new(1).0);
        for limit in 0..=u16::MAX {
            assert_eq!(ours.below(limit), theirs.next_lim_u16(limit.max(1)));
        }
    }
}
