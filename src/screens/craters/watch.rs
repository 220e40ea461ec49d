//! Plays a level's known solution, at the player's pace.

use super::actor::Actor;
use super::hud;
use super::play::Play;
use crate::screens::Context;
use crate::ui::{Action, Cue, Interface, Scene};
use quadrille_rules::craters::MAX_HEIGHT;
use quadrille_rules::craters::history::{Action as Deed, Done, History};

/// The frames before the first move, and the rests after a walk and after any other move.
const OPENING_REST: u8 = 50;
const WALK_REST: u8 = 9;
const PUSH_REST: u8 = 20;

/// It has a history of its own, so the player's game is as it was afterward.
pub(super) struct Watch {
    history: History,
    actor: Actor,
    is_paused: bool,
    rest: u8,
}

impl Watch {
    pub const fn new() -> Self {
        Self {
            history: History::new(),
            actor: Actor::new(),
            is_paused: false,
            rest: 0,
        }
    }

    pub fn begin(&mut self, play: &Play) {
        let start = play.history.start();
        self.actor.reset();
        self.actor.view.look = play.puzzle.look;
        self.actor
            .view
            .centre(&start.board, hud::board_area(&start.board, false));
        self.history.begin(start.clone());
        (self.is_paused, self.rest) = (false, OPENING_REST);
    }

    /// Returns whether the player has seen enough.
    pub fn update(&mut self, play: &Play, cx: &mut Context) -> bool {
        self.actor.update(cx);
        self.rest = self.rest.saturating_sub(1);
        let across = cx.input.step().0;
        self.is_paused |= across != 0;
        if cx.input.pressed(Action::Back) {
            cx.play(Cue::Back);
            return true;
        } else if cx.input.pressed(Action::Confirm) {
            cx.play(Cue::Adjust);
            if self.history.position().is_won() {
                self.begin(play);
            } else {
                self.is_paused = !self.is_paused;
            }
        } else if across < 0 {
            if let Some(Deed::Move(direction)) = self.history.undo(1) {
                self.actor.step_back(direction);
                cx.play(Cue::Undo);
            }
        } else if across > 0 || !self.is_paused && self.rest == 0 {
            self.advance(play, cx);
        }
        false
    }

    fn advance(&mut self, play: &Play, cx: &mut Context) {
        let Some(&next) = play.puzzle.solution.get(usize::from(self.history.moves())) else {
            return;
        };
        let before = self.history.position().clone();
        if let Ok(Done::Moved(direction, turn)) = self.history.step(next) {
            self.rest = if turn.is_walk() { WALK_REST } else { PUSH_REST };
            self.actor.stride(before, direction, turn, cx);
            cx.redraw();
        }
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        self.actor.stage(scene, self.history.position());
    }

    pub fn draw(&self, play: &Play, ui: &mut Interface) {
        let position = self.history.position();
        hud::draw_status(
            ui,
            &play.puzzle,
            &position.board,
            play.has_keys,
            self.history.moves(),
        );
        let job = match (position.is_won(), self.is_paused) {
            (true, _) => "Again",
            (_, true) => "Play",
            _ => "Pause",
        };
        // On the tallest boards the bar hides the last row.
        if position.player.y() + 1 < MAX_HEIGHT {
            ui.prompts(format_args!("Solution:    Ⓐ {job}    ◀▶ Step    Ⓑ Back"));
        }
    }
}
