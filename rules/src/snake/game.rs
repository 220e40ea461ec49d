//! A game in play: the clock, the moves and the crashes.

use super::body::Trail;
use super::food::Food;
use super::steering::Steering;
use super::{Cell, CellSet, Field, Meal, Mode, Move, Pilot, Setup, Snake};
use crate::random::Random;
use crate::{Direction, Job};

/// How long a tick that would crash waits for a turn.
pub(super) const GRACE_FRAMES: u8 = 6;
/// More than any board can yield, and as much as the status bar can show.
pub const MAX_SCORE: u16 = 9999;
/// How long a dead rival stays away: three seconds.
pub(super) const RIVAL_AWAY_FRAMES: u8 = 180;
const RIVAL_LENGTH: u8 = 3;
/// The fewest steps between the player's head and a returning rival's.
pub(super) const RIVAL_CLEARANCE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player,
    Rival,
}

impl Who {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Rival];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Crashed,
    FilledTheBoard,
}

/// What became of one snake in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved(Move),
    /// It died where it lay, trying to go this way.
    Crashed(Direction),
    Arrived,
    /// It is away, or the player's crash stopped the game first.
    Waited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    pub player: Step,
    pub rival: Step,
    pub bonus_appeared: bool,
}

/// Where a snake is about to go.
#[derive(Clone, Copy)]
struct Intent {
    way: Direction,
    target: Cell,
    meal: Option<Meal>,
}

pub struct Game {
    pub(super) setup: Setup,
    pub(super) field: Field,
    pub(super) trail: Trail,
    pub(super) player: Snake,
    pub(super) rival: Option<Snake>,
    /// Frames until a dead rival may come back.
    pub(super) rival_wait: u8,
    pub(super) food: Food,
    pub(super) score: u16,
    steering: Steering,
    rival_pilot: Pilot,
    /// Frames since the last tick.
    frame: u8,
    outcome: Option<Outcome>,
    random: Random,
}

impl Game {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let field = Field::new(setup);
        let mut trail = Trail::BLANK;
        let length = setup.length.cells();
        let player = Snake::straight(field.start, Direction::Right, length, &field, &mut trail);
        let mut game = Self::around(player, setup, field, trail, seed);
        if setup.mode == Mode::Rival {
            game.rival = game.place_rival();
        }
        game.food.add_piece(&game.vacant(), &mut game.random);
        game
    }

    /// A game with nothing on the field but the player.
    pub(super) fn around(
        player: Snake,
        setup: Setup,
        field: Field,
        trail: Trail,
        seed: u64,
    ) -> Self {
        Self {
            setup,
            field,
            trail,
            steering: Steering::new(player.heading),
            player,
            rival: None,
            rival_wait: 0,
            food: Food::default(),
            score: 0,
            rival_pilot: Pilot::new(Who::Rival),
            frame: 0,
            outcome: None,
            random: Random::new(seed),
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn food(&self) -> &Food {
        &self.food
    }

    pub fn score(&self) -> u16 {
        self.score
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn player(&self) -> &Snake {
        &self.player
    }

    pub fn snake(&self, who: Who) -> Option<&Snake> {
        match who {
            Who::Player => Some(&self.player),
            Who::Rival => self.rival.as_ref(),
        }
    }

    /// The way from a cell of a snake's body toward its head.
    pub fn onward(&self, cell: Cell) -> Direction {
        self.trail.get(cell)
    }

    /// Frames since the last tick. It passes a tick's length only in grace.
    pub fn frame(&self) -> u8 {
        self.frame
    }

    /// The way that the player's next step will go, as things stand.
    pub fn next_way(&self) -> Direction {
        self.steering.next()
    }

    /// The way the player will be going once every queued turn is made.
    pub fn last_way(&self) -> Direction {
        self.steering.last()
    }

    /// The open cells that no snake is on.
    pub(super) fn vacant(&self) -> CellSet {
        vacant(&self.field, &self.player, self.rival.as_ref())
    }

    /// Asks for a turn, and says whether it was queued.
    pub fn turn(&mut self, way: Direction) -> bool {
        self.outcome.is_none() && self.steering.push(way, self.player.heading)
    }

    /// Whether the rival's pilot will do a slice in the next [`Self::advance`].
    pub fn is_rival_thinking(&self) -> bool {
        self.rival.is_some() && self.frame < Pilot::FRAMES
    }

    /// Lets one frame pass.
    pub fn advance(&mut self) -> Option<Tick> {
        if self.outcome.is_some() {
            return None;
        }
        self.frame += 1;
        self.rival_wait = self.rival_wait.saturating_sub(1);
        let due = self.setup.speed.frames_per_tick();
        if self.frame < due {
            // The tick takes the best way so far, whether or not the pilot is done.
            let mut pilot = self.rival_pilot;
            _ = pilot.work(self);
            self.rival_pilot = pilot;
            return None;
        }

        let way = self.steering.take(self.player.heading);
        let player = self.intent(&self.player, way);
        let rival_way = |rival: &Snake| self.rival_pilot.choice().unwrap_or(rival.heading);
        let rival = self
            .rival
            .as_ref()
            .map(|rival| self.intent(rival, rival_way(rival)));
        let head_on = rival.is_some_and(|rival| rival.target == player.target);
        let crashes = |intent: Intent| head_on || self.is_blocked(intent.target, player, rival);
        let rival_crash = rival.filter(|&rival| crashes(rival)).map(|rival| rival.way);
        if !crashes(player) {
            return Some(self.tick(player, rival, rival_crash));
        }
        if self.frame < due + GRACE_FRAMES {
            return None;
        }
        self.outcome = Some(Outcome::Crashed);
        Some(Tick {
            player: Step::Crashed(way),
            rival: rival_crash.map_or(Step::Waited, Step::Crashed),
            bonus_appeared: false,
        })
    }

    fn intent(&self, snake: &Snake, way: Direction) -> Intent {
        let target = self.field.step(snake.head, way);
        Intent {
            way,
            target,
            meal: self.food.meal_at(target),
        }
    }

    /// Whether `cell` is a wall, or is still under a snake once the tails have moved.
    fn is_blocked(&self, cell: Cell, player: Intent, rival: Option<Intent>) -> bool {
        let stays = |snake: &Snake, intent: Intent| {
            snake.cells.contains(cell) && (cell != snake.tail || intent.meal.is_some())
        };
        !self.field.open.contains(cell)
            || stays(&self.player, player)
            || self
                .rival
                .as_ref()
                .zip(rival)
                .is_some_and(|(snake, intent)| stays(snake, intent))
    }

    /// A tick that the player survives.
    fn tick(&mut self, intent: Intent, rival: Option<Intent>, crash: Option<Direction>) -> Tick {
        self.frame = 0;
        self.rival_pilot = Pilot::new(Who::Rival);
        let moved = self
            .player
            .slither(intent.way, intent.meal, &self.field, &mut self.trail);
        if let Some(meal) = intent.meal {
            self.food.eat(intent.target);
            self.score = (self.score + meal.worth() * self.setup.multiplier()).min(MAX_SCORE);
            if meal == Meal::Food {
                self.food.count_toward_bonus();
            }
        }
        let rival = self.move_rival(rival, crash);
        if self.player.length == self.field.area {
            self.outcome = Some(Outcome::FilledTheBoard);
        }
        let vacant = || vacant(&self.field, &self.player, self.rival.as_ref());
        let bonus_appeared = self.food.restock(self.setup, vacant, &mut self.random);
        Tick {
            player: Step::Moved(moved),
            rival,
            bonus_appeared,
        }
    }

    fn move_rival(&mut self, intent: Option<Intent>, crash: Option<Direction>) -> Step {
        if let Some(way) = crash {
            self.rival = None;
            self.rival_wait = RIVAL_AWAY_FRAMES;
            return Step::Crashed(way);
        }
        if let Some((rival, Intent { way, target, meal })) = self.rival.as_mut().zip(intent) {
            self.food.eat(target);
            return Step::Moved(rival.slither(way, meal, &self.field, &mut self.trail));
        }
        if self.setup.mode == Mode::Rival && self.rival_wait == 0 {
            self.rival = self.place_rival();
        }
        self.rival.as_ref().map_or(Step::Waited, |_| Step::Arrived)
    }

    /// A new rival in the clear corner that is furthest from the player, if any is.
    fn place_rival(&mut self) -> Option<Snake> {
        let grid = self.field.grid;
        let free = self.vacant().without(&self.food.cells().collect());
        let (left, right) = (RIVAL_LENGTH, grid.columns() - 1 - RIVAL_LENGTH);
        let (top, bottom) = (1, grid.rows() - 2);
        let (head, heading) = [
            (Cell::new(left, top), Direction::Right),
            (Cell::new(right, top), Direction::Left),
            (Cell::new(left, bottom), Direction::Right),
            (Cell::new(right, bottom), Direction::Left),
        ]
        .into_iter()
        .filter(|&(head, _)| {
            // Its body on one side of the head, and room to move on the other.
            let columns = head.x + 1 - RIVAL_LENGTH..head.x + RIVAL_LENGTH;
            columns
                .into_iter()
                .all(|x| free.contains(Cell::new(x, head.y)))
        })
        .max_by_key(|&(head, _)| self.steps_from_player(head))
        .filter(|&(head, _)| self.steps_from_player(head) >= RIVAL_CLEARANCE)?;
        Some(Snake::straight(
            head,
            heading,
            RIVAL_LENGTH,
            &self.field,
            &mut self.trail,
        ))
    }

    fn steps_from_player(&self, cell: Cell) -> u8 {
        self.distance(self.player.head, cell)
    }

    /// The steps between two cells if only the outer walls were in the way.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> u8 {
        let along = |from: u8, to: u8, size: u8| {
            let direct = from.abs_diff(to);
            if self.setup.walls {
                direct
            } else {
                direct.min(size - direct)
            }
        };
        let grid = self.field.grid;
        along(from.x, to.x, grid.columns()) + along(from.y, to.y, grid.rows())
    }
}

fn vacant(field: &Field, player: &Snake, rival: Option<&Snake>) -> CellSet {
    let vacant = field.open.without(&player.cells);
    rival.map_or(vacant, |rival| vacant.without(&rival.cells))
}
