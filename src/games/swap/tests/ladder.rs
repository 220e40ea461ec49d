//! The timed climb.

use quadrille_rules::Time;
use quadrille_rules::swap::Size;

use super::{game, play, solve};
use crate::games::swap::play::Choice;
use crate::games::swap::records::Ladder;
use crate::testing::Rig;
use crate::{Buttons, Event};

fn start(mut rig: Rig) -> Rig {
    rig.open_game("Swap");
    rig.choose("Ladder");
    assert_eq!(play(&rig).choice, Choice::Rung(0));
    rig
}

fn time(rig: &Rig) -> Time {
    rig.app.games().swap().game.climb.time
}

fn best(rig: &Rig) -> Option<Time> {
    rig.save().get_or_default::<Ladder>().best
}

fn climb_a_rung(rig: &mut Rig) {
    let rung = play(rig).choice;
    solve(rig);
    rig.wait_until(|rig| play(rig).choice != rung || rig.screen() != "swap");
    rig.settle();
}

/// Goes on through the curtain call to the result.
fn climb(rig: &mut Rig) {
    while rig.screen() == "swap" {
        climb_a_rung(rig);
    }
    assert_eq!(rig.screen(), "swap-curtain-call");
    rig.wait(30);
    rig.shot("swap-curtain-opening");
    rig.wait(90);
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "result");
}

#[test]
fn the_ladder_is_climbed_and_its_best_time_is_kept() {
    let mut rig = start(Rig::new());
    for balls in 2..2 * Size::MOST {
        assert_eq!(game(&rig).board().width, balls + 1);
        climb_a_rung(&mut rig);
    }
    rig.shot("swap-largest");
    climb(&mut rig);
    let first = time(&rig);
    rig.assert_shows(&format!("★ {first}"));
    rig.write_script("swap-ladder");

    rig.choose("Climb again");
    rig.press(Buttons::A);
    rig.wait(600);
    climb(&mut rig);
    rig.assert_shows("Your best");
    assert!(time(&rig) > first);
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Swap");
    rig.assert_shows(&first.to_string());
    assert!(!rig.text().contains("Continue"));
    rig.choose("Play a row");
    rig.assert_shows("13 perfect");
    rig.shot("swap-sizes");
}

#[test]
fn the_clock_runs_from_the_first_move_and_only_in_play() {
    let mut rig = start(Rig::new());
    rig.wait(200);
    assert_eq!(time(&rig), Time(0));
    rig.frame(Buttons::A);
    rig.wait(119);
    rig.assert_shows("0:02");
    let before = time(&rig);
    rig.press(Buttons::L);
    rig.press(Buttons::START);
    rig.wait(200);
    assert_eq!(time(&rig), Time(before.0 + 4));
}

#[test]
fn a_climb_survives_the_power_going_between_rungs_and_on_one() {
    let mut rig = start(Rig::new());
    solve(&mut rig);
    let so_far = time(&rig);
    for moves in 0..2 {
        rig.wait_until_saved();
        rig.power_cycle();
        rig.open_game("Swap");
        rig.assert_shows("rung 2 of 13");
        assert!(time(&rig) >= so_far);
        rig.choose("Continue");
        assert_eq!(
            (play(&rig).choice, game(&rig).moves_made()),
            (Choice::Rung(1), moves)
        );
        rig.press(Buttons::A);
        rig.press(Buttons::START);
    }
}

#[test]
fn a_hint_on_any_rung_sets_no_best_time_even_after_a_restart() {
    let mut rig = start(Rig::new());
    for frames in 1..4 {
        rig.hold(Buttons::SELECT, frames);
        rig.wait(9);
    }
    assert!(!rig.saw(Event::HintWinnable));
    rig.ask_for_hint();
    assert!(rig.saw(Event::HintWinnable));
    rig.press(Buttons::L);
    climb(&mut rig);
    rig.assert_shows("sets no best time");
    assert_eq!(best(&rig), None);
}

#[test]
fn a_climb_that_was_cut_off_keeps_its_clock_and_sets_no_best_time() {
    for is_paused in [false, true] {
        let mut rig = start(Rig::new());
        climb_a_rung(&mut rig);
        rig.wait(3000);
        let before = time(&rig);
        if is_paused {
            rig.press(Buttons::START);
            rig.wait_until_saved();
        }
        rig.power_cycle();
        rig.open_game("Swap");
        assert!(time(&rig).0 + crate::testing::TEN_SECONDS > before.0);
        rig.shot("swap-continue");
        rig.choose("Continue");
        climb(&mut rig);
        assert_eq!(rig.text().contains("The power went off"), !is_paused);
        assert_eq!(best(&rig).is_some(), is_paused);
        rig.shot(&format!("swap-climb-paused-{is_paused}"));
    }
}
