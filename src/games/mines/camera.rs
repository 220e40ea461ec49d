//! Which part of a board is on the screen, and signs of the rest.

use super::tiles::BORDER;
use crate::ui::{Scene, TOP_BAR, WIDTH, art};
use quadrille_rules::mines::{Board, Cell, Size};

/// The top speed, in pixels a frame. Any faster, and tiles would come into
/// view before there is time to draw them.
const SCROLL_SPEED: i32 = 12;
/// The pixels that are kept in view beyond the cursor.
const LOOK_AHEAD: i32 = 32;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// Where the board's corner is on the screen.
    pub corner: (i32, i32),
    /// The side of a cell, and where the room for the board ends.
    side: i32,
    bottom: i32,
}

impl Camera {
    /// A frame's move towards `cursor`, or all of it if there was no camera `before`.
    pub fn follow(before: Option<Self>, size: Size, cursor: Cell, side: i32, bottom: i32) -> Self {
        let follow = |now: Option<i32>, cursor: u8, cells: u8, start: i32, end: i32| {
            let (cursor, length) = (i32::from(cursor) * side, i32::from(cells) * side);
            let target = if length <= end - start {
                (start + end - length) / 2
            } else {
                let wanted = now.unwrap_or((start + end - side) / 2 - cursor);
                let in_view = wanted
                    .max(start + LOOK_AHEAD - cursor)
                    .min(end - LOOK_AHEAD - side - cursor);
                in_view.min(start + BORDER).max(end - BORDER - length)
            };
            now.map_or(target, |now| {
                let gap = target - now;
                now + (gap / 4 + gap.signum()).clamp(-SCROLL_SPEED, SCROLL_SPEED)
            })
        };
        let (x, y) = before.map(|it| it.corner).unzip();
        let corner = (
            follow(x, cursor.x, size.width(), 0, WIDTH),
            follow(y, cursor.y, size.height(), TOP_BAR.height, bottom),
        );
        Self {
            corner,
            side,
            bottom,
        }
    }

    /// The cell at a point of the screen, or the nearest.
    fn cell_at(&self, size: Size, x: i32, y: i32) -> Cell {
        let cell = |pixels: i32, cells: u8| {
            (pixels >> self.side.ilog2()).clamp(0, i32::from(cells) - 1) as u8
        };
        Cell::new(
            cell(x - self.corner.0, size.width()),
            cell(y - self.corner.1, size.height()),
        )
    }

    /// Where the cursor must be for the board to scroll at once in a direction.
    pub fn pull(&self, size: Size, (across, down): (i32, i32)) -> Cell {
        let height = self.bottom - TOP_BAR.height;
        let (x, y) = (WIDTH * (1 + across) / 2, height * (1 + down) / 2);
        self.cell_at(size, x, TOP_BAR.height + y)
    }

    /// An arrow at each edge that hides a row or a column, solid if any cell
    /// that way is neither open nor flagged.
    pub fn stage_signs(&self, scene: &mut Scene, board: &Board) {
        let (size, half) = (board.size(), self.side / 2);
        let first = self.cell_at(size, half, TOP_BAR.height + half);
        let last = self.cell_at(size, WIDTH - 1 - half, self.bottom - 1 - half);
        let hides = [
            first.y > 0,
            last.x + 1 < size.width(),
            last.y + 1 < size.height(),
            first.x > 0,
        ];
        if hides == [false; 4] {
            return;
        }
        let (mut above, mut below, mut columns) = (0, 0, 0);
        for y in 0..size.rows() {
            let left = size.full_row() & !(board.open_cells().row(y) | board.flags().row(y));
            columns |= left;
            if y < first.row() {
                above |= left;
            } else if y > last.row() {
                below |= left;
            }
        }
        let (centre, middle) = (WIDTH / 2 - 4, (TOP_BAR.height + self.bottom) / 2 - 4);
        let signs = [
            (above, centre, TOP_BAR.height),
            (columns >> last.x >> 1, WIDTH - 8, middle),
            (below, centre, self.bottom - 8),
            (columns & (first.bit() - 1), 0, middle),
        ];
        for (turns, (left, x, y)) in signs.into_iter().enumerate() {
            if hides[turns] {
                scene.sprite(art::BEYOND.frame(2 * turns + usize::from(left != 0)), x, y);
            }
        }
    }
}
