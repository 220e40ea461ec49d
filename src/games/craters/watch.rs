//! Plays a level's known solution, or the one that Check found, at the player's pace.

use super::actor::Actor;
use super::play::Play;
use super::{Craters, bars};
use crate::cost::Cost;
use crate::save::Save;
use crate::shell::Work;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, BOTTOM_BAR, Colour, Cue, Interface, Scene, Style, WIDTH};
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

    fn begin(&mut self, play: &Play) {
        let start = play.history().start();
        self.actor.reset();
        self.actor.view.look = play.puzzle().look;
        bars::place_board(&mut self.actor.view, &start.board, false);
        self.history.begin(start.clone());
        (self.is_paused, self.rest) = (false, OPENING_REST);
    }

    fn advance(&mut self, play: &Play, cx: &mut Context) {
        let Some(next) = play.solution_move(self.history.moves().into()) else {
            return;
        };
        let before = self.history.position().clone();
        if let Ok(Done::Moved(direction, turn)) = self.history.step(next) {
            self.rest = if turn.is_walk() { WALK_REST } else { PUSH_REST };
            self.actor.stride(before, direction, turn, cx);
            cx.redraw();
        }
    }
}

impl Page<Craters> for Watch {
    fn enter(&mut self, game: &mut Craters, _: &mut Context) {
        self.begin(&game.play);
    }

    fn update(&mut self, Craters { play, .. }: &mut Craters, cx: &mut Context) -> Go<Craters> {
        self.actor.update(cx);
        self.rest = self.rest.saturating_sub(1);
        let across = cx.input.step().0;
        self.is_paused |= across != 0;
        if cx.backs_out() {
            return Go::Back;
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
        Go::Nowhere
    }

    fn stage(&mut self, _: &mut Craters, scene: &mut Scene) {
        self.actor.stage(scene, self.history.position());
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, _: &Save) {
        let position = self.history.position();
        let job = match (position.is_won(), self.is_paused) {
            (true, _) => "Again",
            (_, true) => "Play",
            _ => "Pause",
        };
        if bars::room_below(&self.actor.view, &position.board) <= BOTTOM_BAR.y {
            bars::draw_status(ui, game.play.puzzle(), &self.history);
            ui.prompts(format_args!("Solution:    Ⓐ {job}    ◀▶ Step    Ⓑ Back"));
        } else {
            // The level needs the bottom bar's place.
            let style = Style::TEXT.colour(Colour::OnBar);
            ui.status_bar();
            ui.text(4, 3, style, format_args!("Ⓐ {job}    ◀▶ Step    Ⓑ Back"));
            ui.text(
                WIDTH - 13,
                3,
                style.right(),
                format_args!("Move {}", self.history.moves()),
            );
        }
    }

    fn cost(&self, _: &Craters, work: Work) -> Option<Cost> {
        matches!(work, Work::Update(_)).then(|| self.actor.update_cost(self.history.start()))?
    }
}
