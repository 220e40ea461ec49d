//! Grids, their cells, and sets of cells.

use core::ops::{BitAnd, BitOr};

use serde::{Deserialize, Serialize};

use super::sizes::GRID_SIZES;
use crate::Direction;

/// The rows of the largest grid.
pub(super) const MAX_ROWS: usize = GRID_SIZES[Grid::Large as usize].1 as usize;

/// The length that fills the largest grid.
pub const MAX_LENGTH: u16 = Grid::Large.columns() as u16 * Grid::Large.rows() as u16;

/// A place on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }
}

/// A size of board. Every grid wraps: walls are cells that stand in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    Small,
    Medium,
    Large,
}

impl Grid {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub const fn name(self) -> &'static str {
        ["Small", "Medium", "Large"][self as usize]
    }

    pub const fn columns(self) -> u8 {
        GRID_SIZES[self as usize].0
    }

    pub const fn rows(self) -> u8 {
        GRID_SIZES[self as usize].1
    }

    pub const fn centre(self) -> Cell {
        Cell::new(self.columns() / 2, self.rows() / 2)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.columns() && cell.y < self.rows()
    }

    /// The cell beside `cell`, on the far side of the grid if need be.
    #[inline(always)]
    pub fn neighbour(self, Cell { x, y }: Cell, way: Direction) -> Cell {
        let before = |at: u8, size: u8| if at == 0 { size - 1 } else { at - 1 };
        let after = |at: u8, size: u8| if at + 1 == size { 0 } else { at + 1 };
        match way {
            Direction::Up => Cell::new(x, before(y, self.rows())),
            Direction::Right => Cell::new(after(x, self.columns()), y),
            Direction::Down => Cell::new(x, after(y, self.rows())),
            Direction::Left => Cell::new(before(x, self.columns()), y),
        }
    }

    pub fn cells(self) -> CellSet {
        self.inside(0)
    }

    /// The outermost ring of cells.
    pub fn rim(self) -> CellSet {
        self.cells().without(&self.inside(1))
    }

    /// How many rings lie outside a cell.
    pub fn ring(self, Cell { x, y }: Cell) -> u8 {
        x.min(y)
            .min(self.columns() - 1 - x)
            .min(self.rows() - 1 - y)
    }

    /// The cells that are left when this many rings are taken off.
    pub fn inside(self, rings: u8) -> CellSet {
        let mut cells = CellSet::EMPTY;
        if rings < self.rows().div_ceil(2) {
            let row = (1 << (self.columns() - rings)) - (1 << rings);
            cells.0[rings.into()..usize::from(self.rows() - rings)].fill(row);
        }
        cells
    }
}

/// A bitboard: a word for each row, with column 0 in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellSet(pub(super) [u32; MAX_ROWS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; MAX_ROWS]);

    /// The set with these words, from the top row down.
    pub fn from_rows(rows: &[u32]) -> Self {
        let mut cells = Self::EMPTY;
        cells.0[..rows.len()].copy_from_slice(rows);
        cells
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.y)] >> cell.x & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.y)] |= 1 << cell.x;
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.y)] &= !(1 << cell.x);
    }

    pub fn count(&self) -> u16 {
        self.0.iter().map(|row| row.count_ones() as u16).sum()
    }

    pub fn remove_all(&mut self, other: &Self) {
        for (row, other) in self.0.iter_mut().zip(&other.0) {
            *row &= !other;
        }
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.remove_all(other);
        self
    }

    /// The cell that has `index` others before it in reading order.
    pub fn nth(&self, mut index: u16) -> Option<Cell> {
        for (y, &row) in (0..).zip(&self.0) {
            let in_row = row.count_ones() as u16;
            if index < in_row {
                let rest = (0..index).fold(row, |row, _| row & (row - 1));
                return Some(Cell::new(rest.trailing_zeros() as u8, y));
            }
            index -= in_row;
        }
        None
    }

    /// The first cell in reading order that is not before `start`, or else the first of all.
    pub fn first_from(mut self, start: Cell) -> Option<Cell> {
        let mut rest = self;
        rest.0[..start.y.into()].fill(0);
        rest.0[usize::from(start.y)] &= u32::MAX << start.x;
        rest.pop().or_else(|| self.pop())
    }

    /// The words, from the top row down.
    pub fn rows(&self) -> &[u32] {
        &self.0
    }

    /// Removes and returns the first cell in reading order.
    pub fn pop(&mut self) -> Option<Cell> {
        let (y, row) = (0..).zip(&mut self.0).find(|(_, row)| **row != 0)?;
        let x = row.trailing_zeros() as u8;
        *row &= *row - 1;
        Some(Cell::new(x, y))
    }
}

impl BitOr<&Self> for CellSet {
    type Output = Self;

    fn bitor(mut self, other: &Self) -> Self {
        for (row, other) in self.0.iter_mut().zip(&other.0) {
            *row |= other;
        }
        self
    }
}

impl BitAnd<&Self> for CellSet {
    type Output = Self;

    fn bitand(mut self, other: &Self) -> Self {
        for (row, other) in self.0.iter_mut().zip(&other.0) {
            *row &= other;
        }
        self
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
