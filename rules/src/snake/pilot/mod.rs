//! The computer players. They see the field and never a queued turn, and they
//! steer by [`Game::turn`] and [`Game::dash`] as a person does.

mod outlook;
mod rivals;
mod stray;

use core::task::Poll;

use heapless::Vec;

use super::steering::Steering;
use super::{Game, Kind, MAX_SNAKES, Mode};
use crate::{Direction, Job};
use outlook::Outlook;
use stray::Stray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The endless game's rival: wary, hungry, and blind to portals.
    Stray,
    /// Takes the shortest way to the nearest food, with hardly a look beyond, and pounces on it.
    Greedy,
    /// Eats only where it has room, keeps clear of other heads, and dashes only when hungry.
    Careful,
    /// Dashes to steal food and, once fed, takes ground from the nearest snake.
    Cutthroat,
    /// Circles the food, and eats it only when cornered.
    Guard,
}

/// One snake's thinking for one move.
#[derive(Clone, Copy)]
pub struct Pilot {
    seat: usize,
    style: Style,
    stray: Stray,
    /// Whether it has yet to choose its next move.
    is_due: bool,
}

impl Pilot {
    pub const fn new(seat: usize, style: Style) -> Self {
        Self {
            seat,
            style,
            stray: Stray::NEW,
            is_due: true,
        }
    }

    /// Whether its snake or one near it has just moved.
    fn has_news(&self, game: &Game) -> bool {
        let Some(own) = game.snake(self.seat).filter(|_| game.has_just_moved()) else {
            return false;
        };
        game.snakes().any(|(seat, other)| {
            game.movers >> seat & 1 != 0 && game.field.distance(own.head, other.head) <= 2
        })
    }
}

/// The outcome is the way to go, unless all are fatal. A stray takes three
/// slices, and the others one.
impl Job<&Game> for Pilot {
    type Output = Option<Direction>;

    #[inline(never)]
    fn work(&mut self, game: &Game) -> Poll<Option<Direction>> {
        let Some(snake) = game.snake(self.seat) else {
            return Poll::Ready(None);
        };
        let choose = match self.style {
            Style::Stray => return self.stray.weigh_next(game, self.seat, snake),
            Style::Greedy => rivals::greedy,
            Style::Careful => rivals::careful,
            Style::Cutthroat => rivals::cutthroat,
            Style::Guard => rivals::guard,
        };
        Poll::Ready(choose(&mut Outlook::new(game, self.seat, snake)))
    }
}

/// All the computer players of a game. They think in turn, a slice a frame, so
/// four are done within the fastest tick. They think again after a dash nearby.
#[derive(Clone, Default)]
pub struct Crew {
    pilots: Vec<Pilot, MAX_SNAKES>,
}

impl Crew {
    /// The computer players that an endless game or a stage comes with.
    pub fn of(game: &Game) -> Self {
        let style = match game.kind() {
            Kind::Endless(setup) => (setup.mode == Mode::Rival).then_some(Style::Stray),
            Kind::Stage(stage) => stage.rival,
            Kind::Round(_) => None,
        };
        let rival = style.map(|style| (super::endless::RIVAL, style));
        rival.into_iter().collect()
    }

    pub fn add(&mut self, seat: usize, style: Style) {
        self.pilots.push(Pilot::new(seat, style)).ok();
    }

    /// Whether there is a slice to do before the next [`Game::advance`].
    pub fn has_work(&self, game: &Game) -> bool {
        let is_due = |pilot: &Pilot| pilot.is_due && game.snake(pilot.seat).is_some();
        let may_be_due = game.frame() == 0 || game.has_just_moved();
        game.outcome().is_none() && (self.pilots.iter()).any(|it| may_be_due || is_due(it))
    }

    /// Whether one more could dash, and still leave each a frame to think in before the tick.
    fn has_time_for_dash(&self, game: &Game) -> bool {
        let thinking = self
            .pilots
            .iter()
            .filter(|it| game.snake(it.seat).is_some());
        let slices: u8 = thinking
            .map(|it| 1 + u8::from(game.is_dashing(it.seat)))
            .sum();
        game.frame() < game.pace() / 2 && slices < game.pace()
    }
}

impl FromIterator<(usize, Style)> for Crew {
    fn from_iter<I: IntoIterator<Item = (usize, Style)>>(seats: I) -> Self {
        let mut crew = Self::default();
        for (seat, style) in seats {
            crew.add(seat, style);
        }
        crew
    }
}

/// It is done when every pilot has made its turn, and starts again after each move.
impl Job<&mut Game> for Crew {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, game: &mut Game) -> Poll<()> {
        for pilot in &mut self.pilots {
            if game.frame() == 0 {
                *pilot = Pilot::new(pilot.seat, pilot.style);
                game.dash(pilot.seat, false);
            }
            pilot.is_due =
                game.snake(pilot.seat).is_some() && (pilot.is_due || pilot.has_news(game));
        }
        // The strongest sit last, and should be the first to be given time for a dash.
        let Some(pilot) = self.pilots.iter_mut().rfind(|pilot| pilot.is_due) else {
            return Poll::Ready(());
        };
        if let Poll::Ready(choice) = pilot.work(game) {
            let Pilot { seat, style, .. } = *pilot;
            (pilot.stray, pilot.is_due) = (Stray::NEW, false);
            if let Some(way) = choice {
                game.seats[seat].steering = Steering::new(game.last_seen(seat).heading);
                game.turn(seat, way);
                if game.is_contest() && self.has_time_for_dash(game) {
                    game.dash(seat, rivals::dashes(style, game, seat, way));
                }
            }
        }
        Poll::Pending
    }
}
