//! What a game is of: a row, a rung, a board, or a step of the tutorial.

use quadrille_rules::swap::{Puzzle, Size};

use crate::games::swap::built_in;
use crate::games::swap::lessons;

/// On these first rungs, the cursor never rests on a move that loses.
const GUIDED_RUNGS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Row(Size),
    /// A row as a rung of the ladder, from 0.
    Rung(u8),
    /// An index in the book or, in a round, among the calendar's boards after it.
    Board(usize),
    /// A row as a step of the tutorial, from 0. It is not saved, and earns no mark.
    Tutorial(u8),
}

impl Choice {
    /// The size of a row that counts.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::Row(size) => Some(size),
            Self::Rung(rung) => Some(Size::rung(rung)),
            Self::Board(_) | Self::Tutorial(_) => None,
        }
    }

    pub const fn puzzle(self) -> &'static Puzzle {
        match self {
            Self::Row(size) => built_in::row(size),
            Self::Rung(rung) => built_in::row(Size::rung(rung)),
            Self::Board(index) => built_in::board(index),
            Self::Tutorial(step) => built_in::row(lessons::size(step)),
        }
    }

    /// Whether the cursor keeps off the moves that lose.
    pub const fn is_guided(self) -> bool {
        matches!(self, Self::Tutorial(_) | Self::Rung(..GUIDED_RUNGS))
    }
}
