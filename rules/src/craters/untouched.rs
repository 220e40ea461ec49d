//! Finds the pieces of a level that a win has nothing to do with.

use core::task::Poll;

use super::{CellSet, Direction, Position, Solution};
use crate::Job;

/// A unit is about a move without bombs.
const WORK_PER_FRAME: usize = 36;

/// A piece is touched if the player or a pushed thing ever enters its cell, a blast
/// destroys it, or it is a bomb that destroys a crate.
pub struct Untouched {
    position: Position,
    played: usize,
    cells: CellSet,
}

impl Untouched {
    pub fn new(start: &Position) -> Self {
        let mut cells = CellSet::EMPTY;
        let pieces = start.board.cells();
        (pieces.filter(|&cell| start.board.tile(cell).is_piece()))
            .for_each(|cell| cells.insert(cell));
        Self {
            position: start.clone(),
            played: 0,
            cells,
        }
    }

    fn play(&mut self, direction: Direction) -> Option<()> {
        let turn = self.position.step(direction).ok()?;
        let mut touched = CellSet::of(self.position.player);
        if turn.entered.is_pushable() {
            touched.insert(self.position.player.step(direction));
        }
        for blast in &turn.blasts {
            for (_, side) in (blast.crates.into_iter().zip(Direction::ALL)).filter(|it| it.0) {
                touched.insert(blast.cell);
                touched.insert(blast.cell.step(side));
            }
        }
        (self.cells, self.played) = (self.cells - touched, self.played + 1);
        Some(())
    }
}

/// `None` if the moves are no win.
impl Job<&Solution> for Untouched {
    type Output = Option<CellSet>;

    #[inline(never)]
    fn work(&mut self, win: &Solution) -> Poll<Option<CellSet>> {
        let mut done = 0;
        while done < WORK_PER_FRAME {
            done += 1 + self.position.board.bombs().len();
            if win
                .get(self.played)
                .and_then(|way| self.play(way))
                .is_none()
            {
                return Poll::Ready(self.position.is_won().then_some(self.cells));
            }
        }
        Poll::Pending
    }
}
