//! Draws a level at eight pixels a cell.

use super::look::Look;
use crate::shell::Miniature;
use crate::ui::{Scene, art};
use quadrille_rules::craters::{Board, Cell, Tile};

/// The tiles' pictures come first, in the order of their codes.
const START: usize = Tile::ALL.len();
const OUTSIDE: usize = START + 1;

/// A level in the middle of 15x9 of the board layer's tiles.
pub(super) struct Thumbnail {
    board: Board,
    start: Option<Cell>,
    look: Look,
    miniature: Miniature,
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
            miniature: Miniature::NEW,
        }
    }

    /// The cells that are left blank, to the left of the level and above it.
    pub fn margin(board: &Board) -> (u8, u8) {
        Miniature::margin((board.width(), board.height()))
    }

    /// Draws some of what is not drawn yet, with its corner at tile `column`, `row`.
    pub fn stage(&mut self, scene: &mut Scene, column: i32, row: i32) {
        let pictures = art::MINI.in_palette(self.look.miniature);
        let sides = (self.board.width(), self.board.height());
        self.miniature.stage(scene, (column, row), sides, |place| {
            pictures.frame(match place.map(|(x, y)| Cell::new(x, y)) {
                None => OUTSIDE,
                cell if cell == self.start => START,
                Some(cell) => self.board.tile(cell).code().into(),
            })
        });
    }
}
