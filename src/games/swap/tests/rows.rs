//! Games of a row.

use super::{game, play, solve};
use crate::games::swap::records::{Mark, Progress};
use crate::testing::Rig;
use crate::{Buttons, Event};

fn start() -> Rig {
    let mut rig = Rig::new();
    rig.open_game("Swap");
    rig.choose("Play a row");
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "swap");
    rig
}

fn mark(rig: &Rig) -> Mark {
    rig.save()
        .get_or_default::<Progress>()
        .mark(play(rig).choice.size().unwrap())
}

#[test]
fn a_clean_win_is_perfect_and_is_kept() {
    let mut rig = start();
    rig.settle();
    rig.write_script("swap-play");
    solve(&mut rig);
    assert!(rig.saw(Event::Won("swap")));
    rig.wait_until_saved();
    rig.write_script("swap-win");
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("PERFECT!");
    rig.shot("swap-result");
    rig.power_cycle();
    assert_eq!(mark(&rig), Mark::Perfect);
}

#[test]
fn a_hint_finds_the_mistake_and_goes_back_to_it() {
    let mut rig = start();
    (0..4).for_each(|_| rig.press(Buttons::A));
    assert!(rig.saw(Event::Lost("swap")));
    rig.assert_shows("No moves left");
    rig.press(Buttons::SELECT);
    rig.assert_shows("lost at move 2");
    assert!(rig.saw(Event::HintLost(1)));
    rig.shot("swap-mistake");
    rig.press(Buttons::A);
    rig.wait(60);
    assert_eq!(game(&rig).moves_made(), 1);
    rig.assert_shows("Move 2 lost it");
    rig.shot("swap-losing-move");
    rig.press(Buttons::SELECT);
    rig.shot("swap-hint");
    solve(&mut rig);
    assert_eq!(mark(&rig), Mark::Solved);
}

#[test]
fn a_win_can_be_undone() {
    let mut rig = start();
    solve(&mut rig);
    rig.wait_for(Event::Screen("result"));
    rig.choose("Undo last move");
    assert_eq!((rig.screen(), game(&rig).moves_made()), ("swap", 23));
    rig.press(Buttons::R);
    assert_eq!((game(&rig).moves_made(), mark(&rig)), (24, Mark::Perfect));
}

#[test]
fn an_idle_game_survives_the_power_going() {
    let mut rig = start();
    rig.press(Buttons::A);
    let left = game(&rig);
    rig.wait(240);
    rig.power_cycle();
    rig.press(Buttons::A);
    rig.choose("Continue");
    assert_eq!((rig.screen(), game(&rig)), ("swap", left));
}

#[test]
fn a_hint_at_move_0_marks_the_win_even_after_a_power_cut() {
    let mut rig = start();
    rig.press(Buttons::SELECT);
    rig.wait_until_saved();
    rig.power_cycle();
    rig.press(Buttons::A);
    rig.press(Buttons::A);
    solve(&mut rig);
    assert_eq!(mark(&rig), Mark::Solved);
}

#[test]
fn the_released_versions_marks_and_unfinished_game_carry_over() {
    let released = include_bytes!("../../../../tests/fixtures/v1/full.sav");
    let mut rig = Rig::with_memory(*released);
    rig.open_game("Swap");
    rig.assert_shows("49 of 49");
    rig.choose("Continue");
    rig.assert_shows("Move 62 of 63");
    rig.press(Buttons::A);
    assert!(rig.saw(Event::Won("swap")));
}

#[test]
fn a_trophy_is_announced_after_play_and_outlives_its_games_data() {
    use crate::shell::trophies::WonTrophies;
    use crate::ui::Cue;
    let mut rig = Rig::new();
    rig.open_game("Swap");
    rig.choose("Play a row");
    for button in [Buttons::UP, Buttons::RIGHT].repeat(3) {
        rig.press(button);
    }
    rig.press(Buttons::A);
    solve(&mut rig);
    rig.wait_for(Event::Screen("result"));
    assert!(!rig.cues.contains(&Cue::Trophy));
    rig.wait_until(|rig| rig.cues.contains(&Cue::Trophy));
    rig.wait(20);
    rig.assert_shows("ODD ONE OUT");
    rig.shot("trophies-banner");
    rig.go_home();
    rig.press(Buttons::SELECT);
    for row in ["Erase", "Swap", "Erase it"] {
        rig.choose(row);
    }
    assert_eq!(rig.save().get_or_default::<Progress>().counts(), (0, 0));
    let won = rig.save().get::<WonTrophies>().unwrap().won;
    assert_eq!(crate::modes::trophies::trophies_in(won).count(), 1);
}
