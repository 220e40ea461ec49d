//! The records, as the games see them.

use core::ops::Range;
use core::task::Poll;

use quadrille_rules::Job;
use serde::{Deserialize, Serialize};

use super::catalogue::{self, KINDS, slots_of};
use super::layout::{BANK_SIZE, MAX_CAPACITY};
use super::seal::{self, SEAL_SIZE};
use super::writer::{Progress, Writer};
use super::{Region, Slots, Storage};

/// A value that is saved whole or not at all. List it in the catalogue.
///
/// It is encoded by postcard, so the order and types of its fields are part of
/// the save format. A large one should borrow its bytes, to spare the stack.
pub(crate) trait Record: Serialize {
    /// What tells the records of this type apart: `()` if there is only one.
    type Index: Index;

    const SLOTS: Slots;

    /// Whether every value is in range. A record that fails is never returned.
    fn is_valid(&self) -> bool;
}

/// Names one of the records of a type.
pub(crate) trait Index: Copy {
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

pub(super) fn decode<'a, T: Record + Deserialize<'a>>(payload: &'a [u8]) -> Option<T> {
    match postcard::take_from_bytes::<T>(payload) {
        Ok((value, [])) if value.is_valid() => Some(value),
        _ => None,
    }
}

/// Whether changes are being kept. When they are not, the records still work,
/// until the power goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The cartridge has no save memory, or nothing has been loaded yet.
    NoMemory,
    /// Changes are kept.
    Working,
    /// A write did not read back. Nothing more is written, so that the copy
    /// which is still good stays good.
    WriteFailed,
    /// The memory holds something else, and is left alone until [`Save::format`].
    Foreign,
    /// A later release wrote the memory. It is left alone until [`Save::format`].
    Newer,
}

/// Every record, in RAM, and the job that keeps the storage in step with them.
///
/// It is too large for the GBA's stack: make it in a `static`.
pub struct Save {
    /// One bank. Its lengths and payloads are trusted; its CRCs may be stale.
    pub(super) image: [u8; BANK_SIZE],
    /// Room for one slot: a value being encoded, or a copy being compared.
    pub(super) scratch: [u8; SEAL_SIZE + MAX_CAPACITY],
    pub(super) writer: Writer,
    pub(super) status: Status,
    /// The bytes put since [`Save::take_bytes_put`].
    bytes_put: usize,
    is_held: bool,
}

impl Default for Save {
    fn default() -> Self {
        Self::new()
    }
}

impl Save {
    /// A save with no records, which keeps nothing until [`Save::load`].
    pub const fn new() -> Self {
        Self {
            image: [0; BANK_SIZE],
            scratch: [0; SEAL_SIZE + MAX_CAPACITY],
            writer: Writer::new(),
            status: Status::NoMemory,
            bytes_put: 0,
            is_held: false,
        }
    }

    /// Whether changes are being kept, and if not, why.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The one record of its type, if it is there and valid.
    pub(crate) fn get<'a, T: Record<Index = ()> + Deserialize<'a>>(&'a self) -> Option<T> {
        self.get_at(())
    }

    /// The same, or what a new cartridge has.
    pub(crate) fn get_or_default<'a, T>(&'a self) -> T
    where
        T: Record<Index = ()> + Deserialize<'a> + Default,
    {
        self.get().unwrap_or_default()
    }

    /// The record at `index`, if it is there and valid.
    pub(crate) fn get_at<'a, T: Record + Deserialize<'a>>(&'a self, index: T::Index) -> Option<T> {
        decode(self.encoded::<T>(index)?)
    }

    /// Record `index` of its type as it is stored, unchecked.
    pub(super) fn encoded<T: Record>(&self, index: T::Index) -> Option<&[u8]> {
        let payload = seal::payload(&self.image[slots_of::<T>().get(index.number())?]);
        (!payload.is_empty()).then_some(payload)
    }

    /// Replaces the one record of its type.
    pub(crate) fn put<T: Record<Index = ()>>(&mut self, value: &T) {
        self.put_at((), value);
    }

    /// Replaces the record at `index`. An unchanged value writes nothing.
    ///
    /// It cannot fail: each type's tests put its largest value. An index that the
    /// type does not have is ignored.
    pub(crate) fn put_at<T: Record>(&mut self, index: T::Index, value: &T) {
        let payload = postcard::to_slice(value, &mut self.scratch[..T::SLOTS.capacity]);
        debug_assert!(payload.is_ok(), "a record has outgrown its capacity");
        if let Some((place, length)) = slots_of::<T>()
            .get(index.number())
            .zip(payload.ok().map(|payload| payload.len()))
        {
            self.replace(place, length);
            self.bytes_put += length;
        }
    }

    /// Says that the next frame will put more records of the same event, so that
    /// writing waits for them.
    pub(crate) fn hold(&mut self) {
        self.is_held = true;
    }

    /// Whether [`Save::hold`] was called since this was last asked.
    pub(crate) fn take_hold(&mut self) -> bool {
        core::mem::take(&mut self.is_held)
    }

    /// How many bytes have been put since this was last asked. Encoding and
    /// comparing them takes time that the frame must allow for.
    pub(crate) fn take_bytes_put(&mut self) -> usize {
        core::mem::take(&mut self.bytes_put)
    }

    pub(crate) fn remove<T: Record<Index = ()>>(&mut self) {
        self.remove_at::<T>(());
    }

    pub(crate) fn remove_at<T: Record>(&mut self, index: T::Index) {
        if let Some(place) = slots_of::<T>().get(index.number()) {
            self.replace(place, 0);
        }
    }

    /// Removes every record of a region, one by one.
    pub(crate) fn erase(&mut self, region: Region) {
        for kind in KINDS.iter().filter(|kind| kind.slots.region == region) {
            kind.slots.iter().for_each(|place| self.replace(place, 0));
        }
    }

    /// Makes the first `length` bytes of the scratch a slot's payload.
    fn replace(&mut self, place: Range<usize>, length: usize) {
        let (offset, payload) = (place.start, &self.scratch[..length]);
        let slot = &mut self.image[place];
        if seal::payload(slot) != payload {
            seal::set_payload(slot, payload);
            if self.status == Status::Working {
                self.writer.enqueue(offset);
            }
        }
    }

    /// Takes over memory that is [`Status::Foreign`] or [`Status::Newer`], once
    /// the player has agreed. What has been put since power-on is kept.
    pub fn format(&mut self) {
        if matches!(self.status, Status::Foreign | Status::Newer) {
            self.status = Status::Working;
            self.writer.relabel();
            catalogue::slots().for_each(|(_, place)| self.writer.enqueue(place.start));
        }
    }

    /// Whether a change has yet to reach both copies.
    pub fn is_writing(&self) -> bool {
        self.status == Status::Working && self.writer.is_busy()
    }

    /// Does one frame's share of the writing. Returns true on the frame on
    /// which the last change has reached both copies.
    pub fn step(&mut self, storage: &mut dyn Storage) -> bool {
        if !self.is_writing() {
            return false;
        }
        let progress = self.writer.step(&mut self.image, storage);
        if progress.is_err() {
            self.status = Status::WriteFailed;
        }
        matches!(progress, Ok(Progress::Finished))
    }

    /// Does all the writing that is left, however long it takes.
    pub fn flush(&mut self, storage: &mut dyn Storage) {
        while self.is_writing() {
            self.step(storage);
        }
    }

    /// How many records have a good checksum but values out of range. The games
    /// take those as missing.
    pub fn count_invalid(&self) -> usize {
        catalogue::slots()
            .filter(|(kind, place)| !kind.accepts(seal::payload(&self.image[place.clone()])))
            .count()
    }
}

/// Writing. It ends when all is written, or when a write fails.
#[doc(hidden)]
impl Job<&mut (dyn Storage + '_)> for Save {
    type Output = Status;

    fn work(&mut self, storage: &mut (dyn Storage + '_)) -> Poll<Status> {
        self.step(storage);
        if self.is_writing() {
            Poll::Pending
        } else {
            Poll::Ready(self.status)
        }
    }
}
