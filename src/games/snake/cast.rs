//! The snakes' colours, faces and words.

use super::records::{Rival, Skin};
use crate::link::Seating;
use crate::shell::{player_name, short_player_name};
use crate::ui::art::*;
use crate::ui::{Palette, Picture};
use quadrille_rules::snake::Style;

/// One of the snakes of a match.
#[derive(Clone, Copy)]
pub(super) enum Entrant {
    You(Skin),
    /// The person in this seat of a match between consoles.
    Linked(usize, Seating),
    Rival(Rival),
}

impl Entrant {
    pub fn name(self) -> &'static str {
        match self {
            Self::You(_) => "You",
            Self::Linked(seat, seating) => player_name(seat, seating),
            Self::Rival(rival) => rival.name(),
        }
    }

    /// Four of these fit the status bar.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Linked(seat, seating) => short_player_name(seat, seating),
            _ => self.name(),
        }
    }

    pub const fn palette(self) -> Palette {
        match self {
            Self::You(Skin::Jade) => SNAKE_JADE_COLOURS,
            Self::You(Skin::Ocean) => SNAKE_OCEAN_COLOURS,
            Self::You(Skin::Ember) => SNAKE_EMBER_COLOURS,
            Self::You(Skin::Honey) => SNAKE_HONEY_COLOURS,
            Self::You(Skin::Orchid) => SNAKE_ORCHID_COLOURS,
            Self::You(Skin::Frost) => SNAKE_FROST_COLOURS,
            // Each seat has a pattern that no rival who can fill in beside it has.
            Self::Linked(0, _) => SNAKE_JADE_COLOURS,
            Self::Linked(1, _) => SNAKE_SECOND_COLOURS,
            Self::Linked(2, _) => SNAKE_THIRD_COLOURS,
            Self::Linked(..) | Self::Rival(Rival::Guzzle) => SNAKE_GUZZLE_COLOURS,
            Self::Rival(Rival::Prudence) => SNAKE_PRUDENCE_COLOURS,
            Self::Rival(Rival::Snip) => SNAKE_SNIP_COLOURS,
        }
    }

    /// It is 32 pixels square.
    pub const fn face(self, is_beaten: bool) -> Picture {
        let faces = match self {
            Self::You(_) | Self::Linked(..) => SNAKE_FACE_PLAYER,
            Self::Rival(Rival::Guzzle) => SNAKE_FACE_GUZZLE,
            Self::Rival(Rival::Prudence) => SNAKE_FACE_PRUDENCE,
            Self::Rival(Rival::Snip) => SNAKE_FACE_SNIP,
        };
        faces.frame(is_beaten as usize).in_palette(self.palette())
    }
}

/// The colours of whoever plays in this style. Those with no name are grey and banded.
pub(super) fn palette_of(style: Option<Style>) -> Palette {
    let mut rivals = Rival::ALL.into_iter();
    let rival = rivals.find(|rival| Some(rival.style()) == style);
    rival.map_or(SNAKE_RIVAL_COLOURS, |rival| Entrant::Rival(rival).palette())
}

pub(super) const fn about(rival: Rival) -> &'static str {
    match rival {
        Rival::Guzzle => "Greedy. She pounces, and looks after.",
        Rival::Prudence => "Careful. She dashes only when she must.",
        Rival::Snip => "He steals your food, and then your way out.",
    }
}

/// What a rival says when a match is over.
pub(super) const fn last_word(rival: Rival, has_won: bool) -> &'static str {
    match (rival, has_won) {
        (Rival::Guzzle, true) => "Did I win? Is there pudding?",
        (Rival::Guzzle, false) => "Who put that there? I was eating.",
        (Rival::Prudence, true) => "Slowly does it, dear.",
        (Rival::Prudence, false) => "Well. That was most irregular.",
        (Rival::Snip, true) => "Were you going somewhere?",
        (Rival::Snip, false) => "Nobody cuts me off. Again.",
    }
}
