//! How far the player has come: which levels are won, and which are open.

use crate::levels::campaign::{
    CAMPAIGN_LEVELS, COUNTED_LEVELS, FIRST_RELEASE_IDS, LEVELS, Library, open_levels,
};
use crate::save::Save;
use crate::save::craters::{Options, Progress, Win};
use crate::screens::shell::WinResult;
use crate::ui::{Label, label};
use quadrille_rules::stars::stars;

/// The saved [`Progress`], with the sums that are too slow to redo for each drawing.
pub(super) struct Campaign {
    pub library: Library,
    pub options: Options,
    progress: Progress,
    /// The stars of each level that counts; none until it is won.
    stars: [u8; COUNTED_LEVELS],
    wins: usize,
    /// The index of the level that was played last.
    latest: usize,
}

impl Campaign {
    pub const fn new() -> Self {
        Self {
            library: Library::BUILT_IN,
            options: Options {
                tells_of_dead_ends: true,
                opens_by_id_too: false,
            },
            progress: Progress::new(),
            stars: [0; _],
            wins: 0,
            latest: 0,
        }
    }

    pub fn load(&mut self, save: &Save) {
        self.progress = save.get_or_default::<Progress>();
        // Since the first release, the options are saved before any win.
        self.options = save.get().unwrap_or(Options {
            tells_of_dead_ends: true,
            opens_by_id_too: !self.progress.is_empty(),
        });
        self.latest = self
            .progress
            .last_played
            .and_then(|id| self.index_of(id))
            .unwrap_or(0);
        self.stars = core::array::from_fn(|index| self.look_up_stars(index));
        self.wins = self.stars.iter().filter(|&&stars| stars > 0).count();
    }

    pub fn id(&self, index: usize) -> u16 {
        self.library.id_and_par(index).0
    }

    pub fn index_of(&self, id: u16) -> Option<usize> {
        self.library.ids().position(|other| other == id)
    }

    /// A level's short name: `3-4` is the fourth level of the third world.
    pub fn number(&self, index: usize) -> Label {
        let world = self.library.level(index).world;
        let place = index.saturating_sub(self.library.world(world).levels.start);
        label(format_args!("{}-{}", world + 1, place + 1))
    }

    /// The stars of the world that level `index` is in, if all its levels are won.
    pub fn stars_of_cleared_world(&self, index: usize) -> Option<usize> {
        let levels = self.library.world(self.library.level(index).world).levels;
        levels
            .map(|level| Some(usize::from(self.stars(level))).filter(|&stars| stars > 0))
            .sum()
    }

    fn look_up_stars(&self, index: usize) -> u8 {
        let (id, par) = self.library.id_and_par(index);
        self.progress
            .best(id)
            .map_or(0, |best| stars(par, best.moves))
    }

    pub fn best(&self, index: usize) -> Option<Win> {
        self.progress.best(self.id(index))
    }

    pub fn stars(&self, index: usize) -> u8 {
        self.stars
            .get(index)
            .copied()
            .unwrap_or_else(|| self.look_up_stars(index))
    }

    /// How many of the levels that count are won.
    pub fn wins(&self) -> usize {
        self.wins
    }

    /// Their stars.
    pub fn total_stars(&self) -> usize {
        self.stars.iter().map(|&stars| usize::from(stars)).sum()
    }

    pub fn is_open(&self, index: usize) -> bool {
        index >= CAMPAIGN_LEVELS
            || self.turn(index) < open_levels(self.wins)
            || self.stars[index] > 0
    }

    /// How many of the campaign's levels open before level `index`.
    fn turn(&self, index: usize) -> usize {
        let id = LEVELS[index].id;
        if self.options.opens_by_id_too && FIRST_RELEASE_IDS.contains(&id) {
            index.min(usize::from(id) - 1)
        } else {
            index
        }
    }

    /// How many more wins open level `index`.
    pub fn wins_to_open(&self, index: usize) -> usize {
        if self.is_open(index) {
            return 0;
        }
        let index = self.turn(index);
        // A win opens one level and a quarter, so this is at most one short.
        let about = (index - open_levels(self.wins)) * 4 / 5;
        about
            + (self.wins + about..)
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
        if next != CAMPAIGN_LEVELS && next < self.library.level_count() && self.is_open(next) {
            return Some(next);
        }
        let unwon = self.stars[..CAMPAIGN_LEVELS].contains(&0);
        (index < CAMPAIGN_LEVELS && unwon).then(|| self.suggestion())
    }

    pub fn latest(&self) -> usize {
        self.latest
    }

    pub fn begin(&mut self, index: usize, save: &mut Save) {
        self.latest = index;
        self.progress.last_played = Some(self.id(index));
        save.put(&self.options);
        save.put(&self.progress);
    }

    pub fn count_win(&mut self, index: usize, win: Win, save: &mut Save) -> WinResult {
        let best = self.best(index);
        let (id, progress) = (self.id(index), &mut self.progress);
        let is_kept = progress.record(id, win)
            || progress.forget_a_missing_level(self.library.ids()) && progress.record(id, win);
        if !is_kept {
            return WinResult::NoRoom;
        }
        save.put(&self.progress);
        if index < COUNTED_LEVELS {
            self.wins += usize::from(best.is_none());
            self.stars[index] = self.look_up_stars(index);
        }
        WinResult::of(win, best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIN: Win = Win {
        moves: 999,
        hinted: false,
    };

    #[test]
    fn what_was_open_in_the_first_release_stays_open() {
        let (mut save, mut progress) = (Box::new(Save::new()), Progress::new());
        for id in FIRST_RELEASE_IDS {
            progress.record(id, WIN);
            save.put(&progress);
            let mut campaign = Campaign::new();
            campaign.load(&save);
            campaign.begin(0, &mut save);
            campaign.load(&save);
            for open in FIRST_RELEASE_IDS.take(open_levels(id.into())) {
                assert!(campaign.is_open(campaign.index_of(open).unwrap()), "{open}");
            }
        }
    }

    #[test]
    fn a_new_campaign_opens_in_its_order_alone() {
        let (mut save, mut campaign) = (Box::new(Save::new()), Campaign::new());
        campaign.load(&save);
        for index in 0..CAMPAIGN_LEVELS {
            campaign.begin(index, &mut save);
            campaign.count_win(index, WIN, &mut save);
            campaign.load(&save);
            let open = open_levels(index + 1);
            assert!((0..CAMPAIGN_LEVELS).all(|level| campaign.is_open(level) == (level < open)));
        }
    }
}
