//! A breadth-first search that advances a whole row of cells at a time.

use super::{Cell, CellSet, Field, Grid};

/// The cells that a search reached last. Those that it has yet to reach are a
/// set that the caller keeps, so that two floods can race for them.
#[derive(Clone)]
pub struct Flood {
    front: CellSet,
    /// No cell of the front is above or below these rows.
    top: u8,
    bottom: u8,
    takes_portals: bool,
}

impl Flood {
    /// A flood that has reached `cells`, which it takes out of `free`.
    pub fn from(cells: impl IntoIterator<Item = Cell>, free: &mut CellSet) -> Self {
        let mut flood = Self {
            front: CellSet::EMPTY,
            top: u8::MAX,
            bottom: 0,
            takes_portals: true,
        };
        for cell in cells {
            flood.reach(cell, free);
        }
        flood
    }

    /// A flood that has reached the outermost cells, and takes no portal.
    pub(super) fn from_rim(grid: Grid) -> Self {
        Self {
            front: grid.rim(),
            top: 0,
            bottom: grid.rows() - 1,
            takes_portals: false,
        }
    }

    pub(super) fn ignore_portals(&mut self) {
        self.takes_portals = false;
    }

    #[inline(always)]
    fn reach(&mut self, cell: Cell, free: &mut CellSet) {
        free.remove(cell);
        self.front.insert(cell);
        self.top = self.top.min(cell.y);
        self.bottom = self.bottom.max(cell.y);
    }

    /// The cells that the last step reached.
    pub(super) fn front_size(&self) -> i16 {
        let mut size = 0;
        for &(mut row) in self
            .front
            .0
            .get(self.top.into()..=self.bottom.into())
            .unwrap_or(&[])
        {
            // A front is thin, so this is quicker than `count_ones` on a CPU that lacks it.
            while row != 0 {
                row &= row - 1;
                size += 1;
            }
        }
        size
    }

    /// Goes one step further into `free`, and says whether that reached anything.
    #[inline(never)]
    pub fn spread(&mut self, free: &mut CellSet, field: &Field) -> bool {
        if self.top > self.bottom {
            return false;
        }
        let mut crossings = 0u16;
        if self.takes_portals && self.may_touch_a_portal(field) {
            for (index, &[before, _]) in field.crossings.iter().enumerate() {
                if self.front.contains(before) {
                    crossings |= 1 << index;
                }
            }
        }
        let mut has_found = if field.wraps {
            self.spread_round_edges(free, field)
        } else {
            self.spread_within_walls(free, field)
        };
        for &[_, beyond] in &field.crossings {
            if crossings == 0 {
                break;
            }
            if crossings & 1 != 0 && free.contains(beyond) {
                self.reach(beyond, free);
                has_found = true;
            }
            crossings >>= 1;
        }
        has_found
    }

    /// A quick look round each portal, which spares most steps a try of every crossing.
    #[inline(always)]
    fn may_touch_a_portal(&self, field: &Field) -> bool {
        let mut mouths = field.portals.as_flattened().iter();
        field.wraps
            || mouths.any(|&Cell { x, y }| {
                let (y, rows) = (usize::from(y), &self.front.0);
                (rows[y - 1] | rows[y + 1] | rows[y] << 1 | rows[y] >> 1) >> x & 1 != 0
            })
    }

    /// The hot loop of every computer player: it visits only the rows in reach.
    #[inline(never)]
    fn spread_within_walls(&mut self, free: &mut CellSet, field: &Field) -> bool {
        self.top = self.top.saturating_sub(1);
        self.bottom = (self.bottom + 1).min(field.grid.rows() - 1);
        let (top, bottom) = (usize::from(self.top), usize::from(self.bottom));
        let (mut above, mut row, mut found) = (0, self.front.0[top], 0);
        let mut step = |below: u32, free: &mut u32| {
            let new = (above | below | row << 1 | row >> 1) & *free;
            *free ^= new;
            found |= new;
            (above, row) = (row, below);
            new
        };
        let (front, free) = (&mut self.front.0[..=bottom], &mut free.0[..=bottom]);
        for y in top..bottom {
            front[y] = step(front[y + 1], &mut free[y]);
        }
        front[bottom] = step(0, &mut free[bottom]);
        found != 0
    }

    fn spread_round_edges(&mut self, free: &mut CellSet, field: &Field) -> bool {
        (self.top, self.bottom) = (0, field.grid.rows() - 1);
        let rows = &mut self.front.0[..=usize::from(self.bottom)];
        let across = field.grid.columns() - 1;
        let (first, mut above, mut found) = (rows[0], rows[rows.len() - 1], 0);
        for y in 0..rows.len() {
            let row = rows[y];
            let below = rows.get(y + 1).copied().unwrap_or(first);
            let beside = row << 1 | row >> 1 | row << across | row >> across;
            rows[y] = (above | below | beside) & free.0[y];
            free.0[y] ^= rows[y];
            found |= rows[y];
            above = row;
        }
        found != 0
    }
}
