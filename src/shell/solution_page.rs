//! See solution: a page that plays a puzzle's solution at the player's pace.

use super::{Context, Game, Go, Page, Work};
use crate::cost::Cost;
use crate::save::Save;
use crate::ui::{Action, Colour, Cue, Dialog, Interface, Scene, Style, WIDTH};

/// The frames before the first move.
const OPENING_REST: u8 = 50;

/// A game's side of the page. It has a position of its own, so the player's
/// game is as it was afterward.
pub(crate) trait Solution<G> {
    const NEW: Self;

    /// Goes to the start of the puzzle that is in play.
    fn begin(&mut self, game: &G);

    /// Moves on what moves by itself.
    fn animate(&mut self, _cx: &mut Context) {}

    /// Makes the next move, if there is one, and returns the frames to rest after it.
    fn step(&mut self, game: &G, cx: &mut Context) -> Option<u8>;

    /// Takes a move back. Returns whether there was one.
    fn step_back(&mut self) -> bool;

    fn moves(&self) -> u16;
    fn is_won(&self) -> bool;
    fn stage(&mut self, scene: &mut Scene);

    /// Whether the board leaves the bottom bar's place free.
    fn has_room_for_prompts(&self) -> bool {
        true
    }

    /// Draws what goes with the prompts, if they have room.
    fn draw_status(&self, game: &G, ui: &mut Interface);

    /// See [`Screen::cost`](super::Screen::cost).
    fn cost(&self, work: Work) -> Option<Cost>;
}

/// The question to ask before the solution is shown in a game that has had no help.
pub(crate) fn ask_to_see_solution() -> Dialog {
    Dialog::question(
        "See the solution?",
        "A win after it is marked as hinted.",
        "Keep trying",
        "Show me",
    )
}

pub(crate) struct SolutionPage<S> {
    solution: S,
    is_paused: bool,
    rest: u8,
}

impl<S> SolutionPage<S> {
    pub const fn new<G>() -> Self
    where
        S: Solution<G>,
    {
        Self {
            solution: S::NEW,
            is_paused: false,
            rest: 0,
        }
    }
}

impl<G: Game, S: Solution<G>> Page<G> for SolutionPage<S> {
    fn enter(&mut self, game: &mut G, _: &mut Context) {
        self.solution.begin(game);
        (self.is_paused, self.rest) = (false, OPENING_REST);
    }

    fn update(&mut self, game: &mut G, cx: &mut Context) -> Go<G> {
        self.solution.animate(cx);
        self.rest = self.rest.saturating_sub(1);
        let across = cx.input.step().0;
        self.is_paused |= across != 0;
        if cx.backs_out() {
            return Go::Back;
        } else if cx.input.pressed(Action::Confirm) {
            cx.play(Cue::Adjust);
            if self.solution.is_won() {
                self.enter(game, cx);
            } else {
                self.is_paused = !self.is_paused;
            }
        } else if across < 0 {
            if self.solution.step_back() {
                cx.play(Cue::Undo);
            }
        } else if (across > 0 || !self.is_paused && self.rest == 0)
            && let Some(rest) = self.solution.step(game, cx)
        {
            self.rest = rest;
            cx.redraw();
        }
        Go::Nowhere
    }

    fn stage(&mut self, _: &mut G, scene: &mut Scene) {
        self.solution.stage(scene);
    }

    fn draw(&self, game: &G, ui: &mut Interface, _: &Save) {
        let job = match (self.solution.is_won(), self.is_paused) {
            (true, _) => "Again",
            (_, true) => "Play",
            _ => "Pause",
        };
        if self.solution.has_room_for_prompts() {
            self.solution.draw_status(game, ui);
            ui.prompts(format_args!("Solution:    Ⓐ {job}    ◀▶ Step    Ⓑ Back"));
        } else {
            let (style, moves) = (Style::TEXT.colour(Colour::OnBar), self.solution.moves());
            ui.status_bar();
            ui.text(4, 3, style, format_args!("Ⓐ {job}    ◀▶ Step    Ⓑ Back"));
            ui.text(WIDTH - 13, 3, style.right(), format_args!("Move {moves}"));
        }
    }

    fn cost(&self, _: &G, work: Work) -> Option<Cost> {
        self.solution.cost(work)
    }
}
