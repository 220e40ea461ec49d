//! The figures of the latest games.

use serde::{Deserialize, Serialize};

use super::REGION;
use crate::save::{Bytes, Record, Save, Slots};
use quadrille_rules::mines::{Score, Size, Standing, Style, ThreeBv, Time};

/// The games kept. The oldest makes way for a new one.
const MAX_GAMES: usize = 100;
const ROW_BYTES: usize = 11;

type Row = [u8; ROW_BYTES];

#[derive(Default, Serialize, Deserialize)]
pub struct History<'a> {
    /// The games that have made way, so that each keeps its number.
    forgotten: u32,
    /// Oldest first, until a game has had to make way. From then on they are a
    /// ring, behind a byte that gives the oldest one's place. A new game so
    /// changes few bytes, which spares a flash chip.
    #[serde(borrow)]
    rows: Bytes<'a>,
}

impl History<'_> {
    fn rows(&self) -> &[Row] {
        self.rows.0.as_rchunks().1
    }

    /// The place of the oldest game.
    fn oldest(&self) -> usize {
        let (before, _) = self.rows.0.as_rchunks::<ROW_BYTES>();
        before.first().map_or(0, |&place| place.into())
    }

    pub fn count(&self) -> usize {
        self.rows().len()
    }

    /// The game `age` games before the latest, and its number.
    pub fn get(&self, age: usize) -> Option<(u32, Score)> {
        let place = self.count().checked_sub(age + 1)?;
        let number = self.forgotten.saturating_add(place as u32 + 1);
        let row = &self.rows()[(self.oldest() + place) % MAX_GAMES];
        Some((number, unpack(row)?))
    }

    // Not inlined, so that only this frame has a copy of the rows on the stack.
    #[inline(never)]
    pub fn add(save: &mut Save, score: &Score) {
        let old = save.get_or_default::<History>();
        let (count, oldest) = (old.count(), old.oldest());
        let mut bytes = [0; 1 + MAX_GAMES * ROW_BYTES];
        let (rows, _) = bytes[1..].as_chunks_mut();
        rows[..count].copy_from_slice(old.rows());
        let is_full = count == MAX_GAMES;
        rows[if is_full { oldest } else { count }] = pack(score);
        bytes[0] = ((oldest + 1) % MAX_GAMES) as u8;
        let new = History {
            forgotten: old.forgotten.saturating_add(is_full.into()),
            rows: Bytes(if is_full {
                &bytes
            } else {
                &bytes[1..][..(count + 1) * ROW_BYTES]
            }),
        };
        save.put(&new);
    }
}

impl Record for History<'_> {
    type Index = ();

    const SLOTS: Slots = REGION.slots(2, 1, 8 + MAX_GAMES * ROW_BYTES).bulky();

    fn is_valid(&self) -> bool {
        let is_in_order = match self.rows.0.len() % ROW_BYTES {
            0 => self.count() <= MAX_GAMES,
            1 => self.count() == MAX_GAMES && self.oldest() < MAX_GAMES,
            _ => false,
        };
        is_in_order && self.rows().iter().all(|row| unpack(row).is_some())
    }
}

/// Three little-endian 24-bit numbers and a 16-bit one. From their lowest bits:
/// width − 1 (5), height − 1 (5), mines (10), style (2), standing (2); frames (22),
/// the standing's third bit; 3BV (12), 3BV cleared (12); presses.
fn pack(score: &Score) -> Row {
    let size = score.size;
    let sides = u32::from(size.width() - 1) | u32::from(size.height() - 1) << 5;
    let kind = score.style as u32 | (score.standing as u32 & 3) << 2;
    let numbers = [
        sides | u32::from(size.mines()) << 10 | kind << 20,
        score.time.0 | (score.standing as u32 >> 2) << 22,
        u32::from(score.three_bv.total) | u32::from(score.three_bv.cleared) << 12,
        score.presses.into(),
    ];
    core::array::from_fn(|place| numbers[place / 3].to_le_bytes()[place % 3])
}

fn unpack(row: &Row) -> Option<Score> {
    let number = |at: usize| u32::from_le_bytes([row[at], row[at + 1], row[at + 2], 0]);
    let (board, frames, three_bv) = (number(0), number(3), number(6));
    let score = Score {
        size: Size::new((board & 31) + 1, (board >> 5 & 31) + 1, board >> 10 & 1023).ok()?,
        style: Style::ALL[board as usize >> 20 & 3],
        standing: *Standing::ALL.get((board >> 22 | frames >> 22 << 2) as usize)?,
        time: Time(frames & 0x3F_FFFF),
        three_bv: ThreeBv {
            total: three_bv as u16 & 0xFFF,
            cleared: (three_bv >> 12) as u16,
        },
        presses: u16::from_le_bytes([row[9], row[10]]),
    };
    let ThreeBv { total, cleared } = score.three_bv;
    let is_possible = (1..=score.size.area()).contains(&total) && cleared <= total;
    (is_possible && score.presses > 0 && score.time <= Time::LONGEST).then_some(score)
}
