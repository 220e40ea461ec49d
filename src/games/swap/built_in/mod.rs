//! Swap's boards: the book that the build makes from `levels/swap/`, and the rows.

use core::ops::Range;

use quadrille_rules::swap::table::{Symmetry, WinTable};
use quadrille_rules::swap::{Board, Cells, Position, Puzzle, Size};

// The BOOK of BOARDS boards, its CHAPTERS, and the ROWS. The calendar has MORE_BOARDS,
// and deals those whose indices are in DAYS, which is in order of par.
include!(concat!(env!("OUT_DIR"), "/book.rs"));

static TABLE_ROWS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/book_tables.bin"));

const fn rows(start: usize, length: usize) -> &'static [u8] {
    TABLE_ROWS.split_at(start).1.split_at(length).0
}

pub(crate) const fn board(index: usize) -> &'static Puzzle {
    match index.checked_sub(BOARDS) {
        None => &BOOK[index],
        Some(index) => &MORE_BOARDS[index],
    }
}

pub(crate) const fn row(size: Size) -> &'static Puzzle {
    &ROWS[size.index()]
}

/// The index in [`BOOK`] of the board with that id.
pub(crate) fn index_of(id: u16) -> Option<usize> {
    BOOK.iter().position(|puzzle| puzzle.id == id)
}

pub(crate) fn chapter_of(index: usize) -> usize {
    let found = CHAPTERS
        .iter()
        .position(|(_, boards)| boards.contains(&index));
    found.unwrap_or(0)
}

#[cfg(test)]
mod tests;
