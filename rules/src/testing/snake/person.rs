//! A player of stages who reacts as late as a person does.

use std::collections::VecDeque;
use std::iter;

use crate::Direction;
use crate::random::Random;
use crate::snake::{Cell, CellSet, Flood, Fruit, Game, Gate, PLAYER, Snake, Style};

/// How many steps ahead it makes sure of a way out.
const FORESIGHT: usize = 12;
/// It would rather have a way out that the rival cannot reach in this many more steps.
const CAUTION: usize = 2;
/// After this many ticks without a meal, it tries a random safe way now and then.
const PATIENCE: u32 = 60;

const NONE: CellSet = CellSet::EMPTY;

/// What it saw on one frame of the things that it does not control.
struct Glimpse {
    food: Vec<Cell>,
    /// From tail to head.
    rival: Option<Vec<Cell>>,
    is_tick: bool,
}

/// It sees the food and the rival as they were a quarter of a second ago. It
/// knows where its own snake is, and the gates' beat. It presses at most once a
/// tick, and never in grace.
pub struct Person {
    glimpses: VecDeque<Glimpse>,
    length: u16,
    hungry_ticks: u32,
    random: Random,
}

impl Default for Person {
    fn default() -> Self {
        Self {
            glimpses: VecDeque::new(),
            length: 0,
            hungry_ticks: 0,
            random: Random::new(0),
        }
    }
}

impl Person {
    pub const REACTION_FRAMES: usize = 15;

    /// Looks at a frame, and says what to press before the next.
    pub fn watch(&mut self, game: &Game) -> Option<Direction> {
        self.glimpses.push_back(Glimpse {
            food: game.food().cells().chain(game.exit()).collect(),
            rival: game.snake(1).map(|rival| body(game, rival)),
            is_tick: game.frame() == 0,
        });
        if self.glimpses.len() > Self::REACTION_FRAMES + 1 {
            self.glimpses.pop_front();
        }
        if game.frame() + 2 != game.pace() {
            return None;
        }
        let Snake {
            heading, length, ..
        } = *game.player();
        let has_eaten = std::mem::replace(&mut self.length, length) != length;
        self.hungry_ticks = if has_eaten { 0 } else { self.hungry_ticks + 1 };
        let is_restless = self.hungry_ticks > PATIENCE && self.random.below(6) == 0;

        let belief = self.belief(game);
        let ways = [0, 1, 3].map(|quarters| heading.turned(quarters));
        let best = ways.into_iter().min_by_key(|&way| {
            let first = game.field().step(game.player().head, way);
            let peril =
                |hazards| FORESIGHT - belief.steps_survived(&mut Vec::new(), first, hazards);
            let steps = match is_restless {
                true => self.random.below(100).into(),
                false => belief.steps_to_goal(first),
            };
            (
                peril([&NONE; 2]),
                peril([&belief.near; 2]),
                peril([&belief.near, &belief.far]),
                steps,
            )
        });
        best.filter(|&way| way != game.next_way(PLAYER))
    }

    fn belief<'a>(&self, game: &'a Game) -> Belief<'a> {
        let seen = &self.glimpses[0];
        let missed_ticks = self
            .glimpses
            .iter()
            .skip(1)
            .filter(|seen| seen.is_tick)
            .count();
        let (field, own) = (game.field(), game.player());
        let mut food = seen.food.clone();
        food.retain(|&piece| !own.cells.contains(piece));
        let is_ordered = game.fruit() == Fruit::Ordered;
        let mut belief = Belief {
            game,
            goals: food
                .iter()
                .copied()
                .take(if is_ordered { 1 } else { food.len() })
                .collect(),
            food: food.into_iter().collect(),
            clear_at: [[0; 32]; 18],
            near: NONE,
            far: NONE,
        };
        belief.add_body(&body(game, own), 0);
        if let Some(rival) = &seen.rival {
            belief.add_body(rival, missed_ticks.saturating_sub(1));
            // A player soon learns that a guard leaves its food, and who gives way to a head.
            let style = game.stage().and_then(|stage| stage.rival);
            let mut open = field
                .open
                .without(&own.cells)
                .without(&rival.iter().copied().collect());
            if style == Some(Style::Guard) {
                open.remove_all(&belief.food);
            }
            let mut free = open;
            let mut flood = Flood::from(rival.last().copied(), &mut free);
            for _ in 0..missed_ticks + usize::from(style == Some(Style::Greedy)) {
                flood.spread(&mut free, field);
            }
            belief.near = open.without(&free);
            for _ in 0..CAUTION {
                flood.spread(&mut free, field);
            }
            belief.far = open.without(&free);
        }
        belief
    }
}

/// A snake's cells from tail to head.
fn body(game: &Game, snake: &Snake) -> Vec<Cell> {
    let next = |&cell: &Cell| Some(game.field().step(cell, game.onward(cell)));
    let cells = iter::successors(Some(snake.tail), next);
    cells.take(snake.length.into()).collect()
}

struct Belief<'a> {
    game: &'a Game,
    goals: CellSet,
    food: CellSet,
    /// By row and column, the first step from now on which no body is there.
    clear_at: [[usize; 32]; 18],
    /// Where the rival may have got to unseen, and where it may soon be.
    near: CellSet,
    far: CellSet,
}

impl Belief<'_> {
    fn add_body(&mut self, body: &[Cell], steps_gone: usize) {
        for (step, cell) in (1usize..).zip(body) {
            let clear_at = &mut self.clear_at[usize::from(cell.y)][usize::from(cell.x)];
            *clear_at = step.saturating_sub(steps_gone).max(*clear_at);
        }
    }

    /// Whether a head may enter `cell` on this step from now, having eaten this many on the way.
    fn is_clear(&self, cell: Cell, step: usize, meals: usize) -> bool {
        let game = self.game;
        let gates = game.stage().map_or(&[][..], |stage| stage.layout.gates);
        let since_beat = usize::from(Gate::BEAT - game.ticks_to_beat()) + step - 1;
        let has_swung = since_beat / usize::from(Gate::BEAT) % 2 == 1
            && gates.iter().any(|gate| gate.cell == cell);
        game.field().open.contains(cell) != has_swung
            && self.clear_at[usize::from(cell.y)][usize::from(cell.x)] + meals <= step
    }

    /// The most steps, up to [`FORESIGHT`], of a path that goes on from `path` to `cell`.
    /// It avoids the first of `hazards` for [`CAUTION`] steps, and then the second.
    fn steps_survived(&self, path: &mut Vec<Cell>, cell: Cell, hazards: [&CellSet; 2]) -> usize {
        let hazard = hazards[usize::from(path.len() >= CAUTION)];
        let meals = path
            .iter()
            .filter(|&&cell| self.food.contains(cell))
            .count();
        let length = usize::from(self.game.player().length) + meals;
        let is_bitten = path.iter().rev().take(length - 1).any(|&own| own == cell);
        if is_bitten || hazard.contains(cell) || !self.is_clear(cell, path.len() + 1, meals) {
            return path.len();
        }
        if path.len() + 1 == FORESIGHT || self.game.exit() == Some(cell) {
            return FORESIGHT;
        }
        path.push(cell);
        let mut most = 0;
        for way in Direction::ALL {
            if most < FORESIGHT {
                let next = self.game.field().step(cell, way);
                most = most.max(self.steps_survived(path, next, hazards));
            }
        }
        path.pop();
        most
    }

    /// The steps to a goal by way of `first` or, if there is no way yet, more than any path takes.
    fn steps_to_goal(&self, first: Cell) -> usize {
        let field = self.game.field();
        let mut seen: CellSet = [first].into_iter().collect();
        let mut queue = VecDeque::from([(first, 1)]);
        while let Some((cell, step)) = queue.pop_front() {
            if self.goals.contains(cell) {
                return step;
            }
            for next in Direction::ALL.map(|way| field.step(cell, way)) {
                let is_unripe = self.food.contains(next) && !self.goals.contains(next);
                if !seen.contains(next) && !is_unripe && self.is_clear(next, step + 1, 0) {
                    seen.insert(next);
                    queue.push_back((next, step + 1));
                }
            }
        }
        let mut goals = self.goals;
        1000 + goals
            .pop()
            .map_or(0, |goal| field.distance(first, goal).into())
    }
}
