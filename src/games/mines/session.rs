//! How a game or a round of Mines is played and saved, as the shell sees it.

use core::task::Poll;

use super::{Mines, cost};
use crate::cost::Cost;
use crate::shell::{BoardMotion, Context, PlayScreen, PlayStatus, Played, Work};
use crate::ui::{Action, Interface, Scene};

impl PlayScreen for Mines {
    fn update(&mut self, cx: &mut Context) -> Played {
        match self.play.is_round() {
            true => self.play_round(cx),
            false => self.play.update(&self.options, cx),
        }
    }

    fn stage(&mut self, scene: &mut Scene) {
        self.play.stage(scene);
    }

    fn draw(&self, ui: &mut Interface) {
        match self.play.is_round() {
            true => self.draw_round(ui),
            false => self.play.draw(ui),
        }
    }

    fn save(&mut self, cx: &mut Context) {
        match self.play.is_round() {
            true => self.save_round(cx),
            false => self.play.save(cx),
        }
    }

    fn status(&self) -> PlayStatus {
        let is_on = !self.play.game.board.is_over();
        PlayStatus {
            can_pause: is_on,
            // A game that goes on after a loss must be saved as unfinished again.
            is_assisted: is_on && self.play.is_assisted(),
            timing: self.play.timing(),
            ..PlayStatus::USUAL
        }
    }

    fn wind_down(&mut self, cx: &mut Context) -> Poll<BoardMotion> {
        self.play.wind_down(cx)
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        let is_judging = self.play.referee.has_worked;
        match work {
            Work::Update(Context { input, .. }) if input.any_repeats() => {
                let is_down = |action| input.held(action) || input.pressed(action);
                let acts = is_judging || is_down(Action::Primary) || is_down(Action::Secondary);
                let jump = input.held(Action::Next).then_some(cost::MINES_JUMP);
                let jump = jump.map(|jump| jump.plus(i32::from(acts) * cost::MINES_MOVE.cycles));
                jump.or(acts.then_some(cost::MINES_MOVE))
            }
            Work::Update(_) if is_judging => Some(cost::MINES_MOVE),
            Work::Stage => Some(cost::STAGE_MINES_SIGNS),
            _ => None,
        }
    }
}
