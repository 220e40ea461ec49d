//! Where the cursor goes. It depends only on what the player sees.

use super::{Board, Cell, Size, cells_in_row};

/// What a jump may land on.
#[derive(Clone, Copy, PartialEq)]
enum Stops {
    /// Covered cells beside a number, and numbers that are ready to chord.
    All,
    Chords,
}

/// One step, wrapping at the edges.
pub fn step(size: Size, from: Cell, (across, down): (i32, i32)) -> Cell {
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

/// The next covered cell beside a number, or number that is ready to chord, in
/// the D-pad's direction. While chording, it stops only for chords, if there are any.
pub fn jump(board: &Board, from: Cell, step: (i32, i32), is_chording: bool) -> Option<Cell> {
    let chord = is_chording.then(|| next_stop(board, from, step, Stops::Chords));
    chord
        .flatten()
        .or_else(|| next_stop(board, from, step, Stops::All))
}

/// With none that way, it wraps.
fn next_stop(board: &Board, from: Cell, (across, down): (i32, i32), stops: Stops) -> Option<Cell> {
    /// More than any distance on a board, so that wrapping is the last choice.
    const WRAP: i32 = 1000;
    let flags = board.flags();
    let mut best = (i32::MAX, None);
    // From the cursor's row outward, so that the far rows can be left out.
    for offset in (0..board.size().height() as i32).flat_map(|it| [it, -it - 1]) {
        let y = from.row().wrapping_add_signed(offset as isize);
        if offset.abs() > best.0 {
            break;
        } else if y >= board.size().rows() {
            continue;
        }
        let covered = if stops == Stops::All {
            board.frontier(y)
        } else {
            0
        };
        let numbers = board.numbers().row(y) & flags.near(y) & board.beside_unmarked(y);
        for cell in cells_in_row(y, covered | numbers) {
            let x = i32::from(cell.x) - i32::from(from.x);
            let (ahead, aside) = (
                x * across + offset * down,
                (x * down - offset * across).abs(),
            );
            let cost = ahead + 2 * aside + if ahead > 0 { 0 } else { WRAP };
            let is_stop = || covered & cell.bit() != 0 || board.can_chord(cell);
            if cost < best.0 && cell != from && is_stop() {
                best = (cost, Some(cell));
            }
        }
    }
    best.1
}
