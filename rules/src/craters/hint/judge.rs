//! Says whether a game can still be won, and if not, at which move it was lost.

use core::task::{Poll, ready};

use super::{Finding, KnownWins, Solver, WinTable};
use crate::Job;
use crate::craters::history::{Action, History};
use crate::craters::{DeadEndSearch, Position};
use crate::verdict::{Halving, Verdict};

/// The moves that one slice of looking for the last known position plays, and looks up.
const RECALLED_A_FRAME: usize = 4;
const DEAD_END_SLICES_A_FRAME: usize = 4;

/// What knows about a level's positions.
pub enum Oracle<'a> {
    /// It has every region that can be won.
    Table(WinTable<'a>),
    /// It knows a way or two to a win, and can search for another.
    Solver(&'a mut KnownWins, &'a mut Solver),
}

impl Oracle<'_> {
    pub(super) fn distance(&self, position: &Position) -> Option<u16> {
        match self {
            Self::Table(table) => table.distance(position).map(u16::from),
            Self::Solver(known, _) => known.distance(position),
        }
    }

    /// How many look-ups in a table one of its own may be worth.
    pub(super) fn cost(&self) -> u32 {
        match self {
            Self::Table(_) => 1,
            Self::Solver(known, _) => 1 + known.keys().len() as u32 / 200,
        }
    }
}

/// How far the question of one position has got.
#[expect(clippy::large_enum_variant, reason = "there is no heap to box it in")]
enum Step {
    LookUp,
    DeadEnd(DeadEndSearch),
    Solve,
    /// The solver's win is being learnt, and must then be looked up.
    Confirm,
    /// The game is not known to be winnable. The attempt is played again from
    /// this many actions, to find where it last was.
    Recall {
        finding: Finding,
        done: usize,
        position: Position,
    },
}

pub struct VerdictSearch {
    /// The count of actions at which the attempt begins, as far as undo reaches.
    first: usize,
    /// The latest count that is known to be winnable.
    last_known: Option<usize>,
    /// Begins once the game is known to be lost.
    halving: Option<Halving>,
    step: Step,
}

impl VerdictSearch {
    pub fn new(history: &History) -> Self {
        Self {
            first: history.done().saturating_sub(history.moves().into()),
            last_known: None,
            halving: None,
            step: Step::LookUp,
        }
    }

    /// Whether the solver is running.
    pub fn is_solving(&self) -> bool {
        matches!(self.step, Step::Solve)
    }

    fn examine(&mut self, history: &History, oracle: &mut Oracle) -> Poll<Finding> {
        let position = || match self.halving {
            None => history.position().clone(),
            Some(halving) => history.moment(halving.next()).position,
        };
        let (known, solver) = match oracle {
            Oracle::Table(table) => {
                let distance = table.distance(&position());
                return Poll::Ready(distance.map_or(Finding::NoWin, |_| Finding::Win));
            }
            Oracle::Solver(known, _) if known.is_learning() => {
                _ = known.work(());
                return Poll::Pending;
            }
            Oracle::Solver(known, solver) => (known, solver),
        };
        let finding = match &mut self.step {
            Step::LookUp => {
                let position = position();
                if known.distance(&position).is_some() {
                    return Poll::Ready(Finding::Win);
                }
                solver.start(&position);
                self.step = Step::DeadEnd(DeadEndSearch::new(&position));
                return Poll::Pending;
            }
            Step::DeadEnd(search) => {
                let mut slices = (0..DEAD_END_SLICES_A_FRAME).map(|_| search.work(()));
                if ready!(slices.find(Poll::is_ready).unwrap_or(Poll::Pending)).is_none() {
                    self.step = Step::Solve;
                    return Poll::Pending;
                }
                Finding::NoWin
            }
            Step::Solve => match ready!(solver.work(Some(known))) {
                Finding::Win => {
                    known.learn(solver.position(), solver.moves());
                    self.step = Step::Confirm;
                    return Poll::Pending;
                }
                finding => finding,
            },
            Step::Confirm if known.distance(solver.position()).is_some() => Finding::Win,
            Step::Confirm => Finding::CouldNotTell,
            Step::Recall { .. } => return self.recall(history, known),
        };
        if finding == Finding::Win || self.halving.is_some() {
            self.step = Step::LookUp;
            return Poll::Ready(finding);
        }
        self.step = Step::Recall {
            finding,
            done: self.first,
            position: Position::EMPTY,
        };
        Poll::Pending
    }

    fn recall(&mut self, history: &History, known: &KnownWins) -> Poll<Finding> {
        let Step::Recall {
            finding,
            done,
            position,
        } = &mut self.step
        else {
            return Poll::Pending;
        };
        if *position == Position::EMPTY {
            *position = history.moment(*done).position;
            return Poll::Pending;
        }
        for _ in 0..RECALLED_A_FRAME {
            let Some(&Action::Move(direction)) = history.actions()[..history.done()].get(*done)
            else {
                let finding = *finding;
                self.step = Step::LookUp;
                return Poll::Ready(finding);
            };
            if known.distance(position).is_some() {
                self.last_known = Some(*done);
            }
            position.step(direction).ok();
            *done += 1;
        }
        Poll::Pending
    }
}

impl Job<(&History, Oracle<'_>)> for VerdictSearch {
    type Output = Verdict;

    #[inline(never)]
    fn work(&mut self, (history, mut oracle): (&History, Oracle)) -> Poll<Verdict> {
        let finding = ready!(self.examine(history, &mut oracle));
        let moves_after = |done: usize| history.moves() - (history.done() - done) as u16;
        match (finding, &mut self.halving) {
            (Finding::Win, None) => return Poll::Ready(Verdict::Winnable),
            (Finding::CouldNotTell, halving) => {
                return Poll::Ready(match (self.last_known, halving.is_some()) {
                    (Some(done), is_lost) => Verdict::LastKnown {
                        is_lost,
                        done,
                        moves: moves_after(done),
                    },
                    (None, true) => Verdict::LostSometime,
                    (None, false) => Verdict::CouldNotTell,
                });
            }
            (Finding::NoWin, None) => {
                let unknown = self.last_known.map_or(self.first, |done| done + 1);
                self.halving = Some(Halving::new(unknown, history.done()));
            }
            (Finding::NoWin, Some(halving)) => halving.note(false),
            (Finding::Win, Some(halving)) => {
                self.last_known = Some(halving.next());
                halving.note(true);
            }
        }
        let Some(lost) = self.halving.and_then(Halving::first_lost) else {
            return Poll::Pending;
        };
        Poll::Ready(match lost {
            lost if lost > self.first => Verdict::Lost {
                done: lost - 1,
                moves: moves_after(lost - 1),
            },
            lost if moves_after(lost) == 0 => Verdict::NeverWinnable,
            _ => Verdict::LostLongAgo,
        })
    }
}
