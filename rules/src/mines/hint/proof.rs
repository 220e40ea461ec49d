//! Remembers what decided each cell, so that a hint can show its proof.

use super::Hint;
use super::clue::Knowledge;
use crate::mines::cells::Cells;
use crate::mines::{Board, Cell};

/// A deduction about the cells that touch `clue` but not `partner`.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub clue: Cell,
    /// The same as `clue` when that decides alone.
    partner: Cell,
}

impl Step {
    pub const fn single(clue: Cell) -> Self {
        Self::pair(clue, clue)
    }

    pub const fn pair(clue: Cell, partner: Cell) -> Self {
        Self { clue, partner }
    }

    pub fn is_shared(self, cell: Cell) -> bool {
        self.partner != self.clue && cell.distance(self.partner).max(cell.distance(self.clue)) <= 1
    }

    /// One byte: 9 places for the clue around `cell`, times 25 for the partner.
    fn pack(self, cell: Cell) -> u8 {
        let Self { clue, partner } = self;
        let near = (clue.x + 1 - cell.x) + 3 * (clue.y + 1 - cell.y);
        near + 9 * ((partner.x + 2 - clue.x) + 5 * (partner.y + 2 - clue.y))
    }

    fn unpack(byte: u8, cell: Cell) -> Self {
        let (near, far) = (byte % 9, byte / 9);
        let clue = Cell::new(cell.x + near % 3 - 1, cell.y + near / 3 - 1);
        Self::pair(clue, Cell::new(clue.x + far % 5 - 2, clue.y + far / 5 - 2))
    }
}

pub(super) struct Proofs {
    /// By row and column. Only the entries of decided cells mean anything.
    steps: [[u8; 32]; 32],
    /// The step that decides the hint's own cell.
    conclusion: u8,
    /// The cells that were unknown at that step, or are already explained.
    settled: Cells,
    to_explain: Cells,
}

impl Proofs {
    pub const NONE: Self = Self {
        steps: [[0; 32]; 32],
        conclusion: 0,
        settled: Cells::NONE,
        to_explain: Cells::NONE,
    };

    pub fn note(&mut self, cell: Cell, step: Step) {
        self.steps[cell.row()][usize::from(cell.x)] = step.pack(cell);
    }

    pub fn conclude(&mut self, cell: Cell, step: Step, known: &Knowledge) {
        self.conclusion = step.pack(cell);
        self.settled = known.unknown.clone();
    }

    pub fn begin_gathering(&mut self, hint: &mut Hint) {
        self.note(hint.cell, Step::unpack(self.conclusion, hint.cell));
        (hint.numbers, hint.mines, self.to_explain) = (Cells::NONE, Cells::NONE, Cells::NONE);
        self.to_explain.insert(hint.cell);
    }

    /// Adds one more step to the hint's evidence. Returns true when it is whole.
    pub fn gather(&mut self, board: &Board, known: &Knowledge, hint: &mut Hint) -> bool {
        let Some(cell) = self.to_explain.first() else {
            return true;
        };
        self.to_explain.remove(cell);
        let step = Step::unpack(self.steps[cell.row()][usize::from(cell.x)], cell);
        for clue in [step.clue, step.partner] {
            hint.numbers.insert(clue);
            for premise in board.size().around(clue) {
                let is_settled =
                    board.open_cells().contains(premise) || self.settled.contains(premise);
                // What a pair shares counts for both alike, so it is no premise.
                if !is_settled && !step.is_shared(premise) {
                    self.settled.insert(premise);
                    let is_mine = known.mines.contains(premise);
                    if is_mine {
                        hint.mines.insert(premise);
                    }
                    // The player needs no telling why a mine is under their own flag.
                    if !(is_mine && board.flags().contains(premise)) {
                        self.to_explain.insert(premise);
                    }
                }
            }
        }
        false
    }
}
