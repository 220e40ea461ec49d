//! The scoreboards, a page each, and the question of which gives way.

use super::{Page, Snake};
use crate::games::snake::Setup;
use crate::save::snake::{Entry, Initials, MAX_BOARDS, PLACES};
use crate::screens::Context;
use crate::screens::shell::Go;
use crate::ui::{Action, Answer, Colour, Cue, Dialog, Interface, Rect, Scene, Style, art, wrap};

pub(super) const ORDINALS: [&str; PLACES] = ["1st", "2nd", "3rd", "4th", "5th"];

const WINDOW: Rect = Rect::new(8, 20, 224, 123);
const ROW_PITCH: i32 = 14;
/// The left of the initials, and the room for each letter.
const INITIALS_X: i32 = 44;
const LETTER_PITCH: u8 = 9;
/// The right of the score and of the length.
const SCORE_X: i32 = 108;
const LENGTH_X: i32 = 144;

const fn row(place: usize) -> Rect {
    Rect::new(
        WINDOW.x + 5,
        67 + place as i32 * ROW_PITCH,
        WINDOW.width - 10,
        ROW_PITCH - 1,
    )
}

impl Snake {
    pub(super) fn update_scoreboards(&mut self, cx: &mut Context) -> Go<Page> {
        let input = &cx.input;
        if input.pressed(Action::Back) || input.pressed(Action::Confirm) {
            cx.play(Cue::Back);
            return Go::Back;
        }
        let step = input.step().0 + input.axis(Action::PreviousPage, Action::NextPage);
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
    pub(super) fn draw_board(&self, ui: &mut Interface, setup: Option<Setup>, caret: Option<usize>) {
        ui.window(WINDOW);
        draw_heading(ui, setup);
        let tiny = Style::TINY.colour(Colour::Muted);
        ui.text(INITIALS_X + 1, 59, tiny, "Name");
        ui.text(SCORE_X, 59, tiny.right(), "Score");
        ui.text(LENGTH_X, 59, tiny.right(), "Length");

        let mut own = setup.into_iter().flat_map(|setup| self.scores.board(setup));
        let mut overall = self
            .scores
            .overall()
            .iter()
            .copied()
            .filter(|_| setup.is_none());
        let latest = match setup {
            Some(setup) => self.placing.own.filter(|_| setup == self.setup_in_play()),
            None => self.placing.overall,
        };
        for place in 0..PLACES {
            let (entry, setup) = overall.next().unzip();
            draw_row(
                ui,
                place,
                entry.or(own.next()),
                setup,
                latest == Some(place),
            );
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

fn draw_row(
    ui: &mut Interface,
    place: usize,
    entry: Option<Entry>,
    setup: Option<Setup>,
    is_latest: bool,
) {
    let rect = row(place);
    let (ink, muted) = if is_latest {
        (Colour::OnAccent, Colour::OnAccent)
    } else {
        (Colour::Ink, Colour::Muted)
    };
    let (ink, muted, y) = (
        Style::TEXT.colour(ink),
        Style::TEXT.colour(muted),
        rect.y + 3,
    );
    ui.rounded(
        rect,
        if is_latest {
            Colour::Accent
        } else {
            Colour::Shade
        },
    );
    ui.text(rect.x + 4, y, muted, ORDINALS[place]);
    let Some(entry) = entry else {
        return ui.spaced(INITIALS_X, y, LETTER_PITCH, muted, "···");
    };
    ui.text(SCORE_X, y, ink.right(), entry.score);
    ui.text(LENGTH_X, y, muted.right(), entry.length);
    if let Some(setup) = setup {
        ui.text(
            rect.right() - 4,
            y,
            muted.right(),
            format_args!("{} ×{}", setup.title(), setup.multiplier()),
        );
    }
}

fn draw_initials(ui: &mut Interface, place: usize, initials: Initials, is_latest: bool, caret: Option<usize>) {
    let (rect, pitch) = (row(place), i32::from(LETTER_PITCH));
    let style = Style::TEXT.colour(if is_latest { Colour::OnAccent } else { Colour::Ink });
    let Some(caret) = caret else {
        return ui.spaced(INITIALS_X, rect.y + 3, LETTER_PITCH, style, initials);
    };
    for (index, letter) in initials.0.into_iter().enumerate() {
        let x = INITIALS_X + index as i32 * pitch;
        if index == caret {
            ui.rounded(Rect::new(x, rect.y + 1, pitch, rect.height - 2), Colour::Paper);
        }
        let style = if index == caret { Style::TEXT } else { style };
        ui.spaced(x, rect.y + 3, LETTER_PITCH, style, char::from(letter));
    }
}
