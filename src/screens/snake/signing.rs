//! Entering three initials, on the row that the score has taken.

use super::{Page, Snake};
use crate::save::snake::Initials;
use crate::screens::Context;
use crate::screens::shell::Go;
use crate::ui::{Action, Cue, Interface, cycle};

const LAST_LETTER: usize = Initials::DEFAULT.0.len() - 1;

impl Snake {
    pub(super) fn update_signing(&mut self, cx: &mut Context) -> Go<Page> {
        let Some(caret) = self.caret else {
            return if self.ask_which_board_goes(cx) {
                Go::Nowhere
            } else {
                Go::Result
            };
        };
        if cx.input.pressed(Action::Finish)
            || cx.input.pressed(Action::Confirm) && caret == LAST_LETTER
        {
            cx.play(Cue::Confirm);
            self.save_initials(cx);
            self.caret = None;
            return Go::Nowhere;
        }

        let (across, down) = cx.input.step();
        let step = across + i32::from(cx.input.pressed(Action::Confirm))
            - i32::from(cx.input.pressed(Action::Back));
        if step != 0 {
            self.caret = Some(caret.saturating_add_signed(step as isize).min(LAST_LETTER));
            cx.play(Cue::Cursor);
        } else if down != 0 {
            let letter = &mut self.options.initials.0[caret];
            *letter = cycle(Initials::ALPHABET, *letter, -down);
            self.scores.sign(self.placing, self.options.initials);
            cx.play(Cue::Type);
        }
        Go::Nowhere
    }

    pub(super) fn save_initials(&self, cx: &mut Context) {
        self.save_scores(cx);
        cx.save.put(&self.options);
    }

    pub(super) fn draw_signing(&self, ui: &mut Interface) {
        let is_best = self.placing.own == Some(0);
        ui.title_bar(
            if is_best { "A new best!" } else { "Top five!" },
            "Enter your initials",
        );
        let setup = self.placing.own.map(|_| self.setup_in_play());
        self.draw_board(ui, setup, self.caret);
        ui.prompts("▲▼ Letter    Ⓐ Next    Ⓑ Back    Ⓣ Done");
    }
}
