//! The moments between the end of a game and its result.

use core::task::Poll;

use super::{BoardMotion, Context, GameEnd};
use crate::ui::Cue;

const FRAMES: u8 = 90;
/// The cheer waits for the last move to land, and the losing jingle for the crash to die away.
const CHEER_FRAME: u8 = 6;
const LOSS_FRAME: u8 = 24;
/// A press before this was meant for the game's last moves, and skips nothing.
const FIRST_SKIPPABLE_FRAME: u8 = LOSS_FRAME;
/// A board that has stopped moving is left this long to be looked at.
const LINGER_FRAMES: u8 = 35;

pub(crate) struct Celebration {
    end: GameEnd,
    frame: u8,
    /// The frames since the game ended. `frame` waits for the board, and this does not.
    age: u8,
    is_skipped: bool,
}

impl Celebration {
    pub const fn new(end: GameEnd) -> Self {
        Self {
            end,
            frame: 0,
            age: 0,
            is_skipped: false,
        }
    }

    /// Whether this is the frame on which to say if a loss is good news after all.
    pub fn may_yet_cheer(&self, wind_down: Poll<BoardMotion>) -> bool {
        self.end == GameEnd::Lost && self.frame + 1 == CHEER_FRAME && wind_down.is_ready()
    }

    pub fn cheer_if(&mut self, is_good_news: bool) {
        if is_good_news {
            self.end = GameEnd::Won;
        }
    }

    pub fn age(&self) -> u8 {
        self.age
    }

    pub fn is_skipped(&self) -> bool {
        self.is_skipped
    }

    /// Plays a frame of it. `wind_down` is what the game's has returned.
    pub fn update(&mut self, wind_down: Poll<BoardMotion>, cx: &mut Context) -> Poll<()> {
        self.frame += 1;
        self.age = self.age.saturating_add(1);
        match (self.end, self.frame) {
            (GameEnd::Won, CHEER_FRAME) => {
                cx.play(Cue::Win);
                cx.effects.confetti();
            }
            (GameEnd::Lost, LOSS_FRAME) => cx.play(Cue::Lose),
            _ => {}
        }
        if wind_down != Poll::Ready(BoardMotion::Still) {
            self.frame = self.frame.min(FRAMES - LINGER_FRAMES);
        }
        self.is_skipped |= self.frame >= FIRST_SKIPPABLE_FRAME && cx.input.any_pressed();
        match self.is_skipped || self.frame >= FRAMES {
            true => wind_down.map(drop),
            false => Poll::Pending,
        }
    }
}
