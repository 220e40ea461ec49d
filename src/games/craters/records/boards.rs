//! Which board each win belongs to, for the levels that have no `id` of their own.
//!
//! The ids that a cartridge makes up for those depend on the order and company of
//! its packs. So a save gives each such board an id when it is first won, and
//! keeps that beside the board's checksum.

use quadrille_rules::craters::identity::{Identity, ids_from};
use serde::{Deserialize, Serialize};

use super::{MAX_WINS, Progress, REGION, Win};
use crate::games::craters::built_in;
use crate::games::craters::built_in::{COUNTED_LEVELS, Library, Listing};
use crate::save::{Blob, Record, Save, Slots};

/// A board's checksum and then its id, both little-endian.
type Row = [u8; ROW_BYTES];
const ROW_BYTES: usize = 6;

/// Past this many, a board that is not in the cartridge is known by its id alone.
/// Released saves can hold this many, so it must not fall.
pub(super) const MAX_BOARDS: usize = 226;
const _: () = assert!(MAX_WINS - COUNTED_LEVELS <= MAX_BOARDS);

/// The rows, in order of checksum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Boards<'a>(&'a [u8]);

impl Serialize for Boards<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

impl Record for Boards<'_> {
    type Index = ();

    /// If it is lost, the wins find their boards again by their ids.
    const SLOTS: Slots = REGION.slots(3, 1, 2 + MAX_BOARDS * ROW_BYTES).bulky();

    /// It is read for each drawing of the map. Rows out of order are only not found.
    fn is_valid(&self) -> bool {
        self.0.len().is_multiple_of(ROW_BYTES) && self.rows().len() <= MAX_BOARDS
    }
}

impl<'a> Boards<'a> {
    /// The id under which the save has the win of `level`, if it can have one.
    pub fn id_of(self, level: Listing) -> Option<u16> {
        match level.board {
            Some(board) => self.id_of_board(board),
            None => Some(level.id),
        }
    }

    /// That id, or else the one that a first win of `level` would be given.
    pub fn id_for(self, level: Listing, progress: &Progress) -> u16 {
        let is_free = |&id: &u16| {
            let is_taken = |index: usize| built_in::LEVELS[index].board.is_none();
            progress.best(id).is_none() && !built_in::index_of(id).is_some_and(is_taken)
        };
        let id = self.id_of(level);
        id.or_else(|| ids_from(level.id).find(is_free))
            .unwrap_or(level.id)
    }

    pub(super) fn ids(self) -> impl Iterator<Item = u16> + use<'a> {
        self.rows().iter().map(id)
    }

    pub(super) fn id_of_board(self, board: Identity) -> Option<u16> {
        Some(id(&self.rows()[self.place(board.checksum).ok()?]))
    }

    fn rows(self) -> &'a [Row] {
        self.0.as_chunks().0
    }

    fn place(self, wanted: u32) -> Result<usize, usize> {
        self.rows().binary_search_by_key(&wanted, checksum)
    }
}

fn checksum(&[a, b, c, d, ..]: &Row) -> u32 {
    u32::from_le_bytes([a, b, c, d])
}

fn id(&[.., low, high]: &Row) -> u16 {
    u16::from_le_bytes([low, high])
}

/// A copy of [`Boards`] that can be changed.
pub(super) struct BoardsCopy(Blob<{ MAX_BOARDS * ROW_BYTES }>);

impl BoardsCopy {
    pub fn of(save: &Save) -> Self {
        Self(Blob::from_slice(save.get_or_default::<Boards>().0).unwrap_or_default())
    }

    pub fn record(&self) -> Boards<'_> {
        Boards(&self.0)
    }

    /// Gives a board its id. Returns false if there is no room.
    pub fn add(&mut self, board: Identity, id: u16, library: &Library) -> bool {
        if self.0.is_full() && self.forget_a_missing_board(library).is_none() {
            return false;
        }
        let (Ok(row) | Err(row)) = self.record().place(board.checksum);
        let ([a, b, c, d], [low, high]) = (board.checksum.to_le_bytes(), id.to_le_bytes());
        self.0
            .insert_slice(row * ROW_BYTES, &[a, b, c, d, low, high]);
        true
    }

    /// Forgets a board that `library` does not have, and returns its id.
    fn forget_a_missing_board(&mut self, library: &Library) -> Option<u16> {
        let rows = self.record().rows();
        let present = library.checksums().map(|(_, checksum)| checksum);
        let row = find_missing(rows.iter().map(checksum), present)?;
        let id = id(&rows[row]);
        self.remove(row);
        Some(id)
    }

    fn remove(&mut self, row: usize) {
        self.0.drain(row * ROW_BYTES..(row + 1) * ROW_BYTES);
    }
}

/// The place of a number that is not among `present`. To be quick enough for the
/// frame of a win it compares only the low bits, so it may pass over one in twelve.
fn find_missing(
    mut numbers: impl Iterator<Item = u32>,
    present: impl Iterator<Item = u32>,
) -> Option<usize> {
    const WORDS: usize = 128;
    let place = |number: u32| (number as usize / 32 % WORDS, 1_u32 << (number % 32));
    let mut seen = [0; WORDS];
    present.map(place).for_each(|(word, bit)| seen[word] |= bit);
    numbers.position(|number| {
        let (word, bit) = place(number);
        seen[word] & bit == 0
    })
}

impl Progress {
    /// Forgets a win that is of no built-in level and no known board.
    fn forget_an_unknown_level(&mut self, boards: Boards) {
        let own = built_in::LEVELS.iter().filter(|it| it.board.is_none());
        let known = own.map(|level| level.id).chain(boards.ids());
        let won = || self.wins.iter().map(|(id, _)| id);
        let row = find_missing(won().map(u32::from), known.map(u32::from));
        if let Some(id) = row.and_then(|row| won().nth(row)) {
            self.wins.forget(id);
        }
    }

    /// Forgets a win that [`find_missing`] passed over. It is slow, but is needed
    /// only for the last few wins of a full cartridge in a full save.
    #[cold]
    fn forget_any_missing_level(&mut self, boards: &mut BoardsCopy, library: &Library) {
        let mut is_present = [false; MAX_WINS];
        let ids = library
            .listings()
            .filter_map(|it| boards.record().id_of(it));
        for row in ids.filter_map(|id| self.wins.row(id)) {
            is_present[row] = true;
        }
        let missing = self
            .won()
            .zip(is_present)
            .find(|&(_, is_present)| !is_present);
        if let Some((id, _)) = missing {
            self.wins.forget(id);
            let row = boards.record().ids().position(|other| other == id);
            if let Some(row) = row {
                boards.remove(row);
            }
        }
    }

    /// Keeps `win` if it is the best of `level`, and saves it. Returns false if
    /// the wins of the cartridge's other levels leave no room.
    // Not inlined, so that the copy is on the stack only for a win.
    #[inline(never)]
    pub(crate) fn save_win(
        &mut self,
        level: Listing,
        win: Win,
        library: &Library,
        save: &mut Save,
    ) -> bool {
        let mut boards = BoardsCopy::of(save);
        let id = boards.record().id_for(level, self);
        let new_board = level
            .board
            .filter(|_| boards.record().id_of(level).is_none());
        if self.best(id).is_none() && self.wins.is_full() {
            if let Some(missing) = boards.forget_a_missing_board(library) {
                self.wins.forget(missing);
            } else {
                self.forget_an_unknown_level(boards.record());
            }
            if self.wins.is_full() {
                self.forget_any_missing_level(&mut boards, library);
            }
        }
        let is_kept =
            new_board.is_none_or(|board| boards.add(board, id, library)) && self.record(id, win);
        if is_kept {
            if !boards.0.is_empty() || save.get::<Boards>().is_some() {
                save.put(&boards.record());
            }
            save.put(self);
        }
        is_kept
    }
}
