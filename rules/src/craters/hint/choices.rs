//! The exits that the solver tries from one position, the most promising first.
//!
//! While a fuse burns, time matters too. But a player who can pace between two
//! cells loses nothing by being early, so an exit is taken as soon as it can be,
//! and waiting is one more exit, that lasts until the next blast.

use core::task::Poll;

use heapless::Vec;

use super::survey::Survey;
use super::walk::{Exit, Walk};
use crate::craters::{Board, Cell, Direction, Position, Tile};

/// With more, the search is not complete, and says so.
const MOST_CHOICES: usize = 192;
/// An exit that looks one worse is worth this many steps of walking.
const STEPS_A_SETBACK: i32 = 4;

/// An exit under its rank, so that the least is the one to try first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice(u32);

impl Choice {
    pub const BEFORE_ALL: Self = Self(0);
    /// What two more steps add.
    const PACE: u32 = 2 << 18 | 2 << 10;
    const NO_SETBACK: i32 = 512;

    fn new(exit: Exit, setback: i32) -> Self {
        let rank = Self::NO_SETBACK + setback * STEPS_A_SETBACK + i32::from(exit.steps);
        let place = u32::from(exit.from.0) << 2 | exit.direction as u32;
        Self((rank as u32) << 18 | u32::from(exit.steps) << 10 | place)
    }

    pub fn exit(self) -> Exit {
        Exit {
            from: Cell((self.0 >> 2) as u8),
            direction: Direction::ALL[self.0 as usize & 3],
            steps: (self.0 >> 10) as u8,
        }
    }

    pub fn setback(self) -> i32 {
        ((self.0 >> 18) as i32 - Self::NO_SETBACK - i32::from(self.exit().steps)) / STEPS_A_SETBACK
    }
}

/// What is asked of a list of choices.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// Those up to this one have been tried.
    pub after: Choice,
    pub spare_crates: i8,
    /// Whether the fewest moves are sought. If not, exits that only save steps are left out.
    pub is_exact: bool,
}

pub(super) struct Choices {
    walk: Walk,
    listed: Vec<Choice, MOST_CHOICES>,
    /// The moves until the next blast, or 0, and how that blast looks.
    fuse: u8,
    blast_setback: i32,
    /// How many of the walk's cells have been listed as places to wait at.
    waits: usize,
    pub has_overflowed: bool,
}

/// Whether the player can take a step and come back.
#[inline]
pub(super) fn can_pace(board: &Board, cell: Cell) -> bool {
    let is_floor = |cell| board.code(cell) == Tile::Floor.code();
    is_floor(cell) && Direction::ALL.iter().any(|&side| is_floor(cell.step(side)))
}

impl Choices {
    pub const NONE: Self = Self {
        walk: Walk::NONE,
        listed: Vec::new(),
        fuse: 0,
        blast_setback: 0,
        waits: 0,
        has_overflowed: false,
    };

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn len(&self) -> usize {
        self.listed.len()
    }

    pub fn start(&mut self, position: &Position) {
        let fuses = position.board.bombs().iter().map(|bomb| bomb.fuse);
        self.fuse = fuses.min().unwrap_or(0);
        self.walk.spread(position, self.fuse.wrapping_sub(1));
        if self.fuse > 0 {
            self.blast_setback = Survey::setback_of_blasts(&position.board, self.fuse);
        }
        self.listed.clear();
        self.waits = 0;
    }

    /// Lists one more exit.
    #[inline]
    pub fn list(&mut self, board: &Board, survey: &Survey, wanted: Wanted) -> Poll<()> {
        let Some(exit) = self.walk.next_exit() else {
            return self.list_wait(board, wanted);
        };
        let Some(setback) = survey.setback(board, exit, wanted.spare_crates) else {
            return Poll::Pending;
        };
        let tile = board.tile(exit.from.step(exit.direction));
        let is_prize = matches!(tile, Tile::Coin | Tile::Key);
        // A coin or a key that can be fetched and walked back from harms nothing.
        if is_prize && !wanted.is_exact && self.fuse == 0 && board.tile(exit.from) == Tile::Floor {
            self.listed.clear();
            self.add(exit, setback, wanted);
            return Poll::Ready(());
        }
        if self.may_wait_before(board, exit) {
            let first = Choice::new(exit, setback);
            let mut times = core::iter::successors(Some(first), |&choice| self.later(choice));
            let untried = times.find(|&choice| choice > wanted.after);
            self.has_overflowed |= untried.is_some_and(|it| self.listed.push(it).is_err());
        } else {
            self.add(exit, setback, wanted);
        }
        Poll::Pending
    }

    /// There is no pacing on a one-way or on cracked floor, so such an exit is tried at
    /// every time before the blast. Only the next of those is in the list.
    #[inline]
    fn may_wait_before(&self, board: &Board, exit: Exit) -> bool {
        self.fuse > 0
            && self.walk.cells().len() > 1
            && matches!(
                board.tile(exit.from.step(exit.direction)),
                Tile::OneWay(_) | Tile::Cracked
            )
    }

    fn later(&self, choice: Choice) -> Option<Choice> {
        (choice.exit().steps + 2 < self.fuse).then_some(Choice(choice.0 + Choice::PACE))
    }

    /// Lists the next cell at which the player could be when the blast comes.
    fn list_wait(&mut self, board: &Board, wanted: Wanted) -> Poll<()> {
        let cell = self.walk.cells().nth(self.waits).filter(|_| self.fuse > 0);
        let Some(cell) = cell else {
            return Poll::Ready(());
        };
        self.waits += 1;
        let steps = self.walk.steps_to(cell);
        let side = self.walk.side_at(cell, steps.checked_sub(1).unwrap_or(1));
        let Some(side) = side.filter(|_| (self.fuse - steps).is_multiple_of(2)) else {
            return Poll::Pending;
        };
        let exit = Exit {
            from: cell.step(side),
            direction: side.opposite(),
            steps: self.fuse - 1,
        };
        self.add(exit, 0, wanted);
        // After the last blast, one cell of a region is as good as another.
        let is_last = board.bombs().iter().all(|bomb| bomb.fuse == self.fuse);
        match is_last && !wanted.is_exact {
            true => Poll::Ready(()),
            false => Poll::Pending,
        }
    }

    #[inline]
    fn add(&mut self, exit: Exit, setback: i32, wanted: Wanted) {
        let has_blast = exit.steps + 1 == self.fuse;
        let choice = Choice::new(exit, setback + i32::from(has_blast) * self.blast_setback);
        self.has_overflowed |= choice > wanted.after && self.listed.push(choice).is_err();
    }

    pub fn take_best(&mut self, board: &Board) -> Option<Choice> {
        let (best, _) = (self.listed.iter().enumerate()).min_by_key(|&(_, &choice)| choice)?;
        let choice = self.listed.swap_remove(best);
        if self.may_wait_before(board, choice.exit()) {
            self.listed.extend(self.later(choice));
        }
        Some(choice)
    }
}
