//! Random input, spread over every game and the editor.

use std::fs;

use quadrille_thumb::SloppyThumb;

use crate::load::BOOT_FRAMES;
use crate::{Console, Keys, Monkey, Script, in_repository};

/// The frames of random input in one [`episode`].
pub const EPISODE_FRAMES: usize = 2000;

/// The scripts that episodes start with, in turn. `None` is the home screen with a full save.
const STARTS: [Option<&str>; 10] = [
    Some("mines-expert"),
    Some("craters-play"),
    Some("craters-editor"),
    Some("snake-play"),
    Some("swap-play"),
    None,
    Some("mines-flood"),
    Some("craters-win"),
    Some("craters-share"),
    None,
];

/// How many episodes it takes to start everywhere once.
pub const EPISODES_A_ROUND: usize = STARTS.len();

/// A file of `tests/fixtures`.
pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_repository("tests/fixtures").join(name)).expect("the fixture is there")
}

/// A save of version 1, with every record at its largest.
pub fn full_save() -> Vec<u8> {
    fixture("v1/full.sav")
}

/// Whether an episode's presses are made by a sloppy thumb. Every other round's are.
pub fn is_sloppy(episode: usize) -> bool {
    episode / EPISODES_A_ROUND % 2 == 1
}

/// A console that has just been switched on, and what to play on it: the way to
/// a starting place, and then [`EPISODE_FRAMES`] of random presses.
pub fn episode(number: usize) -> (Console, Script) {
    let (console, mut script) = match STARTS[number % STARTS.len()] {
        Some(name) => (Console::new(), Script::named(name)),
        None => (
            Console::with_save(&full_save()),
            Script(vec![Keys::NONE; BOOT_FRAMES]),
        ),
    };
    let mut thumb = is_sloppy(number).then(|| SloppyThumb::new(number as u64));
    let presses = Monkey::new(number as u64).take(EPISODE_FRAMES);
    script.0.extend(presses.map(|keys| {
        thumb
            .as_mut()
            .map_or(keys, |thumb| Keys::from_bits(thumb.press(keys.bits())))
    }));
    (console, script)
}
