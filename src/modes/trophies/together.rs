//! The trophies that belong to no one game: the medley's and the link's.

use quadrille_rules::Medal;

use crate::modes::link::trophies::{LEVEL_SENT, MATCH_WON, RACE_WON};
use crate::modes::medley;
use crate::modes::medley::records::Best;
use crate::modes::run::Length;
use crate::shell::trophies::{Proof, Trophy};

pub(crate) const TROPHIES: &[Trophy] = &[
    Trophy {
        number: 40,
        name: "All-Rounder",
        how: "Set a best time in a long medley.",
        proof: Proof::new(medley::records::REGION, 1, |save, _| {
            save.get_at::<Best>(Length::Long).is_some()
        }),
    },
    Trophy {
        number: 41,
        name: "Beat the Clock",
        how: "Earn a gold medal in a medley.",
        proof: Proof::new(medley::records::REGION, Length::ALL.len(), |save, part| {
            let best = save.get_at::<Best>(Length::ALL[part]);
            best.is_some_and(|it| it.medal() == Some(Medal::Gold))
        }),
    },
    Trophy {
        number: medley::FULL_WEEK,
        name: "Full Week",
        how: "Stamp every day of a week.",
        proof: None,
    },
    Trophy {
        number: medley::FULL_MONTH,
        name: "Full Month",
        how: "Stamp every day of a month.",
        proof: None,
    },
    Trophy {
        number: MATCH_WON,
        name: "Last Snake Left",
        how: "Win a match over the link cable.",
        proof: None,
    },
    Trophy {
        number: RACE_WON,
        name: "Photo Finish",
        how: "Win a race over the link cable.",
        proof: None,
    },
    Trophy {
        number: LEVEL_SENT,
        name: "Pen Friend",
        how: "Send or get a level by link cable.",
        proof: None,
    },
];
