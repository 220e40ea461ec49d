//! The play screen: starting and showing a game.

mod advice;
mod expedition;
mod referee;
mod round;
mod saving;
mod sides;
mod task;
mod update;

pub(super) use self::advice::Hindsight;
use self::referee::Referee;
pub(super) use self::round::RACES;
use self::saving::CatchUp;
pub(super) use self::task::{Task, Unfinished};
use super::coach::{self, Coach, PANEL};
use super::code::{Code, Seed, Tenths};
use super::expedition::Aim;
use super::records::{GameSaver, Origins, Stars, Statistics};
use super::scoring::Scoring;
use super::status;
use super::tiles::Mark;
use super::view::View;
use crate::save::Save;
use crate::shell::Context;
use crate::ui::{BOTTOM_BAR, Colour, Cue, HEIGHT, Interface, Label, Rect, Scene, WIDTH, label};
use quadrille_rules::mines::{
    self as rules, Board, Cells, Dealer, Difficulty, Game, Layout, Size, Standing, State, Time,
};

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
    /// What the stop had earned before this game.
    pub stars_held: u8,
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

    pub fn start(&mut self, size: Size, style: rules::Style, task: Task, cx: &mut Context) {
        self.abandon(cx);
        self.game.reset(size, style);
        (self.task, self.seed, self.is_origin_saved) = (task, None, false);
        self.saver = GameSaver::NEW;
        self.begin(size.centre(), &cx.save);
    }

    pub fn start_another(&mut self, cx: &mut Context) {
        match self.task {
            Task::Stop(index) => self.start_stop(index, cx),
            _ => self.start(self.game.board.size(), self.game.style, Task::Free, cx),
        }
    }

    pub fn start_same_board(&mut self, cx: &mut Context) {
        let seed = match self.game.board.is_dealt() {
            true => (cx.save.get_or_default::<Origins>()).seed_of(self.game.board.layout()),
            false => self.seed,
        };
        let (style, to_beat) = (self.game.style, self.task.to_beat());
        self.repeat(self.game.board.layout().clone(), style, seed, to_beat, cx);
    }

    /// The board is dealt when its first cell is opened, as any other is.
    pub fn start_from_code(&mut self, code: Code, cx: &mut Context) {
        let layout = Layout::new(code.size, code.first, Cells::NONE);
        self.repeat(layout, code.style, Some(code.seed), code.to_beat, cx);
    }

    fn repeat(
        &mut self,
        layout: Layout,
        style: rules::Style,
        seed: Option<Seed>,
        to_beat: Option<Tenths>,
        cx: &mut Context,
    ) {
        self.start(
            layout.size(),
            style,
            to_beat.map_or(Task::Free, Task::Beat),
            cx,
        );
        (self.view.cursor, self.seed) = (layout.first(), seed);
        (self.game.board, self.game.standing) = (Board::new(layout), Standing::Repeat);
    }

    pub fn restart(&mut self, cx: &mut Context) {
        match self.game.standing {
            Standing::Repeat => self.start_same_board(cx),
            _ => self.start_another(cx),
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

    fn begin(&mut self, cursor: rules::Cell, save: &Save) {
        let (size, style) = (self.game.board.size(), self.game.style);
        if let Some(challenge) = self.task.challenge() {
            let stars: Stars = save.get_or_default();
            self.stars_held = stars.of(challenge.id);
            (self.best, self.streak) = (None, stars.run(challenge.id).into());
        } else {
            let table = save.get_at::<Statistics>((Difficulty::of(size), style));
            self.streak = table.map_or(0, |table| table.streak);
            self.best = Statistics::best_on(save, size, style);
        }
        self.friend_time = self.task.to_beat().map(Tenths::time);
        self.view.open(&self.game.board, cursor);
        self.enter(Phase::Playing);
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

    /// Moves the picture on, while no move can be made.
    pub fn animate(&mut self) {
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

    pub fn stage_board(&mut self, scene: &mut Scene, has_cursor: bool) {
        if matches!(self.phase, Phase::Resuming(_)) {
            scene.hold();
        }
        let board = &self.game.board;
        let odds = self.coach.odds().filter(|_| self.shows_coach());
        let bottom = if self.has_panel() || self.task == Task::Lesson {
            PANEL.y
        } else if odds.is_some() || self.view.leaves_room_below(board.size()) {
            BOTTOM_BAR.y
        } else {
            HEIGHT
        };
        self.view.stage(scene, board, odds, bottom);
        if has_cursor {
            self.view.stage_cursor(scene);
        }
        if self.shows_coach() {
            self.coach.stage(scene, &self.view, board);
        } else if let Some(first) = self.forced_opening() {
            self.view.stage_mark(scene, first, Mark::Safe);
        }
    }

    pub fn stage_mark(&self, scene: &mut Scene, cell: rules::Cell, mark: Mark) {
        self.view.stage_mark(scene, cell, mark);
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        let is_waiting = self.game.board.is_over() || self.phase == Phase::Introducing;
        self.stage_board(scene, !is_waiting || self.shows_coach());
        if self.is_round() || self.task.is_refereed() {
            return;
        }
        let board = &self.game.board;
        let is_thinking = self.shows_coach() && self.coach.finding().is_none();
        let is_tense = self.is_pressing || is_thinking || self.phase == Phase::Dealing;
        status::stage(scene, board, is_tense);
        self.stage_sides(scene);
    }

    pub fn draw(&self, ui: &mut Interface) {
        if let Some(puzzle) = self.task.puzzle() {
            return self.draw_puzzle(puzzle, ui);
        }
        let board = &self.game.board;
        status::draw(
            ui,
            board,
            &self.remark(),
            self.game.time,
            self.time_to_beat(),
        );
        self.draw_sides(ui);
        // The result brings its own prompts.
        if !self.draw_panel(ui) && !board.is_over() && self.view.leaves_room_below(board.size()) {
            ui.prompts(match self.is_flagless() {
                true => "`primary` Open   `previous` Zoom   `hint` Hint",
                false => "`primary` Open   `secondary` Flag   `previous` Zoom   `hint` Hint",
            });
        }
    }

    /// Draws what takes the place of the prompts, and returns whether there is any.
    pub fn draw_panel(&self, ui: &mut Interface) -> bool {
        if self.shows_coach() && (self.has_panel() || self.coach.odds().is_some()) {
            self.coach.draw(ui, &self.game.board, self.view.cursor);
        } else if let Some(percent) = self.progress {
            draw_progress(ui, percent);
        } else if self.phase == Phase::Introducing {
            self.draw_introduction(ui);
        } else {
            return false;
        }
        true
    }

    /// A word or two for beside the counter.
    fn remark(&self) -> Label {
        label(match (self.game.standing, self.task) {
            _ if self.shows_coach() && self.coach.odds().is_some() => "A guess",
            (Standing::Hinted | Standing::Undone, _) => "Assisted",
            (Standing::CutOff, _) => "Cut off",
            (_, Task::Beat(time)) => return label(time),
            (Standing::Repeat, _) => "Again",
            (Standing::Ranked, task) => match task.challenge().map(|it| (it, it.aim)) {
                None => "",
                Some((_, Aim::Flagless)) => "No flags",
                Some((_, Aim::Run)) => return label(format_args!("Board {}", self.streak + 1)),
                Some((it, _)) => {
                    return label(format_args!("★ {}", it.mark(self.stars_in_reach())));
                }
            },
        })
    }

    /// The stars that a challenge is being played for: the best that the clock allows, or else the next.
    fn stars_in_reach(&self) -> u8 {
        match self.task.challenge() {
            Some(it) if matches!(it.aim, Aim::Time | Aim::Flagless) => {
                it.limit(self.game.time).map_or(1, |(stars, _)| stars)
            }
            _ => (self.stars_held + 1).min(3),
        }
    }

    fn is_flagless(&self) -> bool {
        self.task
            .challenge()
            .is_some_and(|it| it.aim == Aim::Flagless)
    }

    pub fn cursor(&self) -> rules::Cell {
        self.view.cursor
    }

    /// What it is called, and the time.
    fn time_to_beat(&self) -> Option<(&'static str, Time)> {
        match (self.game.standing, self.task.challenge()) {
            _ if self.game.board.is_over() => None,
            (Standing::Ranked, Some(it)) => Some(("Goal", it.limit(self.game.time)?.1)),
            (Standing::Ranked, None) => Some(("Best", self.best?)),
            _ => Some(("Beat", self.friend_time?)),
        }
    }
}

fn draw_progress(ui: &mut Interface, percent: i32) {
    coach::draw_panel(ui, "Dealing a board that needs no guess…", "Ⓑ Cancel");
    let track = Rect::new(WIDTH / 2 - 100, PANEL.y + 23, 200, 8);
    ui.rounded(track, Colour::Shade);
    ui.rounded(
        Rect {
            width: (2 * percent).max(4),
            ..track
        },
        Colour::Accent,
    );
}
