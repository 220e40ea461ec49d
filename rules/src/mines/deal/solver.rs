//! Plays a board by logic, a row of clues at a time.
//!
//! It knows where the mines are, so it never counts. A clue decides its hidden
//! neighbours exactly when they are all of one kind.

use super::pairs::Pairs;
use crate::mines::cells::{Cells, ROWS, spread};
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

    /// Applies every pair of overlapping clues, one in row `y` and one `DOWN`
    /// rows below it, that decides something.
    #[inline(always)]
    pub fn try_pairs<const DOWN: usize>(&mut self, y: usize) {
        // Rows past the board have no stuck clue, but may be past the bitboard.
        if y + DOWN >= ROWS || spread(spread(self.stuck.row(y))) & self.stuck.row(y + DOWN) == 0 {
            return;
        }
        let pairs = Pairs::<DOWN>::new(&self.stuck, &self.hidden_safe, &self.hidden_mines, y);
        if let Some([upper, lower]) = pairs.decided() {
            self.decide(y, upper);
            self.decide(y + DOWN, lower);
        }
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
