use quadrille_rules::Direction;
use quadrille_rules::Job;
use quadrille_rules::craters::hint::{Guide, Hint};
use quadrille_rules::craters::history::History;
use quadrille_rules::craters::read;
use quadrille_rules::random::Random;
use quadrille_rules::snake::{Game, Mode, Setup};

use super::MAZES;
use super::campaign::{CAMPAIGN_LEVELS, LEVELS, WORLDS, index_of, open_levels};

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
fn hints_win_every_level_from_wherever_random_play_leaves_it() {
    let (mut random, mut guide) = (Random::new(1), Guide::new());
    for level in &LEVELS[..CAMPAIGN_LEVELS] {
        guide.begin(level.start(), level.solution);
        for on_course in [0, level.solution.len() / 2] {
            let mut history = History::new();
            history.begin(level.start());
            let astray = (0..30).map(|_| Direction::ALL[usize::from(random.below(4))]);
            for direction in level.solution[..on_course].iter().copied().chain(astray) {
                history.step(direction).ok();
            }
            for _ in 0..=level.solution.len() {
                if history.position().is_won() {
                    break;
                }
                match ask(&mut guide, &history) {
                    Hint::Go(route) => assert!(route.iter().all(|&way| history.step(way).is_ok())),
                    Hint::Rewind(done) => history.rewind(done),
                    Hint::Restart => panic!("{}: undo reaches the start", level.name),
                }
            }
            assert!(history.position().is_won(), "{}", level.name);
        }
    }
}

fn ask(guide: &mut Guide, history: &History) -> Hint {
    guide.ask(history);
    guide.run_to_end(history)
}

#[test]
fn every_maze_starts_fairly_with_every_option() {
    let setups: Vec<_> = (0..=u16::MAX)
        .filter_map(|key| Setup::from_key(key, MAZES))
        .collect();
    assert!(MAZES.len() >= 10);
    assert_eq!(setups.len(), (3 + MAZES.len()) * 3 * 5 * 2 * 2 * 3);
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
