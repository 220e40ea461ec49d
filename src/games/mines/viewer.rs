//! Plays back whichever finished game the play screen holds, with pause, step, speed and odds.

use super::coach::Coach;
use super::playback::Playback;
use super::view::View;
use super::{Item, Mines, cost, status};
use crate::cost::Cost;
use crate::save::Save;
use crate::shell::Work;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Colour, Cue, HEIGHT, Interface, Rect, Scene, Style, WIDTH};
use quadrille_rules::mines::{Finding, Game, Goal, State, Time, travel};

/// Each speed's name, and the half frames that it plays in a frame.
const SPEEDS: [(&str, u32); 5] = [("×0.5", 1), ("×1", 2), ("×2", 4), ("×4", 8), ("×8", 16)];
const NORMAL_SPEED: usize = 1;
/// The cursor sets off for a move this many frames before it is made.
const LEAD_FRAMES: u32 = 20;
const CONTROLS: Rect = Rect::new(0, HEIGHT - 16, WIDTH, 16);

pub(super) struct Viewer {
    playback: Playback,
    view: View,
    half_frames: u32,
    length: u32,
    /// The number of moves to stop at, while stepping back.
    seek: Option<usize>,
    speed: usize,
    is_paused: bool,
    /// Whether it has stopped to show the odds.
    shows_odds: bool,
}

impl Viewer {
    pub const fn new() -> Self {
        Self {
            playback: Playback::UNDEALT,
            view: View::new(),
            half_frames: 0,
            length: 0,
            seek: None,
            speed: NORMAL_SPEED,
            is_paused: false,
            shows_odds: false,
        }
    }

    fn begin(&mut self, game: &Game) {
        self.playback = Playback::new(game.board.layout().clone());
        self.view
            .open(&self.playback.board, self.playback.board.layout().first());
        self.length = game.moves.latest().unwrap_or_default().0;
        (self.half_frames, self.seek, self.is_paused) = (0, None, false);
        self.shows_odds = false;
    }

    #[cfg(test)]
    pub fn board(&self) -> &quadrille_rules::mines::Board {
        &self.playback.board
    }

    fn time(&self) -> Time {
        Time(self.half_frames / 2).min(Time::LONGEST)
    }

    fn toggle_pause(&mut self, game: &Game, cx: &mut Context) {
        self.is_paused = !self.is_paused;
        cx.play(Cue::Pause);
        if game.moves.get(self.playback.made).is_none() {
            self.begin(game);
            cx.refresh();
        }
    }

    fn run(&mut self, game: &Game, cx: &mut Context) {
        let Some(next) = game.moves.get(self.playback.made) else {
            self.is_paused = true;
            return cx.redraw();
        };
        let (before, due) = (self.time(), self.playback.last_move + next.delay);
        self.half_frames += SPEEDS[self.speed].1;
        if self.time().0 + LEAD_FRAMES >= due && self.playback.board.size().contains(next.cell) {
            self.view.cursor = next.cell;
        }
        if self.half_frames >= 2 * due {
            self.make_next(game, cx);
        } else if self.time().tenths() != before.tenths() {
            cx.redraw();
        }
    }

    fn make_next(&mut self, game: &Game, cx: &mut Context) {
        let Some(next) = game.moves.get(self.playback.made) else {
            return cx.play(Cue::Refuse);
        };
        (self.playback.made, self.playback.last_move) =
            (self.playback.made + 1, self.playback.last_move + next.delay);
        self.half_frames = 2 * self.playback.last_move;
        self.view.finish_ripple(&self.playback.board);
        if let Some(effect) = next
            .action
            .and_then(|action| self.playback.board.act(action, next.cell))
        {
            self.view.cursor = next.cell;
            self.view.react(&self.playback.board, next.cell, effect, cx);
        }
        cx.redraw();
    }

    fn step_back(&mut self, game: &Game, cx: &mut Context) {
        let Some(target) = self.seek.unwrap_or(self.playback.made).checked_sub(1) else {
            return cx.play(Cue::Refuse);
        };
        if target < self.playback.made {
            self.view.finish_ripple(&self.playback.board);
            self.playback = Playback::new(game.board.layout().clone());
        }
        (self.seek, self.is_paused) = (Some(target), true);
        cx.play(Cue::Undo);
    }

    fn ask_for_odds(&mut self, coach: &mut Coach, cx: &mut Context) {
        let board = &self.playback.board;
        if self.seek.is_some() || matches!(board.state(), State::Unopened | State::Won) {
            return cx.play(Cue::Refuse);
        }
        self.view.finish_ripple(board);
        coach.ask(board, Goal::Odds, self.view.cursor);
        (self.is_paused, self.shows_odds) = (true, true);
        cx.play(Cue::Hint);
    }

    fn update_odds(&mut self, coach: &mut Coach, cx: &mut Context) {
        let (board, step) = (&self.playback.board, cx.input.step());
        let closers = [Action::Back, Action::NextPage, Action::Confirm];
        if closers.into_iter().any(|it| cx.input.pressed(it)) {
            self.shows_odds = false;
            cx.play(Cue::Back);
        } else if cx.input.pressed(Action::PreviousPage) {
            self.view.toggle_zoom(cx);
        } else if coach.finding().is_none() {
            coach.search(board, cx);
        } else if step != (0, 0) {
            self.view.cursor = travel::step(board.size(), self.view.cursor, step);
            cx.play(Cue::Cursor);
        } else {
            coach.trace_odds(&self.view, cx);
        }
    }

    fn seek_toward(&mut self, target: usize, game: &Game, cx: &mut Context) {
        if cx
            .budget
            .run(&mut self.playback, (game, target), cost::MINES_SEEK)
            .is_ready()
        {
            (self.seek, self.half_frames) = (None, 2 * self.playback.last_move);
            let undone = game.moves.get(target).map(|undone| undone.cell);
            self.view.cursor = undone
                .filter(|&cell| self.playback.board.size().contains(cell))
                .unwrap_or(self.view.cursor);
            self.view.redraw(&self.playback.board);
            cx.redraw();
        }
    }
}

impl Page<Mines> for Viewer {
    fn is_menu(&self) -> bool {
        false
    }

    fn enter(&mut self, game: &mut Mines, _: &mut Context) {
        self.begin(&game.play.game);
    }

    fn update(&mut self, mines: &mut Mines, cx: &mut Context) -> Go<Mines> {
        // Leaving a board that was taken from the viewer goes past the viewer.
        if !mines.has_replay {
            return Go::Back;
        }
        let game = &mines.play.game;
        self.view.update(&self.playback.board);
        let (across, down) = cx.input.step();
        if self.shows_odds {
            self.update_odds(&mut mines.play.coach, cx);
        } else if cx.input.pressed(Action::NextPage) {
            self.ask_for_odds(&mut mines.play.coach, cx);
        } else if cx.backs_out() {
            return Go::Back;
        } else if cx.input.pressed(Action::Extra) {
            cx.play(Cue::Confirm);
            return Go::Choose(Item::SameBoard);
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
        Go::Nowhere
    }

    fn stage(&mut self, mines: &mut Mines, scene: &mut Scene) {
        let (board, coach) = (&self.playback.board, &mines.play.coach);
        let odds = coach.odds().filter(|_| self.shows_odds);
        self.view.stage(scene, board, odds, CONTROLS.y);
        self.view.stage_cursor(scene);
        if self.shows_odds {
            coach.stage(scene, &self.view, board);
        }
        status::stage(scene, &self.playback.board, false);
    }

    fn draw(&self, mines: &Mines, ui: &mut Interface, _: &Save) {
        status::draw(
            ui,
            &self.playback.board,
            if self.is_paused { "Paused" } else { "Replay" },
            self.time(),
            None,
        );
        if self.shows_odds {
            let (board, coach) = (&self.playback.board, &mines.play.coach);
            return match coach.finding() {
                None => ui.prompts("Counting…    Ⓑ Cancel"),
                Some(Finding::Odds) => coach.draw_odds(ui, board, self.view.cursor, "Ⓑ Close"),
                Some(_) => ui.prompts("Too large to count the odds    Ⓑ Close"),
            };
        }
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
        ui.text(45, y, style, format_args!("◀▶ ▲▼ {}", SPEEDS[self.speed].0));
        ui.text(WIDTH - 3, y, style.right(), "Ⓡ Odds  Ⓢ Try  Ⓑ Back");
    }

    fn cost(&self, _: &Mines, work: Work) -> Option<Cost> {
        match work {
            Work::Update(cx) if cx.needs_redraw => Some(cost::SHOW_MINES_MOVE),
            Work::Stage => Some(cost::STAGE_MINES_SIGNS),
            _ => None,
        }
    }
}
