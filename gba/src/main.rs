//! The ROM: reads the buttons, runs the core, and shows and plays what it returns.

#![no_std]
#![no_main]

extern crate alloc;

use agb::input::{Button, ButtonState};
use alloc::boxed::Box;
use quadrille::{App, Buttons, Platform, Site};
use quadrille_gba::audio::Audio;
use quadrille_gba::cable::Port;
use quadrille_gba::video::Video;
use quadrille_gba::{added, fast, power, save_chip};

#[used]
static SITE: Site = Site::new(option_env!("QUADRILLE_SITE"));

/// The app is larger than the stack, so it is copied from ROM straight to the heap.
#[inline(never)]
fn new_app() -> Box<App> {
    Box::write(Box::new_uninit(), const { App::new(fast::paths()) })
}

fn buttons() -> Buttons {
    const KEYS: [(Button, Buttons); 10] = [
        (Button::A, Buttons::A),
        (Button::B, Buttons::B),
        (Button::Select, Buttons::SELECT),
        (Button::Start, Buttons::START),
        (Button::Right, Buttons::RIGHT),
        (Button::Left, Buttons::LEFT),
        (Button::Up, Buttons::UP),
        (Button::Down, Buttons::DOWN),
        (Button::R, Buttons::R),
        (Button::L, Buttons::L),
    ];
    let state = ButtonState::current();
    let held = KEYS.iter().filter(|(key, _)| state.is_pressed(*key));
    held.fold(Buttons::NONE, |all, &(_, button)| all | button)
}

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let start_up = power::StartUp::begin();
    let mut save_chip = save_chip::open();
    let mut app = new_app();
    app.attach(added::bytes());
    app.set_platform(Platform {
        // Kept from the optimiser, so that a test can give a built ROM an address.
        site: core::hint::black_box(&SITE),
        ..Platform::CONSOLE
    });
    app.power_on(&mut save_chip);
    let mut video = Video::new(gba.graphics.get());
    let mut audio = Audio::new(&mut gba.mixer);
    let sleep = power::Sleep::listen();
    let mut port = Port::open();
    start_up.finish();

    let mut waking_tap = Buttons::NONE;
    loop {
        let frame = app.update_linked(buttons() | waking_tap, &mut save_chip, &mut port);
        for event in frame.events() {
            agb::println!("{}", event);
        }
        waking_tap = if frame.is_asleep() && audio.is_silent() {
            video.skip_frame();
            sleep.until_pressed()
        } else {
            video.show_at_vblank(frame);
            Buttons::NONE
        };
        audio.frame(frame.sound().into());
    }
}
