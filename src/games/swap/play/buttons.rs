//! What each button does in play.

use quadrille_rules::Direction;
use quadrille_rules::swap::{Advice, Move};

use super::{Help, Play};
use crate::games::swap::cursor;
use crate::shell::Context;
use crate::ui::{Action, Cue};

impl Play {
    pub(super) fn respond(&mut self, cx: &mut Context) {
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

    /// Makes the selected move, or goes back as a hint has said to.
    pub(super) fn act(&mut self, cx: &mut Context) {
        match &mut self.help {
            Help::Thinking { is_taken, .. } => *is_taken = true,
            &mut Help::Told(Advice::GoBackTo(count)) => {
                self.stage.land();
                (self.help, self.explanation) = (Help::Rewinding(count), None);
            }
            // There is no cursor while a loss is shown.
            _ if self.explanation.is_some() => cx.play(Cue::Refuse),
            _ => {
                let made = self.selected.and_then(|selected| self.game.play(selected));
                let is_hop = made.is_some_and(Move::is_hop);
                self.show(made, if is_hop { Cue::Hop } else { Cue::Roll }, cx);
            }
        }
    }
}
