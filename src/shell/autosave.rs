//! When the game in play is saved, and what a power cut means for its clock.

use super::{Context, Menus, Place, PlayScreen, PlayStatus, Shell, Work};
use crate::cost;
use crate::save::{CutOff, Save};

/// A save that is due waits at most this long for a frame without a press.
const FRAMES_OF_GRACE: u16 = 12;
/// On SRAM, which does not wear, a turn-based game is also saved after this many frames without input.
const IDLE_FRAMES_TO_SAVE: u32 = 150;

/// Nine seconds, so that a save is written before a power cut could cost ten.
/// It is two fewer if a flash chip may have to erase first.
pub(crate) fn frames_between_saves(save: &Save) -> u16 {
    if save.is_near_erase() { 418 } else { 538 }
}

/// What the result of a game says that was [`Timing::CutOff`].
pub(crate) const CUT_OFF_NOTE: &str = "The power went off in play,\nso this time sets no record.";

/// Whether the game in play is against a clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    /// It has no clock, or no record to set.
    Untimed,
    /// Its time can set a record.
    Ranked,
    /// It could have, but the power went while its clock ran.
    CutOff,
}

impl Timing {
    pub fn of(is_timed: bool, is_cut_off: bool) -> Self {
        match (is_timed, is_cut_off) {
            (false, _) => Self::Untimed,
            (true, false) => Self::Ranked,
            (true, true) => Self::CutOff,
        }
    }
}

pub(super) struct Autosave {
    frames_since_save: u16,
    /// Whether the save has the game as an assisted one.
    is_assisted: bool,
    /// Whether the save lists it as [`CutOff`], if that is known.
    is_listed: Option<bool>,
}

impl Autosave {
    pub const NEW: Self = Self {
        frames_since_save: 0,
        is_assisted: false,
        is_listed: None,
    };

    /// Play begins on a fresh scene. It may go on from an earlier life or round.
    pub fn begin_play(&mut self) {
        (self.is_assisted, self.is_listed) = (false, None);
    }
}

impl Context {
    pub fn save_play(&mut self, play: &mut dyn PlayScreen) {
        play.save(self);
        self.charge_for_saving(play);
    }

    pub(super) fn charge_for_saving(&mut self, play: &dyn PlayScreen) {
        self.budget.spend(cost::AUTOSAVE);
        self.budget.spend_any(play.cost(Work::Save));
    }
}

impl<G: Menus + PlayScreen> Shell<G> {
    pub(super) fn save_game(&mut self, cx: &mut Context) {
        self.autosave.frames_since_save = 0;
        cx.save_play(&mut self.game);
    }

    /// Comes before each frame of play. Jobs sit out a frame that saves.
    pub(super) fn save_if_due(&mut self, cx: &mut Context) {
        self.autosave.frames_since_save += 1;
        let is_resting = G::INFO.is_turn_based && cx.input.idle_frames() == IDLE_FRAMES_TO_SAVE;
        let grace = u16::from(cx.input.any_repeats()) * FRAMES_OF_GRACE;
        if self.autosave.frames_since_save >= frames_between_saves(&cx.save) + grace
            || is_resting && !cx.save.chip().is_flash()
        {
            cx.budget.holds_jobs = true;
            self.save_game(cx);
        }
    }

    /// Saves at once what switching off must not wipe: that the game has had
    /// help, and that its clock is running.
    pub(super) fn save_standing(&mut self, cx: &mut Context) {
        let is_in_play = self.place() == Some(Place::Play);
        // The frame that begins play has no time to spare.
        if !self.places.contains(&Place::Play) || is_in_play && cx.needs_new_screen {
            return;
        }
        let PlayStatus {
            timing,
            is_assisted,
            ..
        } = self.game.status();
        let is_listed = match timing {
            Timing::Untimed => false,
            Timing::Ranked => !self.places.contains(&Place::Pause),
            Timing::CutOff => true,
        };
        let was_listed = self.autosave.is_listed.replace(is_listed);
        let was_assisted = core::mem::replace(&mut self.autosave.is_assisted, is_assisted);
        if is_assisted && !was_assisted || is_in_play && is_listed != (was_listed == Some(true)) {
            self.save_game(cx);
        }
        if was_listed != Some(is_listed) {
            cx.budget.spend(cost::AUTOSAVE);
            CutOff::set(&mut cx.save, G::INFO.region, is_listed);
        }
    }
}
