//! Tries every arrangement of mines in a group of cells that clues tie together.

use heapless::Vec;

use super::clue::{Clue, Knowledge};
use crate::mines::cells::Cells;
use crate::mines::{Board, Cell};

/// A longer chain is cut into groups, which is sound but may miss something.
const MAX_CELLS: usize = 31;
const MAX_CLUES: usize = 48;
/// The steps after which a group is given up.
const MAX_STEPS: u16 = 12_000;

struct Member {
    cell: Cell,
    /// Its clues, as places in `Group::clues`.
    clues: Vec<u8, 8, u8>,
}

/// What the arrangements found so far have in common.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    /// Bit `i`: member `i` holds a mine in one of them.
    pub mines: u32,
    /// Bit `n`: one of them has `n` mines.
    pub counts: u32,
}

/// A depth-first search, one step a call.
pub(super) struct Group {
    members: Vec<Member, MAX_CELLS>,
    /// These count down as the members are given values.
    clues: Vec<Clue, MAX_CLUES>,
    /// The members whose clues are listed.
    linked: usize,
    /// The members that have values, and a bit for each that is a mine.
    depth: usize,
    mines: u32,
    is_retreating: bool,
    steps: u16,
    /// Bit `n`: arrangements with `n` mines are allowed.
    allowed_counts: u32,
    pub summary: Summary,
    /// Whether anything was left out for lack of room or time.
    pub is_cut: bool,
}

impl Group {
    pub const EMPTY: Self = Self {
        members: Vec::new(),
        clues: Vec::new(),
        linked: 0,
        depth: 0,
        mines: 0,
        is_retreating: false,
        steps: 0,
        allowed_counts: 0,
        summary: Summary {
            mines: 0,
            counts: 0,
        },
        is_cut: false,
    };

    /// Begins a group at `cell`, which is taken from `frontier`.
    pub fn start(&mut self, cell: Cell, frontier: &mut Cells, allowed_counts: u32) {
        *self = Self::EMPTY;
        self.allowed_counts = allowed_counts;
        self.enlist(cell, frontier);
    }

    fn enlist(&mut self, cell: Cell, frontier: &mut Cells) {
        let clues = Vec::new();
        match self.members.push(Member { cell, clues }) {
            Ok(()) => frontier.remove(cell),
            Err(_) => self.is_cut = true,
        }
    }

    /// Lists one member's clues, and enlists their other cells from `frontier`.
    /// Returns true once the group is whole.
    pub fn grow(&mut self, board: &Board, known: &Knowledge, frontier: &mut Cells) -> bool {
        for cell in board.open_cells().around(self.members[self.linked].cell) {
            let listed = self.clues.iter().position(|clue| clue.cell == cell);
            let place = listed.unwrap_or(self.clues.len());
            if listed.is_none() {
                if self.clues.push(known.clue(board, cell)).is_err() {
                    self.is_cut = true;
                    continue;
                }
                for other in known.unknown.around(cell) {
                    if frontier.contains(other) {
                        self.enlist(other, frontier);
                    }
                }
            }
            self.is_cut |= self.members[self.linked].clues.push(place as u8).is_err();
        }
        self.linked += 1;
        self.linked == self.members.len()
    }

    /// Returns true once every arrangement has been tried.
    pub fn step(&mut self) -> bool {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            self.is_cut = true;
            self.summary = Summary {
                mines: u32::MAX,
                counts: u32::MAX >> (MAX_CELLS - self.members.len()),
            };
            return true;
        }
        if self.is_retreating {
            if self.depth == 0 {
                return true;
            }
            let was_mine = self.take_back();
            self.is_retreating = was_mine || !self.try_value(true);
        } else if self.depth == self.members.len() {
            let count = 1 << self.mines.count_ones();
            if self.allowed_counts & count != 0 {
                self.summary.counts |= count;
                self.summary.mines |= self.mines;
            }
            self.is_retreating = true;
        } else {
            self.is_retreating = !self.try_value(false) && !self.try_value(true);
        }
        false
    }

    /// Gives the next member this value, if its clues allow it.
    fn try_value(&mut self, is_mine: bool) -> bool {
        let places = &self.members[self.depth].clues;
        let allows = |clue: &Clue| match is_mine {
            true => clue.missing > 0,
            false => clue.missing < clue.unknown,
        };
        if !places
            .iter()
            .all(|&place| allows(&self.clues[usize::from(place)]))
        {
            return false;
        }
        for &place in places {
            let clue = &mut self.clues[usize::from(place)];
            clue.unknown -= 1;
            clue.missing -= u8::from(is_mine);
        }
        self.mines |= u32::from(is_mine) << self.depth;
        self.depth += 1;
        true
    }

    /// Forgets the latest value, and returns it.
    fn take_back(&mut self) -> bool {
        self.depth -= 1;
        let was_mine = self.mines >> self.depth != 0;
        self.mines &= !(1 << self.depth);
        for &place in &self.members[self.depth].clues {
            let clue = &mut self.clues[usize::from(place)];
            clue.unknown += 1;
            clue.missing += u8::from(was_mine);
        }
        was_mine
    }

    /// The members that no arrangement mines.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        let members = self.members.iter().enumerate();
        members.filter_map(|(place, it)| (self.summary.mines >> place & 1 == 0).then_some(it.cell))
    }

    pub fn clue_cells(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().map(|clue| clue.cell)
    }
}
