//! A hint at once, and a referee to check it.

use std::collections::HashMap;

use crate::Job;
use crate::swap::table::WinTable;
use crate::swap::{Advice, Board, Cell, Game, Hint, Position};

/// What a hint would say.
pub fn advise(game: &Game, table: &WinTable) -> Option<Advice> {
    let mut hint = Hint::NEW;
    hint.run_to_end((game, table))
}

/// A position as a file's grid.
pub fn text(board: &Board, position: &Position) -> String {
    let symbol = |cell| match position.ball_at(cell) {
        Some(side) => ['R', 'B'][side as usize],
        None if board.cells.contains(cell) => '.',
        None => '#',
    };
    let row = |y| {
        (0..board.width)
            .map(move |x| symbol(Cell::new(x, y)))
            .chain(['\n'])
    };
    (0..board.height).flat_map(row).collect()
}

/// Swap's rules once more, on text, sharing nothing with the real ones.
pub struct Referee {
    distances: HashMap<String, Option<usize>>,
}

impl Referee {
    pub fn new(board: &Board) -> Self {
        Self {
            distances: HashMap::from([(text(board, &board.goal), Some(0))]),
        }
    }

    /// The grids that one move leads to, in order.
    pub fn successors(grid: &str) -> Vec<String> {
        let patterns = [("R.", ".R"), ("RB.", ".BR"), (".B", "B."), (".RB", "BR.")];
        let mut found = Vec::new();
        for stride in [1, grid.find('\n').unwrap() + 1] {
            for (start, (before, after)) in
                (0..grid.len()).flat_map(|at| patterns.map(|pattern| (at, pattern)))
            {
                let places = (start..).step_by(stride);
                let mut wanted = places.clone().zip(before.as_bytes());
                if wanted.all(|(at, symbol)| grid.as_bytes().get(at) == Some(symbol)) {
                    let mut next = grid.as_bytes().to_vec();
                    places
                        .zip(after.bytes())
                        .for_each(|(at, symbol)| next[at] = symbol);
                    found.push(String::from_utf8(next).unwrap());
                }
            }
        }
        found.sort();
        found
    }

    /// The fewest moves that win from `grid`, if any do.
    pub fn distance(&mut self, grid: &str) -> Option<usize> {
        if let Some(&known) = self.distances.get(grid) {
            return known;
        }
        let successors = Self::successors(grid);
        let nearest = successors
            .iter()
            .filter_map(|next| self.distance(next))
            .min();
        let distance = nearest.map(|moves| moves + 1);
        self.distances.insert(grid.into(), distance);
        distance
    }
}
