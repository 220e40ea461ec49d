//! The editor's check: the solver looks for a win, which can then be watched.

use quadrille_rules::craters::hint::Verdict;

use crate::games::craters::puzzle::{Choice, Puzzle};
use crate::games::craters::{Craters, PageId};
use crate::save::Save;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Colour, Cue, Interface, Rect, Style};

const WINDOW: Rect = Rect::new(16, 38, 208, 84);

/// It borrows the play screen's game and hints, which are idle in the editor.
pub(crate) struct Check {
    /// The frames until the search begins, which the page needs to appear in.
    delay: u8,
}

impl Check {
    pub const fn new() -> Self {
        Self { delay: 0 }
    }
}

impl Page<Craters> for Check {
    fn enter(&mut self, game: &mut Craters, cx: &mut Context) {
        self.delay = 16;
        let test = game
            .workshop
            .open
            .as_ref()
            .map(|open| Choice::Test(open.place));
        if let Some((puzzle, start)) =
            test.and_then(|test| Puzzle::load(test, &game.campaign, &cx.save))
        {
            game.play.begin(puzzle, start, None, false);
        }
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        if cx.backs_out() {
            return Go::Back;
        }
        if cx.input.pressed(Action::Confirm) && game.play.hints().trail().is_some() {
            cx.play(Cue::Confirm);
            return Go::Instead(PageId::Watch);
        }
        match self.delay.checked_sub(1) {
            Some(left) => self.delay = left,
            None => game.play.check(cx),
        }
        Go::Nowhere
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, _: &Save) {
        let (hints, puzzle) = (game.play.hints(), game.play.puzzle());
        ui.title_bar("Check", "");
        ui.window(WINDOW);
        let inside = WINDOW.inset(9, 9);
        let mut say = |colour, title, text: &dyn core::fmt::Display, prompts| {
            ui.text(inside.x, inside.y, Style::TITLE.colour(colour), title);
            ui.paragraph(
                Rect {
                    y: inside.y + 19,
                    ..inside
                },
                Style::TEXT,
                text,
            );
            ui.prompts(prompts);
        };
        if let Some(trail) = hints.trail() {
            let (moves, over) = (trail.len(), if hints.trail_wins() { "" } else { "over " });
            let (colour, title, remark) = match puzzle.target.map(usize::from) {
                Some(best) if moves < best && hints.trail_wins() => match puzzle.is_received {
                    true => (Colour::Bad, "A shortcut!", "That beats its maker."),
                    false => (Colour::Bad, "A shortcut!", "That beats your best."),
                },
                _ => (Colour::Good, "It can be won", "There may be shorter ways."),
            };
            let text = format_args!(
                "This way takes {over}{moves} moves.\n{remark}\nWatch it, to see if it is the way that you meant."
            );
            return say(colour, title, &text, "Ⓐ Watch    Ⓑ Back");
        }
        match hints.bad_news() {
            Some(Verdict::CouldNotTell) => say(
                Colour::Muted,
                "Could not tell",
                &"There is too much to try. Fewer crates, shorter fuses or less open floor would help.",
                "Ⓑ Back",
            ),
            Some(_) => say(
                Colour::Bad,
                "It cannot be won",
                &"Every way was tried, and none reaches the flag.",
                "Ⓑ Back",
            ),
            None => {
                say(
                    Colour::Accent,
                    "Searching",
                    &"It stops at the first win, or when this bar is full.",
                    "Ⓑ Cancel",
                );
                let track = Rect {
                    y: inside.bottom() - 10,
                    height: 8,
                    ..inside
                };
                let percent = hints
                    .percent()
                    .unwrap_or(100 * u8::from(hints.is_searching()));
                let width = track.width * i32::from(percent) / 100;
                ui.rounded(track, Colour::Shade);
                ui.rounded(
                    Rect {
                        width: width.max(4),
                        ..track
                    },
                    Colour::Accent,
                );
            }
        }
    }
}
