//! Power-on: recognise the memory, pick each record's good copy, and repair.
//!
//! Repairs are finished before the first frame, so the writer may rely on both
//! copies of everything being good.

use core::ops::Range;

use super::catalogue::{self, Kind};
use super::layout::{BANK_SIZE, BANKS};
use super::seal::{self, LABEL_SIZE, SEAL_SIZE, VERSION};
use super::storage::write_checked;
use super::{STORAGE_SIZE, Save, Status, Storage};

/// What [`Save::load`] came across.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The memory was blank, or its first set-up had been interrupted.
    pub was_blank: bool,
    /// Copies that were damaged or behind, and were replaced by their twins.
    pub repaired: usize,
    /// Records with no good copy, which are now empty.
    pub lost: usize,
    /// Both labels are unreadable, though records like ours follow them. The
    /// format cannot be known, so the memory counts as [`Status::Foreign`].
    pub labels_lost: bool,
}

impl Save {
    /// Reads every record, sets up blank memory and repairs damaged copies.
    /// It takes several frames' time, so it is for power-on only.
    // Not inlined, so that its stack frame is gone once play begins.
    #[inline(never)]
    pub fn load(&mut self, storage: &mut dyn Storage) -> Findings {
        self.writer.cancel();
        self.status = Status::Working;
        let versions = BANKS.map(|bank| {
            let mut label = [0; LABEL_SIZE];
            storage.read(bank, &mut label);
            seal::version_of(&label)
        });
        let mut findings = Findings::default();
        if versions.iter().any(|&version| version > Some(VERSION)) {
            self.status = Status::Newer;
            self.make_fresh(0);
        } else if versions.contains(&Some(VERSION)) {
            self.read_records(storage, &mut findings);
            for (bank, version) in BANKS.into_iter().zip(versions) {
                if version != Some(VERSION) {
                    findings.repaired += 1;
                    self.image[..LABEL_SIZE].copy_from_slice(&seal::label(VERSION));
                    self.write_now(storage, bank, 0..LABEL_SIZE);
                }
            }
        } else if self.is_blank(storage) {
            findings.was_blank = true;
            self.set_up(storage);
        } else {
            self.status = Status::Foreign;
            findings.labels_lost = self.has_any_record(storage);
        }
        findings
    }

    /// Makes the image what set-up makes of memory that is full of `blank`.
    fn make_fresh(&mut self, blank: u8) {
        self.image.fill(blank);
        self.image[..LABEL_SIZE].copy_from_slice(&seal::label(VERSION));
        for (_, place) in catalogue::slots() {
            seal::make_empty(place.start, &mut self.image[place]);
        }
    }

    /// Whether every byte is either blank or what set-up would put there. That
    /// recognises an interrupted set-up without a single write. Leaves the
    /// image fresh.
    fn is_blank(&mut self, storage: &mut dyn Storage) -> bool {
        const CHUNK: usize = 1024;
        // Set-up never writes the last byte.
        let mut last = [0];
        storage.read(STORAGE_SIZE - 1, &mut last);
        let [blank] = last;
        self.make_fresh(blank);
        matches!(blank, 0x00 | 0xFF)
            && (0..STORAGE_SIZE).step_by(CHUNK).all(|address| {
                let found = &mut self.scratch[..CHUNK];
                storage.read(address, found);
                let fresh = &self.image[address % BANK_SIZE..];
                (found.iter().zip(fresh)).all(|(byte, fresh)| *byte == blank || byte == fresh)
            })
    }

    /// Gives every slot an empty record, so that from now on a slot without a
    /// good seal is always damage. The labels go last.
    fn set_up(&mut self, storage: &mut dyn Storage) {
        let seals = catalogue::slots().map(|(_, place)| place.start..place.start + SEAL_SIZE);
        for part in seals.chain(core::iter::once(0..LABEL_SIZE)) {
            for bank in BANKS {
                self.write_now(storage, bank, part.clone());
            }
        }
        // Absent memory reads as blank, and shows itself by staying so.
        if self.status == Status::WriteFailed {
            self.status = Status::NoMemory;
        }
    }

    fn has_any_record(&mut self, storage: &mut dyn Storage) -> bool {
        catalogue::slots().any(|(_, place)| {
            let slot = &mut self.scratch[..place.len()];
            storage.read(place.start, slot);
            seal::is_intact(place.start, slot)
        })
    }

    fn read_records(&mut self, storage: &mut dyn Storage, findings: &mut Findings) {
        storage.read(BANKS[0], &mut self.image);
        for (kind, place) in catalogue::slots() {
            let offset = place.start;
            let second = &mut self.scratch[..place.len()];
            storage.read(BANKS[1] + offset, second);
            let first = &mut self.image[place.clone()];
            let stale: &[usize] = match choose(kind, offset, first, second) {
                Choice::Both => continue,
                Choice::First => &BANKS[1..],
                Choice::Second => {
                    first.copy_from_slice(second);
                    &BANKS[..1]
                }
                Choice::Neither => {
                    seal::make_empty(offset, first);
                    &BANKS
                }
            };
            match stale {
                [_] => findings.repaired += 1,
                _ => findings.lost += 1,
            }
            let record = offset..offset + seal::record_size(first);
            for &bank in stale {
                self.write_now(storage, bank, record.clone());
            }
        }
    }

    /// Copies part of the image to a bank, unless a write has already failed.
    fn write_now(&mut self, storage: &mut dyn Storage, bank: usize, part: Range<usize>) {
        if self.status == Status::Working
            && write_checked(storage, bank + part.start, &self.image[part]).is_err()
        {
            self.status = Status::WriteFailed;
        }
    }
}

/// Which of a slot's two copies to believe.
enum Choice {
    Both,
    First,
    Second,
    Neither,
}

fn choose(kind: &Kind, offset: usize, first: &[u8], second: &[u8]) -> Choice {
    // Between equal copies there is nothing to choose, so their values are left
    // for `get` to check. That keeps power-on quick.
    if seal::is_intact(offset, first) && second.starts_with(&first[..seal::record_size(first)]) {
        return Choice::Both;
    }
    let is_good = |slot| seal::is_intact(offset, slot) && kind.accepts(seal::payload(slot));
    match (is_good(first), is_good(second)) {
        (true, true) if seal::is_newer(second, first) => Choice::Second,
        (true, _) => Choice::First,
        (false, true) => Choice::Second,
        (false, false) => Choice::Neither,
    }
}
