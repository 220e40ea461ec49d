//! What a real thumb does: brushed diagonals, held buttons, and taps after the end.

use super::{Rig, go};
use crate::games::craters::built_in::LEVELS;
use crate::games::mines::records::Options;
use crate::save::{STORAGE_SIZE, Status};
use crate::{Buttons, Event};
use quadrille_rules::testing::craters::moves;

/// Taps A six times a second.
fn keep_tapping<S: crate::save::Storage>(rig: &mut Rig<S>, seconds: usize) {
    for _ in 0..seconds * 6 {
        rig.hold(Buttons::A, 4);
        rig.wait(6);
    }
}

fn blank() -> super::Walker {
    Rig::with_memory(super::flaky::Flaky::new([0xff; STORAGE_SIZE]))
}

fn full() -> super::Walker {
    Rig::with_memory(super::flaky::Flaky::new(
        *Rig::with_save(crate::app::fill).memory,
    ))
}

#[test]
fn tapping_through_good_news_stops_at_what_comes_next() {
    type Play = fn(&mut super::Walker);
    let ends: [(Play, &str); 3] = [
        (|rig| go(rig, "Swap", &["Continue"]), "result"),
        (|rig| go(rig, "Snake", &["Continue"]), "snake-initials"),
        (
            |rig| {
                *rig = blank();
                go(rig, "Craters", &["Play"]);
                moves(LEVELS[0].solution)
                    .iter()
                    .for_each(|&way| rig.steer(way));
            },
            "result",
        ),
    ];
    for (play, screen) in ends {
        let mut rig = full();
        play(&mut rig);
        keep_tapping(&mut rig, 10);
        assert_eq!(rig.screen(), screen);
        let arrivals = rig
            .events
            .iter()
            .filter(|&&event| event == Event::Screen(screen));
        assert_eq!(arrivals.count(), 1, "{:?}", rig.events);
        rig.wait(20);
        rig.press(Buttons::START);
        rig.wait(2);
        assert!(rig.screen() != screen || rig.app.context().is_asking());
    }
}

#[test]
fn tapping_through_a_loss_that_earned_nothing_plays_again() {
    for rows in [&["Endless"][..], &["Match", "Play"], &["Journey"]] {
        let mut rig = blank();
        go(&mut rig, "Snake", rows);
        while !rig.saw(Event::Lost("snake")) {
            rig.hold(Buttons::A, 4);
            rig.wait(6);
        }
        rig.events.clear();
        keep_tapping(&mut rig, 2);
        assert!(rig.saw(Event::Screen("result")) && rig.screen() == "snake");
    }
}

#[test]
fn no_run_of_one_button_erases_unknown_memory_or_gives_up_saving() {
    let noise = [0x5a; STORAGE_SIZE];
    for button in [Buttons::A, Buttons::B, Buttons::START] {
        let mut rig = Rig::with_memory(noise);
        rig.assert_shows("A new cartridge looks like this");
        for _ in 0..9 {
            rig.settle();
            rig.press(button);
            assert!(rig.app.context().is_asking());
        }
        assert!(*rig.memory == noise && rig.save().status() == Status::Foreign);
    }
}

#[test]
fn a_held_number_stops_at_its_limit_and_what_was_clamped_comes_back() {
    let mut rig = Rig::new();
    let custom = |rig: &Rig| rig.save().get_or_default::<Options>().custom;
    rig.open_game("Mines");
    rig.set("Board", "Custom");
    let mines = custom(&rig).mines();
    rig.select("  Width");
    rig.hold(Buttons::RIGHT, 300);
    rig.wait(2);
    assert_eq!((custom(&rig).width(), custom(&rig).mines()), (32, mines));
    rig.press(Buttons::RIGHT);
    assert!(custom(&rig).width() == 5 && custom(&rig).mines() < mines);
    rig.press(Buttons::LEFT);
    assert_eq!((custom(&rig).width(), custom(&rig).mines()), (32, mines));

    rig.select("Guess-free");
    rig.hold(Buttons::RIGHT, 17);
    assert!(!rig.save().get_or_default::<Options>().guess_free);
    assert!(!rig.text().contains("No guessing"));
}

#[test]
fn keep_playing_returns_to_play_and_cancel_to_the_pause_menu() {
    let mut rig = full();
    super::pause(&mut rig, "Mines", &["Restart"]);
    rig.press(Buttons::B);
    assert_eq!(rig.screen(), "pause");
    rig.choose("Restart");
    rig.choose("Keep playing");
    assert_eq!(rig.screen(), "mines");
}

#[test]
fn erasing_everything_cannot_be_stopped_half_way() {
    let blank = super::progress(Rig::new().save());
    for frames in 1..6 {
        let mut rig = full();
        rig.press(Buttons::SELECT);
        rig.choose("Erase");
        rig.choose("Everything");
        rig.select("Erase it");
        rig.hold(Buttons::A, frames);
        rig.press(Buttons::A | Buttons::B | Buttons::START | Buttons::SELECT);
        assert_eq!(rig.screen(), "home");
        rig.assert_shows("No guessing needed");
        rig.wait_until_saved();
        rig.power_cycle();
        assert_eq!(super::progress(rig.save()), blank);
    }
}
