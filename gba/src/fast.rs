//! Copies of the core's hottest loops, as ARM code in IWRAM.
//!
//! Everything else is Thumb code in ROM, behind a 16-bit bus with wait states.
//! Each core function here is `inline(always)`, so its whole body lands in the
//! wrapper. IWRAM is shared with the stack: add to it sparingly.

use quadrille::mines::Dealer;
use quadrille::{Band, FastPaths};

pub const fn paths() -> FastPaths {
    FastPaths {
        paint: paint_band,
        games: &[&(deal_mines as fn(&mut Dealer))],
    }
}

#[unsafe(link_section = ".iwram.paint_band")]
#[instruction_set(arm::a32)]
#[inline(never)]
fn paint_band(band: &mut Band) {
    band.paint();
}

#[unsafe(link_section = ".iwram.deal_mines")]
#[instruction_set(arm::a32)]
#[inline(never)]
fn deal_mines(dealer: &mut Dealer) {
    // The dealer lives in EWRAM, where a word takes six cycles and not one, so
    // it works on the stack. Moving it there and back costs far less.
    // SAFETY: the copy replaces the original before anything can look at that,
    // since a panic never returns.
    let mut copy = unsafe { core::ptr::read(dealer) };
    copy.deal_slice();
    // SAFETY: as above.
    unsafe { core::ptr::write(dealer, copy) };
}
