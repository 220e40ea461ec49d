//! Remembers what decided each cell, so that a chain can be told from its start.

use heapless::Vec;

use super::{Hint, Pattern, Reason};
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

    fn numbers(self) -> impl Iterator<Item = Cell> {
        let count = 1 + usize::from(self.partner != self.clue);
        [self.clue, self.partner].into_iter().take(count)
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
    /// By row and column, the step that decided a cell, and in which round.
    /// Only the entries of decided cells mean anything.
    steps: [[u8; 32]; 32],
    rounds: [[u16; 32]; 32],
    /// The cells that earlier hints of this chain have explained.
    pub told: Cells,
}

/// All that the rounds found.
#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub board: &'a Board,
    pub unknown: &'a Cells,
    pub mines: &'a Cells,
}

impl Proofs {
    pub const NONE: Self = Self {
        steps: [[0; 32]; 32],
        rounds: [[0; 32]; 32],
        told: Cells::NONE,
    };

    pub fn note(&mut self, cell: Cell, step: Step, round: u16) {
        self.steps[cell.row()][usize::from(cell.x)] = step.pack(cell);
        self.rounds[cell.row()][usize::from(cell.x)] = round;
    }

    fn step(&self, cell: Cell) -> Step {
        Step::unpack(self.steps[cell.row()][usize::from(cell.x)], cell)
    }

    /// The covered cells around `number`, each with whether it was decided before `cell`.
    fn around(&self, facts: Facts, number: Cell, cell: Cell) -> Vec<(Cell, bool), 9> {
        let round = |cell: Cell| self.rounds[cell.row()][usize::from(cell.x)];
        let around = facts.board.size().around(number);
        around
            .filter(|&it| !facts.board.open_cells().contains(it))
            .map(|it| (it, !facts.unknown.contains(it) && round(it) < round(cell)))
            .collect()
    }

    /// A cell on which the proof of `cell` leans, and which the player has yet
    /// to hear of. Nobody needs telling why a mine is under their own flag.
    pub fn untold_premise(&self, facts: Facts, cell: Cell) -> Option<Cell> {
        let is_told = |it: Cell| {
            self.told.contains(it) || facts.mines.contains(it) && facts.board.flags().contains(it)
        };
        self.step(cell).numbers().find_map(|number| {
            let around = self.around(facts, number, cell);
            let premise = around.iter().find(|it| it.1 && !is_told(it.0));
            premise.map(|it| it.0)
        })
    }

    /// Any cell that has been decided, and which the player has yet to hear of.
    pub fn any_untold(&self, facts: Facts) -> Option<Cell> {
        let (board, told) = (facts.board, &self.told);
        let needs_no_telling = |y| {
            let flagged = facts.mines.row(y) & board.flags().row(y);
            board.open_cells().row(y) | facts.unknown.row(y) | told.row(y) | flagged
        };
        Cells::from_rows(board.size(), |y| !needs_no_telling(y)).first()
    }

    /// The one deduction that decided `cell`.
    pub fn hint(&self, facts: Facts, cell: Cell) -> Hint {
        let (board, step) = (facts.board, self.step(cell));
        let mut hint = Hint::bare(cell, Reason::Single(board.number(step.clue)));
        hint.is_mine = facts.mines.contains(cell);
        let mut needs = [0; 2];
        for (need, number) in needs.iter_mut().zip(step.numbers()) {
            hint.numbers.extend([number]);
            *need = board.number(number);
            for (other, is_premise) in self.around(facts, number, cell) {
                let is_mine = facts.mines.contains(other);
                *need -= u8::from(is_premise && is_mine);
                if number != step.clue && step.is_shared(other) {
                    // It is listed already.
                } else if is_premise {
                    hint.premises.extend([(other, is_mine)]);
                } else if step.is_shared(other) {
                    hint.shared.extend([other]);
                } else if number == step.clue && hint.is_mine && other != cell {
                    hint.more_mines.extend([other]);
                }
            }
        }
        if step.partner != step.clue {
            // The needy number is the one whose own cells are mines.
            let (mut cells, mut needs) = ([step.clue, step.partner], needs);
            if !hint.is_mine {
                cells.reverse();
                needs.reverse();
            }
            hint.reason = Reason::Pair {
                needy: board.number(cells[0]),
                sated: board.number(cells[1]),
                shared: needs[1],
                pattern: pattern(board, cells, needs),
            };
        }
        hint
    }
}

fn pattern(board: &Board, [needy, sated]: [Cell; 2], needs: [u8; 2]) -> Option<Pattern> {
    let is_plain = needs == [board.number(needy), board.number(sated)];
    // The number that many cells past the needy one, in line with the two.
    let beyond = |steps: u8| {
        let on = |to: u8, from: u8| to.wrapping_add(to.wrapping_sub(from).wrapping_mul(steps));
        let cell = Cell::new(on(needy.x, sated.x), on(needy.y, sated.y));
        let is_in_line = needy.x.abs_diff(sated.x) + needy.y.abs_diff(sated.y) == 1;
        let is_number = board.size().contains(cell) && board.numbers().contains(cell);
        (is_in_line && is_number).then(|| board.number(cell))
    };
    Some(match (needs, is_plain) {
        ([1, 1], true) => Pattern::OneOne,
        ([1, 1], false) => Pattern::ReducedOneOne,
        ([2, 1], false) => Pattern::ReducedOneTwo,
        ([2, 1], true) => match (beyond(1), beyond(2)) {
            (Some(1), _) => Pattern::OneTwoOne,
            (Some(2), Some(1)) => Pattern::OneTwoTwoOne,
            _ => Pattern::OneTwo,
        },
        _ => return None,
    })
}
