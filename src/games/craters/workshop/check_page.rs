//! Shows what the editor's [check](super::check) has found so far.

use core::fmt;

use super::browser::{Browser, LIST};
use super::check::{Check, Progress};
use crate::cost::Cost;
use crate::games::craters::puzzle::{Choice, Puzzle};
use crate::games::craters::{Craters, PageId};
use crate::save::Save;
use crate::shell::{Context, Go, Page, Work};
use crate::ui::{Action, Colour, Cue, Event, Interface, Scene, Style, art};

/// About a second. One frame in this many shows the search's progress.
const PROGRESS_FRAMES: u32 = 60;
/// More marks than this take turns.
const MOST_MARKS: usize = 16;

/// It borrows the play screen's game and solver, which are idle in the editor.
pub(crate) struct CheckPage {
    check: Check,
    browser: Browser,
    frames: u32,
    percent: u8,
}

impl CheckPage {
    pub const fn new() -> Self {
        Self {
            check: Check::IDLE,
            browser: Browser::new(),
            frames: 0,
            percent: 0,
        }
    }

    fn is_shortcut(&self) -> bool {
        (self.check.moves().zip(self.check.to_beat)).is_some_and(|(moves, best)| moves < best)
    }

    fn draw_win(&self, moves: u16, is_received: bool, ui: &mut Interface) {
        let Check {
            progress,
            to_beat,
            untouched,
            ..
        } = self.check;
        let (colour, heading) = match self.is_shortcut() {
            true => (Colour::Bad, "A shortcut!"),
            false => (Colour::Good, "It can be won"),
        };
        let figures = fmt::from_fn(|f| {
            let name = if progress == Progress::Proved {
                "Par"
            } else {
                "Shortest yet"
            };
            write!(f, "{name}: {moves}")?;
            let whose = if is_received {
                "The maker's"
            } else {
                "Your best"
            };
            to_beat.map_or(Ok(()), |best| write!(f, "\n{whose}: {best}"))
        });
        Browser::draw_details(ui, colour, heading, figures);
        let search = match progress {
            Progress::Proved => "✓ Proved: no win is shorter.",
            Progress::GaveUp => "It cannot tell if any win is shorter.",
            _ => "Leave it, and it may find a shorter win.",
        };
        let pieces = fmt::from_fn(|f| match untouched.len() {
            0 => f.write_str("This win touches every piece."),
            1 => f.write_str("This win never touches the marked piece."),
            count => write!(f, "This win never touches {count} marked pieces."),
        });
        let advice = "Watch it, to see if it is what you meant.";
        say(ui, format_args!("{search}\n{pieces}\n{advice}"));
        ui.prompts("Ⓐ Watch    Ⓑ Back");
    }

    fn draw_no_win(&self, ui: &mut Interface) {
        let (colour, heading, text) = match self.check.progress {
            Progress::Proved => (
                Colour::Bad,
                "It cannot be won",
                "Every way was tried, and none reaches the flag.",
            ),
            Progress::GaveUp => (
                Colour::Muted,
                "Could not tell",
                "There is too much to try. Fewer crates, shorter fuses or less open floor would help.",
            ),
            _ => (
                Colour::Accent,
                "No win yet",
                "It looks for any win first, and then for shorter ones for as long as you leave it.",
            ),
        };
        let room = fmt::from_fn(|f| match self.check.progress {
            Progress::SeekingAnyWin => write!(f, "Effort used: {}%", self.percent),
            _ => Ok(()),
        });
        Browser::draw_details(ui, colour, heading, room);
        say(ui, text);
        ui.prompts("Ⓑ Back");
    }
}

fn say(ui: &mut Interface, text: impl fmt::Display) {
    ui.window(LIST);
    ui.paragraph(LIST.inset(8, 7), Style::TEXT, text);
}

impl Page<Craters> for CheckPage {
    fn enter(&mut self, game: &mut Craters, cx: &mut Context) {
        if core::mem::replace(&mut game.workshop.is_checking, true) {
            return;
        }
        (self.check, self.frames, self.percent) = (Check::IDLE, 0, 0);
        if let Some(open) = &game.workshop.open
            && let Some((puzzle, start)) =
                Puzzle::load(Choice::Test(open.place), &game.campaign, &cx.save)
        {
            self.check.begin(&open.level, &start, game.play.solver());
            game.play.begin(puzzle, start, None, false);
        }
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        if cx.backs_out() {
            return Go::Back;
        }
        if cx.input.pressed(Action::Confirm) && self.check.moves().is_some() {
            cx.play(Cue::Confirm);
            game.play.show_instead(&self.check.shortest);
            return Go::To(PageId::Watch);
        }
        self.frames += 1;
        // The solver leaves no time for painting, so it waits for that.
        let had_win = self.check.moves().is_some();
        if self.check.is_searching() && self.frames.is_multiple_of(PROGRESS_FRAMES) {
            self.percent = game.play.solver().percent();
            cx.redraw();
        } else if cx.is_settled && self.check.update(game.play.solver(), cx) {
            if let Some(moves) = self.check.moves() {
                let is_par = self.check.progress == Progress::Proved;
                cx.trace(Event::Number(
                    if is_par { "par" } else { "shortest" },
                    moves.into(),
                ));
            }
            if !had_win || !self.check.is_searching() {
                cx.play(Cue::Hint);
            }
            cx.redraw();
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut Craters, scene: &mut Scene) {
        scene.drifting_backdrop(art::BACKDROP_CRATERS);
        let level = game.workshop.open.as_ref().map(|open| &open.level);
        self.browser.stage(level, scene);
        let (cells, board) = (self.check.untouched, &game.play.history().start().board);
        let turns = (cells.len() as usize).div_ceil(MOST_MARKS).max(1);
        let turn = (scene.frames() as usize / 64) % turns;
        // A cross hides what it is on, so it takes turns with a frame.
        let mark = art::MARK_8.frame(1 + (scene.frames() as usize / 32) % 2);
        for cell in cells.iter().skip(turn * MOST_MARKS).take(MOST_MARKS) {
            let (x, y) = Browser::corner(board, cell);
            scene.sprite(mark, x, y);
        }
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, _: &Save) {
        let seconds = self.frames / PROGRESS_FRAMES;
        match self.check.is_searching() {
            true => ui.title_bar("Check", format_args!("Searching… {seconds} s")),
            false => ui.title_bar("Check", ""),
        }
        Browser::draw_frame(ui, Colour::Clear);
        match self.check.moves() {
            Some(moves) => self.draw_win(moves, game.play.puzzle().is_received, ui),
            None => self.draw_no_win(ui),
        }
    }

    fn cost(&self, _: &Craters, work: Work) -> Option<Cost> {
        self.browser.cost(work)
    }
}
