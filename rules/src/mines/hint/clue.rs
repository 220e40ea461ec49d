//! What has been deduced so far, and what each number still asks for.

use crate::mines::cells::{Cells, spread};
use crate::mines::{Board, Cell};

/// An open cell, in the light of what is known.
#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub cell: Cell,
    pub number: u8,
    /// The mines that it still needs, and the cells that could hold them.
    pub missing: u8,
    pub unknown: u8,
}

/// A covered cell that is in neither set is known to be safe.
#[derive(Clone)]
pub(super) struct Knowledge {
    pub unknown: Cells,
    pub mines: Cells,
}

impl Knowledge {
    pub const NONE: Self = Self {
        unknown: Cells::NONE,
        mines: Cells::NONE,
    };

    pub fn of(board: &Board) -> Self {
        Self {
            unknown: Cells::from_rows(board.size(), |y| !board.open_cells().row(y)),
            mines: Cells::NONE,
        }
    }

    /// Returns whether this is news.
    pub fn learn(&mut self, cell: Cell, is_mine: bool) -> bool {
        let is_news = self.unknown.contains(cell);
        self.unknown.remove(cell);
        if is_mine {
            self.mines.insert(cell);
        }
        is_news
    }

    pub fn clue(&self, board: &Board, cell: Cell) -> Clue {
        let number = board.number(cell);
        Clue {
            cell,
            number,
            missing: number - self.mines.count_around(cell),
            unknown: self.unknown.count_around(cell),
        }
    }

    /// The open cells that touch an unknown one.
    pub fn frontier_clues(&self, board: &Board) -> Cells {
        Cells::from_rows(board.size(), |y| {
            board.open_cells().row(y) & self.unknown.near(y)
        })
    }

    /// How many unknown cells touch both `upper` and `lower`.
    pub fn shared(&self, upper: Cell, lower: Cell) -> u8 {
        let columns = spread(upper.bit()) & spread(lower.bit());
        (lower.row().saturating_sub(1)..upper.row() + 2)
            .map(|y| (self.unknown.row(y) & columns).count_ones() as u8)
            .sum()
    }
}
