//! Carries changes to a flash chip, a cell at a time, and never waits for it.

use super::{
    CELLS, ENTRIES_OFFSET, Entry, Flash, HEADER_OFFSETS, MAX_SECTORS, NOWHERE, SECTORS, Task,
    cell_address, entry, header, sector_address, version,
};
use crate::save::store::cell::{Cell, Tag};
use crate::save::store::check::Health;
use crate::save::store::records::Records;
use crate::save::store::storage::{SECTOR_SIZE, Storage, WriteFailed, read_back};

/// No event takes these cells. Emptying the oldest sector may need one
/// sector's worth, and each power cut on the way wastes a cell more.
const KEPT_FREE: usize = 2 * CELLS;
/// This many are freed ahead of need, so that an event seldom waits for room.
const COMFORTABLE: usize = KEPT_FREE + CELLS;
/// A chip that is busy for this many slices, ten seconds at least, has failed.
const PATIENCE: u16 = 600;

impl Flash {
    /// Takes over a chip that holds something else.
    pub fn take_over(&mut self) {
        self.uncleared = 0;
    }

    /// Whether there is work besides the records' changes.
    pub fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
            || self.oldest == self.next
            || self.free() < COMFORTABLE
            || self.damaged.is_some()
    }

    pub fn step(
        &mut self,
        records: &mut Records,
        storage: &mut dyn Storage,
    ) -> Result<(), WriteFailed> {
        if storage.is_busy() {
            self.waited += 1;
            return (self.waited < PATIENCE).then_some(()).ok_or(WriteFailed);
        }
        self.waited = 0;
        if self.tasks.is_empty() {
            self.plan(records, storage)?;
        }
        self.run_tasks(storage)
    }

    /// Goes on until the tasks are done or the chip needs time.
    fn run_tasks(&mut self, storage: &mut dyn Storage) -> Result<(), WriteFailed> {
        while let Some(task) = self.tasks.front_mut() {
            match task {
                Task::Erase(sector) => storage.erase(sector_address(*sector)),
                Task::Program {
                    address,
                    bytes,
                    begun,
                } => {
                    *begun += storage.program(*address + *begun, &bytes[*begun..]);
                    if *begun < bytes.len() || storage.is_busy() {
                        break;
                    }
                    // A chip can seem to have ended just before it has, so a first
                    // mismatch only means looking again in the next slice.
                    let outcome = read_back(storage, *address, bytes);
                    self.is_in_doubt = outcome.is_err() && !self.is_in_doubt;
                    if self.is_in_doubt {
                        break;
                    }
                    outcome?;
                }
            }
            self.tasks.pop_front();
            if storage.is_busy() {
                break;
            }
        }
        Ok(())
    }

    /// Chooses the most urgent thing to do.
    fn plan(&mut self, records: &mut Records, chip: &mut dyn Storage) -> Result<(), WriteFailed> {
        if self.uncleared < SECTORS {
            if version(chip, self.uncleared).is_some() {
                self.tasks.push_back(Task::Erase(self.uncleared)).ok();
            }
            self.uncleared += 1;
            return Ok(());
        }
        if let Some(first) = records.changes.next_outcome() {
            let rest = core::iter::from_fn(|| records.changes.next_outcome());
            for (piece, place) in core::iter::once(first).chain(rest) {
                self.places[piece] = place.unwrap_or(NOWHERE);
            }
            return Ok(());
        }
        let pending = records.changes.gather();
        if pending > 0 && self.free() >= pending + KEPT_FREE {
            self.write_next_cell(records)
        } else if pending > 0 {
            // Copying cells would break into the event, so that starts afresh.
            let room = MAX_SECTORS as usize * CELLS - COMFORTABLE - records.piece_count();
            if records.changes.has_begun() || pending > room {
                return records.restart_event(room);
            }
            self.empty_oldest(records, chip)
        } else if self.oldest == self.next {
            self.open_sector()
        } else if self.free() < COMFORTABLE || self.damaged >= Some(self.oldest) {
            self.empty_oldest(records, chip)
        } else if self.damaged.take() >= Some(self.declared_oldest) {
            self.open_sector()
        } else {
            Ok(())
        }
    }

    fn write_next_cell(&mut self, records: &mut Records) -> Result<(), WriteFailed> {
        if self.spent == CELLS {
            return self.open_sector();
        }
        if let Some((cell, _)) = records.next_cell(self.next_address()) {
            self.append(&cell);
        }
        Ok(())
    }

    /// Copies one cell out of the oldest sector, or lets it go if none is left.
    fn empty_oldest(
        &mut self,
        records: &Records,
        storage: &mut dyn Storage,
    ) -> Result<(), WriteFailed> {
        if self.oldest + 1 == self.next {
            return self.open_sector();
        }
        let start = sector_address(self.oldest);
        let is_inside = |&place: &u16| usize::from(place).wrapping_sub(start + 1) < SECTOR_SIZE - 1;
        let Some(piece) = self.places[..records.piece_count()]
            .iter()
            .position(is_inside)
        else {
            self.oldest += 1;
            return Ok(());
        };
        if self.spent == CELLS {
            return self.open_sector();
        }
        // From the chip, since RAM may hold part of an event that does not count yet.
        let (cell, health) = Cell::read(storage, self.places[piece].into());
        if health == Health::Ruined {
            return Err(WriteFailed);
        }
        self.places[piece] = self.next_address();
        self.append(&Cell::new(Tag::alone(cell.tag().key), cell.piece()));
        Ok(())
    }

    fn open_sector(&mut self) -> Result<(), WriteFailed> {
        if self.next - self.oldest == MAX_SECTORS {
            return Err(WriteFailed);
        }
        self.tasks.push_back(Task::Erase(self.next)).ok();
        self.label_sector();
        Ok(())
    }

    /// Adds the next sector, which is erased, to the log.
    pub(super) fn label_sector(&mut self) {
        let header = header(self.next, self.oldest);
        for offset in HEADER_OFFSETS {
            self.program(sector_address(self.next) + offset, &header);
        }
        (self.next, self.spent, self.declared_oldest) = (self.next + 1, 0, self.oldest);
    }

    fn next_address(&self) -> u16 {
        cell_address(self.next - 1, self.spent) as u16
    }

    fn append(&mut self, cell: &Cell) {
        let entries = sector_address(self.next - 1) + ENTRIES_OFFSET;
        self.program(self.next_address().into(), &cell.0);
        self.program(
            entries + self.spent * size_of::<Entry>(),
            &entry(cell.tag()),
        );
        self.spent += 1;
    }

    fn program(&mut self, address: usize, bytes: &[u8]) {
        let task = Task::Program {
            address,
            bytes: heapless::Vec::from_slice(bytes).unwrap_or_default(),
            begun: 0,
        };
        self.tasks.push_back(task).ok();
    }

    /// Makes a save of `cells` in a file.
    pub fn create(
        cells: impl Iterator<Item = Cell>,
        storage: &mut dyn Storage,
    ) -> Result<(), WriteFailed> {
        let mut flash = Self::new();
        for cell in cells {
            if flash.spent == CELLS {
                flash.open_sector()?;
                flash.run_tasks(storage)?;
            }
            flash.append(&Cell::new(Tag::alone(cell.tag().key), cell.piece()));
            flash.run_tasks(storage)?;
        }
        Ok(())
    }
}
