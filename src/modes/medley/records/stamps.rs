//! The calendar's stamps, and where the player is in it.

use heapless::Vec;
use quadrille_rules::{Day, Medal};
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::save::{Record, Save, Slots};

/// Stamps are kept in blocks of this many days: a block's number, and then two bits a day.
const BLOCK_DAYS: i32 = 128;
const BLOCK_BYTES: usize = 1 + BLOCK_DAYS as usize / 4;
type Block = [u8; BLOCK_BYTES];
/// Enough for any ten years. For one more, the player is asked to give up the furthest.
const MOST_BLOCKS: usize = 30;
/// Past this many days that were begun and never finished, the earliest begun is forgotten.
const MOST_BEGUN: usize = 16;

/// The medal of each day that has been finished.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Stamps<'a>(&'a [u8]);

impl Serialize for Stamps<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

impl Record for Stamps<'_> {
    type Index = ();

    const SLOTS: Slots = REGION.slots(3, 1, 2 + MOST_BLOCKS * BLOCK_BYTES);

    fn is_valid(&self) -> bool {
        self.0.len().is_multiple_of(BLOCK_BYTES) && self.blocks().len() <= MOST_BLOCKS
    }
}

/// A day's block, its byte there, and the shift of its bits.
fn place(number: i32) -> (u8, usize, i32) {
    let within = number % BLOCK_DAYS;
    (
        (number / BLOCK_DAYS) as u8,
        1 + within as usize / 4,
        within % 4 * 2,
    )
}

impl<'a> Stamps<'a> {
    pub fn of(save: &'a Save) -> Self {
        save.get().unwrap_or_default()
    }

    fn blocks(self) -> &'a [Block] {
        self.0.as_chunks().0
    }

    fn block(self, number: u8) -> Option<&'a Block> {
        self.blocks().iter().find(|block| block[0] == number)
    }

    /// The stamps of the days with these numbers.
    pub fn each(self, days: core::ops::Range<i32>) -> impl Iterator<Item = Option<Medal>> {
        let mut found = (None, None);
        days.map(move |number| {
            let (block, byte, shift) = place(number);
            if found.0 != Some(block) {
                found = (Some(block), self.block(block));
            }
            let bits = found.1?[byte] >> shift & 3;
            Medal::FOR_TIME
                .get(usize::from(bits).checked_sub(1)?)
                .copied()
        })
    }

    pub fn on(self, day: Day) -> Option<Medal> {
        self.each(day.number()..day.number() + 1).next()?
    }

    pub(crate) fn fill(self, days: core::ops::Range<i32>) -> bool {
        self.each(days).all(|stamp| stamp.is_some())
    }

    /// The first day from `day` on that has no stamp, or the calendar's last.
    pub(crate) fn first_gap_from(self, day: Day) -> Day {
        let mut number = day.number();
        while let (block, byte, _) = place(number)
            && let Some(block) = self.block(block)
        {
            // A byte at a time, since ten years a day at a time would take a frame.
            let is_full = |byte: &&u8| (**byte | **byte >> 1) & 0x55 == 0x55;
            let next =
                number - number % 4 + 4 * block[byte..].iter().take_while(is_full).count() as i32;
            let from = next.max(number);
            let end = from - from % 4 + 4;
            match self.each(from..end).position(|stamp| stamp.is_none()) {
                Some(gap) => return Day::clamped(from + gap as i32),
                None => number = end,
            }
        }
        Day::clamped(number)
    }

    /// The place of the block that would have to go for `day` to be stamped.
    fn block_in_the_way(self, day: Day) -> Option<usize> {
        let (wanted, ..) = place(day.number());
        let is_full = self.blocks().len() == MOST_BLOCKS && self.block(wanted).is_none();
        let blocks = self.blocks().iter().enumerate().filter(|_| is_full);
        Some(blocks.max_by_key(|(_, block)| block[0].abs_diff(wanted))?.0)
    }

    /// The first and the last of the days whose stamps would go.
    pub(crate) fn days_in_the_way(self, day: Day) -> Option<[Day; 2]> {
        let first = i32::from(self.blocks()[self.block_in_the_way(day)?][0]) * BLOCK_DAYS;
        Some([first, first + BLOCK_DAYS - 1].map(Day::clamped))
    }

    /// Stamps a day that has no stamp.
    #[inline(never)]
    pub(crate) fn add(day: Day, medal: Medal, save: &mut Save) {
        let (old, (number, byte, shift)) = (Stamps::of(save), place(day.number()));
        let mut blocks: Vec<Block, MOST_BLOCKS> = Vec::new();
        blocks.extend_from_slice(old.blocks()).ok();
        if old.block(number).is_none() {
            let mut block = [0; _];
            block[0] = number;
            match old.block_in_the_way(day) {
                Some(index) => blocks[index] = block,
                None => _ = blocks.push(block),
            }
        }
        if let Some(block) = blocks.iter_mut().find(|block| block[0] == number) {
            block[byte] |= (1 + medal as u8) << shift;
        }
        save.put(&Stamps(blocks.as_flattened()));
    }
}

/// It is missing until the cartridge has been told the date, or a day is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// The day that was played last, or the date that was given.
    pub day: Day,
    /// The days without a stamp whose first try has been begun.
    begun: Vec<Day, MOST_BEGUN>,
}

impl Record for Bookmark {
    type Index = ();

    const SLOTS: Slots = REGION.slots(4, 1, 4 + 3 * MOST_BEGUN);

    fn is_valid(&self) -> bool {
        self.day <= Day::LAST
    }
}

impl Bookmark {
    pub fn is_begun(day: Day, save: &Save) -> bool {
        save.get::<Self>().is_some_and(|it| it.begun.contains(&day))
    }

    /// Moves it to `day`, and notes whether that now waits to be finished.
    pub fn put(day: Day, is_begun: bool, save: &mut Save) {
        let mut begun = save.get::<Self>().map(|it| it.begun).unwrap_or_default();
        begun.retain(|&other| other != day);
        if is_begun && begun.is_full() {
            begun.remove(0);
        }
        begun.extend(is_begun.then_some(day));
        save.put(&Self { day, begun });
    }
}

/// Ten years of stamps from the start of 2027, and some days after those that were given up.
#[cfg(test)]
pub(super) fn fill(save: &mut Save) {
    let blocks = (2..).take(MOST_BLOCKS).flat_map(|number| {
        let mut block = [0b1110_0111; BLOCK_BYTES];
        block[0] = number;
        block
    });
    save.put(&Stamps(&std::vec::Vec::from_iter(blocks)));
    for back in 0..MOST_BEGUN as i32 {
        Bookmark::put(Day::clamped(Day::LAST.number() - back), true, save);
    }
    Bookmark::put(Day::clamped(365), false, save);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_ten_years_are_kept_and_the_first_gap_is_found_from_anywhere() {
        let (mut save, first) = (Save::new(), 127);
        let stamp = |number: i32| Some(Medal::FOR_TIME[number as usize % 3]);
        let gaps = [first + 5, first + 6, 1279, 1280, 2002];
        let days = first..first + 3653;
        for number in days.clone().filter(|it| !gaps.contains(it)) {
            let day = Day::clamped(number);
            assert_eq!(Stamps::of(&save).days_in_the_way(day), None);
            Stamps::add(day, stamp(number).unwrap(), &mut save);
        }
        let stamps = Stamps::of(&save);
        for number in 0..days.end + 200 {
            let (day, is_stamped) = (Day::clamped(number), |it| {
                days.contains(&it) && !gaps.contains(&it)
            });
            assert_eq!(stamps.on(day), stamp(number).filter(|_| is_stamped(number)));
            assert_eq!(
                Some(stamps.first_gap_from(day).number()),
                (number..).find(|&it| !is_stamped(it))
            );
        }
    }

    #[test]
    fn with_no_room_the_block_furthest_from_the_new_day_gives_way() {
        let mut save = Save::new();
        fill(&mut save);
        let lost = Stamps::of(&save).days_in_the_way(Day::LAST);
        assert_eq!(lost, Some([256, 383].map(Day::clamped)));
        Stamps::add(Day::LAST, Medal::Silver, &mut save);
        let kept = [383, 384, Day::LAST.number()].map(|it| Stamps::of(&save).on(Day::clamped(it)));
        assert_eq!(kept, [None, Some(Medal::Gold), Some(Medal::Silver)]);
        assert_eq!(Stamps::of(&save).first_gap_from(Day::LAST), Day::LAST);
    }
}
