//! Power-on with SRAM: recognise the memory, read the records, and repair.
//!
//! Repairs are finished before the first frame. Only missing twins are left to the writer.

use super::{
    Checked, FLASH_LABELS, HALVES, NAME, ROOT_OFFSET, Root, SHUNNED_CELL, Sram, cells, root,
    version_1, versions,
};
use crate::save::store::cell::{CELL_SIZE, Cell};
use crate::save::store::check::{self, Health, VERSION};
use crate::save::store::findings::{Findings, Status};
use crate::save::store::layout;
use crate::save::store::records::Records;
use crate::save::store::schema::Schema;
use crate::save::store::set::{LIMIT, Set};
use crate::save::store::storage::{self, Chip, STORAGE_SIZE, Storage, read};

impl Sram {
    /// Fills `records`, which are empty. An error says why the memory is unusable,
    /// and then the writer's first work would be to take it over.
    #[inline(never)]
    pub fn open(
        &mut self,
        records: &mut Records,
        storage: &mut dyn Storage,
        findings: &mut Findings,
    ) -> Result<Status, Status> {
        let outcome = if layout::is_flash_save(storage, STORAGE_SIZE) {
            Err(Status::HalfOfFlashSave)
        } else {
            let mut chip = Checked::new(storage);
            self.uncleared = FLASH_LABELS;
            let outcome = self.load(records, &mut chip, findings);
            outcome.map(|()| {
                chip.outcome
                    .map_or(Status::WriteFailed, |()| Status::Working)
            })
        };
        outcome.inspect_err(|_| self.take_over())
    }

    /// The same for the save that the labels of SRAM name, whatever else is there.
    pub fn load(
        &mut self,
        records: &mut Records,
        chip: &mut Checked,
        findings: &mut Findings,
    ) -> Result<(), Status> {
        let versions = versions(chip.storage);
        if versions.iter().any(|&version| version > Some(VERSION)) {
            return Err(Status::Newer);
        } else if version_1::is_named_by(versions) {
            self.migrate(records, chip, findings);
        } else if versions.contains(&Some(VERSION)) {
            self.read_records(records, chip, findings)?;
            for (half, version) in HALVES.into_iter().zip(versions) {
                if version != Some(VERSION) {
                    findings.repaired += 1;
                    chip.write(half, &check::label(NAME, VERSION));
                }
            }
        } else if is_blank(records.schema, chip.storage) {
            findings.was_blank = true;
            (self.is_root_stale, self.lacks_labels) = (true, true);
        } else {
            let is_root = |half| check::is_intact(&read_root(chip.storage, half));
            findings.labels_lost =
                HALVES.into_iter().any(is_root) || version_1::has_any_record(records, chip.storage);
            return Err(Status::Foreign);
        }
        self.write_all_but_twins(records, chip);
        // Absent memory reads as blank, and shows itself by staying so.
        if findings.was_blank && chip.outcome.is_err() {
            return Err(Status::NoMemory);
        }
        Ok(())
    }

    fn read_records(
        &mut self,
        records: &mut Records,
        chip: &mut Checked,
        findings: &mut Findings,
    ) -> Result<(), Status> {
        let (listed, record_count) = choose_root(chip, findings)?;
        let (mut doubtful, mut disputed) = (Set::EMPTY, Set::EMPTY);
        for place in cells().filter(|&place| listed.contains(place)) {
            let cell = Cell(read(chip.storage, place * CELL_SIZE));
            // A twin needs no check of its own, and comparing is quicker.
            if let Some(piece) = records.schema.piece(cell.tag().key)
                && self.single.contains(piece)
                && (chip.storage).holds(usize::from(self.places[piece][0]) * CELL_SIZE, &cell.0)
            {
                self.add_copy(piece, place);
                continue;
            }
            if !check::is_intact(&cell.0) {
                doubtful.insert(place);
                continue;
            }
            let piece = records.admit(cell.tag().key).ok_or(Status::Newer)?;
            if !self.holds(piece) {
                records.fill(piece, &cell);
            } else if self.double.contains(piece) {
                continue;
            } else if records.differs(piece, &cell) {
                disputed.insert(piece);
            }
            self.add_copy(piece, place);
        }
        // Heavy damage can pass for one wrong byte, so a good twin comes first.
        for place in doubtful.iter() {
            let (cell, health) = Cell::read(chip.storage, place * CELL_SIZE);
            if health == Health::Mended
                && let Some(piece) = records.admit(cell.tag().key)
                && !self.holds(piece)
            {
                records.fill(piece, &cell);
                self.add_copy(piece, place);
                if place != SHUNNED_CELL {
                    chip.write(place * CELL_SIZE, &cell.0);
                } else if piece < records.schema.piece_count {
                    records.changes.mark(piece);
                }
            }
        }
        findings.repaired += doubtful.len() + disputed.len();
        self.settle_disputes(&disputed, records, chip.storage);

        let mut found = self.single.clone();
        found.take_from(&mut self.double.clone());
        let (lost, unused) = records.finish_loading(&found);
        unused.iter().for_each(|piece| self.forget(piece));
        let is_first = |&piece: &usize| records.key(piece).part == 0;
        self.record_count = found.iter().filter(is_first).count();
        findings.lost = lost + record_count.saturating_sub(self.record_count);
        // No cell is used again while a root still lists it.
        if self.live.len() != listed.len() || self.record_count != record_count {
            self.start_roots();
        }
        Ok(())
    }

    /// Where twins differ though both are intact, a record takes the second
    /// ones if the first make no sense.
    fn settle_disputes(&mut self, disputed: &Set, records: &mut Records, chip: &mut dyn Storage) {
        let schema = records.schema;
        for slot in schema.slots().filter(|slot| disputed.has_any(slot.clone())) {
            let takes_second = records.is_invalid(slot.clone());
            for piece in slot.filter(|&piece| disputed.contains(piece)) {
                if takes_second {
                    self.places[piece].reverse();
                    let address = usize::from(self.places[piece][0]) * CELL_SIZE;
                    records.fill(piece, &Cell(read(chip, address)));
                }
                self.remove_copy(piece);
            }
        }
    }
}

fn read_root(storage: &mut dyn Storage, half: usize) -> Root {
    read(storage, half + ROOT_OFFSET)
}

/// The cells that count and the number of records. The first root is written
/// first, so it is the one to believe unless it is in worse health.
fn choose_root(chip: &mut Checked, findings: &mut Findings) -> Result<(Set, usize), Status> {
    let found = HALVES.map(|half| read_root(chip.storage, half));
    let mut mended = found;
    let healths = mended.each_mut().map(|root| check::mend(root));
    let best = usize::from(healths[1] < healths[0]);
    if healths[best] == Health::Ruined {
        findings.labels_lost = true;
        return Err(Status::Foreign);
    }
    let root = mended[best];
    for half in [best, 1 - best]
        .into_iter()
        .filter(|&half| found[half] != root)
    {
        findings.repaired += 1;
        chip.write(HALVES[half] + ROOT_OFFSET, &root);
    }
    let listed = Set::from_bytes(&core::array::from_fn(|index| root[index]));
    let count = u16::from_le_bytes([root[LIMIT / 8], root[LIMIT / 8 + 1]]);
    Ok((listed, count.into()))
}

/// Whether every byte is either blank or what set-up, of either version, would
/// put there. That recognises an interrupted set-up without a single write.
fn is_blank(schema: &Schema, storage: &mut dyn Storage) -> bool {
    // Set-up never writes the last byte.
    let [blank] = read(storage, STORAGE_SIZE - 1);
    let (label, root) = (check::label(NAME, VERSION), root(&Set::EMPTY, 0));
    let is_expected = |address: usize, byte| {
        let offset = address % HALVES[1];
        Chip::SPARE_BYTES.contains(&address)
            || label.get(offset) == Some(&byte)
            || root.get(offset.wrapping_sub(ROOT_OFFSET)) == Some(&byte)
            || version_1::set_up_byte(schema, offset) == Some(byte)
    };
    matches!(blank, 0x00 | 0xFF) && storage::is_blank(storage, 0..STORAGE_SIZE, blank, is_expected)
}
