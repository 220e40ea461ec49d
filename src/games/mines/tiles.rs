//! The pictures of a board's cells and its frame, in both sizes.

use crate::ui::{Picture, art};
use quadrille_rules::mines::{Face, Risk, Size};

/// The frames of `MINES_8` and `MINES_16` after the numbers.
pub(super) mod frame {
    pub const COVERED: usize = 9;
    pub const FLAG: usize = 10;
    pub const QUESTION: usize = 11;
    pub const MINE: usize = 12;
    pub const EXPLODED: usize = 13;
    pub const WRONG_FLAG: usize = 14;
    pub const OPENING: usize = 15;
    pub const SILENT: usize = 16;
    /// Only in `MINES_8`, for the map.
    pub const NO_CELL: usize = 17;
}

/// The width of the frame around a board.
pub(super) const BORDER: i32 = 4;

/// The frames of `MARK_8` and `MARK_16`, and then of `ADVICE_8` and `ADVICE_16`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Safe,
    Danger,
    Evidence,
    Shared,
    Safest,
}

pub(super) struct Tiles {
    pub side: i32,
    pub cells: Picture,
    pub cursor: Picture,
    odds: Picture,
    border: Picture,
    marks: Picture,
    advice: Picture,
}

impl Tiles {
    pub const SMALL: Self = Self {
        side: 8,
        cells: art::MINES_8,
        cursor: art::CURSOR_8,
        odds: art::ODDS_8,
        border: art::BORDER_8,
        marks: art::MARK_8,
        advice: art::ADVICE_8,
    };
    pub const LARGE: Self = Self {
        side: 16,
        cells: art::MINES_16,
        cursor: art::CURSOR_16,
        odds: art::ODDS_16,
        border: art::BORDER_16,
        marks: art::MARK_16,
        advice: art::ADVICE_16,
    };

    pub fn face(&self, face: Face) -> Picture {
        self.cells.frame(match face {
            Face::Number(number) => number.into(),
            Face::Silent => frame::SILENT,
            Face::Covered => frame::COVERED,
            Face::Flag => frame::FLAG,
            Face::Question => frame::QUESTION,
            Face::Mine => frame::MINE,
            Face::Exploded => frame::EXPLODED,
            Face::WrongFlag => frame::WRONG_FLAG,
        })
    }

    /// The likelier a mine, the denser the shading.
    pub const fn shading(&self, risk: Risk) -> Picture {
        self.odds.frame(match risk.0 {
            0 => 0,
            1..100 => 1,
            100..200 => 2,
            200..350 => 3,
            350..650 => 4,
            650..1000 => 5,
            _ => 6,
        })
    }

    pub const fn mark(&self, mark: Mark) -> Picture {
        match (mark as usize).checked_sub(Mark::Shared as usize) {
            Some(advice) => self.advice.frame(advice),
            None => self.marks.frame(mark as usize),
        }
    }

    /// The part of the frame, if any, at a place outside the board.
    pub fn border(&self, size: Size, x: i32, y: i32) -> Option<Picture> {
        let (right, bottom) = (i32::from(size.width()), i32::from(size.height()));
        if x < -1 || y < -1 || x > right || y > bottom {
            return None;
        }
        // Clockwise from the top, each side and then the corner at which it starts.
        Some(
            self.border
                .frame(match (x < 0, y < 0, x == right, y == bottom) {
                    (true, true, ..) => 1,
                    (_, true, true, _) => 3,
                    (.., true, true) => 5,
                    (true, .., true) => 7,
                    (_, true, ..) => 0,
                    (.., true, _) => 2,
                    (.., true) => 4,
                    _ => 6,
                }),
        )
    }
}
