use quadrille_rules::Time;
use quadrille_rules::snake::{Attempt, Crew, Outcome, Step};

use super::*;
use crate::games::snake::built_in::{GARDENS, ROUTES, STAGES};
use crate::games::snake::card;
use crate::games::snake::records::{Adjourned, Journey};
use crate::save::Storage;

/// Plays a stage's route on the rules alone, and shows `see` the game before each move.
pub(super) fn replay(index: usize, mut see: impl FnMut(&Game)) {
    let mut game = Attempt::new(&STAGES[index]).life();
    let mut crew = Crew::of(&game);
    game.dash(PLAYER, true);
    for &way in ROUTES[index] {
        see(&game);
        game.turn(PLAYER, way);
        while game.outcome().is_none() {
            _ = crew.work(&mut game);
            if game
                .advance()
                .is_some_and(|it| it.steps[PLAYER] != Step::Waited)
            {
                break;
            }
        }
    }
}

/// Presses the buttons of the stage's route, from wherever on it the snake is, until `is_done`.
pub(super) fn follow_route<S: Storage>(
    rig: &mut Rig<S>,
    dash: Buttons,
    is_done: impl Fn(&Game) -> bool,
) {
    let index = usize::from(game(rig).stage().unwrap().id) - 1;
    let place = |game: &Game| {
        (
            game.player().clone(),
            game.tally().score,
            game.tally().taken,
        )
    };
    let mut places = Vec::new();
    replay(index, |game| places.push(place(game)));
    let made = places.iter().position(|it| *it == place(game(rig)));
    for &way in &ROUTES[index][made.expect("the snake is on the route")..] {
        let head = game(rig).player().head;
        for frames in 0.. {
            if is_done(game(rig)) {
                return;
            } else if game(rig).player().head != head {
                break;
            }
            assert!(frames < 300, "stuck on {}", STAGES[index].name);
            let is_turn = game(rig).next_way(PLAYER) != way && frames % 2 == 0;
            rig.frame(if is_turn { dash | button(way) } else { dash });
        }
    }
    assert!(is_done(game(rig)));
}

pub(super) fn play_until<S: Storage>(rig: &mut Rig<S>, is_done: impl Fn(&Game) -> bool) {
    follow_route(rig, Buttons::A, is_done);
}

/// From the map.
pub(super) fn begin_stage<S: Storage>(rig: &mut Rig<S>) {
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "snake-card");
    rig.press(Buttons::A);
}

pub(super) fn win_stage<S: Storage>(rig: &mut Rig<S>) {
    play_until(rig, |game| game.outcome() == Some(Outcome::Escaped));
}

pub(super) fn first_stage() -> Rig {
    let mut rig = Rig::new();
    rig.open_game("Snake");
    rig.choose("Journey");
    rig.shot("snake-journey");
    begin_stage(&mut rig);
    rig
}

#[test]
fn a_stage_is_won_and_its_stars_are_kept_and_open_another() {
    let mut rig = first_stage();
    win_stage(&mut rig);
    rig.wait_until_saved();
    rig.write_script("snake-stage-win");
    assert!(rig.saw(Event::Won("snake")) && rig.cues.contains(&Cue::Unlock));
    assert_eq!(Time(game(&rig).clock()), STAGES[0].time);
    rig.power_cycle();
    rig.open_game("Snake");
    rig.assert_shows("★ 3 of 90");
    let journey = Journey::read(rig.save());
    assert_eq!(
        [3, 4, 5].map(|index| journey.wins_to_open(index)),
        [0, 1, 2]
    );
    rig.choose("Journey");
    rig.assert_shows(STAGES[1].name);
}

#[test]
fn three_crashes_lose_a_stage_and_only_the_last_is_a_loss() {
    let mut rig = first_stage();
    for hearts in [" ♥♥♥ ", " ♥♥ ", " ♥ "] {
        wait_for_go(&mut rig);
        rig.assert_shows(hearts);
        assert!(!rig.saw(Event::Lost("snake")));
        rig.wait_until(|rig| game(rig).outcome().is_some());
        rig.wait(62);
    }
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("OUT OF LIVES");
    rig.shot("snake-stage-lost");
    assert!(!rig.text().contains("Next stage"));
    assert_eq!(Journey::read(rig.save()).wins(), 0);
}

#[test]
fn a_paused_stage_outlasts_the_power_and_leaves_an_endless_game_alone() {
    let mut rig = open(fill);
    rig.choose("Journey");
    begin_stage(&mut rig);
    play_until(&mut rig, |game| {
        game.score(PLAYER) == 2 && game.frame() == 0
    });
    rig.press(Buttons::START);
    let clock = game(&rig).clock();
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Snake");
    rig.choose("Endless");
    rig.assert_shows("will be lost");
    rig.press(Buttons::B);
    rig.choose("Continue");
    assert_eq!((game(&rig).score(PLAYER), game(&rig).clock()), (2, clock));
    win_stage(&mut rig);
    assert!(rig.save().get::<Adjourned>().is_none() && rig.save().get::<Unfinished>().is_some());
}

#[test]
fn the_whole_journey_is_played_through_the_buttons_to_its_ending() {
    assert_eq!((GARDENS.len(), STAGES.len()), (5, 30));
    let mut rig = Rig::new();
    rig.open_game("Snake");
    rig.choose("Journey");
    rig.press(Buttons::A);
    for stage in STAGES {
        assert!(card::legend(stage).count() <= card::MOST_LINES);
        rig.assert_shows(stage.say);
        rig.shot(&format!("snake-card-{:02}", stage.id));
        rig.press(Buttons::A);
        play_until(&mut rig, |game| game.clock() >= stage.time.0 * 2 / 3);
        rig.snap(&format!("snake-stage-{:02}", stage.id));
        win_stage(&mut rig);
        assert_eq!(Time(game(&rig).clock()), stage.time, "{}", stage.name);
        rig.wait_until(|rig| rig.screen() != "snake");
        if rig.screen() == "result" {
            rig.shot("snake-stage-won");
            rig.choose("Next stage");
        }
    }
    rig.write_script("snake-journey");
    for verse in 0..5 {
        assert_eq!(rig.screen(), "snake-ending");
        rig.shot(&format!("snake-ending-{verse}"));
        rig.press(Buttons::A);
    }
    rig.assert_shows("⚑ 30 of 30");
    rig.shot("snake-ending-5");
    rig.press(Buttons::A);
    rig.assert_shows("every stage is clear");
    rig.choose("Quit");
    assert_eq!(rig.screen(), "snake-journey");
}

#[test]
fn the_map_shows_every_stages_goal_and_marks_an_earlier_versions_time() {
    let mut rig = open(|save| {
        fill(save);
        save.remove::<crate::games::snake::records::Times>();
    });
    rig.choose("Journey");
    let mut seen = Vec::new();
    for _ in GARDENS {
        for button in [
            Buttons::RIGHT,
            Buttons::RIGHT,
            Buttons::DOWN,
            Buttons::LEFT,
            Buttons::LEFT,
            Buttons::UP,
        ] {
            let stage = &STAGES[rig.app.games().snake().game.picked];
            rig.assert_shows(&format!("{} Old version: 1:39:59", card::goal(stage)));
            rig.shot(&format!("snake-map-{:02}", stage.id));
            seen.push(stage.id);
            rig.press(button);
        }
        rig.press(Buttons::R);
    }
    seen.sort();
    assert!(seen.into_iter().eq(1..=30));
}
