//! A set of pieces, or of cells.

use core::ops::Range;

/// Every member is below this.
pub(super) const LIMIT: usize = 512;

#[derive(Clone)]
pub(super) struct Set {
    words: [u32; LIMIT / 32],
    /// Kept up to date, because the console has no instruction to count bits.
    len: usize,
}

impl Set {
    pub const EMPTY: Self = Self {
        words: [0; _],
        len: 0,
    };

    /// A bit for each number, lowest first.
    pub fn from_bytes(bytes: &[u8; LIMIT / 8]) -> Self {
        let mut set = Self::EMPTY;
        for (index, &word) in bytes.as_chunks().0.iter().enumerate() {
            set.add_bits(index, u32::from_le_bytes(word));
        }
        set
    }

    pub fn to_bytes(&self) -> [[u8; 4]; LIMIT / 32] {
        self.words.map(u32::to_le_bytes)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn contains(&self, member: usize) -> bool {
        self.words[member / 32] >> (member % 32) & 1 != 0
    }

    pub fn insert(&mut self, member: usize) {
        self.len += usize::from(!self.contains(member));
        self.words[member / 32] |= 1 << (member % 32);
    }

    pub fn remove(&mut self, member: usize) {
        self.len -= usize::from(self.contains(member));
        self.words[member / 32] &= !(1 << (member % 32));
    }

    pub fn insert_all(&mut self, range: Range<usize>) {
        masks(range).for_each(|(index, mask)| self.add_bits(index, mask));
    }

    pub fn remove_all(&mut self, range: Range<usize>) {
        if !self.is_empty() {
            for (index, mask) in masks(range) {
                self.len -= (self.words[index] & mask).count_ones() as usize;
                self.words[index] &= !mask;
            }
        }
    }

    pub fn has_any(&self, range: Range<usize>) -> bool {
        !self.is_empty() && masks(range).any(|(index, mask)| self.words[index] & mask != 0)
    }

    /// Moves every member of `other` here.
    pub fn take_from(&mut self, other: &mut Self) {
        if !other.is_empty() {
            (0..LIMIT / 32).for_each(|index| self.add_bits(index, other.words[index]));
            *other = Self::EMPTY;
        }
    }

    fn add_bits(&mut self, index: usize, bits: u32) {
        if bits != 0 {
            self.len += (bits & !self.words[index]).count_ones() as usize;
            self.words[index] |= bits;
        }
    }

    pub fn first(&self) -> Option<usize> {
        self.first_from(0)
    }

    /// The lowest member from `start` on, which is a multiple of 32.
    pub fn first_from(&self, start: usize) -> Option<usize> {
        let end = if self.is_empty() { 0 } else { LIMIT / 32 };
        let index = (start / 32..end).find(|&index| self.words[index] != 0)?;
        Some(index * 32 + self.words[index].trailing_zeros() as usize)
    }

    pub fn last(&self) -> Option<usize> {
        let index = self.words.iter().rposition(|&word| word != 0)?;
        Some(index * 32 + self.words[index].ilog2() as usize)
    }

    pub fn pop_first(&mut self) -> Option<usize> {
        self.first().inspect(|&member| self.remove(member))
    }

    /// The members as they are now, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = usize> + use<> {
        let set = self.clone();
        let end = if set.is_empty() { 0 } else { LIMIT };
        (0..end).filter(move |&member| set.contains(member))
    }
}

/// Each word that `range` touches, and its bits that are in the range.
fn masks(range: Range<usize>) -> impl Iterator<Item = (usize, u32)> {
    let from = |number: usize, index: usize| {
        let skipped = number.saturating_sub(index * 32);
        u32::MAX.unbounded_shl(skipped as u32)
    };
    (range.start / 32..range.end.div_ceil(32))
        .map(move |index| (index, from(range.start, index) & !from(range.end, index)))
}
