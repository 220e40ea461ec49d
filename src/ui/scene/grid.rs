//! Keeps the board layer in step with a grid of cells, which may scroll.

use core::ops::Range;

use super::Scene;
use super::board::SIDE;
use crate::cost;
use crate::ui::geometry::{HEIGHT, WIDTH};
use crate::ui::picture::Picture;

/// Remembers which cells need redrawing.
///
/// The board's map is barely larger than the screen and wraps, so a large grid
/// passes through it: cells are drawn as they scroll into view.
pub(crate) struct Grid {
    /// For each row of the map's cells, a bit for each that is out of date.
    stale: [u32; SIDE],
    is_stale: bool,
    tiles_a_frame: i32,
    /// A cell is `8 << zoom` pixels wide.
    zoom: u32,
    columns: Range<i32>,
    rows: Range<i32>,
}

impl Grid {
    /// A grid that redraws about this many tiles a frame, and leaves the rest for the next.
    pub const fn paced(tiles_a_frame: i32) -> Self {
        Self {
            tiles_a_frame,
            stale: [0; SIDE],
            is_stale: false,
            zoom: 0,
            columns: 0..0,
            rows: 0..0,
        }
    }

    fn slot(&self, cell: i32) -> usize {
        cell as usize & ((SIDE >> self.zoom) - 1)
    }

    /// Has the cell redrawn.
    pub fn mark(&mut self, x: i32, y: i32) {
        self.stale[self.slot(y)] |= 1 << self.slot(x);
        self.is_stale = true;
    }

    /// Has the cells of row `y` redrawn whose bits are set in `columns`.
    pub fn mark_row(&mut self, y: i32, columns: u32) {
        // Large cells pass through the map twice.
        let wrapped = if self.zoom == 0 {
            0
        } else {
            columns >> (SIDE / 2)
        };
        self.stale[self.slot(y)] |= columns | wrapped;
        self.is_stale = true;
    }

    /// Whether any cell in view may be waiting to be redrawn.
    pub fn is_behind(&self) -> bool {
        self.is_stale
    }

    pub fn mark_all(&mut self) {
        self.stale = [u32::MAX; SIDE];
        self.is_stale = true;
    }

    /// Shows cells of `cell_size` pixels (8 or 16), with the corner of cell 0,0
    /// at `x`, `y` on the screen. `picture` is asked about each visible cell that
    /// needs drawing, even those outside the game's board.
    pub fn stage(
        &mut self,
        scene: &mut Scene,
        (x, y): (i32, i32),
        cell_size: i32,
        mut picture: impl FnMut(i32, i32) -> Option<Picture>,
    ) {
        let zoom = u32::from(cell_size > 8);
        if scene.is_fresh() || zoom != self.zoom {
            self.zoom = zoom;
            self.mark_all();
        }
        scene.place_board(x, y);
        let visible =
            |origin: i32, size| -origin >> (3 + zoom)..((size - 1 - origin) >> (3 + zoom)) + 1;
        self.scroll_to(visible(x, WIDTH), visible(y, HEIGHT));
        if !self.is_stale {
            return;
        }

        let side = 1 << zoom;
        let mut tiles_left = self.tiles_a_frame;
        for row in self.rows.clone() {
            let stale = self.stale[self.slot(row)];
            if stale == 0 {
                continue;
            }
            if tiles_left <= 0 || !scene.has_time_for_tiles() {
                return scene.hold();
            }
            // Turned so that the lowest bit is the leftmost column in view.
            let slots = if zoom == 0 {
                stale
            } else {
                (stale & 0xffff) * 0x1_0001
            };
            let mut stale = slots.rotate_right(self.slot(self.columns.start) as u32);
            stale &= u32::MAX >> (SIDE - self.columns.len());
            let cells = stale.count_ones() as i32;
            scene.spend(cost::STAGE_ROW);
            scene.spend(cells * cost::STAGE_CELL);
            tiles_left -= cells * side * side;
            // Bit by bit, because the console has no instruction to find the next.
            let mut column = self.columns.start;
            while stale != 0 {
                if stale & 1 != 0 {
                    match picture(column, row) {
                        Some(picture) => scene.tiles(column * side, row * side, picture),
                        None => scene.clear_tiles(column * side, row * side, side, side),
                    }
                }
                stale >>= 1;
                column += 1;
            }
            self.stale[self.slot(row)] = 0;
        }
        self.is_stale = false;
    }

    fn scroll_to(&mut self, columns: Range<i32>, rows: Range<i32>) {
        if columns == self.columns && rows == self.rows {
            return;
        }
        let entering = columns
            .clone()
            .filter(|column| !self.columns.contains(column));
        let entering = entering.fold(0, |mask, column| mask | 1 << self.slot(column));
        for row in rows.clone() {
            self.stale[self.slot(row)] |= if self.rows.contains(&row) {
                entering
            } else {
                u32::MAX
            };
        }
        self.is_stale = true;
        (self.columns, self.rows) = (columns, rows);
    }
}
