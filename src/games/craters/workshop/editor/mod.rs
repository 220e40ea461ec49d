//! The level editor: what its buttons do.

mod adjustment;
mod brush;
mod history;
mod tool_menu;
mod view;

use crate::cost::Cost;
use crate::shell::Work;
use adjustment::{Adjustment, Setting, wrapped};
use brush::Brush;
use history::History;

use super::Open;
use super::shelf::not_playable;
use crate::games::craters::board_view::{BoardView, CELL};
use crate::games::craters::puzzle::Choice;
use crate::games::craters::{Craters, Item, cost};
use crate::save::Save;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Cue, Glide, Interface, Menu, Scene, art};
use quadrille_rules::Direction;
use quadrille_rules::craters::{Cell, Level, Tile};

/// How far the press of the paint button has got. A whole stroke is one step of undo.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Lifted,
    Down,
    Recorded,
}

/// The D-pad steers the menu if it is open, else the adjustment, else the cursor.
pub(crate) struct Editor {
    cursor: Cell,
    brush: Brush,
    stroke: Stroke,
    menu: Option<Menu>,
    adjustment: Option<Adjustment>,
    history: History,
    shows_palette: bool,
    /// Whether the last press asked for a bomb too many.
    is_out_of_bombs: bool,
    view: BoardView,
    glide: Glide,
}

impl Editor {
    pub const fn new() -> Self {
        Self {
            cursor: Cell::new(0, 0),
            brush: Brush::WALL,
            stroke: Stroke::Lifted,
            menu: None,
            adjustment: None,
            history: History::new(),
            shows_palette: false,
            is_out_of_bombs: false,
            view: BoardView::new(),
            glide: Glide::new(),
        }
    }

    /// Centres a board whose size may have changed, and keeps the cursor on it.
    fn fit(&mut self, level: &Level) {
        let board = level.board();
        self.view.centre(board, view::AREA);
        self.cursor = Cell::new(
            self.cursor.x().min(board.width() - 1),
            self.cursor.y().min(board.height() - 1),
        );
    }

    fn respond(&mut self, open: &mut Open, cx: &mut Context) -> Go<Craters> {
        if !cx.input.held(Action::Primary) {
            self.stroke = Stroke::Lifted;
        }
        if !cx.input.any_repeats() {
            return Go::Nowhere;
        }
        self.is_out_of_bombs = false;
        if self.menu.is_some() {
            return self.update_menu(open, cx);
        }
        let input = &cx.input;
        if self.adjustment.is_some() {
            self.adjust(open, cx);
        } else if input.pressed(Action::Pause) {
            if is_playable(open, cx) {
                cx.play(Cue::Confirm);
                return Go::Choose(Item::Play(Choice::Test(open.place)));
            }
        } else if input.pressed(Action::Hint) {
            self.menu = Some(Menu::new());
            self.shows_palette = false;
            cx.play(Cue::Pause);
        } else if input.repeats(Action::Secondary) {
            self.undo(open, cx);
        } else {
            self.choose_brush(&open.level, cx);
            self.move_and_paint(open, cx);
        }
        Go::Nowhere
    }

    fn choose_brush(&mut self, level: &Level, cx: &mut Context) {
        let shoulders = [Action::Previous, Action::Next];
        if !shoulders.iter().any(|&action| cx.input.repeats(action)) {
            return;
        }
        if shoulders.iter().all(|&action| cx.input.held(action)) {
            self.brush.pick_up(level, self.cursor);
        } else {
            self.brush
                .step(cx.input.axis(Action::Previous, Action::Next));
        }
        self.shows_palette = true;
        cx.play(Cue::Adjust);
    }

    fn move_and_paint(&mut self, open: &mut Open, cx: &mut Context) {
        let (is_press, step) = (cx.input.pressed(Action::Primary), cx.input.step());
        if is_press {
            self.shows_palette = false;
            self.stroke = Stroke::Down;
            match (self.brush.tile(), open.level.board().tile(self.cursor)) {
                (Some(Tile::OneWay(_)), Tile::OneWay(_)) | (Some(Tile::Bomb), Tile::Bomb) => {
                    self.tweak(open, cx)
                }
                _ => self.paint(self.brush, open, cx),
            }
        }
        if step == (0, 0) || self.adjustment.is_some() {
            return;
        }
        self.shows_palette = false;
        let (board, from) = (open.level.board(), self.cursor);
        let to = Cell::new(
            wrapped(from.x(), step.0, board.width()),
            wrapped(from.y(), step.1, board.height()),
        );
        if self.stroke == Stroke::Lifted {
            self.cursor = to;
            cx.play(Cue::Cursor);
        // A stroke stops at the edge, where the bare cursor would wrap.
        } else if from.x().abs_diff(to.x()) <= 1 && from.y().abs_diff(to.y()) <= 1 {
            if let Some(Tile::OneWay(_)) = self.brush.tile()
                && let Some(way) = Direction::ALL.into_iter().find(|way| way.offset() == step)
            {
                self.brush.arrow = way;
                self.paint(self.brush, open, cx);
            }
            self.cursor = to;
            self.paint(self.brush, open, cx);
        }
    }

    fn paint(&mut self, brush: Brush, open: &mut Open, cx: &mut Context) {
        let before = open.level.clone();
        if brush.paint(&mut open.level, self.cursor).is_err() {
            self.is_out_of_bombs = true;
            return cx.play(Cue::Refuse);
        }
        if !self.commit(before, open, cx) {
            cx.play(Cue::Cursor);
        } else if brush.tile() == Some(Tile::Floor) {
            let (x, y) = self.view.corner(self.cursor);
            cx.effects.burst(art::PUFF, x + CELL / 2, y + CELL / 2, 3);
            cx.play(Cue::Erase);
        } else {
            cx.play(Cue::Paint);
        }
    }

    /// Saves the level if it differs from `before`, and returns whether it does.
    fn commit(&mut self, before: Level, open: &mut Open, cx: &mut Context) -> bool {
        if (before.board(), before.start()) == (open.level.board(), open.level.start()) {
            open.level = before;
            return false;
        }
        if self.stroke != Stroke::Recorded {
            self.history.record(&before);
        }
        if self.stroke == Stroke::Down {
            self.stroke = Stroke::Recorded;
        }
        open.level.draft = true;
        open.save(cx);
        true
    }

    /// Turns the one-way under the cursor, or starts on the fuse of the bomb.
    fn tweak(&mut self, open: &mut Open, cx: &mut Context) {
        self.brush.pick_up(&open.level, self.cursor);
        if let Some(fuse) = open.level.board().fuse(self.cursor) {
            self.start_adjusting(Setting::Fuse(self.cursor, fuse), &open.level);
            cx.play(Cue::Confirm);
        } else {
            self.brush.arrow = crate::ui::cycle(&Direction::ALL, self.brush.arrow, 1);
            self.paint(self.brush, open, cx);
        }
    }

    fn undo(&mut self, open: &mut Open, cx: &mut Context) {
        match self.history.undo(&mut open.level) {
            Some(()) => self.show_other_step(Cue::Undo, open, cx),
            None if cx.input.any_pressed() => cx.play(Cue::Refuse),
            None => {}
        }
    }

    fn show_other_step(&mut self, cue: Cue, open: &Open, cx: &mut Context) {
        self.stroke = Stroke::Lifted;
        self.fit(&open.level);
        open.save(cx);
        cx.play(cue);
    }

    fn start_adjusting(&mut self, setting: Setting, level: &Level) {
        self.adjustment = Some(Adjustment {
            before: level.clone(),
            setting,
        });
        self.menu = None;
        self.stroke = Stroke::Lifted;
    }

    fn adjust(&mut self, open: &mut Open, cx: &mut Context) {
        let (is_done, is_cancelled) = (
            cx.input.pressed(Action::Confirm),
            cx.input.pressed(Action::Back),
        );
        if let Some(Adjustment { before, setting }) =
            self.adjustment.take_if(|_| is_done || is_cancelled)
        {
            if is_cancelled {
                open.level = before;
            } else {
                self.commit(before, open, cx);
                if let Setting::Fuse(_, fuse) = setting {
                    self.brush.fuse = fuse;
                }
            }
            cx.play(if is_cancelled {
                Cue::Back
            } else {
                Cue::Confirm
            });
            cx.input.swallow();
        } else if cx.input.step() != (0, 0) {
            self.steer(cx.input.step(), open);
            cx.play(Cue::Adjust);
        }
        self.fit(&open.level);
    }

    fn steer(&mut self, step: (i32, i32), open: &mut Open) {
        if let Some(adjustment) = &mut self.adjustment {
            adjustment.steer(step, &mut open.level);
            if let Setting::Rectangle { to, .. } = adjustment.setting {
                self.cursor = to;
            }
        }
    }
}

impl Page<Craters> for Editor {
    fn is_menu(&self) -> bool {
        false
    }

    /// After a test or the keyboard, everything is as it was left.
    fn enter(&mut self, game: &mut Craters, cx: &mut Context) {
        game.workshop.is_checking = false;
        let was_editing = core::mem::replace(&mut game.workshop.is_editing, true);
        let Some(Open { level, .. }) = game.workshop.reopen(&cx.save) else {
            return;
        };
        if !was_editing {
            self.cursor = Cell::new(level.board().width() / 2, level.board().height() / 2);
            self.brush = Brush::WALL;
            self.history.clear();
            self.shows_palette = true;
        }
        self.stroke = Stroke::Lifted;
        self.menu = None;
        self.adjustment = None;
        self.glide = Glide::new();
        self.fit(level);
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        game.workshop
            .open
            .as_mut()
            .map_or(Go::Back, |open| self.respond(open, cx))
    }

    fn stage(&mut self, game: &mut Craters, scene: &mut Scene) {
        match &game.workshop.open {
            Some(open) => self.stage_level(&open.level, scene),
            None => scene.drifting_backdrop(art::BACKDROP_CRATERS),
        }
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, _: &Save) {
        if let Some(open) = &game.workshop.open {
            self.draw_level(&open.level, ui);
        }
    }

    fn cost(&self, _: &Craters, work: Work) -> Option<Cost> {
        matches!(work, Work::Update(cx) if cx.input.any_repeats()).then_some(
            match self.adjustment {
                Some(_) => cost::RESHAPE_LEVEL,
                None => cost::EDIT_LEVEL,
            },
        )
    }
}

/// Whether the level has a start and a flag. If not, the player is told.
fn is_playable(open: &Open, cx: &mut Context) -> bool {
    let is_playable = open.level.position().is_ok();
    if !is_playable {
        cx.play(Cue::Refuse);
        cx.ask(not_playable(&open.level));
    }
    is_playable
}
