//! A game in play, of a row or of a board: what the buttons do.

use core::task::Poll;

use heapless::Vec;
use quadrille_rules::Direction;
use quadrille_rules::swap::table::MOST_GAPS;
use quadrille_rules::swap::{Advice, Game, Hint, Move, Position, Puzzle, Size};

use super::built_in::BOOK;
use super::explanation::Explanation;
use super::lessons::{self, Lesson};
use super::stage::{FLIGHT_FRAMES, Offer, Stage};
use super::{built_in, cost, cursor};
use crate::shell::coach::Coach;
use crate::shell::{Context, verdict};
use crate::ui::{Action, Cue, Scene};

/// A rewind takes back a move this often.
const REWIND_FRAMES: i32 = 6;
/// On these first rungs, the cursor never rests on a move that loses.
const GUIDED_RUNGS: u8 = 3;

/// What is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Row(Size),
    /// A row as a rung of the ladder, from 0.
    Rung(u8),
    /// An index in the book.
    Board(usize),
    /// A row as a step of the tutorial, from 0. It is not saved, and earns no mark.
    Tutorial(u8),
}

impl Choice {
    /// The size of a row that counts.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::Row(size) => Some(size),
            Self::Rung(rung) => Some(Size::rung(rung)),
            Self::Board(_) | Self::Tutorial(_) => None,
        }
    }

    pub const fn puzzle(self) -> &'static Puzzle {
        match self {
            Self::Row(size) => built_in::row(size),
            Self::Rung(rung) => built_in::row(Size::rung(rung)),
            Self::Board(index) => &BOOK[index],
            Self::Tutorial(step) => built_in::row(lessons::size(step)),
        }
    }

    /// Whether the cursor keeps off the moves that lose.
    pub const fn is_guided(self) -> bool {
        matches!(self, Self::Tutorial(_) | Self::Rung(..GUIDED_RUNGS))
    }
}

/// Where a hint has got to.
#[derive(Clone, Copy)]
pub(super) enum Help {
    None,
    /// `is_taken` if the player has asked to follow it already.
    Thinking {
        hint: Hint,
        is_taken: bool,
    },
    Told(Advice),
    /// The board's idea, which was asked for after this move was marked.
    Idea(Move),
    /// Moves are being taken back, until this many are left.
    Rewinding(usize),
    /// The rewind is over, and this move, which lost, is being explained.
    Reviewing(Move),
}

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

    /// Any press finishes a rewind at once, and then does its own job.
    fn rewind(&mut self, cx: &mut Context) {
        let Help::Rewinding(count) = self.help else {
            return;
        };
        if cx.input.any_pressed() {
            self.jump_to(count);
        } else if self.stage.has_shown_for(REWIND_FRAMES) {
            self.undo(cx);
            if self.game.moves_made() > count {
                (self.help, self.explanation) = (Help::Rewinding(count), None);
            } else {
                let losing = self.game.line()[count];
                self.help = Help::Reviewing(losing);
                self.explanation = Some(Explanation::of_move(*self.game.position(), losing));
            }
        }
    }

    /// Goes back from the explanation of `losing` to the game, with the cursor on another move.
    fn end_review(&mut self, losing: Move) {
        let after = self.game.position().after(losing);
        match &self.explanation {
            Some(shown) if *shown.position() == after => self.stage.launch(losing, true),
            _ => self.stage.land(),
        }
        self.look_again(|choices| choices.iter().copied().find(|&other| other != losing));
    }

    /// Puts away a hint's bad news, and any moves that were played to explain it.
    fn drop_verdict(&mut self) {
        let selected = self.selected;
        self.stage.land();
        self.look_again(|_| selected);
    }

    fn respond(&mut self, cx: &mut Context) {
        match self.help {
            Help::Reviewing(_) if !cx.input.any_pressed() => return,
            Help::Reviewing(losing) => {
                self.end_review(losing);
                // Both buttons mean "take it back" here, and that is now done.
                if cx.input.repeats(Action::Primary) || cx.input.repeats(Action::Secondary) {
                    cx.input.swallow();
                    cx.redraw();
                    return cx.play(Cue::Undo);
                }
            }
            Help::Told(Advice::GoBackTo(_))
                if cx.input.any_pressed() && !cx.input.pressed(Action::Primary) =>
            {
                self.drop_verdict();
            }
            _ => {}
        }
        let (across, down) = cx.input.step();
        let step = (across, if across == 0 { down } else { 0 });
        if let Some(pressed) = Direction::ALL.into_iter().find(|way| way.offset() == step) {
            let next = match self.selected {
                _ if self.explanation.is_some() => None,
                Some(selected) => cursor::steer(&self.choices, selected, pressed),
                None => cursor::leave_gap(&self.choices, pressed),
            };
            self.selected = next.or(self.selected);
            cx.play(next.map_or(Cue::Refuse, |_| Cue::Cursor));
        }
        if cx.input.pressed(Action::Primary) {
            self.act(cx);
        } else if cx.input.repeats(Action::Secondary) {
            self.undo(cx);
        } else if cx.input.repeats(Action::Next) {
            let redone = self.game.redo();
            self.has_retraced |= redone.is_some();
            self.show(redone, Cue::Redo, cx);
        } else if cx.input.pressed(Action::Previous) {
            self.restart();
            cx.play(Cue::Restart);
        } else if cx.input.pressed(Action::Hint) {
            self.ask_for_hint(cx);
        }
    }

    /// A board's idea is told only at a second asking, when the first has offered it.
    fn ask_for_hint(&mut self, cx: &mut Context) {
        self.help = match self.help {
            Help::Thinking { .. } => return,
            Help::Told(advice @ Advice::Move(next)) if !self.choice.puzzle().idea.is_empty() => {
                cx.trace(verdict::event(advice.verdict()));
                cx.play(Cue::Hint);
                Help::Idea(next)
            }
            _ => Help::Thinking {
                hint: Hint::NEW,
                is_taken: false,
            },
        };
    }

    /// Whether the last move has been seen to its end.
    pub fn has_landed(&self) -> bool {
        self.stage.has_shown_for(FLIGHT_FRAMES)
    }

    /// Asks for a hint, and follows it when it comes.
    pub fn take_hint(&mut self) {
        self.help = Help::Thinking {
            hint: Hint::NEW,
            is_taken: true,
        };
    }

    /// Makes the selected move, or goes back as a hint has said to.
    fn act(&mut self, cx: &mut Context) {
        match &mut self.help {
            Help::Thinking { is_taken, .. } => *is_taken = true,
            &mut Help::Told(Advice::GoBackTo(count)) => {
                self.stage.land();
                (self.help, self.explanation) = (Help::Rewinding(count), None);
            }
            // The coach has said to undo, and shows no cursor.
            _ if self.explanation.is_some() => cx.play(Cue::Refuse),
            _ => {
                let made = self.selected.and_then(|selected| self.game.play(selected));
                let is_hop = made.is_some_and(Move::is_hop);
                self.show(made, if is_hop { Cue::Hop } else { Cue::Roll }, cx);
            }
        }
    }

    fn think(&mut self, cx: &mut Context) {
        let Help::Thinking { hint, is_taken } = &mut self.help else {
            return;
        };
        let input = (&self.game, &self.choice.puzzle().table);
        let Poll::Ready(advice) = cx.budget.run(hint, input, cost::SWAP_HINT) else {
            return;
        };
        let is_taken = *is_taken;
        self.help = advice.map_or(Help::None, Help::Told);
        let Some(advice) = advice else {
            return;
        };
        match advice {
            Advice::Move(next) => self.selected = Some(next),
            Advice::GoBackTo(_) => {
                let position = *self.game.position();
                self.explanation.get_or_insert(Explanation::of(position));
            }
        }
        self.is_hinted = true;
        cx.trace(verdict::event(advice.verdict()));
        cx.play(Cue::Hint);
        cx.redraw();
        if is_taken {
            self.act(cx);
        }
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
