//! Watches a game for a dead end, a little each frame.

use core::task::Poll;

use crate::games::craters::cost;
use crate::shell::Context;
use quadrille_rules::craters::history::History;
use quadrille_rules::craters::{DeadEndSearch, Loss, crates_blasted};

/// Moves never lead out of a dead end, so a verdict on one position holds for
/// all later ones, and a search can finish while the player walks on. It goes
/// on looking, so that its marks follow what is pushed.
pub(super) struct DeadEndWatch {
    search: Option<DeadEndSearch>,
    /// How many actions the history had done when the search began.
    since: usize,
    is_due: bool,
    loss: Option<Loss>,
    /// Whether every bomb has gone off, and destroyed fewer crates than a win needs. The
    /// player has seen that happen, so saying so gives nothing away.
    are_bombs_spent: bool,
}

impl DeadEndWatch {
    /// One that has yet to look at the position.
    pub const fn new() -> Self {
        Self {
            search: None,
            since: 0,
            is_due: true,
            loss: None,
            are_bombs_spent: false,
        }
    }

    pub fn loss(&self) -> Option<&Loss> {
        self.loss.as_ref()
    }

    pub fn count_bombs(&mut self, history: &History, least_blasted: u8) {
        let board = &history.position().board;
        let were_spent = self.are_bombs_spent;
        self.are_bombs_spent = least_blasted > 0
            && board.bombs().is_empty()
            && crates_blasted(&history.start().board, board) < least_blasted;
        // A search of the position before the blast would mark the wrong things.
        if self.are_bombs_spent && !were_spent {
            (self.search, self.is_due) = (None, true);
        }
    }

    /// A move was made that may not be possible in reverse.
    pub fn look_again(&mut self) {
        self.is_due = true;
    }

    /// Moves were undone.
    pub fn went_back(&mut self, history: &History) {
        // A full history drops its oldest actions, which only makes `since` too high.
        if history.done() < self.since || self.loss.is_none() {
            *self = Self::new();
        }
    }

    pub fn update(&mut self, history: &History, cx: &mut Context) {
        if let Some(search) = &mut self.search {
            if let Poll::Ready(loss) = cx.budget.run(search, (), cost::DEAD_END_SEARCH) {
                let of_bombs = self.are_bombs_spent.then(|| search.with_bombs_spent(loss));
                let loss = of_bombs.or(loss).or(self.loss);
                self.search = None;
                if core::mem::replace(&mut self.loss, loss) != loss {
                    cx.redraw();
                }
            }
        } else if self.is_due {
            _ = cx.run_once(cost::DEAD_END_SEARCH, |_| {
                self.search = Some(DeadEndSearch::new(history.position()));
                (self.since, self.is_due) = (history.done(), false);
            });
        }
    }
}
