//! Finds the simplest thing that a player could deduce, and its proof.
//!
//! The search sees only what the player sees. It works in rounds: every single
//! clue until those run dry, then every pair of clues once, and so on. Flags
//! are never premises; they only decide what is worth saying. If that finds
//! nothing, [`Cases`] tries every arrangement of the mines.
//!
//! These rules include the dealer's, and knowing more never spoils a
//! deduction, so on a guess-free board there is always a safe cell to find.

mod cases;
mod clue;
mod group;
mod proof;

use core::task::Poll;

use self::cases::Cases;
use self::clue::{Clue, Knowledge};
use self::proof::{Proofs, Step};
use super::cells::{Cells, cells_in_row, spread};
use super::{Board, Cell};
use crate::Job;

/// The work in one call of [`Search::work`]. A unit is about 250 cycles.
const WORK_PER_FRAME: u32 = 200;

/// Why a cell is safe, or a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This number touches just that many covered cells, or known mines.
    Single(u8),
    /// The `needy` number must put `shared` mines where the `sated` one touches
    /// them too, and the `sated` one has room for no more.
    Pair { needy: u8, sated: u8, shared: u8 },
    /// It holds in every arrangement that fits the numbers.
    Cases,
    /// It holds in every arrangement of the `left` mines not yet located.
    MineCount { left: u16 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub is_mine: bool,
    pub reason: Reason,
    /// The open cells that prove it, given those of `mines` that are flagged.
    pub numbers: Cells,
    /// The mines that the proof locates on the way.
    pub mines: Cells,
}

/// What a finished search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// See [`Search::hint`].
    Hint,
    /// No cell is certainly safe.
    OnlyGuesses,
    /// Nothing, but there were too many arrangements to try them all.
    Nothing,
}

/// What is worth reporting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A safe cell, or a mine that has no flag.
    Simplest,
    SafeCell,
}

/// Orders deductions, the most useful first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    spares_flag: bool,
    /// Even while trying single clues, odd while trying pairs.
    depth: u16,
    is_mine: bool,
    round: u16,
    distance: u8,
}

#[derive(Clone, Copy)]
enum Phase {
    Rounds,
    Explain,
    Cases,
    Done(Finding),
}

pub struct Search {
    phase: Phase,
    goal: Goal,
    cursor: Cell,
    /// As it was when this round began.
    known: Knowledge,
    /// What this round has added.
    learnt: Knowledge,
    /// The clues that this round has yet to try, from `row` on.
    waiting: Cells,
    row: usize,
    depth: u16,
    round: u16,
    best: Option<Rank>,
    hint: Hint,
    proofs: Proofs,
    cases: Cases,
}

impl Search {
    /// It is large, so it is made once and then started in place.
    pub const IDLE: Self = Self {
        phase: Phase::Done(Finding::Nothing),
        goal: Goal::Simplest,
        cursor: Cell::new(0, 0),
        known: Knowledge::NONE,
        learnt: Knowledge::NONE,
        waiting: Cells::NONE,
        row: 0,
        depth: 0,
        round: 0,
        best: None,
        hint: Hint {
            cell: Cell::new(0, 0),
            is_mine: false,
            reason: Reason::Cases,
            numbers: Cells::NONE,
            mines: Cells::NONE,
        },
        proofs: Proofs::NONE,
        cases: Cases::IDLE,
    };

    /// Of equally simple hints, the one nearest to `cursor` is chosen.
    pub fn start(&mut self, board: &Board, goal: Goal, cursor: Cell) {
        (self.phase, self.goal, self.cursor) = (Phase::Rounds, goal, cursor);
        (self.row, self.depth, self.round, self.best) = (0, 0, 0, None);
        self.known = Knowledge::of(board);
        self.learnt = self.known.clone();
        self.waiting = self.known.frontier_clues(board);
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    fn is_trying_pairs(&self) -> bool {
        self.depth % 2 == 1
    }

    fn try_next_clue(&mut self, board: &Board) -> u32 {
        if self.row == board.size().rows() {
            self.end_round(board);
            return 40;
        }
        let Some(cell) = cells_in_row(self.row, self.waiting.row(self.row)).next() else {
            self.row += 1;
            return 1;
        };
        self.waiting.remove(cell);
        let clue = self.known.clue(board, cell);
        if self.is_trying_pairs() {
            return self.try_pairs(board, clue);
        }
        if clue.missing != 0 && clue.missing != clue.unknown {
            return 3;
        }
        let reason = Reason::Single(clue.number);
        self.decide(board, Step::single(cell), clue.missing != 0, reason)
    }

    /// Pairs `clue` with each later clue in reach; earlier ones have had their turn.
    fn try_pairs(&mut self, board: &Board, clue: Clue) -> u32 {
        let mut cost = 4;
        for y in clue.cell.row()..board.size().rows().min(clue.cell.row() + 3) {
            let partners = self.waiting.row(y) & spread(spread(clue.cell.bit()));
            for partner in cells_in_row(y, partners) {
                let partner = self.known.clue(board, partner);
                let overlap = self.known.shared(clue.cell, partner.cell);
                cost += 5;
                for (needy, sated) in [(clue, partner), (partner, clue)] {
                    if needy.missing == sated.missing + (needy.unknown - overlap) {
                        cost += self.decide_pair(board, needy, sated);
                    }
                }
            }
        }
        cost
    }

    fn decide_pair(&mut self, board: &Board, needy: Clue, sated: Clue) -> u32 {
        let reason = Reason::Pair {
            needy: needy.number,
            sated: sated.number,
            shared: sated.missing,
        };
        self.decide(board, Step::pair(needy.cell, sated.cell), true, reason)
            + self.decide(board, Step::pair(sated.cell, needy.cell), false, reason)
    }

    /// Records that the unknown cells which `step` speaks of are mines, or safe.
    fn decide(&mut self, board: &Board, step: Step, is_mine: bool, reason: Reason) -> u32 {
        let mut cost = 6;
        for cell in self.known.unknown.around(step.clue) {
            if step.is_shared(cell) {
                continue;
            }
            cost += 3;
            if self.learnt.learn(cell, is_mine) {
                self.proofs.note(cell, step);
            }
            let flagged = board.flags().contains(cell);
            let rank = Rank {
                spares_flag: is_mine || !flagged,
                depth: self.depth,
                is_mine,
                round: self.round,
                distance: cell.distance(self.cursor),
            };
            let is_wanted = !is_mine || (!flagged && self.goal == Goal::Simplest);
            if is_wanted && self.best.is_none_or(|best| rank < best) {
                self.best = Some(rank);
                (self.hint.cell, self.hint.is_mine, self.hint.reason) = (cell, is_mine, reason);
                self.proofs.conclude(cell, step, &self.known);
                cost += 3;
            }
        }
        cost
    }

    fn end_round(&mut self, board: &Board) {
        let (before, after) = (&self.known.unknown, &self.learnt.unknown);
        let news = Cells::from_rows(board.size(), |y| before.row(y) & !after.row(y));
        self.known = self.learnt.clone();
        (self.row, self.round) = (0, self.round + 1);
        if !news.is_empty() {
            self.depth += u16::from(self.is_trying_pairs());
            self.waiting = Cells::from_rows(board.size(), |y| {
                board.open_cells().row(y) & news.near(y) & self.known.unknown.near(y)
            });
        } else if !self.is_trying_pairs() {
            self.depth += 1;
            self.waiting = self.known.frontier_clues(board);
        } else if self.best.is_some() {
            self.proofs.begin_gathering(&mut self.hint);
            self.phase = Phase::Explain;
        } else {
            self.cases.start();
            self.phase = Phase::Cases;
        }
    }
}

impl Job<&Board> for Search {
    type Output = Finding;

    #[inline(never)]
    fn work(&mut self, board: &Board) -> Poll<Finding> {
        let mut done = 0;
        while done < WORK_PER_FRAME {
            done += match self.phase {
                Phase::Rounds => self.try_next_clue(board),
                Phase::Explain => {
                    if self.proofs.gather(board, &self.known, &mut self.hint) {
                        self.phase = Phase::Done(Finding::Hint);
                    }
                    20
                }
                Phase::Cases => {
                    let (cost, finding) = self.cases.step(board, &self.known, &mut self.hint);
                    self.phase = finding.map_or(Phase::Cases, Phase::Done);
                    cost
                }
                Phase::Done(finding) => return Poll::Ready(finding),
            };
        }
        Poll::Pending
    }
}
