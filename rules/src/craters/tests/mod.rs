//! Tests of the rules and the formats, and the helpers that they share.

mod dead_end;
mod files;
mod hint;
mod history;
mod level;
mod rules;

use proptest::prelude::*;

use super::{Cell, Direction, Level, MAX_FUSE, MAX_HEIGHT, MAX_WIDTH, Position, Tile, read};
use crate::testing::craters::{level, moves, start};
use crate::testing::seeded_cases;

/// Playable levels of every size and tile, about half floor.
fn any_level() -> impl Strategy<Value = Level> {
    let tiles = prop::collection::vec((0..30u8, 1..=MAX_FUSE), Cell::COUNT);
    (2..=MAX_WIDTH, 1..=MAX_HEIGHT, tiles).prop_map(|(width, height, tiles)| {
        let mut level = Level::new(width, height);
        for (cell, (code, fuse)) in level.board().cells().zip(tiles) {
            match Tile::from_code(code).unwrap_or(Tile::Floor) {
                Tile::Bomb => level.set_bomb(cell, fuse).unwrap_or_default(),
                tile => level.set_tile(cell, tile).unwrap(),
            }
        }
        level.set_tile(Cell::new(0, 0), Tile::Flag).unwrap();
        level.set_start(Cell::new(width / 2, height / 2)).unwrap();
        level
    })
}

fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL)
}
