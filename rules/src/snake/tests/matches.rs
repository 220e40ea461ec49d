use super::super::matches::OPEN_FRAMES;
use super::super::tick::GRACE_FRAMES;
use super::*;

pub(super) const WALLED: [u32; 12] = {
    let mut rows = [1 | 1 << 19; 12];
    (rows[0], rows[11]) = (0xf_ffff, 0xf_ffff);
    rows
};

pub(super) const fn start(x: u8, y: u8, heading: Direction) -> Start {
    Start {
        head: Cell::new(x, y),
        heading,
    }
}

/// It has no beds, and so no food to get in a test's way.
static YARD: Arena = Arena {
    id: 1,
    name: "Yard",
    garden: 0,
    layout: Layout {
        grid: Grid::Medium,
        walls: &WALLED,
        beds: &[],
        portals: &[],
        gates: &[],
        starts: &[
            start(5, 2, Right),
            start(14, 9, Left),
            start(14, 2, Left),
            start(5, 9, Right),
        ],
    },
};

pub(super) fn round(snakes: &[((u8, u8), &str)]) -> Game {
    let mut game = Match::new(&YARD, Speed::Steady, 2).round(1);
    game.seats.clear();
    for &(tail, path) in snakes {
        add_snake(&mut game, tail, path);
    }
    game
}

#[test]
fn grace_holds_the_tick_for_all_whoever_needs_it_and_spends_no_other_snakes_turns() {
    let (doomed, safe) = (((16, 2), "rr"), ((2, 8), "rr"));
    for (snakes, seat) in [([doomed, safe], 0), ([safe, doomed], 1)] {
        let (mut game, other) = (round(&snakes), 1 - seat);
        assert!(game.turn(other, Up) && game.turn(other, Left));
        for _ in 1..game.pace() + GRACE_FRAMES {
            assert_eq!(game.advance(), None);
        }
        game.turn(seat, Down);
        assert_eq!(timed_tick(&mut game).1, 1);
        tick(&mut game);
        let heads = [seat, other].map(|seat| game.last_seen(seat).head);
        assert_eq!(heads, [Cell::new(18, 4), Cell::new(3, 7)]);
    }
}

#[test]
fn a_dead_snake_stays_out_and_the_last_one_alive_wins() {
    let mut game = round(&[((16, 2), "rr"), ((2, 4), "rr"), ((2, 6), "r")]);
    assert_eq!(tick(&mut game).steps[0], Step::Crashed(Right));
    while game.outcome().is_none() {
        assert!(game.snake(0).is_none() && !game.turn(0, Up));
        tick(&mut game);
    }
    assert_eq!(game.outcome(), Some(Outcome::Survived(2)));
}

#[test]
fn no_seat_is_favoured_so_four_that_never_turn_draw() {
    let mut contest = Match::new(&YARD, Speed::Steady, 4);
    let mut game = contest.round(1);
    while game.advance().is_none() || game.outcome().is_none() {}
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    contest.record(Outcome::Draw);
    assert_eq!((contest.wins(), contest.rounds()), (&[0; 4][..], 1));
}

#[test]
fn head_to_head_the_longer_snake_lives_whether_they_meet_on_a_cell_or_face_to_face() {
    for (gap, dashers) in [0, 1]
        .into_iter()
        .flat_map(|gap| (0..4).map(move |it| (gap, it)))
    {
        for (path, outcome) in [
            ("ll", Outcome::Survived(0)),
            ("lll", Outcome::Draw),
            ("llll", Outcome::Survived(1)),
        ] {
            let tail = 6 + gap + path.len() as u8;
            let mut game = round(&[((2, 5), "rrr"), ((tail, 5), path)]);
            (0..2).for_each(|seat| game.dash(seat, dashers >> seat & 1 != 0));
            while game.outcome().is_none() {
                tick(&mut game);
            }
            assert_eq!(game.outcome(), Some(outcome), "{gap} {dashers} {path}");
        }
    }
}

#[test]
fn length_does_not_save_a_head_that_enters_another_from_the_side() {
    let mut game = round(&[((2, 5), "rrrrr"), ((8, 7), "uu")]);
    game.dash(0, true);
    tick(&mut game);
    assert_eq!(game.outcome(), Some(Outcome::Survived(1)));
}

/// The ticks on which the first snake loses a cell, and the one on which it dies.
fn starvation(dashes: bool, meal_tick: u32) -> Vec<u32> {
    let mut game = round(&[((2, 2), "rrrdd"), ((9, 5), "rdl")]);
    let (mut ways, mut ticks) = ("llluurrrdd".chars().cycle(), Vec::new());
    game.dash(0, dashes);
    while game.outcome().is_none() {
        game.seats[1].hunger = 0;
        game.turn(
            0,
            Direction::ALL["urdl".find(ways.next().unwrap()).unwrap()],
        );
        game.turn(1, game.last_seen(1).heading.turned(1));
        if game.ticks + 1 == meal_tick {
            put_food_ahead(&mut game);
        }
        let (length, number) = (game.player().length, game.ticks + 1);
        if tick(&mut game).steps[0] == Step::Wasted || game.player().length < length {
            ticks.push(number);
        }
    }
    ticks
}

#[test]
fn a_snake_that_does_not_eat_loses_cells_and_dies_and_a_dash_brings_that_on() {
    assert_eq!(starvation(false, 0), [30, 38, 46, 54]);
    assert_eq!(starvation(false, 35), [30, 65, 73, 81, 89]);
    assert_eq!(starvation(true, 0), [8, 10, 12, 14]);
}

#[test]
fn three_rounds_win_and_three_snakes_take_the_corners_in_turn() {
    let mut contest = Match::new(&YARD, Speed::Steady, 3);
    let mut heads = Vec::new();
    for seat in [2, 0, 2, 2] {
        assert_eq!(contest.winner(), None);
        heads.push(contest.round(1).player().head);
        contest.record(Outcome::Survived(seat));
    }
    assert_eq!(
        (contest.winner(), contest.wins()),
        (Some(2), &[1, 0, 3][..])
    );
    assert_eq!(
        heads,
        [0, 1, 2, 0].map(|index| YARD.layout.starts[index].head)
    );
}

#[test]
fn after_a_minute_the_walls_close_in_with_a_warning_and_hurrying_changes_nothing() {
    let [steady, hurried] = [false, true].map(|hurries| {
        // Each chases its own tail: one by the wall, and one in the middle.
        let mut game = round(&[((1, 1), "rdl"), ((9, 5), "rdl")]);
        let mut changes = Vec::new();
        while game.outcome().is_none() {
            if hurries {
                game.hurry();
            }
            game.seats.iter_mut().for_each(|seat| seat.hunger = 0);
            (0..2).for_each(|seat| _ = game.turn(seat, game.last_way(seat).turned(1)));
            changes.extend(tick(&mut game).change.map(|change| (change, game.clock())));
        }
        (changes, game.outcome())
    });
    assert_eq!(crate::Time(OPEN_FRAMES).seconds(), 60);
    let changes = vec![(Change::WallsLoomed, 3470), (Change::WallsClosed, 3590)];
    assert_eq!(steady, (changes, Some(Outcome::Survived(1))));
    assert_eq!(hurried, steady);
}
