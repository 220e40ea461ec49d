//! The rules about where levels stand: how length and difficulty rise, and how tiles return.

use std::collections::HashSet;

use quadrille::craters::Tile;

use super::difficulty::Difficulty;
use super::graph::Graph;
use super::worlds::{Puzzle, World, campaign, puzzles, worlds};

/// The most that the median par may rise from one world to the next.
const MAX_MEDIAN_RISE: usize = 9;
/// The most that a world's total score may be, as a multiple of the one before.
const MAX_SCORE_RATIO: f64 = 1.25;
/// A level is short if its par is under this.
const SHORT_PAR: usize = 50;
/// A level is long if its par is over this.
const LONG_PAR: usize = 70;

fn count(world: &World, test: impl Fn(&Puzzle) -> bool) -> usize {
    world.puzzles.iter().filter(|puzzle| test(puzzle)).count()
}

#[test]
fn median_par_never_falls_and_has_no_cliff() {
    let medians = worlds().map(|world| {
        let mut pars: Vec<_> = world.puzzles.iter().map(Puzzle::par).collect();
        pars.sort_unstable();
        pars[pars.len() / 2]
    });
    let is_gentle = medians.is_sorted_by(|&a, b| (a..=a + MAX_MEDIAN_RISE).contains(b));
    assert!(is_gentle, "{medians:?}");
    assert!(medians[3..].is_sorted_by(|a, b| a < b), "{medians:?}");
}

#[test]
fn every_world_opens_with_short_levels_and_has_more() {
    for world in worlds() {
        let opens_short = world.puzzles[..2].iter().all(|puzzle| puzzle.par() <= 36);
        let short = count(&world, |puzzle| puzzle.par() < SHORT_PAR);
        assert!(opens_short && short >= 4, "{}", world.name);
    }
}

#[test]
fn long_levels_are_spread_out() {
    for world in worlds() {
        let long = count(&world, |puzzle| puzzle.par() > LONG_PAR);
        assert!(long <= 3, "{} has {long}", world.name);
    }
    let campaign = campaign();
    for (length, par) in [(2, LONG_PAR), (3, 60)] {
        for run in campaign.windows(length) {
            let is_broken = run.iter().any(|puzzle| puzzle.par() <= par);
            assert!(is_broken, "{length} over {par} from {}", run[0].name());
        }
    }
}

#[test]
fn a_tile_is_taught_first_fills_its_world_and_returns_in_every_later_one() {
    let mut known = Vec::new();
    for world in worlds() {
        let having = |kind| count(&world, |puzzle| puzzle.kinds().contains(&kind));
        for &kind in &known {
            assert!(having(kind) > 0, "{} lacks {kind:?}", world.name);
        }
        for kind in world.new_kinds {
            assert!(world.puzzles[0].kinds().contains(kind), "{kind:?}");
            assert!(having(kind) >= 6, "{} has few {kind:?}", world.name);
        }
        known.extend(world.new_kinds);
        for puzzle in &world.puzzles {
            let all_known = puzzle.kinds().iter().all(|kind| known.contains(kind));
            assert!(all_known, "{} has a tile too early", puzzle.name());
        }
    }
}

#[test]
fn no_level_has_a_worlds_name() {
    let worlds = worlds();
    let names: HashSet<_> = (worlds.iter())
        .filter_map(|world| Some(world.name.split_once('-')?.1))
        .collect();
    for puzzle in puzzles() {
        let name = puzzle.name().to_lowercase();
        assert!(!names.contains(name.trim_start_matches("the ")), "{name}");
    }
}

/// A bomb matters if it changes par, or whether there is a win, both against
/// no bomb and against one that never goes off, which is a metal crate.
#[test]
#[ignore = "searches every level: ./x prove"]
fn bombs_matter_in_three_levels_of_every_world_from_their_own() {
    for world in &worlds()[3..] {
        let with_bombs = count(world, |puzzle| {
            let par_with = |tile| super::par(&super::replace(puzzle, &[Tile::Bomb], tile));
            puzzle.level.board().find(Tile::Bomb).is_some()
                && !([Tile::Floor, Tile::Metal].map(par_with)).contains(&Some(puzzle.par()))
        });
        assert!(with_bombs >= 3, "{} has {with_bombs}", world.name);
    }
}

#[test]
#[ignore = "searches every level: ./x prove"]
fn difficulty_climbs_within_and_across_worlds() {
    let scores = worlds().map(|world| {
        println!("\n{:24}  par   states handlings  risk score", world.name);
        world.puzzles.iter().map(rate).collect::<Vec<_>>()
    });
    for scores in &scores {
        let thirds = scores.chunks(3).map(|third| third.iter().sum::<f64>());
        assert!(thirds.is_sorted_by(|a, b| a < b), "{scores:.1?}");
        let (last, others) = scores.split_last().unwrap();
        assert!(others.iter().all(|score| score < last), "{scores:.1?}");
    }
    let totals = scores.map(|world| world.iter().sum::<f64>());
    println!("\ntotals: {totals:.0?}");
    assert!(totals.is_sorted_by(|&a, &b| a < b && b <= a * MAX_SCORE_RATIO));
}

/// Prints the level's row of the table, and returns its score.
fn rate(puzzle: &Puzzle) -> f64 {
    let measure = Difficulty::of(&Graph::explore(puzzle.start()), &puzzle.solution);
    let (name, par, score) = (puzzle.name(), puzzle.par(), measure.score());
    let (states, handlings, risk) = (measure.states, measure.handlings, measure.risk);
    println!("{name:24} {par:4} {states:8} {handlings:9} {risk:5.1} {score:5.1}");
    score
}
