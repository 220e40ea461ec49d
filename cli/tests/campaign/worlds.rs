//! The campaign's files, and the tiles that each world brings.

use quadrille::craters::{Board, Direction, Level, Position, Tile, read};

/// Tiles that count as one kind: the four one-ways do.
pub type Kind = &'static [Tile];

const ONE_WAYS: Kind = &[
    Tile::OneWay(Direction::Up),
    Tile::OneWay(Direction::Right),
    Tile::OneWay(Direction::Down),
    Tile::OneWay(Direction::Left),
];

/// Each world's file, and the kinds of tile that first appear in it.
const FILES: [(&str, &[Kind]); 10] = [
    ("1-meadow", &[&[Tile::Crate], &[Tile::Crater]]),
    ("2-keep", &[&[Tile::Key], &[Tile::Door]]),
    ("3-harbour", &[ONE_WAYS]),
    ("4-quarry", &[&[Tile::Bomb]]),
    ("5-foundry", &[&[Tile::Metal]]),
    ("6-glacier", &[&[Tile::Cracked]]),
    ("7-temple", &[]),
    ("8-moon", &[]),
    ("9-caldera", &[]),
    ("10-clockwork", &[]),
];

pub struct World {
    pub name: &'static str,
    /// Empty after the sixth world.
    pub new_kinds: &'static [Kind],
    pub puzzles: Vec<Puzzle>,
}

/// A level with the fields that every built-in one must have.
pub struct Puzzle {
    pub id: u16,
    pub level: Level,
    pub solution: Vec<Direction>,
}

impl Puzzle {
    pub fn name(&self) -> &str {
        self.level.name()
    }

    pub fn start(&self) -> Position {
        self.level.position().expect("a solved level can be played")
    }

    pub fn par(&self) -> usize {
        self.solution.len()
    }

    /// Its kinds of tile, leaving out floor, walls, coins and the flag.
    pub fn kinds(&self) -> Vec<Kind> {
        all_kinds()
            .filter(|kind| has(self.level.board(), kind))
            .collect()
    }
}

pub fn all_kinds() -> impl Iterator<Item = Kind> {
    FILES.iter().flat_map(|&(_, kinds)| kinds).copied()
}

fn has(board: &Board, kind: Kind) -> bool {
    kind.iter().any(|&tile| board.find(tile).is_some())
}

pub fn worlds() -> [World; 10] {
    FILES.map(|(name, new_kinds)| World {
        name,
        new_kinds,
        puzzles: load(name),
    })
}

/// The worlds' levels, in playing order.
pub fn campaign() -> Vec<Puzzle> {
    let worlds = worlds().into_iter();
    worlds.flat_map(|world| world.puzzles).collect()
}

/// Those, and then the Extras.
pub fn puzzles() -> Vec<Puzzle> {
    campaign().into_iter().chain(load("extras")).collect()
}

fn load(name: &str) -> Vec<Puzzle> {
    let path = format!("{}/../levels/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).expect(&path);
    let entries = read(&text, name).map(|entry| {
        let entry = entry.unwrap_or_else(|error| panic!("{path}: {error:?}"));
        let missing = |field| format!("{} has no {field}", entry.level.name());
        let id = entry.id.unwrap_or_else(|| panic!("{}", missing("id")));
        let solution = entry.solution;
        let solution = solution.unwrap_or_else(|| panic!("{}", missing("solution")));
        Puzzle {
            id,
            solution: solution.iter().collect(),
            level: entry.level,
        }
    });
    entries.collect()
}
