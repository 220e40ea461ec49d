//! The endless game's rival, which also plays the home screen's demo.
//!
//! It weighs one of its three ways a frame. It floods outward from that step for
//! a bounded number of waves, which shows how far the food is and whether the way
//! is a trap. Scoreboards were set against it, so its play must not change.

use core::cmp::Reverse;
use core::task::Poll;

use crate::Direction;
use crate::snake::{Flood, Game, Snake};

/// How many steps ahead it sees. Beyond that it goes as the crow flies.
const SIGHT: u8 = 16;
/// Straight on is weighed first, and so wins a tie.
const QUARTER_TURNS: [usize; 3] = [0, 1, 3];

/// How good a way looks. The fields are in order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    /// The cells within reach, or `u16::MAX` when they are enough.
    room: u16,
    avoids_head_on: bool,
    steps_to_food: Reverse<u8>,
}

#[derive(Clone, Copy)]
pub(super) struct Stray {
    weighed: u8,
    best: Option<(Prospect, Direction)>,
}

impl Stray {
    pub const NEW: Self = Self {
        weighed: 0,
        best: None,
    };

    pub fn weigh_next(
        &mut self,
        game: &Game,
        seat: usize,
        snake: &Snake,
    ) -> Poll<Option<Direction>> {
        if let Some(&quarters) = QUARTER_TURNS.get(usize::from(self.weighed)) {
            self.weighed += 1;
            let way = snake.heading.turned(quarters);
            let prospect = weigh(game, seat, snake, way);
            if prospect > self.best.map(|(best, _)| best) {
                self.best = prospect.map(|prospect| (prospect, way));
            }
        }
        if usize::from(self.weighed) < QUARTER_TURNS.len() {
            return Poll::Pending;
        }
        Poll::Ready(self.best.map(|(_, way)| way))
    }
}

#[inline(never)]
fn weigh(game: &Game, seat: usize, snake: &Snake, way: Direction) -> Option<Prospect> {
    let field = game.field();
    let target = field.step(snake.head, way);
    let mut passable = game.vacant();
    passable.insert(snake.tail);
    if !passable.contains(target) {
        return None;
    }

    let mut free = passable;
    let mut flood = Flood::from([target], &mut free);
    flood.ignore_portals();
    let mut steps_to_food = None;
    let mut is_enclosed = false;
    for steps in 0..SIGHT {
        if steps_to_food.is_none() && game.food().cells().any(|food| !free.contains(food)) {
            steps_to_food = Some(steps);
        }
        // A snake that can follow its own tail, or stretch right out, is not trapped.
        let is_free = !free.contains(snake.tail) || u16::from(steps) >= snake.length;
        if is_free && steps_to_food.is_some() {
            break;
        }
        if !flood.spread(&mut free, field) {
            is_enclosed = !is_free;
            break;
        }
    }

    let room = is_enclosed
        .then(|| passable.without(&free).count())
        .filter(|&room| room < snake.length);
    let as_the_crow_flies = || {
        let distances = game.food().cells().map(|food| field.distance(target, food));
        SIGHT + distances.min().unwrap_or(0)
    };
    let mut others = game.snakes().filter(|&(other, _)| other != seat);
    Some(Prospect {
        room: room.unwrap_or(u16::MAX),
        avoids_head_on: others.all(|(_, other)| field.distance(other.head, target) > 1),
        steps_to_food: Reverse(steps_to_food.unwrap_or_else(as_the_crow_flies)),
    })
}
