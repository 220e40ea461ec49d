//! A board, a position on it, and the moves from there.

use core::fmt;

use super::{Cell, Cells};
use crate::Direction;

/// A set of balls. Red ones go right or down, and blue ones left or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Red,
    Blue,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The set that may move in `direction`.
    pub const fn going(direction: Direction) -> Self {
        match direction {
            Direction::Right | Direction::Down => Self::Red,
            Direction::Left | Direction::Up => Self::Blue,
        }
    }

    /// The way that it goes along a row, or else along a column.
    pub const fn way(self, is_along_row: bool) -> Direction {
        match (self, is_along_row) {
            (Self::Red, true) => Direction::Right,
            (Self::Red, false) => Direction::Down,
            (Self::Blue, true) => Direction::Left,
            (Self::Blue, false) => Direction::Up,
        }
    }
}

/// A ball's way from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

impl Move {
    pub const fn side(self) -> Side {
        Side::BOTH[(self.to.0 < self.from.0) as usize]
    }

    const fn is_along_row(self) -> bool {
        self.from.y() == self.to.y()
    }

    pub const fn direction(self) -> Direction {
        self.side().way(self.is_along_row())
    }

    pub fn is_hop(self) -> bool {
        self.from.step(self.direction()) != self.to
    }

    /// As saves hold it: the cell that it leaves, with the top bit set if it
    /// goes along a row. The position says the rest.
    pub const fn code(self) -> u8 {
        self.from.0 | (self.is_along_row() as u8) << 7
    }
}

/// The ball's cell, and the letter of its direction: `2,0d`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.direction().letter())
    }
}

/// Where the balls of each [`Side`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub [Cells; 2]);

impl Position {
    pub const fn has(&self, side: Side, cell: Cell) -> bool {
        self.0[side as usize].contains(cell)
    }

    pub fn ball_at(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.has(side, cell))
    }

    /// Makes a move, or takes back the one that was made last.
    pub const fn toggle(&mut self, made: Move) {
        self.0[made.side() as usize].toggle(made.from);
        self.0[made.side() as usize].toggle(made.to);
    }

    pub const fn after(mut self, made: Move) -> Self {
        self.toggle(made);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: u8,
    pub height: u8,
    pub cells: Cells,
    pub start: Position,
    /// Where the balls must end.
    pub goal: Position,
}

impl Board {
    pub fn gaps(&self, position: &Position) -> Cells {
        self.cells.without(&position.0[0]).without(&position.0[1])
    }

    /// The move of the ball at `from` in `direction`, if it has one: a step into
    /// a gap, or a hop into one over a ball of the other set.
    pub fn move_from(&self, position: &Position, from: Cell, direction: Direction) -> Option<Move> {
        let side = Side::going(direction);
        let mut to = from.step(direction);
        if position.has(side.other(), to) {
            to = to.step(direction);
        }
        let is_gap = self.cells.contains(to) && position.ball_at(to).is_none();
        (position.has(side, from) && is_gap).then_some(Move { from, to })
    }

    /// Every move. A gap can be filled in at most one way from each side.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> + use<> {
        let position = *position;
        let mut gaps = self.gaps(&position).iter();
        let (mut to, mut turn) = (Cell(0), Direction::ALL.len());
        core::iter::from_fn(move || {
            loop {
                if turn == Direction::ALL.len() {
                    (to, turn) = (gaps.next()?, 0);
                }
                turn += 1;
                // Rightward first, so that red balls come before blue.
                if let Some(found) = move_into(&position, to, Direction::Up.turned(turn)) {
                    return Some(found);
                }
            }
        })
    }

    /// The move with that [`code`](Move::code), if it can be made.
    pub fn decode(&self, position: &Position, code: u8) -> Option<Move> {
        let from = Cell(code & 127);
        self.move_from(position, from, position.ball_at(from)?.way(code > 127))
    }
}

/// The move in `direction` that fills the gap at `to`, if there is one.
pub(super) fn move_into(position: &Position, to: Cell, direction: Direction) -> Option<Move> {
    let (side, back) = (Side::going(direction), direction.opposite());
    let mut from = to.step(back);
    if position.has(side.other(), from) {
        from = from.step(back);
    }
    position.has(side, from).then_some(Move { from, to })
}
