//! The records in RAM, as numbered pieces.

use core::ops::Range;

use heapless::Vec;

use super::cell::{self, Cell, Key, PIECE_SIZE, Piece, Tag, length_size, pieces_for};
use super::changes::Changes;
use super::schema::{MAX_CAPACITY, MAX_PIECES, Region, Schema};
use super::set::{self, Set};
use super::storage::{ERASED, WriteFailed};

/// The most pieces of a later release's records that are carried along.
const MAX_UNKNOWN: usize = 192;

/// Room for one record behind its length, or for one slot of version 1.
pub(super) type Scratch = [u8; PAYLOAD_START + MAX_CAPACITY + PIECE_SIZE];
/// Where in the scratch a payload goes: where a slot of version 1 has it.
pub(super) const PAYLOAD_START: usize = 8;

/// A removed record. Pieces are padded with the value that flash need not program.
const REMOVED: Piece = {
    let mut piece = [ERASED; _];
    piece[0] = 0;
    piece
};

/// A piece that a later release wrote. Its contents stay on the chip.
struct Unknown {
    key: Key,
    /// If it is the first of its record, how many that has. None once removed.
    count: u8,
}

pub(super) struct Records {
    pub schema: &'static Schema,
    pieces: [Piece; MAX_PIECES],
    /// Numbered on from the schema's last piece.
    unknown: Vec<Unknown, MAX_UNKNOWN>,
    pub changes: Changes,
    pub scratch: Scratch,
}

/// Reading and changing.
impl Records {
    pub const fn new(schema: &'static Schema) -> Self {
        Self {
            schema,
            pieces: [[0; _]; _],
            unknown: Vec::new(),
            changes: Changes::NONE,
            scratch: [0; _],
        }
    }

    fn length(&self, slot: &Range<usize>) -> usize {
        cell::length(&self.pieces[slot.start])
    }

    /// The pieces of `slot` that its record reaches.
    pub fn used(&self, slot: &Range<usize>) -> Range<usize> {
        slot.start..slot.end.min(slot.start + pieces_for(self.length(slot)))
    }

    /// Empty for no record, and `None` for one that is too long for this release.
    pub fn payload(&self, slot: Range<usize>) -> Option<&[u8]> {
        let length = self.length(&slot);
        let kind = self.schema.kind(self.schema.key(slot.start).kind)?;
        let record = self.pieces[slot].as_flattened();
        (length <= kind.slots.capacity).then(|| &record[length_size(length)..][..length])
    }

    /// Whether `slot` holds a record that this release should read, and cannot.
    pub fn is_invalid(&self, slot: Range<usize>) -> bool {
        let kind = self.schema.key(slot.start).kind;
        (self.payload(slot)).is_some_and(|payload| !self.schema.accepts(kind, payload))
    }

    /// Makes the payload of this length in the scratch the record in `slot`.
    pub fn replace(&mut self, slot: Range<usize>, length: usize) {
        let (old_count, count) = (self.used(&slot).len(), pieces_for(length));
        let record = &mut self.scratch[PAYLOAD_START - length_size(length)..][..count * PIECE_SIZE];
        cell::set_length(record, length);
        record[length_size(length) + length..].fill(ERASED);
        let mut has_changed = false;
        for (part, new) in record.as_chunks().0.iter().enumerate() {
            if part >= old_count || self.pieces[slot.start + part] != *new {
                self.pieces[slot.start + part] = *new;
                self.changes.mark(slot.start + part);
                has_changed = true;
            }
        }
        if has_changed {
            self.changes.note_record(slot, count);
        }
    }

    pub fn remove(&mut self, slot: Range<usize>) {
        if self.length(&slot) != 0 {
            self.pieces[slot.start] = REMOVED;
            self.changes.mark(slot.start);
            self.changes.note_record(slot, 1);
        }
    }

    /// Removes the records of the chosen regions, known or not.
    pub fn erase(&mut self, is_chosen: impl Fn(Region) -> bool) {
        let schema = self.schema;
        for slot in schema.slots_of(&is_chosen) {
            self.remove(slot);
        }
        for (piece, unknown) in (schema.piece_count..).zip(&mut self.unknown) {
            if is_chosen(Region::of(unknown.key.kind)) && core::mem::take(&mut unknown.count) != 0 {
                self.changes.mark(piece);
            }
        }
    }
}

/// Writing.
impl Records {
    pub fn piece_count(&self) -> usize {
        self.schema.piece_count + self.unknown.len()
    }

    pub fn key(&self, piece: usize) -> Key {
        match piece.checked_sub(self.schema.piece_count) {
            Some(index) => self.unknown[index].key,
            None => self.schema.key(piece),
        }
    }

    /// The only change ever made to an unknown record is to remove it.
    pub fn cell(&self, piece: usize, tag: Tag) -> Cell {
        let known = &self.pieces[..self.schema.piece_count];
        Cell::new(tag, known.get(piece).unwrap_or(&REMOVED))
    }

    /// The next cell of the event, which will be at `place`, and the place that
    /// it had if this event has written it before.
    pub fn next_cell(&mut self, place: u16) -> Option<(Cell, Option<u16>)> {
        let begins = !self.changes.has_begun();
        let (piece, earlier) = self.changes.place_next(place)?;
        let key = self.key(piece);
        if let (0, Some(slot)) = (key.part, self.schema.slot(key.kind, key.index.into())) {
            self.changes.drop_pieces(self.used(&slot).end..slot.end);
        }
        let ends = self.changes.gather() == 0;
        Some((self.cell(piece, Tag { key, begins, ends }), earlier))
    }

    /// Starts the event again, with as many whole records as fit in `room` cells.
    pub fn restart_event(&mut self, room: usize) -> Result<(), WriteFailed> {
        self.changes.restart();
        if let Some(piece) = self.changes.nth_pending(room) {
            let start = piece - usize::from(self.key(piece).part);
            self.changes.postpone(start);
        }
        self.changes.nth_pending(0).map(drop).ok_or(WriteFailed)
    }

    /// Makes every record a change, for a chip that has none of them.
    pub fn mark_all(&mut self) {
        self.changes = Changes::NONE;
        for slot in self.schema.slots() {
            if self.length(&slot) != 0 {
                self.used(&slot).for_each(|piece| self.changes.mark(piece));
            }
        }
    }
}

/// Loading.
impl Records {
    pub fn clear(&mut self) {
        for slot in self.schema.slots() {
            self.pieces[slot.start] = REMOVED;
        }
        self.unknown.clear();
        self.changes = Changes::NONE;
    }

    /// The number of the piece with `key`. `None` if too many are unknown.
    pub fn admit(&mut self, key: Key) -> Option<usize> {
        if let Some(piece) = self.schema.piece(key) {
            return Some(piece);
        }
        let seen = self.unknown.iter().position(|unknown| unknown.key == key);
        let piece = self.schema.piece_count + seen.unwrap_or(self.unknown.len());
        if seen.is_none() && piece < set::LIMIT {
            self.unknown.push(Unknown { key, count: 0 }).ok()?;
        }
        (piece < set::LIMIT).then_some(piece)
    }

    pub fn has_unknown(&self) -> bool {
        !self.unknown.is_empty()
    }

    pub fn fill(&mut self, piece: usize, cell: &Cell) {
        match piece.checked_sub(self.schema.piece_count) {
            None => self.pieces[piece].copy_from_slice(cell.piece()),
            Some(index) => {
                let (unknown, length) = (&mut self.unknown[index], cell::length(cell.piece()));
                if unknown.key.part == 0 && length != 0 {
                    unknown.count = pieces_for(length) as u8;
                }
            }
        }
    }

    /// Whether `cell` says something else than the one that filled `piece`.
    pub fn differs(&self, piece: usize, cell: &Cell) -> bool {
        piece < self.schema.piece_count && self.pieces[piece] != cell.piece()
    }

    /// Ends a load that has filled the pieces in `found`. Returns how many records
    /// had to be removed for want of a piece, and the pieces that no record reaches.
    pub fn finish_loading(&mut self, found: &Set) -> (usize, Set) {
        let (mut lost, mut unused) = (0, found.clone());
        for slot in self.schema.slots() {
            if found.contains(slot.start) {
                unused.remove_all(self.used(&slot));
                if !self.used(&slot).all(|piece| found.contains(piece)) {
                    lost += 1;
                    self.remove(slot);
                }
            }
        }
        for (piece, unknown) in (self.schema.piece_count..).zip(&self.unknown) {
            if unknown.key.part == 0 || usize::from(unknown.key.part) < self.count(unknown.key) {
                unused.remove(piece);
            }
        }
        (lost, unused)
    }

    /// How many pieces the record that `key` belongs to says that it has.
    fn count(&self, key: Key) -> usize {
        if let Some(slot) = self.schema.slot(key.kind, key.index.into()) {
            return pieces_for(self.length(&slot));
        }
        let first = Key { part: 0, ..key };
        let first = self.unknown.iter().find(|unknown| unknown.key == first);
        first.map_or(0, |first| first.count.into())
    }
}
