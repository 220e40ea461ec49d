//! The play screen: starting and showing a game.

mod advice;
mod round;
mod saving;
mod sides;
mod update;

pub(super) use self::advice::Hindsight;
pub(super) use self::round::RACES;
use self::saving::CatchUp;
use super::coach::{self, Coach, PANEL};
use super::records::{GameSaver, Latest, Statistics};
use super::scoring::Scoring;
use super::status;
use super::tiles::Mark;
use super::view::View;
use crate::save::Save;
use crate::shell::Context;
use crate::ui::{BOTTOM_BAR, Colour, Cue, HEIGHT, Interface, Rect, Scene, WIDTH};
use quadrille_rules::mines::{
    self as rules, Board, Dealer, Difficulty, Game, Size, Standing, State, Time,
};

/// A deal that takes longer than this many frames shows its progress.
const PATIENT_FRAMES: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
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
    pub coach: Coach,
    pub scoring: Scoring,
    /// After a loss, once it has been worked out.
    pub hindsight: Option<Hindsight>,
    /// The size and clock of the unfinished game in the save.
    pub unfinished: Option<(Size, Time)>,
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
    streak: u16,
    is_pressing: bool,
}

impl Play {
    pub const fn new() -> Self {
        Self {
            game: Game::new(Difficulty::Beginner.usual_size(), rules::Style::Standard),
            coach: Coach::new(),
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
            streak: 0,
            hindsight: None,
            is_pressing: false,
        }
    }

    pub fn start(&mut self, size: Size, style: rules::Style, cx: &mut Context) {
        if self.unfinished.take().is_some() {
            Statistics::abandon_latest(&mut cx.save);
            cx.save.remove::<Latest>();
        }
        self.game.reset(size, style);
        self.saver = GameSaver::NEW;
        self.begin(size.centre(), &cx.save);
    }

    pub fn start_another(&mut self, cx: &mut Context) {
        self.start(self.game.board.size(), self.game.style, cx);
    }

    pub fn start_same_board(&mut self, cx: &mut Context) {
        let layout = self.game.board.layout().clone();
        self.start_another(cx);
        self.view.cursor = layout.first();
        (self.game.board, self.game.standing) = (Board::new(layout), Standing::Repeat);
    }

    pub fn restart(&mut self, cx: &mut Context) {
        match self.game.standing {
            Standing::Repeat => self.start_same_board(cx),
            _ => self.start_another(cx),
        }
    }

    fn begin(&mut self, cursor: rules::Cell, save: &Save) {
        let difficulty = Difficulty::of(self.game.board.size());
        let table = save.get_at::<Statistics>((difficulty, self.game.style));
        let table = table.unwrap_or_default();
        (self.best, self.streak) = (table.times.first().copied(), table.streak);
        self.view.open(&self.game.board, cursor);
        self.enter(Phase::Playing);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.frames, self.progress) = (phase, 0, None);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.game.undo_loss();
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

    fn shows_coach(&self) -> bool {
        matches!(self.phase, Phase::Hinting | Phase::Explaining)
    }

    fn has_panel(&self) -> bool {
        self.shows_coach() && self.coach.has_panel() || self.progress.is_some()
    }

    /// A board that has been played before must be opened at the same cell.
    fn forced_opening(&self) -> Option<rules::Cell> {
        let board = &self.game.board;
        (board.state() == State::Unopened && board.is_dealt()).then(|| board.layout().first())
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        if matches!(self.phase, Phase::Resuming(_)) {
            scene.hold();
        }
        let board = &self.game.board;
        let odds = self.coach.odds().filter(|_| self.shows_coach());
        let bottom = if self.has_panel() {
            PANEL.y
        } else if odds.is_some() || self.view.leaves_room_below(board.size()) {
            BOTTOM_BAR.y
        } else {
            HEIGHT
        };
        self.view.stage(scene, board, odds, bottom);
        if !board.is_over() || self.shows_coach() {
            self.view.stage_cursor(scene);
        }
        if self.shows_coach() {
            self.coach.stage(scene, &self.view, board);
        } else if let Some(first) = self.forced_opening() {
            self.view.stage_mark(scene, first, Mark::Safe);
        }
        if self.is_round() {
            return;
        }
        let is_thinking = self.shows_coach() && self.coach.finding().is_none();
        let is_tense = self.is_pressing || is_thinking || self.phase == Phase::Dealing;
        status::stage(scene, board, is_tense);
        self.stage_sides(scene);
    }

    pub fn draw(&self, ui: &mut Interface) {
        let (board, standing) = (&self.game.board, self.game.standing);
        let remark = match standing {
            _ if self.shows_coach() && self.coach.odds().is_some() => "A guess",
            Standing::Ranked => "",
            Standing::Hinted | Standing::Undone => "Assisted",
            Standing::Repeat => "Again",
            Standing::CutOff => "Cut off",
        };
        status::draw(ui, board, remark, self.game.time, self.time_to_beat());
        self.draw_sides(ui);
        if self.shows_coach() && (self.has_panel() || self.coach.odds().is_some()) {
            self.coach.draw(ui, board, self.view.cursor);
        } else if let Some(percent) = self.progress {
            draw_progress(ui, percent);
        } else if board.is_over() {
            // The result brings its own prompts.
        } else if self.view.leaves_room_below(board.size()) {
            ui.prompts("`primary` Open   `secondary` Flag   `previous` Zoom   `hint` Hint");
        }
    }

    #[cfg(test)]
    pub fn cursor(&self) -> rules::Cell {
        self.view.cursor
    }

    fn time_to_beat(&self) -> Option<Time> {
        self.best
            .filter(|_| self.game.standing == Standing::Ranked && !self.game.board.is_over())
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
