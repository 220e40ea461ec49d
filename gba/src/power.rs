//! Starting up on time, and sleep, which agb does not offer.

use core::arch::asm;
use core::cell::Cell;

use agb::external::critical_section::{self, CriticalSection, Mutex};
use agb::interrupt::{Interrupt, InterruptHandler, add_interrupt_handler};
use quadrille::{App, Buttons};

use crate::hardware::{
    DISPLAY_CONTROL, FORCED_BLANK, INTERRUPTS_ENABLED, KEY_CONTROL, Register, SOUND_SWITCH,
};

const KEY_INPUT: Register = Register(0x130);
const ALL_KEYS: u16 = 0x3FF;
/// Interrupt when any of the listed keys is down.
const ON_ANY_KEY: u16 = 1 << 14;

/// The settings that switching the sound circuit off may clear. The tone
/// generators' pitches cannot be read, but every note sets its own.
const SOUND_SETTINGS: [u16; 12] = [
    0x60, 0x62, 0x64, 0x68, 0x6C, 0x70, 0x72, 0x74, 0x78, 0x7C, 0x80, 0x82,
];

static VBLANKS: Mutex<Cell<u32>> = Mutex::new(Cell::new(0));
static WOKEN: Mutex<Cell<bool>> = Mutex::new(Cell::new(false));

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

/// Stops the console while the core is asleep, until any button is pressed.
///
/// The core stays asleep until it sees a press itself, so an emulator that
/// cannot stop only means being stopped again.
pub struct Sleep {
    _listener: InterruptHandler,
}

impl Sleep {
    pub fn listen() -> Self {
        let on_press = |section: CriticalSection| {
            WOKEN.borrow(section).set(true);
            // Lest a button that stays down interrupt over and over. The others
            // stay armed, in case this press came just before the stop.
            // SAFETY: it asks for fewer interrupts.
            unsafe { KEY_CONTROL.set(KEY_CONTROL.get() & !held_keys()) };
        };
        Self {
            // SAFETY: the handler does not allocate.
            _listener: unsafe { add_interrupt_handler(Interrupt::Keypad, on_press) },
        }
    }

    /// Returns buttons to add to the next frame's. Waking takes a moment, which
    /// a tap may not outlast, and then A stands in for it.
    pub fn until_pressed(&self) -> Buttons {
        stop();
        let was_woken = critical_section::with(|section| WOKEN.borrow(section).take());
        if was_woken && held_keys() == 0 {
            Buttons::A
        } else {
            Buttons::NONE
        }
    }
}

/// A bit for each button that is down.
fn held_keys() -> u16 {
    !KEY_INPUT.get() & ALL_KEYS
}

/// Stops the CPU, the screen and the sound circuit until a button is down.
// Not inlined, so that the tests can find the BIOS call.
#[inline(never)]
fn stop() {
    let sound = SOUND_SETTINGS.map(|place| (Register(place), Register(place).get()));
    let switches = [SOUND_SWITCH, DISPLAY_CONTROL, INTERRUPTS_ENABLED];
    let [switch, display, interrupts] = switches.map(Register::get);
    // SAFETY: the one interrupt that is asked for has a handler, each register
    // is put back as it was, and BIOS call 3 (Stop) touches no memory of ours.
    unsafe {
        INTERRUPTS_ENABLED.set(1 << Interrupt::Keypad as u16);
        DISPLAY_CONTROL.set(display | FORCED_BLANK);
        SOUND_SWITCH.set(0);
        KEY_CONTROL.set(ON_ANY_KEY | ALL_KEYS);
        asm!("swi 3", clobber_abi("C"));
        KEY_CONTROL.set(0);
        SOUND_SWITCH.set(switch);
        for (register, value) in sound {
            register.set(value);
        }
        DISPLAY_CONTROL.set(display);
        INTERRUPTS_ENABLED.set(interrupts);
    }
}
