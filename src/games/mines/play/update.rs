//! What each frame's input does on the play screen.

use core::task::Poll;

use super::{PATIENT_FRAMES, Phase, Play, Task};
use crate::games::mines::code::Seed;
use crate::games::mines::cost;
use crate::games::mines::records::Options;
use crate::games::mines::scoring::Scoring;
use crate::games::mines::status::CHIRP_SECONDS;
use crate::shell::{BoardMotion, Context, GameEnd, Played};
use crate::ui::{Action, Cue, Dialog, Event};
use quadrille_rules::mines::{
    self as rules, Cell, DealError, Dealer, Effect, Goal, Layout, State, Time, travel,
};

impl Play {
    pub fn update(&mut self, options: &Options, cx: &mut Context) -> Played {
        self.frames = self.frames.saturating_add(1);
        self.is_pressing = cx.input.held(Action::Primary);
        if !matches!(self.phase, Phase::Resuming(_)) && !self.task.is_refereed() {
            self.run_clock(options.tick, cx);
        }
        self.animate();
        match self.phase {
            Phase::Introducing => self.update_introduction(cx),
            Phase::Playing => self.play(options, cx),
            Phase::Resuming(job) => self.catch_up(job, cx),
            Phase::Dealing => self.update_dealing(cx),
            Phase::Hinting => _ = self.update_advice(cx),
            Phase::Explaining => return self.update_advice(cx),
            Phase::Over => return Played::Going,
        }
        let Some(end) = self.end().filter(|_| self.phase == Phase::Over) else {
            return Played::Going;
        };
        if self.task != Task::Lesson {
            self.unfinished = None;
        }
        Played::Ended(end)
    }

    fn play(&mut self, options: &Options, cx: &mut Context) {
        if cx.input.any_repeats() {
            self.respond(options, cx);
        }
        if self.task.is_refereed()
            && self.phase == Phase::Playing
            && let Some((action, cell)) = self.referee.update(&self.game.board, &mut self.coach, cx)
        {
            self.act(action, cell, cx);
        }
    }

    /// Makes a move, if the task allows it.
    fn attempt(&mut self, action: rules::Action, cell: Cell, cx: &mut Context) {
        match action {
            _ if self.task.is_refereed() => self.referee.submit(action, cell),
            rules::Action::Open => self.open(cell, cx),
            _ if self.is_flagless() => cx.play(Cue::Refuse),
            _ => self.act(action, cell, cx),
        }
    }

    pub(super) fn end(&self) -> Option<GameEnd> {
        match self.game.board.state() {
            State::Won => Some(GameEnd::Won),
            State::Lost => Some(GameEnd::Lost),
            State::Unopened | State::Playing => None,
        }
    }

    fn run_clock(&mut self, ticks: bool, cx: &mut Context) {
        let before = self.game.time;
        self.game.tick();
        let now = self.game.time;
        if now.tenths() != before.tenths() {
            cx.redraw();
            if ticks && now.tenths() == 0 {
                cx.play(Cue::Tick);
            }
        }
        if let Some((_, best)) = self.time_to_beat()
            && best.0.wrapping_sub(now.0) < 60 * CHIRP_SECONDS
            && Time(best.0 - now.0).seconds() != Time(best.0 - before.0).seconds()
        {
            cx.play(Cue::Chirp);
        }
    }

    pub(super) fn respond(&mut self, options: &Options, cx: &mut Context) {
        let has_moved = self.move_cursor(cx);
        let cursor = self.view.cursor;
        if cx.input.pressed(Action::Primary) {
            self.attempt(rules::Action::Open, cursor, cx);
        } else if cx.input.pressed(Action::Secondary) {
            let action = match options.question_marks {
                true => rules::Action::FlagOrQuestion,
                false => rules::Action::Flag,
            };
            self.attempt(action, cursor, cx);
        } else if cx.input.pressed(Action::Previous) {
            self.view.toggle_zoom(cx);
        } else if cx.input.pressed(Action::Hint) {
            self.ask_for_hint(Goal::SafeCell, cx);
        } else if has_moved && self.is_pressing && self.game.board.can_chord(cursor) {
            self.attempt(rules::Action::Open, cursor, cx);
        }
    }

    /// Returns whether the D-pad asked for a move.
    pub(super) fn move_cursor(&mut self, cx: &mut Context) -> bool {
        let (board, step) = (&self.game.board, cx.input.step());
        if step == (0, 0) {
            return false;
        }
        let target = if cx.input.held(Action::Next) {
            let is_chording = self.is_pressing && !cx.input.pressed(Action::Primary);
            travel::jump(board, self.view.cursor, step, is_chording)
        } else {
            Some(travel::step(board.size(), self.view.cursor, step))
        };
        cx.play(if target.is_some() {
            Cue::Cursor
        } else {
            Cue::Refuse
        });
        self.view.cursor = target.unwrap_or(self.view.cursor);
        true
    }

    fn open(&mut self, cell: Cell, cx: &mut Context) {
        let (board, forced) = (&self.game.board, self.forced_opening());
        let cell = forced.unwrap_or(cell);
        self.view.cursor = cell;
        if board.is_dealt() || board.flags().contains(cell) {
            return self.act(rules::Action::Open, cell, cx);
        }
        let seed = forced.and(self.seed).unwrap_or_else(|| Seed::of(cx.seed()));
        self.seed = Some(seed);
        let seed = seed.into();
        match Dealer::new(board.size(), self.game.style, cell, seed) {
            Ok(dealer) => {
                cx.trace(Event::Number("seed", seed));
                cx.trace(Event::Note("dealing"));
                self.dealer = Some(dealer);
                self.enter(Phase::Dealing);
                self.deal(cx);
            }
            Err(error) => self.refuse_deal(error, cx),
        }
    }

    pub(super) fn act(&mut self, action: rules::Action, cell: Cell, cx: &mut Context) {
        self.view.finish_ripple(&self.game.board);
        let Some(effect) = self.game.act(action, cell) else {
            return cx.play(Cue::Refuse);
        };
        self.view.react(&self.game.board, cell, effect, cx);
        if effect != Effect::Flagged {
            self.referee.recount();
        }
        self.end_if_over(cell);
    }

    /// `cell` is that of the latest move.
    pub(super) fn end_if_over(&mut self, cell: Cell) {
        let board = &self.game.board;
        match board.state() {
            State::Won => {}
            State::Lost => self.coach.ask(board, Goal::SafeCell, cell),
            State::Unopened | State::Playing => return,
        }
        (self.scoring, self.hindsight) = (Scoring::PutReplay, None);
        self.enter(Phase::Over);
    }

    fn update_dealing(&mut self, cx: &mut Context) {
        self.move_cursor(cx);
        if cx.backs_out() {
            return self.enter(Phase::Playing);
        }
        self.deal(cx);
    }

    pub(super) fn run_dealer(&mut self, cx: &mut Context) -> Poll<Result<Layout, DealError>> {
        let Some(dealer) = &mut self.dealer else {
            return Poll::Pending;
        };
        let cost = if dealer.is_over() {
            cost::HAND_OVER_DEAL
        } else {
            cost::DEAL
        };
        cx.budget.run(
            dealer,
            cx.fast.or(|dealer: &mut Dealer| dealer.deal_slice()),
            cost,
        )
    }

    fn deal(&mut self, cx: &mut Context) {
        match self.run_dealer(cx) {
            Poll::Ready(Ok(layout)) => {
                cx.trace(Event::Note("dealt"));
                cx.redraw();
                let first = layout.first();
                self.game.board.lay(layout);
                self.enter(Phase::Playing);
                self.act(rules::Action::Open, first, cx);
                // So that switching off cannot undo the game's start.
                self.save(cx);
            }
            Poll::Ready(Err(error)) => self.refuse_deal(error, cx),
            Poll::Pending if self.frames >= PATIENT_FRAMES && self.frames.is_multiple_of(8) => {
                // The dealer often starts again, but a bar that shrinks looks broken.
                let solved = self.dealer.as_ref().map(|it| it.percent_solved().min(90));
                self.progress = self.progress.max(solved);
                self.progress = self.progress.map(|percent| (percent + 1).min(99));
                cx.redraw();
            }
            Poll::Pending => {}
        }
    }

    fn refuse_deal(&mut self, error: DealError, cx: &mut Context) {
        self.enter(Phase::Playing);
        cx.announce(Dialog::notice(
            "No board",
            format_args!("The deal failed: {error}."),
        ));
    }

    /// Scores the finished game and, after a loss, looks for a cell that was safe.
    pub fn wind_down(&mut self, cx: &mut Context) -> Poll<BoardMotion> {
        self.animate();
        let board = &self.game.board;
        if self.is_round() {
            Poll::Ready(BoardMotion::Still)
        } else if let Some(puzzle) = self.task.puzzle().filter(|_| self.frames == 0) {
            let scored = cx.run_once(cost::MINES_SCORING, |cx| self.score_puzzle(puzzle, cx));
            self.frames = scored.is_ready().into();
            Poll::Pending
        } else if self.task.puzzle().is_none() && self.scoring.scored().is_none() {
            _ = cx.budget.run(
                &mut self.scoring,
                (&self.game, (self.task, self.seed), &mut cx.save),
                cost::MINES_SCORING,
            );
            Poll::Pending
        } else if board.state() == State::Lost && self.hindsight.is_none() {
            self.look_back(cx);
            Poll::Pending
        } else if self.view.is_busy() {
            Poll::Ready(BoardMotion::Moving)
        } else {
            Poll::Ready(BoardMotion::Still)
        }
    }

    /// Ends any ripple behind a fade: a frame has no time for both that and the result.
    pub fn stop_moving(&mut self, cx: &mut Context) {
        if self.view.is_busy() {
            self.view.redraw(&self.game.board);
            cx.refresh();
        }
    }
}
