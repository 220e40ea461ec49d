//! Gathers every kind of record, and hands them to the store.

use super::version_1;
use crate::games;
use crate::modes::medley;
use crate::save::settings::Settings;
use crate::save::{CutOff, Kind, Save, Schema, kinds};
use crate::shell::trophies::WonTrophies;

// The order of released records must not change: `save::store::layout` knows an old log by it.
const LISTS: [&[&[Kind]]; 3] = [
    &[kinds![Settings, CutOff]],
    games::KINDS,
    &[medley::records::KINDS, kinds![WonTrophies]],
];

/// The lists end to end, and the length of that. A constant has no iterators.
const KINDS: ([Kind; 64], usize) = {
    let (mut kinds, mut count) = ([LISTS[0][0][0]; _], 0);
    let mut groups = LISTS.as_slice();
    while let &[mut lists, ref rest @ ..] = groups {
        while let [list, later @ ..] = lists {
            kinds
                .split_at_mut(count)
                .1
                .split_at_mut(list.len())
                .0
                .copy_from_slice(list);
            (count, lists) = (count + list.len(), later);
        }
        groups = rest;
    }
    (kinds, count)
};

static SCHEMA: Schema = Schema::new(KINDS.0.split_at(KINDS.1).0, version_1::SLOTS);

impl Save {
    /// A save with no records, which keeps nothing until [`Save::load`].
    pub const fn new() -> Self {
        Self::of(&SCHEMA)
    }
}

impl Default for Save {
    fn default() -> Self {
        Self::new()
    }
}

/// Puts the fullest and longest valid data of every game and mode.
#[cfg(test)]
pub(crate) fn fill(save: &mut Save) {
    crate::save::settings::fill(save);
    games::Games::fill(save);
    medley::records::fill(save);
    crate::shell::trophies::fill(save);
}
