//! Sets of cells as bitboards: one `u32` a row, bit `x` for column `x`.
//!
//! A question about a whole row, such as "which cells touch a mine?", is then
//! a few shifts and ORs. What the dealer uses is `#[inline(always)]`, so that
//! it ends up in the console's fast memory with the dealer.

use core::iter;

use super::{Cell, Size};

pub const ROWS: usize = 32;

/// The columns in `row` and those beside them.
#[inline(always)]
pub const fn spread(row: u32) -> u32 {
    row | row << 1 | row >> 1
}

/// Removes the lowest bit of `bits`, which must have one, and returns its place.
#[inline(always)]
pub const fn pop_lowest(bits: &mut u32) -> usize {
    let place = bits.trailing_zeros();
    *bits &= bits.wrapping_sub(1);
    place as usize % ROWS
}

/// The cells of row `y` whose columns are in `columns`.
pub fn cells_in_row(y: usize, mut columns: u32) -> impl Iterator<Item = Cell> {
    iter::from_fn(move || {
        (columns != 0).then(|| Cell::new(pop_lowest(&mut columns) as u8, y as u8))
    })
}

/// A set of cells. A spare row at each end saves testing for the edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells([u32; ROWS + 2]);

impl Cells {
    pub const NONE: Self = Self([0; ROWS + 2]);

    /// The set whose row `y` is `row(y)`, cut to the board.
    pub fn from_rows(size: Size, row: impl Fn(usize) -> u32) -> Self {
        let mut cells = Self::NONE;
        for y in 0..size.rows() {
            *cells.row_mut(y) = row(y) & size.full_row();
        }
        cells
    }

    #[inline(always)]
    pub const fn row(&self, y: usize) -> u32 {
        self.0[y + 1]
    }

    #[inline(always)]
    pub const fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut self.0[y + 1]
    }

    /// The row above `y`, row `y` and the row below.
    #[inline(always)]
    pub const fn band(&self, y: usize) -> [u32; 3] {
        [self.0[y], self.0[y + 1], self.0[y + 2]]
    }

    /// The columns that have a member in the band around `y`.
    #[inline(always)]
    pub const fn band_columns(&self, y: usize) -> u32 {
        let [above, here, below] = self.band(y);
        above | here | below
    }

    /// Removes the given columns from each row of the band around `y`.
    #[inline(always)]
    pub const fn remove_band(&mut self, y: usize, [above, here, below]: [u32; 3]) {
        self.0[y] &= !above;
        self.0[y + 1] &= !here;
        self.0[y + 2] &= !below;
    }

    /// The columns of row `y` that are members or touch one.
    #[inline(always)]
    pub const fn near(&self, y: usize) -> u32 {
        spread(self.band_columns(y))
    }

    #[inline(always)]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.row(cell.row()) & cell.bit() != 0
    }

    #[inline(always)]
    pub const fn toggle(&mut self, cell: Cell) {
        *self.row_mut(cell.row()) ^= cell.bit();
    }

    #[inline(always)]
    pub const fn insert(&mut self, cell: Cell) {
        *self.row_mut(cell.row()) |= cell.bit();
    }

    pub const fn remove(&mut self, cell: Cell) {
        *self.row_mut(cell.row()) &= !cell.bit();
    }

    /// How many members lie in the 3x3 block around `cell`.
    #[inline(always)]
    pub const fn count_around(&self, cell: Cell) -> u8 {
        let [above, here, below] = self.band(cell.row());
        (count_beside(above, cell) + count_beside(here, cell) + count_beside(below, cell)) as u8
    }

    /// The members in the 3x3 block around `cell`.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let rows = cell.row().saturating_sub(1)..cell.row() + 2;
        rows.flat_map(move |y| cells_in_row(y, self.row(y) & spread(cell.bit())))
    }

    pub fn count(&self) -> u16 {
        let rows = self.0.iter().filter(|&&row| row != 0);
        rows.map(|row| row.count_ones() as u16).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// The first member in reading order.
    pub fn first(&self) -> Option<Cell> {
        let y = self.0[1..].iter().position(|&row| row != 0)?;
        cells_in_row(y, self.row(y)).next()
    }

    /// A member that is the fewest king's moves from `cell`.
    pub fn nearest(&self, cell: Cell) -> Option<Cell> {
        let beside = |y| {
            let (right, left) = (
                self.row(y) >> cell.x << cell.x,
                self.row(y) & (cell.bit() - 1),
            );
            let closest = right & right.wrapping_neg() | left.checked_ilog2().map_or(0, |x| 1 << x);
            cells_in_row(y, closest)
        };
        let rows = (0..ROWS).filter(|&y| self.row(y) != 0);
        rows.flat_map(beside).min_by_key(|it| it.distance(cell))
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        (0..ROWS).flat_map(|y| cells_in_row(y, self.row(y)))
    }

    /// Adds every cell of `ground` that a chain of touching `ground` cells
    /// joins to a member. Only the neighbours of `changed_rows` are looked at
    /// first, and each visit crosses a whole run, so the largest flood is cheap.
    pub fn flood(&mut self, ground: &Self, changed_rows: u32) {
        let mut waiting = spread(changed_rows);
        while waiting != 0 {
            let y = pop_lowest(&mut waiting);
            let seeds = self.near(y) & ground.row(y) & !self.row(y);
            if seeds != 0 {
                *self.row_mut(y) |= runs_through(seeds, ground.row(y));
                waiting |= spread(1 << y) & !(1 << y);
            }
        }
    }
}

/// How many of `cell`'s column and the two beside it are in `row`.
#[inline(always)]
const fn count_beside(row: u32, cell: Cell) -> u32 {
    // The number of bits in each of 0 to 7, two bits apiece.
    const COUNTS: u32 = 0b11_10_10_01_10_01_01_00;
    let three = if cell.x == 0 {
        row << 1
    } else {
        row >> (cell.x - 1)
    };
    COUNTS >> (2 * (three & 7)) & 3
}

/// The unbroken runs of `ground` that hold one of `seeds`.
fn runs_through(seeds: u32, ground: u32) -> u32 {
    // A carry ripples up a run; downward, the reach doubles at each step.
    let mut runs = seeds | (ground & !ground.wrapping_add(seeds));
    let mut clear = ground;
    for reach in [1, 2, 4, 8, 16] {
        runs |= clear & runs >> reach;
        clear &= clear >> reach;
    }
    runs
}
