//! The play screen: starting, saving and showing a game.

mod update;

use super::coach::{self, Coach, PANEL};
use super::scoring::Scoring;
use super::status;
use super::view::{Mark, View};
use crate::save::Save;
use crate::save::mines::{Latest, Statistics};
use crate::screens::Context;
use crate::ui::{BOTTOM_BAR, Colour, Cue, HEIGHT, Interface, Rect, Scene, Style, WIDTH};
use quadrille_rules::mines::{
    self as rules, Board, Dealer, Difficulty, Game, Size, Standing, State, Time,
};

/// A deal that takes longer than this many frames shows its progress.
const PATIENT_FRAMES: u32 = 24;
const SIDE_PANEL: Rect = Rect::new(2, 56, 44, 64);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Playing,
    Dealing,
    /// The coach's panel is up.
    Hinting,
    Over,
    /// The result has stepped aside for the coach's panel.
    Explaining,
}

pub(super) struct Play {
    pub game: Game,
    pub coach: Coach,
    pub scoring: Scoring,
    /// The size and clock of the unfinished game in the save.
    pub unfinished: Option<(Size, Time)>,
    phase: Phase,
    /// The frames since the phase began.
    frames: u32,
    view: View,
    dealer: Option<Dealer>,
    /// The percentage of the deal that is done, once that is worth showing.
    progress: Option<i32>,
    best: Option<Time>,
    is_pressing: bool,
}

impl Play {
    pub const fn new() -> Self {
        Self {
            game: Game::new(Difficulty::Beginner.usual_size(), rules::Style::Standard),
            coach: Coach::new(),
            scoring: Scoring::PutReplay,
            unfinished: None,
            phase: Phase::Playing,
            frames: 0,
            view: View::new(),
            dealer: None,
            progress: None,
            best: None,
            is_pressing: false,
        }
    }

    pub fn load(&mut self, save: &Save) {
        let latest = save.get::<Latest>();
        self.unfinished = latest.and_then(|it| Some((it.size(), it.unfinished()?)));
    }

    pub fn start(&mut self, size: Size, style: rules::Style, cx: &mut Context) {
        if self.unfinished.take().is_some() {
            cx.save.remove::<Latest>();
        }
        self.game.reset(size, style);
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

    /// Returns whether there was a game to resume.
    pub fn resume(&mut self, cx: &mut Context) -> bool {
        let cursor = cx
            .save
            .get::<Latest>()
            .and_then(|it| it.resume(&mut self.game));
        cursor
            .inspect(|&cursor| self.begin(cursor, &cx.save))
            .is_some()
    }

    fn begin(&mut self, cursor: rules::Cell, save: &Save) {
        let difficulty = Difficulty::of(self.game.board.size());
        self.best = save
            .get_at::<Statistics>((difficulty, self.game.style))
            .unwrap_or_default()
            .times
            .first()
            .copied();
        self.view.open(&self.game.board, cursor);
        self.enter(Phase::Playing);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.frames, self.progress) = (phase, 0, None);
    }

    pub fn save(&mut self, cx: &mut Context) {
        if self.game.board.state() == State::Playing {
            Latest::put(&mut cx.save, &self.game, self.view.cursor);
            self.unfinished = Some((self.game.board.size(), self.game.time));
        }
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.game.undo_loss();
        self.view.redraw(&self.game.board);
        self.enter(Phase::Playing);
        cx.play(Cue::Undo);
    }

    pub fn explain(&mut self) {
        self.view.cursor = self.coach.hint().map_or(self.view.cursor, |hint| hint.cell);
        self.enter(Phase::Explaining);
    }

    fn shows_coach(&self) -> bool {
        matches!(self.phase, Phase::Hinting | Phase::Explaining)
    }

    /// A board that has been played before must be opened at the same cell.
    fn forced_opening(&self) -> Option<rules::Cell> {
        let board = &self.game.board;
        (board.state() == State::Unopened && board.is_dealt()).then(|| board.layout().first())
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        let board = &self.game.board;
        let bottom = if self.shows_coach() || self.progress.is_some() {
            PANEL.y
        } else if self.view.leaves_room_below(board.size()) {
            BOTTOM_BAR.y
        } else {
            HEIGHT
        };
        self.view.stage(scene, board, bottom);
        if !board.is_over() || self.shows_coach() {
            self.view.stage_cursor(scene);
        }
        if self.shows_coach() {
            self.coach.stage(scene, &self.view);
        } else if let Some(first) = self.forced_opening() {
            self.view.stage_mark(scene, first, Mark::Safe);
        }
        status::stage(
            scene,
            board,
            self.is_pressing || self.phase == Phase::Dealing,
        );
    }

    pub fn draw(&self, ui: &mut Interface) {
        let (board, standing) = (&self.game.board, self.game.standing);
        let remark = match standing {
            Standing::Ranked => "",
            Standing::Hinted | Standing::Undone => "Assisted",
            Standing::Repeat => "Again",
        };
        status::draw(ui, board, remark, self.game.time, self.time_to_beat());
        if self.shows_coach() {
            self.coach.draw(ui, board);
        } else if let Some(percent) = self.progress {
            draw_progress(ui, percent);
        } else if board.is_over() {
            // The result brings its own prompts.
        } else if self.view.leaves_room_below(board.size()) {
            ui.prompts("`primary` Open   `secondary` Flag   `previous` Zoom   `hint` Hint");
        } else if board.state() == State::Unopened
            && self.view.side_margin(board.size()) > SIDE_PANEL.right()
        {
            draw_side_panel(ui, SIDE_PANEL.x, "`primary`\nOpen\n\n`secondary`\nFlag");
            draw_side_panel(
                ui,
                WIDTH - SIDE_PANEL.right(),
                "`hint`\nHint\n\n`pause`\nPause",
            );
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

fn draw_side_panel(ui: &mut Interface, x: i32, text: &str) {
    let panel = Rect { x, ..SIDE_PANEL };
    ui.window(panel);
    ui.paragraph(panel.inset(4, 6), Style::TEXT.centred(), text);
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
