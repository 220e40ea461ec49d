//! How to play.

use super::tiles::frame::{COVERED, FLAG, MINE, SILENT};
use super::tiles::{Mark, Tiles};
use crate::shell::HelpPage;
use crate::ui::{Picture, art};
use quadrille_rules::mines::Risk;

type Placed = (Picture, i32, i32);

/// A picture on a grid of 16-pixel cells, 13 wide and 3 high, in the panel.
const fn place(picture: Picture, column: i32, row: i32) -> Placed {
    (picture, 2 + 16 * column, 2 + 16 * row)
}

const fn cell(frame: usize, column: i32, row: i32) -> Placed {
    place(art::MINES_16.frame(frame), column, row)
}

const fn mark(mark: Mark, column: i32, row: i32) -> Placed {
    place(Tiles::LARGE.mark(mark), column, row)
}

const fn odds(risk: u16, column: i32, row: i32) -> Placed {
    place(Tiles::LARGE.shading(Risk(risk)), column, row)
}

const fn cursor(column: i32, row: i32) -> Placed {
    place(art::CURSOR_16, column, row)
}

// Each line of pictures is a row of the panel.
#[rustfmt::skip]
pub(super) const PAGES: &[HelpPage] = &[
    HelpPage {
        title: "The goal",
        text: "Open every cell that hides no mine. A number counts the mines in the eight \
               cells around it. The first cell is always safe, and a blank one opens its \
               neighbours for you.",
        pictures: &[
            cell(0, 2, 0), cell(1, 3, 0), cell(MINE, 4, 0),
            cell(0, 2, 1), cell(2, 3, 1), cell(2, 4, 1),
            cell(0, 2, 2), cell(1, 3, 2), cell(MINE, 4, 2),
        ],
        captions: &[("Each 2 touches", 146, 16), ("both mines.", 146, 27)],
    },
    HelpPage {
        title: "Flags",
        text: "`secondary` flags a cell that you know is a mine, so that you cannot open it by \
               accident. On a number that has only its mines left around it, `secondary` flags \
               them all. You can win without flags.",
        pictures: &[
            cell(1, 2, 0), cell(COVERED, 3, 0), cell(1, 9, 0), cell(FLAG, 10, 0),
            cell(2, 2, 1), cell(2, 3, 1),       cell(2, 9, 1), cell(2, 10, 1),
            cell(1, 2, 2), cell(COVERED, 3, 2), cell(1, 9, 2), cell(FLAG, 10, 2),
            cursor(2, 1),
        ],
        captions: &[("`secondary` ▶", 106, 22)],
    },
    HelpPage {
        title: "Chords",
        text: "When a number has all its flags, `primary` on it opens its other neighbours at \
               once. This is the way to play fast, but one wrong flag and it sets off a mine.",
        pictures: &[
            cell(1, 2, 0), cell(FLAG, 3, 0),    cell(1, 9, 0), cell(FLAG, 10, 0),
            cell(1, 2, 1), cell(COVERED, 3, 1), cell(1, 9, 1), cell(2, 10, 1),
            cell(1, 2, 2), cell(COVERED, 3, 2), cell(1, 9, 2), cell(3, 10, 2),
            cursor(2, 1),
        ],
        captions: &[("`primary` ▶", 106, 22)],
    },
    HelpPage {
        title: "No guessing",
        text: "Logic can always clear a guess-free board. When no number decides alone, compare \
               two. This 2 can share only one mine with the 1, so its third cell is a mine, and \
               the 1's third cell is safe.",
        pictures: &[
            cell(COVERED, 2, 0), cell(COVERED, 3, 0), cell(COVERED, 4, 0), cell(COVERED, 5, 0),
            cell(1, 2, 1),       cell(1, 3, 1),       cell(2, 4, 1),       cell(1, 5, 1),
            cell(0, 2, 2),       cell(0, 3, 2),       cell(0, 4, 2),       cell(0, 5, 2),
            mark(Mark::Safe, 2, 0), mark(Mark::Danger, 5, 0),
            mark(Mark::Evidence, 3, 1), mark(Mark::Evidence, 4, 1),
        ],
        captions: &[("◀ Safe, and a mine", 154, 6), ("◀ The proof", 138, 22)],
    },
    HelpPage {
        title: "Hints",
        text: "`hint` shows one step towards a safe cell, and says why. Press it again for the \
               next. It trusts no flag that it cannot prove. A game with a hint or an undo is \
               assisted, and sets no record.",
        pictures: &[
            (art::MINES_16.frame(COVERED), 34, 10), (art::MARK_16.frame(Mark::Safe as usize), 34, 10),
            (art::MINES_16.frame(COVERED), 98, 10), (art::MARK_16.frame(Mark::Danger as usize), 98, 10),
            (art::MINES_16.frame(1), 162, 10), (art::MARK_16.frame(Mark::Evidence as usize), 162, 10),
        ],
        captions: &[("Safe", 42, 32), ("A mine", 106, 32), ("The proof", 170, 32)],
    },
    HelpPage {
        title: "The odds",
        text: "On a classic board, logic may run out. Then `hint` shades each cell by its chance \
               of a mine, counting every layout that fits, and stars the safest. The bar gives \
               the figure for the cell under the cursor.",
        pictures: &[
            odds(50, 1, 1), odds(150, 3, 1), odds(250, 5, 1), odds(500, 7, 1), odds(800, 9, 1),
            odds(1000, 11, 1), mark(Mark::Safest, 1, 0),
        ],
        captions: &[
            ("0%+", 26, 38), ("10%+", 58, 38), ("20%+", 90, 38), ("35%+", 122, 38),
            ("65%+", 154, 38), ("100%", 186, 38),
        ],
    },
    HelpPage {
        title: "Playing fast",
        text: "Hold `next`, and ✚ jumps to a covered cell or a chord. Hold `primary` to chord as \
               you move. 3BV is the fewest presses that clear a board without flags, and \
               efficiency is 3BV over your presses.",
        pictures: &[
            cell(1, 3, 1), cell(0, 4, 1), cell(0, 5, 1), cell(0, 6, 1), cell(0, 7, 1), cell(2, 8, 1),
            cell(COVERED, 9, 1), cursor(3, 1), cursor(9, 1),
        ],
        captions: &[("`next` + ▶", 106, 5)],
    },
    HelpPage {
        title: "Puzzles",
        text: "In the expedition's puzzles, a move that the numbers do not prove is refused, and \
               is a slip. A gap holds no mine. A pebble is a safe cell that keeps its number to \
               itself.",
        pictures: &[
            cell(COVERED, 2, 0), cell(COVERED, 3, 0), cell(COVERED, 4, 0),
            cell(1, 2, 1),                            cell(SILENT, 4, 1),
            cell(COVERED, 2, 2), cell(COVERED, 3, 2), cell(2, 4, 2), cell(COVERED, 5, 2),
        ],
        captions: &[("★ Finish", 156, 5), ("★★ with no slip", 156, 18), ("★★★ and no hint", 156, 31)],
    },
];
