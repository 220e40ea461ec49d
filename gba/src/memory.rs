//! Lays out the heap so that none of it is wasted.
//!
//! agb keeps a hash table of the tiles in video memory, which doubles seven
//! times on the way to holding ours. The outgrown tables add up to 40 KB of
//! holes that nothing else is small enough, or plentiful enough, to fill. So
//! they are made in the place that the app takes afterwards.

use core::hint::black_box;

use agb::display::tiled::DynamicTile16;
use alloc::boxed::Box;
use alloc::vec::Vec;
use quadrille::App;

use crate::video::DYNAMIC_TILES;

/// Enough for all the outgrown tables, and too little for the last one as well.
const SCRATCH: usize = 48 * 1024;

/// Returns a copy of `app` on the heap, and the blank tiles that the video needs.
pub fn lay_out(app: &'static App) -> (Box<App>, Vec<DynamicTile16>) {
    let blank = || DynamicTile16::new().fill_with(0);
    let mut tiles = Vec::with_capacity(DYNAMIC_TILES);
    // After two tiles, agb's list of their uses has its full size, and stays where it is.
    tiles.resize_with(2, blank);

    let reserve = |bytes| black_box(Vec::<u8>::with_capacity(bytes));
    let scratch = reserve(SCRATCH);
    let rest = reserve(size_of::<App>() - SCRATCH);
    drop(scratch);
    tiles.resize_with(DYNAMIC_TILES, blank);
    drop(rest);
    (boxed(app), tiles)
}

/// The app is larger than the stack, so it goes from ROM straight to the heap.
fn boxed(app: &'static App) -> Box<App> {
    let mut copy = Box::new_uninit();
    // SAFETY: an `App` owns nothing outside itself, so a copy of its bytes is
    // another, and the copy initialises the whole box.
    unsafe {
        core::ptr::copy_nonoverlapping(app, copy.as_mut_ptr(), 1);
        copy.assume_init()
    }
}
