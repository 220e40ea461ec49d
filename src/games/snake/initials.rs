//! Entering three initials, on the row that the score has taken.

use super::Snake;
use super::records::Initials;
use super::scoreboards::{draw_board, stage_board};
use crate::save::Save;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Cue, Interface, Scene, cycle};

const LAST_LETTER: usize = Initials::DEFAULT.0.len() - 1;

pub(super) struct InitialsPage {
    /// The initial being chosen, until all are.
    caret: Option<usize>,
}

impl InitialsPage {
    pub const fn new() -> Self {
        Self { caret: None }
    }
}

impl Page<Snake> for InitialsPage {
    fn enter(&mut self, _: &mut Snake, cx: &mut Context) {
        self.caret = Some(0);
        cx.play(Cue::Record);
    }

    fn save(&mut self, game: &mut Snake, cx: &mut Context) {
        cx.save.put(&game.scores);
        cx.save.put(&game.options);
    }

    fn update(&mut self, game: &mut Snake, cx: &mut Context) -> Go<Snake> {
        let Some(caret) = self.caret else {
            return if game.ask_which_board_goes(cx) {
                Go::Nowhere
            } else {
                Go::Result
            };
        };
        if cx.input.pressed(Action::Finish)
            || cx.input.pressed(Action::Confirm) && caret == LAST_LETTER
            || cx.input.pressed(Action::Back) && caret == 0
        {
            cx.play(Cue::Confirm);
            self.save(game, cx);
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
            let letter = &mut game.options.initials.0[caret];
            *letter = cycle(Initials::ALPHABET, *letter, -down);
            game.scores.sign(game.placing, game.options.initials);
            cx.play(Cue::Type);
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut Snake, scene: &mut Scene) {
        stage_board(game.score(), scene);
    }

    fn draw(&self, game: &Snake, ui: &mut Interface, _: &Save) {
        let is_best = game.placing.own == Some(0);
        ui.title_bar(
            if is_best { "A new best!" } else { "Top five!" },
            "Enter your initials",
        );
        let setup = game.placing.own.map(|_| game.setup_in_play());
        draw_board(game, ui, setup, self.caret);
        ui.prompts("▲▼ Letter    Ⓐ Next    Ⓑ Back    Ⓣ Done");
    }
}
