//! The moves and the crashes, which are the same for every snake in every kind of game.

use super::{Cell, Game, Kind, MAX_SNAKES, Meal, Move, Outcome, PLAYER};
use crate::Direction;

/// How long a tick that would crash waits for a turn.
pub(super) const GRACE_FRAMES: u8 = 6;
/// How long a dead rival stays away, where it comes back: three seconds.
pub(super) const AWAY_FRAMES: u8 = 180;

/// What became of one snake in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved(Move),
    /// It died where it lay, trying to go this way.
    Crashed(Direction),
    Arrived,
    /// It is out, or another's crash stopped the game first.
    Waited,
}

/// What happened to the field or the food after the snakes had moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    BonusAppeared,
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
    way: Direction,
    target: Cell,
    meal: Option<Meal>,
}

type Intents = [Option<Intent>; MAX_SNAKES];

impl Game {
    /// Whether the next [`Self::advance`] will try to tick.
    pub fn is_due(&self) -> bool {
        self.outcome.is_none() && self.frame + 1 >= self.pace
    }

    /// Lets one frame pass.
    pub fn advance(&mut self) -> Option<Tick> {
        if self.outcome.is_some() {
            return None;
        }
        self.frame += 1;
        self.clock = self.clock.saturating_add(1);
        for seat in &mut self.seats {
            seat.wait = seat.wait.saturating_sub(1);
        }
        if self.frame < self.pace {
            return None;
        }
        self.try_tick()
    }

    #[inline(never)]
    fn try_tick(&mut self) -> Option<Tick> {
        let mut intents: Intents = [None; MAX_SNAKES];
        for (seat, snake) in self.snakes() {
            let way = self.next_way(seat);
            let target = self.field.step(snake.head, way);
            let meal = self.meal_at(target);
            intents[seat] = Some(Intent { way, target, meal });
        }
        let mut tick = Tick {
            steps: [Step::Waited; MAX_SNAKES],
            change: None,
            fled: None,
        };
        let mut has_crash = false;
        for seat in 0..self.seats.len() {
            if let Some(intent) = &intents[seat]
                && self.is_blocked(seat, intent.target, &intents)
            {
                has_crash = true;
                tick.steps[seat] = Step::Crashed(intent.way);
                // Only a fatal turn is used up while the tick is held, to make way for a better.
                let seat = &mut self.seats[seat];
                seat.steering.take(seat.snake.heading);
            }
        }
        if has_crash {
            if self.frame < self.pace + GRACE_FRAMES {
                return None;
            }
            self.outcome = self.outcome_of_crashes(&tick);
        }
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

    /// Whether `cell` is shut, is another head's target, or is still under a
    /// snake once the tails have moved.
    fn is_blocked(&self, seat: usize, cell: Cell, intents: &Intents) -> bool {
        if !self.field.open.contains(cell) || seat != PLAYER && self.exit() == Some(cell) {
            return true;
        }
        self.snakes().any(|(other, snake)| {
            intents[other].is_some_and(|intent| {
                let stays = cell != snake.tail || intent.meal.is_some();
                stays && snake.cells.contains(cell) || other != seat && intent.target == cell
            })
        })
    }

    fn outcome_of_crashes(&self, tick: &Tick) -> Option<Outcome> {
        let survives = |seat: &usize| tick.steps[*seat] == Step::Waited;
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
        self.frame = 0;
        self.ticks = self.ticks.wrapping_add(1);
        for ((seat, intent), step) in self.seats.iter_mut().zip(intents).zip(&mut tick.steps) {
            if matches!(step, Step::Crashed(_)) {
                (seat.is_out, seat.wait) = (true, AWAY_FRAMES);
            } else if let Some(Intent { way, target, meal }) = *intent {
                seat.steering.take(seat.snake.heading);
                // An unripe fruit keeps its place in the order, and is moved instead.
                if meal.is_some_and(|meal| meal != Meal::Unripe) {
                    self.food.eat(target);
                }
                *step = Step::Moved(seat.snake.slither(way, meal, &self.field, &mut self.trail));
            }
        }
    }
}
