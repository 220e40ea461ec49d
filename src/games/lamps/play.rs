//! The play screen.

use super::Lamps;
use super::records::{Best, Unfinished};
use super::rules::{Board, SIDE};
use crate::shell::{Context, Game, GameEnd, PlayScreen, Played, RoundPosition, draw_round_status};
use crate::ui::{Action, Colour, Cue, Interface, Picture, Scene, Style, art, wrap};

pub(super) const LIT: Picture = art::BALL_LEFT;
pub(super) const DARK: Picture = art::BALL_GHOST;

/// Where a lamp is on the screen.
fn corner(column: usize, row: usize) -> (i32, i32) {
    (76 + 24 * column as i32, 44 + 24 * row as i32)
}

impl Lamps {
    fn respond(&mut self, cx: &mut Context) {
        let (across, down) = cx.input.step();
        if (across, down) != (0, 0) {
            let (column, row) = self.cursor;
            self.cursor = (wrap(column, across, SIDE), wrap(row, down, SIDE));
            cx.play(Cue::Cursor);
        }
        if cx.input.pressed(Action::Primary) {
            self.board.press(self.cursor.0, self.cursor.1);
            cx.play(Cue::Flag);
        }
    }

    /// What is put in one frame is saved as one event: all of it, or none.
    fn record_win(&mut self, cx: &mut Context) {
        let presses = self.board.presses;
        self.is_record = cx.save.get().is_none_or(|Best(best)| presses < best);
        if self.is_record {
            cx.save.put(&Best(presses));
        }
        cx.save.remove::<Unfinished>();
    }
}

impl PlayScreen for Lamps {
    fn update(&mut self, cx: &mut Context) -> Played {
        self.respond(cx);
        if !self.board.is_won() {
            return Played::Going;
        }
        if !self.is_round {
            self.record_win(cx);
        }
        Played::Ended(GameEnd::Won)
    }

    fn stage(&mut self, scene: &mut Scene) {
        scene.drifting_backdrop(Self::INFO.backdrop);
        for (column, row) in Board::places() {
            let (x, y) = corner(column, row);
            let is_lit = self.board.is_lit(column, row);
            scene.sprite(if is_lit { LIT } else { DARK }, x, y);
        }
        let (x, y) = corner(self.cursor.0, self.cursor.1);
        scene.sprite(art::CURSOR_16, x, y);
    }

    fn draw(&self, ui: &mut Interface) {
        if self.is_round {
            return draw_round_status(ui, "Lamps", &self.board.presses);
        }
        let style = Style::TEXT.colour(Colour::OnBar);
        ui.status_bar();
        ui.text(6, 4, style, format_args!("Presses {}", self.board.presses));
    }

    fn save(&mut self, cx: &mut Context) {
        if self.is_round {
            RoundPosition::put(&mut cx.save, &Unfinished(self.board));
        } else if !self.board.is_won() {
            cx.save.put(&Unfinished(self.board));
        }
    }
}
