//! How soon the cartridge answers.

use crate::{Console, Keys, Script};

/// Presses to time: what each is, the script that leads there, and the button.
pub const PRESSES: [(&str, Option<&str>, Keys); 8] = [
    ("home, moving", None, Keys::RIGHT),
    ("home, choosing", None, Keys::A),
    ("Mines, moving", Some("mines-expert"), Keys::RIGHT),
    ("Mines, pausing", Some("mines-expert"), Keys::START),
    ("Craters, walking", Some("craters-play"), Keys::RIGHT),
    ("editor, moving", Some("craters-editor"), Keys::RIGHT),
    ("Snake, turning", Some("snake-play"), Keys::UP),
    ("Swap, hopping", Some("swap-play"), Keys::A),
];

const PATIENCE: usize = 60;

/// The frames from holding `keys` until the picture differs from that of a
/// console on which nothing is held, counting the frame that shows it.
pub fn frames_to_answer(script: Option<&str>, keys: Keys) -> Option<usize> {
    let [mut pressed, mut idle] = [(); 2].map(|()| {
        let mut console = Console::new();
        match script {
            Some(name) => console.play(&Script::named(name)),
            None => console.wait(PATIENCE),
        }
        console
    });
    (1..PATIENCE).find(|_| {
        pressed.step(keys);
        idle.step(Keys::NONE);
        pressed.screenshot() != idle.screenshot()
    })
}

/// The fewest frames from power-on after which a tap of A leaves the home screen.
pub fn frames_to_start(switch_on: impl Fn() -> Console) -> Option<usize> {
    (0..PATIENCE).find(|&frames| {
        let mut console = switch_on();
        console.wait(frames);
        console.step(Keys::A);
        console.wait(1);
        console.frame_of("screen menu").is_some()
    })
}
