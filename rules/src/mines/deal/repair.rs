//! Moves one mine of a board on which logic is stuck.
//!
//! Every deduction so far holds however the hidden cells are arranged, so a
//! move between two of them lets the solver carry on where it stopped. Only a
//! move from or to a decided cell makes it start again.
//!
//! Moving a single mine, rather than emptying a clue, keeps boards rich.

use super::solver::Solver;
use crate::mines::Cell;
use crate::mines::cells::{Cells, pop_lowest, spread};
use crate::random::Random;

/// Moves along the frontier can go round in circles, so a solve gets this many.
const FRONTIER_MOVES: u8 = 8;

/// What a repair is looking for.
#[derive(Clone, Copy)]
enum Want {
    StuckClue,
    /// The mine to move: a hidden one beside that clue.
    Neighbour,
    /// Or, with no clue stuck, a known one in the wall around the hidden cells.
    Wall,
    /// Its new home: a hidden cell that touches no clue.
    Inland,
    /// Failing that, a hidden cell beside another clue.
    Frontier,
    /// Failing that, an open cell.
    Open,
}

pub(super) enum Outcome {
    Searching,
    CarryOn,
    SolveAgain,
    Hopeless,
}

/// A repair under way. Each step picks one cell.
pub(super) struct Repair {
    want: Want,
    clue: Cell,
    mine: Cell,
    frontier_moves: u8,
    choices: Cells,
}

impl Repair {
    pub const NEW: Self = Self {
        want: Want::StuckClue,
        clue: Cell::new(0, 0),
        mine: Cell::new(0, 0),
        frontier_moves: 0,
        choices: Cells::NONE,
    };

    #[inline(always)]
    pub fn step(&mut self, solver: &mut Solver, first: Cell, random: &mut Random) -> Outcome {
        let rows = self.list_choices(solver, first);
        if rows == 0 {
            return self.fall_back();
        }
        let y = pick_bit(rows, random);
        let picked = Cell::new(pick_bit(self.choices.row(y), random) as u8, y as u8);
        match self.want {
            Want::StuckClue => (self.clue, self.want) = (picked, Want::Neighbour),
            Want::Neighbour | Want::Wall => (self.mine, self.want) = (picked, Want::Inland),
            Want::Inland | Want::Frontier | Want::Open => return self.move_mine(solver, picked),
        }
        Outcome::Searching
    }

    #[inline(always)]
    fn fall_back(&mut self) -> Outcome {
        self.want = match self.want {
            Want::StuckClue => Want::Wall,
            Want::Inland if self.frontier_moves < FRONTIER_MOVES => Want::Frontier,
            Want::Inland | Want::Frontier => Want::Open,
            Want::Neighbour | Want::Wall | Want::Open => {
                self.want = Want::StuckClue;
                return Outcome::Hopeless;
            }
        };
        Outcome::Searching
    }

    #[inline(always)]
    fn move_mine(&mut self, solver: &mut Solver, home: Cell) -> Outcome {
        let hidden = solver.hidden_mines.contains(self.mine) && solver.hidden_safe.contains(home);
        solver.flip(self.mine);
        solver.flip(home);
        self.frontier_moves += matches!(self.want, Want::Frontier) as u8;
        self.want = Want::StuckClue;
        if hidden {
            Outcome::CarryOn
        } else {
            self.frontier_moves = 0;
            Outcome::SolveAgain
        }
    }

    /// Fills `choices` with the cells wanted, and returns the rows that have any.
    #[inline(always)]
    fn list_choices(&mut self, solver: &Solver, first: Cell) -> u32 {
        let (safe, mines) = (&solver.hidden_safe, &solver.hidden_mines);
        let (mut rows, mut y, mut end) = (0, 0, solver.size.rows());
        if matches!(self.want, Want::Neighbour) {
            let clue = self.clue.row();
            y = clue - (clue > 0) as usize;
            end = clue + 1 + (clue + 1 < end) as usize;
        }
        while y < end {
            let choices = match self.want {
                Want::StuckClue => solver.stuck.row(y),
                Want::Neighbour => mines.row(y) & spread(self.clue.bit()),
                Want::Wall => solver.mines.row(y) & !mines.row(y) & (safe.near(y) | mines.near(y)),
                Want::Inland => safe.row(y) & !solver.stuck.near(y),
                Want::Frontier => safe.row(y) & !block(self.clue, y),
                Want::Open => solver.safe(y) & !safe.row(y) & !block(first, y),
            };
            *self.choices.row_mut(y) = choices;
            rows |= ((choices != 0) as u32) << y;
            y += 1;
        }
        rows
    }
}

/// The columns of row `y` in the 3x3 block around `centre`.
#[inline(always)]
const fn block(centre: Cell, y: usize) -> u32 {
    if spread(1 << centre.y) >> y & 1 == 0 {
        0
    } else {
        spread(centre.bit())
    }
}

/// The place of one of the bits of `bits`, each as likely as the others.
#[inline(always)]
fn pick_bit(mut bits: u32, random: &mut Random) -> usize {
    let mut skip = random.below(bits.count_ones() as u16);
    while skip > 0 {
        bits &= bits - 1;
        skip -= 1;
    }
    pop_lowest(&mut bits)
}
