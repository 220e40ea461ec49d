//! Copies of the core's hottest loops, as ARM code in IWRAM.
//!
//! Everything else is Thumb code in ROM, behind a 16-bit bus with wait states.
//! Each core function here is `inline(always)`, so its whole body lands in the
//! wrapper. IWRAM is shared with the stack: add to it sparingly.

use quadrille::{Band, FastPaths};

pub const fn paths() -> FastPaths {
    let mut paths = FastPaths::PORTABLE;
    paths.paint = paint_band;
    paths
}

#[unsafe(link_section = ".iwram.paint_band")]
#[instruction_set(arm::a32)]
#[inline(never)]
fn paint_band(band: &mut Band) {
    band.paint();
}
