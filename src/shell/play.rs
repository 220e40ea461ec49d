//! The screen on which a game is played, in its own mode or as a round of another.

use core::task::Poll;

use super::{Context, Timing, Work};
use crate::cost::Cost;
use crate::ui::{Interface, Scene, Tune};

pub(crate) trait PlayScreen {
    /// Play begins, or goes on after a pause, a result or a page.
    fn enter(&mut self) {}

    fn update(&mut self, cx: &mut Context) -> Played;
    fn stage(&mut self, scene: &mut Scene);
    fn draw(&self, ui: &mut Interface);

    /// Saves the game in play. Called on pausing, which comes before quitting
    /// and sleeping, when it becomes assisted, when its clock starts, and every few
    /// seconds. To spare a flash chip, a few seconds of play should change no more
    /// than 100 bytes or so.
    fn save(&mut self, cx: &mut Context);

    /// It is asked several times a frame.
    fn status(&self) -> PlayStatus {
        PlayStatus::USUAL
    }

    /// Takes the place of `update` once the game has ended. It is ready when the report is.
    fn wind_down(&mut self, _cx: &mut Context) -> Poll<BoardMotion> {
        Poll::Ready(BoardMotion::Still)
    }

    /// See [`Screen::cost`](super::Screen::cost).
    fn cost(&self, _work: Work) -> Option<Cost> {
        None
    }
}

/// What a frame of play came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Played {
    Going,
    /// The player cannot play yet, so a run's clock waits.
    Waiting,
    /// The rules have ended the game on this frame.
    Ended(GameEnd),
    /// Play goes on on a fresh scene, with another life or round.
    Afresh,
    /// The game ended earlier, and its result comes back.
    ToResult,
    /// Back to the screen from which play began.
    Left,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameEnd {
    Won,
    Lost,
}

/// Whether the board of a game that has ended still moves, which only a press cuts short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BoardMotion {
    Moving,
    Still,
}

/// What the shell must know of the game in play.
pub(crate) struct PlayStatus {
    /// Its music, if not the game's own.
    pub tune: Option<Tune>,
    /// Whether the pause button opens the pause menu. If not, `update` gets it.
    pub can_pause: bool,
    /// Whether the player has had help that a win will be marked with.
    pub is_assisted: bool,
    pub timing: Timing,
    /// The name of the result's last row.
    pub way_out: &'static str,
}

impl PlayStatus {
    pub const USUAL: Self = Self {
        tune: None,
        can_pause: true,
        is_assisted: false,
        timing: Timing::Untimed,
        way_out: "Quit",
    };
}
