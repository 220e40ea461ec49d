//! Draws a level at eight pixels a cell, in the middle of 15x9 of the board layer's tiles.

use crate::cost;
use crate::ui::{Picture, Scene};

const WIDTH: u8 = 15;
const HEIGHT: u8 = 9;
/// All nine rows at once would take a third of a frame.
const ROWS_A_FRAME: u8 = 3;

pub(crate) struct Miniature {
    rows_drawn: u8,
}

impl Miniature {
    pub const NEW: Self = Self { rows_drawn: 0 };

    /// The cells that are left blank, to the left of a level and above it.
    pub fn margin((width, height): (u8, u8)) -> (u8, u8) {
        ((WIDTH - width) / 2, (HEIGHT - height) / 2)
    }

    /// Draws some of what is not drawn yet. `picture` is given a cell of a level with these
    /// `sides`, or none for outside it.
    pub fn stage(
        &mut self,
        scene: &mut Scene,
        (column, row): (i32, i32),
        sides: (u8, u8),
        picture: impl Fn(Option<(u8, u8)>) -> Picture,
    ) {
        if scene.is_fresh() {
            self.rows_drawn = 0;
        }
        let (left, top) = Self::margin(sides);
        for y in self.rows_drawn..HEIGHT.min(self.rows_drawn + ROWS_A_FRAME) {
            if !scene.take_time_for_tiles(i32::from(WIDTH) * cost::STAGE_CELL) {
                break;
            }
            for x in 0..WIDTH {
                let cell = (x.wrapping_sub(left), y.wrapping_sub(top));
                let cell = (cell.0 < sides.0 && cell.1 < sides.1).then_some(cell);
                scene.tiles(column + i32::from(x), row + i32::from(y), picture(cell));
            }
            self.rows_drawn = y + 1;
        }
        if self.rows_drawn < HEIGHT {
            scene.hold();
        }
    }
}
