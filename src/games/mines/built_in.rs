//! The puzzles and the lessons of Mines, from `levels/expedition/` and `levels/school/`.

use quadrille_rules::mines::puzzle::Puzzle;
use quadrille_rules::mines::{Board, Cell, Cells, Layout, Size};

/// The name and the puzzles of each of the expedition's regions.
pub(crate) static REGIONS: [(&str, [Puzzle; 9]); 6] =
    include!(concat!(env!("OUT_DIR"), "/expedition.rs"));

pub(crate) static LESSONS: &[Lesson] = &include!(concat!(env!("OUT_DIR"), "/school.rs"));

pub(crate) struct Lesson {
    /// What the save knows it by, from 1 to 16.
    pub id: u8,
    pub name: &'static str,
    pub rule: Rule,
    /// The pages of its teaching.
    pub talk: &'static [&'static str],
    pub task: &'static str,
    /// The example, and those to solve unaided.
    pub positions: [Position; 6],
}

/// What a lesson teaches, the simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    Corner,
    Full,
    Sated,
    Chord,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduce,
    Count,
}

/// Rows of letters: `.` is open, `+` open and pointed out, `?` covered, `*` a
/// covered mine, `F` a flagged one, `o` to be opened and `x` to be flagged.
#[derive(Debug)]
pub(crate) struct Position([&'static str; 5]);

impl Position {
    /// The cells that have one of the `letters`.
    pub fn cells(&self, letters: &[u8]) -> Cells {
        let mut cells = Cells::NONE;
        for (y, row) in (0..).zip(self.0) {
            let found = (0..).zip(row.bytes()).filter(|it| letters.contains(&it.1));
            found.for_each(|(x, _)| cells.insert(Cell::new(x, y)));
        }
        cells
    }

    pub fn board(&self) -> Board {
        let mines = self.cells(b"*Fx");
        let size = Size::clamped(self.0[0].len() as u8, self.0.len() as u8, mines.count());
        let layout = Layout::new(size, size.centre(), mines);
        Board::resumed(layout, self.cells(b".+"), self.cells(b"F"), Cells::NONE)
    }
}
