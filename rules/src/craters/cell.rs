//! Places on a board.

use super::Direction;

/// The most columns a board has: the screen's width in 16-pixel cells.
pub const MAX_WIDTH: u8 = 15;
/// The most rows a board has: what fits under the status bar.
pub const MAX_HEIGHT: u8 = 9;

/// One more than the widest row, so that a step off any side lands on no
/// board, and `x` and `y` need no division.
const STRIDE: u8 = 16;

/// A place on a board, or just off one. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u8);

impl Cell {
    /// One more than the largest [`index`](Self::index) on any board.
    pub const COUNT: usize = STRIDE as usize * MAX_HEIGHT as usize;

    /// Column `x` of row `y`. Beyond the largest board it is on none.
    pub const fn new(x: u8, y: u8) -> Self {
        if x < MAX_WIDTH && y < MAX_HEIGHT {
            Self(y * STRIDE + x)
        } else {
            Self(u8::MAX)
        }
    }

    /// Its column.
    pub const fn x(self) -> u8 {
        self.0 % STRIDE
    }

    /// Its row.
    pub const fn y(self) -> u8 {
        self.0 / STRIDE
    }

    /// A number that no other cell has, for tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The neighbour on that side.
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Up => self.0.wrapping_sub(STRIDE),
            Direction::Right => self.0.wrapping_add(1),
            Direction::Down => self.0.wrapping_add(STRIDE),
            Direction::Left => self.0.wrapping_sub(1),
        })
    }
}
