//! Hints that know the truth, from tables and from the solver.

use quadrille_rules::craters::Tile;
use quadrille_rules::random::Random;

use super::*;

fn named(name: &str) -> usize {
    LEVELS.iter().position(|level| level.name == name).unwrap()
}

/// Presses Select, and returns the verdict, which must come within half a second.
fn verdict(rig: &mut Rig) -> Event {
    rig.events.clear();
    rig.press(Buttons::SELECT);
    rig.wait(26);
    let is_verdict = |event: &&Event| {
        matches!(
            event,
            Event::HintWinnable | Event::HintLost(_) | Event::HintUnknown
        )
    };
    *rig.events
        .iter()
        .find(is_verdict)
        .expect("no verdict in time")
}

/// Presses Select and A in turn, six times a second, whatever the screen says.
fn follow_hints(rig: &mut Rig) {
    for button in [Buttons::SELECT, Buttons::A].into_iter().cycle().take(2000) {
        if play(rig).is_won() {
            return;
        }
        rig.hold(button, 4);
        rig.wait(6);
    }
    panic!("hints go round in circles in {}", play(rig).puzzle().name);
}

#[test]
fn a_win_that_is_not_the_known_one_is_still_a_win() {
    let mut rig = at_level(named("Heavy Metal"));
    walk(&mut rig, &moves("rurrrdullldrrrrr"));
    assert_eq!(verdict(&mut rig), Event::HintWinnable);
    follow_hints(&mut rig);
    assert_eq!(play(&rig).history().moves(), 17);
}

#[test]
fn a_hint_names_the_losing_move_rewinds_tells_the_idea_only_on_request_and_marks_the_win() {
    let mut rig = at_level(1);
    walk(&mut rig, &moves("drrulrr"));
    let lost_by = |count: &usize| {
        let mut position = LEVELS[1].start();
        position.play(moves("drrulrr").into_iter().take(*count));
        LEVELS[1].table.unwrap().distance(&position).is_none()
    };
    let losing = (0..=7).find(lost_by).unwrap() as u16;
    assert_eq!(verdict(&mut rig), Event::HintLost(losing - 1));
    rig.assert_shows(&format!("lost at move {losing}."));
    rig.shot("craters-rewind");
    rig.press(Buttons::A);
    rig.wait(20);
    assert_eq!(play(&rig).history().moves(), losing - 1);
    rig.assert_shows("It can still be won");
    assert!(!rig.text().contains(LEVELS[1].idea) && play(&rig).hints().trail().is_none());
    rig.shot("craters-winnable");
    hint(&mut rig);
    rig.assert_shows(LEVELS[1].idea);
    rig.shot("craters-idea");
    hint(&mut rig);
    rig.assert_shows("Follow the trail");
    rig.shot("craters-hint");
    follow_hints(&mut rig);
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("Won with hints");
    assert!(best(&rig, 1).unwrap().hinted);
}

#[test]
fn select_and_a_win_every_level_from_wherever_random_play_leaves_it() {
    let mut random = Random::new(1);
    for (index, level) in LEVELS[..CAMPAIGN_LEVELS].iter().enumerate() {
        let mut rig = at_level(index);
        walk(
            &mut rig,
            &moves(&level.solution[..level.solution.len() / 3]),
        );
        for _ in 0..30 {
            if !play(&rig).is_won() {
                rig.steer(Direction::ALL[usize::from(random.below(4))]);
            }
        }
        if !play(&rig).is_won() {
            assert_ne!(verdict(&mut rig), Event::HintUnknown);
        }
        follow_hints(&mut rig);
    }
}

#[test]
fn a_loss_a_thousand_moves_back_is_found_in_half_a_second() {
    let mut rig = at_level(0);
    walk(&mut rig, &moves("rurdlu"));
    walk(&mut rig, &moves(&"du".repeat(500)));
    assert_eq!(verdict(&mut rig), Event::HintLost(3));
}

#[test]
fn a_made_level_gets_its_hints_from_the_solver() {
    let mut rig = on_shelf(&LEVELS[1].level());
    walk(&mut rig, &moves("drrulrr"));
    hint(&mut rig);
    let mut twin = at_level(1);
    walk(&mut twin, &moves("drrulrr"));
    let by_table = verdict(&mut twin);
    assert!(matches!(by_table, Event::HintLost(1..)) && rig.saw(by_table));
    follow_hints(&mut rig);

    let mut rig = on_shelf(&level("@.$.OO.F"));
    hint(&mut rig);
    rig.assert_shows("cannot be won at all");
}

#[test]
fn a_long_search_shows_progress_and_is_cancelled_without_undoing() {
    let mut rig = on_shelf(&level(
        "............###/.M.M.M.M...@M.#/............#.#/.M.M.M.M....#F#/............###",
    ));
    rig.steer(Direction::Left);
    rig.press(Buttons::SELECT);
    rig.wait(200);
    rig.assert_shows("%    Ⓑ Cancel");
    rig.shot("craters-searching");
    rig.hold(Buttons::B, 30);
    assert!(!play(&rig).hints().is_searching() && play(&rig).history().moves() == 1);
    hint(&mut rig);
    assert!(rig.saw(Event::HintUnknown) && !play(&rig).is_hinted());
}

/// The level, as it arrives in a file that has all its notes.
fn received(index: usize) -> Level {
    let mut level = LEVELS[index].level();
    (level.best, level.draft, level.solution) = (LEVELS[index].par, false, LEVELS[index].moves());
    level.set_author("Ada").unwrap();
    level.set_idea(LEVELS[index].idea).unwrap();
    level
}

#[test]
fn a_received_level_names_its_author_and_has_its_idea_its_solution_and_hints_at_once() {
    let level = received(named("Two Birds"));
    let mut rig = on_shelf(&level);
    rig.assert_shows("Two Birds, by Ada");
    rig.shot("craters-author");
    for part in level.solution.iter().collect::<Vec<_>>().chunks(15).take(2) {
        walk(&mut rig, part);
        assert_eq!(verdict(&mut rig), Event::HintWinnable);
    }
    hint(&mut rig);
    rig.assert_shows(level.idea());
    rig.press(Buttons::START);
    rig.choose("See solution");
    rig.wait(900);
    rig.assert_shows("Again");
    rig.press(Buttons::B);
    rig.settle();
    follow_hints(&mut rig);
}

#[test]
fn an_idea_in_wide_letters_is_shown_whole() {
    let idea = "WWWWWWWWWW ".repeat(4);
    for grid in ["@.F".to_owned(), format!("@.F{}", "/...".repeat(8))] {
        let mut rig = on_shelf(&level(&format!(
            "author: {}/idea: {idea}/{grid}",
            "W".repeat(24)
        )));
        hint(&mut rig);
        hint(&mut rig);
        rig.settle();
        assert_eq!(rig.text().matches("WWWWWWWWWW").count(), 4);
        rig.shot(&format!("craters-wide-idea-{}", grid.len()));
    }
}

#[test]
fn where_the_solver_cannot_tell_a_hint_rewinds_to_the_makers_way() {
    let mut rig = on_shelf(&level(
        "solution: drurrdd/............###/.M.M.M.M..@M..#/............#.#/.M.M.M.M....#F#/............###",
    ));
    walk(&mut rig, &moves("lrrl"));
    hint(&mut rig);
    rig.assert_shows("Move 2 was safe");
    rig.shot("craters-last-known");
    rig.press(Buttons::A);
    rig.wait(20);
    assert_eq!(play(&rig).history().moves(), 2);
    follow_hints(&mut rig);
}

#[test]
fn a_dead_end_marks_its_crates_and_one_undo_goes_back_to_where_it_can_be_won() {
    let index = named("Duck Pond");
    let (path, table) = (moves("udddrdlluluu"), LEVELS[index].table.unwrap());
    for mut rig in [at_level(index), on_shelf(&LEVELS[index].level())] {
        walk(&mut rig, &path);
        rig.wait(64);
        rig.assert_shows("Dead end");
        rig.shot("craters-dead-end-marks");
        let board = position(&rig).board;
        let crates = board
            .cells()
            .filter(|&cell| board.tile(cell) == Tile::Crate);
        assert_eq!(play(&rig).marked(), crates.collect::<Vec<_>>());
        rig.press(Buttons::B);
        rig.wait(90);
        rig.assert_shows("can still be won");
        rig.shot("craters-backed-out");
        assert!(table.distance(&position(&rig)).is_some() && !play(&rig).is_hinted());
        rig.press(Buttons::R);
        assert!(table.distance(&position(&rig)).is_none());
    }
}

#[test]
fn spent_bombs_are_noticed_but_a_loss_that_cannot_be_seen_is_not() {
    let index = named("One to Spare");
    let mut rig = at_level(index);
    walk(&mut rig, &moves(&"ud".repeat(6)));
    rig.wait(60);
    assert!(
        LEVELS[index]
            .table
            .unwrap()
            .distance(&position(&rig))
            .is_none()
    );
    assert!(!rig.text().contains("Dead end"));
    walk(&mut rig, &moves("ud"));
    rig.wait(60);
    rig.assert_shows("the bombs are spent");
    rig.shot("craters-spent");
}

#[test]
fn the_dead_end_notice_can_be_switched_off_for_good() {
    let mut rig = Rig::with_save(|save| reach(save, named("One to Spare"), 9999));
    rig.open_game("Craters");
    rig.choose("Dead-end");
    rig.shot("craters-menu-dead-ends");
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Craters");
    rig.choose("Play");
    walk(&mut rig, &moves(&"ud".repeat(7)));
    rig.wait(60);
    assert!(play(&rig).dead_end().is_some());
    assert!(!rig.text().contains("Dead end"));
}

#[test]
fn an_unaided_win_earns_its_trophy_though_a_hinted_one_stays_the_best() {
    use crate::shell::trophies::WonTrophies;
    let last = CAMPAIGN_LEVELS - 1;
    let mut rig = Rig::with_save(|save| reach(save, LEVELS.len(), 1));
    for (index, name) in [(last, "The Last Flag"), (last + 1, "Off the Map")] {
        rig.open_game("Craters");
        let crate::games::Session::Craters(craters) = &mut rig.app.games_mut().session else {
            panic!("Craters is not open")
        };
        craters.game.picked = index;
        rig.choose("Choose a level");
        rig.press(Buttons::A);
        walk(&mut rig, &moves(LEVELS[index].solution));
        assert!(best(&rig, index).unwrap().hinted);
        let won = rig.save().get_or_default::<WonTrophies>().won;
        assert_eq!(
            crate::modes::trophies::trophies_in(won)
                .last()
                .unwrap()
                .name,
            name
        );
        rig.wait_until_saved();
        rig.power_cycle();
    }
}
