//! Hints and odds on the screen: the marks on the board, and the panel.

use core::fmt::Display;
use core::task::Poll;

use super::cost;
use super::sentence::Sentence;
use super::tiles::Mark;
use super::view::View;
use crate::shell::Context;
use crate::ui::{Colour, Event, HEIGHT, Interface, Rect, Scene, Style, WIDTH};
use quadrille_rules::mines::{Board, Cell, Finding, Goal, Hint, Odds, Reason, Risk, Search};

/// Where hints and the dealer's progress appear. The board scrolls clear of it.
pub(super) const PANEL: Rect = Rect::new(0, HEIGHT - 56, WIDTH, 56);

/// A search that takes longer than this many frames says so.
const PATIENT_FRAMES: u8 = 30;

/// Draws the panel, with up to three lines of text and a line of prompts.
pub(super) fn draw_panel(ui: &mut Interface, text: impl Display, prompts: impl Display) {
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
    /// The frames that it has taken.
    frames: u8,
    has_traced: bool,
}

impl Coach {
    pub const fn new() -> Self {
        Self {
            search: Search::IDLE,
            finding: None,
            frames: 0,
            has_traced: false,
        }
    }

    pub fn ask(&mut self, board: &Board, goal: Goal, cursor: Cell) {
        self.search.start(board, goal, cursor);
        (self.finding, self.frames, self.has_traced) = (None, 0, false);
    }

    /// Starts on the next hint of the chain. The panel stays up meanwhile.
    pub fn go_on(&mut self) {
        self.search.go_on();
        (self.finding, self.frames) = (None, PATIENT_FRAMES);
    }

    pub fn finding(&self) -> Option<Finding> {
        self.finding
    }

    pub fn hint(&self) -> Option<&Hint> {
        (self.finding == Some(Finding::Hint)).then(|| self.search.hint())
    }

    pub fn odds(&self) -> Option<&Odds> {
        (self.finding == Some(Finding::Odds)).then(|| self.search.odds())
    }

    /// The cell that the finding is about.
    pub fn focus(&self) -> Option<Cell> {
        let hinted = self.hint().map(|hint| hint.cell);
        hinted.or(self.odds().map(Odds::safest))
    }

    /// The odds need the whole board in view, so they have only a bar.
    pub fn has_panel(&self) -> bool {
        match self.finding {
            None => self.frames >= PATIENT_FRAMES,
            Some(finding) => finding != Finding::Odds,
        }
    }

    /// Searches for a frame.
    pub fn search(&mut self, board: &Board, cx: &mut Context) {
        self.frames = self.frames.saturating_add(1);
        if let Poll::Ready(finding) = cx.budget.run(&mut self.search, board, cost::MINES_HINT) {
            self.finding = Some(finding);
        }
        if self.finding.is_some() || self.frames == PATIENT_FRAMES {
            cx.redraw();
        }
    }

    /// Traces the odds once they are all on the screen.
    pub fn trace_odds(&mut self, view: &View, cx: &mut Context) {
        if self.odds().is_some() && view.shows_odds() && cx.is_settled && !self.has_traced {
            self.has_traced = true;
            cx.trace(Event::Note("odds"));
        }
    }

    pub fn stage(&self, scene: &mut Scene, view: &View, board: &Board) {
        if let Some(odds) = self.odds() {
            view.stage_mark(scene, odds.safest(), Mark::Safest);
        }
        let Some(hint) = self.hint() else {
            return;
        };
        let mut mark = |cell, mark| view.stage_mark(scene, cell, mark);
        let verdict = |is_mine| if is_mine { Mark::Danger } else { Mark::Safe };
        hint.shared.iter().for_each(|&it| mark(it, Mark::Shared));
        hint.numbers.iter().for_each(|&it| mark(it, Mark::Evidence));
        hint.more_mines
            .iter()
            .for_each(|&it| mark(it, Mark::Danger));
        for &(cell, is_mine) in &hint.premises {
            if !(is_mine && board.flags().contains(cell)) {
                mark(cell, verdict(is_mine));
            }
        }
        mark(hint.cell, verdict(hint.is_mine));
    }

    pub fn draw(&self, ui: &mut Interface, board: &Board, cursor: Cell) {
        match self.finding {
            None if self.has_panel() => draw_panel(ui, "Thinking…", "`secondary` Cancel"),
            None => {}
            Some(Finding::Hint) => self.draw_hint(ui, board),
            Some(Finding::Odds) if board.is_over() => {
                self.draw_odds(ui, board, cursor, "`secondary` Close");
            }
            Some(Finding::Odds) => {
                self.draw_odds(ui, board, cursor, "`primary` Open  `secondary` Close");
            }
            Some(Finding::TooLarge) => draw_panel(
                ui,
                "No safe cell was found, and this position is too large to count its odds.",
                "`secondary` Close",
            ),
        }
    }

    /// The bottom bar, with the figures for the cursor's cell and the safest.
    pub fn draw_odds(&self, ui: &mut Interface, board: &Board, cursor: Cell, prompts: &str) {
        let odds = self.search.odds();
        let best: Risk = odds.risk(odds.safest());
        let here: &dyn Display = match board.open_cells().contains(cursor) {
            true => &"-",
            false => &odds.risk(cursor),
        };
        ui.prompts(format_args!("Mine: {here}  ★ {best}   {prompts}"));
    }

    fn draw_hint(&self, ui: &mut Interface, board: &Board) {
        let hint = self.search.hint();
        let is_wrong_flag = board.flags().contains(hint.cell);
        let action = match (hint.is_mine, is_wrong_flag) {
            _ if board.is_over() => "",
            (true, _) if hint.more_mines.is_empty() => "`primary` Flag it    ",
            (true, _) => "`primary` Flag them    ",
            (_, true) => "`primary` Lift it    ",
            _ => "`primary` Open it    ",
        };
        let next = match hint.reason {
            _ if hint.leads_on => "`hint` Next    ",
            // Its numbers can be anywhere on the board.
            Reason::Total { left: 1.. } => "`previous` Zoom    ",
            _ => "",
        };
        let sentence = Sentence {
            hint,
            is_wrong_flag,
        };
        draw_panel(
            ui,
            sentence,
            format_args!("{action}{next}`secondary` Close"),
        );
    }
}
