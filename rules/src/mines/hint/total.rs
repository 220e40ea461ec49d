//! Looks for numbers that share no cell, and between them need every mine that
//! is left. All other cells are then safe, for a reason that can be shown.

use core::task::Poll;

use heapless::Vec;

use super::clue::{Clue, Knowledge};
use super::deduction::MOST_NUMBERS;
use super::{Hint, Reason};
use crate::mines::{Board, Cell};

/// Beyond these, nobody would see the sum, and the counter is left to find it.
const MOST_LEFT: u16 = 8;
const MOST_CLUES: usize = 16;
/// Each mine that is known but not flagged has to be explained first.
const MOST_UNFLAGGED: u16 = 24;

pub(super) struct TotalSearch {
    clues: Vec<Clue, MOST_CLUES>,
    /// The indices of the clues being tried together, and of the one to add next.
    chosen: Vec<u8, MOST_NUMBERS>,
    next: u8,
    left: u8,
    /// The mines and the unknown cells that the chosen clues do not account for.
    spare_mines: u8,
    spare_cells: u16,
}

impl TotalSearch {
    pub const IDLE: Self = Self {
        clues: Vec::new(),
        chosen: Vec::new(),
        next: 0,
        left: 0,
        spare_mines: 0,
        spare_cells: 0,
    };

    /// Returns whether it is worth trying. `wanted` is a cell that must come out safe.
    pub fn start(&mut self, board: &Board, known: &Knowledge, wanted: Option<Cell>) -> bool {
        let located = known.mines.count();
        let left = board.size().mines() - located;
        if left > MOST_LEFT || located > board.flags().count() + MOST_UNFLAGGED {
            return false;
        }
        *self = Self {
            left: left as u8,
            spare_mines: left as u8,
            spare_cells: known.unknown.count(),
            ..Self::IDLE
        };
        let numbers = known.frontier_clues(board);
        let mut numbers = numbers.iter();
        numbers.all(|it| {
            wanted.is_some_and(|cell| cell.distance(it) <= 1)
                || self.clues.push(known.clue(board, it)).is_ok()
        })
    }

    /// One step of the search, which ends with whether there are such numbers.
    pub fn advance(&mut self, known: &Knowledge) -> Poll<bool> {
        if self.spare_mines == 0 && self.spare_cells > 0 {
            return Poll::Ready(true);
        }
        if let Some(&clue) = self.clues.get(usize::from(self.next)) {
            let is_apart = |it: Cell| known.shared(it, clue.cell) == 0;
            if clue.missing <= self.spare_mines
                && self.numbers().all(is_apart)
                && self.chosen.push(self.next).is_ok()
            {
                self.spare_mines -= clue.missing;
                self.spare_cells -= u16::from(clue.unknown);
            }
        } else if let Some(last) = self.chosen.pop() {
            let clue = self.clues[usize::from(last)];
            self.spare_mines += clue.missing;
            self.spare_cells += u16::from(clue.unknown);
            self.next = last;
        } else {
            return Poll::Ready(false);
        }
        self.next += 1;
        Poll::Pending
    }

    fn numbers(&self) -> impl Iterator<Item = Cell> {
        let chosen = self.chosen.iter();
        chosen.map(|&index| self.clues[usize::from(index)].cell)
    }

    /// The cell nearest to `cursor` that the numbers which were found make safe.
    pub fn safe_cell(&self, known: &Knowledge, cursor: Cell) -> Cell {
        let mut safe = known.unknown.clone();
        let touched = self.numbers().flat_map(|it| known.unknown.around(it));
        touched.for_each(|cell| safe.remove(cell));
        safe.nearest(cursor).unwrap_or(cursor)
    }

    pub fn hint(&self, known: &Knowledge, cell: Cell) -> Hint {
        let touched = self.numbers().flat_map(|it| known.unknown.around(it));
        Hint {
            numbers: self.numbers().collect(),
            shared: touched.collect(),
            ..Hint::bare(cell, Reason::Total { left: self.left })
        }
    }
}
