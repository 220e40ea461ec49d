use super::super::tick::GRACE_FRAMES;
use super::matches::round;
use super::*;

fn dashing(setup: Setup, tail: (u8, u8), path: &str) -> Game {
    let mut game = position(setup, tail, path);
    game.dash(PLAYER, true);
    game
}

#[test]
fn a_dash_makes_two_moves_in_a_ticks_time_at_every_speed() {
    for &speed in Speed::FIXED {
        let mut game = dashing(Setup { speed, ..WRAPPING }, (2, 2), "rr");
        let pace = speed.frames_per_tick();
        let frames = [(); 4].map(|()| timed_tick(&mut game).1);
        assert_eq!(frames[..], [pace / 2, pace - pace / 2].repeat(2));
        game.dash(PLAYER, false);
        assert_eq!((timed_tick(&mut game).1, game.player().head.x), (pace, 9));
    }
}

#[test]
fn each_move_takes_a_turn_and_a_meal_but_only_a_tick_counts_for_timed_food() {
    let mut game = dashing(Setup::DEFAULT, (2, 2), "rr");
    assert!(game.turn(PLAYER, Down) && game.turn(PLAYER, Left));
    put_food_ahead(&mut game);
    assert_eq!(tick(&mut game).meal(PLAYER), Some(Meal::Food));
    assert_eq!(
        (game.food.pieces.len(), game.food.ticks_since_piece),
        (1, 0)
    );
    tick(&mut game);
    assert_eq!(
        (game.player().head, game.food.ticks_since_piece),
        (Cell::new(3, 3), 1)
    );
}

#[test]
fn a_dash_into_a_wall_has_grace_for_a_turn_or_for_letting_go() {
    for rescue in 0..3 {
        let mut game = dashing(CLASSIC, (16, 2), "rr");
        for _ in 1..game.pace() / 2 + GRACE_FRAMES {
            assert_eq!(game.advance(), None);
        }
        match rescue {
            0 => _ = game.turn(PLAYER, Down),
            1 => game.dash(PLAYER, false),
            _ => {}
        }
        game.advance();
        assert_eq!(game.outcome().is_some(), rescue == 2);
    }
}

#[test]
fn a_tail_that_is_not_dashing_has_not_left_its_cell() {
    for (dashes, survives) in [(false, false), (true, true)] {
        let mut game = round(&[((2, 5), "rr"), ((5, 5), "rrr")]);
        game.dash(0, true);
        game.dash(1, dashes);
        tick(&mut game);
        assert_eq!(game.outcome().is_none(), survives);
    }
}

#[test]
fn a_rival_thinks_again_when_a_dash_takes_the_cell_that_it_wanted() {
    let mut game = round(&[((8, 2), "dd"), ((3, 5), "rrrr")]);
    put_food(&mut game, Cell::new(17, 5));
    let mut crew: Crew = [(1, Style::Stray)].into_iter().collect();
    game.dash(0, true);
    for _ in 0..game.pace() {
        _ = crew.work(&mut game);
        game.advance();
    }
    assert_eq!((game.frame(), game.outcome()), (0, None));
    assert_ne!(game.last_seen(1).heading, Right);
}
