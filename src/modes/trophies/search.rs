//! Looks through the records that have changed for the trophies that they prove.

use crate::shell::trophies::{Proof, Trophy};
use core::task::Poll;

use quadrille_rules::Job;

use super::shelves::all_trophies;
use crate::save::{Regions, Save};
use crate::shell::trophies::{TrophySet, WonTrophies};

pub(crate) struct TrophySearch {
    /// Those that this search is of. There is none if they are empty.
    regions: Regions,
    /// The place in [`all_trophies`] that it has reached, and the part of that one's proof.
    place: usize,
    part: usize,
    /// Kept until the end, so that many are one event and one message.
    found: TrophySet,
}

impl TrophySearch {
    const fn of(regions: Regions) -> Self {
        Self {
            regions,
            place: 0,
            part: 0,
            found: TrophySet::NONE,
        }
    }

    /// It starts with everything: an older release, the desktop tool or a
    /// power cut may have left a proof without its trophy.
    pub const fn new() -> Self {
        Self::of(Regions::ALL)
    }

    pub fn has_work(&self, save: &Save) -> bool {
        self.regions.with(save.changed()) != Regions::NONE
    }
}

/// It ends with the trophies that it has added to the save.
impl Job<&mut Save> for TrophySearch {
    type Output = TrophySet;

    fn work(&mut self, save: &mut Save) -> Poll<TrophySet> {
        // What was found may since have been erased, so a change starts it again.
        if save.changed() != Regions::NONE {
            *self = Self::of(self.regions.with(save.take_changed()));
        }
        let won = save.get_or_default::<WonTrophies>().won.with(self.found);
        let mut rest = all_trophies().enumerate().skip(self.place);
        let next = rest.find_map(|(place, trophy)| {
            let proof = trophy.proof.filter(|it| self.regions.has(it.region))?;
            (!won.has(trophy)).then_some((place, trophy, proof))
        });
        let Some((place, trophy, proof)) = next else {
            let new = WonTrophies::add(save, self.found);
            save.take_changed();
            *self = Self::of(Regions::NONE);
            return Poll::Ready(new);
        };
        let is_proved = (proof.is_in_part)(save, self.part);
        if is_proved {
            self.found = self.found.with(TrophySet::of(trophy.number));
        }
        (self.place, self.part) = match self.part + 1 {
            part if part < proof.parts && !is_proved => (place, part),
            _ => (place + 1, 0),
        };
        Poll::Pending
    }
}

/// Every trophy, with whether `save` has it or will be given it at its next start.
pub fn trophies(save: &Save) -> impl Iterator<Item = (&'static Trophy, bool)> {
    let won = save.get_or_default::<WonTrophies>().won;
    all_trophies().map(move |trophy| {
        let is_proved = |proof: Proof| (0..proof.parts).any(|part| (proof.is_in_part)(save, part));
        (
            trophy,
            won.has(trophy) || trophy.proof.is_some_and(is_proved),
        )
    })
}
