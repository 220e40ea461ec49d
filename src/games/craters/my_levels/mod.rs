//! My Levels: the Craters levels that the player has made or been given.

mod origin;
mod scores;

use core::fmt;

pub(crate) use origin::{Origin, Origins};
pub(crate) use scores::{Received, set_scores};
pub use scores::{Scores, scores};
use serde::{Deserialize, Serialize};

use crate::save::{Blob, Record, Region, Save, Slots};
use quadrille_rules::craters::{Level, MAX_PACKED, Name, Solution};

/// What is erased together.
pub(crate) const REGION: Region = Region::new(3);

/// How many levels of the player's own a save holds.
pub const SHELF_SIZE: usize = 24;

/// Every place on the shelf is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShelfFull;

/// The level in one place on the shelf, as [`Level::pack`] left it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Shelved(Blob<MAX_PACKED>);

impl Record for Shelved {
    /// Its place.
    type Index = usize;

    const SLOTS: Slots = REGION.slots(0, SHELF_SIZE, 2 + MAX_PACKED);

    fn is_valid(&self) -> bool {
        Level::unpack(&self.0).is_some()
    }
}

/// The level in `place`.
pub fn level(save: &Save, place: usize) -> Option<Level> {
    Level::unpack(packed(save, place)?)
}

/// The name and the best count of the level in `place`, without its board.
pub(crate) fn name_and_best(save: &Save, place: usize) -> Option<(Name, Option<u16>)> {
    Level::name_and_best(packed(save, place)?)
}

/// The level in `place`, as [`Level::pack`] left it.
pub(crate) fn packed(save: &Save, place: usize) -> Option<&[u8]> {
    postcard::from_bytes(save.encoded::<Shelved>(place)?).ok()
}

pub(crate) fn used_places(save: &Save) -> impl Iterator<Item = usize> {
    (0..SHELF_SIZE).filter(|&place| save.encoded::<Shelved>(place).is_some())
}

pub(crate) fn free_place(save: &Save) -> Result<usize, ShelfFull> {
    let is_free = |&place: &usize| save.is_vacant::<Shelved>(place);
    (0..SHELF_SIZE).find(is_free).ok_or(ShelfFull)
}

pub(crate) fn put(save: &mut Save, place: usize, level: &Level) {
    save.put_at(place, &Shelved(Blob(level.pack())));
}

/// The next place after `place` whose level is known to be winnable.
pub(crate) fn next_proven(save: &Save, place: usize) -> Option<usize> {
    (place + 1..SHELF_SIZE)
        .find(|&next| name_and_best(save, next).is_some_and(|(_, best)| best.is_some()))
}

/// Counts a win of the level in `place`, and returns the player's best before it.
/// For a level of the player's own, that is also its proof and the score to beat.
/// Its `way` is kept if that is shorter, or if a received level came with none.
pub(crate) fn count_win(
    save: &mut Save,
    place: usize,
    moves: u16,
    way: Option<Solution>,
) -> Option<u16> {
    let mut level = level(save, place)?;
    let before = scores(save, place, level.best);
    let own = Some(before.own.map_or(moves, |best| best.min(moves)));
    set_scores(save, place, Scores { own, ..before });
    let origin = Origin::at(save, place);
    if origin != origin.of(&level) {
        Origin::MADE.put(save, place);
    }
    if before.makers.is_none() {
        (level.best, level.draft) = (own, false);
    }
    let is_better = before.makers.is_none() && usize::from(moves) < level.solution.len();
    if let Some(way) = way.filter(|_| level.solution.is_empty() || is_better) {
        let old = core::mem::replace(&mut level.solution, way);
        // A long way must not push out the maker's words.
        if level.has_words() && !level.fits_a_save() {
            level.solution = old;
        }
    }
    put(save, place, &level);
    before.own
}

pub(crate) fn remove(save: &mut Save, place: usize) {
    save.remove_at::<Shelved>(place);
    set_scores(save, place, Scores::default());
    Origin::MADE.put(save, place);
}

/// The shelf, as programs reach it.
impl Save {
    /// The player's levels, in the order of the shelf.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        (0..SHELF_SIZE).filter_map(|place| level(self, place))
    }

    /// Gives each level with the name and the board of `noted` the solution, or the author
    /// and idea, that it has none of. Returns whether any has gained.
    pub fn add_notes(&mut self, noted: &Level) -> bool {
        let mut has_gained = false;
        for place in 0..SHELF_SIZE {
            let Some(old) = level(self, place).filter(|old| old.is_same_puzzle(noted)) else {
                continue;
            };
            let mut new = if old.has_words() { &old } else { noted }.clone();
            new.take_board(&old);
            let has_its_own = !old.solution.is_empty() || old.best.is_none();
            new.solution = if has_its_own { &old } else { noted }.solution.clone();
            if new != old && new.fits_a_save() {
                put(self, place, &new);
                has_gained = true;
            }
        }
        has_gained
    }

    /// Puts `level` in the first free place, and returns that place.
    pub fn add_level(&mut self, level: &Level) -> Result<usize, ShelfFull> {
        let place = free_place(self)?;
        put(self, place, level);
        set_scores(self, place, Scores::on_arrival(level));
        Origin::RECEIVED.of(level).put(self, place);
        Ok(place)
    }
}

impl fmt::Display for ShelfFull {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the shelf is full: a save holds {SHELF_SIZE} levels")
    }
}

impl core::error::Error for ShelfFull {}

#[cfg(test)]
pub(crate) fn fill(save: &mut Save) {
    for place in 0..SHELF_SIZE {
        let level = tests::largest(place as u64);
        put(save, place, &level);
        Origin::RECEIVED.of(&level).put(save, place);
        set_scores(
            save,
            place,
            Scores {
                makers: level.best,
                own: level.best,
            },
        );
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use proptest::prelude::*;

    use super::*;
    use quadrille_rules::craters::{Direction, MAX_BOMBS, Tile};
    use quadrille_rules::random::Random;
    use quadrille_rules::testing::craters::random_level;
    use quadrille_rules::testing::seeded_cases;

    /// The largest board with the most bombs, under a name of wide letters.
    pub fn largest(seed: u64) -> Level {
        let mut level = random_level(&mut Random::new(seed), 15, 9);
        for cell in level.board().cells() {
            if level.board().tile(cell) != Tile::Flag && level.start() != Some(cell) {
                level.set_bomb(cell, 99).ok();
            }
        }
        assert_eq!(level.board().bombs().len(), MAX_BOMBS);
        let name = format!("{}{seed:02}", "W".repeat(22));
        level.set_name(&name).unwrap();
        level.best = Some(u16::MAX);
        level
    }

    #[test]
    fn the_largest_level_with_the_longest_name_is_kept_exactly() {
        let mut level = largest(0);
        level.set_name(&"\u{10FFFD}".repeat(24)).unwrap();
        let mut save = Save::new();
        assert_eq!(save.add_level(&level), Ok(0));
        assert_eq!(super::level(&save, 0), Some(level));
    }

    #[test]
    fn an_empty_draft_is_kept() {
        let mut save = Save::new();
        put(&mut save, 3, &Level::new(1, 1));
        assert_eq!(save.levels().collect::<Vec<_>>(), [Level::new(1, 1)]);
    }

    #[test]
    fn a_full_shelf_overwrites_nothing_and_a_gap_is_reused() {
        let mut save = Save::new();
        fill(&mut save);
        assert_eq!(save.add_level(&Level::new(5, 5)), Err(ShelfFull));
        assert!(save.levels().eq((0..24).map(largest)));
        remove(&mut save, 7);
        assert_eq!(save.add_level(&Level::new(5, 5)), Ok(7));
    }

    #[test]
    fn the_fewest_moves_are_kept_and_end_the_draft() {
        let mut save = Save::new();
        put(
            &mut save,
            0,
            &quadrille_rules::testing::craters::level("draft: yes/@.F"),
        );
        for (moves, best) in [(6, 6), (8, 6), (2, 2)] {
            count_win(&mut save, 0, moves, None);
            let level = level(&save, 0).unwrap();
            assert_eq!((level.best, level.draft), (Some(best), false));
        }
    }

    #[test]
    fn a_received_level_keeps_its_makers_score_until_it_is_changed_and_won() {
        let mut save = Save::new();
        let mut level = quadrille_rules::testing::craters::level("best: 9/@.F");
        save.add_level(&level).unwrap();
        let now = |save: &Save| {
            let Scores { makers, own } = scores(save, 0, super::level(save, 0).unwrap().best);
            (makers, own)
        };
        assert_eq!(now(&save), (Some(9), None));
        assert_eq!(count_win(&mut save, 0, 12, None), None);
        assert_eq!(count_win(&mut save, 0, 4, None), Some(12));
        assert_eq!(now(&save), (Some(9), Some(4)));
        level.best = None;
        put(&mut save, 0, &level);
        assert_eq!(now(&save), (None, None));
        count_win(&mut save, 0, 9, None);
        assert_eq!(now(&save), (None, Some(9)));
    }

    fn way(letters: &str) -> Option<Solution> {
        Solution::of(quadrille_rules::testing::craters::moves(letters))
    }

    #[test]
    fn the_makers_shortest_way_is_kept_and_a_players_only_if_there_is_none() {
        let solution = |save: &Save, place| level(save, place).unwrap().solution.to_string();
        let (mut save, of) = (Save::new(), quadrille_rules::testing::craters::level);
        put(&mut save, 0, &of("draft: yes/@.F"));
        save.add_level(&of("best: 6/solution: rlrlrr/@.F")).unwrap();
        save.add_level(&of("best: 6/@.F")).unwrap();
        for (letters, kept) in [
            ("rlrr", ["rlrr", "rlrlrr", "rlrr"]),
            ("rlrlrlrr", ["rlrr", "rlrlrr", "rlrr"]),
            ("rr", ["rr", "rlrlrr", "rlrr"]),
        ] {
            for (place, kept) in kept.into_iter().enumerate() {
                count_win(&mut save, place, letters.len() as u16, way(letters));
                assert_eq!(solution(&save, place), kept);
            }
        }
    }

    #[test]
    fn a_long_win_does_not_push_out_the_author_and_the_idea() {
        let mut level = quadrille_rules::testing::craters::level("@.F");
        level.set_author(&"a".repeat(24)).unwrap();
        level.set_idea(&"i".repeat(44)).unwrap();
        let mut save = Save::new();
        put(&mut save, 0, &level);
        count_win(&mut save, 0, 500, way(&format!("{}rr", "rl".repeat(249))));
        level.best = Some(500);
        assert_eq!(super::level(&save, 0), Some(level));
    }

    #[test]
    fn every_built_in_level_fits_with_its_solution_its_idea_and_the_longest_author() {
        for built_in in crate::games::craters::built_in::LEVELS {
            let mut level = built_in.level();
            level.set_author(&"a".repeat(24)).unwrap();
            level.set_idea(built_in.idea).unwrap();
            level.solution = built_in.moves();
            assert_eq!(Level::unpack(&level.pack()), Some(level));
        }
    }

    /// Notes of any length. The solution need not win, since the save does not check it.
    fn with_notes(mut level: Level, seed: u64) -> Level {
        let random = &mut Random::new(seed);
        let mut text = |most| {
            "aé水"[..[1, 3, 6][usize::from(random.below(3))]].repeat(random.below(most).into())
        };
        level.set_author(&text(9)).unwrap();
        level.set_idea(&text(15)).unwrap();
        let moves = (0..random.below(200)).map(|_| Direction::ALL[usize::from(random.below(4))]);
        level.solution = Solution::of(moves).unwrap();
        level
    }

    proptest! {
        #![proptest_config(seeded_cases(2000))]

        #[test]
        fn levels_come_back_as_they_went(seed: u64, width in 2..=15u8, height in 1..=9u8) {
            let level = random_level(&mut Random::new(seed), width, height);
            prop_assert_eq!(Level::unpack(&level.pack()), Some(level));
        }

        #[test]
        fn notes_come_back_unless_it_is_said_that_they_do_not_fit(seed: u64, width in 2..=15u8, height in 1..=9u8) {
            let bare = random_level(&mut Random::new(seed), width, height);
            let level = with_notes(bare.clone(), seed);
            let back = Level::unpack(&level.pack()).unwrap();
            prop_assert!(back.is_same_puzzle(&bare) && back.best == bare.best);
            prop_assert_eq!(back == level, level.fits_a_save());
        }

        /// The file reader is the judge of what a valid level is.
        #[test]
        fn altered_bytes_give_a_valid_level_or_none(seed: u64, at: prop::sample::Index, byte: u8, has_notes: bool) {
            let level = random_level(&mut Random::new(seed), 9, 6);
            let mut bytes = if has_notes { with_notes(level, seed) } else { level }.pack();
            *at.get_mut(&mut bytes) = byte;
            if let Some(mut level) = Level::unpack(&bytes) {
                let text = level.to_string();
                if !level.position().is_ok_and(|start| level.solution.wins_from(&start)) {
                    level.solution = Solution::NONE;
                }
                let read = quadrille_rules::craters::read(&text, "").next().unwrap();
                prop_assert_eq!(read.map(|entry| entry.level), Ok(level));
            }
        }
    }
}
