//! A game in play, of a row or of a board: what the buttons do.

use core::task::Poll;

use heapless::Vec;
use quadrille_rules::Direction;
use quadrille_rules::swap::table::MOST_GAPS;
use quadrille_rules::swap::{Advice, Game, Hint, Move, Puzzle, Size};

use super::built_in::BOOK;
use super::stage::{FLIGHT_FRAMES, Offer, Stage};
use super::{built_in, cost, cursor};
use crate::shell::{Context, verdict};
use crate::ui::{Action, Cue, Scene};

/// With this many, a hint on any board of the book takes at most three frames.
const HINT_SLICES_A_FRAME: usize = 3;
/// A rewind takes back a move this often.
const REWIND_FRAMES: i32 = 6;

/// What is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Row(Size),
    /// A row as a rung of the ladder, from 0.
    Rung(u8),
    /// An index in the book.
    Board(usize),
}

impl Choice {
    /// The size of a row.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::Row(size) => Some(size),
            Self::Rung(rung) => Some(Size::rung(rung)),
            Self::Board(_) => None,
        }
    }

    pub const fn puzzle(self) -> &'static Puzzle {
        match self {
            Self::Row(size) => built_in::row(size),
            Self::Rung(rung) => built_in::row(Size::rung(rung)),
            Self::Board(index) => &BOOK[index],
        }
    }
}

/// Where a hint has got to.
#[derive(Clone, Copy)]
enum Help {
    None,
    /// `is_taken` if the player has asked to follow it already.
    Thinking {
        hint: Hint,
        is_taken: bool,
    },
    Told(Advice),
    /// Moves are being taken back, until this many are left.
    Rewinding(usize),
}

pub(super) struct Play {
    pub choice: Choice,
    /// Whether this attempt has had an undo or a redo.
    pub has_retraced: bool,
    pub is_hinted: bool,
    game: Game<'static>,
    choices: Vec<Move, { 4 * MOST_GAPS }>,
    selected: Option<Move>,
    help: Help,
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
        help: Help::None,
        stage: Stage::new(),
    };

    /// Takes up `game`, which is on the board of `choice`.
    pub fn new(choice: Choice, game: Game<'static>) -> Self {
        let mut play = Self {
            choice,
            game,
            ..Self::IDLE
        };
        play.look_again();
        play
    }

    pub fn game(&self) -> &Game<'static> {
        &self.game
    }

    pub fn choices(&self) -> &[Move] {
        &self.choices
    }

    pub fn selected(&self) -> Option<Move> {
        self.selected
    }

    pub fn advice(&self) -> Option<Advice> {
        match self.help {
            Help::Told(advice) => Some(advice),
            _ => None,
        }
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
        self.help = Help::None;
        self.stage.land();
        self.look_again();
    }

    fn look_again(&mut self) {
        self.choices.clear();
        if !self.game.is_won() {
            for choice in self.game.choices() {
                self.choices.push(choice).ok();
            }
        }
        self.selected = self.choices.first().copied();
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
        self.look_again();
        self.selected = match cue {
            Cue::Undo => Some(made),
            _ => cursor::after(&self.choices, made),
        };
        self.stage.launch(made, cue == Cue::Undo);
        self.help = Help::None;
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
        (0..HINT_SLICES_A_FRAME).for_each(|_| self.think(cx));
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
                self.help = Help::Rewinding(count);
            }
        }
    }

    fn respond(&mut self, cx: &mut Context) {
        let (across, down) = cx.input.step();
        let step = (across, if across == 0 { down } else { 0 });
        if let Some(pressed) = Direction::ALL.into_iter().find(|way| way.offset() == step) {
            let next = self
                .selected
                .and_then(|selected| cursor::steer(&self.choices, selected, pressed));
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
        } else if cx.input.pressed(Action::Hint) && !matches!(self.help, Help::Thinking { .. }) {
            self.help = Help::Thinking {
                hint: Hint::NEW,
                is_taken: false,
            };
        }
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
            &mut Help::Told(Advice::GoBackTo(count)) => self.help = Help::Rewinding(count),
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
        if let Advice::Move(next) = advice {
            self.selected = Some(next);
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
        let offer = Offer {
            choices: &self.choices,
            selected: self.selected,
            hinted: match self.help {
                Help::Told(Advice::Move(next)) => Some(next),
                _ => None,
            },
        };
        self.stage.stage(scene, &self.game, &offer);
    }
}
