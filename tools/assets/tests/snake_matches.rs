//! Sets the computer players against each other. With `--nocapture` it prints the figures.

use quadrille_rules::snake::{Arena, Crew, Game, Match, Outcome, Speed, Style};
use quadrille_rules::{Direction, Job, Time};

use crate::snake_stages::LEVELS;

const ROUNDS: usize = 200;
const RIVALS: [Style; 3] = [Style::Greedy, Style::Careful, Style::Cutthroat];

/// It circles, and turns aside only from food, bodies and heads.
fn fast(game: &Game, seat: usize) -> Option<Direction> {
    let (field, own) = (game.field(), game.snake(seat)?);
    let peril = |way: &Direction| {
        let cell = field.step(own.head, *way);
        let is_taken = game
            .snakes()
            .any(|(_, it)| it.cells.contains(cell) && it.tail != cell);
        let mut others = game.snakes().filter(|&(other, _)| other != seat);
        let is_near_a_head = others.any(|(_, it)| field.distance(it.head, cell) == 1);
        let is_food = game.meal_for(seat, cell).is_some();
        (
            is_taken || !field.open.contains(cell),
            is_near_a_head,
            is_food,
        )
    };
    let circling = if own.head.x % 2 == 0 && own.heading.offset().1 == 0 {
        [0, 1, 3]
    } else {
        [1, 0, 3]
    };
    circling
        .map(|it| own.heading.turned(it))
        .into_iter()
        .min_by_key(peril)
}

/// The winner and the length of a round. A seat with no style never eats.
fn play(arena: &'static Arena, styles: &[Option<Style>], seed: u64) -> (Option<usize>, Time) {
    let mut game = Match::new(arena, Speed::Steady, styles.len()).round(seed);
    let seats = styles.iter().enumerate();
    let mut crew: Crew = seats
        .filter_map(|(seat, style)| Some((seat, (*style)?)))
        .collect();
    while game.outcome().is_none() {
        if let Some(seat) = styles.iter().position(Option::is_none)
            && game.frames_to_move(seat) == 1
            && let Some(way) = fast(&game, seat)
        {
            game.turn(seat, way);
        }
        _ = crew.work(&mut game);
        game.advance();
    }
    let winner = match game.outcome() {
        Some(Outcome::Survived(seat)) => Some(seat),
        _ => None,
    };
    (winner, Time(game.clock()))
}

/// Plays [`ROUNDS`] on each arena in turn, with the seats changing. Returns the
/// wins of each side, and the median seconds.
fn contest(first: Style, second: Option<Style>) -> ([usize; 2], u32) {
    let (mut wins, mut times) = ([0; 2], Vec::new());
    for round in 0..ROUNDS {
        let arena = &LEVELS.arenas[round / 2 % LEVELS.arenas.len()];
        let mut styles = [Some(first), second];
        styles.rotate_left(round % 2);
        let (winner, time) = play(arena, &styles, round as u64);
        winner.inspect(|seat| wins[(seat + round) % 2] += 1);
        times.push(time.seconds());
    }
    times.sort();
    let (median, walled) = (
        times[ROUNDS / 2],
        times.iter().filter(|&&it| it >= 60).count(),
    );
    println!("{first:?} against {second:?}: {wins:?}, median {median} s, {walled} reach the walls");
    (wins, median)
}

#[test]
fn a_snake_that_never_eats_loses_nine_rounds_in_ten_to_every_rival() {
    let results = RIVALS.map(|rival| contest(rival, None));
    assert!(results.iter().all(|([wins, _], _)| wins * 10 >= ROUNDS * 9));
}

#[test]
fn each_rival_beats_those_below_two_to_one_in_rounds_of_twenty_to_forty_seconds() {
    let results = [(1, 0), (2, 1), (2, 0)].map(|(a, b)| contest(RIVALS[a], Some(RIVALS[b])));
    for ([won, lost], median) in results {
        assert!(won >= 2 * lost && (20..=40).contains(&median));
    }
}

#[test]
fn rounds_of_three_and_four_mostly_have_a_winner_on_every_arena() {
    let styles = [RIVALS[0], RIVALS[1], RIVALS[2], RIVALS[1]].map(Some);
    for snakes in [3, 4] {
        let mut times = Vec::new();
        for arena in &LEVELS.arenas {
            let rounds: Vec<_> = (0..20)
                .map(|seed| play(arena, &styles[..snakes], seed))
                .collect();
            let won = rounds.iter().filter(|it| it.0.is_some()).count();
            assert!(won >= 15, "{}: {won}", arena.name);
            times.extend(rounds.iter().map(|it| it.1));
        }
        times.sort();
        println!("{snakes} snakes: median {}", times[times.len() / 2]);
    }
}
