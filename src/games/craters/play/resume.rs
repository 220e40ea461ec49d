//! Plays a saved game's moves again, so that they can all be undone.

use core::task::Poll;

use quadrille_rules::Job;
use quadrille_rules::craters::history::{Done, History};

use super::coach::{self, Step};
use crate::shell::coach::Coach;

const ACTIONS_A_FRAME: usize = 14;

pub(super) struct Resume {
    actions_left: usize,
    /// Whether a slice was done on this frame, and not held up by a menu.
    pub has_worked: bool,
}

impl Resume {
    pub const fn of(actions: usize) -> Self {
        Self {
            actions_left: actions,
            has_worked: false,
        }
    }

    pub fn is_done(&self) -> bool {
        self.actions_left == 0
    }
}

impl Job<(&mut History, Option<&mut Coach<Step>>)> for Resume {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, (history, mut coach): (&mut History, Option<&mut Coach<Step>>)) -> Poll<()> {
        self.has_worked = true;
        for _ in 0..self.actions_left.min(ACTIONS_A_FRAME) {
            self.actions_left -= 1;
            let done = history.redo();
            if let (Some(done), Some(coach)) = (&done, &mut coach) {
                coach::observe(coach, done, history.moves());
            }
            // A blast is dear, and with restarts between them a slice could hold many.
            if matches!(done, Some(Done::Moved(_, turn)) if !turn.blasts.is_empty()) {
                break;
            }
        }
        if self.is_done() {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    }
}
