//! Unpacks the app, and lays out the heap so that none of it is wasted.
//!
//! agb keeps a hash table of the tiles in video memory, which doubles seven
//! times on the way to holding ours. The outgrown tables add up to 40 KB of
//! holes that nothing else is small enough, or plentiful enough, to fill. So
//! they are made in the place that the app takes afterwards.

use core::hint::black_box;
use core::mem::MaybeUninit;

use agb::display::tiled::DynamicTile16;
use alloc::boxed::Box;
use alloc::vec::Vec;
use quadrille::App;

use crate::video::DYNAMIC_TILES;

/// Enough for all the outgrown tables, and too little for the last one as well.
const SCRATCH: usize = 48 * 1024;

const WORDS: usize = size_of::<App>() / 4;

/// The app as it is before power-on, in ROM.
///
/// It is a list of runs: a count of zeros, a count of words, and those words.
/// The compiler makes one long run. As that is nearly all zeros, `tools/squeeze`
/// finds it by the last two fields, and puts many short ones in its place.
#[repr(C)]
pub struct Image {
    counts: [usize; 2],
    app: App,
    words: usize,
    marker: [u8; 4],
}

const _: () = assert!(size_of::<Image>() == 4 * (WORDS + 4), "it has no padding");

impl Image {
    pub const fn of(app: App) -> Self {
        Self {
            counts: [0, WORDS],
            app,
            words: WORDS,
            marker: *b"APP.",
        }
    }

    /// The app is larger than the stack, so it goes from ROM straight to the heap.
    fn unpack(&'static self) -> Box<App> {
        let mut app = Box::<App>::new_uninit();
        let to = app.as_mut_ptr().cast::<MaybeUninit<usize>>();
        // The compiler must not go by what it thinks is there.
        let mut from = black_box(&raw const *self).cast::<usize>();
        let mut done = 0;
        // SAFETY: the runs add up to the words of an `App`, so they fill the box.
        // An `App` owns nothing outside itself, so a copy of its bytes is another.
        unsafe {
            while done < WORDS {
                let [zeros, words] = from.cast::<[usize; 2]>().read();
                to.add(done).write_bytes(0, zeros);
                to.add(done + zeros)
                    .copy_from_nonoverlapping(from.add(2).cast(), words);
                from = from.add(2 + words);
                done += zeros + words;
            }
            app.assume_init()
        }
    }
}

/// Returns the app, on the heap, and the blank tiles that the video needs.
pub fn lay_out(image: &'static Image) -> (Box<App>, Vec<DynamicTile16>) {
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
    (image.unpack(), tiles)
}
