//! Says whether a game can still be won, and if not, at which move it was lost.

use core::task::Poll;

use super::{Finding, Solver, WinTable};
use crate::Job;
use crate::craters::Position;
use crate::craters::history::History;

/// What knows about a level's positions.
pub enum Oracle<'a> {
    /// It has every region that can be won.
    Table(WinTable<'a>),
    /// It knows the way to the last win that it found, and can search for another.
    Solver(&'a mut Solver),
}

impl Oracle<'_> {
    pub(super) fn distance(&self, position: &Position) -> Option<u8> {
        match self {
            Self::Table(table) => table.distance(position),
            Self::Solver(solver) => solver.distance(position),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable,
    /// It could last be won after this many of the history's actions, and this
    /// many moves of the attempt.
    Lost {
        done: usize,
        moves: u16,
    },
    /// It was lost longer ago than undo reaches.
    LostLongAgo,
    /// It is lost, but the solver could not tell since when.
    LostSometime,
    /// Not even the level's start can be won.
    NeverWinnable,
    CouldNotTell,
}

/// A lost game stays lost, so the move that lost it is found by halving.
pub struct Judge {
    /// The count of actions at which the attempt begins, as far as undo reaches.
    first: usize,
    /// Every count below this can be won.
    won_below: usize,
    /// The least count known to be lost.
    lost_from: Option<usize>,
    is_solving: bool,
}

impl Judge {
    pub fn new(history: &History) -> Self {
        let first = history.done().saturating_sub(history.moves().into());
        Self {
            first,
            won_below: first,
            lost_from: None,
            is_solving: false,
        }
    }

    /// Whether the next slice is the solver's.
    pub fn is_solving(&self) -> bool {
        self.is_solving
    }

    fn examine(
        &mut self,
        position: impl FnOnce() -> Position,
        oracle: &mut Oracle,
    ) -> Poll<Finding> {
        match oracle {
            Oracle::Solver(solver) if self.is_solving => {
                let finding = solver.work(());
                self.is_solving = finding.is_pending();
                finding
            }
            _ => {
                let position = position();
                match (oracle.distance(&position), oracle) {
                    (Some(_), _) => Poll::Ready(Finding::Win),
                    (None, Oracle::Table(_)) => Poll::Ready(Finding::NoWin),
                    (None, Oracle::Solver(solver)) => {
                        solver.start(&position);
                        self.is_solving = true;
                        Poll::Pending
                    }
                }
            }
        }
    }
}

impl Job<(&History, Oracle<'_>)> for Judge {
    type Output = Verdict;

    #[inline(never)]
    fn work(&mut self, (history, mut oracle): (&History, Oracle)) -> Poll<Verdict> {
        let done = self
            .lost_from
            .map_or(history.done(), |lost| self.won_below.midpoint(lost));
        let position = || match done == history.done() {
            true => history.position().clone(),
            false => history.moment(done).position,
        };
        match (
            core::task::ready!(self.examine(position, &mut oracle)),
            self.lost_from,
        ) {
            (Finding::Win, None) => return Poll::Ready(Verdict::Winnable),
            (Finding::CouldNotTell, None) => return Poll::Ready(Verdict::CouldNotTell),
            (Finding::CouldNotTell, Some(_)) => return Poll::Ready(Verdict::LostSometime),
            (Finding::Win, Some(_)) => self.won_below = done + 1,
            (Finding::NoWin, _) => self.lost_from = Some(done),
        }
        if self.lost_from != Some(self.won_below) {
            return Poll::Pending;
        }
        let moves_after = |done: usize| history.moves() - (history.done() - done) as u16;
        Poll::Ready(match self.won_below {
            lost if lost > self.first => Verdict::Lost {
                done: lost - 1,
                moves: moves_after(lost - 1),
            },
            lost if moves_after(lost) == 0 => Verdict::NeverWinnable,
            _ => Verdict::LostLongAgo,
        })
    }
}
