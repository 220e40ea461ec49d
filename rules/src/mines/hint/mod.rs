//! Finds a safe cell and tells its proof one deduction at a time, or else the odds.
//!
//! What it finds depends only on what the player sees. [`Rounds`] tries single
//! numbers and pairs. If those prove no cell safe, a [`TotalSearch`] adds up
//! numbers to the mines that are left. Failing that, the [`Counter`] counts every
//! layout, which gives a safe cell if there is one, and the odds if not.
//!
//! These rules include the dealer's, and knowing more never spoils a
//! deduction, so on a guess-free board there is always a safe cell to find.

mod clue;
mod deduction;
mod odds;
mod proof;
mod rounds;
mod total;

use core::task::Poll;

pub use self::deduction::{Hint, Pattern, Reason};
use self::odds::Counting;
pub use self::odds::{Odds, Risk};
use self::proof::Facts;
use self::rounds::Rounds;
use self::total::TotalSearch;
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
    /// Why this covered cell is safe or a mine, if that is certain.
    Cell(Cell),
    /// The odds, even if a cell is safe.
    Odds,
}

#[derive(Clone, Copy)]
enum Phase {
    Rounds,
    /// Going back along the chain from this cell, to its first untold step.
    Explain(Cell),
    Total,
    Count,
    /// Counting has shown this cell's risk to be certain. Is it so without the total?
    Recount(Cell, Risk),
    Done(Finding),
}

pub struct Search {
    phase: Phase,
    goal: Goal,
    /// The cell to which the chain of hints leads.
    end: Cell,
    rounds: Rounds,
    total: TotalSearch,
    counter: Counter<Console>,
    hint: Hint,
    odds: Odds,
}

impl Search {
    /// It is large, so it is made once and then started in place.
    pub const IDLE: Self = Self {
        phase: Phase::Done(Finding::TooLarge),
        goal: Goal::SafeCell,
        end: Cell::new(0, 0),
        rounds: Rounds::IDLE,
        total: TotalSearch::IDLE,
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
        if self.hint.leads_on {
            let cells = self.hint.more_mines.iter().chain([&self.hint.cell]);
            cells.for_each(|&cell| self.rounds.proofs.told.insert(cell));
            self.phase = Phase::Explain(self.end);
        }
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    fn wanted(&self) -> Option<Cell> {
        match self.goal {
            Goal::Cell(cell) => Some(cell),
            Goal::SafeCell | Goal::Odds => None,
        }
    }

    fn lead_to(&mut self, end: Cell) {
        (self.end, self.phase) = (end, Phase::Explain(end));
    }

    fn end_rounds(&mut self, board: &Board) -> u32 {
        let (known, wanted) = (&self.rounds.known, self.wanted());
        let decided = match self.goal {
            Goal::SafeCell => self.rounds.safe_cell(),
            Goal::Cell(cell) => (!known.unknown.contains(cell)).then_some(cell),
            Goal::Odds => return self.begin_count(board),
        };
        if let Some(cell) = decided {
            self.lead_to(cell);
            return 20;
        }
        self.phase = Phase::Total;
        match self.total.start(board, known, wanted) {
            true => 90,
            false => 20 + self.begin_count(board),
        }
    }

    fn add_up(&mut self, board: &Board) -> u32 {
        let Rounds { known, cursor, .. } = &self.rounds;
        match self.total.advance(known) {
            Poll::Pending => 3,
            Poll::Ready(false) => self.begin_count(board),
            Poll::Ready(true) => {
                let nearest = || self.total.safe_cell(known, *cursor);
                self.lead_to(self.wanted().unwrap_or_else(nearest));
                60
            }
        }
    }

    fn begin_count(&mut self, board: &Board) -> u32 {
        let (rounds, safe) = (&self.rounds, self.rounds.safe_cell());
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
        let is_by_total = known.unknown.contains(cell);
        let premise = match is_by_total {
            true => proofs.any_untold(facts),
            false => proofs.untold_premise(facts, cell),
        };
        if let Some(premise) = premise {
            self.phase = Phase::Explain(premise);
            return 35;
        }
        self.hint = match is_by_total {
            true => self.total.hint(known, cell),
            false => proofs.hint(facts, cell),
        };
        self.hint.leads_on = cell != self.end;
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
        let (known, cell) = (&self.rounds.known, self.wanted());
        let cell = cell.unwrap_or(self.odds.safest());
        self.phase = match (self.phase, self.goal, self.odds.risk(cell)) {
            (Phase::Recount(cell, risk), ..) => {
                let left = board.size().mines() - known.mines.count();
                let reason = match self.odds.risk(cell) == risk && !self.odds.is_inland(cell) {
                    true => Reason::Cases,
                    false => Reason::MineCount { left },
                };
                self.hint = Hint::bare(cell, reason);
                self.hint.is_mine = risk == Risk::MINE;
                Phase::Done(Finding::Hint)
            }
            (_, Goal::SafeCell | Goal::Cell(_), risk @ Risk::SAFE)
            | (_, Goal::Cell(_), risk @ Risk::MINE) => {
                self.odds.begin(board, known, cell, None);
                self.counter.start(None);
                Phase::Recount(cell, risk)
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
                Phase::Total => self.add_up(board),
                Phase::Count | Phase::Recount(..) => self.count(board, WORK_PER_FRAME - done),
            };
        }
    }
}
