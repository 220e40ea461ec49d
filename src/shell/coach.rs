//! The coach of a live tutorial: which lessons are still to do, the panel that
//! it speaks in, and the ways to send it away.

use core::fmt::Display;

use heapless::Vec;

use crate::ui::{Action, BOTTOM_BAR, Colour, HEIGHT, Input, Interface, Rect, Style, WIDTH};

/// Any more for one level are left out.
pub(crate) const MOST_LESSONS: usize = 4;
/// Its panel holds two lines.
pub(crate) const PANEL_HEIGHT: i32 = 31;
pub(crate) const PROMPTS: &str = "`secondary` Undo   `hint` Hint   Hold `primary` Skip lesson";

/// A tap means "next" everywhere else, so only a hold sends the coach away.
const FRAMES_TO_SKIP: u8 = 40;

/// `L` is a game's lesson: what to say, what to point at, and which move does it.
pub(crate) struct Coach<L> {
    /// In the order in which they are taught, each with the move on which the player did it.
    lessons: Vec<(L, Option<u16>), MOST_LESSONS>,
    frames_held: u8,
}

impl<L> Coach<L> {
    pub fn new(lessons: impl IntoIterator<Item = L>) -> Self {
        let lessons = lessons.into_iter().take(MOST_LESSONS);
        Self {
            lessons: lessons.map(|lesson| (lesson, None)).collect(),
            frames_held: 0,
        }
    }

    /// The lessons that are still to do.
    pub fn waiting(&self) -> impl Iterator<Item = &L> {
        let waiting = self.lessons.iter().filter(|(_, done_on)| done_on.is_none());
        waiting.map(|(lesson, _)| lesson)
    }

    /// Notes a move, after which the player has made `moves`. One move does one
    /// lesson at most, so that none goes by unsaid.
    pub fn observe(&mut self, moves: u16, does: impl Fn(&L) -> bool) {
        let mut lessons = self.lessons.iter_mut();
        if let Some((_, done_on)) = lessons.find(|(it, done_on)| done_on.is_none() && does(it)) {
            *done_on = Some(moves);
        }
    }

    /// Brings back the lessons that undo or a restart has taken the player behind.
    pub fn go_back_to(&mut self, moves: u16) {
        for (_, done_on) in &mut self.lessons {
            *done_on = done_on.filter(|&done_on| done_on <= moves);
        }
    }

    /// Whether the hold that skips is complete on this frame. Ask on every frame of a hold.
    pub fn is_skipped(&mut self, input: &Input) -> bool {
        self.frames_held = match input.held(Action::Primary) && !input.pressed(Action::Primary) {
            true => self.frames_held.saturating_add(1),
            false => 0,
        };
        self.frames_held == FRAMES_TO_SKIP
    }
}

/// Above the prompts, or in their place if the board comes down too far, to `board_bottom`.
pub(crate) fn panel(board_bottom: i32) -> Rect {
    let has_room = board_bottom + PANEL_HEIGHT <= BOTTOM_BAR.y;
    let bottom = if has_room { BOTTOM_BAR.y } else { HEIGHT };
    Rect::new(0, bottom - PANEL_HEIGHT, WIDTH, PANEL_HEIGHT)
}

pub(crate) fn say(ui: &mut Interface, panel: Rect, colour: Colour, words: impl Display) {
    ui.window(panel);
    ui.paragraph(panel.inset(7, 6), Style::TEXT.colour(colour), words);
}

/// The name of the pause menu's row that sends the coach away, or calls it back.
pub(crate) const fn pause_row(is_coached: bool) -> &'static str {
    match is_coached {
        true => "Skip tutorial",
        false => "Tutorial",
    }
}
