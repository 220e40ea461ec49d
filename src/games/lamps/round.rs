//! The game's part in a medley or a race.

use super::Lamps;
use super::records::Unfinished;
use super::rules::{Board, SIDE};
#[cfg(test)]
use crate::Buttons;
use crate::save::Record;
use crate::shell::{Context, Course, RoundPosition, Rounds};
use crate::ui::{Label, label};

impl Rounds for Lamps {
    /// It has one kind of board, so the course changes nothing.
    fn begin_round(&mut self, _: Course, seed: u32, _: &mut Context) {
        (self.board, self.cursor) = (Board::deal(seed.into()), (0, 0));
        self.is_round = true;
    }

    fn restore_round(&mut self, cx: &mut Context) {
        if let Some(Unfinished(board)) = RoundPosition::get(&cx.save).filter(Unfinished::is_valid) {
            self.board = board;
        }
    }

    fn round_goal(&self) -> Label {
        label("Put out every lamp.")
    }

    fn round_progress(&self) -> (u16, u16) {
        let dark = Board::places().filter(|&(x, y)| !self.board.is_lit(x, y));
        (dark.count() as u16, (SIDE * SIDE) as u16)
    }

    fn move_by_itself(&mut self, _: &mut Context) {
        if let Some((x, y)) = self.board.solution().next() {
            self.cursor = (x, y);
            self.board.press(x, y);
        }
    }

    #[cfg(test)]
    fn round_bot(&self) -> Buttons {
        match self.board.solution().next() {
            Some((column, _)) if column != self.cursor.0 => Buttons::RIGHT,
            Some((_, row)) if row != self.cursor.1 => Buttons::DOWN,
            _ => Buttons::A,
        }
    }
}
