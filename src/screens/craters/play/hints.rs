//! A hint, from the asking to the last step of its trail.

use core::task::Poll;

use quadrille_rules::Direction;
use quadrille_rules::craters::Position;
use quadrille_rules::craters::hint::{Guide, Hint, Route};
use quadrille_rules::craters::history::History;

use crate::cost;
use crate::screens::Context;
use crate::ui::Cue;

/// Where a hint has got to.
pub(super) enum Offer {
    Searching,
    Made(Hint),
    /// A trail that the game is walking for the player.
    Leading(Route),
}

pub(super) struct Hints {
    guide: Guide,
    pub offer: Option<Offer>,
    /// Whether this game has had a hint, or seen the solution.
    pub were_used: bool,
}

impl Hints {
    pub const fn new() -> Self {
        Self {
            guide: Guide::new(),
            offer: None,
            were_used: false,
        }
    }

    pub fn begin(&mut self, start: Position, solution: &'static [Direction], were_used: bool) {
        self.guide.begin(start, solution);
        (self.offer, self.were_used) = (None, were_used);
    }

    pub fn ask(&mut self, history: &History) {
        self.guide.ask(history);
        self.offer = Some(Offer::Searching);
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.offer, Some(Offer::Searching))
    }

    pub fn search(&mut self, history: &History, cx: &mut Context) {
        if let Poll::Ready(hint) = cx.budget.run(&mut self.guide, history, cost::CRATERS_HINT) {
            (self.offer, self.were_used) = (Some(Offer::Made(hint)), true);
            cx.play(Cue::Hint);
            cx.redraw();
        }
    }

    /// The moves of the trail on show.
    pub fn trail(&self) -> Option<&[Direction]> {
        match &self.offer {
            Some(Offer::Made(Hint::Go(route)) | Offer::Leading(route)) => Some(route),
            _ => None,
        }
    }

    /// Starts or stops walking the trail.
    pub fn lead(&mut self, is_leading: bool) {
        self.offer = match self.offer.take() {
            Some(Offer::Made(Hint::Go(route))) if is_leading => Some(Offer::Leading(route)),
            Some(Offer::Leading(route)) if !is_leading => Some(Offer::Made(Hint::Go(route))),
            other => other,
        };
    }

    /// The next move, while the game is walking the trail.
    pub fn leading(&self) -> Option<Direction> {
        matches!(self.offer, Some(Offer::Leading(_))).then(|| self.trail()?.first().copied())?
    }

    /// Takes the offer, and returns what is left of it after a move in `direction`.
    pub fn rest_after(&mut self, direction: Direction) -> Option<Offer> {
        let mut offer = self.offer.take()?;
        let (Offer::Made(Hint::Go(route)) | Offer::Leading(route)) = &mut offer else {
            return None;
        };
        (route.remove(0) == direction && !route.is_empty()).then_some(offer)
    }
}
