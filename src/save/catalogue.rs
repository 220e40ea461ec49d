//! The list of every kind of record.

use core::fmt;
use core::ops::Range;

use serde::Serialize;

use super::store::decode;
use super::{Record, Save, Slots};

/// One line for each file of records: `file: Record, Record;`. The file also
/// has a `Summary` (`Serialize`, and `Display` in whole lines) made by
/// `Summary::of(&Save)`, and for tests a `fill(&mut Save)`.
macro_rules! catalogue {
    ($($file:ident: $($record:ident),+;)*) => {
        pub(super) const KINDS: &[Kind] = &[$($(Kind {
            slots: super::$file::$record::SLOTS,
            is_valid: |payload| decode::<super::$file::$record>(payload).is_some(),
        },)+)*];

        /// What a save holds, as text for people or through serde for programs.
        #[derive(Serialize)]
        pub struct Summary {
            $($file: super::$file::Summary,)*
        }

        impl Summary {
            /// Sums up `save`.
            pub fn of(save: &Save) -> Self {
                Self { $($file: super::$file::Summary::of(save),)* }
            }
        }

        impl fmt::Display for Summary {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                let sections: &[&dyn fmt::Display] = &[$(&self.$file,)*];
                for (index, section) in sections.iter().enumerate() {
                    let gap = if index == 0 { "" } else { "\n" };
                    write!(formatter, "{gap}{section}")?;
                }
                Ok(())
            }
        }

        /// Puts the fullest and longest valid data of every game.
        #[cfg(test)]
        pub(crate) fn fill(save: &mut Save) {
            $(super::$file::fill(save);)*
        }
    };
}

catalogue! {
    settings: Settings;
    mines: Options, Statistics, History, Latest, BestBeginner, BestIntermediate, BestExpert;
    craters: Progress, Unfinished;
    shelf: Shelved;
    snake: Options, Unfinished, Scores;
    swap: Progress, Unfinished;
}

/// A type of record, as far as the store needs to know it.
pub(super) struct Kind {
    pub slots: Slots,
    is_valid: fn(&[u8]) -> bool,
}

impl Kind {
    /// Whether `payload` is empty, or a record with its values in range.
    pub fn accepts(&self, payload: &[u8]) -> bool {
        payload.is_empty() || (self.is_valid)(payload)
    }
}

pub(super) const SLOT_COUNT: usize = {
    let (mut index, mut count) = (0, 0);
    while index < KINDS.len() {
        count += KINDS[index].slots.count;
        index += 1;
    }
    count
};

/// Every slot's kind, and its place in a bank.
pub(super) fn slots() -> impl Iterator<Item = (&'static Kind, Range<usize>)> {
    KINDS
        .iter()
        .flat_map(|kind| kind.slots.iter().map(move |place| (kind, place)))
}

/// The slots of `T`. The build fails if `T` is missing from the list, or
/// shares its bytes with another record.
pub(super) const fn slots_of<T: Record>() -> Slots {
    const {
        let (mut index, mut owners) = (0, 0);
        while index < KINDS.len() {
            owners += KINDS[index].slots.overlaps(T::SLOTS) as usize;
            index += 1;
        }
        assert!(owners > 0, "the record is not in the catalogue");
        assert!(owners == 1, "two records share a slot");
        T::SLOTS
    }
}
