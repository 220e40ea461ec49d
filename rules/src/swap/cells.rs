//! Places on a board, and sets of them.

use core::fmt;

use crate::Direction;

/// `x` in the low four bits and `y` above, so cells are in reading order.
///
/// No board has a column 15 or a row 7, so a step off any edge is on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub(super) u8);

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self(y << 4 | x)
    }

    pub const fn x(self) -> u8 {
        self.0 & 15
    }

    pub const fn y(self) -> u8 {
        self.0 >> 4 & 7
    }

    pub const fn step(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self(self.0.wrapping_add((y * 16 + x) as u8) & 127)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x(), self.y())
    }
}

/// A bit for each cell of each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Cells(pub [u16; 8]);

impl Cells {
    pub const NONE: Self = Self([0; _]);

    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.y() as usize] >> cell.x() & 1 != 0
    }

    pub const fn toggle(&mut self, cell: Cell) {
        self.0[cell.y() as usize] ^= 1 << cell.x();
    }

    /// A bit for each cell, in the cells' order.
    pub(super) fn bits(self) -> u128 {
        let rows = self.0.iter().rev();
        rows.fold(0, |bits, &row| bits << 16 | u128::from(row))
    }

    pub(super) fn from_bits(bits: u128) -> Self {
        Self(core::array::from_fn(|y| (bits >> (16 * y)) as u16))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn without(mut self, other: &Self) -> Self {
        for (row, other) in self.0.iter_mut().zip(other.0) {
            *row &= !other;
        }
        self
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut x, mut y, mut rest) = (0, 0, self.0[0]);
        core::iter::from_fn(move || {
            while rest == 0 {
                rest = *self.0.get(y + 1)?;
                (x, y) = (0, y + 1);
            }
            while rest & 1 == 0 {
                (x, rest) = (x + 1, rest >> 1);
            }
            rest ^= 1;
            Some(Cell::new(x, y as u8))
        })
    }
}
