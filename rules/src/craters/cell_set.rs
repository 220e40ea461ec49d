//! Sets of cells, a bit each, so that one operation covers a whole board.

use core::array;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Board, Cell, Direction, Tile};

/// Two rows to a word. A step off the board lands on a bit that is no cell of
/// any board, or on none, so intersecting with tiles clears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet([u32; Cell::COUNT.div_ceil(32)]);

impl CellSet {
    pub const EMPTY: Self = Self([0; _]);

    pub fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    /// Where each tile is on `board`, by its code.
    pub(super) fn of_each_tile(board: &Board) -> [Self; Tile::ALL.len()] {
        let mut sets = [Self::EMPTY; _];
        for cell in board.cells() {
            sets[usize::from(board.code(cell))].insert(cell);
        }
        sets
    }

    pub(super) fn union(sets: &[Self]) -> Self {
        sets.iter().fold(Self::EMPTY, |all, &set| all | set)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let word = self.0.get(cell.index() / 32);
        word.is_some_and(|word| word >> (cell.index() % 32) & 1 != 0)
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut next = 0;
        core::iter::from_fn(move || {
            loop {
                let rest = *self.0.get(next / 32)? >> (next % 32);
                next += match rest {
                    0 => 32 - next % 32,
                    _ if rest & 0xF == 0 => 4,
                    _ => 1,
                };
                if rest & 1 != 0 {
                    return Some(Cell(next as u8 - 1));
                }
            }
        })
    }

    pub fn insert(&mut self, cell: Cell) {
        if let Some(word) = self.0.get_mut(cell.index() / 32) {
            *word |= 1 << (cell.index() % 32);
        }
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Every cell moved one step.
    pub fn step(self, direction: Direction) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(match direction {
            Direction::Up => array::from_fn(|i| word(i) >> 16 | word(i + 1) << 16),
            Direction::Right => array::from_fn(|i| word(i) << 1),
            Direction::Down => array::from_fn(|i| word(i) << 16 | word(i.wrapping_sub(1)) >> 16),
            Direction::Left => array::from_fn(|i| word(i) >> 1),
        })
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}
