//! The footings of the medium grid's walls.
//!
//! A tile of the board can hold a snake or a wall, and at 12 pixels a cell some would have
//! to hold both. So the board has only each wall's top, and the backdrop's tiles are
//! rearranged to fill the whole cell beneath it.

use core::array;

use super::cost;
use crate::ui::{BackdropRow, Scene};
use quadrille_rules::snake::{CellSet, Grid};

/// The rows of tiles that a shaken screen can show, and those above the grid's first.
pub(super) const ROWS: u8 = 22;
const ROWS_ABOVE: u8 = 2;
/// Where the corner of the first tile is on the screen, both across and down.
pub(super) const CORNER: i32 = -6;

/// For a row or a column of tiles: the cells under its short part and its long part,
/// counted from the one before the grid, and whether the short part comes second.
const fn span(tile: u8) -> (u8, u8, bool) {
    let (first, last) = ((tile as u32 * 8 + 6) / 12, (tile as u32 * 8 + 13) / 12);
    match tile % 3 {
        0 => (last as u8, first as u8, true),
        _ => (first as u8, last as u8, false),
    }
}

static SPANS: [(u8, u8, bool); 32] = {
    let (mut spans, mut tile) = ([(0, 0, false); 32], 0);
    while tile < 32 {
        spans[tile] = span(tile as u8);
        tile += 1;
    }
    spans
};

/// Sets out a row of tiles, and says whether the frame had time and room.
#[inline(never)]
pub(super) fn stage_row(row: u8, walls: &CellSet, scene: &mut Scene) -> bool {
    if !scene.has_room_for_backdrop_row() || !scene.take_time_for_tiles(cost::STAGE_FOOTINGS) {
        return false;
    }
    // Walls go on past the edge of the grid, so that none has an outline there.
    let last = Grid::Medium.columns() - 1;
    let cells = |index: u8| {
        let row = walls.rows()[usize::from(index.clamp(1, Grid::Medium.rows()) - 1)];
        row & 1 | row << 1 | row >> last << (last + 2)
    };
    let (short, long, is_upside_down) = SPANS[usize::from(row.saturating_sub(ROWS_ABOVE))];
    let (short, long) = (cells(short), cells(long));
    let entries = array::from_fn(|column| {
        let (near, far, is_mirrored) = SPANS[column];
        let pair = |cells: u32| (cells >> near & 1 | (cells >> far & 1) << 1) as u8;
        BackdropRow::entry(pair(short) | pair(long) << 2, is_mirrored, is_upside_down)
    });
    scene.rearrange_backdrop(BackdropRow { row, entries });
    true
}
