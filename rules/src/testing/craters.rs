//! Levels and codes of Craters.

use crate::craters::code::{Symbols, checksum};
use crate::craters::{Cell, Code, Direction, Level, Moves, Position, Tile, read};
use crate::random::Random;

/// The level in `text`, where `/` also ends a line.
pub fn level(text: &str) -> Level {
    let text = text.replace('/', "\n");
    read(&text, "Test").next().unwrap().unwrap().level
}

/// The start of the level in `text`.
pub fn start(text: &str) -> Position {
    level(text).position().unwrap()
}

pub fn moves(letters: &str) -> Vec<Direction> {
    Moves::new(letters).unwrap().iter().collect()
}

/// Puts any tile but the flag on `cell`.
pub fn scatter(level: &mut Level, random: &mut Random, cell: Cell) {
    match Tile::ALL[usize::from(random.below(15))] {
        Tile::Flag => {}
        // A bomb too many is refused, and leaves what was there.
        Tile::Bomb => drop(level.set_bomb(cell, 1 + random.below(99) as u8)),
        tile => level.set_tile(cell, tile).unwrap(),
    }
}

/// Noise of at least two cells, marked as won.
pub fn random_level(random: &mut Random, width: u8, height: u8) -> Level {
    let mut level = Level::new(width, height);
    let mut cells: Vec<Cell> = level.board().cells().collect();
    cells.iter().for_each(|&c| scatter(&mut level, random, c));
    let mut pick = || cells.swap_remove(random.below(cells.len() as u16).into());
    level.set_start(pick()).unwrap();
    level.set_tile(pick(), Tile::Flag).unwrap();
    level.best = Some(1 + random.below(300));
    level.draft = false;
    level
}

/// The code of these symbols and their checksum, unless that is too long.
pub fn with_checksum(body: &[u8]) -> Option<Code> {
    let mut symbols = Symbols::from_slice(body).ok()?;
    symbols.extend_from_slice(&checksum::of(body)).ok()?;
    Some(Code { symbols })
}
