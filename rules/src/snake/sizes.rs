//! The sizes that both the rules and the maze compiler must know.

/// The columns and rows of the small, medium and large grids.
pub const GRID_SIZES: [(u8, u8); 3] = [(15, 9), (20, 12), (30, 18)];

/// The lengths with which a snake may start.
pub const START_LENGTHS: [u8; 3] = [3, 5, 7];
