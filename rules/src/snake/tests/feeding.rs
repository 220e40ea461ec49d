use std::collections::HashMap;

use super::super::food::{Bonus, MAX_FOOD, PIECES_PER_BONUS};
use super::*;
use crate::random::Random;

/// A game in which the snake circles its row for ever, and its food is kept off that row.
fn tick_without_eating(game: &mut Game) -> Tick {
    let ahead = game.field.step(game.player().head, Right);
    let spare = game
        .vacant()
        .without(&game.food.cells().chain([ahead]).collect())
        .pop()
        .unwrap();
    let bonus = game.food.bonus.as_mut().map(|bonus| &mut bonus.cell);
    if let Some(cell) = game
        .food
        .pieces
        .iter_mut()
        .chain(bonus)
        .find(|cell| **cell == ahead)
    {
        *cell = spare;
    }
    tick(game)
}

#[test]
fn eating_grows_the_snake_by_one_and_scores_the_multiplier() {
    let mut game = position(CLASSIC, (2, 2), "rr");
    put_food_ahead(&mut game);
    tick(&mut game);
    assert_eq!(
        (game.player().length, game.player().tail),
        (4, Cell::new(2, 2))
    );
    assert_eq!(game.score(PLAYER), 12);
    assert_eq!(game.food.pieces.len(), 1);
}

#[test]
fn food_is_worth_more_on_a_smaller_grid_at_a_higher_speed_and_with_walls() {
    for setup in every_setup() {
        let grids = Grid::ALL.map(|grid| Setup { grid, ..setup }.multiplier());
        let speeds = Speed::FIXED
            .iter()
            .map(|&speed| Setup { speed, ..setup }.multiplier());
        let walls = [false, true].map(|walls| Setup { walls, ..setup }.multiplier());
        assert!(grids.is_sorted_by(|a, b| a > b));
        assert!(speeds.is_sorted_by(|a, b| a < b) && walls[0] < walls[1]);
    }
}

#[test]
fn no_board_can_yield_more_than_the_top_score() {
    for setup in every_setup() {
        let meals = Field::new(setup).area;
        let bonuses = meals / u16::from(PIECES_PER_BONUS + 1);
        let most = (meals - bonuses + bonuses * Meal::Bonus.worth()) * setup.multiplier();
        assert!(most <= MAX_SCORE, "{setup}");
    }
}

#[test]
fn timed_food_comes_every_twenty_ticks_up_to_its_limit_and_classic_food_does_not() {
    for (feeding, most) in [(Feeding::Timed, MAX_FOOD), (Feeding::Classic, 1)] {
        let mut game = Game::new(
            Setup {
                feeding,
                ..WRAPPING
            },
            1,
        );
        for ticks in 1..300 {
            tick_without_eating(&mut game);
            assert_eq!(game.food.pieces.len(), most.min(1 + ticks / 20));
        }
    }
}

#[test]
fn timed_food_comes_at_once_when_none_is_left() {
    let mut game = position(Setup::DEFAULT, (2, 2), "rr");
    put_food_ahead(&mut game);
    tick(&mut game);
    assert_eq!(game.food.pieces.len(), 1);
}

#[test]
fn food_lands_evenly_on_the_free_cells() {
    let game = Game::new(
        Setup {
            grid: Grid::Small,
            ..CLASSIC
        },
        1,
    );
    let (vacant, mut random) = (game.vacant(), Random::new(1));
    let mut counts = HashMap::new();
    for _ in 0..u32::from(vacant.count()) * 400 {
        let mut food = Food::default();
        food.add_piece(&vacant, &mut random);
        assert!(vacant.contains(food.pieces[0]));
        *counts
            .entry((food.pieces[0].x, food.pieces[0].y))
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), usize::from(vacant.count()));
    // Four standard deviations either way.
    assert!(
        counts.values().all(|count| (320..=480).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_full_board_gets_no_food_and_the_last_cell_is_not_left_to_the_bonus() {
    let (mut food, mut random) = (Food::default(), Random::new(1));
    food.add_piece(&CellSet::EMPTY, &mut random);
    assert!(food.pieces.is_empty());

    food.bonus = Some(Bonus {
        cell: FAR_CORNER,
        ticks_left: 9,
    });
    food.add_piece(&[FAR_CORNER].into_iter().collect(), &mut random);
    assert_eq!(
        (food.pieces.as_slice(), food.bonus),
        ([FAR_CORNER].as_slice(), None)
    );
}

fn earn_bonus() -> Game {
    let mut game = position(WRAPPING, (2, 2), "rr");
    let appearances = [(); 5].map(|()| {
        put_food_ahead(&mut game);
        tick(&mut game).change == Some(Change::BonusAppeared)
    });
    assert_eq!(appearances, [false, false, false, false, true]);
    game
}

#[test]
fn the_bonus_fruit_follows_five_pieces_and_is_worth_five() {
    let mut game = earn_bonus();
    put_food(&mut game, FAR_CORNER);
    game.food.bonus.as_mut().unwrap().cell = game.field.step(game.player().head, Right);
    tick(&mut game);
    assert_eq!(game.score(PLAYER), 10 * WRAPPING.multiplier());
    assert_eq!((game.player().length, game.food.bonus), (9, None));
}

#[test]
fn the_bonus_fruit_goes_when_its_time_is_up() {
    let mut game = earn_bonus();
    for _ in 0..20 + 12 {
        assert!(game.food.bonus.is_some());
        tick_without_eating(&mut game);
    }
    assert_eq!(game.food.bonus, None);
}

#[test]
fn a_bot_fills_the_board_and_wins() {
    let fastest = Setup {
        speed: Speed::Frantic,
        ..Setup::DEFAULT
    };
    for (setup, area) in [
        (
            Setup {
                grid: Grid::Large,
                walls: false,
                ..fastest
            },
            540,
        ),
        (
            Setup {
                grid: Grid::Large,
                ..fastest
            },
            448,
        ),
        (
            Setup {
                feeding: Feeding::Classic,
                ..fastest
            },
            180,
        ),
    ] {
        let mut game = Game::new(setup, 1);
        for length in 4..=area {
            assert_eq!(game.outcome(), None);
            crate::testing::snake::grow_to(&mut game, length);
            assert_consistent(&game);
        }
        assert_eq!(
            (game.outcome(), game.player().length),
            (Some(Outcome::FilledTheBoard), area)
        );
    }
}
