//! Finds a safe cell and tells its proof one deduction at a time, or else the odds.
//!
//! What it finds depends only on what the player sees. [`Rounds`] tries single
//! numbers and pairs. If those prove no cell safe, the [`Counter`] counts every
//! layout, which gives a safe cell if there is one, and the odds if not.
//!
//! These rules include the dealer's, and knowing more never spoils a
//! deduction, so on a guess-free board there is always a safe cell to find.

mod clue;
mod deduction;
mod odds;
mod proof;
mod rounds;

use core::task::Poll;

pub use self::deduction::{Hint, Pattern, Reason};
use self::odds::Counting;
pub use self::odds::{Odds, Risk};
use self::proof::Facts;
use self::rounds::Rounds;
use super::count::{Console, Counter};
use super::{Board, Cell};
use crate::Job;

/// The work in one call of [`Search::work`]. A unit is at most about 180 cycles.
const WORK_PER_FRAME: u32 = 400;

/// What a finished search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// See [`Search::hint`].
    Hint,
    /// See [`Search::odds`]. If a safe cell was the goal, there is none.
    Odds,
    /// Nothing: there is no room to count the layouts.
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    SafeCell,
    /// The odds, even if a cell is safe.
    Odds,
}

#[derive(Clone, Copy)]
enum Phase {
    Rounds,
    /// Going back along the chain from this cell, to its first untold step.
    Explain(Cell),
    Count,
    /// Counting has shown this cell safe. Is it so without the total?
    Recount(Cell),
    Done(Finding),
}

pub struct Search {
    phase: Phase,
    goal: Goal,
    rounds: Rounds,
    counter: Counter<Console>,
    hint: Hint,
    odds: Odds,
}

impl Search {
    /// It is large, so it is made once and then started in place.
    pub const IDLE: Self = Self {
        phase: Phase::Done(Finding::TooLarge),
        goal: Goal::SafeCell,
        rounds: Rounds::IDLE,
        counter: Counter::IDLE,
        hint: Hint::bare(Cell::new(0, 0), Reason::Cases),
        odds: Odds::NONE,
    };

    /// Of equally good cells, the one nearest to `cursor` is chosen.
    pub fn start(&mut self, board: &Board, goal: Goal, cursor: Cell) {
        (self.phase, self.goal) = (Phase::Rounds, goal);
        self.rounds.start(board, cursor);
    }

    /// Takes a hint that [leads on](Hint::leads_on) as told, and starts on the next.
    pub fn go_on(&mut self) {
        if let Some(end) = self.rounds.safe_cell().filter(|_| self.hint.leads_on) {
            let cells = self.hint.more_mines.iter().chain([&self.hint.cell]);
            cells.for_each(|&cell| self.rounds.proofs.told.insert(cell));
            self.phase = Phase::Explain(end);
        }
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    fn end_rounds(&mut self, board: &Board) -> u32 {
        let (rounds, safe) = (&self.rounds, self.rounds.safe_cell());
        if let (Some(cell), Goal::SafeCell) = (safe, self.goal) {
            self.phase = Phase::Explain(cell);
            return 20;
        }
        let total = self.odds.begin(board, &rounds.known, rounds.cursor, safe);
        self.counter.start(Some(total));
        self.phase = Phase::Count;
        70
    }

    fn explain(&mut self, board: &Board, cell: Cell) -> u32 {
        let Rounds { known, proofs, .. } = &self.rounds;
        let facts = Facts {
            board,
            unknown: &known.unknown,
            mines: &known.mines,
        };
        if let Some(premise) = proofs.untold_premise(facts, cell) {
            self.phase = Phase::Explain(premise);
            return 35;
        }
        self.hint = proofs.hint(facts, cell);
        self.hint.leads_on = Some(cell) != self.rounds.safe_cell();
        self.phase = Phase::Done(Finding::Hint);
        80
    }

    /// Counts until `allowance` is used up.
    fn count(&mut self, board: &Board, allowance: u32) -> u32 {
        let mut position = Counting {
            board,
            known: &self.rounds.known,
            odds: &mut self.odds,
        };
        let mut done = 0;
        while done < allowance {
            let Ok(work) = self.counter.advance(&mut position) else {
                self.phase = Phase::Done(Finding::TooLarge);
                break;
            };
            done += work;
            if let Some(inland) = self.counter.inland_chance() {
                self.odds.end(board, inland);
                self.end_count(board);
                return done + 60;
            }
        }
        done
    }

    fn end_count(&mut self, board: &Board) {
        let (known, safest) = (&self.rounds.known, self.odds.safest());
        self.phase = match self.phase {
            Phase::Recount(cell) => {
                let left = board.size().mines() - known.mines.count();
                let reason = match self.odds.risk(cell) {
                    Risk::SAFE if !self.odds.is_inland(cell) => Reason::Cases,
                    _ => Reason::MineCount { left },
                };
                self.hint = Hint::bare(cell, reason);
                Phase::Done(Finding::Hint)
            }
            _ if self.goal == Goal::SafeCell && self.odds.risk(safest) == Risk::SAFE => {
                self.odds.begin(board, known, safest, None);
                self.counter.start(None);
                Phase::Recount(safest)
            }
            _ => Phase::Done(Finding::Odds),
        };
    }
}

impl Job<&Board> for Search {
    type Output = Finding;

    #[inline(never)]
    fn work(&mut self, board: &Board) -> Poll<Finding> {
        let mut done = 0;
        loop {
            done += match self.phase {
                Phase::Done(finding) => return Poll::Ready(finding),
                _ if done >= WORK_PER_FRAME => return Poll::Pending,
                Phase::Rounds => match self.rounds.advance(board) {
                    Some(work) => work,
                    None => self.end_rounds(board),
                },
                Phase::Explain(cell) => self.explain(board, cell),
                Phase::Count | Phase::Recount(_) => self.count(board, WORK_PER_FRAME - done),
            };
        }
    }
}
