use proptest::prelude::*;

use super::super::tick::GRACE_FRAMES;
use super::*;

#[test]
fn the_default_snake_starts_in_the_centre_forty_frames_from_any_wall() {
    let game = Game::new(Setup::DEFAULT, 1);
    let head = game.player().head;
    assert_eq!((head, game.player().length), (Grid::Medium.centre(), 3));
    for way in Direction::ALL {
        let onward = std::iter::successors(Some(head), |&cell| Some(game.field.step(cell, way)));
        let room = onward
            .skip(1)
            .take_while(|&cell| game.field.open.contains(cell))
            .count();
        assert!(
            room * usize::from(game.setup().unwrap().speed.frames_per_tick()) >= 40,
            "{way:?}"
        );
    }
}

#[test]
fn the_snake_moves_one_cell_a_tick_at_each_speed() {
    let frames = Speed::ALL.map(|speed| {
        let mut game = position(Setup { speed, ..CLASSIC }, (2, 2), "rr");
        let (_, frames) = timed_tick(&mut game);
        assert_eq!(
            (game.player().tail, game.player().head),
            (Cell::new(3, 2), Cell::new(5, 2))
        );
        frames
    });
    assert_eq!(frames, [16, 13, 10, 7, 4, 13]);
}

#[test]
fn a_wall_ends_the_game_and_nothing_moves_afterwards() {
    let mut game = position(CLASSIC, (16, 2), "rr");
    assert_eq!(tick(&mut game).steps[PLAYER], Step::Crashed(Right));
    assert_eq!(game.outcome(), Some(Outcome::Crashed));
    assert!(!game.turn(PLAYER, Up));
    assert!((0..1000).all(|_| game.advance().is_none()));
    assert_eq!(game.player().head, Cell::new(18, 2));
}

#[test]
fn without_walls_every_edge_wraps() {
    for (tail, path, beyond) in [
        ((17, 2), "rr", (0, 2)),
        ((2, 2), "ll", (19, 2)),
        ((2, 2), "uu", (2, 11)),
        ((2, 9), "dd", (2, 0)),
    ] {
        let mut game = position(WRAPPING, tail, path);
        tick(&mut game);
        assert_eq!(game.player().head, Cell::new(beyond.0, beyond.1));
    }
}

#[test]
fn biting_the_body_ends_the_game() {
    let mut game = position(CLASSIC, (2, 2), "rrdl");
    game.turn(PLAYER, Up);
    assert_eq!(tick(&mut game).steps[PLAYER], Step::Crashed(Up));
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving() {
    let mut game = position(CLASSIC, (2, 2), "rdl");
    for way in [Up, Right, Down, Left].repeat(3) {
        let tail = game.player().tail;
        game.turn(PLAYER, way);
        tick(&mut game);
        assert_eq!((game.outcome(), game.player().head), (None, tail));
        assert_consistent(&game);
    }
}

#[test]
fn two_quick_turns_make_a_u_turn_over_two_ticks() {
    let mut game = position(CLASSIC, (2, 5), "rr");
    assert!(game.turn(PLAYER, Up) && game.turn(PLAYER, Left));
    assert!(!game.turn(PLAYER, Down), "the queue is two deep");
    let heads = [(); 3].map(|()| {
        tick(&mut game);
        game.player().head
    });
    assert_eq!(heads, [Cell::new(4, 4), Cell::new(3, 4), Cell::new(2, 4)]);
}

#[test]
fn a_reversal_or_a_repeat_of_the_turn_before_is_dropped() {
    let mut game = position(CLASSIC, (2, 5), "rr");
    assert_eq!(
        [Left, Right, Up, Up, Down, Right].map(|way| game.turn(PLAYER, way)),
        [false, false, true, false, false, true]
    );
}

#[test]
fn a_turn_saves_the_snake_on_any_frame_of_grace_and_no_later() {
    let due = CLASSIC.speed.frames_per_tick();
    for late in 1..=GRACE_FRAMES + 1 {
        let mut game = position(CLASSIC, (16, 2), "rr");
        for _ in 1..due + late {
            game.advance();
        }
        game.turn(PLAYER, Down);
        game.advance();
        let in_time = late <= 6;
        assert_eq!(
            game.player().head == Cell::new(18, 3),
            in_time,
            "{late} frames late"
        );
        assert_eq!(game.outcome().is_none(), in_time);
    }
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back_in_grace_but_not_into_the_neck() {
    let mut game = position(CLASSIC, (2, 1), "rr");
    game.turn(PLAYER, Up);
    game.turn(PLAYER, Left);
    for _ in 0..CLASSIC.speed.frames_per_tick() + 2 {
        assert_eq!(game.advance(), None);
    }
    assert!(!game.turn(PLAYER, Left));
    assert!(game.turn(PLAYER, Down));
    assert_eq!(timed_tick(&mut game).1, 1);
    assert_eq!(game.player().head, Cell::new(4, 2));
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(256))]

    #[test]
    fn no_presses_reverse_the_snake_or_break_the_board(
        key in prop::sample::select(every_setup().collect::<Vec<_>>()),
        seed: u64,
        frames in prop::collection::vec(prop::collection::vec(0..4usize, 0..4), 300),
    ) {
        let mut game = Game::new(key, seed);
        for presses in frames {
            let heading = game.player().heading;
            for press in presses {
                game.turn(PLAYER, Direction::ALL[press]);
            }
            if let Some(tick) = game.advance() {
                prop_assert_ne!(tick.steps[PLAYER], Step::Crashed(heading.opposite()));
                prop_assert_ne!(game.player().heading, heading.opposite());
                assert_consistent(&game);
            }
        }
    }
}
