//! Players of Snake: one that tours every cell in turn, one that reacts as late
//! as a person, and computer players set against each other.

mod person;

pub use person::Person;

use crate::snake::{
    Arena, Attempt, Cell, Crew, Game, Match, Outcome, PLAYER, Setup, Speed, Stage, Style,
};
use crate::{Direction, Job};

/// The way on from `cell` round a tour of a plain field with an even number of
/// rows: up the first column, then back and forth down the rest.
///
/// The tour runs rightward through the middle row, where a snake starts.
pub fn tour(setup: Setup, cell: Cell) -> Direction {
    let rim = u8::from(setup.walls);
    let (left, right) = (rim, setup.grid.columns() - 1 - rim);
    let (top, bottom) = (rim, setup.grid.rows() - 1 - rim);
    // Turned upside down when that is what makes the middle row run rightward.
    let upright = (setup.grid.centre().y - top).is_multiple_of(2);
    let (y, back, onward) = if upright {
        (cell.y, Direction::Up, Direction::Down)
    } else {
        (top + bottom - cell.y, Direction::Down, Direction::Up)
    };
    let rightward = (y - top).is_multiple_of(2);
    match cell.x {
        x if x == left && y != top => back,
        x if rightward && x == right => onward,
        _ if rightward => Direction::Right,
        x if x == left + 1 && y != bottom => onward,
        _ => Direction::Left,
    }
}

/// Plays on round the tour until the snake has this length or the game ends.
pub fn grow_to(game: &mut Game, length: u16) {
    let setup = game.setup().expect("an endless game");
    while game.outcome().is_none() && game.player().length < length {
        game.turn(PLAYER, tour(setup, game.player().head));
        game.advance();
    }
}

/// The frames in which a [`Person`] wins `stage`, unless it loses every life or takes five minutes.
pub fn play_stage(stage: &'static Stage, seed: u64, mut check: impl FnMut(&Game)) -> Option<u32> {
    let mut attempt = Attempt::new(stage);
    while attempt.lives > 0 {
        let mut game = attempt.life(seed << 8 | u64::from(attempt.lives));
        let (mut person, mut crew) = (Person::default(), Crew::of(&game));
        while game.outcome().is_none() {
            if game.clock() > 5 * 60 * 60 {
                return None;
            }
            if let Some(way) = person.watch(&game) {
                game.turn(PLAYER, way);
            }
            _ = crew.work(&mut game);
            if game.advance().is_some() {
                check(&game);
            }
        }
        if game.outcome() == Some(Outcome::Escaped) {
            return Some(game.clock());
        }
        attempt.lose_life(&game);
    }
    None
}

/// The seat that wins a match between computer players, unless thirty rounds leave it open.
pub fn play_match(arena: &'static Arena, styles: &[Style], seed: u64) -> Option<usize> {
    let mut contest = Match::new(arena, Speed::Quick, styles.len());
    while contest.winner().is_none() && contest.rounds() < 30 {
        let mut game = contest.round(seed << 8 | u64::from(contest.rounds()));
        let mut crew: Crew = styles.iter().copied().enumerate().collect();
        while game.outcome().is_none() {
            _ = crew.work(&mut game);
            game.advance();
        }
        contest.record(game.outcome()?);
    }
    contest.winner()
}
