//! Power-on with a flash chip: find the log, and read it from its latest cell back.
//!
//! An erase may take seconds, so repairs are left to the writer.

use core::ops::RangeInclusive;

use super::{
    Entry, FIRST_HALF, Flash, HEADER_OFFSETS, NOWHERE, SECTORS, cell_address, entries, entry,
    header, headers, is_marked, is_newer, log_named_by, numbers, version,
};
use crate::save::store::cell::{CELL_SIZE, Cell, Tag};
use crate::save::store::check::{self, Health};
use crate::save::store::findings::{Findings, Status};
use crate::save::store::layout::{self, Latest};
use crate::save::store::records::Records;
use crate::save::store::set::Set;
use crate::save::store::storage::{self, ERASED, FLASH_SIZE, SECTOR_SIZE, Storage, read};

impl Flash {
    /// Fills `records`, which are empty. An error says why the chip is unusable,
    /// and then the writer's first work would be to take it over.
    #[inline(never)]
    pub fn open(
        &mut self,
        records: &mut Records,
        storage: &mut dyn Storage,
        findings: &mut Findings,
    ) -> Result<Status, Status> {
        let log = find_log(storage);
        let highest = log.as_ref().map_or(0, |log| *log.end());
        let outcome = match layout::latest(records, storage) {
            Latest::Sram(outcome) => outcome.and_then(|found| {
                *findings = found;
                self.carry_over(highest, records)
            }),
            Latest::Flash | Latest::Nothing => self.load(log, records, storage, findings),
            Latest::Either => {
                (self.load(log, records, storage, findings)).and(Ok(Status::TwoSaves))
            }
        };
        outcome.inspect_err(|_| self.start_afresh(0, highest))
    }

    fn load(
        &mut self,
        log: Option<RangeInclusive<u32>>,
        records: &mut Records,
        storage: &mut dyn Storage,
        findings: &mut Findings,
    ) -> Result<Status, Status> {
        if is_newer(storage) {
            return Err(Status::Newer);
        } else if lacks_second_half(log.clone(), storage) {
            return Err(Status::HalfOfFlashSave);
        } else if let Some(log) = log {
            self.read_log(log, records, storage, findings)?;
            if self.is_untidy(storage) {
                self.tidied = 0;
            }
            return Ok(Status::Working);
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
        Ok(Status::Working)
    }

    /// Takes the records of an SRAM save that has been copied onto the chip. They
    /// become one event in a log that starts behind it, so it stays whole until that counts.
    fn carry_over(&mut self, highest: u32, records: &mut Records) -> Result<Status, Status> {
        if records.has_unknown() {
            return Err(Status::Newer);
        }
        records.mark_all();
        // Even a save with no records leaves a cell, to show that this is done.
        records.changes.mark(0);
        self.start_afresh(FIRST_HALF, highest);
        self.is_carrying_over = true;
        Ok(Status::Working)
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
            for (index, entry) in entries(storage, sector).into_iter().enumerate().rev() {
                let address = cell_address(sector, index);
                if is_unspent(entry, address, storage) {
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

pub(super) fn find_log(storage: &mut dyn Storage) -> Option<RangeInclusive<u32>> {
    let logs = (0..SECTORS).filter_map(|sector| log_named_by(storage, sector));
    logs.max_by_key(|log| *log.end())
}

/// Whether the save has been cut to the size of SRAM, though it went on beyond.
fn lacks_second_half(log: Option<RangeInclusive<u32>>, storage: &mut dyn Storage) -> bool {
    let went_on = match log {
        Some(log) => {
            *log.end() % SECTORS == FIRST_HALF - 1 && is_marked(storage, *log.end())
                || log.into_iter().any(|sector| sector % SECTORS >= FIRST_HALF)
        }
        // Only a log in the second half leaves a bare label here.
        None => version(storage, FIRST_HALF / 2).is_some(),
    };
    went_on && (FIRST_HALF..SECTORS).all(|sector| version(storage, sector).is_none())
}

pub(super) fn is_unspent(entry: Entry, address: usize, storage: &mut dyn Storage) -> bool {
    entry == [ERASED; _] && read(storage, address) == [ERASED; CELL_SIZE]
}

/// The tag of the cell at `address`, unless it was never finished or is past telling.
pub(super) fn identify(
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
