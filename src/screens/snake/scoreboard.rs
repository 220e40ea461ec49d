//! The scoreboards, a page each, and the question of which gives way.

use super::table::{OVERALL, OWN, Row};
use super::{Page, Snake};
use crate::save::snake::{MAX_BOARDS, Overall, PLACES};
use crate::screens::Context;
use crate::screens::shell::Go;
use crate::ui::{Action, Answer, Colour, Cue, Dialog, Interface, Rect, Scene, Style, art, wrap};
use quadrille_rules::snake::Setup;

const WINDOW: Rect = Rect::new(8, 20, 224, 123);

impl Snake {
    pub(super) fn update_scoreboards(&mut self, cx: &mut Context) -> Go<Page> {
        let input = &cx.input;
        if input.pressed(Action::Back) || input.pressed(Action::Confirm) {
            cx.play(Cue::Back);
            return Go::Back;
        }
        let step = input.pages();
        if step != 0 {
            self.scoreboard = wrap(self.scoreboard, step, self.scores.board_count() + 1);
            cx.play(Cue::Adjust);
        }
        Go::Nowhere
    }

    pub(super) fn draw_scoreboards(&self, ui: &mut Interface) {
        let pages = self.scores.board_count() + 1;
        ui.title_bar(
            "Scoreboards",
            format_args!("{}/{pages}", self.scoreboard + 1),
        );
        let setup = self
            .scoreboard
            .checked_sub(1)
            .and_then(|index| self.scores.setup(index));
        self.draw_board(ui, setup, None);
        ui.prompts(if pages > 1 {
            "◀▶ Board    Ⓑ Back"
        } else {
            "Ⓑ Back"
        });
    }

    /// A combination's board or else the overall one, with the last game's score picked out.
    /// `caret` marks one of that score's initials.
    pub(super) fn draw_board(
        &self,
        ui: &mut Interface,
        setup: Option<Setup>,
        caret: Option<usize>,
    ) {
        ui.window(WINDOW);
        draw_heading(ui, setup);
        let columns = if setup.is_some() { &OWN } else { &OVERALL };
        columns.draw_headings(ui);
        let mut own = setup.into_iter().flat_map(|setup| self.scores.board(setup));
        let mut overall = self
            .scores
            .overall()
            .iter()
            .map(|&Overall(entry, setup)| (entry, setup))
            .filter(|_| setup.is_none());
        let latest = match setup {
            Some(setup) => self.placing.own.filter(|_| setup == self.setup_in_play()),
            None => self.placing.overall,
        };
        for place in 0..PLACES {
            let (entry, setup) = overall.next().unzip();
            let is_latest = latest == Some(place);
            let caret = caret.filter(|_| is_latest);
            Row {
                place,
                entry: entry.or(own.next()),
                setup,
                is_latest,
                caret,
            }
            .draw(ui, columns);
        }
    }

    /// If there is a board too many, asks which goes, and returns true until it is answered.
    pub(super) fn ask_which_board_goes(&mut self, cx: &mut Context) -> bool {
        let Some((newest, oldest)) = self.scores.contenders() else {
            return false;
        };
        let Some(answer) = cx.answer() else {
            let text = format_args!(
                "There is room for {MAX_BOARDS} boards. The least recently played is:\n{oldest}."
            );
            cx.ask(Dialog::question(
                "Scoreboards full",
                text,
                "Keep it, and drop the new one",
                "Replace it with the new one",
            ));
            return true;
        };
        if answer == Answer::No {
            self.placing.own = None;
        }
        self.scores.drop_board(if answer == Answer::Yes {
            oldest
        } else {
            newest
        });
        self.save_scores(cx);
        false
    }
}

pub(super) fn stage(scene: &mut Scene) {
    scene.front_sprite(art::TROPHY, WINDOW.right() - 40, WINDOW.y + 7);
}

fn draw_heading(ui: &mut Interface, setup: Option<Setup>) {
    let (x, y) = (WINDOW.x + 9, WINDOW.y + 8);
    let (first, second) = (
        Style::TEXT.colour(Colour::Accent),
        Style::TEXT.colour(Colour::Muted),
    );
    let Some(setup) = setup else {
        ui.text(x, y, first, "Overall");
        ui.text(x, y + 12, second, "The best five, with any options");
        return;
    };
    let (grid, speed) = (setup.grid.name(), setup.speed.name());
    ui.text(
        x,
        y,
        first,
        format_args!("{} · {grid} · {speed}", setup.title()),
    );
    let walls = if setup.walls { "Walls" } else { "No walls" };
    let (food, length) = (setup.feeding.name(), setup.length.cells());
    ui.text(
        x,
        y + 12,
        second,
        format_args!("{walls} · {food} food · Length {length}"),
    );
}
