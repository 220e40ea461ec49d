//! Players of an endless game: one that tours every cell in turn, and one that hunts food.

use crate::Direction;
use crate::snake::{Cell, Flood, Game, PLAYER, Setup};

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

/// Whether the player lives for `ticks` more after going `way`.
fn survives(game: &Game, way: Direction, ticks: u16) -> bool {
    let mut game = game.branch();
    game.turn(PLAYER, way);
    while game.advance().is_none() {}
    let goes_on = |quarters| survives(&game, way.turned(quarters), ticks - 1);
    game.outcome().is_none() && (ticks == 0 || [0, 1, 3].into_iter().any(goes_on))
}

/// The first step of a shortest way to food, of those that are no trap.
pub fn hunt(game: &Game) -> Direction {
    let (field, snake) = (game.field(), game.player());
    let steps_to_food = |way: &Direction| {
        let mut free = field.open.without(&snake.cells);
        free.insert(snake.tail);
        let mut flood = Flood::from(game.food().cells(), &mut free);
        let mut is_short =
            || free.contains(field.step(snake.head, *way)) && flood.spread(&mut free, field);
        core::iter::from_fn(|| is_short().then_some(())).count()
    };
    let mut ways = [0, 1, 3].map(|quarters| snake.heading.turned(quarters));
    // A way out that rests on a moving tail is lost if food appears in it.
    let is_cramped = |way: Direction| {
        let ground = field.open.without(&snake.cells);
        let mut free = ground;
        let mut flood = Flood::from([field.step(snake.head, way)], &mut free);
        while flood.spread(&mut free, field) {}
        ground.without(&free).count() < snake.length
    };
    ways.sort_by_cached_key(|way| (is_cramped(*way), steps_to_food(way)));
    let safe = ways
        .into_iter()
        .find(|&way| survives(game, way, snake.length + 4));
    safe.unwrap_or(snake.heading)
}

/// Plays on round the tour until the snake has this length or the game ends.
pub fn grow_to(game: &mut Game, length: u16) {
    let setup = game.setup().expect("an endless game");
    while game.outcome().is_none() && game.player().length < length {
        game.turn(PLAYER, tour(setup, game.player().head));
        game.advance();
    }
}
