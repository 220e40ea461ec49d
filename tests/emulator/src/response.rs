//! How soon the cartridge answers.

use crate::{Console, Keys, Script};

/// The way to a place: perhaps a key script, and then presses as [`Script::spelled`] has them.
pub type Way = (Option<&'static str>, &'static str);

const EXPERT: Option<&str> = Some("mines-expert");

/// Presses to time: what each is, the way there, and the button.
pub const PRESSES: [(&str, Way, Keys); 17] = [
    ("home, moving", (None, " "), Keys::RIGHT),
    ("home, choosing", (None, " "), Keys::A),
    ("a menu, moving", (None, " A."), Keys::DOWN),
    ("a menu, scrolling", (None, " A."), Keys::UP),
    ("help, turning a page", (None, " A.uA."), Keys::RIGHT),
    ("Mines, moving", (EXPERT, ""), Keys::RIGHT),
    ("Mines, a hint on Expert", (EXPERT, "A "), Keys::SELECT),
    ("Mines, pausing", (EXPERT, "A "), Keys::START),
    ("the pause menu, moving", (EXPERT, "A S."), Keys::DOWN),
    ("the pause menu, closing", (EXPERT, "A S."), Keys::B),
    ("a dialog, opening", (EXPERT, "A S.d."), Keys::A),
    ("a dialog, moving", (EXPERT, "A S.dA."), Keys::DOWN),
    ("a dialog, closing", (EXPERT, "A S.dA."), Keys::B),
    ("Craters, walking", (Some("craters-play"), ""), Keys::RIGHT),
    ("editor, moving", (Some("craters-editor"), ""), Keys::RIGHT),
    ("Snake, turning", (Some("snake-play"), ""), Keys::UP),
    ("Swap, hopping", (Some("swap-play"), ""), Keys::A),
];

const PATIENCE: usize = 60;

/// The frames from holding `keys` until the picture differs from that of a
/// console on which nothing is held, counting the frame that shows it.
pub fn frames_to_answer((script, letters): Way, keys: Keys) -> Option<usize> {
    let [mut pressed, mut idle] = [(); 2].map(|()| {
        let mut console = Console::new();
        console.play(&script.map(Script::named).unwrap_or_default());
        console.play(&Script::spelled(letters));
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
