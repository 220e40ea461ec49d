//! Plays the stages in `levels/snake/`. With `--nocapture` it prints the figures.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::LazyLock;

use quadrille_assets::snake::{Levels, Life, search};
use quadrille_rules::snake::{
    Attempt, Cell, CellSet, Game, Goal, Meal, PLAYER, Stage, Tally, Thing,
};
use quadrille_rules::{Direction, Time};

pub static LEVELS: LazyLock<Levels> = LazyLock::new(|| {
    Levels::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels/snake")).unwrap()
});

/// How many steps ahead the shortest-path bot makes sure of a way out.
const FORESIGHT: usize = 8;
/// The beams that are tried in turn.
const WIDTHS: [usize; 3] = [100, 600, 3000];

fn can_survive(life: &Life, steps: usize) -> bool {
    let goes_on = |way| {
        let mut life = life.branch();
        life.step(way);
        can_survive(&life, steps - 1)
    };
    match life.game.outcome() {
        Some(_) => life.winning_time().is_some(),
        None => steps == 0 || ways(&life.game).into_iter().any(goes_on),
    }
}

fn ways(game: &Game) -> [Direction; 3] {
    [0, 1, 3].map(|quarters| game.player().heading.turned(quarters))
}

/// The steps from `first` to the nearest thing worth having: the exit, ripe food,
/// or failing those a key, a bare plate or a butterfly.
fn steps_to_goal(game: &Game, first: Cell) -> usize {
    let (field, stage) = (game.field(), game.stage().unwrap());
    let is_free = |cell| game.snakes().all(|(_, it)| !it.cells.contains(cell));
    let is_bad = |cell| {
        matches!(
            game.meal_for(PLAYER, cell),
            Some(Meal::Unripe | Meal::Toadstool)
        )
    };
    let all =
        |wanted: fn(Thing) -> bool| game.things().filter(move |it| wanted(it.2)).map(|it| it.1);
    let food = game
        .food()
        .cells()
        .take(1)
        .chain(all(|it| it == Thing::Fruit));
    let plates = stage.plates.iter().copied().filter(|&it| is_free(it));
    let others = all(|it| matches!(it, Thing::Key | Thing::Butterfly)).chain(plates);
    let goals: [CellSet; 3] = [
        game.exit().into_iter().collect(),
        food.collect(),
        others.collect(),
    ];
    let goals = goals
        .into_iter()
        .find(|it| it.count() > 0)
        .unwrap_or(CellSet::EMPTY);
    let (mut seen, mut queue) = (CellSet::from_iter([first]), VecDeque::from([(first, 0)]));
    while let Some((cell, steps)) = queue.pop_front() {
        if goals.contains(cell) {
            return steps;
        }
        if field.walls.contains(cell) || cell == stage.exit || !is_free(cell) || is_bad(cell) {
            continue;
        }
        for next in Direction::ALL.map(|way| field.step(cell, way)) {
            if !seen.contains(next) {
                seen.insert(next);
                queue.push_back((next, steps + 1));
            }
        }
    }
    usize::MAX
}

/// The time in which a bot wins that always takes the shortest safe way to the nearest
/// goal, unless it loses three lives or takes three minutes.
fn shortest_path_time(stage: &'static Stage, dashes: bool) -> Option<Time> {
    let mut attempt = Attempt::new(stage);
    while attempt.lives > 0 {
        let mut life = Life::new(attempt, dashes);
        while life.game.outcome().is_none() {
            let game = &life.game;
            if Time(game.clock()).seconds() > 180 {
                return None;
            }
            let way = ways(game).into_iter().min_by_key(|&way| {
                let mut next = life.branch();
                next.step(way);
                let cell = game.field().step(game.player().head, way);
                (!can_survive(&next, FORESIGHT), steps_to_goal(game, cell))
            });
            life.step(way?);
        }
        if let Some(time) = life.winning_time() {
            return Some(time);
        }
        attempt.lose_life(&life.game);
    }
    None
}

#[test]
fn at_most_a_third_of_the_stages_ask_only_for_meals_and_no_two_in_a_row_ask_the_same() {
    let goals: Vec<_> = LEVELS.stages().map(|stage| stage.goal).collect();
    assert!(goals.iter().filter(|&&goal| goal == Goal::Eat).count() * 3 <= goals.len());
    assert!(goals.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(goals.last(), Some(&Goal::Duel));
}

#[test]
fn a_shortest_path_bot_fails_a_third_of_the_stages() {
    let (mut failures, mut stars) = (0, [0; 2]);
    for stage in LEVELS.stages() {
        let times = [false, true].map(|dashes| shortest_path_time(stage, dashes));
        let earned = times.map(|time| time.map_or(0, |time| stage.stars(time)));
        println!(
            "{}: stars {earned:?}, best route {}",
            stage.name, stage.time
        );
        failures += usize::from(times == [None; 2]);
        stars = [0, 1].map(|it| stars[it] + earned[it]);
    }
    println!("It fails {failures} either way, and earns {stars:?} stars walking and dashing");
    assert!(failures * 3 >= LEVELS.stages().count());
}

#[test]
fn the_search_wins_every_stage_without_the_dash_but_earns_three_stars_only_in_the_duel() {
    let is_faulty = |&stage: &&'static Stage| {
        let time = WIDTHS
            .iter()
            .find_map(|&width| Some(search(Attempt::new(stage), false, width)?.1));
        println!("{}: {time:?} against {:?}", stage.name, stage.star_times());
        time.is_none_or(|time| stage.stars(time) == 3 && stage.goal != Goal::Duel)
    };
    let faulty: Vec<_> = LEVELS
        .stages()
        .filter(is_faulty)
        .map(|it| it.name)
        .collect();
    assert!(faulty.is_empty(), "{faulty:?}");
}

#[test]
fn a_life_that_begins_with_one_meal_left_can_be_won() {
    for stage in LEVELS.stages().filter(|stage| stage.goal == Goal::Eat) {
        let tally = Tally {
            score: stage.quota - 1,
            served: (stage.quota - 1).into(),
            ..Tally::default()
        };
        let attempt = Attempt::resumed(stage, 1, tally).unwrap();
        assert!(search(attempt, false, 30).is_some(), "{}", stage.name);
    }
}
