//! Rearranges the backdrop's map in video memory.
//!
//! Through agb, a screenful of entries would take three frames, on the way in and on the way
//! out. agb writes this map only once, so it is ours to change.

use core::array;

use quadrille::BackdropRow;

/// The control register of the second background.
const CONTROL: *const u16 = 0x0400_000A as _;
const VIDEO_MEMORY: usize = 0x0600_0000;
const COLUMNS: usize = 32;
/// Where an entry has its two flips.
const FLIP_SHIFT: u16 = 10;

/// Where a row of the map starts.
fn row(index: usize) -> *mut u16 {
    // SAFETY: the register can always be read.
    let block = usize::from(unsafe { CONTROL.read_volatile() } >> 8 & 31);
    (VIDEO_MEMORY + block * 0x800 + index * COLUMNS * 2) as _
}

#[derive(Default)]
pub struct BackdropMap {
    /// While it is rearranged, the entries that it repeated: two to a word.
    pattern: Option<[[u32; 2]; 4]>,
}

impl BackdropMap {
    pub fn repeats(&self) -> bool {
        self.pattern.is_none()
    }

    #[inline(never)]
    pub fn rearrange(&mut self, change: &BackdropRow) {
        // SAFETY: these are entries of the map.
        let read = |index| unsafe { row(index).cast::<[u32; 2]>().read_volatile() };
        let pattern = self.pattern.get_or_insert_with(|| array::from_fn(read));
        let (tiles, row): (&[u16; 16], _) = (bytemuck::cast_ref(pattern), row(change.row.into()));
        for (column, &entry) in change.entries.iter().enumerate() {
            let entry = tiles[usize::from(entry & 15)] | u16::from(entry >> 4) << FLIP_SHIFT;
            // SAFETY: it is an entry of the map, and any value is valid there.
            unsafe { row.add(column).write_volatile(entry) };
        }
    }

    #[inline(never)]
    pub fn restore(&mut self) {
        let Some(pattern) = self.pattern.take() else {
            return;
        };
        for index in 0..BackdropRow::ROWS {
            let (row, tiles) = (row(index).cast::<[u32; 2]>(), pattern[index % 4]);
            for repeat in 0..COLUMNS / 4 {
                // SAFETY: the same, for four entries.
                unsafe { row.add(repeat).write_volatile(tiles) };
            }
        }
    }
}
