//! Starting up on time, and sleep, which agb does not offer.

use core::arch::asm;
use core::cell::Cell;

use agb::external::critical_section::{self, Mutex};
use agb::interrupt::{Interrupt, InterruptHandler, add_interrupt_handler};
use quadrille::{App, Buttons};

const DISPLAY_CONTROL: *mut u16 = 0x0400_0000 as *mut u16;
const KEY_CONTROL: *mut u16 = 0x0400_0132 as *mut u16;
const INTERRUPTS_ENABLED: *mut u16 = 0x0400_0200 as *mut u16;

const FORCED_BLANK: u16 = 1 << 7;
/// Interrupt when all of the listed keys are down.
const ON_ALL_KEYS: u16 = 0b11 << 14;

static VBLANKS: Mutex<Cell<u32>> = Mutex::new(Cell::new(0));

/// Makes start-up last exactly [`App::START_UP_FRAMES`].
pub struct StartUp {
    _counter: InterruptHandler,
}

impl StartUp {
    pub fn begin() -> Self {
        // SAFETY: the handler does not allocate.
        let counter = unsafe {
            add_interrupt_handler(Interrupt::VBlank, |section| {
                VBLANKS.borrow(section).update(|count| count + 1);
            })
        };
        Self { _counter: counter }
    }

    pub fn finish(self) {
        while critical_section::with(|section| VBLANKS.borrow(section).get()) < App::START_UP_FRAMES
        {
            agb::halt();
        }
    }
}

/// Stops the CPU and the screen until L, R and Select are down.
///
/// An emulator may return at once. The core stays asleep until it sees those
/// buttons itself, so that only means being called again.
pub fn sleep() {
    let wake = Buttons::L | Buttons::R | Buttons::SELECT;
    // SAFETY: these are the console's own registers, each put back as it was,
    // and BIOS call 3 (Stop) touches no memory of ours.
    unsafe {
        let display = DISPLAY_CONTROL.read_volatile();
        let interrupts = INTERRUPTS_ENABLED.read_volatile();
        DISPLAY_CONTROL.write_volatile(display | FORCED_BLANK);
        KEY_CONTROL.write_volatile(ON_ALL_KEYS | wake.bits());
        INTERRUPTS_ENABLED.write_volatile(interrupts | 1 << Interrupt::Keypad as u16);
        asm!("swi 3", clobber_abi("C"));
        KEY_CONTROL.write_volatile(0);
        INTERRUPTS_ENABLED.write_volatile(interrupts);
        DISPLAY_CONTROL.write_volatile(display);
    }
}
