//! What a computer player can work out about its next step.

use heapless::Vec;

use crate::Direction;
use crate::snake::food::MAX_FOOD;
use crate::snake::{Cell, CellSet, Flood, Game, Snake};

/// How far it looks for a goal. Beyond that it goes as the crow flies.
const SIGHT: u8 = 20;
/// A way that goes on for this many steps is taken to be no trap.
const DEEPEST: u16 = 14;

/// A step that is not fatal in itself.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub way: Direction,
    pub cell: Cell,
}

pub(super) struct Outlook<'a> {
    pub game: &'a Game,
    pub snake: &'a Snake,
    seat: usize,
    /// The cells that its head may enter.
    pub passable: CellSet,
    /// Straight on is first, and so wins a tie.
    pub choices: Vec<Choice, 3>,
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a Game, seat: usize, snake: &'a Snake) -> Self {
        let field = game.field();
        let mut passable = game.vacant();
        if field.open.contains(snake.tail) {
            passable.insert(snake.tail);
        }
        if let Some(exit) = game.exit() {
            passable.remove(exit);
        }
        let mut choices = Vec::new();
        for quarters in [0, 1, 3] {
            let way = snake.heading.turned(quarters);
            let cell = field.step(snake.head, way);
            if passable.contains(cell) {
                choices.push(Choice { way, cell }).ok();
            }
        }
        Self {
            game,
            snake,
            seat,
            passable,
            choices,
        }
    }

    pub fn food(&self) -> Vec<Cell, { MAX_FOOD + 1 }> {
        self.game.food().cells().collect()
    }

    pub fn others(&self) -> impl Iterator<Item = &'a Snake> {
        let (seat, snakes) = (self.seat, self.game.snakes());
        snakes.filter_map(move |(other, snake)| (other != seat).then_some(snake))
    }

    /// Puts first the choices that start a shortest way to one of `goals`, or
    /// with none in sight those that are nearest as the crow flies. One flood,
    /// back from the goals, serves all three.
    pub fn sort_toward(&mut self, goals: &[Cell]) {
        if self.choices.len() < 2 {
            return;
        }
        let field = self.game.field();
        let mut free = self.passable;
        let mut flood = Flood::from(goals.iter().copied(), &mut free);
        for _ in 0..SIGHT {
            let has_arrived = self.choices.iter().any(|step| !free.contains(step.cell));
            if has_arrived || !flood.spread(&mut free, field) {
                break;
            }
        }
        if self.choices.iter().any(|step| !free.contains(step.cell)) {
            return self.sort_by(|_, cell| free.contains(cell).into());
        }
        self.sort_by(|_, cell| {
            let distances = goals.iter().map(|&goal| field.distance(cell, goal));
            distances.min().unwrap_or(0).into()
        });
    }

    /// Puts the choices with the lowest `rank` first, and keeps the order of equals.
    pub fn sort_by(&mut self, rank: impl Fn(&Self, Cell) -> i16) {
        if self.choices.len() < 2 {
            return;
        }
        let mut ranks = [0; 3];
        for (index, choice) in self.choices.iter().enumerate() {
            ranks[index] = rank(self, choice.cell);
        }
        for index in [1, 2, 1] {
            if index < self.choices.len() && ranks[index] < ranks[index - 1] {
                ranks.swap(index, index - 1);
                self.choices.swap(index, index - 1);
            }
        }
    }

    /// Whether another head could step onto `cell` in the same tick.
    pub fn is_contested(&self, cell: Cell) -> bool {
        let field = self.game.field();
        self.others().any(|other| {
            field.distance(other.head, cell) == 1 || field.crossings.contains(&[other.head, cell])
        })
    }

    /// The cells that it would be shut in with after a step to `cell`, if they are too few.
    pub fn trap(&self, cell: Cell) -> Option<u16> {
        let mut free = self.passable;
        let mut flood = Flood::from([cell], &mut free);
        let Snake { tail, length, .. } = *self.snake;
        for _ in 0..length.min(DEEPEST) {
            // A snake that can follow its own tail is not trapped.
            if self.passable.contains(tail) && !free.contains(tail) {
                return None;
            }
            if !flood.spread(&mut free, self.game.field()) {
                let room = self.passable.without(&free).count();
                return (room < length).then_some(room);
            }
        }
        None
    }

    /// The first choice that is no trap, or else the roomiest.
    pub fn first_with_room(&self) -> Option<Direction> {
        let mut roomiest = None;
        for choice in &self.choices {
            let Some(room) = self.trap(choice.cell) else {
                return Some(choice.way);
            };
            if roomiest.is_none_or(|(most, _)| room > most) {
                roomiest = Some((room, choice.way));
            }
        }
        roomiest.map(|(_, way)| way)
    }

    /// Races `prey` for the cells round them, for `depth` steps after one to `cell`.
    pub fn race(&self, cell: Cell, prey: &Snake, depth: u8) -> Race {
        let field = self.game.field();
        let mut free = self.passable;
        let mut mine = Flood::from([cell], &mut free);
        let mut theirs = Flood::from([prey.head], &mut free);
        let mut race = Race::default();
        for step in 0..=depth {
            theirs.spread(&mut free, field);
            race.theirs += theirs.front_size();
            if step > 0 {
                race.is_shut_in = !mine.spread(&mut free, field);
                race.mine += mine.front_size();
            }
        }
        race
    }
}

/// The cells that each of two snakes would reach first.
#[derive(Default)]
pub(super) struct Race {
    pub mine: i16,
    pub theirs: i16,
    pub is_shut_in: bool,
}
