//! The odds of a board in play, by way of the [counter](crate::mines::count).

use core::fmt;

use super::clue::Knowledge;
use crate::mines::cells::Cells;
use crate::mines::count::{Position, Total};
use crate::mines::{Board, Cell, Chance};

/// A chance of a mine, in thousandths. Only a certainty is at either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Risk(pub u16);

impl Risk {
    pub const SAFE: Self = Self(0);
    pub const MINE: Self = Self(1000);

    fn of(chance: Chance) -> Self {
        match chance {
            Chance::SAFE => Self::SAFE,
            Chance::MINE => Self::MINE,
            _ => Self(chance.out_of(1000).clamp(1, 999) as u16),
        }
    }
}

impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::SAFE => f.write_str("0%"),
            Self::MINE => f.write_str("100%"),
            Self(risk) => write!(f, "{}.{}%", risk / 10, risk % 10),
        }
    }
}

/// Every covered cell's chance of a mine.
pub struct Odds {
    /// The cells that were counted one by one, and by row and column their risks.
    counted: Cells,
    risks: [[Risk; 32]; 32],
    inland: Cells,
    inland_risk: Risk,
    /// The mines that were known before counting.
    mines: Cells,
    /// The safest cell so far, with its distance from the cursor.
    safest: (Risk, u8, Cell),
    cursor: Cell,
    /// The counted cells that the counter has yet to take.
    waiting: Cells,
}

impl Odds {
    pub(super) const NONE: Self = Self {
        counted: Cells::NONE,
        risks: [[Risk::SAFE; 32]; 32],
        inland: Cells::NONE,
        inland_risk: Risk::SAFE,
        mines: Cells::NONE,
        safest: (Risk::SAFE, 0, Cell::new(0, 0)),
        cursor: Cell::new(0, 0),
        waiting: Cells::NONE,
    };

    pub fn risk(&self, cell: Cell) -> Risk {
        if self.inland.contains(cell) {
            self.inland_risk
        } else if self.counted.contains(cell) {
            self.risks[cell.row()][usize::from(cell.x)]
        } else if self.mines.contains(cell) {
            Risk::MINE
        } else {
            Risk::SAFE
        }
    }

    /// The covered cell that is least likely to hold a mine.
    pub fn safest(&self) -> Cell {
        self.safest.2
    }

    pub(super) fn is_inland(&self, cell: Cell) -> bool {
        self.inland.contains(cell)
    }

    /// `safe` is a covered cell that is known to be safe already, if there is one.
    pub(super) fn begin(
        &mut self,
        board: &Board,
        known: &Knowledge,
        cursor: Cell,
        safe: Option<Cell>,
    ) -> Total {
        let (size, numbers) = (board.size(), board.numbers());
        self.counted = Cells::from_rows(size, |y| known.unknown.row(y) & numbers.near(y));
        self.inland = Cells::from_rows(size, |y| known.unknown.row(y) & !self.counted.row(y));
        (self.waiting, self.mines) = (self.counted.clone(), known.mines.clone());
        self.cursor = cursor;
        self.safest = safe.map_or((Risk::MINE, u8::MAX, cursor), |it| (Risk::SAFE, 0, it));
        Total {
            mines: size.mines() - known.mines.count(),
            inland: self.inland.count(),
        }
    }

    pub(super) fn end(&mut self, board: &Board, inland: Chance) {
        self.inland_risk = Risk::of(inland);
        // Of equal cells inland, a corner is the likeliest to be blank.
        let (right, bottom) = (board.size().width() - 1, board.size().height() - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let corners = corners.into_iter().map(|(x, y)| Cell::new(x, y));
        let corners = corners.filter(|&it| self.inland.contains(it));
        let nearest = corners.min_by_key(|it| it.distance(self.cursor));
        if let Some(cell) = nearest.or_else(|| self.inland.first()) {
            self.offer(cell, self.inland_risk);
        }
    }

    fn offer(&mut self, cell: Cell, risk: Risk) {
        let distance = cell.distance(self.cursor);
        if (risk, distance) < (self.safest.0, self.safest.1) {
            self.safest = (risk, distance, cell);
        }
    }
}

/// A board as the counter wants it.
pub(super) struct Counting<'a> {
    pub board: &'a Board,
    pub known: &'a Knowledge,
    pub odds: &'a mut Odds,
}

impl Position for Counting<'_> {
    fn take_cell(&mut self, urgent: Option<Cell>) -> Option<Cell> {
        let waiting = &mut self.odds.waiting;
        let cell = match urgent {
            Some(number) => waiting.around(number).next(),
            None => waiting.first(),
        }?;
        waiting.remove(cell);
        Some(cell)
    }

    fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.board.numbers().around(cell)
    }

    fn clue(&self, number: Cell) -> (u8, u8) {
        let clue = self.known.clue(self.board, number);
        (clue.missing, clue.unknown)
    }

    fn note(&mut self, cell: Cell, chance: Chance) {
        let risk = Risk::of(chance);
        self.odds.risks[cell.row()][usize::from(cell.x)] = risk;
        self.odds.offer(cell, risk);
    }
}
