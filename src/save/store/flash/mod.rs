//! The save on a flash chip, whose bytes are written once and erased by the sector.
//!
//! Cells form a log that goes round the chip, so every sector wears alike. The
//! latest cell of a piece is the one that counts, if its event's last cell
//! follows it. Before the oldest sector is used again, its cells that still
//! count are copied to the front.
//!
//! A sector has a *header* at each end, and an *entry* for each cell. An entry
//! repeats the cell's tag and is written after it. So power-on reads only the
//! cells that count, and can tell a damaged cell from an unfinished one.

mod load;
mod write;

use heapless::Deque;

use super::cell::{CELL_SIZE, Tag};
use super::check::{self, CRC_SIZE, Label, Name, VERSION};
use super::set::LIMIT;
use super::storage::{FLASH_SIZE, SECTOR_SIZE, Storage, read};

pub(super) const NAME: &Name = b"QUADFLASH\0";

const SECTORS: u32 = (FLASH_SIZE / SECTOR_SIZE) as u32;
/// The longest log. The sector left over is one that no header calls part of
/// it, so a cut in the middle of its erase does no harm.
const MAX_SECTORS: u32 = SECTORS - 1;

/// A label, the sector's number, the number of the log's oldest, and a check code.
type Header = [u8; size_of::<Label>() + 8 + CRC_SIZE];
const HEADER_OFFSETS: [usize; 2] = [0, SECTOR_SIZE - size_of::<Header>()];

/// A tag, and the exclusive or of its bytes and [`ENTRY_CHECK`].
type Entry = [u8; 4];
const ENTRY_CHECK: u8 = 0x5A;
const ENTRIES_OFFSET: usize = size_of::<Header>();

const CELLS: usize = (SECTOR_SIZE - 2 * size_of::<Header>()) / (CELL_SIZE + size_of::<Entry>());
const CELLS_OFFSET: usize = ENTRIES_OFFSET + CELLS * size_of::<Entry>();

/// No cell starts at this address.
const NOWHERE: u16 = 0;

/// Sectors are numbered on for ever, as the log goes round.
fn sector_address(sector: u32) -> usize {
    (sector % SECTORS) as usize * SECTOR_SIZE
}

fn cell_address(sector: u32, cell: usize) -> usize {
    sector_address(sector) + CELLS_OFFSET + cell * CELL_SIZE
}

fn header(sector: u32, oldest: u32) -> Header {
    let mut header = Header::default();
    let (label, numbers) = header.split_at_mut(size_of::<Label>());
    label.copy_from_slice(&check::label(NAME, VERSION));
    numbers[..8].copy_from_slice([sector, oldest].map(u32::to_le_bytes).as_flattened());
    check::seal(&mut header);
    header
}

fn headers(storage: &mut dyn Storage, sector: u32) -> [Header; 2] {
    HEADER_OFFSETS.map(|offset| read(storage, sector_address(sector) + offset))
}

/// The latest version that a sector's labels declare.
fn version(storage: &mut dyn Storage, sector: u32) -> Option<u16> {
    let [first, second] = headers(storage, sector).map(|header| check::version_of(NAME, &header));
    first.max(second)
}

/// Whether any sector has a label of ours.
pub(super) fn is_labelled(storage: &mut dyn Storage) -> bool {
    (0..SECTORS).any(|sector| version(storage, sector).is_some())
}

fn entry(tag: Tag) -> Entry {
    let [first, second, third] = tag.to_bytes();
    [first, second, third, first ^ second ^ third ^ ENTRY_CHECK]
}

/// Something that the chip is to do.
enum Task {
    Erase(u32),
    Program {
        address: usize,
        bytes: heapless::Vec<u8, CELL_SIZE>,
        begun: usize,
    },
}

pub(super) struct Flash {
    /// The log is the sectors from `oldest` up to, but without, `next`.
    oldest: u32,
    next: u32,
    /// What the latest header gives as the oldest sector.
    declared_oldest: u32,
    /// How many cells of the latest sector are spent.
    spent: usize,
    /// The address of each piece's cell.
    places: [u16; LIMIT],
    /// The latest sector found damaged. It is repaired by moving the log past it.
    damaged: Option<u32>,
    /// The sectors from this one on may have labels that must go before the log starts.
    uncleared: u32,
    tasks: Deque<Task, 3>,
    /// For how many slices the chip has been busy.
    waited: u16,
    /// Whether the first task has failed to read back once.
    is_in_doubt: bool,
}

impl Flash {
    /// A log that has yet to start.
    pub fn new() -> Self {
        Self {
            oldest: 0,
            next: 0,
            declared_oldest: 0,
            spent: CELLS,
            places: [NOWHERE; _],
            damaged: None,
            uncleared: SECTORS,
            tasks: Deque::new(),
            waited: 0,
            is_in_doubt: false,
        }
    }

    /// Where `piece` is on the chip.
    pub fn address(&self, piece: usize) -> Option<usize> {
        (self.places[piece] != NOWHERE).then_some(self.places[piece].into())
    }

    /// How many cells can be written before the oldest sector must go.
    fn free(&self) -> usize {
        (self.oldest + MAX_SECTORS - self.next) as usize * CELLS + CELLS - self.spent
    }
}
