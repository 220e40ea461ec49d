//! A hint, from the asking to the last step of its trail.

use core::task::Poll;

use quadrille_rules::Direction;
use quadrille_rules::craters::hint::{
    KnownWins, Oracle, Solver, Trail, Verdict, VerdictSearch, WinTable,
};
use quadrille_rules::craters::history::History;
use quadrille_rules::craters::{Loss, Position};

use crate::games::craters::cost;
use crate::games::craters::puzzle::Puzzle;
use crate::shell::{Context, verdict};
use crate::ui::{Cue, Event};

/// While the solver runs, its progress is shown this often. That takes several frames.
const PROGRESS_FRAMES: u32 = 64;

/// Where a hint has got to. Each press gives away one thing more.
pub(super) enum Stage {
    Judging,
    /// The same after an undo in a dead end, which is no hint. Its notice stays meanwhile.
    BackingOut(Loss),
    Told(Verdict),
    Idea,
    Tracing,
    /// How much of the trail has been walked, and whether the game is walking it.
    Trail {
        walked: usize,
        is_leading: bool,
    },
}

pub(crate) struct Hints {
    table: Option<WinTable<'static>>,
    known: KnownWins,
    pub(super) solver: Solver,
    judge: Option<VerdictSearch>,
    trail: Trail,
    pub(super) stage: Option<Stage>,
    /// The frames since the search began.
    pub(super) frames: u32,
    /// The solver leaves no time for painting its progress, so it waits for that.
    is_painting: bool,
    /// Whether this game has had a hint, or seen the solution.
    pub(super) were_used: bool,
}

impl Hints {
    pub(super) const fn new() -> Self {
        Self {
            table: None,
            known: KnownWins::NONE,
            solver: Solver::IDLE,
            judge: None,
            trail: Trail::IDLE,
            stage: None,
            frames: 0,
            is_painting: false,
            were_used: false,
        }
    }

    pub(super) fn begin(&mut self, puzzle: &Puzzle, start: &Position, were_used: bool) {
        self.table = puzzle.known.and_then(|level| level.table);
        self.known.begin(start, &puzzle.solution);
        (self.stage, self.were_used) = (None, were_used);
    }

    /// Asks for a hint, or for the next part of the one on show.
    pub(super) fn ask(&mut self, history: &History, has_idea: bool, cx: &mut Context) {
        match self.stage {
            None | Some(Stage::BackingOut(_)) => self.judge(Stage::Judging, history),
            Some(Stage::Judging | Stage::Tracing) => {}
            Some(Stage::Told(Verdict::Winnable)) if has_idea => {
                self.stage = Some(Stage::Idea);
                Self::announce(Verdict::Winnable, cx);
            }
            Some(Stage::Told(Verdict::Winnable) | Stage::Idea) => self.trace(history, cx),
            Some(Stage::Trail { .. }) => cx.trace(Event::HintWinnable),
            Some(Stage::Told(verdict)) => Self::announce(verdict, cx),
        }
    }

    /// Begins to find where the game was lost, if it is.
    pub(super) fn back_out(&mut self, loss: Loss, history: &History) {
        self.judge(Stage::BackingOut(loss), history);
    }

    fn judge(&mut self, stage: Stage, history: &History) {
        (self.stage, self.frames, self.is_painting) = (Some(stage), 0, true);
        self.judge = Some(VerdictSearch::new(history));
    }

    /// Begins to lay the trail, in a game that can be won.
    pub(super) fn trace(&mut self, history: &History, cx: &mut Context) {
        self.trail.start(history.position());
        self.stage = Some(Stage::Tracing);
        Self::announce(Verdict::Winnable, cx);
    }

    fn announce(verdict: Verdict, cx: &mut Context) {
        cx.trace(verdict::event(verdict));
        cx.play(Cue::Hint);
        cx.redraw();
    }

    pub fn is_searching(&self) -> bool {
        matches!(
            self.stage,
            Some(Stage::Judging | Stage::BackingOut(_) | Stage::Tracing)
        )
    }

    pub(super) fn is_asked_for(&self) -> bool {
        !matches!(self.stage, None | Some(Stage::BackingOut(_)))
    }

    /// How far the solver has got, once a search has needed it for a while.
    pub fn percent(&self) -> Option<u8> {
        let is_judging = matches!(self.stage, Some(Stage::Judging | Stage::BackingOut(_)));
        (is_judging && self.table.is_none() && self.frames >= PROGRESS_FRAMES)
            .then(|| self.solver.percent())
    }

    /// Does a frame's slice of whatever search is under way. Returns the verdict
    /// that [`back_out`](Self::back_out) has come to.
    pub(super) fn search(&mut self, history: &History, cx: &mut Context) -> Option<Verdict> {
        if self.percent().is_some() && self.frames.is_multiple_of(PROGRESS_FRAMES) {
            cx.redraw();
            self.is_painting = true;
            return None;
        }
        self.is_painting &= !cx.is_settled;
        let (oracle, cost) = match self.table {
            None if self.is_painting => return None,
            Some(table) => (Oracle::Table(table), cost::CRATERS_JUDGE),
            None => (
                Oracle::Solver(&mut self.known, &mut self.solver),
                cost::CRATERS_SOLVER,
            ),
        };
        if let Some(Stage::Tracing) = self.stage {
            if (cx.budget.run(&mut self.trail, &oracle, cost::CRATERS_TRAIL)).is_ready() {
                self.stage = Some(Stage::Trail {
                    walked: 0,
                    is_leading: false,
                });
                cx.redraw();
            }
            return None;
        }
        let Poll::Ready(verdict) = cx.budget.run(self.judge.as_mut()?, (history, oracle), cost)
        else {
            return None;
        };
        if let Some(Stage::BackingOut(_)) = self.stage.take() {
            return Some(verdict);
        }
        self.stage = Some(Stage::Told(verdict));
        self.were_used |= verdict != Verdict::CouldNotTell;
        Self::announce(verdict, cx);
        None
    }

    /// What is left of the trail on show.
    pub fn trail(&self) -> Option<impl Iterator<Item = Direction>> {
        let Some(Stage::Trail { walked, .. }) = self.stage else {
            return None;
        };
        Some((walked..).map_while(|index| self.trail.moves().get(index)))
    }

    /// Starts or stops walking the trail.
    pub(super) fn lead(&mut self, leads: bool) {
        if let Some(Stage::Trail { is_leading, .. }) = &mut self.stage {
            *is_leading = leads;
        }
    }

    /// The next move, while the game is walking the trail.
    pub(super) fn leading(&self) -> Option<Direction> {
        let is_leading = matches!(
            self.stage,
            Some(Stage::Trail {
                is_leading: true,
                ..
            })
        );
        self.trail().filter(|_| is_leading)?.next()
    }

    /// What is left of the hint after a move in `direction`.
    pub(super) fn after(&self, direction: Direction) -> Option<Stage> {
        let (&Stage::Trail { walked, is_leading }, mut rest) =
            (self.stage.as_ref()?, self.trail()?)
        else {
            return None;
        };
        let walked = walked + 1;
        (rest.next() == Some(direction) && rest.next().is_some())
            .then_some(Stage::Trail { walked, is_leading })
    }
}
