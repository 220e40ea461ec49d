//! A game in play, of a row or of a board.

mod buttons;
mod choice;
mod hints;

pub(crate) use choice::Choice;
use heapless::Vec;
pub(super) use hints::Help;
use quadrille_rules::swap::table::MOST_GAPS;
use quadrille_rules::swap::{Advice, Game, Move, Position, Puzzle, Size};

use super::explanation::Explanation;
use super::lessons::{self, Lesson};
use super::stage::{FLIGHT_FRAMES, Offer, Stage};
use super::{built_in, cost, cursor};
use crate::shell::Context;
use crate::shell::coach::Coach;
use crate::ui::{Cue, Scene};

pub(super) struct Play {
    pub choice: Choice,
    /// Whether this attempt has had an undo or a redo.
    pub has_retraced: bool,
    pub is_hinted: bool,
    game: Game<'static>,
    choices: Vec<Move, { 4 * MOST_GAPS }>,
    selected: Option<Move>,
    /// The choice that loses, where the cursor is guided.
    mistake: Option<Move>,
    help: Help,
    explanation: Option<Explanation>,
    coach: Option<Coach<&'static Lesson>>,
    stage: Stage,
}

impl Play {
    /// What there is before any game.
    pub const IDLE: Self = Self {
        choice: Choice::Row(Size::DEFAULT),
        has_retraced: false,
        is_hinted: false,
        game: Game::new(&built_in::row(Size::DEFAULT).board),
        choices: Vec::new(),
        selected: None,
        mistake: None,
        help: Help::None,
        explanation: None,
        coach: None,
        stage: Stage::new(),
    };

    /// Takes up `game`, which is on the board of `choice`.
    pub fn new(choice: Choice, game: Game<'static>) -> Self {
        let mut play = Self {
            choice,
            game,
            ..Self::IDLE
        };
        play.look_again(|choices| choices.first().copied());
        play
    }

    pub fn game(&self) -> &Game<'static> {
        &self.game
    }

    #[cfg(test)]
    pub fn choices(&self) -> &[Move] {
        &self.choices
    }

    pub fn selected(&self) -> Option<Move> {
        self.selected
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    pub fn is_coached(&self) -> bool {
        self.coach.is_some()
    }

    /// What the coach is teaching.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.coach.as_ref()?.waiting().next().copied()
    }

    /// Brings in the coach, if it has lessons for this game, or sends it away.
    pub fn set_coached(&mut self, is_coached: bool) {
        let lessons = lessons::of(self.choice);
        self.coach = (is_coached && !lessons.is_empty()).then(|| {
            let mut coach = Coach::new(lessons);
            for (moves, &made) in (1..).zip(&self.game.line()[..self.game.moves_made()]) {
                coach.observe(moves, |lesson| (lesson.is_done_by)(made));
            }
            coach
        });
    }

    /// Whether the player has just sent the coach away, by holding its button.
    pub fn skips_coach(&mut self, cx: &Context) -> bool {
        let is_skipped = |coach: &mut Coach<_>| coach.is_skipped(&cx.input);
        self.coach.take_if(is_skipped).is_some()
    }

    pub fn is_stuck(&self) -> bool {
        self.choices.is_empty() && !self.game.is_won()
    }

    /// Whether a win would be marked. On a board only a hint counts, since its stars are for par.
    pub fn is_assisted(&self) -> bool {
        self.is_hinted || self.has_retraced && self.choice.size().is_some()
    }

    /// Whether there is anything to come back to.
    pub fn is_under_way(&self) -> bool {
        (self.game.moves_made() > 0 || self.is_assisted()) && !self.game.is_won()
    }

    /// Takes back every move. On a row that begins a clean attempt.
    pub fn restart(&mut self) {
        self.is_hinted &= self.choice.size().is_none();
        self.has_retraced = false;
        self.jump_to(0);
    }

    fn jump_to(&mut self, count: usize) {
        self.game.go_back_to(count);
        self.stage.land();
        self.look_again(|choices| choices.first().copied());
    }

    fn is_lost(&self, position: &Position) -> bool {
        let Puzzle { board, table, .. } = self.choice.puzzle();
        table.distance(board, position).is_none()
    }

    /// Brings all that is shown in line with the position. `rest` says where the cursor would go.
    fn look_again(&mut self, rest: impl FnOnce(&[Move]) -> Option<Move>) {
        self.choices.clear();
        if !self.game.is_won() {
            for choice in self.game.choices() {
                self.choices.push(choice).ok();
            }
        }
        (self.selected, self.mistake) = (rest(&self.choices), None);
        let (position, is_tutorial) = (*self.game.position(), self.is_tutorial());
        // A row has two choices at most. Where both lose, the game is lost already.
        if let (true, &[red, blue]) = (self.choice.is_guided(), &self.choices[..]) {
            let loses = [red, blue].map(|choice| self.is_lost(&position.after(choice)));
            if loses[0] != loses[1] {
                let (bad, good) = if loses[0] { (red, blue) } else { (blue, red) };
                // In the tutorial the cursor rests on neither, so that the player must choose.
                (self.mistake, self.selected) = (Some(bad), (!is_tutorial).then_some(good));
            }
        }
        let is_explained = self.is_stuck() || is_tutorial && self.is_lost(&position);
        self.explanation = is_explained.then(|| Explanation::of(position));
        self.help = Help::None;
        if let Some(coach) = &mut self.coach {
            coach.go_back_to(self.game.moves_made() as u16);
        }
    }

    pub fn is_tutorial(&self) -> bool {
        matches!(self.choice, Choice::Tutorial(_))
    }

    pub fn undo(&mut self, cx: &mut Context) {
        let undone = self.game.undo();
        self.has_retraced |= undone.is_some();
        self.show(undone, Cue::Undo, cx);
    }

    fn show(&mut self, made: Option<Move>, cue: Cue, cx: &mut Context) {
        let Some(made) = made else {
            return cx.play(Cue::Refuse);
        };
        if cue == Cue::Undo {
            self.look_again(|_| Some(made));
        } else {
            if let Some(coach) = &mut self.coach {
                // A lesson that a mistake has done stays done when that is taken back.
                let moves = self.game.moves_made() as u16 - u16::from(self.mistake == Some(made));
                coach.observe(moves, |lesson| (lesson.is_done_by)(made));
            }
            self.look_again(|choices| cursor::after(choices, made));
        }
        self.stage.launch(made, cue == Cue::Undo);
        cx.play(cue);
        cx.redraw();
    }

    /// Answers this frame's input. Returns whether it made a move.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        self.rewind(cx);
        let before = self.game.moves_made();
        if cx.input.any_repeats() {
            self.respond(cx);
        }
        if let Help::Thinking { .. } = self.help {
            (0..cost::HINT_SLICES_A_FRAME).for_each(|_| self.think(cx));
        } else if let Some(explanation) = &mut self.explanation {
            explanation.update(self.game.board(), &mut self.stage, cx);
        }
        self.game.moves_made() > before
    }

    /// Whether the last move has been seen to its end.
    pub fn has_landed(&self) -> bool {
        self.stage.has_shown_for(FLIGHT_FRAMES)
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        let (mut offer, mut position) = (Offer::NONE, self.game.position());
        if let Some(explanation) = &self.explanation {
            (offer.jammed, position) = (
                explanation.jam().map(|jam| jam.balls),
                explanation.position(),
            );
        } else {
            (offer.choices, offer.selected) = (&self.choices, self.selected);
            offer.hinted = match self.help {
                Help::Told(Advice::Move(next)) | Help::Idea(next) => Some(next),
                _ => self
                    .mistake
                    .filter(|_| self.lesson().is_some_and(|it| it.shows_mistake)),
            };
        }
        self.stage.stage(scene, self.game.board(), position, &offer);
    }
}
