//! A ROM that plays every tune and cue, for editing and testing the sound.
//! Its screen is blank; it names what is chosen in mGBA's log.
//!
//! | button | does |
//! |---|---|
//! | Right, Left | chooses a tune, the XM test card, or none |
//! | Start | plays the tune |
//! | Down, Up | chooses a cue |
//! | A | plays the cue |
//! | B, held | plays four more cues in every frame |
//! | L, R | turns the music or the effects up, round from 10 to 0 |
#![no_std]
#![no_main]

extern crate alloc;

use alloc::format;
use alloc::vec::Vec;

use agb::input::{Button, ButtonController};
use agb::interrupt::VBlank;
use quadrille::{Cue, Tune};
use quadrille_gba::audio::Audio;
use quadrille_sound::{Request, Score};

const VOLUMES: u8 = 11;

static TEST_CARD: Score = include!(concat!(env!("OUT_DIR"), "/test_card.rs"));

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut audio = Audio::new(&mut gba.mixer);
    let mut buttons = ButtonController::new();
    let vblank = VBlank::get();
    let all_cues = Cue::ALL;
    let mut all_tunes = Vec::new();
    for &tune in Tune::ALL {
        all_tunes.push((format!("{tune:?}"), Some(Score::of(tune))));
    }
    all_tunes.push(("XM test card".into(), Some(&TEST_CARD)));
    all_tunes.push(("none".into(), None));
    let mut flood = all_cues.chunks(4).cycle();
    let (mut tune, mut cue) = (all_tunes.len() - 1, 0);
    let (mut music, mut effects) = (7, 7);
    let mut playing = None;
    let mut was_silent = true;
    loop {
        vblank.wait_for_vblank();
        buttons.update();
        let pressed = |button| buttons.is_just_pressed(button);
        let turn = |index: usize, count: usize, back, forward| {
            (index + count + usize::from(pressed(forward)) - usize::from(pressed(back))) % count
        };
        let before = (tune, cue);
        tune = turn(tune, all_tunes.len(), Button::Left, Button::Right);
        cue = turn(cue, all_cues.len(), Button::Up, Button::Down);
        music = (music + u8::from(pressed(Button::L))) % VOLUMES;
        effects = (effects + u8::from(pressed(Button::R))) % VOLUMES;
        if (tune, cue) != before {
            agb::println!("tune {}, cue {:?}", all_tunes[tune].0, all_cues[cue]);
        }

        if pressed(Button::Start) {
            playing = all_tunes[tune].1;
        } else if pressed(Button::Select) {
            playing = None;
        }
        let cues = if buttons.is_pressed(Button::B) {
            flood.next().unwrap_or_default()
        } else if pressed(Button::A) {
            &all_cues[cue..=cue]
        } else {
            &[]
        };
        audio.frame(Request {
            music: playing,
            cues,
            music_volume: music,
            effects_volume: effects,
        });
        if audio.is_silent() && !was_silent {
            agb::println!("silent");
        }
        was_silent = audio.is_silent();
    }
}
