//! Tries every pair of overlapping clues in two rows at once.
//!
//! Two clues decide when the cells that only one touches are all mines, and
//! those that only the other touches are all safe. The five ways in which a
//! pair can lie are written out, so that every shift is a constant and the
//! only branch is on whether anything was decided.

use crate::mines::cells::{Cells, spread};

/// The stuck clues of row `y` and of the row `DOWN` below it.
pub(super) struct Pairs<const DOWN: usize> {
    upper: u32,
    lower: u32,
    safe: Overlap,
    mines: Overlap,
}

impl<const DOWN: usize> Pairs<DOWN> {
    #[inline(always)]
    pub fn new(stuck: &Cells, safe: &Cells, mines: &Cells, y: usize) -> Self {
        Self {
            upper: stuck.row(y),
            lower: stuck.row(y + DOWN),
            safe: Overlap::new(safe, y, DOWN),
            mines: Overlap::new(mines, y, DOWN),
        }
    }

    /// The columns that are decided in the bands around the upper row and
    /// around the lower, if any are.
    #[inline(always)]
    pub fn decided(&self) -> Option<[[u32; 3]; 2]> {
        let (a, b, c) = (self.deciding(-2), self.deciding(-1), self.deciding(0));
        let (d, e) = (self.deciding(1), self.deciding(2));
        let upper = a | b | c | d | e;
        if upper == 0 {
            return None;
        }
        // In the rows that both clues reach, each decides only its far side.
        let upper_side = beyond(a, 2) | beyond(b, 1) | beyond(d, -1) | beyond(e, -2);
        let (a, b, d, e) = (a >> 2, b >> 1, d << 1, e << 2);
        let lower_side = beyond(a, -2) | beyond(b, -1) | beyond(d, 1) | beyond(e, 2);
        let (upper, lower) = (spread(upper), spread(a | b | c | d | e));
        Some(match DOWN {
            0 => [[upper_side; 3], [lower_side; 3]],
            1 => [
                [upper, upper_side, upper_side],
                [lower_side, lower_side, lower],
            ],
            _ => [[upper, upper, upper_side], [lower_side, lower, lower]],
        })
    }

    /// The upper clues that decide something with the lower clue `across`
    /// columns to their right.
    #[inline(always)]
    fn deciding(&self, across: i32) -> u32 {
        if DOWN == 0 && across <= 0 {
            return 0;
        }
        let (upper_safe, lower_safe) = self.safe.unshared(across);
        let (upper_mines, lower_mines) = self.mines.unshared(across);
        // Each pattern is spoilt by what the other needs; with nothing
        // unshared both hold, and there is nothing to decide.
        let fits = (upper_safe | lower_mines) ^ (upper_mines | lower_safe);
        self.upper & shifted(self.lower, -across) & fits
    }
}

/// One kind of hidden cell, as two rows of clues see it.
struct Overlap {
    /// The upper clues that touch one in a row beyond the lower clues' reach.
    upper: u32,
    /// The columns that hold one in the rows that both reach.
    shared: u32,
    lower: u32,
}

impl Overlap {
    #[inline(always)]
    fn new(hidden: &Cells, y: usize, down: usize) -> Self {
        let ([a, b, c], [_, d, e]) = (hidden.band(y), hidden.band(y + down));
        let (upper, shared, lower) = match down {
            0 => (0, a | b | c, 0),
            1 => (a, b | c, e),
            _ => (a | b, c, d | e),
        };
        Self {
            upper: spread(upper),
            shared,
            lower: spread(lower),
        }
    }

    /// For pairs whose lower clue is `across` columns to the right: those where
    /// only the upper clue touches such a cell, and those where only the lower does.
    #[inline(always)]
    fn unshared(&self, across: i32) -> (u32, u32) {
        let lower = self.lower | beyond(self.shared, -across);
        (
            self.upper | beyond(self.shared, across),
            shifted(lower, -across),
        )
    }
}

#[inline(always)]
const fn shifted(row: u32, right: i32) -> u32 {
    if right >= 0 {
        row << right
    } else {
        row >> -right
    }
}

/// The columns that touch one of `row` which the column `across` to their
/// right does not.
#[inline(always)]
const fn beyond(row: u32, across: i32) -> u32 {
    let beside = if across > 0 { row << 1 } else { row >> 1 };
    if across == 0 {
        0
    } else if across & 1 == 0 {
        beside | row
    } else {
        beside
    }
}
