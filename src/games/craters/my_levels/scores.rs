//! The maker's score of a received level, kept apart from the player's own.

use quadrille_rules::craters::Level;
use serde::{Deserialize, Serialize};

use super::{REGION, SHELF_SIZE};
use crate::save::{Blob, Record, Save, Slots};

/// For each place, the best count that its level arrived with and the player's
/// own, little-endian. Each is 0 if there is none.
#[derive(Serialize, Deserialize)]
pub(crate) struct Received(Blob<{ SHELF_SIZE * 4 }>);

impl Record for Received {
    type Index = ();

    const SLOTS: Slots = REGION.slots(1, 1, 1 + SHELF_SIZE * 4);

    fn is_valid(&self) -> bool {
        self.0.is_full()
    }
}

/// The fewest moves in which a level was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// None for a level that the player made, or has changed.
    pub makers: Option<u16>,
    pub own: Option<u16>,
}

/// The scores of the level in `place`, whose own count is `best`.
pub fn scores(save: &Save, place: usize, best: Option<u16>) -> Scores {
    let bytes = save.encoded::<Received>(());
    let bytes = bytes.and_then(|bytes| postcard::from_bytes::<&[u8]>(bytes).ok());
    let count = |at| {
        let pair = bytes?.get(place * 4 + at..)?.first_chunk()?;
        Some(u16::from_le_bytes(*pair)).filter(|&count| count > 0)
    };
    // An edit takes `best` away, and undoing it brings it back.
    match count(0).filter(|&makers| best == Some(makers)) {
        None => Scores {
            makers: None,
            own: best,
        },
        makers => Scores {
            makers,
            own: count(2),
        },
    }
}

pub(crate) fn set_scores(save: &mut Save, place: usize, Scores { makers, own }: Scores) {
    let Some(Received(mut bytes)) = save
        .get()
        .or_else(|| makers.map(|_| Received(Blob(heapless::Vec::from_array([0; SHELF_SIZE * 4])))))
    else {
        return;
    };
    let counts = [makers, makers.and(own)].map(|count| count.unwrap_or(0).to_le_bytes());
    bytes[place * 4..][..4].copy_from_slice(counts.as_flattened());
    save.put(&Received(bytes));
}

impl Scores {
    /// Those of `level` as it arrives from someone else.
    pub fn on_arrival(level: &Level) -> Self {
        Self {
            makers: level.best,
            own: None,
        }
    }
}
