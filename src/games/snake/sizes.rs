//! The sizes that both the rules and the maze compiler in `build/` must know.

/// The columns and rows of the small, medium and large grids.
pub(crate) const GRID_SIZES: [(u8, u8); 3] = [(15, 9), (20, 12), (30, 18)];

/// The lengths with which a snake may start.
pub(crate) const START_LENGTHS: [u8; 3] = [3, 5, 7];
