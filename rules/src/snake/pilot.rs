//! The computer player, which steers the rival and the home screen's demo.
//!
//! A snake has three ways to go and a tick lasts at least four frames, so the
//! pilot weighs one way a frame. It floods outward from that step for a bounded
//! number of waves, which shows how far the food is and whether the way is a trap.

use core::cmp::Reverse;
use core::task::Poll;

use super::{Cell, CellSet, Game, Grid, Snake, Who};
use crate::{Direction, Job};

/// How many steps ahead the pilot sees. Beyond that it goes as the crow flies.
const SIGHT: u8 = 16;

/// How good a way looks. The fields are in order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    /// The cells within reach, or `u16::MAX` when they are enough.
    room: u16,
    avoids_head_on: bool,
    steps_to_food: Reverse<u8>,
}

/// The thinking for one tick.
#[derive(Clone, Copy)]
pub struct Pilot {
    who: Who,
    weighed: u8,
    best: Option<(Prospect, Direction)>,
}

impl Pilot {
    /// The frames that it takes to decide.
    pub const FRAMES: u8 = 3;

    pub const fn new(who: Who) -> Self {
        Self {
            who,
            weighed: 0,
            best: None,
        }
    }

    /// The best way so far, unless all were fatal.
    pub fn choice(&self) -> Option<Direction> {
        self.best.map(|(_, way)| way)
    }
}

/// A slice weighs one way. The outcome is the [`Pilot::choice`].
impl Job<&Game> for Pilot {
    type Output = Option<Direction>;

    #[inline(never)]
    fn work(&mut self, game: &Game) -> Poll<Option<Direction>> {
        // Straight on is weighed first, and so wins a tie.
        const QUARTER_TURNS: [usize; Pilot::FRAMES as usize] = [0, 1, 3];
        let quarter_turns = QUARTER_TURNS.get(usize::from(self.weighed));
        let Some((snake, &quarter_turns)) = game.snake(self.who).zip(quarter_turns) else {
            return Poll::Ready(self.choice());
        };
        self.weighed += 1;
        let way = snake.heading.turned(quarter_turns);
        let prospect = weigh(game, snake, game.snake(self.who.other()), way);
        if prospect > self.best.map(|(best, _)| best) {
            self.best = prospect.map(|prospect| (prospect, way));
        }
        Poll::Pending
    }
}

fn weigh(game: &Game, snake: &Snake, other: Option<&Snake>, way: Direction) -> Option<Prospect> {
    let field = game.field();
    let target = field.step(snake.head, way);
    let mut passable = game.vacant();
    passable.insert(snake.tail);
    if !passable.contains(target) {
        return None;
    }

    let mut flood = Flood::from(target, passable, field.grid);
    let mut steps_to_food = None;
    let mut is_enclosed = false;
    for steps in 0..SIGHT {
        if steps_to_food.is_none() && game.food().cells().any(|food| flood.reaches(food)) {
            steps_to_food = Some(steps);
        }
        // A snake that can follow its own tail, or stretch right out, is not trapped.
        let is_free = flood.reaches(snake.tail) || u16::from(steps) >= snake.length;
        if is_free && steps_to_food.is_some() {
            break;
        }
        if !flood.spread() {
            is_enclosed = !is_free;
            break;
        }
    }

    let room = is_enclosed
        .then(|| flood.reached.count())
        .filter(|&room| room < snake.length);
    let as_the_crow_flies = || {
        let nearest = game
            .food()
            .cells()
            .map(|food| game.distance(target, food))
            .min();
        SIGHT + nearest.unwrap_or(0)
    };
    Some(Prospect {
        room: room.unwrap_or(u16::MAX),
        avoids_head_on: other.is_none_or(|other| game.distance(other.head, target) > 1),
        steps_to_food: Reverse(steps_to_food.unwrap_or_else(as_the_crow_flies)),
    })
}

/// A breadth-first search that advances a whole row of cells at a time.
struct Flood {
    reached: CellSet,
    passable: CellSet,
    grid: Grid,
}

impl Flood {
    fn from(start: Cell, passable: CellSet, grid: Grid) -> Self {
        let mut reached = CellSet::EMPTY;
        reached.insert(start);
        Self {
            reached,
            passable,
            grid,
        }
    }

    fn reaches(&self, cell: Cell) -> bool {
        self.reached.contains(cell)
    }

    /// Reaches one step further, and says whether that found anything new.
    fn spread(&mut self) -> bool {
        let rows = &mut self.reached.0[..usize::from(self.grid.rows())];
        let across = self.grid.columns() - 1;
        let (top, mut above) = (rows[0], rows[rows.len() - 1]);
        let mut found = 0;
        for y in 0..rows.len() {
            let row = rows[y];
            let below = rows.get(y + 1).copied().unwrap_or(top);
            let beside = row << 1 | row >> 1 | row << across | row >> across;
            let new = (above | below | beside) & self.passable.0[y] & !row;
            rows[y] = row | new;
            found |= new;
            above = row;
        }
        found != 0
    }
}
