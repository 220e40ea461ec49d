//! The trophies that belong to no one game: the medley's and the link's.

use super::{Feat, Trophy};

pub(crate) const TROPHIES: &[Trophy] = &[
    Trophy {
        number: Feat::LinkedMatch as u8,
        name: "Last Snake Left",
        how: "Win a match over the link cable.",
        proof: None,
    },
    Trophy {
        number: Feat::LinkedRace as u8,
        name: "Photo Finish",
        how: "Win a race over the link cable.",
        proof: None,
    },
    Trophy {
        number: Feat::SentLevel as u8,
        name: "Pen Friend",
        how: "Send or receive a level over the link cable.",
        proof: None,
    },
];
