//! The save on SRAM.
//!
//! Cells lie anywhere, and a *root* lists the ones that count. An event goes
//! into free cells, and counts once the root has been rewritten. Each half of
//! the memory starts with a label and a copy of the root. The cells that are
//! left over hold *twins*: second copies, in the other half where there is room.

mod load;
mod migrate;
pub(super) mod version_1;
mod write;

use super::cell::CELL_SIZE;
use super::check::{self, CRC_SIZE, Name};
use super::flash;
use super::set::{LIMIT, Set};
use super::storage::{FLASH_COMMAND, SECTOR_SIZE, STORAGE_SIZE, Storage, WriteFailed, read};

pub(super) use migrate::create;

pub(super) const NAME: &Name = b"QUADRILLE\0";

/// The address of each half, in the order in which their roots are written.
pub(super) const HALVES: [usize; 2] = [0, STORAGE_SIZE / 2];
const CELLS_A_HALF: usize = STORAGE_SIZE / 2 / CELL_SIZE;
/// The label and the root take the place of this many cells.
const HEAD_CELLS: usize = 2;

/// No cell is written here, lest it hold [`FLASH_COMMAND`]. One that version
/// 1.1.0 wrote is read like any other.
const SHUNNED_CELL: usize = FLASH_COMMAND.0 / CELL_SIZE;

/// How many places there are where a flash save may have left a label.
const FLASH_LABELS: usize = STORAGE_SIZE / SECTOR_SIZE * flash::HEADER_OFFSETS.len();

/// A bit for each cell, the number of records, and a check code.
pub(super) type Root = [u8; LIMIT / 8 + 2 + CRC_SIZE];
pub(super) const ROOT_OFFSET: usize = HEAD_CELLS * CELL_SIZE - size_of::<Root>();

fn root(live: &Set, record_count: usize) -> Root {
    let mut root: Root = [0; _];
    root[..LIMIT / 8].copy_from_slice(live.to_bytes().as_flattened());
    root[LIMIT / 8..][..2].copy_from_slice(&(record_count as u16).to_le_bytes());
    check::seal(&mut root);
    root
}

/// The cells that can hold a piece, those of the second half first.
fn cells() -> impl Iterator<Item = usize> {
    (CELLS_A_HALF + HEAD_CELLS..2 * CELLS_A_HALF).chain(HEAD_CELLS..CELLS_A_HALF)
}

/// The cells that may be written.
fn usable_cells() -> Set {
    let mut cells = Set::EMPTY;
    cells.insert_all(HEAD_CELLS..CELLS_A_HALF);
    cells.insert_all(CELLS_A_HALF + HEAD_CELLS..LIMIT);
    cells.remove(SHUNNED_CELL);
    cells
}

/// The version that the label of the half at this address declares.
pub(super) fn version(storage: &mut dyn Storage, half: usize) -> Option<u16> {
    check::version_of(NAME, &read::<16>(storage, half))
}

pub(super) fn versions(storage: &mut dyn Storage) -> [Option<u16>; 2] {
    HALVES.map(|half| version(storage, half))
}

/// What is next written to the start of a half.
#[derive(Clone, Copy)]
enum Head {
    NoLabel,
    Root,
    Label,
}

pub(super) struct Sram {
    /// The cells that the root lists, or will when it is next written.
    live: Set,
    /// The cells that are neither live nor part of the event being written.
    free: Set,
    /// For each piece, its cell and its twin's.
    places: [[u16; 2]; LIMIT],
    /// The pieces that have one cell, and those that have two.
    single: Set,
    double: Set,
    /// How many first pieces there are, so that a record cannot vanish unnoticed.
    record_count: usize,
    /// While it is, a free cell may still be listed on the chip.
    is_root_stale: bool,
    lacks_labels: bool,
    /// How many places are still to be cleared of a flash save's labels.
    uncleared: usize,
    /// What is being written to both halves, and the half that is next.
    head: Option<(Head, usize)>,
}

impl Sram {
    /// A save with no records.
    pub fn new() -> Self {
        Self {
            live: Set::EMPTY,
            free: usable_cells(),
            places: [[0; 2]; _],
            single: Set::EMPTY,
            double: Set::EMPTY,
            record_count: 0,
            is_root_stale: false,
            lacks_labels: false,
            uncleared: 0,
            head: None,
        }
    }

    fn find_free_cells(&mut self) {
        self.free = usable_cells();
        self.live.iter().for_each(|cell| self.free.remove(cell));
    }

    fn holds(&self, piece: usize) -> bool {
        self.single.contains(piece) || self.double.contains(piece)
    }

    /// Where `piece` is on the chip.
    pub fn address(&self, piece: usize) -> Option<usize> {
        (self.holds(piece)).then(|| usize::from(self.places[piece][0]) * CELL_SIZE)
    }

    /// Makes `cell` the copy of `piece`, or the twin of the one that it has.
    fn add_copy(&mut self, piece: usize, cell: usize) {
        let is_twin = self.single.contains(piece);
        self.places[piece][usize::from(is_twin)] = cell as u16;
        if is_twin {
            self.single.remove(piece);
            self.double.insert(piece);
        } else {
            self.single.insert(piece);
        }
        self.live.insert(cell);
        self.free.remove(cell);
    }

    /// Frees the twin of `piece`, or else its only copy, if it has either.
    fn remove_copy(&mut self, piece: usize) {
        let is_twin = self.double.contains(piece);
        if is_twin {
            self.double.remove(piece);
            self.single.insert(piece);
        } else if self.single.contains(piece) {
            self.single.remove(piece);
        } else {
            return;
        }
        let cell = self.places[piece][usize::from(is_twin)].into();
        self.live.remove(cell);
        if cell != SHUNNED_CELL {
            self.free.insert(cell);
        }
        self.is_root_stale = true;
    }

    fn forget(&mut self, piece: usize) {
        self.remove_copy(piece);
        self.remove_copy(piece);
    }
}

/// SRAM that reads each write back, and takes none after one has failed.
pub(super) struct Checked<'a> {
    pub storage: &'a mut dyn Storage,
    pub outcome: Result<(), WriteFailed>,
}

impl<'a> Checked<'a> {
    pub fn new(storage: &'a mut dyn Storage) -> Self {
        let outcome = Ok(());
        Self { storage, outcome }
    }

    pub fn read_only(storage: &'a mut dyn Storage) -> Self {
        let outcome = Err(WriteFailed);
        Self { storage, outcome }
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        if self.outcome.is_ok() {
            self.storage.write(address, bytes);
            self.outcome = (self.storage.holds(address, bytes).then_some(())).ok_or(WriteFailed);
        }
    }
}
