use super::matches::{WALLED, start};
use super::*;
use crate::Time;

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
    say: "",
    exit: Cell::new(12, 2),
    goal: Goal::Eat,
    quota: 4,
    pace: 12,
    length: Stage::LENGTH,
    growth: 1,
    food_order: &[
        Cell::new(3, 8),
        Cell::new(18, 9),
        Cell::new(9, 10),
        Cell::new(1, 10),
    ],
    fruit: Fruit::Plain,
    things: &[],
    plates: &[],
    rival: None,
    time: Time(600),
};

fn attempt(stage: Stage) -> Attempt {
    Attempt::new(Box::leak(Box::new(stage)))
}

fn begin(stage: Stage) -> Game {
    attempt(stage).life()
}

/// Takes the steps of `path`, spelled in `u`, `r`, `d` and `l`.
fn walk(game: &mut Game, path: &str) {
    for letter in path.chars() {
        game.turn(PLAYER, Direction::ALL["urdl".find(letter).unwrap()]);
        tick(game);
    }
}

fn crash(game: &mut Game) {
    while game.outcome().is_none() {
        tick(game);
    }
}

#[test]
fn the_exit_is_a_wall_until_the_quota_is_eaten() {
    for (meals, outcome) in [(3, Outcome::Crashed), (4, Outcome::Escaped)] {
        let mut game = begin(PLAIN);
        for meal in 1..=meals {
            put_food_ahead(&mut game);
            assert_eq!(
                tick(&mut game).change,
                (meal == 4).then_some(Change::ExitOpened)
            );
        }
        assert_eq!(game.food.pieces.is_empty(), meals == 4);
        crash(&mut game);
        assert_eq!(game.outcome(), Some(outcome));
        assert!(game.player().head.x <= PLAIN.exit.x);
    }
}

#[test]
fn food_comes_in_order_and_takes_the_next_free_bed_if_its_own_is_taken() {
    const FOOD_ORDER: [Cell; 3] = [Cell::new(5, 9), Cell::new(5, 8), Cell::new(18, 10)];
    let mut game = begin(Stage {
        food_order: &FOOD_ORDER,
        ..PLAIN
    });
    assert_eq!(game.food.pieces, FOOD_ORDER[..1]);
    walk(&mut game, "ddddddd");
    assert_eq!(game.food.pieces, [Cell::new(6, 8)]);
    walk(&mut game, "ru");
    assert_eq!(game.food.pieces, FOOD_ORDER[2..]);
    let beds = CellSet::from_iter([Cell::new(3, 1)]);
    assert_eq!(beds.first_from(FOOD_ORDER[2]), Some(Cell::new(3, 1)));
}

#[test]
fn a_new_life_keeps_the_meals_and_the_time_and_grows_back() {
    let mut attempt = attempt(Stage {
        length: 6,
        growth: 3,
        ..PLAIN
    });
    let mut game = attempt.life();
    put_food_ahead(&mut game);
    crash(&mut game);
    attempt.lose_life(&game);
    let mut next = attempt.life();
    assert_eq!(
        (attempt.lives, next.score(PLAYER), next.clock()),
        (2, 1, game.clock())
    );
    assert_eq!(next.food.pieces, PLAIN.food_order[1..2]);
    walk(&mut next, "rrrrrr");
    assert_eq!([game.player().length, next.player().length], [9, 9]);
}

#[test]
fn fruit_that_is_laid_out_is_eaten_once_and_laid_again_for_a_new_life() {
    let mut attempt = attempt(Stage {
        goal: Goal::Clear,
        quota: 2,
        food_order: &[],
        things: const {
            &[
                (Cell::new(6, 2), Thing::Fruit),
                (Cell::new(9, 9), Thing::Fruit),
            ]
        },
        ..PLAIN
    });
    let mut game = attempt.life();
    walk(&mut game, "rrdllurr");
    assert_eq!((game.score(PLAYER), game.things().count()), (1, 1));
    crash(&mut game);
    attempt.lose_life(&game);
    let next = attempt.life();
    assert_eq!((next.score(PLAYER), next.things().count()), (0, 2));
}

#[test]
fn a_toadstool_takes_four_cells_off_and_kills_a_snake_that_has_not_got_them() {
    for (length, outcome) in [(7, None), (6, Some(Outcome::Crashed))] {
        let things = const { &[(Cell::new(5, 6), Thing::Toadstool)] };
        let mut game = begin(Stage {
            length,
            things,
            ..PLAIN
        });
        walk(&mut game, "ddddrrr");
        assert_eq!((game.outcome(), game.player().length), (outcome, 3));
    }
}

#[test]
fn plates_count_only_all_at_once_and_the_exit_then_stays_open() {
    for (length, opens) in [(4, false), (5, true)] {
        let mut game = begin(Stage {
            goal: Goal::Cover,
            quota: 2,
            length,
            plates: const { &[Cell::new(5, 3), Cell::new(7, 5)] },
            ..PLAIN
        });
        walk(&mut game, "dddrrrrrrrr");
        assert_eq!(game.exit().is_some(), opens);
        assert_eq!(game.score(PLAYER), 2 * u16::from(opens));
    }
}

#[test]
fn a_plate_holds_its_gate_open_for_a_snake_that_reaches_from_one_to_the_other() {
    for (length, passes) in [(4, false), (5, true)] {
        let gates = const {
            &[Gate {
                cell: Cell::new(11, 2),
                opens: Opens::ByPlate,
            }]
        };
        let mut game = begin(Stage {
            layout: Layout {
                gates,
                ..PLAIN.layout
            },
            length,
            plates: const { &[Cell::new(6, 2)] },
            ..PLAIN
        });
        walk(&mut game, "rrrrrr");
        assert_eq!(game.outcome().is_none(), passes);
    }
}

#[test]
fn a_butterfly_is_ringed_by_the_body_alone_even_if_it_closes_at_a_corner() {
    for (butterfly, length, path, is_ringed) in [
        (Cell::new(6, 3), 7, "rrddllu", true),
        (Cell::new(6, 3), 6, "rrddllu", false),
        (Cell::new(7, 4), 16, "rrrrddddlllluu", false),
        (Cell::new(7, 4), 16, "rrrrddddlllluuu", true),
        (Cell::new(7, 1), 16, "urdrru", false),
    ] {
        let mut game = begin(Stage {
            goal: Goal::Ring,
            quota: 1,
            length,
            things: vec![(butterfly, Thing::Butterfly)].leak(),
            ..PLAIN
        });
        walk(&mut game, path);
        assert_eq!(game.exit().is_some(), is_ringed, "{length} {path}");
    }
}

#[test]
fn a_duellist_that_starves_is_a_point_and_comes_back_as_long_as_the_player() {
    let starts = const { &[start(5, 2, Right), start(14, 6, Left)] };
    let mut game = begin(Stage {
        layout: Layout {
            starts,
            ..PLAIN.layout
        },
        goal: Goal::Duel,
        quota: 2,
        length: 8,
        ..PLAIN
    });
    let mut steps = Vec::new();
    for way in "rrrddllluu".chars().cycle().take(70) {
        game.seats[PLAYER].hunger = 0;
        game.turn(PLAYER, Direction::ALL["urdl".find(way).unwrap()]);
        game.turn(RIVAL_SEAT, game.last_way(RIVAL_SEAT).turned(1));
        steps.push(tick(&mut game).steps[RIVAL_SEAT]);
        if steps.ends_with(&[Step::Arrived]) {
            break;
        }
    }
    assert!(steps.contains(&Step::Wasted));
    assert_eq!((game.score(PLAYER), game.grown_length(RIVAL_SEAT)), (1, 8));
}

#[test]
fn stars_go_by_the_best_routes_time() {
    let [two, three] = [26, 15].map(Time::of_seconds);
    assert_eq!(PLAIN.star_times(), [two, three]);
    let times = [three.0 - 1, three.0, two.0 - 1, two.0];
    assert_eq!(times.map(|time| PLAIN.stars(Time(time))), [3, 2, 2, 1]);
}

#[test]
fn a_gate_swings_on_the_beat_and_stops_a_head_but_not_a_body() {
    const GATED: Stage = Stage {
        layout: Layout {
            gates: &[Gate {
                cell: GATE,
                opens: Opens::OnFirstBeat,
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
