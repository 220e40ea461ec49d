//! Shows why a game is lost: the jam that it is in, or else one that it comes to.

use core::task::Poll;

use quadrille_rules::swap::{Board, Finding, Jam, JamKind, JamSearch, Move, Position};

use super::cost;
use super::stage::{FLIGHT_FRAMES, Stage};
use crate::shell::Context;
use crate::ui::Cue;

const SLICES_A_FRAME: usize = 2;
/// Before it plays on, there is this long to read that it will.
const READING_FRAMES: u8 = 70;
/// Before the losing move is made again, the board stands still this long.
const REPLAY_FRAMES: u8 = 20;

/// It has a position of its own, so the player's game stays as it is.
pub(super) struct Explanation {
    position: Position,
    search: JamSearch,
    /// The move to show when `rest` is over.
    next: Option<Move>,
    rest: u8,
    /// Whether the lost position had no jam yet.
    plays_on: bool,
    jam: Option<Jam>,
}

impl Explanation {
    /// Of a `position` that is lost.
    pub const fn of(position: Position) -> Self {
        Self {
            position,
            search: JamSearch::NEW,
            next: None,
            rest: 0,
            plays_on: false,
            jam: None,
        }
    }

    /// Of the move that loses from `position`, which it makes first.
    pub const fn of_move(position: Position, losing: Move) -> Self {
        Self {
            next: Some(losing),
            rest: REPLAY_FRAMES,
            ..Self::of(position)
        }
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn jam(&self) -> Option<Jam> {
        self.jam
    }

    pub const fn plays_on(&self) -> bool {
        self.plays_on
    }

    /// One line, once there is something to say.
    pub fn words(&self) -> Option<&'static str> {
        Some(match (self.jam.map(|jam| jam.kind), self.plays_on) {
            (None, false) => return None,
            (None, true) => "Every way on ends badly. Here is one…",
            (Some(JamKind::Blocked), false) => "The marked balls block each other.",
            (Some(JamKind::Blocked), true) => "…and the marked balls block each other.",
            (Some(JamKind::Stranded), false) => "The marked ball can never get home.",
            (Some(JamKind::Stranded), true) => "…and the marked ball can never get home.",
        })
    }

    pub fn update(&mut self, board: &Board, stage: &mut Stage, cx: &mut Context) {
        self.rest = self.rest.saturating_sub(1);
        let is_due = self.rest == 0 && stage.has_shown_for(FLIGHT_FRAMES);
        if let Some(next) = self.next.take_if(|_| is_due) {
            self.position.toggle(next);
            stage.launch(next, false);
            cx.play(if next.is_hop() { Cue::Hop } else { Cue::Roll });
        }
        (0..SLICES_A_FRAME).for_each(|_| self.search(board, cx));
    }

    fn search(&mut self, board: &Board, cx: &mut Context) {
        if self.next.is_some() || self.jam.is_some() {
            return;
        }
        let input = (board, &self.position);
        let Poll::Ready(finding) = cx.budget.run(&mut self.search, input, cost::SWAP_JAM) else {
            return;
        };
        self.search = JamSearch::NEW;
        match finding {
            Some(Finding::Jam(jam)) => {
                self.jam = Some(jam);
                cx.redraw();
            }
            Some(Finding::PlayOn(next)) => {
                self.next = Some(next);
                if !core::mem::replace(&mut self.plays_on, true) {
                    self.rest = READING_FRAMES;
                    cx.redraw();
                }
            }
            None => {}
        }
    }
}
