//! Power-on with a flash chip: find the log, and read it from its latest cell back.
//!
//! An erase may take seconds, so repairs are left to the writer.

use core::ops::RangeInclusive;

use super::{
    CELLS, ENTRIES_OFFSET, Entry, Flash, HEADER_OFFSETS, Header, MAX_SECTORS, NOWHERE, SECTORS,
    cell_address, entry, header, headers, sector_address, version,
};
use crate::save::store::cell::{CELL_SIZE, Cell, Tag};
use crate::save::store::check::{self, Health, Label, VERSION};
use crate::save::store::findings::{Findings, Status};
use crate::save::store::records::Records;
use crate::save::store::set::Set;
use crate::save::store::sram::{self, Checked, Sram};
use crate::save::store::storage::{
    self, ERASED, FLASH_SIZE, SECTOR_SIZE, STORAGE_SIZE, Storage, read,
};

impl Flash {
    /// Fills `records`, which are empty. An error says why the chip is unusable.
    pub fn load(
        &mut self,
        records: &mut Records,
        storage: &mut dyn Storage,
        findings: &mut Findings,
    ) -> Result<(), Status> {
        if (0..SECTORS).any(|sector| version(storage, sector) > Some(VERSION)) {
            return Err(Status::Newer);
        }
        let log = find_log(storage);
        if let Some(log) = log.clone() {
            self.read_log(log, records, storage, findings)?;
        }
        let is_empty = self.places.iter().all(|&place| place == NOWHERE);
        if is_empty && sram::versions(storage) != [None; 2] {
            *findings = Findings::default();
            return self.carry_over(records, storage, findings);
        }
        if log.is_some() {
            return Ok(());
        }
        let [blank] = read(storage, FLASH_SIZE - 1);
        if !is_blank(storage, blank) {
            findings.labels_lost = (0..SECTORS).any(|sector| {
                check::is_intact(&read::<CELL_SIZE>(storage, cell_address(sector, 0)))
            });
            return Err(Status::Foreign);
        }
        findings.was_blank = true;
        if headers(storage, 0) == [[ERASED; _]; 2] && blank == ERASED {
            self.label_sector();
        }
        Ok(())
    }

    /// Reads an SRAM save that has been copied onto the chip. It becomes one
    /// event in a log that starts behind it, so it stays whole until that counts.
    fn carry_over(
        &mut self,
        records: &mut Records,
        storage: &mut dyn Storage,
        findings: &mut Findings,
    ) -> Result<(), Status> {
        records.clear();
        Sram::new().load(records, &mut Checked::read_only(storage), findings)?;
        if records.has_unknown() {
            return Err(Status::Newer);
        }
        records.mark_all();
        let start = (STORAGE_SIZE / SECTOR_SIZE) as u32;
        *self = Self::new();
        (self.oldest, self.next, self.uncleared) = (start, start, start);
        // Even a save with no records leaves a cell, to show that this is done.
        records.changes.mark(0);
        Ok(())
    }

    fn read_log(
        &mut self,
        log: RangeInclusive<u32>,
        records: &mut Records,
        storage: &mut dyn Storage,
        findings: &mut Findings,
    ) -> Result<(), Status> {
        (self.oldest, self.declared_oldest) = (*log.start(), *log.start());
        (self.next, self.spent) = (log.end() + 1, 0);
        let (mut seen, mut found, mut counts) = (Set::EMPTY, Set::EMPTY, false);
        for sector in log.rev() {
            let before = *findings;
            match headers(storage, sector).map(|header| numbers(&header, sector).is_some()) {
                [true, true] => {}
                [false, false] => findings.lost += 1,
                _ => findings.repaired += 1,
            }
            let mut entries = [Entry::default(); CELLS];
            storage.read(
                sector_address(sector) + ENTRIES_OFFSET,
                entries.as_flattened_mut(),
            );
            for (index, &entry) in entries.iter().enumerate().rev() {
                let address = cell_address(sector, index);
                if entry == [ERASED; _] && read(storage, address) == [ERASED; CELL_SIZE] {
                    continue;
                }
                if sector + 1 == self.next {
                    self.spent = self.spent.max(index + 1);
                }
                let Some(tag) = identify(entry, address, storage, findings) else {
                    continue;
                };
                counts |= tag.ends;
                if counts {
                    let piece = records.admit(tag.key).ok_or(Status::Newer)?;
                    if !seen.contains(piece)
                        && read_piece(piece, address, records, storage, findings)
                    {
                        self.places[piece] = address as u16;
                        found.insert(piece);
                    }
                    seen.insert(piece);
                }
                counts &= !tag.begins;
            }
            if *findings != before {
                self.damaged.get_or_insert(sector);
            }
        }
        let (lost, unused) = records.finish_loading(&found);
        findings.lost += lost;
        unused.iter().for_each(|piece| self.places[piece] = NOWHERE);
        Ok(())
    }
}

/// The sectors that an intact header, found in `sector`, says that the log had.
fn numbers(header: &Header, sector: u32) -> Option<RangeInclusive<u32>> {
    let (words, _) = header[size_of::<Label>()..].as_chunks();
    let (latest, oldest) = (u32::from_le_bytes(words[0]), u32::from_le_bytes(words[1]));
    let is_possible = latest % SECTORS == sector % SECTORS
        && latest < u32::MAX / 2
        && latest.checked_sub(oldest)? < MAX_SECTORS;
    (is_possible && *header == super::header(latest, oldest)).then_some(oldest..=latest)
}

fn find_log(storage: &mut dyn Storage) -> Option<RangeInclusive<u32>> {
    (0..SECTORS)
        .flat_map(|sector| headers(storage, sector).map(|header| numbers(&header, sector)))
        .flatten()
        .max_by_key(|log| *log.end())
}

/// The tag of the cell at `address`, unless it was never finished or is past telling.
fn identify(
    found: Entry,
    address: usize,
    storage: &mut dyn Storage,
    findings: &mut Findings,
) -> Option<Tag> {
    let tag = Tag::from_bytes([found[0], found[1], found[2]]);
    // A last byte that reads as erased may be one that was never written.
    if entry(tag) == found && found[3] != ERASED {
        return Some(tag);
    }
    let (cell, health) = Cell::read(storage, address);
    let bytes_written = found.iter().filter(|&&byte| byte != ERASED).count();
    match (health, bytes_written) {
        (Health::Intact, _) | (Health::Mended, 2..) => {
            findings.repaired += usize::from(entry(cell.tag()) != found);
            return Some(cell.tag());
        }
        (Health::Ruined, 2..) if cell.0 != [ERASED; CELL_SIZE] => findings.lost += 1,
        _ => {}
    }
    None
}

/// Reads the cell that counts for `piece`, and returns whether that could be done.
fn read_piece(
    piece: usize,
    address: usize,
    records: &mut Records,
    storage: &mut dyn Storage,
    findings: &mut Findings,
) -> bool {
    let (cell, health) = Cell::read(storage, address);
    let key = records.key(piece);
    if health != Health::Ruined && cell.tag().key == key {
        findings.repaired += usize::from(health == Health::Mended);
        records.fill(piece, &cell);
        return true;
    }
    // The want of any other piece shows when the records are put together.
    if key.part == 0 {
        findings.lost += 1;
        records.changes.mark(piece);
    }
    false
}

/// Whether the chip is blank, but for what an interrupted set-up leaves. A file
/// may be blank with zeros, of which set-up will have erased the first sector.
fn is_blank(storage: &mut dyn Storage, blank: u8) -> bool {
    let header = header(0, 0);
    let is_expected = |address: usize, byte: u8| {
        let offsets = HEADER_OFFSETS.iter();
        let wanted = offsets.filter_map(|start| header.get(address.wrapping_sub(*start)));
        let bits = wanted.fold(ERASED, |bits, byte| bits & byte);
        address < SECTOR_SIZE && byte & bits == bits
    };
    matches!(blank, 0x00 | ERASED) && storage::is_blank(storage, 0..FLASH_SIZE, blank, is_expected)
}
