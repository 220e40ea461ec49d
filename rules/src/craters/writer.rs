//! Writes levels and positions in the form that the reader takes.

use core::fmt::{self, Write};

use super::board::Board;
use super::cell::Cell;
use super::level::Level;
use super::rules::Position;

/// The level as a file holds it. Several, one after another, are a pack.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "name: {}", self.name())?;
        for (field, text) in [("author", self.author()), ("idea", self.idea())] {
            if !text.is_empty() {
                writeln!(f, "{field}: {text}")?;
            }
        }
        if !self.board().bombs().is_empty() {
            f.write_str("fuses:")?;
            for bomb in self.board().bombs() {
                write!(f, " {}", bomb.fuse)?;
            }
            f.write_char('\n')?;
        }
        if let Some(best) = self.best {
            writeln!(f, "best: {best}")?;
        }
        if self
            .position()
            .is_ok_and(|start| self.solution.wins_from(&start))
        {
            writeln!(f, "solution: {}", self.solution)?;
        }
        if self.draft {
            writeln!(f, "draft: yes")?;
        }
        write_grid(f, self.board(), self.start())
    }
}

/// The grid, with `@` drawn over the player's tile.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_grid(f, &self.board, Some(self.player))
    }
}

fn write_grid(f: &mut fmt::Formatter, board: &Board, player: Option<Cell>) -> fmt::Result {
    for cell in board.cells() {
        let symbol = board.tile(cell).symbol();
        f.write_char(if player == Some(cell) { '@' } else { symbol })?;
        if cell.x() + 1 == board.width() {
            f.write_char('\n')?;
        }
    }
    Ok(())
}
