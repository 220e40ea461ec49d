//! What has been deduced so far, and what each number still asks for.

use crate::mines::cells::{Cells, spread};
use crate::mines::{Board, Cell};

/// A number, in the light of what is known.
#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub cell: Cell,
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
        Clue {
            cell,
            missing: board.number(cell) - self.mines.count_around(cell),
            unknown: self.unknown.count_around(cell),
        }
    }

    /// The numbers that touch an unknown cell.
    pub fn frontier_clues(&self, board: &Board) -> Cells {
        Cells::from_rows(board.size(), |y| {
            board.numbers().row(y) & self.unknown.near(y)
        })
    }

    /// The numbers whose unknown cells are all mines, or all safe. Looking at
    /// the mines tells that of a whole row at once, and tells nothing that a
    /// player could not find by counting.
    pub fn deciding_clues(&self, board: &Board) -> Cells {
        let (size, mines) = (board.size(), board.layout().mines());
        let mined = Cells::from_rows(size, |y| self.unknown.row(y) & mines.row(y));
        let safe = Cells::from_rows(size, |y| self.unknown.row(y) & !mines.row(y));
        Cells::from_rows(size, |y| {
            board.numbers().row(y) & (mined.near(y) ^ safe.near(y))
        })
    }

    /// How many unknown cells touch both `upper` and `lower`.
    pub fn shared(&self, upper: Cell, lower: Cell) -> u8 {
        let columns = spread(upper.bit()) & spread(lower.bit());
        let mut count = 0;
        for y in lower.row().saturating_sub(1)..upper.row() + 2 {
            // Bit by bit: there are few, and the console has no instruction for it.
            let mut cells = self.unknown.row(y) & columns;
            while cells != 0 {
                (count, cells) = (count + 1, cells & (cells - 1));
            }
        }
        count
    }
}
