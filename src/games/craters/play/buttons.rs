//! What each button does in play.

use quadrille_rules::craters::hint::Verdict;
use quadrille_rules::craters::history::Action as Deed;

use super::Play;
use super::hints::Stage;
use crate::shell::Context;
use crate::ui::{Action, Cue};

impl Play {
    /// Returns whether the input did anything.
    pub(super) fn respond(&mut self, cx: &mut Context) -> bool {
        if cx.input.idle_frames() > 0 {
            self.pad.stop();
            return false;
        }
        if cx.input.pressed(Action::Previous) {
            let restarted = self.restart();
            cx.play(if restarted { Cue::Restart } else { Cue::Refuse });
        } else if cx.input.pressed(Action::Hint) {
            self.ask_for_hint(cx);
        } else if cx.input.pressed(Action::Primary) && self.hints.is_asked_for() {
            self.take_hint(cx);
        } else if cx.input.pressed(Action::Secondary)
            && self.hints.is_searching()
            && self.hints.is_asked_for()
        {
            // Holding on must not undo.
            cx.input.swallow();
            cx.play(Cue::Back);
            self.hints.stage = None;
        } else if let Some(direction) = self.pad.direction(&cx.input, self.actor.is_still()) {
            self.hints.lead(false);
            self.step(direction, cx);
        } else if cx.input.held(Action::Secondary) {
            return self.undo(cx);
        } else if cx.input.held(Action::Next) {
            return self.redo(cx);
        } else if cx.input.held(Action::Primary) && self.is_coached() {
            return self.skip_coach(cx);
        } else {
            return false;
        }
        true
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        (self.remark, self.world_banner_frames) = (None, 0);
        let has_idea = !self.puzzle.idea.is_empty();
        self.hints.ask(&self.history, has_idea, cx);
    }

    fn take_hint(&mut self, cx: &mut Context) {
        // Holding on must not count towards sending the coach away.
        cx.input.swallow();
        match self.hints.stage {
            Some(Stage::Told(Verdict::Lost { done, .. } | Verdict::LastKnown { done, .. })) => {
                self.history.rewind(done);
                self.jumped();
                cx.play(Cue::Undo);
            }
            Some(Stage::Told(Verdict::LostLongAgo | Verdict::LostSometime)) => {
                self.restart();
                cx.play(Cue::Restart);
            }
            Some(Stage::Told(Verdict::Winnable) | Stage::Idea) => {
                return self.hints.trace(&self.history, cx);
            }
            _ => return self.hints.lead(true),
        }
        self.ask_for_hint(cx);
    }

    fn skip_coach(&mut self, cx: &mut Context) -> bool {
        let is_meant = self
            .coach
            .as_mut()
            .is_some_and(|coach| coach.is_skipped(&cx.input));
        if is_meant {
            self.set_coached(false);
            cx.play(Cue::Back);
            cx.refresh();
        }
        is_meant
    }

    fn undo(&mut self, cx: &mut Context) -> bool {
        let is_press = cx.input.pressed(Action::Secondary);
        // A hold stops at the start of an attempt. Only a press undoes a restart.
        let most = if is_press {
            1
        } else {
            self.history.moves().into()
        };
        let count = self.pad.count(&cx.input, Action::Secondary).min(most);
        let loss = self.shown_loss().copied();
        match self.history.undo(count) {
            Some(Deed::Move(direction)) => {
                self.actor.step_back(direction);
                self.dead_ends.went_back(&self.history);
                self.went_back();
                if let Some(loss) = loss {
                    self.hints.back_out(loss, &self.history);
                }
            }
            Some(Deed::Restart) => self.jumped(),
            None if is_press => {
                cx.play(Cue::Refuse);
                return true;
            }
            None => return false,
        }
        if cx.input.repeats(Action::Secondary) {
            cx.play(Cue::Undo);
        }
        cx.redraw();
        true
    }

    /// An undo in a dead end goes on back, once it is known how far the game is lost.
    pub(super) fn finish_undo(&mut self, verdict: Verdict, cx: &mut Context) {
        match verdict {
            Verdict::Lost { done, .. } => {
                self.history.rewind(done);
                self.jumped();
                self.say("Back to where it can still be won.");
                cx.play(Cue::Undo);
            }
            Verdict::Winnable => {}
            _ => self.hints.stage = Some(Stage::Told(verdict)),
        }
        cx.redraw();
    }

    fn redo(&mut self, cx: &mut Context) -> bool {
        let count = self.pad.count(&cx.input, Action::Next);
        let (done_before, is_press) = (self.history.done(), cx.input.pressed(Action::Next));
        for _ in 0..count {
            let before = self.history.position().clone();
            if let Some(done) = self.history.redo() {
                self.show(before, done, cx);
                cx.redraw();
            }
        }
        let has_redone = self.history.done() > done_before;
        if is_press {
            cx.play(if has_redone { Cue::Redo } else { Cue::Refuse });
        }
        has_redone
    }
}
