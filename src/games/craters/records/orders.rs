//! The orders that the campaign had in earlier releases, by which older saves still open levels.

use serde::{Deserialize, Serialize};

/// The order in which a save's campaign was begun.
///
/// Saves store the variants' order. The first two are the `false` and `true` of version 1.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Order {
    Second,
    First,
    Current,
}

/// The ids of version 1.1's campaign, a world to a row. Version 1.0 had 1 to [`FIRST_LEVELS`].
const SECOND: [[u8; 9]; 10] = [
    [1, 2, 3, 4, 5, 6, 7, 8, 9],
    [10, 11, 119, 13, 14, 15, 16, 17, 18],
    [19, 120, 21, 22, 23, 24, 25, 26, 27],
    [28, 29, 30, 31, 32, 33, 34, 35, 36],
    [37, 121, 39, 40, 41, 43, 42, 44, 45],
    [46, 47, 122, 49, 50, 51, 52, 53, 54],
    [56, 58, 57, 59, 55, 60, 61, 62, 63],
    [64, 65, 66, 67, 68, 69, 70, 71, 72],
    [101, 102, 103, 104, 105, 106, 107, 108, 109],
    [110, 111, 112, 113, 114, 115, 116, 117, 118],
];
pub(super) const FIRST_LEVELS: u16 = 72;

/// [`SECOND`] by id, since the menus ask about every level within a frame.
static PLACES_IN_SECOND: [Option<u8>; 123] = {
    let (ids, mut places, mut place) = (SECOND.as_flattened(), [None; _], 0);
    while place < ids.len() {
        places[ids[place] as usize] = Some(place as u8);
        place += 1;
    }
    places
};

impl Order {
    /// The earliest place of level `id` in this order and those since, but for the current one.
    pub fn earlier_place(self, id: u16) -> Option<usize> {
        let first = (1..=FIRST_LEVELS).contains(&id).then(|| id as u8 - 1);
        let second = PLACES_IN_SECOND.get(usize::from(id)).copied().flatten();
        let place = match self {
            Self::First => first.into_iter().chain(second).min(),
            Self::Second => second,
            Self::Current => None,
        };
        place.map(usize::from)
    }
}

#[cfg(test)]
impl Order {
    /// The ids of an earlier order.
    pub fn ids(self) -> Vec<u16> {
        match self {
            Self::First => (1..=FIRST_LEVELS).collect(),
            Self::Second => SECOND.as_flattened().iter().map(|&id| id.into()).collect(),
            Self::Current => unreachable!("the level files have that"),
        }
    }
}
