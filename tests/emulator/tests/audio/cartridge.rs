//! The sound of the cartridge itself, while it changes screens, saves and sleeps.

use quadrille_emulator::link::Party;
use quadrille_emulator::{Console, Keys, Monkey, Script};

use crate::ear::{self, samples};

/// Rows of the settings screen.
const MUSIC_ROW: usize = 2;
const EFFECTS_ROW: usize = 3;

/// On the home screen and recording, with these rows of the settings turned down to 0.
fn muted(rows: &[usize]) -> Console {
    let mut console = Console::new();
    console.wait(40);
    for &row in rows {
        go(&mut console, Keys::SELECT, "settings");
        (0..row).for_each(|_| console.press(Keys::DOWN));
        (0..10).for_each(|_| console.press(Keys::LEFT));
        go(&mut console, Keys::B, "home");
    }
    console.wait(60);
    console.record_audio();
    console
}

fn go(console: &mut Console, keys: Keys, screen: &str) {
    console.press(keys);
    console.wait(20);
    assert_eq!(console.screen(), screen);
}

fn sound(console: &mut Console) -> Vec<f64> {
    console.assert_healthy();
    ear::mono(&console.take_audio())
}

#[test]
fn changing_screens_and_saving_do_not_disturb_the_music() {
    let mut busy = muted(&[EFFECTS_ROW]);
    let start = busy.frame();
    for _ in 0..6 {
        go(&mut busy, Keys::SELECT, "settings");
        // A new theme redraws everything, and is saved.
        busy.press(Keys::RIGHT);
        go(&mut busy, Keys::B, "home");
        busy.wait(30);
    }
    assert!(busy.frame_of("saved") > Some(start));

    let mut idle = muted(&[EFFECTS_ROW]);
    idle.wait(busy.frame() - start);
    let (busy, idle) = (sound(&mut busy), sound(&mut idle));
    assert!(ear::rms(&idle) > 8.0);
    // mGBA moves the odd sample a little when the bus is busy. A lost buffer would be over 10.
    let disturbance = ear::loudest_moment(&ear::difference(&busy, &idle));
    assert!(disturbance < 1.5, "{disturbance}");
}

#[test]
fn opening_a_game_fades_the_title_out_before_its_own_tune_starts() {
    let record = |keys| {
        let mut console = muted(&[EFFECTS_ROW]);
        console.press(keys);
        console.wait(120);
        sound(&mut console)
    };
    let (title, game) = (record(Keys::NONE), record(Keys::A));
    // What is left of the title's level, a frame at a time.
    let frames = game.chunks(samples(1)).zip(title.chunks(samples(1)));
    let shares = Vec::from_iter(frames.map(|(game, title)| ear::rms(game) / ear::rms(title)));
    let faded = shares.iter().position(|&share| share < 0.2);
    let fade = &shares[..=faded.expect("the title should fade")];
    assert!(
        fade.windows(2).all(|pair| pair[0] - pair[1] < 0.25),
        "{fade:?}"
    );
    assert!(ear::rms(&game[samples(30)..]) > 8.0);
    assert!(ear::rms(&ear::difference(&game, &title)[samples(30)..]) > 8.0);
}

#[test]
fn with_both_volumes_at_0_a_game_is_silent() {
    let mut console = muted(&[EFFECTS_ROW, MUSIC_ROW]);
    for keys in [Keys::A, Keys::A, Keys::RIGHT, Keys::A, Keys::START] {
        console.press(keys);
        console.wait(30);
    }
    assert!(ear::peak(&sound(&mut console)) < 0.1);
}

#[test]
fn sleep_is_silent_and_waking_brings_the_music_back() {
    let combination = Keys::L | Keys::R | Keys::SELECT;
    let mut console = muted(&[]);
    console.press(combination);
    console.wait(240);
    console.take_audio();
    console.wait(60);
    assert!(ear::peak(&ear::mono(&console.take_audio())) < 0.1);
    console.run(10, combination);
    console.wait(120);
    assert!(ear::rms(&ear::mono(&console.take_audio())) > 8.0);
}

#[test]
fn random_play_does_not_clip() {
    let mut console = muted(&[]);
    for keys in Monkey::new(1).take(3000) {
        console.step(keys);
    }
    let peak = ear::stereo_peak(&console.take_audio());
    assert!((40.0..ear::NEAR_CLIPPING).contains(&peak), "{peak}");
}

#[test]
fn four_consoles_on_a_bad_cable_do_not_disturb_each_others_music() {
    let mut alone = muted(&[EFFECTS_ROW]);
    let mut party = Party::of((0..4).map(|_| Console::new()).collect());
    party.all_play(&alone.keys().0[1..]);
    party.each(Console::record_audio);
    party.all_play(
        &quadrille_emulator::routes::LOBBY
            .script(&[0xff; 32 << 10])
            .0,
    );
    party.frames_a_fault = 10;
    party.wait(200);
    party.all_play(&Script::spelled("rrl   ").0);
    alone.wait(700);
    let alone = sound(&mut alone);
    for place in 0..4 {
        assert_eq!(party.consoles()[place].screen(), "link");
        let linked = ear::mono(&party.take_audio(place));
        // The consoles are not in step, so each recording starts at a sample of its own.
        let length = linked.len() - 4000;
        let disturbance = |shift: usize, length: usize| {
            let (linked, alone) = (&linked[2000..][..length], &alone[shift..][..length]);
            ear::loudest_moment(&ear::difference(linked, alone))
        };
        let shift =
            (0..4000).min_by(|&a, &b| disturbance(a, 4000).total_cmp(&disturbance(b, 4000)));
        let disturbance = disturbance(shift.unwrap(), length);
        assert!(
            length > 200_000 && disturbance < 1.5,
            "{place}: {disturbance}"
        );
    }
}
