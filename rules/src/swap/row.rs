//! The simplest boards: one row, with one gap.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::board::move_into;
use super::{Board, Cell, Cells, Game, Position, Side};

/// How many balls each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub left: u8,
    pub right: u8,
}

impl Size {
    pub const MOST: u8 = 7;
    /// The ladder goes from one and one to the largest size.
    pub const RUNGS: u8 = 2 * Self::MOST - 1;
    pub const DEFAULT: Self = Self { left: 4, right: 4 };

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MOST).flat_map(|left| (1..=Self::MOST).map(move |right| Self { left, right }))
    }

    /// Its place in [`all`](Self::all).
    pub const fn index(self) -> usize {
        ((self.left - 1) * Self::MOST + self.right - 1) as usize
    }

    /// The red balls, a gap, and the blue ones.
    pub const fn board(self) -> Board {
        const fn run(first: u8, count: u8) -> Cells {
            Cells([((1 << count) - 1) << first, 0, 0, 0, 0, 0, 0, 0])
        }
        let Self { left, right } = self;
        Board {
            width: self.sockets(),
            height: 1,
            cells: run(0, self.sockets()),
            start: Position([run(0, left), run(left + 1, right)]),
            goal: Position([run(right + 1, left), run(0, right)]),
        }
    }

    /// Rung `number` of the ladder, from 0. Each has one more ball than the last.
    pub const fn rung(number: u8) -> Self {
        Self {
            left: number.div_ceil(2) + 1,
            right: number / 2 + 1,
        }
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

/// A game of a row, as saves hold it. At most one ball of each set can move
/// there, so a move is one bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowGame {
    pub size: Size,
    /// A bit for each move, from the lowest: set if a blue ball made it.
    sides: u64,
    listed: u8,
    made: u8,
}

impl RowGame {
    /// `game` is of the board of `size`.
    pub fn of(size: Size, game: &Game) -> Self {
        let line = game.line().iter().rev();
        Self {
            size,
            sides: line.fold(0, |sides, made| sides << 1 | made.side() as u64),
            listed: game.line().len() as u8,
            made: game.moves_made() as u8,
        }
    }

    /// The game on `board`, which is its size's, if its moves are legal.
    pub fn replay<'a>(&self, board: &'a Board) -> Option<Game<'a>> {
        let mut game = Game::new(board);
        let (mut gap, mut sides) = (Cell::new(self.size.left, 0), self.sides);
        for _ in 0..self.listed {
            let way = Side::BOTH[sides as usize & 1].way(true);
            gap = game.play(move_into(game.position(), gap, way)?)?.from;
            sides >>= 1;
        }
        game.go_back_to(self.made.into());
        Some(game)
    }

    pub fn is_valid(&self) -> bool {
        self.size.is_valid()
            && self.made <= self.listed
            && self.listed <= self.size.moves_to_win()
            && self.replay(&self.size.board()).is_some()
    }
}
