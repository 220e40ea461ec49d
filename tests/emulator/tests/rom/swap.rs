//! Swap's book, on the ROM.

use quadrille_emulator::{Console, Keys, Script};

/// Half a second.
const HINT_FRAMES: usize = 30;

#[test]
fn hints_come_in_time_and_win_the_english_sixteen_after_a_slip() {
    let mut console = Console::new();
    console.play(&Script::named("swap-board"));
    console.play(&Script::spelled("AAAAA"));
    let verdicts = |console: &Console| {
        let lines = console
            .trace()
            .iter()
            .filter(|line| line.text.starts_with("hint "));
        lines.map(|line| line.text.clone()).collect::<Vec<_>>()
    };
    // One hint goes back to after the first move, and 45 more win at par.
    for asked in 1..=46 {
        console.play(&Script(vec![Keys::SELECT]));
        let mut frames = 1;
        while verdicts(&console).len() < asked {
            console.wait(1);
            frames += 1;
            assert!(frames <= HINT_FRAMES, "hint {asked} is late");
        }
        assert_eq!(console.frame_of("won swap"), None);
        console.press(Keys::A);
    }
    console.wait(120);
    assert_eq!(verdicts(&console)[..2], ["hint lost 1", "hint winnable"]);
    assert_eq!(console.screen(), "result");
    console.assert_healthy();
}
