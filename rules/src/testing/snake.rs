//! A player of Snake that tours every cell in turn.

use crate::Direction;
use crate::snake::{Cell, Game, PLAYER, Setup};

/// The way on from `cell` round a tour of a plain field with an even number of
/// rows: up the first column, then back and forth down the rest.
///
/// The tour runs rightward through the middle row, where a snake starts.
pub fn tour(setup: Setup, cell: Cell) -> Direction {
    let rim = u8::from(setup.walls);
    let (left, right) = (rim, setup.grid.columns() - 1 - rim);
    let (top, bottom) = (rim, setup.grid.rows() - 1 - rim);
    // Turned upside down when that is what makes the middle row run rightward.
    let upright = (setup.grid.centre().y - top).is_multiple_of(2);
    let (y, back, onward) = if upright {
        (cell.y, Direction::Up, Direction::Down)
    } else {
        (top + bottom - cell.y, Direction::Down, Direction::Up)
    };
    let rightward = (y - top).is_multiple_of(2);
    match cell.x {
        x if x == left && y != top => back,
        x if rightward && x == right => onward,
        _ if rightward => Direction::Right,
        x if x == left + 1 && y != bottom => onward,
        _ => Direction::Left,
    }
}

/// Plays on round the tour until the snake has this length or the game ends.
pub fn grow_to(game: &mut Game, length: u16) {
    let setup = game.setup().expect("an endless game");
    while game.outcome().is_none() && game.player().length < length {
        game.turn(PLAYER, tour(setup, game.player().head));
        game.advance();
    }
}
