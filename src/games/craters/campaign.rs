//! How far the player has come: which levels are won, and which are open.

use core::iter;
use core::task::Poll;

use super::built_in::{
    CAMPAIGN_LEVELS, COUNTED_LEVELS, FIRST_RELEASE_IDS, LEVELS, Library, MAX_LEVELS, open_levels,
};
use super::records::{Boards, Options, Progress, Source, Win};
use crate::save::Save;
use crate::shell::WinResult;
use quadrille_rules::stars::stars;

const LEVELS_A_PART: usize = 64;

/// The saved [`Progress`], with the sums that are too slow to redo for each drawing.
pub(super) struct Campaign {
    pub library: Library,
    pub options: Options,
    progress: Progress,
    /// The stars of each level; none until it is won.
    stars: [u8; MAX_LEVELS],
    /// The wins that open levels, which those of packs do not.
    opening_wins: usize,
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
            opening_wins: 0,
            latest: 0,
        }
    }

    /// Finding the stars of many levels takes longer than a frame, so each `part` does some.
    pub fn load(&mut self, save: &Save, part: usize) -> Poll<()> {
        if part == 0 {
            self.progress = save.get_or_default::<Progress>();
        }
        let count = self.library.level_count();
        let is_new = self.progress.is_empty() && self.progress.last_played.is_none();
        let end = if is_new { 0 } else { count };
        let levels = part * LEVELS_A_PART..end.min((part + 1) * LEVELS_A_PART);
        let boards = save.get_or_default::<Boards>();
        for index in levels.clone() {
            let level = self.library.listing(index);
            let best = boards.id_of(level).and_then(|id| self.progress.best(id));
            self.stars[index] = best.map_or(0, |best| stars(level.par, best.moves));
            if self.progress.last_played == Some(level.id)
                && self.library.listing(self.latest).id != level.id
            {
                self.latest = index;
            }
        }
        if !levels.is_empty() {
            return Poll::Pending;
        }
        self.opening_wins = count_won(&self.stars[..COUNTED_LEVELS]);
        // Since the first release, the options are saved before any win.
        self.options = save.get().unwrap_or(Options {
            tells_of_dead_ends: true,
            opens_by_id_too: !self.progress.is_empty(),
        });
        Poll::Ready(())
    }

    /// What the save calls level `index`, or will once it is won.
    pub fn id(&self, index: usize, save: &Save) -> u16 {
        let boards = save.get_or_default::<Boards>();
        boards.id_for(self.library.listing(index), &self.progress)
    }

    /// Of levels with the same board, it is the one that was played last, or else the first.
    pub fn index_of(&self, source: Source) -> Option<usize> {
        let mut indices = iter::once(self.latest).chain(0..self.library.level_count());
        indices.find(|&index| Source::of(self.library.listing(index)) == source)
    }

    /// The stars of the world that level `index` is in, if all its levels are won.
    pub fn stars_of_cleared_world(&self, index: usize) -> Option<usize> {
        let levels = self.library.world(self.library.level(index).world).levels;
        levels
            .map(|level| Some(usize::from(self.stars(level))).filter(|&stars| stars > 0))
            .sum()
    }

    pub fn best(&self, index: usize, save: &Save) -> Option<Win> {
        let boards = save.get_or_default::<Boards>();
        self.progress
            .best(boards.id_of(self.library.listing(index))?)
    }

    pub fn stars(&self, index: usize) -> u8 {
        self.stars[index]
    }

    /// How many levels are won.
    pub fn wins(&self) -> usize {
        count_won(&self.stars)
    }

    /// Their stars.
    pub fn total_stars(&self) -> usize {
        self.stars.iter().map(|&stars| usize::from(stars)).sum()
    }

    pub fn is_open(&self, index: usize) -> bool {
        index >= CAMPAIGN_LEVELS
            || self.turn(index) < open_levels(self.opening_wins)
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
        let about = (index - open_levels(self.opening_wins)) * 4 / 5;
        about
            + (self.opening_wins + about..)
                .take_while(|&wins| open_levels(wins) <= index)
                .count()
    }

    /// The level to offer: the next that is open and not won, or failing that,
    /// short of three stars.
    pub fn suggestion(&self) -> usize {
        let can_improve =
            |index| self.stars[index] < 3 && self.library.listing(index).par.is_some();
        self.next_open(|index| self.stars[index] == 0)
            .or_else(|| self.next_open(can_improve))
            .unwrap_or(self.latest)
    }

    /// The first open level that is wanted, going round from the latest. From
    /// within the campaign, the Extras and packs come after all of that.
    fn next_open(&self, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let (from, count) = (self.latest, self.library.level_count());
        let end = if from < CAMPAIGN_LEVELS {
            CAMPAIGN_LEVELS
        } else {
            count
        };
        [from..end, 0..from, end..count]
            .into_iter()
            .find_map(|mut part| part.find(|&index| is_wanted(index) && self.is_open(index)))
    }

    /// The level to go on to after winning level `index`, which is the latest. A
    /// player who is going through won levels again gets them in their order.
    pub fn after(&self, index: usize, result: WinResult) -> Option<usize> {
        let next = index + 1;
        let follows = next != CAMPAIGN_LEVELS && next < self.library.level_count();
        if result != WinResult::First && follows && self.is_open(next) {
            return Some(next);
        }
        self.next_open(|other| other != index && self.stars[other] == 0)
    }

    pub fn latest(&self) -> usize {
        self.latest
    }

    pub fn begin(&mut self, index: usize, save: &mut Save) {
        self.latest = index;
        self.progress.last_played = Some(self.library.listing(index).id);
        save.put(&self.options);
        save.put(&self.progress);
    }

    pub fn count_win(&mut self, index: usize, win: Win, save: &mut Save) -> WinResult {
        let (level, best) = (self.library.listing(index), self.best(index, save));
        if !self.progress.save_win(level, win, &self.library, save) {
            return WinResult::NoRoom;
        }
        let moves = best.map_or(win.moves, |best| best.moves.min(win.moves));
        self.stars[index] = stars(level.par, moves);
        // Levels with the same board share their win.
        if let Some(board) = level.board {
            let twins = self.library.checksums().filter(|it| it.1 == board.checksum);
            twins.for_each(|(twin, _)| {
                self.stars[twin] = stars(self.library.listing(twin).par, moves);
            });
        }
        self.opening_wins = count_won(&self.stars[..COUNTED_LEVELS]);
        WinResult::of(win, best)
    }
}

fn count_won(stars: &[u8]) -> usize {
    stars.iter().filter(|&&stars| stars > 0).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIN: Win = Win {
        moves: 999,
        hinted: false,
    };

    fn loaded(save: &Save) -> Campaign {
        let mut campaign = Campaign::new();
        (0..).find(|&part| campaign.load(save, part).is_ready());
        campaign
    }

    #[test]
    fn what_was_open_in_the_first_release_stays_open() {
        let (mut save, mut progress) = (Box::new(Save::new()), Progress::new());
        for id in FIRST_RELEASE_IDS {
            progress.record(id, WIN);
            save.put(&progress);
            let mut campaign = loaded(&save);
            campaign.begin(0, &mut save);
            campaign = loaded(&save);
            for open in FIRST_RELEASE_IDS.take(open_levels(id.into())) {
                assert!(
                    campaign.is_open(campaign.index_of(Source::BuiltIn(open)).unwrap()),
                    "{open}"
                );
            }
        }
    }

    #[test]
    fn a_new_campaign_opens_in_its_order_alone() {
        let mut save = Box::new(Save::new());
        let mut campaign = loaded(&save);
        for index in 0..CAMPAIGN_LEVELS {
            campaign.begin(index, &mut save);
            campaign.count_win(index, WIN, &mut save);
            campaign = loaded(&save);
            let open = open_levels(index + 1);
            assert!((0..CAMPAIGN_LEVELS).all(|level| campaign.is_open(level) == (level < open)));
        }
    }
}
