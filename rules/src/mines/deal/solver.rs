//! Plays a board by logic, a row of clues at a time.
//!
//! It knows where the mines are, so it never counts. A clue decides its hidden
//! neighbours exactly when they are all of one kind. Two clues decide when the
//! cells that only one touches are all mines, and those that only the other
//! touches are all safe.

use crate::mines::cells::{Cells, spread};
use crate::mines::{Cell, Size};

pub(super) struct Solver {
    pub size: Size,
    pub mines: Cells,
    /// The cells not yet decided, by what they really are.
    pub hidden_mines: Cells,
    pub hidden_safe: Cells,
    /// The clues that touch hidden cells of both kinds.
    pub stuck: Cells,
    /// A bit for each row whose clues are worth trying alone.
    pub single_rows: u32,
    /// The same for pairs, by the row of the upper clue.
    pub pair_rows: u32,
}

impl Solver {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            mines: Cells::NONE,
            hidden_mines: Cells::NONE,
            hidden_safe: Cells::NONE,
            stuck: Cells::NONE,
            single_rows: 0,
            pair_rows: 0,
        }
    }

    /// Forgets every deduction, and opens `first`.
    #[inline(always)]
    pub fn start(&mut self, first: Cell) {
        let mut y = 0;
        while y < self.size.rows() {
            *self.hidden_mines.row_mut(y) = self.mines.row(y);
            *self.hidden_safe.row_mut(y) = self.safe(y);
            *self.stuck.row_mut(y) = 0;
            y += 1;
        }
        self.hidden_safe.toggle(first);
        self.single_rows = 1 << first.y;
        self.pair_rows = 0;
    }

    #[inline(always)]
    pub fn safe(&self, y: usize) -> u32 {
        self.size.full_row() & !self.mines.row(y)
    }

    /// Turns a mine into a safe cell or the reverse. Unless the cell is hidden,
    /// the solver must then start again.
    #[inline(always)]
    pub fn flip(&mut self, cell: Cell) {
        self.mines.toggle(cell);
        self.hidden_mines.toggle(cell);
        self.hidden_safe.toggle(cell);
        self.touch(1 << cell.y);
    }

    /// Whether any safe cell is still hidden, and whether any mine is.
    #[inline(always)]
    pub fn hidden_kinds(&self) -> (bool, bool) {
        let (mut safe, mut mines, mut y) = (0, 0, 0);
        while y < self.size.rows() && (safe == 0 || mines == 0) {
            safe |= self.hidden_safe.row(y);
            mines |= self.hidden_mines.row(y);
            y += 1;
        }
        (safe != 0, mines != 0)
    }

    /// Notes that hidden cells changed in `rows`, a bit for each.
    #[inline(always)]
    fn touch(&mut self, rows: u32) {
        self.single_rows |= spread(rows) & self.size.all_rows();
    }

    /// Applies every clue of row `y` that decides alone.
    #[inline(always)]
    pub fn try_singles(&mut self, y: usize) {
        let safe = self.safe(y);
        let mut clues = safe & !self.hidden_safe.row(y);
        let mut safe_columns = self.hidden_safe.band_columns(y);
        let mut mine_columns = self.hidden_mines.band_columns(y);
        let mut decided = 0;
        loop {
            let columns = spread(clues & (spread(safe_columns) ^ spread(mine_columns)));
            if columns == 0 {
                break;
            }
            decided |= columns;
            clues |= columns & safe;
            safe_columns &= !columns;
            mine_columns &= !columns;
        }
        let stuck = clues & spread(safe_columns);
        *self.stuck.row_mut(y) = stuck;
        if stuck != 0 {
            self.pair_rows |= 0b111 << 29 >> (31 - y);
        }
        if decided != 0 {
            self.decide(y, [decided; 3]);
            self.single_rows &= !(1 << y);
        }
    }

    /// Applies every pair of overlapping clues, one in row `y` and one `down`
    /// rows below it, that decides something.
    #[inline(always)]
    pub fn try_pairs(&mut self, y: usize, down: usize) {
        let (upper, lower) = (self.stuck.row(y), self.stuck.row(y + down));
        if spread(spread(upper)) & lower == 0 {
            return;
        }
        let safe = Overlap::new(&self.hidden_safe, y, down);
        let mines = Overlap::new(&self.hidden_mines, y, down);
        let mut across = if down == 0 { 1 } else { -2 };
        while across <= 2 {
            let pairs = upper & shifted(lower, -across);
            if pairs != 0 {
                let (upper_safe, lower_safe) = safe.unshared(across);
                let (upper_mines, lower_mines) = mines.unshared(across);
                // Each pattern is spoilt by what the other needs; with nothing
                // unshared both hold, and there is nothing to decide.
                let deciding = pairs & ((upper_safe | lower_mines) ^ (upper_mines | lower_safe));
                if deciding != 0 {
                    self.decide_pairs(y, down, across, deciding);
                }
            }
            across += 1;
        }
    }

    #[inline(always)]
    fn decide_pairs(&mut self, y: usize, down: usize, across: i32, upper: u32) {
        let (whole, side) = (spread(upper), beyond(upper, -across));
        let top = if down > 0 { whole } else { side };
        self.decide(y, [top, if down > 1 { whole } else { side }, side]);
        let lower = shifted(upper, across);
        let (whole, side) = (spread(lower), beyond(lower, across));
        let bottom = if down > 0 { whole } else { side };
        self.decide(
            y + down,
            [side, if down > 1 { whole } else { side }, bottom],
        );
    }

    /// Reveals the given columns in each row of the band around `y`.
    #[inline(always)]
    fn decide(&mut self, y: usize, columns: [u32; 3]) {
        let (safe, mines) = (self.hidden_safe.band(y), self.hidden_mines.band(y));
        let above = ((safe[0] | mines[0]) & columns[0] != 0) as u32;
        let here = ((safe[1] | mines[1]) & columns[1] != 0) as u32;
        let below = ((safe[2] | mines[2]) & columns[2] != 0) as u32;
        self.hidden_safe.remove_band(y, columns);
        self.hidden_mines.remove_band(y, columns);
        self.touch(above << y >> 1 | (here | below << 1) << y);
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
