//! What See solution plays: a level's known solution, or the one that Check found.

use super::actor::Actor;
use super::{Craters, bars};
use crate::cost::Cost;
use crate::shell::{Context, Solution, Work};
use crate::ui::{BOTTOM_BAR, Interface, Scene};
use quadrille_rules::craters::history::{Action as Deed, Done, History};

/// The frames of rest after a walk, and after any other move.
const WALK_REST: u8 = 9;
const PUSH_REST: u8 = 20;

pub(super) struct Watch {
    history: History,
    actor: Actor,
}

impl Solution<Craters> for Watch {
    const NEW: Self = Self {
        history: History::new(),
        actor: Actor::new(),
    };

    fn begin(&mut self, Craters { play, .. }: &Craters) {
        let start = play.history().start();
        self.actor.reset();
        self.actor.view.look = play.puzzle().look;
        bars::place_board(&mut self.actor.view, &start.board, false);
        self.history.begin(start.clone());
    }

    fn animate(&mut self, cx: &mut Context) {
        self.actor.update(cx);
    }

    fn step(&mut self, game: &Craters, cx: &mut Context) -> Option<u8> {
        let next = game
            .play
            .puzzle()
            .solution_move(self.history.moves().into())?;
        let before = self.history.position().clone();
        let Ok(Done::Moved(direction, turn)) = self.history.step(next) else {
            return None;
        };
        let rest = if turn.is_walk() { WALK_REST } else { PUSH_REST };
        self.actor.stride(before, direction, turn, cx);
        Some(rest)
    }

    fn step_back(&mut self) -> bool {
        let Some(Deed::Move(direction)) = self.history.undo(1) else {
            return false;
        };
        self.actor.step_back(direction);
        true
    }

    fn moves(&self) -> u16 {
        self.history.moves()
    }

    fn is_won(&self) -> bool {
        self.history.position().is_won()
    }

    fn stage(&mut self, scene: &mut Scene) {
        self.actor.stage(scene, self.history.position());
    }

    fn has_room_for_prompts(&self) -> bool {
        bars::room_below(&self.actor.view, &self.history.position().board) <= BOTTOM_BAR.y
    }

    fn draw_status(&self, game: &Craters, ui: &mut Interface) {
        bars::draw_status(ui, game.play.puzzle(), &self.history);
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        matches!(work, Work::Update(_)).then(|| self.actor.update_cost(self.history.start()))?
    }
}
