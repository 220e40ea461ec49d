//! Craters' trophies, with those of My Levels.

use quadrille_rules::craters::pack::PackLevel;

use super::orders::FIRST_LEVELS;
use super::{Options, Progress, REGION};
use crate::games::craters::built_in::{CAMPAIGN_LEVELS, COUNTED_LEVELS, LEVELS, WORLDS, index_of};
use crate::games::craters::my_levels;
use crate::games::craters::my_levels::{Origin, SHELF_SIZE};
use crate::save::Save;
use crate::shell::trophies::{Proof, Trophy};

/// The places of the shelf that one part of a proof looks at.
const PLACES: usize = 6;

/// Play awards these too, since the save drops an unaided win for a hinted one in fewer moves.
pub(crate) const LAST_LEVEL_WON: u8 = 11;
pub(crate) const EXTRA_WON: u8 = 12;

/// Only these prove [`EXTRA_WON`]: a win of a later Extra may be from when it was in the campaign.
const FIRST_EXTRAS: usize = 4;

pub(crate) const TROPHIES: &[Trophy] = &[
    Trophy {
        number: 10,
        name: "Constellation",
        how: "Earn every star of a world unaided.",
        proof: Proof::new(REGION, WORLDS.len(), |save, world| {
            let levels = WORLDS[world].levels.clone();
            let progress = save.get_or_default();
            let is_perfect = |level: &PackLevel| stars(&progress, level) == 3;
            levels.end <= CAMPAIGN_LEVELS && LEVELS[levels].iter().all(is_perfect)
                // Only a save straight from version 1.0 has wins and no options.
                || save.get::<Options>().is_none() && all_of_first_release(world, is_perfect)
        }),
    },
    Trophy {
        number: LAST_LEVEL_WON,
        name: "The Last Flag",
        how: "Win the last level of the last world unaided.",
        proof: Proof::new(REGION, 1, |save, _| {
            stars(&save.get_or_default(), &LEVELS[CAMPAIGN_LEVELS - 1]) > 0
        }),
    },
    Trophy {
        number: EXTRA_WON,
        name: "Off the Map",
        how: "Win one of the Extras unaided.",
        proof: Proof::new(REGION, 1, |save, _| {
            let progress = save.get_or_default();
            let extras = LEVELS[CAMPAIGN_LEVELS..COUNTED_LEVELS].iter();
            extras.take(FIRST_EXTRAS).any(|it| stars(&progress, it) > 0)
        }),
    },
    Trophy {
        number: 13,
        name: "Architect",
        how: "Make a level in My Levels, and win it.",
        proof: Proof::new(my_levels::REGION, SHELF_SIZE / PLACES, |save, part| {
            origins_of_wins(save, part).any(|it| it == Origin::MADE)
        }),
    },
    Trophy {
        number: 14,
        name: "Gift Horse",
        how: "Win a level that was shared with you.",
        proof: Proof::new(my_levels::REGION, SHELF_SIZE / PLACES, |save, part| {
            origins_of_wins(save, part).any(Origin::is_received)
        }),
    },
];

/// Whether version 1.0 had that world, and `test` holds for each of its nine levels.
fn all_of_first_release(world: usize, test: impl Fn(&PackLevel) -> bool) -> bool {
    let last = (world as u16 + 1) * 9;
    last <= FIRST_LEVELS
        && (last - 8..=last).all(|id| index_of(id).is_some_and(|index| test(&LEVELS[index])))
}

/// The stars of the best win of `level`, or none if that had hints.
fn stars(progress: &Progress, level: &PackLevel) -> u8 {
    let win = progress.best(level.id).filter(|win| !win.hinted);
    win.map_or(0, |win| level.stars(win.moves))
}

/// Where the levels came from that the player has won, in one part of the shelf.
fn origins_of_wins(save: &Save, part: usize) -> impl Iterator<Item = Origin> {
    (part * PLACES..(part + 1) * PLACES).filter_map(move |place| {
        let scores = my_levels::scores(save, place, my_levels::name_and_best(save, place)?.1);
        scores.own?;
        // Older saves tell a received level only by its maker's score.
        Some(
            scores
                .makers
                .map_or(Origin::at(save, place), |_| Origin::RECEIVED),
        )
    })
}
