//! The editor's check: the solver looks for a win, and then for shorter ones until it has proved par.

use core::task::Poll;

use quadrille_rules::craters::hint::{Finding, Solver};
use quadrille_rules::craters::{CellSet, Level, Position, Solution, Untouched};

use crate::games::craters::cost;
use crate::shell::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    SeekingAnyWin,
    SeekingShorter,
    /// No win is shorter than the one found, or there is none at all.
    Proved,
    GaveUp,
}

pub(super) struct Check {
    start: Position,
    /// The fewest moves that its maker has won it in.
    pub to_beat: Option<u16>,
    pub progress: Progress,
    /// The shortest win so far, and the pieces that it never touches.
    pub shortest: Solution,
    pub untouched: CellSet,
    /// A win that is on its way to being that.
    examined: Option<(Solution, Untouched)>,
}

impl Check {
    pub const IDLE: Self = Self {
        start: Position::EMPTY,
        to_beat: None,
        progress: Progress::GaveUp,
        shortest: Solution::NONE,
        untouched: CellSet::EMPTY,
        examined: None,
    };

    pub fn begin(&mut self, level: &Level, start: &Position, solver: &mut Solver) {
        *self = Self::IDLE;
        (self.start, self.to_beat) = (start.clone(), level.best);
        self.progress = Progress::SeekingAnyWin;
        self.examine(&level.solution);
        solver.start(start);
    }

    pub fn is_searching(&self) -> bool {
        matches!(
            self.progress,
            Progress::SeekingAnyWin | Progress::SeekingShorter
        )
    }

    /// The length of the shortest win so far.
    pub fn moves(&self) -> Option<u16> {
        Some(self.shortest.len() as u16).filter(|&moves| moves > 0)
    }

    fn examine(&mut self, win: &Solution) {
        if !win.is_empty() && self.moves().is_none_or(|best| win.len() < best.into()) {
            self.examined = Some((win.clone(), Untouched::new(&self.start)));
        }
    }

    /// Does a frame's slice, and returns whether there is news.
    pub fn update(&mut self, solver: &mut Solver, cx: &mut Context) -> bool {
        if let Some((win, job)) = &mut self.examined {
            let Poll::Ready(untouched) = cx.budget.run(job, win, cost::UNTOUCHED_PIECES) else {
                return false;
            };
            if let Some(cells) = untouched {
                (self.shortest, self.untouched) = (win.clone(), cells);
            }
            self.examined = None;
            return true;
        }
        if !self.is_searching() {
            return false;
        }
        let Poll::Ready(finding) = cx.budget.run(solver, None, cost::CRATERS_SOLVER) else {
            return false;
        };
        let found = (finding == Finding::Win).then(|| solver.moves().len() as u16);
        if found.is_some() {
            self.examine(solver.moves());
        }
        // A win that is known only by its count is worth finding, so that count is let in.
        let bound = found.into_iter().chain(self.moves()).min();
        let bound = bound.or(self.to_beat.map(|moves| moves.saturating_add(1)));
        self.progress = match (self.progress, finding, bound) {
            (Progress::SeekingShorter, Finding::NoWin, _) if self.moves().is_none() => {
                Progress::GaveUp
            }
            (_, Finding::NoWin, _) => Progress::Proved,
            (Progress::SeekingAnyWin, _, Some(bound)) => {
                solver.start_shorter(&self.start, bound);
                Progress::SeekingShorter
            }
            (progress, Finding::Win, _) => progress,
            (_, Finding::CouldNotTell, _) => Progress::GaveUp,
        };
        self.examined.is_none()
    }
}
