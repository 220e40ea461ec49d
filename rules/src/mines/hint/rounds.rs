//! Deduces all that single numbers and pairs of numbers can.
//!
//! It works in rounds: every single clue until those run dry, then every pair
//! of clues once, and so on. Flags are never premises; they only decide which
//! safe cell is most worth telling.

use super::clue::{Clue, Knowledge};
use super::proof::{Proofs, Step};
use crate::mines::cells::{Cells, cells_in_row, spread};
use crate::mines::{Board, Cell};

/// Orders safe cells, the most useful first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    spares_flag: bool,
    depth: u16,
    /// The mines beside its number that would have to be explained first.
    unflagged: u8,
    round: u16,
    distance: u8,
}

pub(super) struct Rounds {
    pub cursor: Cell,
    /// As it was when this round began.
    pub known: Knowledge,
    /// What this round has added.
    learnt: Knowledge,
    /// What was unknown when pairs were last tried.
    unknown_at_pairs: Cells,
    /// The clues that this round has yet to try, from `row` on.
    waiting: Cells,
    row: usize,
    /// Even while trying single clues, odd while trying pairs.
    depth: u16,
    round: u16,
    best: Option<(Rank, Cell)>,
    pub proofs: Proofs,
}

impl Rounds {
    pub const IDLE: Self = Self {
        cursor: Cell::new(0, 0),
        known: Knowledge::NONE,
        learnt: Knowledge::NONE,
        unknown_at_pairs: Cells::NONE,
        waiting: Cells::NONE,
        row: 0,
        depth: 0,
        round: 0,
        best: None,
        proofs: Proofs::NONE,
    };

    pub fn start(&mut self, board: &Board, cursor: Cell) {
        (self.cursor, self.best) = (cursor, None);
        (self.row, self.depth, self.round) = (0, 0, 0);
        self.known = Knowledge::of(board);
        self.learnt = self.known.clone();
        self.waiting = self.known.deciding_clues(board);
        self.proofs.told = Cells::NONE;
    }

    pub fn safe_cell(&self) -> Option<Cell> {
        self.best.map(|(_, cell)| cell)
    }

    /// Returns the work done, or `None` when there is no more to find.
    pub fn advance(&mut self, board: &Board) -> Option<u32> {
        if self.row == board.size().rows() {
            return self.end_round(board).then_some(50);
        }
        let Some(cell) = cells_in_row(self.row, self.waiting.row(self.row)).next() else {
            self.row += 1;
            return Some(1);
        };
        self.waiting.remove(cell);
        if self.is_trying_pairs() {
            return Some(self.try_pairs(board, self.known.clue(board, cell)));
        }
        let is_mine = board.number(cell) != self.known.mines.count_around(cell);
        // Many numbers find the same mine, and one proof is enough.
        if is_mine && self.learnt.unknown.near(cell.row()) & cell.bit() == 0 {
            return Some(3);
        }
        Some(self.decide(board, Step::single(cell), is_mine))
    }

    fn is_trying_pairs(&self) -> bool {
        self.depth % 2 == 1
    }

    /// Pairs `clue` with each later clue in reach; earlier ones have had their turn.
    fn try_pairs(&mut self, board: &Board, clue: Clue) -> u32 {
        let mut cost = 4;
        for y in clue.cell.row()..board.size().rows().min(clue.cell.row() + 3) {
            let partners = self.waiting.row(y) & spread(spread(clue.cell.bit()));
            for partner in cells_in_row(y, partners) {
                let overlap = self.known.shared(clue.cell, partner);
                // With one cell in common, one of the two would decide alone.
                if overlap < 2 {
                    cost += 2;
                    continue;
                }
                let partner = self.known.clue(board, partner);
                cost += 4;
                for (needy, sated) in [(clue, partner), (partner, clue)] {
                    if needy.missing == sated.missing + (needy.unknown - overlap) {
                        cost += self.decide(board, Step::pair(needy.cell, sated.cell), true)
                            + self.decide(board, Step::pair(sated.cell, needy.cell), false);
                    }
                }
            }
        }
        cost
    }

    /// Records that the unknown cells which `step` speaks of are mines, or safe.
    fn decide(&mut self, board: &Board, step: Step, is_mine: bool) -> u32 {
        let mut cost = 5;
        for cell in self.known.unknown.around(step.clue) {
            cost += 2;
            if step.is_shared(cell) {
                continue;
            }
            let mut is_worth_noting = self.learnt.learn(cell, is_mine);
            if !is_mine {
                let (mines, flags) = (&self.known.mines, board.flags());
                let rank = Rank {
                    spares_flag: !flags.contains(cell),
                    depth: self.depth,
                    unflagged: (mines.count_around(step.clue))
                        .saturating_sub(flags.count_around(step.clue)),
                    round: self.round,
                    distance: cell.distance(self.cursor),
                };
                if self.best.is_none_or(|(best, _)| rank < best) {
                    (self.best, is_worth_noting) = (Some((rank, cell)), true);
                }
                cost += 3;
            }
            if is_worth_noting {
                self.proofs.note(cell, step, self.round);
            }
        }
        cost
    }

    /// Returns whether there is another.
    fn end_round(&mut self, board: &Board) -> bool {
        let has_news = self.known.unknown != self.learnt.unknown;
        (self.row, self.round) = (0, self.round + 1);
        if has_news {
            self.known = self.learnt.clone();
            self.depth += u16::from(self.is_trying_pairs());
            self.waiting = self.known.deciding_clues(board);
        } else if self.is_trying_pairs() {
            return false;
        } else {
            self.waiting = self.known.frontier_clues(board);
            if self.depth > 0 {
                self.keep_to_news(board);
            }
            self.unknown_at_pairs = self.known.unknown.clone();
            self.depth += 1;
        }
        true
    }

    /// A pair can have changed only if both are within three cells of some news.
    fn keep_to_news(&mut self, board: &Board) {
        let (size, before, now) = (board.size(), &self.unknown_at_pairs, &self.known.unknown);
        let mut reach = Cells::from_rows(size, |y| before.row(y) & !now.row(y));
        for _ in 0..2 {
            reach = Cells::from_rows(size, |y| reach.near(y));
        }
        self.waiting = Cells::from_rows(size, |y| self.waiting.row(y) & reach.near(y));
    }
}
