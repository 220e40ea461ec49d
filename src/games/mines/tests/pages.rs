use super::*;
use crate::games::mines::records::{History, Statistics};
use quadrille_rules::mines::{Difficulty, Standing, Style};
use quadrille_rules::testing::mines::size;

fn replayed(rig: &Rig) -> &Board {
    rig.app.games().mines().pages.viewer.board()
}

#[test]
fn the_menu_states_and_enforces_each_limit() {
    let mut rig = menu();
    rig.shot("mines-menu");
    rig.set("Guess-free", "Off");
    start_custom(&mut rig, 32, 32, 1015);
    assert_eq!(deal(&mut rig).size(), size("32x32/1015"));
    await_result(&mut rig);
    rig.choose("Quit");
    rig.select("  Mines");
    rig.assert_shows("1 to 1015 mines");
    rig.set("Guess-free", "On");
    rig.set("  Width", "30");
    rig.set("  Height", "16");
    rig.select("  Mines");
    (0..20).for_each(|_| rig.press(Buttons::R));
    rig.assert_shows("1 to 170 mines");
    rig.shot("mines-custom");
    assert_eq!(mines(&rig).options.size(), size("30x16/170"));
    rig.press(Buttons::RIGHT);
    rig.set("  Width", "5");
    rig.set("Logic", "Tricky");
    rig.wait_until_saved();
    rig.power_cycle();
    assert_eq!(
        rig.save().get_or_default::<Options>().size(),
        size("8x16/16")
    );
}

#[test]
fn a_replay_pauses_steps_both_ways_and_ends_as_the_game_did() {
    let mut rig = start();
    deal(&mut rig);
    win(&mut rig);
    let (end, time) = (board(&rig).clone(), game(&rig).time);
    rig.power_cycle();
    rig.open_game("Mines");
    rig.choose("Records");
    rig.choose("Replays");
    rig.assert_shows(&format!(
        "Last game {time} Best Beginner {time} Best Intermediate None yet"
    ));
    rig.shot("mines-replays");
    rig.choose("Best Beginner");
    rig.wait(60);
    rig.press(Buttons::A);
    let paused = replayed(&rig).clone();
    rig.wait(100);
    rig.shot("mines-replay");
    assert_eq!(replayed(&rig), &paused);
    rig.press(Buttons::RIGHT);
    assert_ne!(replayed(&rig), &paused);
    rig.press(Buttons::LEFT);
    rig.wait(4);
    assert_eq!(replayed(&rig), &paused);

    rig.press(Buttons::UP);
    rig.press(Buttons::A);
    rig.wait(time.0 as usize / 2);
    assert_eq!(replayed(&rig), &end);
    rig.press(Buttons::SELECT);
    rig.press(Buttons::START);
    rig.choose("Quit");
    assert_eq!(rig.screen(), "mines-replays");
}

#[test]
fn a_board_is_played_again_from_the_same_cell_and_sets_no_record() {
    let mut rig = start();
    let first = deal(&mut rig);
    lose(&mut rig);
    rig.choose("Watch replay");
    rig.press(Buttons::SELECT);
    assert_eq!(
        (rig.screen(), game(&rig).standing),
        ("mines", Standing::Repeat)
    );
    rig.press(Buttons::LEFT);
    assert_eq!(
        (deal(&mut rig), cursor(&rig)),
        (first.clone(), first.first())
    );
    win(&mut rig);
    rig.assert_shows("A board played again sets no record.");
    assert_eq!(
        rig.save()
            .get_at::<Statistics>((Difficulty::Beginner, Style::Standard))
            .unwrap_or_default()
            .wins,
        0
    );
}

#[test]
fn statistics_and_history_show_the_games_played() {
    let mut rig = menu();
    rig.choose("Records");
    rig.assert_shows("9 medals to win");
    rig.shot("mines-no-medals");
    for page in ["Statistics", "History"] {
        rig.choose(page);
        rig.assert_shows("will be");
        rig.press(Buttons::B);
    }
    rig.press(Buttons::B);
    for game in 0..12 {
        rig.choose(if game == 0 { "Beginner" } else { "New game" });
        deal(&mut rig);
        play_well(&mut rig, 2);
        if game % 4 == 1 && !board(&rig).is_over() {
            lose(&mut rig);
        } else {
            win(&mut rig);
        }
    }
    let history = rig.save().get_or_default::<History>();
    let wins = (0..12)
        .filter(|&age| history.get(age).unwrap().1.is_won())
        .count();
    rig.choose("Quit");
    rig.choose("Records");
    rig.assert_shows("3 of 9 medals");
    rig.shot("mines-medals");
    rig.choose("Statistics");
    rig.assert_shows(&format!("Games 12 Won {wins} ("));
    rig.shot("mines-statistics");
    rig.press(Buttons::DOWN);
    rig.assert_shows("Games 0");
    rig.press(Buttons::B);
    rig.choose("History");
    rig.assert_shows("Game 12: won");
    rig.shot("mines-history");
    rig.press(Buttons::UP);
    rig.assert_shows("Game 1: won");
}

/// The rig fails on any text that is clipped or overlaps.
#[test]
fn every_screen_holds_its_longest_values() {
    let mut rig = Rig::with_save(crate::app::fill);
    rig.open_game("Mines");
    for button in [Buttons::SELECT, Buttons::B] {
        for _ in 0..8 {
            rig.press(Buttons::DOWN);
            rig.settle();
        }
        rig.press(button);
    }
    rig.choose("Records");
    rig.choose("Statistics");
    for step in 0..16 {
        rig.press(if step % 4 == 0 {
            Buttons::DOWN
        } else {
            Buttons::RIGHT
        });
        rig.assert_shows("65535 (100%)");
        if step == 5 {
            rig.shot("mines-full-statistics");
        }
    }
    rig.press(Buttons::B);
    rig.choose("History");
    for _ in 0..16 {
        rig.press(Buttons::DOWN);
        rig.assert_shows("9:59:59.99");
    }
    rig.press(Buttons::B);
    rig.choose("Replays");
    rig.choose("Best Expert");
    (0..2).for_each(|_| rig.press(Buttons::DOWN));
    rig.assert_shows("×0.5");
    rig.press(Buttons::SELECT);
    rig.choose("Keep it");
    (0..3).for_each(|_| rig.press(Buttons::B));

    rig.choose("Continue");
    rig.ask_for_hint();
    rig.wait(20);
    rig.press(Buttons::B);
    rig.assert_shows("9:59:59");
    rig.shot("mines-full-play");
    lose(&mut rig);
    rig.assert_shows("9:59:59.99");
    rig.shot("mines-full-result");
}

#[test]
fn the_help_has_a_page_for_each_idea() {
    let mut rig = menu();
    rig.choose("How to play");
    for (index, page) in super::super::help::PAGES.iter().enumerate() {
        rig.assert_shows(&page.title.to_uppercase());
        rig.shot(&format!("mines-help-{index}"));
        rig.press(Buttons::A);
    }
    rig.assert_shows("Flag, flag chord");
}
