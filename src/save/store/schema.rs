//! The kinds of record that the store is handed.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::cell::{Key, pieces_for};

/// The most bytes that one record may take.
pub(super) const MAX_CAPACITY: usize = 2560;

/// The most pieces that all records may take together, each at its largest.
/// The rest of SRAM's cells are where an event is written.
pub(super) const MAX_PIECES: usize = 400;

/// A value that is saved whole or not at all. List it in its file's `KINDS`.
///
/// It is encoded by postcard, so the order and types of its fields are part of
/// the save format. A large one should borrow its bytes, to spare the stack.
pub trait Record: Serialize {
    /// What tells the records of this type apart: `()` if there is only one.
    type Index: Index;

    /// Where they are kept.
    const SLOTS: Slots;
    /// How many times as long as usual each of its bytes takes to encode.
    const SLOWNESS: usize = 1;

    /// Whether every value is in range. A record that fails is never returned.
    fn is_valid(&self) -> bool;
}

/// Names one of the records of a type.
pub trait Index: Copy {
    /// Its place, from 0.
    fn number(self) -> usize;
}

impl Index for () {
    fn number(self) -> usize {
        0
    }
}

impl Index for usize {
    fn number(self) -> usize {
        self
    }
}

pub(crate) fn decode<'a, T: Record + Deserialize<'a>>(payload: &'a [u8]) -> Option<T> {
    match postcard::take_from_bytes::<T>(payload) {
        Ok((value, [])) if value.is_valid() => Some(value),
        _ => None,
    }
}

/// Records that are erased together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region(u8);

impl Region {
    /// Saves know it by `number`, from 0 to 15, which must never change.
    pub const fn new(number: u8) -> Self {
        assert!(number < 16, "there are 16 regions");
        Self(number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Room for `count` records of up to `capacity` bytes each.
    ///
    /// Saves know them by `number`, from 0 to 15, which must never change or be
    /// used again. The count and the capacity may grow in any release.
    pub const fn slots(self, number: u8, count: usize, capacity: usize) -> Slots {
        assert!(number < 16, "a region has 16 kinds of record");
        assert!(count <= u8::MAX as usize, "there are too many records");
        assert!(capacity <= MAX_CAPACITY, "the record is too large");
        Slots {
            key: self.0 << 4 | number,
            count,
            capacity,
            pieces: pieces_for(capacity),
            is_bulky: false,
        }
    }

    pub(super) fn of(kind: u8) -> Self {
        Self(kind >> 4)
    }
}

/// A bit for each region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Regions(u16);

impl Regions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    pub const fn of(region: Region) -> Self {
        Self(1 << region.0)
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn has(self, region: Region) -> bool {
        self.0 >> region.0 & 1 != 0
    }
}

/// The key and the sizes of the records of one type.
#[derive(Clone, Copy, Debug)]
pub struct Slots {
    pub(super) key: u8,
    /// How many there are.
    pub count: usize,
    /// The most bytes that an encoded record may take.
    pub capacity: usize,
    /// The pieces of each.
    pieces: usize,
    pub(super) is_bulky: bool,
}

impl Slots {
    /// These are the first to do without a second copy when SRAM is nearly full.
    pub const fn bulky(self) -> Self {
        Self {
            is_bulky: true,
            ..self
        }
    }
}

/// A type of record, as far as the store needs to know it.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub slots: Slots,
    /// Whether a payload is a record with its values in range.
    pub is_valid: fn(&[u8]) -> bool,
}

/// The [`Kind`] of each of these types of record.
macro_rules! kinds {
    ($($record:ty),* $(,)?) => {
        &[$($crate::save::Kind {
            slots: <$record as $crate::save::Record>::SLOTS,
            is_valid: |payload| $crate::save::decode::<$record>(payload).is_some(),
        }),*]
    };
}
pub(crate) use kinds;

/// Where version 1 kept the records of one kind, in each half of SRAM.
pub(crate) struct OldSlots {
    pub key: u8,
    pub offset: usize,
    pub count: usize,
    pub capacity: usize,
}

/// Every kind of record, with their pieces numbered.
///
/// The numbers are places in RAM, and may differ from release to release. Only
/// keys are stored. Bulky records come last.
pub(crate) struct Schema {
    kinds: &'static [Kind],
    /// In order of offset.
    pub(super) version_1: &'static [OldSlots],
    /// For each key of a kind: its place in `kinds`, and its first piece.
    places: [Option<(u8, u16)>; 256],
    keys: [Key; MAX_PIECES],
    pub(super) piece_count: usize,
}

impl Schema {
    /// Made in a `static`, it fails the build if two kinds share a key or they do not fit.
    pub const fn new(kinds: &'static [Kind], version_1: &'static [OldSlots]) -> Self {
        let (kind, index, part) = (0, 0, 0);
        let mut schema = Self {
            kinds,
            version_1,
            places: [None; _],
            keys: [Key { kind, index, part }; _],
            piece_count: 0,
        };
        let mut turn = 0;
        while turn < 2 * kinds.len() {
            let place = turn % kinds.len();
            if kinds[place].slots.is_bulky == (turn >= kinds.len()) {
                schema.number_pieces(place);
            }
            turn += 1;
        }
        schema
    }

    const fn number_pieces(&mut self, place: usize) {
        let slots = self.kinds[place].slots;
        let (first, count) = (self.piece_count, slots.count * slots.pieces);
        assert!(first + count <= MAX_PIECES, "the save is full");
        let earlier = self.places[slots.key as usize].replace((place as u8, first as u16));
        assert!(earlier.is_none(), "two kinds of record share a key");
        let mut piece = 0;
        while piece < count {
            self.keys[first + piece] = Key {
                kind: slots.key,
                index: (piece / slots.pieces) as u8,
                part: (piece % slots.pieces) as u8,
            };
            piece += 1;
        }
        self.piece_count += count;
    }

    /// The pieces that one record has room for.
    pub(super) fn slot(&self, kind: u8, index: usize) -> Option<Range<usize>> {
        let (place, first) = self.places[usize::from(kind)]?;
        let slots = &self.kinds[usize::from(place)].slots;
        let start = (index < slots.count).then(|| usize::from(first) + index * slots.pieces)?;
        Some(start..start + slots.pieces)
    }

    /// The pieces of every record.
    pub(super) fn slots(&self) -> impl Iterator<Item = Range<usize>> {
        self.slots_of(|_| true)
    }

    /// The pieces of each record of the chosen regions.
    pub(super) fn slots_of(
        &self,
        is_chosen: impl Fn(Region) -> bool,
    ) -> impl Iterator<Item = Range<usize>> {
        let all = self.kinds.iter().map(|kind| &kind.slots);
        all.filter(move |slots| is_chosen(Region::of(slots.key)))
            .flat_map(|slots| (0..slots.count).filter_map(|index| self.slot(slots.key, index)))
    }

    pub(super) fn piece(&self, key: Key) -> Option<usize> {
        self.slot(key.kind, key.index.into())?.nth(key.part.into())
    }

    pub(super) fn key(&self, piece: usize) -> Key {
        self.keys[piece]
    }

    pub(super) fn kind(&self, key: u8) -> Option<&Kind> {
        let (place, _) = self.places[usize::from(key)]?;
        Some(&self.kinds[usize::from(place)])
    }

    /// Whether `payload` is empty, or a record of that kind with its values in range.
    pub(super) fn accepts(&self, kind: u8, payload: &[u8]) -> bool {
        payload.is_empty() || self.kind(kind).is_some_and(|kind| (kind.is_valid)(payload))
    }
}
