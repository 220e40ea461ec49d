//! Plays the stages and arenas in `levels/snake/`. With `--nocapture` it prints the figures.

use std::path::Path;
use std::sync::LazyLock;

use quadrille_assets::snake::Levels;
use quadrille_rules::Direction;
use quadrille_rules::snake::{Game, Stage, Style};
use quadrille_rules::testing::snake::{play_match, play_stage};

static LEVELS: LazyLock<Levels> = LazyLock::new(|| {
    Levels::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels/snake")).unwrap()
});

const SEEDS: u64 = 9;
const MATCHES: u64 = 200;

/// Checked apart from the compiler: each piece has two ways in that are not walls.
fn assert_no_food_in_a_dead_end(game: &Game) {
    let field = game.field();
    for piece in game.food().cells() {
        let is_open = |way: &Direction| !field.walls.contains(field.step(piece, *way));
        assert!(Direction::ALL.into_iter().filter(is_open).count() >= 2);
        assert!(field.beds.contains(piece));
        assert!(game.snakes().all(|(_, snake)| !snake.cells.contains(piece)));
    }
}

#[test]
fn a_bot_with_a_persons_reactions_wins_every_stage_on_every_seed_in_the_stated_time() {
    let mut faults = Vec::new();
    for stage in LEVELS.stages() {
        let play = |seed| play_stage(stage, seed, assert_no_food_in_a_dead_end);
        let mut times: Vec<_> = (0..SEEDS).filter_map(play).map(Stage::seconds).collect();
        times.sort();
        let median = times.get(times.len() / 2).copied().unwrap_or(0);
        let line = format!("{}: time: {median}, from {times:?}", stage.name);
        println!("{line}");
        if times.len() as u64 != SEEDS || median != stage.time {
            faults.push(line);
        }
    }
    assert!(
        faults.is_empty(),
        "lost, or `time:` is out of date: {faults:#?}"
    );
}

/// Of [`MATCHES`] on each arena in turn, with the seats changing.
fn wins(better: Style, worse: Style) -> u64 {
    let arenas = &LEVELS.arenas;
    let is_won = |&seed: &u64| {
        let arena = &arenas[seed as usize / 2 % arenas.len()];
        let seat = seed as usize % 2;
        let mut styles = [worse; 2];
        styles[seat] = better;
        play_match(arena, &styles, seed) == Some(seat)
    };
    let wins = (0..MATCHES).filter(is_won).count() as u64;
    println!("{better:?} beats {worse:?} in {wins} of {MATCHES}");
    wins
}

#[test]
fn each_rival_beats_the_one_below_three_times_in_four() {
    assert!(wins(Style::Careful, Style::Greedy) * 4 >= MATCHES * 3);
    assert!(wins(Style::Cutthroat, Style::Careful) * 4 >= MATCHES * 3);
}

#[test]
fn the_best_rival_beats_the_endless_games_nine_times_in_ten() {
    assert!(wins(Style::Cutthroat, Style::Stray) * 10 >= MATCHES * 9);
}

#[test]
fn matches_of_three_and_four_end_on_every_arena() {
    let styles = [
        Style::Careful,
        Style::Greedy,
        Style::Careful,
        Style::Cutthroat,
    ];
    for arena in &LEVELS.arenas {
        for snakes in [3, 4] {
            assert!(
                play_match(arena, &styles[..snakes], 1).is_some(),
                "{}",
                arena.name
            );
        }
    }
}
