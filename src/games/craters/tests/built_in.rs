use std::collections::HashSet;

use quadrille_rules::craters::{Direction, Position, SYMMETRIES, read};
use quadrille_rules::testing::craters::moves;

use crate::games::craters::built_in::{
    CAMPAIGN_LEVELS, COUNTED_LEVELS, LEVELS, WORLDS, index_of, wins_to_open,
};
use crate::games::craters::pool::{POOL, Variant};

#[test]
fn the_cartridge_holds_the_levels_of_its_files() {
    let text = include_str!("../../../../levels/1-meadow.txt");
    assert_eq!(WORLDS[0].name, "Meadow");
    for (entry, built_in) in read(text, "").map(Result::unwrap).zip(LEVELS) {
        assert_eq!(
            (entry.id, entry.level.name()),
            (Some(built_in.id), built_in.level().name())
        );
        assert_eq!(entry.level.position(), built_in.level().position());
    }
    for (index, level) in LEVELS.iter().enumerate() {
        assert_eq!(index_of(level.id), Some(index));
        assert!(WORLDS[level.world].levels.contains(&index));
    }
}

#[test]
fn stars_are_for_a_win_near_par_and_par() {
    for level in &LEVELS[..CAMPAIGN_LEVELS] {
        let par = level.solution.len() as u16;
        let near = par + (par / 4).max(2);
        assert_eq!(
            [par, par + 1, near, near + 1].map(|moves| level.stars(moves)),
            [3, 2, 2, 1]
        );
    }
}

#[test]
fn three_unwon_levels_at_least_are_always_open() {
    assert!((0..CAMPAIGN_LEVELS).all(|index| wins_to_open(index) <= index.saturating_sub(2)));
}

#[test]
fn every_built_in_level_has_its_own_table() {
    for level in &LEVELS[..COUNTED_LEVELS] {
        let (table, mut position) = (level.table.expect(level.name), level.start());
        for direction in moves(level.solution) {
            assert!(table.distance(&position).is_some(), "{}", level.name);
            position.step(direction).unwrap();
        }
    }
}

/// The fewest moves that win, by trying them all.
fn par(start: Position) -> usize {
    let (mut seen, mut reached) = (HashSet::new(), vec![start]);
    for moves in 0.. {
        assert!(!reached.is_empty(), "it cannot be won");
        if reached.iter().any(Position::is_won) {
            return moves;
        }
        let steps = reached.iter().flat_map(|position| {
            Direction::ALL.into_iter().filter_map(|way| {
                let mut next = position.clone();
                next.step(way).is_ok().then_some(next)
            })
        });
        reached = steps.filter(|next| seen.insert(next.clone())).collect();
    }
    unreachable!()
}

#[test]
fn every_variant_of_the_pool_is_new_and_won_at_par_by_its_solution() {
    // The calendar goes through them all in turn, and two months have 62 days at most.
    assert!(POOL.len() > 62 && POOL.len().is_multiple_of(7));
    let mut seen: HashSet<_> = LEVELS.iter().map(|level| level.start()).collect();
    for (index, level) in POOL.iter().enumerate() {
        assert!((7..=35).contains(&level.solution.len()), "{}", level.name);
        assert!(
            LEVELS.iter().all(|it| it.name != level.name),
            "{}",
            level.name
        );
        let mut starts = HashSet::new();
        for symmetry in 0..SYMMETRIES {
            let variant = Variant { index, symmetry };
            let mut position = variant.start().unwrap();
            assert_eq!(par(position.clone()), level.solution.len(), "{variant:?}");
            starts.insert(position.clone());
            assert_eq!(position.play(variant.solution()), level.solution.len());
            assert!(position.is_won(), "{variant:?}");
        }
        assert!(starts.len() >= 4 && starts.into_iter().all(|start| seen.insert(start)));
    }
}
