//! A hint, from the asking to the end of its rewind.

use core::task::Poll;

use quadrille_rules::swap::{Advice, Hint, Move};

use super::Play;
use crate::games::swap::cost;
use crate::games::swap::explanation::Explanation;
use crate::shell::{Context, verdict};
use crate::ui::Cue;

/// A rewind takes back a move this often.
const REWIND_FRAMES: i32 = 6;

/// Where a hint has got to.
#[derive(Clone, Copy)]
pub(crate) enum Help {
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

impl Play {
    /// A board's idea is told only at a second asking, when the first has offered it.
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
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

    /// Asks for a hint, and follows it when it comes.
    pub fn take_hint(&mut self) {
        self.help = Help::Thinking {
            hint: Hint::NEW,
            is_taken: true,
        };
    }

    pub(super) fn think(&mut self, cx: &mut Context) {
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

    /// Any press finishes a rewind at once, and then does its own job.
    pub(super) fn rewind(&mut self, cx: &mut Context) {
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
    pub(super) fn end_review(&mut self, losing: Move) {
        let after = self.game.position().after(losing);
        match &self.explanation {
            Some(shown) if *shown.position() == after => self.stage.launch(losing, true),
            _ => self.stage.land(),
        }
        self.look_again(|choices| choices.iter().copied().find(|&other| other != losing));
    }

    /// Puts away a hint's bad news, and any moves that were played to explain it.
    pub(super) fn drop_verdict(&mut self) {
        let selected = self.selected;
        self.stage.land();
        self.look_again(|_| selected);
    }
}
