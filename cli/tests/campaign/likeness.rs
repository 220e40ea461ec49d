//! How much two levels look alike, however one is mirrored, turned or shifted.

use hashbrown::HashMap;
use quadrille::craters::{Direction, Level, Tile};

type Piece = (i32, i32, Tile);

/// The share of the larger level's open cells that hold the same tile in the
/// other, where the two fit best: 1 for a copy.
pub fn likeness(a: &Level, b: &Level) -> f64 {
    let (a, mut b) = (pieces(a), pieces(b));
    let mut most = 0;
    // Two mirrors, taken in turn, pass through all eight orientations.
    for _ in 0..4 {
        b = b.iter().map(|&(x, y, tile)| (-x, y, tile)).collect();
        most = most.max(best_overlap(&a, &b));
        b = b.iter().map(|&(x, y, tile)| (y, x, tile)).collect();
        most = most.max(best_overlap(&a, &b));
    }
    f64::from(most) / a.len().max(b.len()) as f64
}

/// Every cell but the walls, with all one-ways made the same.
fn pieces(level: &Level) -> Vec<Piece> {
    let board = level.board();
    let pieces = board.cells().filter_map(|cell| {
        let tile = match board.tile(cell) {
            Tile::Wall => return None,
            Tile::OneWay(_) => Tile::OneWay(Direction::Up),
            tile => tile,
        };
        Some((cell.x().into(), cell.y().into(), tile))
    });
    pieces.collect()
}

/// Each pair of equal tiles votes for the shift that lays one on the other.
fn best_overlap(a: &[Piece], b: &[Piece]) -> u32 {
    let mut votes = HashMap::new();
    for (ax, ay, tile) in a {
        for (bx, by, _) in b.iter().filter(|(.., other)| other == tile) {
            *votes.entry((ax - bx, ay - by)).or_default() += 1;
        }
    }
    votes.into_values().max().unwrap_or(0)
}
