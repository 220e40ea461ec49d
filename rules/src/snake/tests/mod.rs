//! The rules, played on positions that the tests set up.

mod dashing;
mod feeding;
mod matches;
mod modes;
mod moving;
mod saving;
mod stages;

use super::body::Trail;
use super::endless::RIVAL as RIVAL_SEAT;
use super::game::Seat;
use super::*;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::Job;

const CLASSIC: Setup = Setup {
    feeding: Feeding::Classic,
    ..Setup::DEFAULT
};
const WRAPPING: Setup = Setup {
    walls: false,
    ..CLASSIC
};
const RIVAL: Setup = Setup {
    mode: Mode::Rival,
    ..CLASSIC
};
/// Where food stays out of the way.
const FAR_CORNER: Cell = Cell::new(18, 10);

/// Two short walls above the start, on every grid.
static MAZES: &[Maze] = &[Maze {
    id: 31,
    name: "Ledges",
    plans: [LEDGES, LEDGES, LEDGES],
}];
const LEDGES: Plan = Plan {
    start: Cell::new(7, 4),
    rows: &[0, 0, 0b1110_0111_0000],
};

fn every_setup() -> impl Iterator<Item = Setup> {
    (0..=u16::MAX).filter_map(|key| Setup::from_key(key, MAZES))
}

/// A snake that runs from `tail` along `path`, spelled in `u`, `r`, `d` and `l`.
fn lay(tail: (u8, u8), path: &str, field: &Field, trail: &mut Trail) -> Snake {
    let tail = Cell::new(tail.0, tail.1);
    let mut cell = tail;
    for letter in path.chars() {
        let way = Direction::ALL["urdl".find(letter).unwrap()];
        trail.set(cell, way);
        cell = field.step(cell, way);
    }
    Snake::retraced(tail, path.len() as u16 + 1, &field.open, field, trail).unwrap()
}

fn position(setup: Setup, tail: (u8, u8), path: &str) -> Game {
    let mut game = Game::bare(setup, 1);
    add_snake(&mut game, tail, path);
    put_food(&mut game, FAR_CORNER);
    game
}

fn add_snake(game: &mut Game, tail: (u8, u8), path: &str) {
    let snake = lay(tail, path, &game.field, &mut game.trail);
    assert!(game.seats.push(Seat::new(snake)).is_ok());
}

fn put_food(game: &mut Game, cell: Cell) {
    game.food.pieces = [cell].into_iter().collect();
}

fn put_food_ahead(game: &mut Game) {
    put_food(
        game,
        game.field.step(game.player().head, game.next_way(PLAYER)),
    );
}

/// Plays to the next tick, and counts the frames that it took.
fn timed_tick(game: &mut Game) -> (Tick, u8) {
    (1..=u8::MAX)
        .find_map(|frames| Some((game.advance()?, frames)))
        .expect("the game is over")
}

fn tick(game: &mut Game) -> Tick {
    timed_tick(game).0
}

fn steer(game: &mut Game, seat: usize, style: Style) {
    let choice = Pilot::new(seat, style).run_to_end(game);
    choice.map(|way| game.turn(seat, way));
}

/// Lets the computer steer every snake for one tick.
fn piloted_tick(game: &mut Game) -> Tick {
    (0..game.seats()).for_each(|seat| steer(game, seat, Style::Stray));
    tick(game)
}

/// What must hold after every tick.
fn assert_consistent(game: &Game) {
    let mut room = game.field.open;
    for (_, snake) in game.snakes() {
        let retraced = Snake::retraced(snake.tail, snake.length, &room, &game.field, &game.trail);
        assert_eq!(retraced.as_ref(), Some(snake));
        room = room.without(&snake.cells);
    }
    assert!(game.food.fits(game.setup().unwrap(), &room));
    assert!(room.count() == 0 || !game.food.pieces.is_empty());
}
