//! The positions that a search has come to, and in how few moves.
//!
//! Each takes five bytes. Its key and its place make over 36 bits, so about one
//! search in ten thousand takes some position for another, and far fewer lose a win by it.

use super::region::Key;
use crate::craters::MAX_SOLUTION;

const SLOTS: usize = 5376;
/// Any fuller, and finding a key would be slow.
const MOST_USED: usize = SLOTS / 8 * 7;
/// In a full table, a new key takes the place of one of this many.
const RIVALS: usize = 4;

/// Any other mark is half a count of moves, plus one. All ways to a cell are odd or all even.
const FREE: u8 = 0;
const GOAL: u8 = u8::MAX;
const _: () = assert!(MAX_SOLUTION / 2 + 1 < GOAL as usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visit {
    /// It is new, or has never been reached so soon.
    Soonest,
    Again,
    /// It is known to be winnable.
    Goal,
}

pub(super) struct Seen {
    keys: [u32; SLOTS],
    marks: [u8; SLOTS],
    used: usize,
}

impl Seen {
    pub const EMPTY: Self = Self {
        keys: [0; _],
        marks: [FREE; _],
        used: 0,
    };

    pub fn clear(&mut self) {
        self.marks.fill(FREE);
        self.used = 0;
    }

    pub fn is_full(&self) -> bool {
        self.used >= MOST_USED
    }

    /// How full it is, in 256ths.
    pub fn fullness(&self) -> usize {
        (self.used / (MOST_USED / 256)).min(256)
    }

    /// Notes a coming to `key` after `moves`. Also returns how many slots it looked at.
    pub fn visit(&mut self, key: Key, moves: u16) -> (Visit, u32) {
        self.mark(key, (moves / 2 + 1) as u8)
    }

    pub fn add_goal(&mut self, key: Key) {
        self.mark(key, GOAL);
    }

    #[inline]
    fn mark(&mut self, Key { high, low }: Key, mark: u8) -> (Visit, u32) {
        let home = (usize::from(low) * SLOTS) >> 16;
        let (mut slot, mut looked) = (home, 0);
        while self.marks[slot] != FREE && self.keys[slot] != high {
            slot = if slot + 1 < SLOTS { slot + 1 } else { 0 };
            looked += 1;
        }
        match self.marks[slot] {
            GOAL => return (Visit::Goal, looked),
            FREE if !self.is_full() => self.used += 1,
            // The one that is furthest from the start has the least search behind it.
            FREE => match (home..SLOTS.min(home + RIVALS.min(looked as usize)))
                .max_by_key(|&slot| self.marks[slot])
            {
                Some(rival) => slot = rival,
                None => return (Visit::Soonest, looked),
            },
            before if before <= mark => return (Visit::Again, looked),
            _ => {}
        }
        (self.keys[slot], self.marks[slot]) = (high, mark);
        (Visit::Soonest, looked)
    }
}
