//! Snake on the ROM: no length and no computer player makes a frame late.

use quadrille_emulator::{Console, FRAME_CYCLES, Keys, Load, Script};

const COUNTDOWN_FRAMES: usize = 113;
const FRAMES_A_TICK: usize = 4;
const COLUMNS: usize = 30;
const ROWS: usize = 18;

/// Plays as `snake-play` does, up to Snake's menu.
fn open_menu(console: &mut Console) {
    for keys in Script::named("snake-play").0 {
        console.step(keys);
        if console.screen() == "menu" {
            return console.wait(30);
        }
    }
    panic!("snake-play never reaches the menu");
}

fn press_all(console: &mut Console, presses: &[Keys]) {
    presses.iter().for_each(|&keys| console.press(keys));
}

/// Starts on the large grid at the top speed without walls, `modes` on from Classic.
fn start_largest_and_fastest(modes: usize) -> Console {
    let [a, down, right] = [Keys::A, Keys::DOWN, Keys::RIGHT];
    let mut console = Console::new();
    open_menu(&mut console);
    press_all(&mut console, &[down, down, a]);
    press_all(&mut console, &vec![right; modes]);
    press_all(
        &mut console,
        &[down, down, right, down, right, right, down, right],
    );
    console.press(Keys::START);
    wait_out_countdown(&mut console);
    console
}

fn wait_out_countdown(console: &mut Console) {
    let began = console.frame_of("screen snake").expect("a game has begun");
    console.wait(began + COUNTDOWN_FRAMES + 1 - console.frame());
}

/// Goes once over every cell: along a row, down, and back along the next. That
/// needs no sight of the food, and never crashes however long the snake is.
fn lap(console: &mut Console) {
    for row in 0..ROWS {
        let along = [Keys::RIGHT, Keys::LEFT][row % 2];
        for (keys, ticks) in [(along, COLUMNS - 1), (Keys::DOWN, 1)] {
            console.run(ticks * FRAMES_A_TICK, keys);
        }
    }
}

/// The median cycles of a frame while `play` runs.
fn median_of(console: &mut Console, play: impl FnOnce(&mut Console)) -> u32 {
    let first = console.frame();
    play(console);
    Load::of(console.cycles()[first..].iter().copied()).percentile(50)
}

#[test]
fn a_bot_fills_the_largest_board_at_top_speed_with_no_late_frame() {
    let mut console = start_largest_and_fastest(0);
    let when_short = median_of(&mut console, lap);
    (0..17).for_each(|_| lap(&mut console));
    let when_long = median_of(&mut console, lap);
    assert!(
        when_long < when_short + FRAME_CYCLES / 50,
        "{when_short} cycles, then {when_long}"
    );

    // Saving and continuing a long snake must keep time too.
    console.press(Keys::START);
    console.wait(30);
    assert_eq!(console.screen(), "pause");
    console.assert_healthy();
    console.power_cycle();
    console.wait(40);
    press_all(&mut console, &[Keys::A, Keys::A]);
    wait_out_countdown(&mut console);
    for _ in 0..12 {
        if console.screen() == "snake" {
            lap(&mut console);
        }
    }
    assert!(
        console.frame_of("won snake").is_some(),
        "{:?}",
        console.trace()
    );
    console.assert_healthy();
}

#[test]
fn the_rival_keeps_time_on_the_largest_board_at_top_speed() {
    let mut console = start_largest_and_fastest(3);
    let mut frames_of_play = 0;
    while frames_of_play < 4000 {
        if console.screen() == "snake" {
            console.wait(1);
            frames_of_play += 1;
        } else {
            console.press(Keys::START);
        }
    }
    console.assert_healthy();
}

#[test]
fn every_show_of_the_demo_keeps_time() {
    let mut console = Console::new();
    console
        .run_until("screen demo", 2000)
        .expect("the idle home screen starts the demo");
    console.wait(4 * 40 * 60);
    assert_eq!(console.trace().last().unwrap().text, "screen demo");
    console.assert_healthy();
}
