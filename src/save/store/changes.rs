//! Which pieces are still to be written, and which belong together.
//!
//! An event's pieces are written straight from RAM. So if a record changes again
//! while a piece of it is pending, the old event can no longer be finished, and
//! the new one joins it. Any other change waits its turn.

use core::ops::Range;

use super::set::{LIMIT, Set};

pub(super) struct Changes {
    /// Changed since the event that is being written.
    waiting: Set,
    /// The event's pieces that have no cell yet.
    pending: Set,
    /// The event's pieces that have one, and which.
    written: Set,
    cells: [u16; LIMIT],
    /// The pieces that the event's records no longer reach.
    dropped: Set,
    must_join: bool,
}

impl Changes {
    pub const NONE: Self = Self {
        waiting: Set::EMPTY,
        pending: Set::EMPTY,
        written: Set::EMPTY,
        cells: [0; _],
        dropped: Set::EMPTY,
        must_join: false,
    };

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.pending.is_empty() && !self.has_begun()
    }

    pub fn mark(&mut self, piece: usize) {
        self.waiting.insert(piece);
    }

    /// Notes that the record in `slot` has changed, and now has `count` pieces.
    pub fn note_record(&mut self, slot: Range<usize>, count: usize) {
        self.must_join |= self.pending.has_any(slot.clone());
        self.waiting.remove_all(slot.start + count..slot.end);
        self.pending.remove_all(slot.start + count..slot.end);
    }

    /// Starts an event if none is under way, and returns how many pieces are pending.
    pub fn gather(&mut self) -> usize {
        if core::mem::take(&mut self.must_join) || self.pending.is_empty() && !self.has_begun() {
            self.pending.take_from(&mut self.waiting);
        }
        self.pending.len()
    }

    pub fn has_begun(&self) -> bool {
        !self.written.is_empty() || !self.dropped.is_empty()
    }

    /// Gives the next pending piece `cell`. Returns the piece, and the cell that
    /// it had if this event has written it before.
    pub fn place_next(&mut self, cell: u16) -> Option<(usize, Option<u16>)> {
        let piece = self.pending.pop_first()?;
        let earlier = core::mem::replace(&mut self.cells[piece], cell);
        let earlier = self.written.contains(piece).then_some(earlier);
        self.written.insert(piece);
        self.dropped.remove(piece);
        Some((piece, earlier))
    }

    pub fn drop_pieces(&mut self, pieces: Range<usize>) {
        self.dropped.insert_all(pieces);
    }

    /// Once the whole event is written, gives up its pieces one by one, each
    /// with its new cell or with none.
    pub fn next_outcome(&mut self) -> Option<(usize, Option<u16>)> {
        if self.must_join || !self.pending.is_empty() {
            return None;
        }
        match self.written.pop_first() {
            Some(piece) => Some((piece, Some(self.cells[piece]))),
            None => Some((self.dropped.pop_first()?, None)),
        }
    }

    /// Forgets the event's cells, so that it is written anew.
    pub fn restart(&mut self) {
        self.pending.take_from(&mut self.written);
        self.pending.take_from(&mut self.waiting);
        self.dropped = Set::EMPTY;
    }

    pub fn nth_pending(&self, n: usize) -> Option<usize> {
        self.pending.iter().nth(n)
    }

    /// Leaves the pieces from `start` on to the next event.
    pub fn postpone(&mut self, start: usize) {
        let mut later = self.pending.clone();
        later.remove_all(0..start);
        self.waiting.take_from(&mut later);
        self.pending.remove_all(start..LIMIT);
    }
}
