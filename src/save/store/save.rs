//! The records, as the games see them.

use core::ops::Range;
use core::task::Poll;

use quadrille_rules::Job;
use serde::Deserialize;

use super::findings::{Findings, Status};
use super::flash::Flash;
use super::records::{PAYLOAD_START, Records};
use super::schema::{Index, Record, Region, Regions, Schema, decode};
use super::sram::{Checked, Sram};
use super::storage::{Chip, Storage};

/// Where the pieces are on the chip.
#[expect(clippy::large_enum_variant, reason = "there is one, and no heap")]
pub(super) enum Medium {
    None,
    Sram(Sram),
    Flash(Flash),
}

/// Every record, in RAM, and the job that keeps the storage in step with them.
///
/// What is put or erased between two steps of that job is an *event*, and is
/// written together or not at all.
///
/// It is too large for the GBA's stack: make it in a `static`.
pub struct Save {
    pub(super) records: Records,
    pub(super) medium: Medium,
    chip: Chip,
    status: Status,
    /// Whether the storage is only a copy, which a browser has refused to keep.
    pub(crate) is_refused: bool,
    /// The bytes put since [`Save::take_bytes_put`].
    bytes_put: usize,
    is_held: bool,
    changed: Regions,
}

/// Reading and changing.
impl Save {
    /// A save for the records of `schema`.
    pub(crate) const fn of(schema: &'static Schema) -> Self {
        Self {
            records: Records::new(schema),
            medium: Medium::None,
            chip: Chip::None,
            status: Status::NoMemory,
            is_refused: false,
            bytes_put: 0,
            is_held: false,
            changed: Regions::NONE,
        }
    }

    fn slot<T: Record>(&self, index: T::Index) -> Option<Range<usize>> {
        let schema = self.records.schema;
        let is_listed = schema.kind(T::SLOTS.key).is_some();
        debug_assert!(is_listed, "the record is in no list of kinds");
        schema.slot(T::SLOTS.key, index.number())
    }

    /// The one record of its type, if it is there and valid.
    pub fn get<'a, T: Record<Index = ()> + Deserialize<'a>>(&'a self) -> Option<T> {
        self.get_at(())
    }

    /// The same, or what a new cartridge has.
    pub fn get_or_default<'a, T>(&'a self) -> T
    where
        T: Record<Index = ()> + Deserialize<'a> + Default,
    {
        self.get().unwrap_or_default()
    }

    /// The record at `index`, if it is there and valid.
    pub fn get_at<'a, T: Record + Deserialize<'a>>(&'a self, index: T::Index) -> Option<T> {
        decode(self.encoded::<T>(index)?)
    }

    /// Record `index` of its type as it is stored, unchecked.
    pub(crate) fn encoded<T: Record>(&self, index: T::Index) -> Option<&[u8]> {
        let payload = self.records.payload(self.slot::<T>(index)?)?;
        (!payload.is_empty()).then_some(payload)
    }

    /// Whether there is no record at `index`, not even one too long for this release.
    pub(crate) fn is_vacant<T: Record>(&self, index: T::Index) -> bool {
        let payload = |slot| self.records.payload(slot);
        self.slot::<T>(index).and_then(payload) == Some(&[])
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
        let room = &mut self.records.scratch[PAYLOAD_START..][..T::SLOTS.capacity];
        let length = postcard::to_slice(value, room).map(|payload| payload.len());
        debug_assert!(length.is_ok(), "a record has outgrown its capacity");
        if let (Some(slot), Ok(length)) = (self.slot::<T>(index), length) {
            self.records.replace(slot, length);
            self.bytes_put += length * T::SLOWNESS;
            self.changed = self.changed.with(Regions::of(Region::of(T::SLOTS.key)));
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

    /// The regions that have been put to or erased since [`Save::take_changed`].
    pub(crate) fn changed(&self) -> Regions {
        self.changed
    }

    pub(crate) fn take_changed(&mut self) -> Regions {
        core::mem::replace(&mut self.changed, Regions::NONE)
    }

    pub(crate) fn remove<T: Record<Index = ()>>(&mut self) {
        self.remove_at::<T>(());
    }

    pub(crate) fn remove_at<T: Record>(&mut self, index: T::Index) {
        if let Some(slot) = self.slot::<T>(index) {
            self.records.remove(slot);
        }
    }

    /// Removes every record of a region, a later release's too.
    pub(crate) fn erase(&mut self, region: Region) {
        self.records.erase(|other| other == region);
        self.changed = self.changed.with(Regions::of(region));
    }

    /// Removes every record, even of regions that this release does not have.
    pub(crate) fn erase_all(&mut self) {
        self.records.erase(|_| true);
        self.changed = Regions::ALL;
    }

    /// How many records have a good checksum but values out of range. The games
    /// take those as missing.
    pub fn count_invalid(&self) -> usize {
        let slots = self.records.schema.slots();
        (slots.filter(|slot| self.records.is_invalid(slot.clone()))).count()
    }
}

/// Loading and writing.
impl Save {
    /// Reads every record, sets up blank memory, repairs damage, and brings a
    /// save of an older format up to date. It takes several frames' time, so it
    /// is for power-on only.
    // Not inlined, so that its stack frame is gone once play begins.
    #[inline(never)]
    pub fn load(&mut self, storage: &mut dyn Storage) -> Findings {
        let mut findings = Findings::default();
        self.chip = storage.chip();
        self.records.clear();
        self.empty_medium();
        let outcome = match &mut self.medium {
            Medium::None => Err(Status::NoMemory),
            Medium::Sram(sram) => sram.open(&mut self.records, storage, &mut findings),
            Medium::Flash(flash) => flash.open(&mut self.records, storage, &mut findings),
        };
        self.status = outcome.unwrap_or_else(|status| {
            self.records.clear();
            status
        });
        if findings.was_blank {
            // Enough for a flash chip of the usual speed to be set up.
            self.step(storage);
        }
        findings
    }

    // Not inlined, and nor are the steps after it, or their large values would be on the stack together.
    #[inline(never)]
    fn empty_medium(&mut self) {
        self.medium = match self.chip {
            Chip::None => Medium::None,
            Chip::Sram => Medium::Sram(Sram::new()),
            Chip::Flash64 | Chip::Flash128 => Medium::Flash(Flash::new()),
        };
    }

    /// Whether changes are being kept, and if not, why.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The chip that [`Save::load`] found.
    pub fn chip(&self) -> Chip {
        match self.status {
            Status::NoMemory => Chip::None,
            _ => self.chip,
        }
    }

    /// Takes over memory whose status [needs consent](Status::needs_consent), once
    /// the player has agreed. What has been put since power-on is kept.
    pub fn format(&mut self) {
        if self.status.needs_consent() {
            self.status = Status::Working;
        }
    }

    /// Whether the next event could have to wait for an erase, which may take two seconds.
    pub(crate) fn is_near_erase(&self) -> bool {
        matches!(&self.medium, Medium::Flash(flash) if flash.is_near_erase())
    }

    /// Whether anything has yet to be written.
    pub fn is_writing(&self) -> bool {
        let is_busy = match &self.medium {
            Medium::None => false,
            Medium::Sram(sram) => sram.is_busy(),
            Medium::Flash(flash) => flash.is_busy(),
        };
        self.status == Status::Working && (is_busy || !self.records.changes.is_empty())
    }

    /// Does one frame's share of the writing. Returns true on the frame on
    /// which the last of it is done.
    // Not inlined, so that profiles of the ROM show it.
    #[inline(never)]
    pub fn step(&mut self, storage: &mut dyn Storage) -> bool {
        if !self.is_writing() {
            return false;
        }
        let outcome = match &mut self.medium {
            Medium::None => Ok(()),
            Medium::Sram(sram) => {
                let mut chip = Checked::new(storage);
                sram.step(&mut self.records, &mut chip);
                chip.outcome
            }
            Medium::Flash(flash) => flash.step(&mut self.records, storage),
        };
        if outcome.is_err() {
            self.status = Status::WriteFailed;
        }
        outcome.is_ok() && !self.is_writing()
    }

    /// Does all the writing that is left, however long it takes.
    pub fn flush(&mut self, storage: &mut dyn Storage) {
        while self.is_writing() {
            self.step(storage);
        }
    }
}

/// Writing. It ends when all is written, or when a write fails.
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
