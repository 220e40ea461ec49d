//! What a game gives a medley, a race or the idle demo: a round, played on its own play screen.

use core::fmt::Display;
use core::task::Poll;

use quadrille_rules::Day;
use quadrille_rules::random::Random;

use super::{Context, LinkedMatch, PlayScreen};
use crate::ui::{Colour, Interface, Label, Style};

/// How many tiers a medley's rounds come in, from 0, the easiest.
pub(crate) const TIERS: usize = 4;
/// The top bar is the run's from here to the right.
const STATUS_RIGHT: i32 = 168;

/// Which round of a game is meant. One that the game lacks is taken as its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    /// A short one of this tier, which the seed chooses. No two tiers share a level.
    Medley(u8),
    /// That of a date, which is harder the later it is in its week.
    Day(Day),
    /// A medley's, for the idle demo, whose seed counts its shows.
    Demo(u8),
    /// One of the game's [`Races`].
    Race(u16),
}

/// The courses that a game can be raced on.
pub(crate) struct Races {
    pub count: u16,
    /// It fits 100 pixels.
    pub name: fn(u16) -> Label,
}

impl Races {
    pub const NONE: Self = Self {
        count: 0,
        name: |_| Label::new(),
    };
}

/// Sets the game's [`PlayScreen`] up for a round. The session is made afresh before
/// the game's own menus see it again.
///
/// A round follows from its course and its seed alone, whatever the player's options.
/// It changes none of the game's records, opens no dialog, and never sees the hint
/// button. Its `save` puts a [`RoundPosition`](super::RoundPosition), and its `draw`
/// finds the top bar drawn, for [`draw_round_status`].
pub(crate) trait Rounds: PlayScreen {
    /// Sets a round up, or the same one again after a loss. A fresh scene follows.
    fn begin_round(&mut self, course: Course, seed: u32, cx: &mut Context);

    /// Does a frame of whatever takes long to set up.
    fn prepare_round(&mut self, _cx: &mut Context) -> Poll<()> {
        Poll::Ready(())
    }

    /// Goes on from the saved position, if it is one of the round that has just been set up.
    fn restore_round(&mut self, cx: &mut Context);

    /// What to do, in a line of 125 pixels, for the card before the round.
    fn round_goal(&self) -> Label;

    /// Roughly how much is done, and of how much.
    fn round_progress(&self) -> (u16, u16);

    /// Makes a move of the demo. A game that does not wait for the player has no need to.
    fn move_by_itself(&mut self, _cx: &mut Context) {}

    /// The match that it offers over the link cable.
    fn linked_match(&mut self) -> Option<&mut dyn LinkedMatch> {
        None
    }

    /// What a player who makes no mistake would press next, with the default buttons.
    #[cfg(test)]
    fn round_bot(&self) -> crate::Buttons;
}

/// Writes in the game's part of the top bar.
pub(crate) fn draw_round_status(ui: &mut Interface, name: &str, figures: &dyn Display) {
    let style = Style::TEXT.colour(Colour::OnBar);
    ui.text(5, 3, style, name);
    ui.text(STATUS_RIGHT, 3, style.right(), figures);
}

/// The draws from which a game makes its round of a tier.
pub(crate) fn draws(tier: u8, seed: u32) -> Random {
    Random::new(u64::from(tier) << 32 | u64::from(seed))
}
