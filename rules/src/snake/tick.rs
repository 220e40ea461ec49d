//! The moves and the crashes, which are the same for every snake in every kind of game.
//!
//! Every snake moves on a tick. Those that dash also move halfway between two.

use super::{Cell, Game, Kind, MAX_SNAKES, Meal, Move, Outcome, PLAYER};
use crate::Direction;

/// How long a move that would be fatal waits for a turn.
pub(super) const GRACE_FRAMES: u8 = 6;
/// How long a dead rival stays away, where it comes back: three seconds.
pub(super) const AWAY_FRAMES: u8 = 180;
/// A snake that would be left shorter than this dies.
pub(super) const SHORTEST: u16 = 3;

/// What became of one snake in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved(Move),
    /// It died where it lay, trying to go this way.
    Crashed(Direction),
    /// It died where it lay, with no cell left to lose.
    Wasted,
    Arrived,
    /// It is out or was not dashing, or another's death stopped the game first.
    Waited,
}

impl Step {
    pub const fn is_fatal(self) -> bool {
        matches!(self, Self::Crashed(_) | Self::Wasted)
    }
}

/// What happened to the field or the food after the snakes had moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    BonusAppeared,
    /// The things with these bits in a stage's list were ringed.
    Ringed(u32),
    ExitOpened,
    GatesSwung,
    /// The next ring of cells was marked for a wall.
    WallsLoomed,
    WallsClosed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    /// By seat.
    pub steps: [Step; MAX_SNAKES],
    /// Whether this is the move between two ticks, which leaves gates, food and walls as they are.
    pub is_dash: bool,
    pub change: Option<Change>,
    /// The cell that a runaway fruit has just left.
    pub fled: Option<Cell>,
}

impl Tick {
    /// What a seat's snake ate.
    pub fn meal(&self, seat: usize) -> Option<Meal> {
        match self.steps[seat] {
            Step::Moved(step) => step.meal,
            _ => None,
        }
    }
}

/// Where a snake is about to go.
#[derive(Clone, Copy)]
struct Intent {
    /// Whether it goes there now.
    moves: bool,
    way: Direction,
    target: Cell,
    meal: Option<Meal>,
    /// The cells that it will have yet to gain or lose, before this move changes its length.
    growth: i8,
    hunger: u8,
}

type Intents = [Option<Intent>; MAX_SNAKES];

impl Game {
    /// Lets one frame pass.
    pub fn advance(&mut self) -> Option<Tick> {
        self.movers = 0;
        if self.outcome.is_some() {
            return None;
        }
        self.frame += u8::from(!self.is_held());
        self.clock = self.clock.saturating_add(1);
        let mut has_dash = false;
        for seat in &mut self.seats {
            seat.wait = seat.wait.saturating_sub(1);
            has_dash |= seat.is_dashing && !seat.is_out;
        }
        let is_dash = has_dash && self.frame == self.pace / 2;
        if !is_dash && self.frame < self.pace {
            self.grace = 0;
            return None;
        }
        self.try_tick(is_dash)
    }

    #[inline(never)]
    fn try_tick(&mut self, is_dash: bool) -> Option<Tick> {
        let mut intents: Intents = [None; MAX_SNAKES];
        for (seat, _) in self.snakes() {
            intents[seat] = Some(self.intent(seat, is_dash));
        }
        let mut tick = Tick {
            steps: [Step::Waited; MAX_SNAKES],
            is_dash,
            change: None,
            fled: None,
        };
        let mut has_death = false;
        for seat in 0..self.seats.len() {
            let Some(intent) = &intents[seat] else {
                continue;
            };
            if self.crashes(seat, intent, &intents) {
                tick.steps[seat] = Step::Crashed(intent.way);
                // Only a fatal turn is used up while the tick is held, to make way for a better.
                let seat = &mut self.seats[seat];
                seat.steering.take(seat.snake.heading);
            } else if intent.moves && intent.growth < 0 && self.last_seen(seat).length <= SHORTEST {
                tick.steps[seat] = Step::Wasted;
            }
            has_death |= tick.steps[seat].is_fatal();
        }
        if has_death {
            if self.grace < GRACE_FRAMES {
                self.grace += 1;
                return None;
            }
            self.outcome = self.outcome_of_deaths(&tick);
        }
        self.grace = 0;
        if self.outcome.is_none() {
            self.make_moves(&intents, &mut tick);
            match self.kind {
                Kind::Endless(setup) => self.tend_endless(setup, &mut tick),
                Kind::Stage(stage) => self.tend_stage(stage, &mut tick),
                Kind::Round(speed) => self.tend_round(speed, &mut tick),
            }
        }
        Some(tick)
    }

    fn intent(&self, index: usize, is_dash: bool) -> Intent {
        let (seat, way) = (&self.seats[index], self.next_way(index));
        let target = self.field.step(seat.snake.head, way);
        let meal = self.meal_for(index, target);
        let (hunger, starves) = self.hunger_after(seat.hunger, is_dash, meal.is_some());
        let gain = meal.map_or(0, |meal| meal.growth(self.stage())) - i8::from(starves);
        Intent {
            moves: !is_dash || seat.is_dashing,
            way,
            target,
            meal,
            growth: seat.growth.saturating_add(gain),
            hunger,
        }
    }

    /// Whether a snake loses head to head, or its target is shut or is still under
    /// a snake once the tails have moved.
    fn crashes(&self, seat: usize, own: &Intent, intents: &Intents) -> bool {
        let (cell, snake) = (own.target, self.last_seen(seat));
        let is_shut =
            !self.field.open.contains(cell) || seat != PLAYER && self.exit() == Some(cell);
        own.moves && is_shut
            || self.snakes().any(|(other_seat, other)| {
                let Some(theirs) = &intents[other_seat] else {
                    return false;
                };
                let face_each_other = cell == other.head && theirs.target == snake.head;
                let meet = own.moves && theirs.moves && theirs.target == cell
                    || face_each_other && (own.moves || theirs.moves);
                if other_seat != seat && meet {
                    let wins = self.is_contest() && snake.length > other.length;
                    if !wins || face_each_other {
                        return !wins && (own.moves || self.is_contest());
                    }
                }
                let stays = cell != other.tail || !theirs.moves || theirs.growth > 0;
                own.moves && stays && other.cells.contains(cell)
            })
    }

    fn outcome_of_deaths(&self, tick: &Tick) -> Option<Outcome> {
        let survives = |seat: &usize| !tick.steps[*seat].is_fatal();
        if !matches!(self.kind, Kind::Round(_)) {
            return (!survives(&PLAYER)).then_some(Outcome::Crashed);
        }
        let mut survivors = self.snakes().map(|(seat, _)| seat).filter(survives);
        match (survivors.next(), survivors.next()) {
            (None, _) => Some(Outcome::Draw),
            (Some(seat), None) => Some(Outcome::Survived(seat)),
            _ => None,
        }
    }

    fn make_moves(&mut self, intents: &Intents, tick: &mut Tick) {
        if !tick.is_dash {
            self.frame = 0;
            self.ticks = self.ticks.wrapping_add(1);
        }
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if tick.steps[index].is_fatal() {
                (seat.is_out, seat.wait) = (true, AWAY_FRAMES);
            } else if let Some(intent) = intents[index].as_ref().filter(|intent| intent.moves) {
                let Intent { way, meal, .. } = *intent;
                seat.steering.take(seat.snake.heading);
                // An unripe fruit keeps its place in the order, and is moved instead.
                if meal.is_some_and(|meal| meal != Meal::Unripe) {
                    self.food.eat(intent.target);
                }
                let change = intent.growth.signum();
                (seat.growth, seat.hunger) = (intent.growth - change, intent.hunger);
                let snake = &mut seat.snake;
                let step = snake.slither(way, meal, change, &self.field, &mut self.trail);
                tick.steps[index] = Step::Moved(step);
                self.movers |= 1 << index;
            }
        }
    }
}
