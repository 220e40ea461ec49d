//! The moves that lead from a position to its next push, or else to the flag.
//!
//! Each leg takes an exit that is nearer to a win than the region that it
//! leaves, so following trails never goes round in circles.

use core::task::Poll;

use super::Oracle;
use super::walk::{Exit, Walk};
use crate::Job;
use crate::craters::{Position, Solution, Tile};

/// A unit is about one exit tried, or this many cells of a walk.
const WORK_PER_FRAME: u32 = 6;
const CELLS_A_UNIT: usize = 24;
/// A trail ends with its leg after this many slices, to be in time.
const PATIENCE: u8 = 12;

pub struct Trail {
    moves: Solution,
    /// Where they lead, and the walk from there, once it has been found.
    position: Position,
    walk: Option<Walk>,
    /// The best exit so far, with its distance from a win. Of equals it is the nearest.
    best: Option<(u16, Exit)>,
    slices: u8,
}

impl Trail {
    pub const IDLE: Self = Self {
        moves: Solution::NONE,
        position: Position::EMPTY,
        walk: None,
        best: None,
        slices: 0,
    };

    /// Begins at a position that the oracle knows to be winnable.
    pub fn start(&mut self, position: &Position) {
        *self = Self::IDLE;
        self.position = position.clone();
    }

    pub fn moves(&self) -> &Solution {
        &self.moves
    }

    fn weigh(&mut self, exit: Exit, oracle: &Oracle) {
        let mut next = self.position.clone();
        let distance = exit.take(&mut next).and_then(|_| oracle.distance(&next));
        if let Some(distance) = distance
            && self.best.is_none_or(|(best, _)| distance < best)
        {
            self.best = Some((distance, exit));
        }
    }

    /// Walks to the best exit and takes it. Returns `None` if that ends the trail.
    fn lay_leg(&mut self) -> Option<()> {
        let (_, exit) = self.best.take()?;
        self.walk.as_ref()?.write(exit, &mut self.moves)?;
        self.walk = None;
        let entered = exit.take(&mut self.position)?.entered;
        (entered != Tile::Flag && !entered.is_pushable() && self.slices < PATIENCE).then_some(())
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
            let Some(walk) = &mut self.walk else {
                let walk = self.walk.insert(Walk::in_region(&self.position));
                done += (walk.cells().len() / CELLS_A_UNIT) as u32;
                continue;
            };
            done += match walk.next_exit() {
                Some(exit) => {
                    self.weigh(exit, oracle);
                    oracle.cost() + bombs / 8
                }
                None if self.lay_leg().is_none() => return Poll::Ready(()),
                None => 1 + bombs / 8,
            };
        }
        Poll::Pending
    }
}
