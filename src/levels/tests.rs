use quadrille_rules::craters::read;
use quadrille_rules::snake::{Game, Mode, Setup};
use quadrille_rules::testing::craters::moves;

use super::MAZES;
use super::campaign::{CAMPAIGN_LEVELS, COUNTED_LEVELS, LEVELS, WORLDS, index_of, open_levels};

#[test]
fn the_cartridge_holds_the_levels_of_its_files() {
    let text = include_str!("../../levels/1-meadow.txt");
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
    assert!((0..72).all(|wins| open_levels(wins) >= wins + 3));
}

#[test]
fn every_maze_starts_fairly_with_every_option() {
    let setups: Vec<_> = (0..=u16::MAX)
        .filter_map(|key| Setup::from_key(key, MAZES))
        .collect();
    assert!(MAZES.len() >= 10);
    assert_eq!(setups.len(), (3 + MAZES.len()) * 3 * 6 * 2 * 2 * 3);
    for &setup in setups
        .iter()
        .filter(|setup| matches!(setup.mode, Mode::Maze(_)))
    {
        let mut game = Game::new(setup, setup.key().into());
        for _ in 0..3 {
            let (snapshot, trail) = game.snapshot();
            assert!(
                Game::restore(setup, &snapshot, trail, 1).is_some(),
                "{setup}"
            );
            while game.advance().is_none() {}
            assert_eq!(game.outcome(), None, "{setup}");
        }
    }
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
