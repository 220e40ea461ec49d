//! Draws a level at eight pixels a cell.

use super::cost;
use super::look::Look;
use crate::ui::{Scene, art};
use quadrille_rules::craters::{Board, Cell, MAX_HEIGHT, MAX_WIDTH, Tile};

/// All nine rows at once would take a third of a frame.
const ROWS_A_FRAME: u8 = 3;

/// The tiles' pictures come first, in the order of their codes.
const START: usize = Tile::ALL.len();
const OUTSIDE: usize = START + 1;

/// A level in the middle of 15x9 of the board layer's tiles.
pub(super) struct Thumbnail {
    board: Board,
    start: Option<Cell>,
    look: Look,
    rows_drawn: u8,
}

impl Thumbnail {
    pub const fn new() -> Self {
        Self::of(Board::EMPTY, None, Look::of_world(0))
    }

    pub const fn of(board: Board, start: Option<Cell>, look: Look) -> Self {
        Self {
            board,
            start,
            look,
            rows_drawn: 0,
        }
    }

    /// The cells that are left blank, to the left of the level and above it.
    pub fn margin(board: &Board) -> (u8, u8) {
        (
            (MAX_WIDTH - board.width()) / 2,
            (MAX_HEIGHT - board.height()) / 2,
        )
    }

    /// Draws some of what is not drawn yet, with its corner at tile `column`, `row`.
    pub fn stage(&mut self, scene: &mut Scene, column: i32, row: i32) {
        if scene.is_fresh() {
            self.rows_drawn = 0;
        }
        let (left, top) = Self::margin(&self.board);
        let pictures = art::MINI.in_palette(self.look.miniature);
        for y in self.rows_drawn..MAX_HEIGHT.min(self.rows_drawn + ROWS_A_FRAME) {
            if !scene.take_time_for_tiles(i32::from(MAX_WIDTH) * cost::STAGE_CELL) {
                break;
            }
            for x in 0..MAX_WIDTH {
                let frame = match Cell::new(x.wrapping_sub(left), y.wrapping_sub(top)) {
                    cell if !self.board.contains(cell) => OUTSIDE,
                    cell if self.start == Some(cell) => START,
                    cell => self.board.tile(cell).code().into(),
                };
                scene.tiles(
                    column + i32::from(x),
                    row + i32::from(y),
                    pictures.frame(frame),
                );
            }
            self.rows_drawn = y + 1;
        }
        if self.rows_drawn < MAX_HEIGHT {
            scene.hold();
        }
    }
}
