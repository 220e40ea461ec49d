//! Paints a list out of sight, over as many frames as it takes, and hands it over whole.

use super::list::{COLUMNS, List, ROWS};
use super::paint::{Band, Tally};
use crate::cost::{self, Budget};
use crate::ui::frame::Frame;

pub(super) struct Painter {
    /// For each row, a bit for each tile in which the screen may differ from the list.
    pub stale: [u32; ROWS],
    /// The rows that are painted, and how many tiles of theirs wait in the frame.
    rows: usize,
    tiles: usize,
}

impl Painter {
    pub const fn new() -> Self {
        Self {
            stale: [0; ROWS],
            rows: 0,
            tiles: 0,
        }
    }

    /// Drops what is painted, because the list has changed.
    pub fn start_again(&mut self) {
        (self.rows, self.tiles) = (0, 0);
    }

    /// Paints stale tiles into `frame`, where they are not shown yet, until
    /// `budget` reaches `limit`, but at least a row. Returns whether they are all painted.
    // Not inlined, so that only frames that paint have a band on the stack.
    #[inline(never)]
    pub fn paint(
        &mut self,
        list: &List,
        frame: &mut Frame,
        budget: &mut Budget,
        limit: i32,
        paint: fn(&mut Band),
    ) -> bool {
        budget.spend(cost::PAINT);
        let mut tiles = [[0; 8]; COLUMNS + 2];
        let mut has_painted = false;
        for (row, &wanted) in self.stale.iter().enumerate().skip(self.rows) {
            if wanted == 0 {
                continue;
            }
            if has_painted && budget.spent() >= limit {
                self.rows = row;
                return false;
            }
            let mut band = Band {
                items: &list.items,
                pool: &list.pool.bytes,
                top: row as i32 * 8,
                left: wanted.trailing_zeros() as i32 * 8,
                right: (wanted.ilog2() as i32 + 1) * 8,
                tiles: &mut tiles,
                wanted,
                out: &mut frame.interface[self.tiles..],
                tally: Tally::default(),
            };
            paint(&mut band);
            band.charge(budget);
            has_painted = true;
            self.tiles += wanted.count_ones() as usize;
        }
        self.rows = ROWS;
        true
    }

    /// Has `frame` show the tiles, which must all be painted.
    pub fn hand_over(&mut self, frame: &mut Frame) {
        debug_assert_eq!(self.rows, ROWS);
        frame.interface_count = self.tiles;
        *self = Self::new();
    }
}
