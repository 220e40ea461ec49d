//! Where each record lives. Every figure here is part of the save format.
//!
//! The storage is two banks with one layout: a label, then a region for each
//! game, divided into slots of fixed size. Nothing ever moves, so no write can
//! harm any record but its own.

use core::ops::Range;

use super::STORAGE_SIZE;
use super::seal::{LABEL_SIZE, SEAL_SIZE};

pub(super) const BANK_SIZE: usize = STORAGE_SIZE / 2;

/// The address of each bank, in the order in which they are written.
pub(super) const BANKS: [usize; 2] = [0, BANK_SIZE];

/// The most bytes that one record may take.
pub(super) const MAX_CAPACITY: usize = 2560;

/// A part of each bank that can be erased on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Region {
    System,
    Mines,
    Craters,
    /// The levels that the player has made.
    Shelf,
    Snake,
    Swap,
}

impl Region {
    pub const ALL: [Self; 6] = [
        Self::System,
        Self::Mines,
        Self::Craters,
        Self::Shelf,
        Self::Snake,
        Self::Swap,
    ];

    const fn size(self) -> usize {
        match self {
            Self::System => 64,
            Self::Mines => 8000,
            Self::Craters => 1300,
            Self::Shelf => 4400,
            Self::Snake => 2400,
            Self::Swap => 200,
        }
    }

    const fn start(self) -> usize {
        match self as usize {
            0 => LABEL_SIZE,
            index => Self::ALL[index - 1].end(),
        }
    }

    const fn end(self) -> usize {
        self.start() + self.size()
    }

    /// The first `count` slots of this region, of `capacity` bytes each.
    pub const fn first(self, count: usize, capacity: usize) -> Slots {
        Slots::new(self, self.start(), count, capacity)
    }
}

const _: () = assert!(Region::ALL[Region::ALL.len() - 1].end() <= BANK_SIZE);

/// A run of equal slots, for the records of one type.
///
/// Runs are made in constants, so one that does not fit fails the build.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slots {
    pub region: Region,
    pub count: usize,
    /// The most bytes that an encoded record may take.
    pub capacity: usize,
    start: usize,
}

impl Slots {
    const fn new(region: Region, start: usize, count: usize, capacity: usize) -> Self {
        let slots = Self {
            region,
            count,
            capacity,
            start,
        };
        assert!(capacity <= MAX_CAPACITY, "the record is too large");
        assert!(slots.end() <= region.end(), "the region is full");
        slots
    }

    /// The `count` slots that follow these, of `capacity` bytes each.
    pub const fn then(self, count: usize, capacity: usize) -> Self {
        Self::new(self.region, self.end(), count, capacity)
    }

    const fn end(self) -> usize {
        self.start + self.count * (SEAL_SIZE + self.capacity)
    }

    pub(super) const fn overlaps(self, other: Self) -> bool {
        self.start < other.end() && other.start < self.end()
    }

    /// The place in a bank of slot `index`, seal included.
    pub(super) fn get(self, index: usize) -> Option<Range<usize>> {
        let size = SEAL_SIZE + self.capacity;
        (index < self.count).then(|| self.start + index * size..self.start + (index + 1) * size)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.count).filter_map(move |index| self.get(index))
    }
}
