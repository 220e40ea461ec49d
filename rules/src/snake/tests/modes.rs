use super::super::endless::RIVAL_CLEARANCE;
use super::super::tick::AWAY_FRAMES;
use super::*;

const PORTALS: Setup = Setup {
    mode: Mode::Portals,
    ..CLASSIC
};

#[test]
fn every_combination_starts_fairly() {
    assert_eq!(every_setup().count(), (3 + MAZES.len()) * 3 * 6 * 2 * 2 * 3);
    for setup in every_setup() {
        assert_eq!(Setup::from_key(setup.key(), MAZES), Some(setup));
        let mut game = Game::new(setup, setup.key().into());
        assert_eq!(game.player().length, u16::from(setup.length.cells()));
        assert_eq!(
            game.snake(RIVAL_SEAT).is_some(),
            setup.mode == Mode::Rival,
            "{setup}"
        );
        for _ in 0..3 {
            assert_consistent(&game);
            tick(&mut game);
        }
        assert!(
            game.outcome().is_none() || setup.mode == Mode::Rival,
            "{setup}"
        );
    }
}

#[test]
fn a_head_that_enters_a_portal_leaves_its_twin_and_the_body_follows() {
    let mut game = position(PORTALS, (1, 3), "rr");
    assert_eq!(game.field.portals[0], [Cell::new(4, 3), Cell::new(15, 8)]);
    assert!(matches!(
        tick(&mut game).steps[PLAYER],
        Step::Moved(Move {
            through_portal: true,
            ..
        })
    ));
    assert_eq!(
        (game.player().head, game.player().heading),
        (Cell::new(16, 8), Right)
    );
    assert!(matches!(
        tick(&mut game).steps[PLAYER],
        Step::Moved(Move {
            through_portal: false,
            ..
        })
    ));
    tick(&mut game);
    assert_eq!(game.player().tail, Cell::new(16, 8));
    assert_consistent(&game);
}

#[test]
fn every_step_through_a_portal_lands_in_the_open_and_can_be_walked_back() {
    for grid in Grid::ALL {
        let field = Field::new(Setup { grid, ..PORTALS });
        for &portal in field.portals.as_flattened() {
            for way in Direction::ALL {
                let before = grid.neighbour(portal, way.opposite());
                let after = field.step(before, way);
                assert!(field.open.contains(before) && field.open.contains(after));
                assert_eq!(field.step(after, way.opposite()), before);
            }
        }
    }
}

#[test]
fn a_head_that_enters_the_rival_dies() {
    let mut game = position(RIVAL, (2, 5), "rr");
    add_snake(&mut game, (5, 7), "uuuu");
    assert_eq!(tick(&mut game).steps[PLAYER], Step::Crashed(Right));
}

#[test]
fn the_rivals_tail_may_be_followed_unless_it_is_growing() {
    for grows in [false, true] {
        let mut game = position(RIVAL, (2, 5), "rr");
        add_snake(&mut game, (5, 5), "uu");
        if grows {
            put_food(&mut game, Cell::new(5, 2));
        }
        tick(&mut game);
        assert_eq!(game.outcome().is_some(), grows);
    }
}

#[test]
fn head_to_head_both_die() {
    // Into the same cell, and straight through each other.
    for rival_tail in [(8, 5), (7, 5)] {
        let mut game = position(RIVAL, (2, 5), "rr");
        add_snake(&mut game, rival_tail, "ll");
        let tick = tick(&mut game);
        assert_eq!(
            (tick.steps[PLAYER], tick.steps[RIVAL_SEAT]),
            (Step::Crashed(Right), Step::Crashed(Left))
        );
    }
}

#[test]
fn a_dead_rival_comes_back_three_seconds_later_away_from_the_player() {
    let mut game = position(
        Setup {
            walls: false,
            ..RIVAL
        },
        (2, 5),
        "rrrr",
    );
    add_snake(&mut game, (4, 2), "dd");
    assert_eq!(tick(&mut game).steps[RIVAL_SEAT], Step::Crashed(Down));
    assert_eq!((game.outcome(), game.snake(RIVAL_SEAT)), (None, None));

    let ticks_away = (1..100)
        .find(|_| tick(&mut game).steps[RIVAL_SEAT] == Step::Arrived)
        .unwrap();
    assert_eq!(ticks_away * RIVAL.speed.frames_per_tick(), AWAY_FRAMES);
    assert!(
        game.field
            .distance(game.snake(RIVAL_SEAT).unwrap().head, game.player().head)
            >= RIVAL_CLEARANCE
    );
    assert_consistent(&game);
}

#[test]
fn the_rival_finishes_thinking_within_the_fastest_tick() {
    let mut game = position(
        Setup {
            speed: Speed::Frantic,
            ..RIVAL
        },
        (2, 9),
        "rr",
    );
    add_snake(&mut game, (5, 5), "rr");
    // A left turn is the last that it weighs.
    put_food(&mut game, Cell::new(7, 4));
    let mut crew = Crew::of(&game);
    for _ in 0..Speed::Frantic.frames_per_tick() {
        _ = crew.work(&mut game);
        game.advance();
    }
    assert_eq!(
        (game.snake(RIVAL_SEAT).unwrap().length, game.score(PLAYER)),
        (4, 0)
    );
}

#[test]
fn the_pilot_leaves_food_that_lies_in_a_trap() {
    // To the left, the body and the walls close off a pocket of three cells.
    let mut game = position(CLASSIC, (1, 9), "uuuuuuurrru");
    put_food(&mut game, Cell::new(3, 1));
    piloted_tick(&mut game);
    assert_eq!(game.player().heading, Right);
}

#[test]
fn the_pilot_grows_long_in_every_mode() {
    for mode in [
        Mode::Classic,
        Mode::Maze(&MAZES[0]),
        Mode::Portals,
        Mode::Rival,
    ] {
        let setup = Setup { mode, ..CLASSIC };
        let lengths = (0..5).map(|seed| {
            let mut game = Game::new(setup, seed);
            for _ in 0..2000 {
                if game.outcome().is_none() {
                    piloted_tick(&mut game);
                    assert_consistent(&game);
                }
            }
            game.player().length
        });
        let mean = lengths.sum::<u16>() / 5;
        assert!(mean >= 20, "{setup}: {mean}");
    }
}

#[test]
fn the_rival_takes_its_share_from_a_player_as_good_as_itself() {
    let (mut player_meals, mut rival_meals) = (0, 0);
    let ate = |step| u32::from(matches!(step, Step::Moved(Move { meal: Some(_), .. })));
    for seed in 0..20 {
        let mut game = Game::new(RIVAL, seed);
        for _ in 0..300 {
            if game.outcome().is_none() {
                let tick = piloted_tick(&mut game);
                player_meals += ate(tick.steps[PLAYER]);
                rival_meals += ate(tick.steps[RIVAL_SEAT]);
            }
        }
    }
    assert!(
        rival_meals > 200 && rival_meals * 3 > player_meals * 2,
        "{rival_meals} to {player_meals}"
    );
}

#[test]
fn a_rising_speed_goes_from_easy_to_frantic_as_the_snake_grows_and_is_continued() {
    let setup = Setup {
        speed: Speed::Rising,
        ..CLASSIC
    };
    let mut game = Game::new(setup, 1);
    let paces = [3, 7, 8, 28, 48, 90].map(|length| {
        crate::testing::snake::grow_to(&mut game, length);
        let (snapshot, trail) = game.snapshot();
        let restored = Game::restore(setup, &snapshot, &trail, 1).unwrap();
        assert_eq!(restored.pace(), game.pace());
        game.pace()
    });
    assert_eq!(paces, [13, 13, 12, 8, 4, 4]);
}

#[test]
fn every_rival_plans_through_a_portal() {
    for style in [Style::Greedy, Style::Careful, Style::Cutthroat] {
        // The food is to the right and below, but nearer by the portal above.
        let mut game = position(PORTALS, (2, 5), "rr");
        put_food(&mut game, Cell::new(15, 6));
        for _ in 0..3 {
            steer(&mut game, PLAYER, style);
            tick(&mut game);
        }
        assert_eq!(game.player().length, 4, "{style:?}");
    }
}

#[test]
fn only_the_greedy_rival_follows_food_into_a_deep_trap() {
    for (style, way) in [
        (Style::Greedy, Left),
        (Style::Careful, Right),
        (Style::Cutthroat, Right),
    ] {
        let mut game = position(CLASSIC, (1, 9), "uuuuuuurrrrru");
        put_food(&mut game, Cell::new(3, 1));
        assert_eq!(Pilot::new(PLAYER, style).run_to_end(&game), Some(way));
    }
}
