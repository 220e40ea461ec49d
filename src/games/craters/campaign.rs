//! How far the player has come: which levels are won, and which are open.

use core::iter;
use core::task::Poll;

use super::built_in::{CAMPAIGN_LEVELS, COUNTED_LEVELS, LEVELS, Library, MAX_LEVELS, wins_to_open};
use super::records::{Boards, Options, Order, Progress, Source, Win};
use crate::save::Save;
use crate::shell::WinResult;
use crate::shell::wins_to_reach;
use quadrille_rules::stars::stars;

/// Five parts then hold the most levels that a cartridge can have.
const LEVELS_A_PART: usize = 65;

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
                begun_in: Order::Current,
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
            begun_in: match self.progress.is_empty() {
                true => Order::Current,
                false => Order::First,
            },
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
        self.wins_to_open(index) == 0
    }

    /// How many more wins open level `index`.
    pub fn wins_to_open(&self, index: usize) -> usize {
        if index >= CAMPAIGN_LEVELS || self.stars[index] > 0 {
            return 0;
        }
        let earlier = self.options.begun_in.earlier_place(LEVELS[index].id);
        let wins = wins_to_open(index).min(earlier.map_or(usize::MAX, wins_to_reach));
        wins.saturating_sub(self.opening_wins)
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

    /// How many levels of its order every release has opened after `wins`.
    fn open_levels(wins: usize) -> usize {
        3 + wins + wins / 4
    }

    /// A save with the first `wins` of `ids` won, after a level has been begun in this release.
    fn played_on(ids: &[u16], wins: usize, options: Option<Options>) -> Campaign {
        let (mut save, mut progress) = (Box::new(Save::new()), Progress::new());
        for &id in &ids[..wins] {
            progress.record(id, WIN);
        }
        save.put(&progress);
        if let Some(options) = options {
            save.put(&options);
        }
        loaded(&save).begin(0, &mut save);
        loaded(&save)
    }

    /// The options as version 1.1 stored them.
    fn released_options(opens_by_id_too: bool) -> Option<Options> {
        Some(postcard::from_bytes(&[1, opens_by_id_too.into()]).unwrap())
    }

    #[test]
    fn what_was_won_or_open_in_an_earlier_release_stays_so() {
        let [first, second] = [Order::First, Order::Second].map(Order::ids);
        for (options, orders) in [
            (None, vec![&first]),
            (released_options(true), vec![&first, &second]),
            (released_options(false), vec![&second]),
        ] {
            for played in &orders {
                for wins in 0..=played.len() {
                    let campaign = played_on(played, wins, options);
                    assert_eq!(campaign.wins(), wins);
                    for &id in orders
                        .iter()
                        .flat_map(|it| it.iter().take(open_levels(wins)))
                    {
                        let index = campaign.index_of(Source::BuiltIn(id)).unwrap();
                        assert!(campaign.is_open(index), "{id} after {wins} wins");
                    }
                }
            }
        }
    }

    #[test]
    fn a_new_campaign_opens_in_its_order_and_at_the_start_of_a_world_every_third_win() {
        let mut save = Box::new(Save::new());
        for wins in 0..CAMPAIGN_LEVELS {
            let mut campaign = loaded(&save);
            for level in 0..CAMPAIGN_LEVELS {
                let is_early = level % 9 < 3 && level / 9 <= wins / 3;
                let is_open = level < open_levels(wins) || is_early;
                assert_eq!(
                    campaign.is_open(level),
                    is_open,
                    "{level} after {wins} wins"
                );
            }
            campaign.begin(wins, &mut save);
            campaign.count_win(wins, WIN, &mut save);
        }
    }

    #[test]
    fn a_closed_level_opens_after_just_the_wins_that_the_map_asks_for() {
        let ids: Vec<_> = LEVELS.iter().map(|level| level.id).collect();
        for begun_in in [Order::First, Order::Second, Order::Current] {
            let options = Options {
                tells_of_dead_ends: true,
                begun_in,
            };
            let after = |wins| played_on(&ids, wins, Some(options));
            let campaigns: Vec<_> = (0..=CAMPAIGN_LEVELS).map(after).collect();
            for (wins, campaign) in campaigns.iter().enumerate() {
                for level in 0..CAMPAIGN_LEVELS {
                    let more = campaigns[wins..].iter().position(|it| it.is_open(level));
                    assert_eq!(Some(campaign.wins_to_open(level)), more);
                }
            }
        }
    }
}
