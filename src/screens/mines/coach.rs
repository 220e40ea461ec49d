//! Hints on the screen: the marks on the board, and the reason in words.

use core::fmt::{self, Display};
use core::task::Poll;

use heapless::Vec;

use super::MineCount;
use super::view::{Mark, View};
use crate::cost;
use crate::screens::Context;
use crate::ui::{Colour, HEIGHT, Interface, Rect, Scene, Style, WIDTH};
use quadrille_rules::mines::{Board, Cell, Cells, Finding, Goal, Hint, Reason, Search, State};

/// Where hints and the dealer's progress appear. The board scrolls clear of it.
pub(super) const PANEL: Rect = Rect::new(0, HEIGHT - 56, WIDTH, 56);

/// Of a larger proof, only the part nearest the hint is marked.
const MOST_MARKS: usize = 26;

/// Draws the panel, with up to three lines of text and a line of prompts.
pub(super) fn draw_panel(ui: &mut Interface, text: impl Display, prompts: &str) {
    ui.window(PANEL);
    ui.paragraph(PANEL.inset(7, 6), Style::TEXT, text);
    ui.text(
        PANEL.centre_x(),
        PANEL.bottom() - 15,
        Style::TEXT.colour(Colour::Accent).centred(),
        prompts,
    );
}

pub(super) struct Coach {
    search: Search,
    /// `None` while the search goes on.
    finding: Option<Finding>,
    marks: Vec<(Cell, Mark), MOST_MARKS>,
}

impl Coach {
    pub const fn new() -> Self {
        Self {
            search: Search::IDLE,
            finding: None,
            marks: Vec::new(),
        }
    }

    pub fn ask(&mut self, board: &Board, goal: Goal, cursor: Cell) {
        self.search.start(board, goal, cursor);
        self.finding = None;
        self.marks.clear();
    }

    pub fn finding(&self) -> Option<Finding> {
        self.finding
    }

    pub fn hint(&self) -> Option<&Hint> {
        (self.finding == Some(Finding::Hint)).then(|| self.search.hint())
    }

    /// Searches for a frame.
    pub fn search(&mut self, board: &Board, cx: &mut Context) {
        if let Poll::Ready(finding) = cx.budget.run(&mut self.search, board, cost::MINES_HINT) {
            self.finding = Some(finding);
            self.marks = self
                .hint()
                .map(|hint| marks(board, hint))
                .unwrap_or_default();
            cx.redraw();
        }
    }

    pub fn stage(&self, scene: &mut Scene, view: &View) {
        // Marks crowd a small cell, so they blink to let its number be read.
        let is_off = !scene.is_calm() && scene.frames() % 64 >= 44;
        for &(cell, mark) in self
            .marks
            .iter()
            .filter(|it| !(is_off && it.1 == Mark::Evidence))
        {
            view.stage_mark(scene, cell, mark);
        }
    }

    pub fn draw(&self, ui: &mut Interface, board: &Board) {
        let (text, prompts) = match self.finding {
            None => ("Thinking…", "`secondary` Cancel"),
            Some(Finding::Hint) => return self.draw_hint(ui, board),
            Some(Finding::OnlyGuesses) => (
                "No cell is certainly safe: every way of reading the numbers leaves a guess.",
                "`secondary` Close",
            ),
            Some(Finding::Nothing) => (
                "No safe cell was found. There are too many ways to place the mines to try them all.",
                "`secondary` Close",
            ),
        };
        draw_panel(ui, text, prompts);
    }

    fn draw_hint(&self, ui: &mut Interface, board: &Board) {
        let hint = self.search.hint();
        let is_wrong_flag = board.flags().contains(hint.cell);
        let prompts = match (board.state(), hint.is_mine, is_wrong_flag) {
            (State::Lost, ..) => "`secondary` Close",
            (_, true, _) => "`primary` Flag it    `hint` A safe cell    `secondary` Close",
            (_, _, true) => "`primary` Lift it    `secondary` Close",
            _ => "`primary` Open it    `secondary` Close",
        };
        draw_panel(
            ui,
            Sentence {
                hint,
                is_wrong_flag,
            },
            prompts,
        );
    }
}

fn marks(board: &Board, hint: &Hint) -> Vec<(Cell, Mark), MOST_MARKS> {
    let within = |radius: u8| {
        let columns = hint.cell.columns_within(radius);
        Cells::from_rows(board.size(), |y| {
            match hint.cell.y.abs_diff(y as u8) <= radius {
                true => (hint.numbers.row(y) | hint.mines.row(y)) & columns,
                false => 0,
            }
        })
    };
    let mut proofs = [31, 6, 3].into_iter().map(within);
    let proof = proofs
        .find(|cells| usize::from(cells.count()) < MOST_MARKS)
        .unwrap_or_else(|| within(2));
    let mark = |cell| {
        (
            cell,
            if hint.mines.contains(cell) {
                Mark::Danger
            } else {
                Mark::Evidence
            },
        )
    };
    let own = (
        hint.cell,
        if hint.is_mine {
            Mark::Danger
        } else {
            Mark::Safe
        },
    );
    proof.iter().map(mark).chain([own]).collect()
}

/// The reason for a hint, as a sentence.
pub(super) struct Sentence<'a> {
    pub hint: &'a Hint,
    pub is_wrong_flag: bool,
}

impl Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_mine = self.hint.is_mine;
        f.write_str(match (is_mine, self.is_wrong_flag) {
            (true, _) => "This is a mine: ",
            (_, true) => "This flag is wrong: ",
            _ => "This cell is safe: ",
        })?;
        match self.hint.reason {
            Reason::Single(1) if is_mine => f.write_str("the 1 touches no other covered cell."),
            Reason::Single(number) if is_mine => {
                write!(
                    f,
                    "the {number} touches only {number} covered cells, so they all are."
                )
            }
            Reason::Single(1) => {
                f.write_str("the 1 beside it already has its mine, which is marked.")
            }
            Reason::Single(number) => {
                write!(
                    f,
                    "the {number} beside it already has its {number} mines, which are marked."
                )
            }
            Reason::Pair {
                needy,
                sated,
                shared,
            } => {
                let (other, mines) = (
                    if needy == sated { "other " } else { "" },
                    MineCount(shared.into()),
                );
                if is_mine {
                    write!(
                        f,
                        "the {needy} beside it can share only {mines} with the {other}{sated}, "
                    )?;
                    f.write_str("so its other cells must all be mines.")
                } else {
                    write!(
                        f,
                        "the {sated} beside it must share {mines} with the {other}{needy}, "
                    )?;
                    f.write_str("and that is all it still needs.")
                }
            }
            Reason::Cases => {
                f.write_str("no way of placing mines to suit the marked numbers puts one here.")
            }
            Reason::MineCount { left: 0 } => {
                f.write_str("by the total mine count, the numbers have found every mine already.")
            }
            Reason::MineCount { left } => {
                write!(
                    f,
                    "the total mine count leaves {} to find, ",
                    MineCount(left)
                )?;
                f.write_str("and no way of suiting the numbers with that many puts one here.")
            }
        }
    }
}
