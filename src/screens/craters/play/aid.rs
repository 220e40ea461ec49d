//! Hints in play: asking for one, and taking it.

use core::task::Poll;

use super::Play;
use crate::cost;
use crate::screens::Context;
use crate::ui::Cue;
use quadrille_rules::craters::hint::{Hint, Route};

/// The press that began the level may be repeated, and must not skip the tutorial.
const FRAMES_BEFORE_SKIP: u8 = 40;

/// Where a hint has got to.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Aid {
    None,
    Thinking,
    /// The moves still to make, and whether the game is making them.
    Route(Route, bool),
    /// An offer to undo all but this many actions.
    Rewind(usize),
    Restart,
}

impl Play {
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.puzzle.solution.is_empty() {
            cx.play(Cue::Refuse);
            self.say("This level has no hints.");
        } else if self.aid == Aid::None {
            self.guide.ask(&self.history);
            (self.aid, self.remark) = (Aid::Thinking, None);
        } else {
            self.accept(cx);
        }
    }

    pub(super) fn think(&mut self, cx: &mut Context) {
        if let Poll::Ready(hint) = cx
            .budget
            .run(&mut self.guide, &self.history, cost::CRATERS_HINT)
        {
            self.aid = match hint {
                Hint::Go(route) => Aid::Route(route, false),
                Hint::Rewind(done) => Aid::Rewind(done),
                Hint::Restart => Aid::Restart,
            };
            self.is_hinted = true;
            cx.play(Cue::Hint);
            cx.redraw();
        }
    }

    /// Takes up what is on offer.
    pub(super) fn accept(&mut self, cx: &mut Context) {
        match &mut self.aid {
            Aid::Route(_, is_leading) => *is_leading = true,
            &mut Aid::Rewind(done) => {
                self.history.rewind(done);
                self.jumped();
                cx.play(Cue::Undo);
                self.ask_for_hint(cx);
            }
            Aid::Restart => {
                self.restart();
                cx.play(Cue::Restart);
                self.ask_for_hint(cx);
            }
            Aid::None if self.coach.is_some() && self.age > FRAMES_BEFORE_SKIP => {
                self.set_coached(false);
                cx.play(Cue::Back);
                cx.refresh();
            }
            Aid::None | Aid::Thinking => {}
        }
    }
}
