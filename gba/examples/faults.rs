//! A ROM that goes wrong on request, for the tests. It plays a tune until then.
//!
//! | button | panics |
//! |---|---|
//! | A | with an index out of bounds |
//! | B | with the heap used up |
//! | L | inside an interrupt |
//! | R | with a message that panics when it is formatted |
//! | Select | by dividing in IWRAM, which the ROM must never do |
#![no_std]
#![no_main]

extern crate alloc;

use core::fmt::{self, Display};
use core::hint::black_box;

use agb::input::{Button, ButtonState};
use agb::interrupt::{Interrupt, VBlank, add_interrupt_handler};
use alloc::boxed::Box;
use quadrille::Tune;
use quadrille_gba::audio::Audio;
use quadrille_sound::{Request, Score};

struct Unprintable;

impl Display for Unprintable {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        panic!("{self}")
    }
}

#[unsafe(link_section = ".iwram.remainder")]
#[instruction_set(arm::a32)]
#[inline(never)]
fn remainder(dividend: u32, divisor: u32) -> u32 {
    dividend % divisor
}

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let is_pressed = |button| ButtonState::current().is_pressed(button);
    let mut audio = Audio::new(&mut gba.mixer);
    let vblank = VBlank::get();
    // SAFETY: the handler does not allocate.
    let _handler = unsafe {
        add_interrupt_handler(Interrupt::VBlank, move |_| {
            assert!(!is_pressed(Button::L), "in an interrupt");
        })
    };
    loop {
        vblank.wait_for_vblank();
        audio.frame(Request {
            music: Some(Score::of(Tune::Title)),
            cues: &[],
            music_volume: 10,
            effects_volume: 10,
        });
        if is_pressed(Button::A) {
            black_box([0; 3][black_box(7)]);
        }
        while is_pressed(Button::B) {
            black_box(Box::leak(Box::new([0u8; 1024])));
        }
        assert!(!is_pressed(Button::R), "{Unprintable}");
        if is_pressed(Button::Select) {
            black_box(remainder(black_box(1), black_box(0)));
        }
    }
}
