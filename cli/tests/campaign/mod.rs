//! The design rules of the Craters campaign.
//!
//! The ignored tests search every level, and `./x prove` runs them.

mod curve;
mod dead_ends;
mod difficulty;
mod graph;
mod greedy;
mod likeness;
mod surprises;
mod worlds;

use std::collections::HashSet;

use quadrille::craters::{Level, Position, Tile, read};
use quadrille_cli::level::solver::{Limits, SearchResult, solve};

use dead_ends::has_coin_behind_crater;
use difficulty::Difficulty;
use graph::Graph;
use greedy::Walker;
use likeness::likeness;
use surprises::{Act, SURPRISES, Surprise};
use worlds::{Kind, Puzzle, all_kinds, campaign, puzzles, worlds};

/// The levels that open a world may be won by walking to the nearest coin.
const GENTLE_LEVELS: usize = 2;
/// Two levels are alike if more than this share of their open cells match.
const MAX_LIKENESS: f64 = 0.8;
/// Levels with an id from here on were made from one idea each.
const FIRST_SURPRISING_ID: u16 = 101;
/// Levels with an id from here on have no piece to spare.
const FIRST_MINIMAL_ID: u16 = 123;

#[test]
fn there_are_ten_worlds_of_nine() {
    assert_eq!(worlds().map(|world| world.puzzles.len()), [9; 10]);
}

#[test]
fn every_solution_wins_on_its_last_move() {
    for puzzle in puzzles() {
        let mut position = puzzle.start();
        let turns = position.play(puzzle.solution.iter().copied());
        assert!(position.is_won(), "{}", puzzle.name());
        assert_eq!(turns, puzzle.par(), "{}", puzzle.name());
    }
}

#[test]
fn every_level_has_its_own_id_name_and_idea() {
    let (mut ids, mut names, mut ideas) = (HashSet::new(), HashSet::new(), HashSet::new());
    for puzzle in &puzzles() {
        let name = puzzle.name();
        assert!(ids.insert(puzzle.id), "{name} repeats an id");
        assert!(names.insert(name), "{name} repeats a name");
        let idea = puzzle.level.idea();
        let is_new = !idea.is_empty() && ideas.insert(idea);
        assert!(is_new, "{name} has no idea of its own");
    }
}

#[test]
fn the_first_released_levels_keep_their_ids_and_grids() {
    let mut released = puzzles();
    released.retain(|puzzle| puzzle.id < FIRST_SURPRISING_ID);
    released.sort_by_key(|puzzle| puzzle.id);
    assert!(released.iter().map(|puzzle| puzzle.id).eq(1..=72));
    let digest = released.iter().fold(0_u32, |digest, puzzle| {
        let Position { board, player, .. } = puzzle.start();
        digest.rotate_left(5) ^ board.fingerprint() ^ player.index() as u32
    });
    assert_eq!(digest, 488_352_091, "a changed grid needs a new id");
}

#[test]
fn levels_of_one_idea_are_short() {
    for puzzle in surprising_puzzles() {
        assert!(puzzle.par() < 50, "{}", puzzle.name());
    }
}

#[test]
fn levels_of_one_idea_seldom_put_a_coin_behind_a_crater() {
    let mut puzzles = surprising_puzzles();
    puzzles.retain(|puzzle| has_coin_behind_crater(&puzzle.start()));
    assert!(puzzles.len() <= 4, "{} do", puzzles.len());
}

#[test]
fn a_coin_is_behind_a_crater_only_in_a_dead_end() {
    assert!(has_coin_behind_crater(&start("F@$O.*")));
    assert!(!has_coin_behind_crater(&start("@$O.*F")));
    assert!(!has_coin_behind_crater(&start("F@$O*\n#.$..")));
}

#[test]
fn a_surprise_holds_only_if_it_decides_the_game() {
    let holds = |surprise: Surprise| surprise.holds(&start("K<@.*F\n##..##"));
    assert!(holds(Surprise::Needed(Act::Enter(3, 0))));
    assert!(!holds(Surprise::Needed(Act::Enter(2, 1))));
    assert!(!holds(Surprise::Needed(Act::Enter(0, 0))));
    assert!(holds(Surprise::Fatal(Act::Enter(0, 0))));
    assert!(!holds(Surprise::Fatal(Act::Enter(2, 1))));
    assert!(!holds(Surprise::Fatal(Act::Enter(0, 1))));
}

#[test]
fn no_two_levels_are_alike() {
    let puzzles = puzzles();
    let mut alike = Vec::new();
    for (index, a) in puzzles.iter().enumerate() {
        for b in &puzzles[..index] {
            let share = likeness(&a.level, &b.level);
            if share > MAX_LIKENESS {
                alike.push((a.name(), b.name(), share));
            }
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn likeness_sees_through_turns_mirrors_and_borders() {
    let original = level("@$O\n>#*\n##F");
    for copy in ["#v@\n##$\nF*O", "O$@#\n*#<#\nF###\n####"] {
        assert_eq!(likeness(&original, &level(copy)), 1.0, "{copy}");
    }
    assert!(likeness(&original, &level("@$O*F>")) < MAX_LIKENESS);
}

#[test]
fn greedy_walkers_try_every_tie_and_nothing_farther() {
    let wins = |walker: Walker, grid| walker.can_win(&Graph::explore(start(grid)));
    assert!(wins(Walker::NeverPushing, "*.@>*F"));
    assert!(wins(Walker::NeverPushing, "F*<@.*"));
    assert!(!wins(Walker::Pushing, "*..@>*F"));
    assert!(wins(Walker::Pushing, "@$O*F"));
    assert!(!wins(Walker::NeverPushing, "@$O*F"));
}

#[test]
fn difficulty_counts_states_handlings_and_fatal_choices() {
    let measure = |grid| {
        let graph = Graph::explore(start(grid));
        let SearchResult::Solved(moves) = solve(&start(grid), Limits::DEFAULT).verdict else {
            panic!("{grid} cannot be won");
        };
        let measure = Difficulty::of(&graph, &moves);
        (measure.states, measure.handlings, measure.risk)
    };
    assert_eq!(measure("@....F"), (5, 0, 0.0));
    assert_eq!(measure("@$O$OF"), (9, 2, 0.0));
    // One of the two coins is fatal if it is taken first.
    assert_eq!(measure("*@>*F"), (7, 0, 1.0));
}

#[test]
#[ignore = "searches every level: ./x prove"]
fn every_solution_is_optimal() {
    for puzzle in puzzles() {
        let name = puzzle.name();
        assert_eq!(par(&puzzle.start()), Some(puzzle.par()), "{name}");
    }
}

#[test]
#[ignore = "searches every level: ./x prove"]
fn the_newest_tile_of_a_level_matters() {
    for puzzle in campaign().iter().filter(|it| it.id < FIRST_SURPRISING_ID) {
        let (name, kind) = (puzzle.name(), puzzle.kinds().pop().unwrap());
        for tile in [Tile::Floor, Tile::Wall] {
            let changed = par(&replace(puzzle, kind, tile));
            assert_ne!(changed, Some(puzzle.par()), "{name}: {kind:?} as {tile:?}");
        }
    }
}

#[test]
#[ignore = "searches every level: ./x prove"]
fn every_surprise_decides_its_level() {
    let puzzles = surprising_puzzles();
    let names: HashSet<_> = puzzles.iter().map(Puzzle::name).collect();
    assert_eq!(names, SURPRISES.iter().map(|&(name, _)| name).collect());
    for puzzle in &puzzles {
        assert!(surprises_hold(puzzle, &puzzle.start()), "{}", puzzle.name());
    }
}

/// With any one piece turned into floor, par changes or a surprise is gone.
#[test]
#[ignore = "searches every level: ./x prove"]
fn the_newest_levels_have_no_piece_to_spare() {
    for puzzle in puzzles().iter().filter(|it| it.id >= FIRST_MINIMAL_ID) {
        let board = puzzle.level.board();
        let is_piece =
            |&cell: &_| !matches!(board.tile(cell), Tile::Floor | Tile::Wall | Tile::Flag);
        for cell in board.cells().filter(is_piece) {
            let mut level = puzzle.level.clone();
            level.set_tile(cell, Tile::Floor).unwrap();
            let start = level.position().unwrap();
            let is_spare = par(&start) == Some(puzzle.par()) && surprises_hold(puzzle, &start);
            assert!(!is_spare, "{}: {:?}", puzzle.name(), board.tile(cell));
        }
    }
}

/// Every win takes a key, opens a door, pushes each kind of thing, steps on a
/// one-way and on cracked floor, and fills a crater that was there at the start.
#[test]
#[ignore = "searches every level: ./x prove"]
fn the_last_level_needs_every_tile() {
    let last = campaign().pop().unwrap();
    for kind in all_kinds().chain([[Tile::Coin].as_slice()]) {
        let is_needed = match kind {
            [Tile::Crater] => par(&replace(&last, kind, Tile::Wall)).is_none(),
            _ => Surprise::Needed(Act::Use(kind)).holds(&last.start()),
        };
        assert!(is_needed, "{kind:?}");
    }
}

#[test]
#[ignore = "searches every level: ./x prove"]
fn walking_to_the_nearest_coin_does_not_win() {
    for world in worlds() {
        let puzzles = world.puzzles[GENTLE_LEVELS..].iter();
        for puzzle in puzzles.filter(|it| it.id < FIRST_SURPRISING_ID) {
            let graph = Graph::explore(puzzle.start());
            for walker in [Walker::Pushing, Walker::NeverPushing] {
                assert!(!walker.can_win(&graph), "{}: {walker:?}", puzzle.name());
            }
        }
    }
}

/// The levels that were made from one idea each, the Extras' among them.
fn surprising_puzzles() -> Vec<Puzzle> {
    let mut puzzles = puzzles();
    puzzles.retain(|puzzle| puzzle.id >= FIRST_SURPRISING_ID);
    puzzles
}

/// Whether all the surprises of `puzzle` hold from `start`.
fn surprises_hold(puzzle: &Puzzle, start: &Position) -> bool {
    let mut own = SURPRISES.iter().filter(|(name, _)| *name == puzzle.name());
    own.all(|(_, surprise)| surprise.holds(start))
}

/// The fewest moves that win, if any do.
fn par(start: &Position) -> Option<usize> {
    match solve(start, Limits::DEFAULT).verdict {
        SearchResult::Solved(moves) => Some(moves.len()),
        SearchResult::Unsolvable => None,
        SearchResult::GaveUp => panic!("the solver gave up"),
    }
}

/// The start of `puzzle` with `tile` in place of every tile of that kind.
fn replace(puzzle: &Puzzle, kind: Kind, tile: Tile) -> Position {
    let (board, mut level) = (puzzle.level.board(), puzzle.level.clone());
    for cell in board
        .cells()
        .filter(|&cell| kind.contains(&board.tile(cell)))
    {
        level.set_tile(cell, tile).unwrap();
    }
    level.position().unwrap()
}

fn level(grid: &str) -> Level {
    read(grid, "test").next().unwrap().unwrap().level
}

fn start(grid: &str) -> Position {
    level(grid).position().unwrap()
}
