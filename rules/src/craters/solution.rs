//! A line of moves, four to a byte.

use core::fmt::{self, Write};

use super::{Direction, Position};

/// The most moves in a [`Solution`]. A longer win is kept only as its count.
pub const MAX_SOLUTION: usize = 500;
const BYTES: usize = MAX_SOLUTION / 4;

/// Moves that are meant to win a level. `Display` writes their letters.
#[derive(Clone, Debug, PartialEq, Eq)]
// Aligned so that the console copies it by words.
#[repr(align(4))]
pub struct Solution {
    /// The first move is in the lowest bits. Those past the last are 0.
    packed: [u8; BYTES],
    len: u16,
}

impl Solution {
    pub const NONE: Self = Self {
        packed: [0; _],
        len: 0,
    };

    /// `None` if there are over [`MAX_SOLUTION`].
    pub fn of(moves: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let mut solution = Self::NONE;
        moves.into_iter().try_for_each(|way| solution.push(way))?;
        Some(solution)
    }

    /// The `len` moves in `bytes`, if those are as [`bytes`](Self::bytes) gave them.
    pub(super) fn from_bytes(bytes: &[u8], len: u16) -> Option<Self> {
        let mut solution = Self { len, ..Self::NONE };
        (solution.packed.get_mut(..bytes.len())?).copy_from_slice(bytes);
        let spare = bytes.get(solution.len() / 4);
        let is_exact = bytes.len() == solution.len().div_ceil(4)
            && spare.is_none_or(|byte| byte >> (len % 4 * 2) == 0);
        is_exact.then_some(solution)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.packed[..self.len().div_ceil(4)]
    }

    pub fn push(&mut self, direction: Direction) -> Option<()> {
        *self.packed.get_mut(usize::from(self.len / 4))? |= (direction as u8) << (self.len % 4 * 2);
        self.len += 1;
        Some(())
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get(&self, index: usize) -> Option<Direction> {
        let byte = self.packed.get(index / 4).filter(|_| index < self.len())?;
        Some(Direction::ALL[usize::from(byte >> (index % 4 * 2) & 3)])
    }

    pub fn iter(&self) -> impl Iterator<Item = Direction> {
        (0..).map_while(|index| self.get(index))
    }

    /// Whether every move is a turn, and the last one wins.
    pub fn wins_from(&self, start: &Position) -> bool {
        let mut position = start.clone();
        position.play(self.iter()) == self.len() && position.is_won()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|way| f.write_char(way.letter()))
    }
}
