//! How far the player has come: which levels are won, and which are open.

use crate::levels::campaign::{self, CAMPAIGN_LEVELS, LEVELS, open_levels};
use crate::save::Save;
use crate::save::craters::{Progress, Win};

/// The saved [`Progress`], with the sums that are too slow to redo for each drawing.
pub(super) struct Campaign {
    progress: Progress,
    /// The stars of each of the campaign's levels; none until it is won.
    stars: [u8; CAMPAIGN_LEVELS],
    wins: usize,
    /// The index of the level that was played last.
    latest: usize,
}

/// What became of a win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WinResult {
    First,
    Record,
    /// The best, of this many moves, still stands.
    Behind(u16),
    /// The save has no room for another level.
    NoRoom,
}

impl Campaign {
    pub const fn new() -> Self {
        Self {
            progress: Progress::new(),
            stars: [0; _],
            wins: 0,
            latest: 0,
        }
    }

    pub fn load(&mut self, save: &Save) {
        self.progress = save.get_or_default::<Progress>();
        self.latest = self
            .progress
            .last_played
            .and_then(campaign::index_of)
            .unwrap_or(0);
        self.stars = core::array::from_fn(|index| self.look_up_stars(index));
        self.wins = self.stars.iter().filter(|&&stars| stars > 0).count();
    }

    fn look_up_stars(&self, index: usize) -> u8 {
        self.best(index)
            .map_or(0, |best| LEVELS[index].stars(best.moves))
    }

    pub fn best(&self, index: usize) -> Option<Win> {
        self.progress.best(LEVELS[index].id)
    }

    pub fn stars(&self, index: usize) -> u8 {
        self.stars
            .get(index)
            .copied()
            .unwrap_or_else(|| self.look_up_stars(index))
    }

    /// The campaign's levels that are won.
    pub fn wins(&self) -> usize {
        self.wins
    }

    /// The campaign's stars that are earned.
    pub fn total_stars(&self) -> usize {
        self.stars.iter().map(|&stars| usize::from(stars)).sum()
    }

    pub fn is_open(&self, index: usize) -> bool {
        index >= CAMPAIGN_LEVELS || index < open_levels(self.wins) || self.stars[index] > 0
    }

    /// How many more wins open level `index`.
    pub fn wins_to_open(&self, index: usize) -> usize {
        (self.wins..)
            .take_while(|&wins| open_levels(wins) <= index)
            .count()
    }

    /// The level to offer: the first from the latest on that is open and not
    /// won, or failing that, short of three stars.
    pub fn suggestion(&self) -> usize {
        let from = if self.latest < CAMPAIGN_LEVELS {
            self.latest
        } else {
            0
        };
        let first_below = |stars| {
            let mut round = (from..CAMPAIGN_LEVELS).chain(0..from);
            round.find(|&index| self.stars[index] < stars && self.is_open(index))
        };
        first_below(1).or_else(|| first_below(3)).unwrap_or(from)
    }

    /// The level to go on to after winning level `index`.
    pub fn after(&self, index: usize) -> Option<usize> {
        let next = index + 1;
        if next != CAMPAIGN_LEVELS && next < LEVELS.len() && self.is_open(next) {
            return Some(next);
        }
        (index < CAMPAIGN_LEVELS && self.wins < CAMPAIGN_LEVELS).then(|| self.suggestion())
    }

    pub fn latest(&self) -> usize {
        self.latest
    }

    pub fn begin(&mut self, index: usize, save: &mut Save) {
        self.latest = index;
        self.progress.last_played = Some(LEVELS[index].id);
        save.put(&self.progress);
    }

    pub fn count_win(&mut self, index: usize, win: Win, save: &mut Save) -> WinResult {
        let best = self.best(index);
        if !self.progress.record(LEVELS[index].id, win) {
            return WinResult::NoRoom;
        }
        save.put(&self.progress);
        if index < CAMPAIGN_LEVELS {
            self.wins += usize::from(best.is_none());
            self.stars[index] = self.look_up_stars(index);
        }
        match best {
            None => WinResult::First,
            Some(best) if win.beats(best) => WinResult::Record,
            Some(best) => WinResult::Behind(best.moves),
        }
    }
}
