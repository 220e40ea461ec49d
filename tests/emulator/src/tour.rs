//! Random input, spread over every game and the editor.

use std::fs;

use crate::{Console, Monkey, Script, in_repository};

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

/// A save with every record at its largest.
pub fn full_save() -> Vec<u8> {
    fs::read(in_repository("tests/fixtures/v1/full.sav")).expect("the fixture is there")
}

/// Switches on, walks to a starting place, and presses buttons at random. Its
/// last [`EPISODE_FRAMES`] are what `emulate --random` plays with `number` as the seed.
pub fn episode(number: usize) -> Console {
    let (mut console, script) = match STARTS[number % STARTS.len()] {
        Some(name) => (Console::new(), Script::named(name)),
        None => (Console::with_save(&full_save()), Script::default()),
    };
    console.play(&script);
    console.play(&Script(
        Monkey::new(number as u64).take(EPISODE_FRAMES).collect(),
    ));
    console
}
