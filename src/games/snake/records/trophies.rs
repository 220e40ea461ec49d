//! Snake's trophies.

use quadrille_rules::Medal;

use super::{Journey, MAX_BOARDS, Matches, REGION, Rival, Scores};
use crate::games::snake::built_in::{GARDENS, STAGES};
use crate::shell::trophies::{Proof, Trophy};

/// The scoreboards whose options one part of a proof works out.
const BOARDS: usize = 11;

pub(crate) const TROPHIES: &[Trophy] = &[
    Trophy {
        number: 20,
        name: "Green Fingers",
        how: "Earn every star of a garden.",
        proof: Proof::new(REGION, 1, |save, _| {
            let journey = Journey::read(save);
            let is_full = |stages: &[_]| stages.iter().all(|it| journey.stars(it) == 3);
            GARDENS.iter().any(|it| is_full(&STAGES[it.stages.clone()]))
        }),
    },
    Trophy {
        number: 21,
        name: "Over the Moon",
        how: "Win the last stage of the journey.",
        proof: Proof::new(REGION, 1, |save, _| {
            let journey = Journey::read(save);
            STAGES.last().is_some_and(|last| journey.stars(last) > 0)
        }),
    },
    Trophy {
        number: 22,
        name: "Snipped",
        how: "Win a match against Snip.",
        proof: Proof::new(REGION, 1, |save, _| {
            let [won, _] = save.get_or_default::<Matches>().results[Rival::Snip as usize];
            won > 0
        }),
    },
    Trophy {
        number: 23,
        name: "Amazed",
        how: "Earn a silver medal in a maze.",
        proof: Proof::new(REGION, (MAX_BOARDS + 1).div_ceil(BOARDS), |save, part| {
            let mut bests = Scores::saved_bests(save).skip(part * BOARDS).take(BOARDS);
            bests.any(|best| best.score >= Medal::Silver.score() && best.is_in_a_maze())
        }),
    },
    Trophy {
        number: 24,
        name: "Golden Apple",
        how: "Earn a gold medal in an endless game.",
        proof: Proof::new(REGION, 1, |save, _| {
            Scores::saved_bests(save).any(|best| best.score >= Medal::Gold.score())
        }),
    },
];
