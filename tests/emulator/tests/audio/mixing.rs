//! Effects, jingles, volumes and changes of tune.

use quadrille_emulator::Keys;

use crate::BANK;
use crate::ear::{self, CLICK_LIMIT, samples};
use crate::jukebox::Jukebox;
use quadrille_assets::sound::Sound;

/// Its opening has no drums or bright instruments to hide a click.
const SOFT_TUNE: Option<&str> = Some("Mines");

/// The tune's first seconds, with something done to it after `frames`.
fn soft_tune_with(frames: usize, change: impl FnOnce(&mut Jukebox)) -> Vec<f64> {
    let mut jukebox = Jukebox::with_volumes(10, 10);
    jukebox.choose_cue("Lose");
    jukebox.play_tune(SOFT_TUNE);
    jukebox.listen(frames);
    change(&mut jukebox);
    jukebox.listen(40)
}

/// Moments just after a note starts, when there is most to cut off.
const LOUD_MOMENTS: [usize; 4] = [2, 5, 108, 111];

#[test]
fn a_tune_stops_without_a_click() {
    for frames in LOUD_MOMENTS {
        let sound = soft_tune_with(frames, |jukebox| jukebox.tap(Keys::SELECT, 1));
        let click = ear::click(&sound);
        assert!(click < CLICK_LIMIT, "{click} after {frames} frames");
        assert!(ear::peak(&sound[samples(36)..]) < 1.0);
    }
}

#[test]
fn the_volume_changes_without_a_click() {
    for frames in LOUD_MOMENTS {
        // From 10 round to 0.
        let sound = soft_tune_with(frames, |jukebox| jukebox.tap(Keys::L, 1));
        assert!(ear::click(&sound) < CLICK_LIMIT, "after {frames} frames");
        assert!(ear::peak(&sound[samples(30)..]) < 1.0);
    }
}

#[test]
fn a_jingle_interrupts_without_a_click() {
    for frames in LOUD_MOMENTS {
        let sound = soft_tune_with(frames, |jukebox| jukebox.tap(Keys::A, 1));
        // The jingle's own bright first note comes after the fade.
        let click = ear::click(&sound[..samples(9)]);
        assert!(click < CLICK_LIMIT, "after {frames} frames");
    }
}

#[test]
fn a_jingle_has_the_stage_and_then_the_tune_returns() {
    let record = |tune| {
        let mut jukebox = Jukebox::new();
        jukebox.play_tune(tune);
        jukebox.play_cue("Win");
        jukebox.listen(300)
    };
    let (with_tune, alone) = (record(Some("Snake")), record(None));
    let level = |sound: &[f64], from: usize, to: usize| {
        ear::rms(&sound[sound.len() - samples(300 - from)..sound.len() - samples(300 - to)])
    };
    // The jingle ends on a rest, which the tune must not fill.
    assert!(level(&with_tune, 115, 125) < 1.0);
    assert!(level(&alone, 15, 60) > 8.0 && level(&with_tune, 15, 60) > 8.0);
    assert!(level(&alone, 160, 300) < 0.1 && level(&with_tune, 160, 300) > 8.0);
}

#[test]
fn a_record_replaces_a_win_and_not_the_other_way_round() {
    for order in [["Win", "Record"], ["Record", "Win"]] {
        let mut jukebox = Jukebox::new();
        order.iter().for_each(|name| jukebox.play_cue(name));
        let frames = jukebox.console.run_until("silent", 400).unwrap();
        // Choosing the second cue takes up to a lap of the list.
        let expected = if order[1] == "Record" {
            180..200
        } else {
            90..110
        };
        assert!(expected.contains(&frames), "{order:?}: {frames}");
    }
}

#[test]
fn every_cue_is_its_own_sound_and_carries_over_the_music() {
    let mut jukebox = Jukebox::new();
    let mut music: f64 = 0.0;
    for name in BANK.tune_names() {
        jukebox.play_tune(Some(name));
        music = music.max(ear::rms(&ear::through_speaker(&jukebox.listen(600))));
    }
    jukebox.play_tune(None);
    jukebox.listen(30);

    let mut heard: Vec<(&str, Vec<f64>)> = Vec::new();
    for (name, _) in &BANK.cues {
        jukebox.play_cue(name);
        jukebox.console.run_until("silent", 240).expect(name);
        let sound = jukebox.listen(10);
        let sound = sound[ear::onset(&sound)..].to_vec();
        let level = ear::loudest_moment(&ear::through_speaker(&sound));
        assert!(level > music, "{name} is at {level}, the music at {music}");
        for (other, known) in &heard {
            let apart = ear::rms(&ear::difference(&sound, known)) / ear::rms(&sound);
            assert!(apart > 0.5, "{name} sounds like {other}");
        }
        heard.push((name, sound));
    }
}

#[test]
fn an_effect_is_added_to_the_music_without_disturbing_it() {
    let record = |keys| {
        let mut jukebox = Jukebox::new();
        jukebox.choose_cue("Coin");
        jukebox.play_tune(Some("Snake"));
        jukebox.listen(100);
        jukebox.tap(keys, 1);
        jukebox.listen(60)
    };
    let added = ear::difference(&record(Keys::A), &record(Keys::NONE));
    assert!(ear::loudest_moment(&added) > 15.0);
    let after = ear::loudest_moment(&added[samples(30)..]);
    assert!(after < 1.5, "{after}");
}

#[test]
fn the_explosion_is_loud_long_and_low() {
    let mut jukebox = Jukebox::new();
    jukebox.play_cue("Explosion");
    let sound = jukebox.listen(90);
    let sound = &sound[ear::onset(&sound)..];
    assert!(ear::loudest_moment(sound) > 50.0);
    assert!(ear::rms(&sound[samples(40)..samples(50)]) > 10.0);
    assert!(ear::rms(&ear::through_speaker(sound)) < 0.6 * ear::rms(sound));
}

#[test]
fn each_volume_is_louder_than_the_last_and_0_is_silent() {
    let levels = |music, effects| {
        let mut jukebox = Jukebox::with_volumes(music, effects);
        jukebox.play_tune(Some("Title"));
        jukebox.play_cue("Confirm");
        ear::rms(&jukebox.listen(30))
    };
    for pair in [[1, 0], [0, 1]] {
        let levels = Vec::from_iter((0..=10).map(|v| levels(v * pair[0], v * pair[1])));
        assert_eq!(levels[0], 0.0);
        assert!(levels.is_sorted_by(|a, b| a < b), "{levels:?}");
    }

    let mut jukebox = Jukebox::with_volumes(0, 0);
    jukebox.play_tune(Some("Snake"));
    jukebox.console.run(60, Keys::B);
    assert_eq!(ear::peak(&jukebox.listen(60)), 0.0);
}

#[test]
fn silence_is_reported_only_once_it_is_true() {
    let mut jukebox = Jukebox::new();
    jukebox.play_tune(Some("Title"));
    jukebox.play_cue("Explosion");
    jukebox.play_tune(None);
    jukebox.console.run_until("silent", 120).unwrap();
    assert!(ear::peak(&jukebox.listen(0)) > 50.0);
    assert!(ear::peak(&jukebox.listen(30)) < 1.0);
}

#[test]
fn a_flood_of_cues_cannot_clip_run_late_or_leak() {
    let mut jukebox = Jukebox::with_volumes(10, 10);
    let flood = |jukebox: &mut Jukebox| {
        for name in BANK.tune_names() {
            jukebox.play_tune(Some(name));
            jukebox.console.wait(20);
            jukebox.console.run(250, Keys::B);
        }
        jukebox.play_tune(None);
        jukebox.console.run_until("silent", 400).unwrap();
        jukebox.console.heap_free()
    };
    let heap = flood(&mut jukebox);
    assert_eq!(flood(&mut jukebox), heap);
    let peak = ear::stereo_peak(&jukebox.console.take_audio());
    println!("flood: peak {peak:.0}, {}", jukebox.console.load());
    assert!(peak < ear::NEAR_CLIPPING, "{peak}");
    assert!(jukebox.console.load().percentile(100) < 85_000);
    jukebox.console.assert_healthy();
}

#[test]
fn explosions_over_the_loudest_tune_do_not_clip() {
    for volume in [7, 10] {
        let mut jukebox = Jukebox::with_volumes(10, volume);
        jukebox.play_tune(Some("Snake"));
        for _ in 0..30 {
            jukebox.play_cue("Explosion");
            jukebox.console.wait(21);
        }
        let peak = ear::stereo_peak(&jukebox.console.take_audio());
        println!("explosions: peak {peak:.0}");
        assert!((90.0..ear::NEAR_CLIPPING).contains(&peak), "{peak}");
    }
}

#[test]
fn a_flood_of_effects_leaves_room_for_the_music() {
    let effects = BANK
        .cues
        .iter()
        .filter(|(_, sound)| !matches!(sound, Sound::Jingle(_)));
    let record = |music| {
        let mut jukebox = Jukebox::with_volumes(music, 10);
        jukebox.play_tune(Some("Snake"));
        jukebox.listen(0);
        effects.clone().for_each(|(name, _)| jukebox.play_cue(name));
        jukebox.listen(0)
    };
    let music = ear::difference(&record(10), &record(0));
    for level in music.chunks_exact(samples(12)).map(ear::rms) {
        assert!(level > 3.0, "the music fell to {level}");
    }
}
