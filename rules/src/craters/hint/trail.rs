//! The moves that lead from a position toward a win.
//!
//! Each leg takes an exit that is nearer to a win than the region that it
//! leaves, so following trails never goes round in circles.

use core::task::Poll;

use heapless::{Deque, Vec};

use super::Oracle;
use super::region::{Exit, Exits};
use crate::Job;
use crate::craters::{Cell, Direction, Position, Tile};

/// A trail that is longer is cut short.
const MOST_MOVES: usize = 1024;
/// A unit is about one exit tried. Laying a leg takes a slice of its own.
const WORK_PER_FRAME: u32 = 8;
/// A trail to the next push ends with its leg after this many slices, to be in time.
const PATIENCE: u8 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// The next push, or else the flag.
    Push,
    Win,
}

/// It is large, so it is made once and then started in place.
pub struct Trail {
    moves: Vec<Direction, MOST_MOVES, u16>,
    /// Where they lead.
    position: Position,
    until: Until,
    exits: Exits,
    /// The best exit so far, by its distance from a win and then from the player.
    best: Option<((u8, u8), Exit)>,
    slices: u8,
}

impl Trail {
    pub const IDLE: Self = Self {
        moves: Vec::new(),
        position: Position::EMPTY,
        until: Until::Push,
        exits: Exits::NONE,
        best: None,
        slices: 0,
    };

    /// Begins at a position that the oracle knows to be winnable.
    pub fn start(&mut self, position: &Position, until: Until) {
        self.moves.clear();
        self.exits = Exits::of(position);
        (self.position, self.until, self.best, self.slices) = (position.clone(), until, None, 0);
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Whether its moves end on the flag.
    pub fn wins(&self) -> bool {
        self.position.is_won()
    }

    fn weigh(&mut self, exit: Exit, oracle: &Oracle) {
        let (mut next, player) = (self.position.clone(), self.position.player);
        let Some(distance) = exit.take(&mut next).and_then(|_| oracle.distance(&next)) else {
            return;
        };
        let walk = exit.from.x().abs_diff(player.x()) + exit.from.y().abs_diff(player.y());
        if self.best.is_none_or(|(best, _)| (distance, walk) < best) {
            self.best = Some(((distance, walk), exit));
        }
    }

    /// Walks to the best exit and takes it. Returns `None` if that ends the trail.
    fn lay_leg(&mut self) -> Option<()> {
        let (_, exit) = self.best.take()?;
        let onward = ways_to(exit.from, &self.position);
        let mut cell = self.position.player;
        while cell != exit.from {
            let direction = onward[cell.index()]?;
            self.moves.push(direction).ok()?;
            cell = cell.step(direction);
        }
        self.moves.push(exit.direction).ok()?;
        let entered = exit.take(&mut self.position)?;
        let is_enough =
            self.until == Until::Push && (entered.is_pushable() || self.slices >= PATIENCE);
        (entered != Tile::Flag && !is_enough).then(|| self.exits = Exits::of(&self.position))
    }
}

impl Job<&Oracle<'_>> for Trail {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, oracle: &Oracle) -> Poll<()> {
        self.slices = self.slices.saturating_add(1);
        let mut done = 0;
        while done < WORK_PER_FRAME {
            let bombs = self.position.board.bombs().len() as u32;
            let has_walk = self.best.is_some_and(|((_, walk), _)| walk > 0);
            done += match self.exits.next() {
                Some(exit) => {
                    self.weigh(exit, oracle);
                    1 + bombs / 8
                }
                None if has_walk && done > 0 => break,
                None if self.lay_leg().is_none() => return Poll::Ready(()),
                None if has_walk => break,
                None => 1 + bombs / 8,
            };
        }
        Poll::Pending
    }
}

/// Which way leads to `goal` over floor, from the cells as far out as the player's.
fn ways_to(goal: Cell, Position { board, player }: &Position) -> [Option<Direction>; Cell::COUNT] {
    let mut onward = [None; Cell::COUNT];
    let mut queue = Deque::<Cell, { Cell::COUNT }>::new();
    let mut next = Some(goal);
    while let Some(cell) = next.filter(|cell| cell != player) {
        for side in Direction::ALL {
            let from = cell.step(side);
            if let Some(way @ None) = onward.get_mut(from.index())
                && from != goal
                && board.tile(from) == Tile::Floor
            {
                *way = Some(side.opposite());
                queue.push_back(from).ok();
            }
        }
        next = queue.pop_front();
    }
    onward
}
