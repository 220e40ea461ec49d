//! The play screen, and the state of its game.

mod advice;
mod expedition;
mod referee;
mod round;
mod saving;
mod showing;
mod sides;
mod starting;
mod task;
mod update;

pub(super) use self::advice::Hindsight;
use self::referee::Referee;
pub(super) use self::round::RACES;
use self::saving::CatchUp;
pub(super) use self::task::Task;
use self::task::Unfinished;
use super::coach::Coach;
use super::code::{Code, Seed, Tenths};
use super::expedition::Aim;
use super::records::GameSaver;
use super::scoring::Scoring;
use super::view::View;
use crate::shell::Context;
use crate::ui::Cue;
use quadrille_rules::mines::{self as rules, Dealer, Difficulty, Game, Standing, State, Time};

/// A deal that takes longer than this many frames shows its progress.
const PATIENT_FRAMES: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// A stop of the expedition is saying what it asks.
    Introducing,
    Playing,
    Dealing,
    Resuming(CatchUp),
    /// A hint or the odds are up.
    Hinting,
    Over,
    /// The result has stepped aside for the coach.
    Explaining,
}

pub(super) struct Play {
    pub game: Game,
    pub task: Task,
    pub coach: Coach,
    pub referee: Referee,
    pub scoring: Scoring,
    /// After a loss, once it has been worked out.
    pub hindsight: Option<Hindsight>,
    pub unfinished: Option<Unfinished>,
    /// What the challenge had earned before this game.
    stars_held: u8,
    /// What the board is dealt from, if that is known, and whether the save says so.
    seed: Option<Seed>,
    is_origin_saved: bool,
    saver: GameSaver,
    phase: Phase,
    /// The frames since the phase began.
    frames: u32,
    view: View,
    dealer: Option<Dealer>,
    /// What the board of a round is dealt from. Any other game has none.
    round_seed: Option<u64>,
    /// The percentage of the deal that is done, once that is worth showing.
    progress: Option<i32>,
    best: Option<Time>,
    friend_time: Option<Time>,
    /// The wins in a row: of this kind of board, or of this challenge.
    streak: u16,
    is_pressing: bool,
}

impl Play {
    pub const fn new() -> Self {
        Self {
            game: Game::new(Difficulty::Beginner.usual_size(), rules::Style::Standard),
            task: Task::Free,
            coach: Coach::new(),
            referee: Referee::NEW,
            stars_held: 0,
            seed: None,
            is_origin_saved: false,
            scoring: Scoring::PutReplay,
            unfinished: None,
            saver: GameSaver::NEW,
            phase: Phase::Playing,
            frames: 0,
            view: View::new(),
            dealer: None,
            round_seed: None,
            progress: None,
            best: None,
            friend_time: None,
            streak: 0,
            hindsight: None,
            is_pressing: false,
        }
    }

    /// That of a dealt board which is over. It has the time of a win without help.
    pub fn code(&self) -> Option<Code> {
        let (game, layout) = (&self.game, self.game.board.layout());
        let is_unaided = game.standing == Standing::Ranked || self.task.to_beat().is_some();
        let is_timed = is_unaided && game.board.state() == State::Won;
        (game.board.is_over() && !self.task.is_refereed()).then_some(Code {
            size: layout.size(),
            style: game.style,
            first: layout.first(),
            seed: self.seed?,
            to_beat: Tenths::of(game.time).filter(|_| is_timed),
        })
    }

    /// A friend's time is for beating without help.
    fn note_help(&mut self) {
        if self.task.to_beat().is_some() {
            (self.task, self.friend_time, self.is_origin_saved) = (Task::Free, None, false);
        }
    }

    /// Whether the game has had help or a slip, which switching off must not wipe.
    pub fn is_assisted(&self) -> bool {
        match self.task.is_refereed() {
            true => self.referee.slips > 0 || self.referee.hints > 0,
            false => matches!(self.game.standing, Standing::Hinted | Standing::Undone),
        }
    }

    /// Begins a frame, and moves the picture on.
    pub fn animate(&mut self) {
        self.referee.has_worked = false;
        self.view.update(&self.game.board);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.frames, self.progress) = (phase, 0, None);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.game.undo_loss();
        self.note_help();
        self.saver = GameSaver::NEW;
        self.view.redraw(&self.game.board);
        self.enter(Phase::Playing);
        cx.play(Cue::Undo);
    }

    /// Scrolls a finished board.
    pub fn pan(&mut self, cx: &Context) {
        self.view.pan(self.game.board.size(), cx.input.step());
    }

    /// The line of the screen on which the game ended.
    pub fn focus(&self) -> i32 {
        self.view.cursor_line()
    }

    pub fn shows_coach(&self) -> bool {
        matches!(self.phase, Phase::Hinting | Phase::Explaining)
    }

    fn has_panel(&self) -> bool {
        self.shows_coach() && self.coach.has_panel()
            || self.progress.is_some()
            || self.phase == Phase::Introducing
    }

    /// A board that has been played before must be opened at the same cell.
    fn forced_opening(&self) -> Option<rules::Cell> {
        let board = &self.game.board;
        let is_repeat = self.game.standing == Standing::Repeat;
        (board.state() == State::Unopened && is_repeat).then(|| board.layout().first())
    }

    fn is_flagless(&self) -> bool {
        self.task
            .challenge()
            .is_some_and(|it| it.aim == Aim::Flagless)
    }

    pub fn cursor(&self) -> rules::Cell {
        self.view.cursor
    }
}
