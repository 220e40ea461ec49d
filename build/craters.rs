//! The part of the core that reads levels. A build script cannot depend on the
//! crate that it builds, so it compiles these files a second time.

#[path = "../src/games/craters/board.rs"]
pub mod board;
#[path = "../src/games/craters/cell.rs"]
pub mod cell;
#[path = "../src/games/direction.rs"]
mod direction;
#[path = "../src/games/craters/level.rs"]
pub mod level;
#[path = "../src/games/craters/problem.rs"]
pub mod problem;
#[path = "../src/games/craters/reader.rs"]
pub mod reader;
#[path = "../src/games/craters/rules.rs"]
pub mod rules;
#[path = "../src/games/craters/snapshot.rs"]
pub mod snapshot;
#[path = "../src/games/craters/text.rs"]
pub mod text;
#[path = "../src/games/craters/tile.rs"]
pub mod tile;

pub use direction::Direction;
