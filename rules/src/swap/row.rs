//! One position of Swap, and the moves from it.

use core::fmt;

use serde::{Deserialize, Serialize};

/// The side on which a ball started. It only ever moves away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// How many balls each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub left: u8,
    pub right: u8,
}

impl Size {
    pub const MOST: u8 = 7;
    pub const DEFAULT: Self = Self { left: 4, right: 4 };

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MOST).flat_map(|left| (1..=Self::MOST).map(move |right| Self { left, right }))
    }

    /// From one and one to the largest, a ball at a time.
    pub fn ladder() -> impl Iterator<Item = Self> {
        (2..=2 * Self::MOST).map(|balls| Self {
            left: balls.div_ceil(2),
            right: balls / 2,
        })
    }

    pub fn is_valid(self) -> bool {
        (1..=Self::MOST).contains(&self.left) && (1..=Self::MOST).contains(&self.right)
    }

    pub const fn sockets(self) -> u8 {
        self.left + 1 + self.right
    }

    /// Every left ball passes every right one by a hop, and the rest are steps.
    pub const fn moves_to_win(self) -> u8 {
        self.left * self.right + self.left + self.right
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", self.left, self.right)
    }
}

/// A ball's way from one socket to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub side: Side,
    pub from: u8,
    pub to: u8,
}

impl Move {
    pub fn is_hop(self) -> bool {
        self.from.abs_diff(self.to) == 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// For each side, a bit for each socket that holds one of its balls.
    balls: [u16; 2],
    gap: u8,
}

impl Row {
    pub const fn new(Size { left, right }: Size) -> Self {
        Self {
            balls: [(1 << left) - 1, ((1 << right) - 1) << (left + 1)],
            gap: left,
        }
    }

    pub fn ball_at(self, socket: u8) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.has(side, socket.into()))
    }

    fn has(self, side: Side, socket: i32) -> bool {
        (0..16).contains(&socket) && self.balls[side as usize] >> socket & 1 != 0
    }

    /// The one move that `side` has, if any: a step, or a hop over the other colour.
    pub fn move_of(self, side: Side) -> Option<Move> {
        let back = if side == Side::Left { -1 } else { 1 };
        let beside = i32::from(self.gap) + back;
        let from = if self.has(side.other(), beside) {
            beside + back
        } else {
            beside
        };
        self.has(side, from).then_some(Move {
            side,
            from: from as u8,
            to: self.gap,
        })
    }

    pub fn after(mut self, side: Side) -> Option<Self> {
        let Move { from, to, .. } = self.move_of(side)?;
        self.balls[side as usize] ^= 1 << from | 1 << to;
        self.gap = from;
        Some(self)
    }

    pub fn is_won(self) -> bool {
        let [_, right] = self.balls;
        right == (1 << self.gap) - 1
    }

    pub fn is_stuck(self) -> bool {
        !self.is_won() && Side::BOTH.iter().all(|&side| self.move_of(side).is_none())
    }

    /// Whether two balls of one colour wall the gap off from a ball that has yet
    /// to pass them. No hop clears two, so that ball never will.
    fn is_jammed(self) -> bool {
        let gap = i32::from(self.gap);
        let [left, right] = self.balls;
        let pair = |side, step| self.has(side, gap + step) && self.has(side, gap + 2 * step);
        pair(Side::Left, 1) && right >> gap != 0
            || pair(Side::Right, -1) && left & ((1 << gap) - 1) != 0
    }

    fn can_hop(self, side: Side) -> bool {
        self.move_of(side).is_some_and(Move::is_hop)
    }

    /// The move that wins if any does: a hop if there is one, or else a step that jams nothing.
    /// A step that offers both sides a hop is as bad, since either hop then jams.
    pub(super) fn best_side(self) -> Option<Side> {
        let hops = |&side: &Side| self.can_hop(side);
        let is_doomed =
            |row: Self| row.is_jammed() || row.can_hop(Side::Left) && row.can_hop(Side::Right);
        let is_safe = |&side: &Side| self.after(side).is_some_and(|row| !is_doomed(row));
        Side::BOTH
            .into_iter()
            .find(hops)
            .or_else(|| Side::BOTH.into_iter().find(is_safe))
    }

    pub(super) fn is_winnable(mut self) -> bool {
        while let Some(next) = self.best_side().and_then(|side| self.after(side)) {
            self = next;
        }
        self.is_won()
    }
}
