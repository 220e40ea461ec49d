//! A strict model of each save chip, and what tests may reach in the store.

mod wired;

use quadrille_rules::random::Random;

use super::cell::{CELL_SIZE, PIECE_SIZE};
use super::schema::MAX_PIECES;
use super::storage::{ERASED, FLASH_COMMAND, SECTOR_SIZE};
use super::{Chip, FLASH_SIZE, STORAGE_SIZE, Save, Storage, check};

pub(crate) use wired::{Faults, Wired};

#[derive(Clone, Copy)]
enum Change {
    Byte(usize, u8),
    Erase(usize),
}

/// It panics at whatever a real chip would not take: on flash, a plain write,
/// programming a byte twice, or any access while it is busy; on SRAM, the write
/// that starts a flash command. [`Wired`] puts it behind a real chip's commands.
#[derive(Clone)]
pub(crate) struct Model {
    pub bytes: Vec<u8>,
    chip: Chip,
    /// For how many askings the chip is busy after an erase, and after a byte.
    pub erase_time: usize,
    pub byte_time: usize,
    busy_time: usize,
    /// These addresses take no change.
    pub stuck: core::ops::Range<usize>,
    /// How often each sector has been erased.
    pub wear: [usize; FLASH_SIZE / SECTOR_SIZE],
    changes: Vec<Change>,
}

impl Model {
    pub const CHIPS: [Chip; 2] = [Chip::Sram, Chip::Flash64];

    pub fn blank(chip: Chip) -> Self {
        Self::holding(chip, &[])
    }

    /// With `bytes` at its start, and erased after them.
    pub fn holding(chip: Chip, bytes: &[u8]) -> Self {
        let mut bytes = bytes.to_vec();
        let size = [STORAGE_SIZE, FLASH_SIZE][usize::from(chip.is_flash())];
        bytes.resize(size, ERASED);
        Self {
            bytes,
            chip,
            erase_time: 2,
            byte_time: 0,
            busy_time: 0,
            stuck: 0..0,
            wear: [0; _],
            changes: Vec::new(),
        }
    }

    /// The same chip, after the power has been off.
    pub fn copy(&self) -> Self {
        Self::holding(self.chip, &self.bytes)
    }

    pub fn is_untouched(&self) -> bool {
        self.changes.is_empty()
    }

    fn change(&mut self, change: Change) {
        assert_eq!(self.busy_time, 0, "the chip is busy");
        self.changes.push(change);
        match change {
            Change::Byte(address, _) if self.stuck.contains(&address) => {}
            Change::Byte(address, byte) => self.bytes[address] = byte,
            Change::Erase(address) => self.bytes[address..][..SECTOR_SIZE].fill(ERASED),
        }
    }

    /// Calls `check` with the chip as a power cut would leave it at each point of
    /// `session`. On flash that includes each byte and each erase half done.
    pub fn cut_everywhere(&self, session: impl FnOnce(&mut Self), check: impl FnMut(&mut Self)) {
        self.cut_every(1, session, check);
    }

    /// The same, but of the bytes only at every `stride`th and at the last.
    pub fn cut_every(
        &self,
        stride: usize,
        session: impl FnOnce(&mut Self),
        mut check: impl FnMut(&mut Self),
    ) {
        let (mut ended, mut now, mut random) = (self.copy(), self.copy(), Random::new(1));
        session(&mut ended);
        assert!(!ended.is_untouched());
        for (count, &change) in ended.changes.iter().enumerate() {
            match change {
                Change::Byte(address, byte) if now.bytes[address] == byte => continue,
                Change::Byte(..) if count % stride != 0 => {
                    now.change(change);
                    continue;
                }
                Change::Byte(address, byte) if self.chip.is_flash() => {
                    let mut torn = now.copy();
                    torn.bytes[address] &= byte | random.below(256) as u8;
                    check(&mut torn);
                }
                Change::Byte(..) => {}
                Change::Erase(address) => {
                    for odds in [1, 8, 500] {
                        let mut torn = now.copy();
                        for byte in &mut torn.bytes[address..][..SECTOR_SIZE] {
                            *byte |= random.below(256) as u8 * u8::from(random.below(odds) == 0);
                        }
                        check(&mut torn);
                    }
                }
            }
            now.change(change);
            check(&mut now.copy());
        }
        check(&mut now.copy());
    }
}

impl Storage for Model {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        assert_eq!(self.busy_time, 0, "the chip is busy");
        bytes.copy_from_slice(&self.bytes[address..][..bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        assert_eq!(self.chip, Chip::Sram);
        for (address, &byte) in (address..).zip(bytes) {
            assert_ne!((address, byte), FLASH_COMMAND, "gpSP would stop saving");
            self.change(Change::Byte(address, byte));
        }
    }

    fn chip(&self) -> Chip {
        self.chip
    }

    fn erase(&mut self, address: usize) {
        assert!(self.chip.is_flash() && address.is_multiple_of(SECTOR_SIZE));
        self.change(Change::Erase(address));
        self.wear[address / SECTOR_SIZE] += 1;
        self.busy_time = self.erase_time;
    }

    fn program(&mut self, address: usize, bytes: &[u8]) -> usize {
        assert!(self.chip.is_flash());
        let count = bytes
            .len()
            .min(if self.byte_time > 0 { 1 } else { usize::MAX });
        let wanted = (address..).zip(&bytes[..count]);
        for (address, &byte) in wanted.filter(|&(_, &byte)| byte != ERASED) {
            assert_eq!(self.bytes[address], ERASED, "{address:#x} is not erased");
            self.change(Change::Byte(address, byte));
            self.busy_time = self.byte_time;
        }
        count
    }

    fn is_busy(&mut self) -> bool {
        let was_busy = self.busy_time > 0;
        self.busy_time = self.busy_time.saturating_sub(1);
        was_busy
    }

    fn reset(&mut self) {
        self.busy_time = 0;
    }
}

/// The label of a later format, for the start of that chip.
pub(crate) fn newer_label(chip: Chip) -> [u8; 16] {
    let name = [super::sram::NAME, super::flash::NAME][usize::from(chip.is_flash())];
    check::label(name, check::VERSION + 1)
}

/// Where `bytes` have a label of a save for that chip, of any version.
pub(crate) fn find_labels(bytes: &[u8], chip: Chip) -> Vec<usize> {
    let name = [super::sram::NAME, super::flash::NAME][usize::from(chip.is_flash())];
    let is_label = |&at: &usize| check::version_of(name, &bytes[at..]).is_some();
    (0..bytes.len()).step_by(4).filter(is_label).collect()
}

/// Changes the cell at `address`, and gives it a good check code.
pub(crate) fn forge(bytes: &mut [u8], address: usize, change: impl FnOnce(&mut [u8])) {
    let cell = &mut bytes[address..][..CELL_SIZE];
    change(cell);
    check::seal(cell);
}

/// The addresses of the intact cells whose tag starts with `start`.
pub(crate) fn find_cells(bytes: &[u8], start: &[u8]) -> Vec<usize> {
    let is_wanted =
        |&at: &usize| bytes[at..].starts_with(start) && check::is_intact(&bytes[at..][..CELL_SIZE]);
    (0..=bytes.len() - CELL_SIZE)
        .step_by(8)
        .filter(is_wanted)
        .collect()
}

impl Save {
    /// The payload of every record.
    pub(crate) fn payloads(&self) -> Vec<&[u8]> {
        let payload = |slot| self.records.payload(slot).unwrap();
        self.records.schema.slots().map(payload).collect()
    }

    /// The same for one region.
    pub(crate) fn payloads_of(&self, region: super::Region) -> Vec<Vec<u8>> {
        let slots = self.records.schema.slots_of(|it| it == region);
        slots
            .map(|slot| self.records.payload(slot).unwrap().into())
            .collect()
    }

    /// The bytes that are left beside this release's records at their largest.
    pub(crate) fn spare_bytes(&self) -> usize {
        (MAX_PIECES - self.records.schema.piece_count) * PIECE_SIZE
    }
}
