//! What a computer player can work out about its next step.

use heapless::Vec;

use crate::Direction;
use crate::snake::food::MAX_FOOD;
use crate::snake::{Cell, CellSet, Flood, Game, Snake, Thing};

/// A step that is not fatal in itself.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub way: Direction,
    pub cell: Cell,
}

pub(super) struct Outlook<'a> {
    pub game: &'a Game,
    pub snake: &'a Snake,
    pub seat: usize,
    /// The cells that its head may enter.
    pub passable: CellSet,
    /// Straight on is first, and so wins a tie.
    pub choices: Vec<Choice, 3>,
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a Game, seat: usize, snake: &'a Snake) -> Self {
        let field = game.field();
        let mut passable = game.vacant();
        if field.open.contains(snake.tail) && game.grown_length(seat) <= snake.length {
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

    /// The pieces that no other head is nearer to, or all if there are none.
    pub fn food_in_reach(&self) -> Vec<Cell, { MAX_FOOD + 1 }> {
        let (field, mut food) = (self.game.field(), self.food());
        food.retain(|&piece| {
            let steps = field.distance(self.snake.head, piece);
            self.others()
                .all(|it| field.distance(it.head, piece) >= steps)
        });
        if food.is_empty() { self.food() } else { food }
    }

    /// What a guard circles.
    pub fn treasure(&self) -> Option<Cell> {
        let key = self.game.things().find(|it| it.2 == Thing::Key);
        key.map(|it| it.1).or(self.game.food().cells().next())
    }

    pub fn others(&self) -> impl Iterator<Item = &'a Snake> {
        let (seat, snakes) = (self.seat, self.game.snakes());
        snakes.filter_map(move |(other, snake)| (other != seat).then_some(snake))
    }

    /// The snake whose head is nearest, if it is within this many steps.
    pub fn nearest_within(&self, steps: u8) -> Option<&'a Snake> {
        let distance = |other: &&Snake| self.game.field().distance(self.snake.head, other.head);
        let nearest = self.others().min_by_key(distance);
        nearest.filter(|other| distance(other) <= steps)
    }

    /// Puts first the choices that start a shortest way to one of `goals`, or
    /// with none within `sight` steps those that are nearest as the crow flies. One flood,
    /// back from the goals, serves all three.
    pub fn sort_toward(&mut self, goals: &[Cell], sight: u8) {
        if self.choices.len() < 2 {
            return;
        }
        let field = self.game.field();
        let mut free = self.passable;
        let mut flood = Flood::from(goals.iter().copied(), &mut free);
        for _ in 0..sight {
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

    /// The longest other snake whose head could step onto `cell` in the same tick.
    pub fn challenger(&self, cell: Cell) -> Option<u16> {
        let field = self.game.field();
        let is_near = |other: &&Snake| {
            field.distance(other.head, cell) == 1 || field.crossings.contains(&[other.head, cell])
        };
        self.others().filter(is_near).map(|it| it.length).max()
    }

    /// The cells that it would be shut in with after a step to `cell`, if they are too few.
    fn trap(&self, cell: Cell, foresight: u16) -> Option<u16> {
        let mut free = self.passable;
        let mut flood = Flood::from([cell], &mut free);
        let Snake { tail, length, .. } = *self.snake;
        for _ in 0..length.min(foresight) {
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

    /// The first choice that is no trap within `foresight` steps, or else the roomiest.
    pub fn first_with_room(&self, foresight: u16) -> Option<Direction> {
        let mut roomiest = None;
        for choice in &self.choices {
            let Some(room) = self.trap(choice.cell, foresight) else {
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
