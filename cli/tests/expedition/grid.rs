//! A puzzle as sets of cells.

use quadrille_rules::mines::puzzle::{Puzzle, Rows};

/// A set of cells: bit `16 * y + x`. The sixteenth column is always empty, so
/// a shift by one never reaches another row's cells.
pub type Set = u128;

const STRIDE: u32 = 16;

#[derive(Clone, Copy)]
pub struct Grid {
    pub cells: Set,
    /// The places inside the board's rectangle that have no cell.
    pub gaps: Set,
    pub mines: Set,
    pub open: Set,
    pub silent: Set,
}

impl Grid {
    pub fn of(puzzle: &Puzzle) -> Self {
        let set = |rows: Rows| (rows.iter().rev()).fold(0, |set, &row| set << STRIDE | row as Set);
        let row: Set = (1 << puzzle.width) - 1;
        let rectangle = (0..puzzle.height).fold(0, |set, _| set << STRIDE | row);
        let gaps = set(puzzle.absent);
        Self {
            cells: rectangle & !gaps,
            gaps,
            mines: set(puzzle.mines),
            open: set(puzzle.open) & !gaps,
            silent: set(puzzle.silent) & !gaps,
        }
    }

    pub fn safe(&self) -> Set {
        self.cells & !self.mines
    }

    /// The cells that show a number once they are open.
    pub fn numbered(&self) -> Set {
        self.safe() & !self.silent
    }

    /// The cells that are part of a full block of three by three.
    pub fn wide_cells(&self) -> Set {
        let blocks = each(self.cells).map(|cell| around(cell) & self.cells);
        union(blocks.filter(|block| block.count_ones() == 9))
    }

    /// The largest share of their cells that two shapes have in common,
    /// however one is mirrored or shifted.
    pub fn likeness(&self, other: &Self) -> f64 {
        let places = |grid: &Self| -> Vec<_> {
            let indices = each(grid.cells).map(Set::trailing_zeros);
            indices.map(|i| (i % STRIDE, i / STRIDE)).collect()
        };
        let (own, others) = (places(self), places(other));
        // For each mirroring and shift, the cells that it lays on one another.
        let mut matches = [[[0_usize; 32]; 16]; 2];
        for &(x, y) in &own {
            for &(other_x, other_y) in &others {
                let down = (8 + y - other_y) as usize;
                matches[0][down][(STRIDE + x - other_x) as usize] += 1;
                matches[1][down][(x + other_x) as usize] += 1;
            }
        }
        let common = matches.into_iter().flatten().flatten().max().unwrap();
        common as f64 / (own.len() + others.len() - common) as f64
    }
}

/// These cells and the eight places around each.
pub fn around(cells: Set) -> Set {
    let row = cells | cells << 1 | cells >> 1;
    row | row << STRIDE | row >> STRIDE
}

/// Each cell, as a set of one.
pub fn each(mut cells: Set) -> impl Iterator<Item = Set> {
    std::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

pub fn union(sets: impl Iterator<Item = Set>) -> Set {
    sets.fold(0, |all, set| all | set)
}
