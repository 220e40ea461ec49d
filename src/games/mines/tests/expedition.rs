use std::collections::HashSet;

use quadrille_rules::Job;
use quadrille_rules::mines::{Difficulty, Face, Goal, Risk, Search, Standing};

use super::*;
use crate::games::mines::expedition::{Aim, STOPS, Stop};
use crate::games::mines::records::{Stars, Statistics};
use crate::modes::trophies::trophies;

fn stars(rig: &Rig, stop: usize) -> u8 {
    rig.save().get_or_default::<Stars>().of(STOPS[stop].id())
}

/// On the map, with one star at each stop before `stop`, which is then under the cursor.
fn map_at(stop: usize) -> Rig {
    let mut won = Stars::NONE;
    STOPS[..stop].iter().for_each(|it| won.award(it.id(), 1));
    let mut rig = Rig::with_save(|save| save.put(&won));
    rig.open_game("Mines");
    rig.choose("Expedition");
    rig.settle();
    assert_eq!(mines(&rig).map.picked, stop);
    rig
}

/// Gets past whatever the stop says.
fn begin(rig: &mut Rig) {
    if rig.text().contains("Begin") {
        rig.press(Buttons::A);
        rig.wait(30);
    }
}

fn at(stop: usize) -> Rig {
    let mut rig = map_at(stop);
    rig.press(Buttons::A);
    begin(&mut rig);
    rig
}

fn first_with(aim: Aim) -> usize {
    let has_aim = |it: &Stop| matches!(it, Stop::Challenge(it) if it.aim == aim);
    STOPS.iter().position(has_aim).unwrap()
}

/// The covered cells that are certainly safe, and those in doubt.
fn safe_and_doubtful(board: &Board) -> [Vec<Cell>; 2] {
    let mut search = Box::new(Search::IDLE);
    search.start(board, Goal::Odds, Cell::new(0, 0));
    search.run_to_end(board);
    let covered = board
        .size()
        .cells()
        .filter(|&it| board.face(it) == Face::Covered);
    let covered = covered.filter(|&it| search.odds().risk(it) != Risk::MINE);
    let (safe, doubtful) = covered.partition(|&it| search.odds().risk(it) == Risk::SAFE);
    [safe, doubtful]
}

/// It never waits for the referee but to see what has opened.
fn deduce(rig: &mut Rig, moves: usize) {
    for _ in 0..moves {
        let Some(&cell) = safe_and_doubtful(board(rig))[0]
            .first()
            .filter(|_| !board(rig).is_over())
        else {
            return;
        };
        press_on(rig, cell, Buttons::A);
        rig.wait_until(|rig| board(rig).open_cells().contains(cell));
    }
}

fn solve(rig: &mut Rig) {
    deduce(rig, usize::MAX);
    await_result(rig);
}

fn slip(rig: &mut Rig) {
    let [_, doubtful] = safe_and_doubtful(board(rig));
    let lucky = doubtful
        .into_iter()
        .find(|&it| !board(rig).layout().is_mine(it));
    let before = board(rig).clone();
    press_on(rig, lucky.unwrap(), Buttons::A);
    rig.wait(20);
    rig.assert_shows("That is a guess");
    assert_eq!(*board(rig), before);
}

#[test]
fn every_stop_has_its_own_id_and_the_challenges_lead_up_to_expert() {
    let ids: HashSet<_> = STOPS
        .iter()
        .map(|it| it.id())
        .filter(|&id| id < 128)
        .collect();
    assert_eq!(ids.len(), STOPS.len());
    let sizes = STOPS.iter().filter_map(|stop| match stop {
        Stop::Challenge(it) => Some(it.difficulty),
        Stop::Puzzle(_) => None,
    });
    let sizes: Vec<_> = sizes.collect();
    assert_eq!(sizes[..6], [Difficulty::Beginner; 6]);
    assert_eq!(sizes[15..], [Difficulty::Expert; 3]);
}

#[test]
fn the_whole_road_can_be_won_and_ends_with_both_trophies() {
    let mut rig = map_at(0);
    rig.shot("mines-map");
    rig.press(Buttons::A);
    for (index, stop) in STOPS.iter().enumerate() {
        rig.shot(&format!("mines-stop-{index:02}"));
        begin(&mut rig);
        if let Stop::Puzzle(puzzle) = stop {
            rig.assert_shows(&puzzle.name.to_uppercase());
            deduce(&mut rig, usize::MAX);
            if index + 1 == STOPS.len() {
                break;
            }
            await_result(&mut rig);
            assert_eq!(stars(&rig, index), 3, "{}", puzzle.name);
        }
        while stars(&rig, index) == 0 {
            if rig.screen() == "result" {
                let is_on_run = rig.text().contains("Next board");
                rig.wait(30);
                rig.choose(if is_on_run { "Next board" } else { "Try again" });
                rig.settle();
            }
            deal(&mut rig);
            while !board(&rig).is_over() {
                // Blank cells first, as the fewest presses take them.
                let (board, layout) = (board(&rig), board(&rig).layout());
                let blank = layout
                    .zeros()
                    .iter()
                    .find(|&it| !board.open_cells().contains(it));
                let cell = blank.unwrap_or_else(|| nearest(&rig, false));
                press_on(&mut rig, cell, Buttons::A);
            }
            await_result(&mut rig);
        }
        rig.wait(30);
        rig.choose("Next stop");
    }
    rig.wait_until(|rig| rig.screen() == "mines-ending");
    for slide in 0..7 {
        rig.wait(100);
        rig.snap(&format!("mines-ending-{slide}"));
        rig.press(Buttons::A);
    }
    rig.wait_until(|rig| rig.screen() == "result");
    let won: Vec<_> = trophies(rig.save())
        .filter(|it| it.1)
        .map(|it| it.0.name)
        .collect();
    assert!(won.contains(&"Pathfinder") && won.contains(&"Pure Logic"));
}

#[test]
fn hints_alone_solve_a_puzzle_of_each_region_for_two_stars() {
    for stop in [1, 13, 25, 37, 52, 62] {
        let mut rig = at(stop);
        while !board(&rig).is_over() {
            rig.ask_for_hint();
            rig.wait_until(|rig| mines(rig).play.coach.hint().is_some());
            if rig.text().contains("left to find") {
                rig.shot("mines-puzzle-total");
            }
            rig.press(Buttons::A);
        }
        await_result(&mut rig);
        assert_eq!(stars(&rig, stop), 2);
        rig.assert_shows("no hint too");
    }
}

#[test]
fn a_lucky_guess_is_a_slip_that_switching_off_does_not_wipe() {
    let mut rig = at(16);
    deduce(&mut rig, 2);
    slip(&mut rig);
    rig.shot("mines-puzzle-slip");
    let before = board(&rig).clone();
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Mines");
    rig.assert_shows(STOPS[16].name());
    rig.choose("Expedition");
    rig.assert_shows("goes on with it");
    rig.press(Buttons::A);
    rig.assert_shows("✗ 1");
    assert_eq!(*board(&rig), before);
    solve(&mut rig);
    rig.shot("mines-puzzle-result");
    assert_eq!(stars(&rig, 16), 1);

    rig.wait(30);
    rig.choose("Try again");
    rig.settle();
    solve(&mut rig);
    assert_eq!(stars(&rig, 16), 3);
    rig.power_cycle();
    rig.open_game("Mines");
    assert!(!rig.text().contains("Continue"));
}

#[test]
fn a_silent_cell_shows_no_number_and_cannot_be_chorded() {
    let mut rig = at(12);
    let silent = |rig: &Rig| {
        board(rig).size().cells().find(|&it| {
            board(rig).face(it) == Face::Silent
                && board(rig).layout().absent(it.row()) & it.bit() == 0
        })
    };
    while silent(&rig).is_none() {
        deduce(&mut rig, 1);
    }
    let (cell, before) = (silent(&rig).unwrap(), board(&rig).clone());
    for button in [Buttons::A, Buttons::B] {
        press_on(&mut rig, cell, button);
        rig.wait(10);
    }
    assert_eq!((board(&rig), mines(&rig).play.referee.slips), (&before, 0));
}

#[test]
fn a_puzzle_asks_before_it_replaces_a_dealt_game_and_the_other_way_round() {
    let mut rig = start();
    deal(&mut rig);
    rig.press(Buttons::START);
    rig.choose("Quit");
    rig.choose("Expedition");
    rig.settle();
    rig.press(Buttons::A);
    rig.choose("Start a new");
    begin(&mut rig);
    deduce(&mut rig, 1);
    rig.press(Buttons::START);
    rig.choose("Quit");
    rig.settle();
    rig.press(Buttons::B);
    rig.choose("Beginner");
    rig.assert_shows("unfinished game will be lost");
}

#[test]
fn a_few_stops_are_open_and_the_rest_wait_for_wins() {
    let mut rig = map_at(0);
    for button in [Buttons::RIGHT, Buttons::RIGHT, Buttons::DOWN] {
        assert!(!rig.text().contains("to open it"));
        rig.press(button);
    }
    rig.assert_shows("Win one more");
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "mines-map");
    rig.shot("mines-map-challenge");
    for page in 1..12 {
        rig.press(Buttons::R);
        rig.shot(&format!("mines-map-{page:02}"));
    }
}

#[test]
fn a_run_is_kept_over_switching_off_and_ended_by_a_loss_or_by_giving_up() {
    let stop = first_with(Aim::Run);
    let mut rig = at(stop);
    let run = |rig: &Rig| rig.save().get_or_default::<Stars>().run(STOPS[stop].id());
    let go_on = |rig: &mut Rig, row| {
        rig.wait(30);
        rig.choose(row);
        rig.settle();
        deal(rig);
    };
    deal(&mut rig);
    win(&mut rig);
    assert_eq!((run(&rig), stars(&rig, stop)), (1, 0));
    go_on(&mut rig, "Next board");
    lose(&mut rig);
    assert_eq!(run(&rig), 0);
    go_on(&mut rig, "Try again");
    win(&mut rig);
    go_on(&mut rig, "Next board");
    restart(&mut rig);
    assert_eq!(run(&rig), 0);
    deal(&mut rig);
    win(&mut rig);
    go_on(&mut rig, "Next board");
    rig.shot("mines-challenge");
    rig.press(Buttons::START);
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Mines");
    rig.choose("Continue");
    rig.assert_shows("Board 2");
    win(&mut rig);
    assert_eq!((run(&rig), stars(&rig, stop)), (2, 1));
    rig.shot("mines-challenge-result");
}

#[test]
fn a_challenge_counts_as_a_game_but_gives_no_star_to_a_slow_or_assisted_win() {
    let stop = first_with(Aim::Time);
    let mut rig = at(stop);
    deal(&mut rig);
    rig.ask_for_hint();
    rig.press(Buttons::B);
    win(&mut rig);
    rig.assert_shows("earns no star");
    for (seconds, earned) in [(181, 0), (100, 1), (0, 3), (100, 3)] {
        rig.wait(30);
        rig.choose("Try again");
        rig.settle();
        deal(&mut rig);
        rig.wait(60 * seconds);
        win(&mut rig);
        assert_eq!(
            (game(&rig).standing, stars(&rig, stop)),
            (Standing::Ranked, earned)
        );
    }
    let table: Statistics = rig
        .save()
        .get_at((Difficulty::Beginner, game(&rig).style))
        .unwrap();
    assert_eq!(table.wins, 5);
}

#[test]
fn a_challenge_without_flags_takes_none() {
    let mut rig = at(first_with(Aim::Flagless));
    deal(&mut rig);
    let mine = nearest(&rig, true);
    press_on(&mut rig, mine, Buttons::B);
    assert!(board(&rig).flags().is_empty());
}

#[test]
fn a_stored_expedition_opens_with_its_stars_its_puzzle_and_its_best_time() {
    let file = include_bytes!("../../../../tests/fixtures/expedition/last-stop.sav");
    let mut rig = Rig::with_memory(*file);
    rig.open_game("Mines");
    rig.select("Custom");
    rig.assert_shows("Best 0:0");
    rig.select("Expedition");
    rig.assert_shows("⚑ 71 of 72   ★ 71 of 216");
    rig.choose("Continue");
    rig.assert_shows("NORTHERN CROWN ✗ 1");
    let opened = board(&rig).open_cells().count();
    assert_eq!(
        opened,
        mines(&rig)
            .play
            .task
            .puzzle()
            .unwrap()
            .board()
            .open_cells()
            .count()
            + 2
    );
}

#[test]
fn a_puzzle_is_played_from_a_blank_save() {
    let mut rig = menu();
    rig.choose("Expedition");
    for button in [Buttons::RIGHT, Buttons::RIGHT, Buttons::A] {
        rig.settle();
        rig.press(button);
    }
    rig.settle();
    deduce(&mut rig, 5);
    rig.assert_shows("TULIP");
    rig.write_script("mines-puzzle");
}
