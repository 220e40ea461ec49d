//! What a hint says.

use heapless::Vec;

use crate::mines::Cell;

/// The most numbers that a reason names.
pub(super) const MOST_NUMBERS: usize = 5;

/// Why a cell is safe, or a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This number touches just that many covered cells, or known mines.
    Single(u8),
    /// The `needy` number must put `shared` mines where the `sated` one touches
    /// them too, and the `sated` one has room for no more.
    Pair {
        needy: u8,
        sated: u8,
        shared: u8,
        pattern: Option<Pattern>,
    },
    /// The numbers share no cell, and need all the `left` mines that are not yet located.
    Total { left: u8 },
    /// It holds in every layout that fits the numbers.
    Cases,
    /// It holds in every layout that fits them and the total, of which `left`
    /// mines are not yet located.
    MineCount { left: u16 },
}

/// What players call a pair of numbers. A reduced one shows once known mines are taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    ReducedOneOne,
    ReducedOneTwo,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub is_mine: bool,
    pub reason: Reason,
    /// The other cells that it shows to be mines.
    pub more_mines: Vec<Cell, 7>,
    /// The numbers that the reason names.
    pub numbers: Vec<Cell, MOST_NUMBERS>,
    /// The unknown cells that touch both of a pair, or any number of a total.
    pub shared: Vec<Cell, { 8 * MOST_NUMBERS }>,
    /// The cells beside those numbers that it takes as known, with whether each
    /// is a mine. Each is a flag that can be proved, or an earlier hint of the chain.
    pub premises: Vec<(Cell, bool), 16>,
    /// Whether it is a step towards another hint.
    pub leads_on: bool,
}

impl Hint {
    /// That `cell` is safe, with nothing to point at.
    pub(super) const fn bare(cell: Cell, reason: Reason) -> Self {
        Self {
            cell,
            is_mine: false,
            reason,
            more_mines: Vec::new(),
            numbers: Vec::new(),
            shared: Vec::new(),
            premises: Vec::new(),
            leads_on: false,
        }
    }
}
