//! A snake, as a trail of arrows that leads from its tail to its head.

use super::cells::MAX_ROWS;
use super::{Cell, CellSet, Field, Meal};
use crate::Direction;

/// Four cells to a byte, and room for 32 in a row.
const BYTES_PER_ROW: usize = 8;
pub(super) const TRAIL_BYTES: usize = MAX_ROWS * BYTES_PER_ROW;

/// For each cell, the way in which a head last left it. All snakes share one.
#[derive(Clone)]
pub(super) struct Trail(pub [u8; TRAIL_BYTES]);

impl Trail {
    pub const BLANK: Self = Self([0; TRAIL_BYTES]);

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Direction {
        let (byte, shift) = Self::locate(cell);
        Direction::ALL[usize::from(self.0[byte] >> shift & 3)]
    }

    pub fn set(&mut self, cell: Cell, way: Direction) {
        let (byte, shift) = Self::locate(cell);
        self.0[byte] = self.0[byte] & !(3 << shift) | (way as u8) << shift;
    }

    #[inline(always)]
    fn locate(Cell { x, y }: Cell) -> (usize, u8) {
        (
            usize::from(y) * BYTES_PER_ROW + usize::from(x / 4),
            x % 4 * 2,
        )
    }
}

/// What one step did to a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where the head was.
    pub neck: Cell,
    /// Where the tail was and the way it went, unless the snake grew.
    pub vacated: Option<(Cell, Direction)>,
    /// Where the tail was before that, if the snake lost a cell.
    pub shed: Option<Cell>,
    pub meal: Option<Meal>,
    pub through_portal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub cells: CellSet,
    pub head: Cell,
    pub tail: Cell,
    /// The way of its last step.
    pub heading: Direction,
    pub length: u16,
}

impl Snake {
    /// A straight snake whose body lies behind `head`.
    pub(super) fn straight(
        head: Cell,
        heading: Direction,
        length: u8,
        field: &Field,
        trail: &mut Trail,
    ) -> Self {
        let mut cells = CellSet::EMPTY;
        cells.insert(head);
        let mut tail = head;
        for _ in 1..length {
            tail = field.step(tail, heading.opposite());
            cells.insert(tail);
            trail.set(tail, heading);
        }
        Self {
            cells,
            head,
            tail,
            heading,
            length: length.into(),
        }
    }

    /// The snake that `trail` spells out from `tail`, if it stays within `room`
    /// and never crosses itself.
    pub(super) fn retraced(
        tail: Cell,
        length: u16,
        room: &CellSet,
        field: &Field,
        trail: &Trail,
    ) -> Option<Self> {
        if !field.grid.contains(tail) || !room.contains(tail) {
            return None;
        }
        let mut left = *room;
        left.remove(tail);
        let (mut head, mut heading) = (tail, Direction::Right);
        for _ in 1..length {
            heading = trail.get(head);
            head = field.step(head, heading);
            if !left.contains(head) {
                return None;
            }
            left.remove(head);
        }
        Some(Self {
            cells: room.without(&left),
            head,
            tail,
            heading,
            length,
        })
    }

    fn pull_tail(&mut self, field: &Field, trail: &Trail) -> (Cell, Direction) {
        let (tail, onward) = (self.tail, trail.get(self.tail));
        self.cells.remove(tail);
        self.tail = field.step(tail, onward);
        (tail, onward)
    }

    /// Takes one step, and gains `change` cells: 1, 0 or -1. The tail leaves
    /// first, so the head may take its cell.
    pub(super) fn slither(
        &mut self,
        way: Direction,
        meal: Option<Meal>,
        change: i8,
        field: &Field,
        trail: &mut Trail,
    ) -> Move {
        let neck = self.head;
        let shed = (change < 0).then(|| self.pull_tail(field, trail).0);
        let vacated = (change <= 0).then(|| self.pull_tail(field, trail));
        self.length = self.length.saturating_add_signed(change.into());
        trail.set(neck, way);
        self.heading = way;
        self.head = field.step(neck, way);
        self.cells.insert(self.head);
        let through_portal = self.head != field.grid.neighbour(neck, way);
        Move {
            neck,
            vacated,
            shed,
            meal,
            through_portal,
        }
    }
}
