//! Where the cursor goes.

use quadrille_rules::mines::{Board, Cell, Size, cells_in_row};

/// One step, wrapping at the edges.
pub(super) fn step(size: Size, from: Cell, (across, down): (i32, i32)) -> Cell {
    let wrap = |at: u8, step: i32, side: u8| match i32::from(at) + step {
        ..0 => side - 1,
        next if next >= side.into() => 0,
        next => next as u8,
    };
    Cell::new(
        wrap(from.x, across, size.width()),
        wrap(from.y, down, size.height()),
    )
}

/// The next covered cell beside a number, in the D-pad's direction. With none
/// that way, it wraps.
pub(super) fn jump(board: &Board, from: Cell, (across, down): (i32, i32)) -> Option<Cell> {
    /// More than any distance on a board, so that wrapping is the last choice.
    const WRAP: i32 = 1000;
    let mut best = (i32::MAX, None);
    for y in 0..board.size().rows() {
        for cell in cells_in_row(y, board.frontier(y)) {
            let x = i32::from(cell.x) - i32::from(from.x);
            let y = i32::from(cell.y) - i32::from(from.y);
            let (ahead, aside) = (x * across + y * down, (x * down - y * across).abs());
            let cost = ahead + 2 * aside + if ahead > 0 { 0 } else { WRAP };
            if cost < best.0 && cell != from {
                best = (cost, Some(cell));
            }
        }
    }
    best.1
}
