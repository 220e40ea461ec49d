use super::matches::{WALLED, start};
use super::*;

const GATE: Cell = Cell::new(9, 2);

const PLAIN: Stage = Stage {
    id: 1,
    name: "Plain",
    layout: Layout {
        grid: Grid::Medium,
        walls: &WALLED,
        // Rows 8 to 10.
        beds: &[0, 0, 0, 0, 0, 0, 0, 0, 0x7_fffe, 0x7_fffe, 0x7_fffe],
        portals: &[],
        gates: &[],
        starts: &[start(5, 2, Right)],
    },
    exit: Cell::new(12, 2),
    quota: 4,
    pace: [12, 8],
    fruit: Fruit::Plain,
    rival: None,
    time: 20,
};

fn begin(stage: Stage) -> Game {
    Attempt::new(Box::leak(Box::new(stage))).life(1)
}

#[test]
fn the_pace_rises_and_the_exit_is_a_wall_until_the_quota_is_eaten() {
    for (meals, outcome, pace) in [(3, Outcome::Crashed, 9), (4, Outcome::Escaped, 8)] {
        let mut game = begin(PLAIN);
        for meal in 1..=meals {
            put_food_ahead(&mut game);
            assert_eq!(
                tick(&mut game).change,
                (meal == 4).then_some(Change::ExitOpened)
            );
        }
        assert_eq!(game.food.pieces.is_empty(), meals == 4);
        while game.outcome().is_none() {
            tick(&mut game);
        }
        assert_eq!((game.outcome(), game.pace()), (Some(outcome), pace));
        assert!(game.player().head.x <= PLAIN.exit.x);
    }
}

#[test]
fn a_new_life_keeps_the_meals_the_pace_and_the_time() {
    let mut attempt = Attempt::new(&PLAIN);
    let mut game = attempt.life(1);
    put_food_ahead(&mut game);
    while game.outcome().is_none() {
        tick(&mut game);
    }
    attempt.lose_life(&game);
    let next = attempt.life(2);
    assert_eq!((attempt.lives, next.score(PLAYER), next.pace()), (2, 1, 11));
    assert_eq!((next.clock(), next.player().length), (game.clock(), 4));
}

#[test]
fn stars_go_by_the_stated_times() {
    assert_eq!(PLAIN.star_times(), [35, 25]);
    assert_eq!([25, 26, 35, 36].map(|time| PLAIN.stars(time)), [3, 2, 2, 1]);
}

#[test]
fn a_gate_swings_on_the_beat_and_stops_a_head_but_not_a_body() {
    const GATED: Stage = Stage {
        layout: Layout {
            gates: &[Gate {
                cell: GATE,
                starts_open: true,
            }],
            ..PLAIN.layout
        },
        exit: Cell::new(1, 1),
        ..PLAIN
    };
    // The head reaches the gate on its fourth step.
    for (ticks_before, passes) in [(Gate::BEAT - 4, true), (Gate::BEAT - 3, false)] {
        let mut game = begin(GATED);
        game.ticks = ticks_before.into();
        for _ in 0..8 {
            if game.outcome().is_none() {
                let is_beat = game.ticks_to_beat() == 1;
                assert_eq!(
                    tick(&mut game).change,
                    is_beat.then_some(Change::GatesSwung)
                );
            }
        }
        assert!(!game.field.open.contains(GATE));
        assert_eq!(game.outcome().is_none(), passes);
    }
}

#[test]
fn fruit_out_of_order_makes_the_snake_longer_and_keeps_its_place_in_the_order() {
    let mut game = begin(Stage {
        fruit: Fruit::Ordered,
        ..PLAIN
    });
    let first = game.food.pieces[0];
    game.food.pieces[1] = Cell::new(6, 2);
    assert_eq!(tick(&mut game).meal(PLAYER), Some(Meal::Unripe));
    assert_eq!((game.score(PLAYER), game.player().length), (0, 5));
    assert_eq!((game.food.pieces.len(), game.food.pieces[0]), (4, first));
    assert!(
        game.food
            .cells()
            .all(|piece| game.field.beds.contains(piece))
    );

    game.food.pieces[0] = Cell::new(7, 2);
    assert_eq!(tick(&mut game).meal(PLAYER), Some(Meal::Food));
    assert_eq!((game.score(PLAYER), game.food.pieces.len()), (1, 3));
}

#[test]
fn runaway_fruit_flees_at_half_speed_and_is_caught() {
    let mut game = begin(Stage {
        fruit: Fruit::Runaway,
        layout: Layout {
            starts: const { &[start(5, 9, Right)] },
            ..PLAIN.layout
        },
        ..PLAIN
    });
    put_food(&mut game, Cell::new(9, 9));
    let flights = (0..6).filter_map(|_| tick(&mut game).fled).count();
    assert_eq!((flights, game.score(PLAYER)), (2, 1));
}

#[test]
fn a_guard_goes_to_the_food_and_circles_it() {
    let (mut game, food) = (position(CLASSIC, (2, 2), "rrr"), Cell::new(12, 7));
    put_food(&mut game, food);
    for ticks in 0..100 {
        steer(&mut game, PLAYER, Style::Guard);
        tick(&mut game);
        assert!(ticks < 12 || game.field.distance(game.player().head, food) <= 2);
    }
    assert_eq!(game.player().length, 4);
}
