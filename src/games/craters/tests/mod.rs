mod built_in;
mod hints;
mod in_view;
mod packs;
mod thumbs;
mod tour;
mod web_link;

use super::built_in::{CAMPAIGN_LEVELS, LEVELS, WORLDS};
use super::my_levels;
use super::play::{Play, is_tutorial, lessons};
use super::puzzle::Choice;
use super::records::{Progress, Source, Unfinished, Win};
use crate::save::Save;
use crate::testing::Rig;
use crate::{Buttons, Cue, Event};
use quadrille_rules::Direction;
use quadrille_rules::craters::history::History;
use quadrille_rules::craters::{Level, Position};
use quadrille_rules::testing::craters::{level, moves};
pub(super) use tour::TOUR;

fn play(rig: &Rig) -> &Play {
    &rig.app.games().craters().game.play
}

fn position(rig: &Rig) -> Position {
    play(rig).history().position().clone()
}

fn best(rig: &Rig, index: usize) -> Option<Win> {
    rig.save()
        .get_or_default::<Progress>()
        .best(LEVELS[index].id)
}

fn walk(rig: &mut Rig, path: &[Direction]) {
    for &direction in path {
        rig.steer(direction);
    }
}

/// Wins the levels before `index` in `moves` each.
fn reach(save: &mut Save, index: usize, moves: u16) {
    let mut progress = Progress::new();
    for level in &LEVELS[..index] {
        progress.record(
            level.id,
            Win {
                moves,
                hinted: true,
            },
        );
    }
    save.put(&progress);
}

/// At the start of level `index`, with those before it won.
fn at_level(index: usize) -> Rig {
    let mut rig = Rig::with_save(|save| reach(save, index, 9999));
    rig.open_game("Craters");
    rig.press(Buttons::A);
    assert_eq!(
        (rig.screen(), play(&rig).puzzle().choice),
        ("craters", Choice::BuiltIn(index))
    );
    rig
}

/// At the start of `level`, which is on the shelf and is reached by Continue.
fn on_shelf(level: &Level) -> Rig {
    let mut history = History::new();
    history.begin(level.position().unwrap());
    let mut rig = Rig::with_save(|save| {
        my_levels::put(save, 5, level);
        save.put(&Unfinished::of(&history, Source::Shelf(5), false));
    });
    rig.open_game("Craters");
    rig.choose("Continue");
    rig
}

fn hint(rig: &mut Rig) {
    rig.press(Buttons::SELECT);
    while play(rig).hints().is_searching() {
        rig.wait(1);
    }
}

#[test]
fn three_presses_start_the_first_level_and_its_win_is_kept() {
    let mut rig = Rig::new();
    rig.open_game("Craters");
    rig.shot("craters-menu");
    rig.press(Buttons::A);
    rig.settle();
    let presses = rig
        .cues
        .iter()
        .filter(|cue| matches!(cue, Cue::Cursor | Cue::Confirm));
    assert!(rig.screen() == "craters" && presses.count() <= 3);
    rig.wait_until_saved();
    rig.write_script("craters-play");

    walk(&mut rig, &moves(LEVELS[0].solution));
    assert!(rig.saw(Event::Won("craters")));
    rig.wait_until_saved();
    rig.write_script("craters-win");
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("AT PAR!");
    rig.shot("craters-result");
    rig.power_cycle();
    assert_eq!(
        best(&rig, 0),
        LEVELS[0].par.map(|moves| Win {
            moves,
            hinted: false
        })
    );
}

#[test]
fn the_whole_campaign_leads_to_the_ending() {
    let mut rig = at_level(0);
    for (index, level) in LEVELS[..CAMPAIGN_LEVELS].iter().enumerate() {
        rig.wait(if index % 9 == 0 { 160 } else { 0 });
        rig.assert_shows(level.name);
        assert!(rig.saw(Event::Number("level", level.id.into())));
        let solution = moves(level.solution);
        let (first, second) = solution.split_at(moves(level.solution).len() / 3);
        walk(&mut rig, first);
        if index % 9 == 4 {
            rig.wait(30);
            rig.shot(&format!("craters-world-{}", level.world + 1));
        }
        walk(&mut rig, second);
        assert_eq!(play(&rig).dead_end(), None, "{}", level.name);
        if index % 9 == 8 && index + 1 < CAMPAIGN_LEVELS {
            rig.wait_for(Event::Screen("craters-world"));
            rig.wait(110);
            rig.assert_shows("27 of 27");
            rig.shot(&format!("craters-cleared-{}", level.world + 1));
        }
        if index + 1 < CAMPAIGN_LEVELS {
            rig.wait_for(Event::Screen("result"));
            rig.choose("Next level");
        }
    }
    rig.wait_for(Event::Screen("craters-ending"));
    rig.wait(60);
    rig.shot("craters-ending-moon");
    rig.wait(1900);
    rig.assert_shows(&format!("★ {} of", CAMPAIGN_LEVELS * 3));
    rig.shot("craters-ending");
    rig.press(Buttons::A);
    assert_eq!(rig.selected(), ["Ⓐ", "Next level"]);
    rig.choose("Quit");
    rig.assert_shows(&format!("⚑ {CAMPAIGN_LEVELS} of"));
}

#[test]
fn every_tutorial_teaches_each_of_its_lessons_and_then_points_at_the_flag() {
    let tutorials: Vec<_> = (0..CAMPAIGN_LEVELS)
        .filter(|&index| is_tutorial(index))
        .collect();
    assert_eq!(tutorials.len(), 7);
    for index in tutorials {
        let mut rig = at_level(index);
        let mut said = Vec::new();
        for direction in moves(LEVELS[index].solution) {
            let advice = play(&rig).advice().unwrap();
            if said.last() != Some(&advice) {
                rig.wait(20);
                rig.shot(&format!("craters-tutorial-{index:02}-{}", said.len()));
                said.push(advice);
            }
            walk(&mut rig, &[direction]);
        }
        for lesson in lessons(index) {
            assert!(
                said.contains(&lesson.text),
                "{}: {said:?}",
                LEVELS[index].name
            );
        }
        assert!(said.last().unwrap().contains("flag is open"));
    }
}

/// The shortest way to spoil level `index` that the game notices.
fn mistake(index: usize) -> Vec<Direction> {
    let mut queue = std::collections::VecDeque::from([(LEVELS[index].start(), Vec::new())]);
    loop {
        let (position, path) = queue.pop_front().unwrap();
        if crate::craters::DeadEnd::find(&position).is_some() {
            return path;
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            if next.step(direction).is_ok() {
                queue.push_back((next, [&path[..], &[direction]].concat()));
            }
        }
    }
}

#[test]
fn the_coach_answers_a_mistake_with_undo_and_can_be_skipped_and_recalled() {
    let mut rig = at_level(0);
    walk(&mut rig, &mistake(0));
    rig.wait(30);
    rig.assert_shows("Oops");
    rig.shot("craters-mistake");
    rig.press(Buttons::B);
    rig.wait(30);
    assert!(!rig.text().contains("Oops"));

    rig.press(Buttons::A);
    rig.assert_shows("Skip");
    rig.hold(Buttons::A, 45);
    assert!(!rig.text().contains("Skip"));
    rig.press(Buttons::R);
    rig.wait(30);
    rig.assert_shows("out of reach");
    rig.shot("craters-dead-end");
    rig.press(Buttons::START);
    rig.shot("craters-pause");
    rig.choose("Tutorial");
    rig.assert_shows("pick up that coin");
}

#[test]
fn a_won_tutorial_is_coached_only_from_the_tutorial_row() {
    let mut rig = Rig::with_save(|save| reach(save, 9, 50));
    rig.open_game("Craters");
    rig.choose("Tutorial");
    for index in [0, 1, 9] {
        assert!(play(&rig).is_coached() && play(&rig).puzzle().choice == Choice::BuiltIn(index));
        walk(&mut rig, &moves(LEVELS[index].solution));
        rig.wait_for(Event::Screen("result"));
        rig.choose(if index == 9 { "Quit" } else { "Next lesson" });
    }
    rig.choose("Choose a level");
    rig.press(Buttons::A);
    assert!(rig.screen() == "craters" && !play(&rig).is_coached());
}

#[test]
fn watching_the_solution_wins_nothing_and_leaves_the_game_as_it_was() {
    let mut rig = at_level(2);
    let solution = moves(LEVELS[2].solution);
    walk(&mut rig, &solution[..3]);
    let before = position(&rig);
    rig.press(Buttons::START);
    rig.choose("See solution");
    rig.choose("Show me");
    rig.press(Buttons::RIGHT);
    rig.press(Buttons::RIGHT);
    rig.press(Buttons::LEFT);
    rig.assert_shows(&format!("1/{}", solution.len()));
    rig.shot("craters-watch");
    rig.press(Buttons::A);
    rig.wait(solution.len() * 20);
    rig.assert_shows("Again");
    rig.press(Buttons::B);
    assert_eq!(
        (rig.screen(), position(&rig), best(&rig, 2)),
        ("craters", before, None)
    );
    walk(&mut rig, &solution[3..]);
    assert!(best(&rig, 2).unwrap().hinted);
}

#[test]
fn a_thousand_moves_are_undone_and_redone_in_seconds_even_after_a_power_cut() {
    let mut rig = on_shelf(&level("@.#F"));
    walk(&mut rig, &moves(&"rl".repeat(510)));
    rig.press(Buttons::L);
    rig.wait(240);
    rig.power_cycle();
    rig.press(Buttons::A);
    rig.choose("Continue");
    // Pausing while the moves are played again must show the menu, and lose none.
    rig.press(Buttons::START);
    assert!(play(&rig).is_resuming());
    rig.choose("Resume");
    rig.wait(80);
    assert_eq!(play(&rig).history().moves(), 0);
    rig.press(Buttons::B);
    assert_eq!(play(&rig).history().moves(), 1020);
    rig.hold(Buttons::B, 420);
    assert_eq!(play(&rig).history().done(), 0);
    rig.hold(Buttons::R, 420);
    assert_eq!(play(&rig).history().done(), 1021);
}

#[test]
fn holding_the_pad_runs_and_a_blocked_move_says_why() {
    let mut rig = on_shelf(&level("D@.........F*"));
    rig.press(Buttons::LEFT);
    rig.assert_shows("needs a key");
    rig.hold(Buttons::RIGHT, 120);
    assert_eq!(play(&rig).history().moves(), 9);
    assert_eq!(rig.cues.iter().filter(|&&cue| cue == Cue::Bump).count(), 2);
    rig.assert_shows("Collect every coin first");
    assert_eq!(play(&rig).open_sides(), [false, false, false, true]);
}

#[test]
fn the_fullest_level_fits_the_screen_and_its_win_goes_to_the_shelf() {
    let rows = "$B.B$B.B$B.B$B./.$.$.$.$.$.$.$./$B.B$B.B$B.B$B./KKKKKKKKKKKKKKK/KKKKKKKKKKKKKKK/^>v<~~MMOODD###/$B.B$........../.............../.........*@...F";
    let mut rig = on_shelf(&level(&format!(
        "name: {}/best: 65535/fuses: {}/{rows}",
        "W".repeat(24),
        "3 ".repeat(16)
    )));
    rig.assert_shows(&"W".repeat(24));
    rig.shot("craters-fullest");
    walk(&mut rig, &moves("lr"));
    rig.wait(30);
    rig.shot("craters-reach");
    walk(&mut rig, &moves("r"));
    rig.wait(10);
    rig.shot("craters-blast");
    assert!(rig.cues.contains(&Cue::Explosion));
    walk(&mut rig, &moves("rrr"));
    rig.wait_for(Event::Screen("result"));
    assert_eq!(my_levels::level(rig.save(), 5).unwrap().best, Some(6));
    assert!(rig.save().get::<Unfinished>().is_none());
}

#[test]
fn the_picker_keeps_closed_levels_shut_and_asks_before_losing_a_game() {
    let mut rig = at_level(4);
    walk(&mut rig, &moves(LEVELS[4].solution)[..2]);
    let left = position(&rig);
    rig.press(Buttons::START);
    rig.choose("Quit");
    rig.choose("Choose a level");
    rig.press(Buttons::R);
    rig.assert_shows("more levels to open it");
    rig.shot("craters-levels-closed");
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "craters-levels");

    rig.press(Buttons::L);
    rig.press(Buttons::RIGHT);
    rig.assert_shows("Best 9999 (hinted)");
    rig.shot("craters-levels");
    rig.press(Buttons::A);
    rig.choose("Keep it");
    rig.press(Buttons::LEFT);
    rig.press(Buttons::A);
    assert_eq!((rig.screen(), position(&rig)), ("craters", left));
}

#[test]
fn every_page_of_the_picker_and_the_help_fits() {
    let mut rig = Rig::with_save(crate::app::fill);
    rig.open_game("Craters");
    rig.choose("Choose a level");
    for world in WORLDS {
        for row in 0..3 {
            for column in 0..3 {
                if let Some(index) = world
                    .levels
                    .clone()
                    .nth(row * 3 + if row == 1 { 2 - column } else { column })
                    .filter(|&index| index < CAMPAIGN_LEVELS)
                {
                    rig.assert_shows(LEVELS[index].name);
                }
                if column < 2 {
                    rig.press(Buttons::RIGHT);
                }
            }
            walk(&mut rig, &moves("lld"));
        }
        rig.press(Buttons::R);
    }
    rig.press(Buttons::B);
    rig.choose("How to play");
    for page in 0..=super::help::PAGES.len() {
        rig.shot(&format!("craters-help-{page}"));
        rig.press(Buttons::A);
    }
    assert_eq!(rig.screen(), "menu");
}
