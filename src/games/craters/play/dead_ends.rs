//! Watches a game for a dead end, a little each frame.

use core::task::Poll;

use crate::games::craters::cost;
use crate::shell::Context;
use quadrille_rules::craters::history::History;
use quadrille_rules::craters::{DeadEnd, DeadEndSearch, crates_blasted};

/// Moves never lead out of a dead end, so a verdict on one position holds for
/// all later ones, and a search can finish while the player walks on.
pub(super) struct DeadEndWatch {
    search: Option<DeadEndSearch>,
    /// How many actions the history had done when the search began.
    since: usize,
    is_due: bool,
    verdict: Option<DeadEnd>,
    are_bombs_spent: bool,
}

impl DeadEndWatch {
    /// One that has yet to look at the position.
    pub const fn new() -> Self {
        Self {
            search: None,
            since: 0,
            is_due: true,
            verdict: None,
            are_bombs_spent: false,
        }
    }

    pub fn verdict(&self) -> Option<DeadEnd> {
        self.are_bombs_spent
            .then_some(DeadEnd::BombsSpent)
            .or(self.verdict)
    }

    /// Notes whether every bomb has gone off and destroyed fewer crates than a win
    /// needs. The player has seen that happen, so saying so gives nothing away.
    pub fn count_bombs(&mut self, history: &History, least_blasted: u8) {
        let board = &history.position().board;
        self.are_bombs_spent = least_blasted > 0
            && board.bombs().is_empty()
            && crates_blasted(&history.start().board, board) < least_blasted;
    }

    /// A move was made that may not be possible in reverse.
    pub fn look_again(&mut self) {
        self.is_due = true;
    }

    /// Moves were undone, down to `done` actions.
    pub fn went_back(&mut self, history: &History) {
        // A full history drops its oldest actions, which only makes `since` too high.
        if history.done() < self.since || self.verdict.is_none() {
            *self = Self::new();
        }
    }

    pub fn update(&mut self, history: &History, cx: &mut Context) {
        if let Some(search) = &mut self.search {
            if let Poll::Ready(verdict) = cx.budget.run(search, (), cost::DEAD_END_SEARCH) {
                (self.search, self.verdict) = (None, verdict);
                if verdict.is_some() {
                    cx.redraw();
                }
            }
        } else if self.is_due && self.verdict.is_none() {
            _ = cx.run_once(cost::DEAD_END_SEARCH, |_| {
                self.search = Some(DeadEndSearch::new(history.position()));
                (self.since, self.is_due) = (history.done(), false);
            });
        }
    }
}
