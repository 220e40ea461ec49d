//! What a panic does. None is known, and the tests fail on the line that this logs.
//!
//! It trusts neither the heap nor agb, and may be reached from an interrupt.

use core::cell::Cell;
use core::panic::PanicInfo;

use agb::external::critical_section::{self, Mutex};

use crate::hardware::{self, DISPLAY_CONTROL, VIDEO_MEMORY};

/// Mode 3 and background 2: one colour for each pixel, in reading order.
const BITMAP: u16 = 3 | 1 << 10;

static HAS_PANICKED: Mutex<Cell<bool>> = Mutex::new(Cell::new(false));

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    // SAFETY: this never returns to anything of agb's.
    unsafe { hardware::reset() };
    // Formatting the message can itself panic, and must then not be tried again.
    if critical_section::with(|section| HAS_PANICKED.borrow(section).replace(true)) {
        show(&"The cause cannot be shown.", info);
    } else {
        agb::eprintln!("{}", info);
        show(&info.message(), info);
    }
    loop {
        agb::halt();
    }
}

fn show(message: &dyn core::fmt::Display, info: &PanicInfo) {
    quadrille::draw_crash(message, info.location(), &mut |pixels, colour| {
        for index in pixels {
            // SAFETY: the core names only pixels of the screen, which this mode keeps here.
            unsafe { VIDEO_MEMORY.add(index).write_volatile(colour) }
        }
    });
    // SAFETY: this starts no DMA and no interrupt.
    unsafe { DISPLAY_CONTROL.set(BITMAP) };
}
