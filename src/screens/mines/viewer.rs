//! Plays a finished game back, with pause, step and speed.

use super::status;
use super::view::View;
use crate::cost;
use crate::screens::Context;
use crate::ui::{Action, Colour, Cue, HEIGHT, Interface, Rect, Scene, Style, WIDTH};
use quadrille_rules::mines::{Board, Difficulty, Game, Time};

/// Each speed's name, and the half frames that it plays in a frame.
const SPEEDS: [(&str, u32); 5] = [("×0.5", 1), ("×1", 2), ("×2", 4), ("×4", 8), ("×8", 16)];
const NORMAL_SPEED: usize = 1;
/// The cursor sets off for a move this many frames before it is made.
const LEAD_FRAMES: u32 = 20;
/// Stepping back replays from the start, this many moves a frame.
const SEEK_MOVES: usize = 8;
const CONTROLS: Rect = Rect::new(0, HEIGHT - 16, WIDTH, 16);

pub(super) enum Exit {
    Back,
    PlayBoard,
}

pub(super) struct Viewer {
    board: Board,
    view: View,
    /// The moves made, and the time of the last.
    made: usize,
    last_move: u32,
    half_frames: u32,
    length: u32,
    /// The number of moves to stop at, while stepping back.
    seek: Option<usize>,
    speed: usize,
    is_paused: bool,
}

impl Viewer {
    pub const fn new() -> Self {
        Self {
            board: Board::undealt(Difficulty::Beginner.usual_size()),
            view: View::new(),
            made: 0,
            last_move: 0,
            half_frames: 0,
            length: 0,
            seek: None,
            speed: NORMAL_SPEED,
            is_paused: false,
        }
    }

    pub fn enter(&mut self, game: &Game) {
        self.rewind(game);
        self.view.open(&self.board, self.board.layout().first());
        self.length = game.moves.latest().unwrap_or_default().0;
        (self.half_frames, self.seek, self.is_paused) = (0, None, false);
    }

    fn rewind(&mut self, game: &Game) {
        self.board = Board::new(game.board.layout().clone());
        (self.made, self.last_move) = (0, 0);
    }

    #[cfg(test)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    fn time(&self) -> Time {
        Time(self.half_frames / 2).min(Time::LONGEST)
    }

    pub fn update(&mut self, game: &Game, cx: &mut Context) -> Option<Exit> {
        self.view.update(&self.board);
        let (across, down) = cx.input.step();
        if cx.input.pressed(Action::Back) {
            cx.play(Cue::Back);
            return Some(Exit::Back);
        } else if cx.input.pressed(Action::Extra) {
            cx.play(Cue::Confirm);
            return Some(Exit::PlayBoard);
        } else if cx.input.pressed(Action::PreviousPage) {
            self.view.toggle_zoom(cx);
        } else if down != 0 {
            self.speed = self
                .speed
                .saturating_add_signed(-down as isize)
                .min(SPEEDS.len() - 1);
            cx.play(Cue::Adjust);
        } else if across < 0 {
            self.step_back(game, cx);
        } else if let Some(target) = self.seek {
            self.seek_toward(target, game, cx);
        } else if across > 0 {
            self.is_paused = true;
            self.make_next(game, cx);
        } else if cx.input.pressed(Action::Confirm) {
            self.toggle_pause(game, cx);
        } else if !self.is_paused {
            self.run(game, cx);
        }
        None
    }

    fn toggle_pause(&mut self, game: &Game, cx: &mut Context) {
        self.is_paused = !self.is_paused;
        cx.play(Cue::Pause);
        if game.moves.get(self.made).is_none() {
            self.enter(game);
            cx.refresh();
        }
    }

    fn run(&mut self, game: &Game, cx: &mut Context) {
        let Some(next) = game.moves.get(self.made) else {
            self.is_paused = true;
            return cx.redraw();
        };
        let (before, due) = (self.time(), self.last_move + next.delay);
        self.half_frames += SPEEDS[self.speed].1;
        if self.time().0 + LEAD_FRAMES >= due && self.board.size().contains(next.cell) {
            self.view.cursor = next.cell;
        }
        if self.half_frames >= 2 * due {
            self.make_next(game, cx);
        } else if self.time().tenths() != before.tenths() {
            cx.redraw();
        }
    }

    fn make_next(&mut self, game: &Game, cx: &mut Context) {
        let Some(next) = game.moves.get(self.made) else {
            return cx.play(Cue::Refuse);
        };
        (self.made, self.last_move) = (self.made + 1, self.last_move + next.delay);
        self.half_frames = 2 * self.last_move;
        self.view.finish_ripple(&self.board);
        if let Some(effect) = next
            .action
            .and_then(|action| self.board.act(action, next.cell))
        {
            self.view.cursor = next.cell;
            self.view.react(&self.board, next.cell, effect, cx);
        }
        cx.redraw();
    }

    fn step_back(&mut self, game: &Game, cx: &mut Context) {
        let Some(target) = self.seek.unwrap_or(self.made).checked_sub(1) else {
            return cx.play(Cue::Refuse);
        };
        if target < self.made {
            self.view.finish_ripple(&self.board);
            self.rewind(game);
        }
        (self.seek, self.is_paused) = (Some(target), true);
        cx.play(Cue::Undo);
    }

    fn seek_toward(&mut self, target: usize, game: &Game, cx: &mut Context) {
        let stop = target.min(self.made + SEEK_MOVES);
        for next in (self.made..stop).map_while(|index| game.moves.get(index)) {
            self.last_move += next.delay;
            if let Some(action) = next.action {
                self.board.act(action, next.cell);
            }
        }
        self.made = stop;
        cx.budget.spend(cost::MINES_SEEK);
        if stop == target {
            (self.seek, self.half_frames) = (None, 2 * self.last_move);
            let undone = game.moves.get(target).map(|undone| undone.cell);
            self.view.cursor = undone
                .filter(|&cell| self.board.size().contains(cell))
                .unwrap_or(self.view.cursor);
            self.view.redraw(&self.board);
            cx.redraw();
        }
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        self.view.stage(scene, &self.board, CONTROLS.y);
        self.view.stage_cursor(scene);
        status::stage(scene, &self.board, false);
    }

    pub fn draw(&self, ui: &mut Interface) {
        status::draw(
            ui,
            &self.board,
            if self.is_paused { "Paused" } else { "Replay" },
            self.time(),
            None,
        );
        ui.fill(CONTROLS, Colour::Bar);
        let played = (self.time().0.min(self.length) * WIDTH as u32).checked_div(self.length);
        ui.fill(
            Rect {
                height: 3,
                ..CONTROLS
            },
            Colour::Edge,
        );
        ui.fill(
            Rect::new(
                0,
                CONTROLS.y + 1,
                played.map_or(WIDTH, |width| width as i32),
                1,
            ),
            Colour::OnBar,
        );
        let (style, y) = (Style::TEXT.colour(Colour::OnBar), CONTROLS.y + 5);
        ui.text(
            3,
            y,
            style,
            if self.is_paused {
                "Ⓐ Play"
            } else {
                "Ⓐ Pause"
            },
        );
        ui.text(
            50,
            y,
            style,
            format_args!("◀▶ Step   ▲▼ {}", SPEEDS[self.speed].0),
        );
        ui.text(WIDTH - 3, y, style.right(), "Ⓢ Try   Ⓑ Back");
    }
}
