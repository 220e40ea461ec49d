//! The computer players. They see the field and never a queued turn, and they
//! steer by [`Game::turn`] as a person does.

mod outlook;
mod rivals;
mod stray;

use core::task::Poll;

use heapless::Vec;

use super::{Game, Kind, MAX_SNAKES, Mode};
use crate::{Direction, Job};
use outlook::Outlook;
use stray::Stray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The endless game's rival: wary, hungry, and blind to portals.
    Stray,
    /// Takes the shortest way to food, wherever that leaves it.
    Greedy,
    /// Eats only where it has room, and keeps clear of other heads.
    Careful,
    /// Takes ground from the nearest snake, until that has none.
    Cutthroat,
    /// Circles the food, and eats it only when cornered.
    Guard,
}

/// One snake's thinking for one tick.
#[derive(Clone, Copy)]
pub struct Pilot {
    seat: usize,
    style: Style,
    stray: Stray,
}

impl Pilot {
    pub const fn new(seat: usize, style: Style) -> Self {
        Self {
            seat,
            style,
            stray: Stray::NEW,
        }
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

/// All the computer players of a game. They think in turn, a slice a frame
/// from each tick, so four rivals are done within the fastest one.
#[derive(Clone, Default)]
pub struct Crew {
    pilots: Vec<Pilot, MAX_SNAKES>,
    /// The pilot that thinks next.
    next: usize,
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
        let next = if game.frame() == 0 { 0 } else { self.next };
        game.outcome().is_none() && next < self.pilots.len()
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

/// It is done when every pilot has made its turn, and starts again after each tick.
impl Job<&mut Game> for Crew {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, game: &mut Game) -> Poll<()> {
        if game.frame() == 0 {
            self.next = 0;
        }
        let Some(pilot) = self.pilots.get_mut(self.next) else {
            return Poll::Ready(());
        };
        if let Poll::Ready(choice) = pilot.work(game) {
            if let Some(way) = choice {
                game.turn(pilot.seat, way);
            }
            pilot.stray = Stray::NEW;
            self.next += 1;
        }
        Poll::Pending
    }
}
