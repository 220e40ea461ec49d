//! Finds the motif that the first release's levels lean on: a coin in a dead end behind a crater.

use hashbrown::HashSet;
use quadrille::craters::{Cell, Direction, Position, Tile};

/// Whether walls and craters alone cut some coin off from both the start and the flag.
pub fn has_coin_behind_crater(start: &Position) -> bool {
    let board = &start.board;
    let mut stack: Vec<Cell> = board.find(Tile::Flag).into_iter().collect();
    stack.push(start.player);
    let mut joined = HashSet::new();
    while let Some(cell) = stack.pop() {
        if !matches!(board.tile(cell), Tile::Wall | Tile::Crater) && joined.insert(cell) {
            stack.extend(Direction::ALL.map(|direction| cell.step(direction)));
        }
    }
    let mut coins = board.cells().filter(|&cell| board.tile(cell) == Tile::Coin);
    coins.any(|coin| !joined.contains(&coin))
}
