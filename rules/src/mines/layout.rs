//! Where the mines lie, and how much work they make.

use core::task::Poll;

use super::cells::Cells;
use super::puzzle::Rows;
use super::{Cell, Size};
use crate::Job;

/// A dealt board before any move: its mines and its first cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    first: Cell,
    mines: Cells,
    /// The safe cells that touch no mine, and say so.
    zeros: Cells,
    /// Only a [puzzle](super::puzzle) has either.
    silent: Rows,
    absent: Rows,
}

impl Layout {
    pub fn new(size: Size, first: Cell, mines: Cells) -> Self {
        Self {
            size,
            first,
            zeros: Cells::from_rows(size, |y| !mines.near(y)),
            mines,
            silent: [0; _],
            absent: [0; _],
        }
    }

    pub(super) fn shaped(size: Size, mines: Cells, silent: Rows, absent: Rows) -> Self {
        let mut layout = Self::new(size, size.centre(), mines);
        (layout.silent, layout.absent) = (silent, absent);
        for (y, row) in silent.into_iter().enumerate() {
            *layout.zeros.row_mut(y) &= !u32::from(row);
        }
        layout
    }

    /// A stand-in with no mines, for a board that has yet to be dealt.
    pub const fn undealt(size: Size) -> Self {
        Self {
            size,
            first: size.centre(),
            mines: Cells::NONE,
            zeros: Cells::NONE,
            silent: [0; _],
            absent: [0; _],
        }
    }

    /// The board's sides and mine count.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell that is opened first.
    pub fn first(&self) -> Cell {
        self.first
    }

    /// Whether `cell` is on the board and holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.mines.contains(cell)
    }

    /// The fewest presses that clear the board without flags: one for each
    /// opening, and one for each number that touches no opening.
    pub fn three_bv(&self) -> u16 {
        let mut count = ThreeBvCount::new(self, &Cells::NONE);
        count.run_to_end((self, &Cells::NONE)).total
    }

    pub fn mines(&self) -> &Cells {
        &self.mines
    }

    /// The columns of row `y` that show no number when they are open.
    pub fn silent(&self, y: usize) -> u32 {
        self.silent.get(y).map_or(0, |&row| row.into())
    }

    /// The columns of row `y` where there is no cell. To the rules they are open and silent.
    pub fn absent(&self, y: usize) -> u32 {
        self.absent.get(y).map_or(0, |&row| row.into())
    }

    pub fn zeros(&self) -> &Cells {
        &self.zeros
    }
}

/// A board's 3BV, and the part of it that the player has cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreeBv {
    pub total: u16,
    pub cleared: u16,
}

/// Counts 3BV a few openings a frame: a large board can have over a hundred.
pub struct ThreeBvCount {
    counted_zeros: Cells,
    row: usize,
    so_far: ThreeBv,
}

const OPENINGS_PER_FRAME: usize = 8;

impl ThreeBvCount {
    pub fn new(layout: &Layout, open: &Cells) -> Self {
        let size = layout.size;
        let lone = Cells::from_rows(size, |y| !(layout.mines.row(y) | layout.zeros.near(y)));
        Self {
            counted_zeros: Cells::NONE,
            row: 0,
            so_far: ThreeBv {
                total: lone.count(),
                cleared: Cells::from_rows(size, |y| lone.row(y) & open.row(y)).count(),
            },
        }
    }
}

impl Job<(&Layout, &Cells)> for ThreeBvCount {
    type Output = ThreeBv;

    #[inline(never)]
    fn work(&mut self, (layout, open): (&Layout, &Cells)) -> Poll<ThreeBv> {
        for _ in 0..OPENINGS_PER_FRAME {
            let left = |y: usize| layout.zeros.row(y) & !self.counted_zeros.row(y);
            let Some(y) = (self.row..layout.size.rows()).find(|&y| left(y) != 0) else {
                return Poll::Ready(self.so_far);
            };
            let seed = Cell::new(left(y).trailing_zeros() as u8, y as u8);
            self.row = y;
            self.counted_zeros.insert(seed);
            self.counted_zeros.flood(&layout.zeros, 1 << y);
            self.so_far.total += 1;
            self.so_far.cleared += u16::from(open.contains(seed));
        }
        Poll::Pending
    }
}
