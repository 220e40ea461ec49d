//! Hints and odds during play, and what they say about a loss.

use super::{Phase, Play};
use crate::shell::{Context, Played};
use crate::ui::{Action, Cue, Dialog};
use quadrille_rules::mines::{self as rules, Face, Finding, Goal, Risk, State};

/// What the player could have known before the losing move.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::games::mines) enum Hindsight {
    SafeCell,
    Guess { taken: Risk, best: Risk },
    TooLarge,
}

impl Play {
    pub fn ask_for_hint(&mut self, goal: Goal, cx: &mut Context) {
        if self.game.board.state() == State::Unopened {
            return cx.ask(Dialog::notice(
                "Hint",
                "Just open a cell: the first is always safe.",
            ));
        }
        self.view.finish_ripple(&self.game.board);
        self.game.note_hint();
        self.referee.note_hint();
        self.note_help();
        self.consult(Phase::Hinting, goal);
        cx.play(Cue::Hint);
    }

    /// Steps the result aside, to show the safe cell or the odds.
    pub fn explain(&mut self) {
        self.consult(Phase::Explaining, Goal::SafeCell);
    }

    fn consult(&mut self, phase: Phase, goal: Goal) {
        let (board, cursor) = (&self.game.board, self.view.cursor);
        self.coach.ask(board, goal, cursor);
        self.enter(phase);
    }

    /// Answers input while the coach is showing, in play or after a loss.
    pub(super) fn update_advice(&mut self, cx: &mut Context) -> Played {
        let input = &cx.input;
        let (is_primary, is_hint) = (input.pressed(Action::Primary), input.pressed(Action::Hint));
        let leads_on = self.coach.hint().is_some_and(|hint| hint.leads_on);
        let (finding, is_over) = (self.coach.finding(), self.game.board.is_over());
        // Pause gets this far only after a loss, when there is nothing to pause.
        let is_closed = if input.pressed(Action::Secondary) || input.pressed(Action::Pause) {
            cx.play(Cue::Back);
            true
        } else if input.pressed(Action::Previous) {
            self.view.toggle_zoom(cx);
            false
        } else if finding.is_none() {
            self.search(cx);
            false
        } else if leads_on && (is_hint || is_primary && is_over) {
            cx.play(Cue::Hint);
            self.coach.go_on();
            self.search(cx);
            false
        } else if is_primary && !is_over && finding != Some(Finding::TooLarge) {
            self.enter(Phase::Playing);
            self.follow_advice(cx);
            false
        } else if is_primary || is_hint {
            cx.play(Cue::Back);
            true
        } else {
            self.coach.trace_odds(&self.view, cx);
            // Moving on closes a hint, but the odds are there to be looked over.
            self.move_cursor(cx) && !is_over && finding != Some(Finding::Odds)
        };
        match (is_closed, is_over) {
            (true, true) => {
                self.enter(Phase::Over);
                return Played::ToResult;
            }
            (true, false) => self.enter(Phase::Playing),
            (false, _) => {}
        }
        Played::Going
    }

    fn search(&mut self, cx: &mut Context) {
        self.coach.search(&self.game.board, cx);
        self.view.cursor = self.coach.focus().unwrap_or(self.view.cursor);
    }

    fn follow_advice(&mut self, cx: &mut Context) {
        let (mut cell, mut is_mine) = (self.view.cursor, false);
        if let Some(hint) = self.coach.hint() {
            (cell, is_mine) = (hint.cell, hint.is_mine);
            for &mine in hint.more_mines.iter().chain([&cell]).filter(|_| is_mine) {
                if self.game.board.questions().contains(mine) {
                    self.game.act(rules::Action::Flag, mine);
                }
                if mine != cell && !self.game.board.flags().contains(mine) {
                    self.game.act(rules::Action::Flag, mine);
                    self.view.mark_around(mine);
                }
            }
        }
        match is_mine || self.game.board.flags().contains(cell) && self.coach.hint().is_some() {
            true => self.act(rules::Action::Flag, cell, cx),
            false => self.act(rules::Action::Open, cell, cx),
        }
    }

    /// Works for a frame on the [`Hindsight`].
    pub(super) fn look_back(&mut self, cx: &mut Context) {
        let board = &self.game.board;
        self.coach.search(board, cx);
        self.hindsight = self.coach.finding().map(|finding| match self.coach.odds() {
            Some(odds) => {
                let mines = board.layout().mines().around(self.view.cursor);
                let fatal = mines.filter(|&it| board.face(it) == Face::Exploded);
                Hindsight::Guess {
                    taken: fatal.map(|it| odds.risk(it)).max().unwrap_or(Risk::MINE),
                    best: odds.risk(odds.safest()),
                }
            }
            None if finding == Finding::Hint => Hindsight::SafeCell,
            None => Hindsight::TooLarge,
        });
    }
}
