//! What a power cut costs, and what a pause does not.

use quadrille_rules::Time;
use quadrille_rules::mines::{Difficulty, Standing, Style};

use super::*;
use crate::games::mines::records::{History, Statistics};
use crate::testing::TEN_SECONDS;

fn expert() -> Rig {
    let mut rig = menu();
    rig.set("Board", "Expert");
    rig.choose("Expert");
    deal(&mut rig);
    rig
}

/// Another console, which continues from what the save memory holds at this moment.
fn continued(rig: &Rig) -> Rig {
    let mut rig = Rig::with_memory(*rig.memory);
    rig.open_game("Mines");
    rig.choose("Continue");
    rig.settle();
    rig
}

fn best(rig: &Rig) -> Option<Time> {
    Statistics::best_time(rig.save(), Difficulty::Expert, Style::Standard)
}

#[test]
fn a_cut_at_any_moment_of_restless_play_costs_under_ten_seconds_and_no_earlier_move() {
    let mut rig = expert();
    let mut past = vec![game(&rig).clone()];
    while !board(&rig).is_over() {
        play_well(&mut rig, 1);
        rig.wait(30);
        past.push(game(&rig).clone());
        if past.len() % 7 == 0 && !board(&rig).is_over() {
            let other = continued(&rig);
            let found = game(&other);
            let same = past.iter().rfind(|it| it.presses == found.presses).unwrap();
            assert_eq!((&found.board, &found.moves), (&same.board, &same.moves));
            assert!(game(&rig).time.0 < found.time.0 + TEN_SECONDS);
            assert_eq!(found.standing, Standing::CutOff);
        }
    }
    assert!(past.len() > 100);
}

#[test]
fn time_spent_looking_is_kept() {
    let mut rig = expert();
    rig.wait(7200);
    assert!(game(&continued(&rig)).time.0 + TEN_SECONDS > 7200);
}

#[test]
fn a_game_that_was_cut_off_is_won_and_counted_but_sets_no_record_even_after_a_pause() {
    let mut rig = expert();
    play_well(&mut rig, 20);
    rig.power_cycle();
    rig.open_game("Mines");
    rig.assert_shows("Cut off: it sets no record.");
    rig.shot("mines-cut-off-menu");
    rig.choose("Continue");
    rig.shot("mines-cut-off");
    rig.press(Buttons::START);
    rig.wait_until_saved();
    let mut rig = continued(&rig);
    win(&mut rig);
    rig.assert_shows("The power went off in play");
    rig.shot("mines-cut-off-result");
    let table = rig.save().get_at((Difficulty::Expert, Style::Standard));
    let Statistics { games, wins, .. } = table.unwrap();
    assert_eq!((games, wins, best(&rig)), (1, 1, None));
    let (_, score) = rig.save().get::<History>().unwrap().get(0).unwrap();
    assert_eq!(score.standing, quadrille_rules::mines::Standing::CutOff);
    rig.choose("Watch replay");
    assert_eq!(rig.screen(), "mines-replay");
    rig.press(Buttons::B);

    rig.go_home();
    rig.open_game("Mines");
    rig.choose("Records");
    rig.choose("History");
    rig.assert_shows("won, cut off");
    rig.go_home();
    rig.open_game("Mines");
    rig.choose("Expert");
    deal(&mut rig);
    win(&mut rig);
    assert!(best(&rig).is_some());
}

#[test]
fn a_game_that_was_paused_quit_or_put_to_sleep_keeps_its_record() {
    let ways: [fn(&mut Rig); 4] = [
        |_| {},
        |rig| rig.choose("Quit"),
        |rig| rig.choose("Sleep"),
        |rig| {
            rig.choose("Resume");
            (0..200).for_each(|_| rig.wait(100));
            assert_eq!(rig.screen(), "sleep");
        },
    ];
    for leave in ways {
        let mut rig = expert();
        play_well(&mut rig, 20);
        rig.press(Buttons::START);
        leave(&mut rig);
        rig.wait_until_saved();
        let mut other = continued(&rig);
        assert_eq!(board(&other), board(&rig));
        assert!(game(&other).time >= game(&rig).time);
        win(&mut other);
        assert!(best(&other).is_some());
    }
}

#[test]
fn a_look_at_a_paused_game_cannot_be_taken_back_by_switching_off() {
    let mut rig = expert();
    rig.press(Buttons::START);
    rig.wait_until_saved();
    let mut resumed = continued(&rig);
    resumed.wait(15);
    rig.choose("Resume");
    rig.wait(15);
    for rig in [rig, resumed] {
        assert_eq!(game(&continued(&rig)).standing, Standing::CutOff);
    }
}

#[test]
fn only_the_first_hint_needs_more_than_a_brush() {
    let mut rig = expert();
    for frames in 1..4 {
        rig.hold(Buttons::SELECT, frames);
        rig.wait(1);
    }
    assert_eq!(game(&rig).standing, Standing::Ranked);
    rig.ask_for_hint();
    assert_eq!(game(&rig).standing, Standing::Hinted);
    rig.press(Buttons::B);
    rig.cues.clear();
    rig.frame(Buttons::SELECT);
    assert_eq!(rig.cues, [crate::Cue::Hint]);
}

#[test]
fn after_a_loss_a_tap_retries_from_one_second_on_however_fast_the_thumb() {
    for period in [2, 5, 10, 20] {
        let mut rig = expert();
        let mine = nearest(&rig, true);
        walk_to(&mut rig, mine, cursor);
        rig.frame(Buttons::A);
        assert!(rig.saw(Event::Lost("mines")));
        let retry = (1..200).find(|frame| {
            rig.frame([Buttons::NONE, Buttons::A][usize::from(frame % period == 0)]);
            !board(&rig).is_over()
        });
        assert!((60..=61 + period).contains(&retry.unwrap()), "{retry:?}");
    }
}
