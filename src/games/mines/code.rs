//! The code of a dealt board, which gives a friend the same board, first cell and time to beat.

use core::fmt::{self, Write};

use heapless::Vec;
use quadrille_rules::alphabet::ALPHABET;
use quadrille_rules::mines::{Cell, Difficulty, Size, Style, Time};
use serde::{Deserialize, Serialize};

use super::{BoardName, Item, Mines};
use crate::shell::{CodeKind, Note, TypedCode};
use crate::ui::label;

/// The symbols of a standard board's code, and of a custom one's.
const SHORT: usize = 14;
pub(super) const LONG: usize = 18;
const SEED_BITS: u32 = 30;
const CHECK_BITS: u32 = 10;

/// What a board is dealt from. It is short enough to go into a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed(u32);

impl Seed {
    pub fn of(number: u64) -> Self {
        let high = ((number >> SEED_BITS) as u32).wrapping_mul(0x9E37_79B1);
        Self((number as u32 ^ high) % (1 << SEED_BITS))
    }
}

impl From<Seed> for u64 {
    fn from(seed: Seed) -> Self {
        seed.0.into()
    }
}

/// A time in tenths of a second, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Tenths(u16);

impl Tenths {
    /// None if it is too long to be worth beating: over 109 minutes.
    pub fn of(time: Time) -> Option<Self> {
        u16::try_from(time.hundredths() / 10)
            .ok()
            .map(|it| Self(it.max(1)))
    }

    /// The first frame on which the clock reads it.
    pub fn time(self) -> Time {
        let whole = Time::of_seconds(self.0 / 10).0 - 1;
        let mut frames = (whole..).map(Time);
        frames
            .find(|it| it.hundredths() >= 10 * u32::from(self.0))
            .unwrap_or_default()
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = Time::of_seconds(self.0 / 10).whole_seconds();
        write!(f, "{seconds}.{}", self.0 % 10)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub size: Size,
    pub style: Style,
    pub first: Cell,
    pub seed: Seed,
    pub to_beat: Option<Tenths>,
}

impl Code {
    /// From the highest bit: difficulty (2), style (2), seed, the first cell's x and y (5 each),
    /// tenths or 0 (16), for a custom board width − 1, height − 1 (5 each) and mines (10), and a CRC.
    fn symbols(self) -> Vec<u8, LONG> {
        static CRC: crc::Crc<u16, crc::NoTable> =
            crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_10_CDMA2000);
        let (size, difficulty) = (self.size, Difficulty::of(self.size));
        let fields = [
            (difficulty as u32, 2),
            (self.style as u32, 2),
            (self.seed.0, SEED_BITS),
            (self.first.x.into(), 5),
            (self.first.y.into(), 5),
            (self.to_beat.map_or(0, |it| it.0.into()), 16),
            (u32::from(size.width()) - 1, 5),
            (u32::from(size.height()) - 1, 5),
            (size.mines().into(), 10),
        ];
        let (fields, length) = match difficulty {
            Difficulty::Custom => (&fields[..], LONG),
            _ => (&fields[..6], SHORT),
        };
        let push = |bits: u128, &(value, width): &(u32, u32)| bits << width | u128::from(value);
        let bits = fields.iter().fold(0, push);
        let bits = bits << CHECK_BITS | u128::from(CRC.checksum(&bits.to_be_bytes()));
        (0..length)
            .rev()
            .map(|it| (bits >> (5 * it)) as u8 & 31)
            .collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, symbol) in self.symbols().into_iter().enumerate() {
            if place > 0 && place.is_multiple_of(Self::GROUP) {
                f.write_char('-')?;
            }
            f.write_char(ALPHABET[usize::from(symbol)].into())?;
        }
        Ok(())
    }
}

pub(super) static BOARD: CodeKind = CodeKind {
    key: "mines",
    noun: "board",
    form: "CODE",
    check: |text| Code::from_text(text).map(drop),
};

impl TypedCode<LONG> for Code {
    type Game = Mines;

    const KIND: &CodeKind = &BOARD;
    const GROUP: usize = 5;
    const WRONG: &str = "a character is wrong";

    fn length(symbols: &[u8]) -> usize {
        match symbols.first().map(|first| first >> 3) {
            Some(3) => LONG,
            _ => SHORT,
        }
    }

    fn read(symbols: &[u8]) -> Option<Self> {
        let bits = symbols
            .iter()
            .fold(0, |all: u128, &it| all << 5 | u128::from(it));
        let mut left = 5 * symbols.len() as u32;
        let mut take = |width: u32| {
            left = left.checked_sub(width)?;
            Some((bits >> left) as u32 % (1 << width))
        };
        let difficulty = Difficulty::ALL[take(2)? as usize];
        let code = Self {
            style: Style::ALL[take(2)? as usize],
            seed: Seed(take(SEED_BITS)?),
            first: Cell::new(take(5)? as u8, take(5)? as u8),
            to_beat: Some(Tenths(take(16)? as u16)).filter(|it| it.0 > 0),
            size: match difficulty {
                Difficulty::Custom => Size::new(take(5)? + 1, take(5)? + 1, take(10)?).ok()?,
                standard => standard.usual_size(),
            },
        };
        let can_be_dealt = code.style.offers(code.size) && code.size.contains(code.first);
        (can_be_dealt && code.symbols() == symbols).then_some(code)
    }

    fn describe(self) -> Note {
        let (board, style) = (BoardName(self.size), self.style.name());
        match self.to_beat {
            Some(time) => label(format_args!(
                "{board}, {style}.\nThe time to beat is {time}."
            )),
            None => label(format_args!("{board}, {style}.")),
        }
    }

    fn item(self) -> Item {
        Item::Friend(self)
    }
}

#[cfg(test)]
mod tests {
    use quadrille_rules::random::Random;

    use super::*;

    #[test]
    fn a_code_reads_back_and_no_one_wrong_symbol_is_taken() {
        let random = &mut Random::new(1);
        for round in 0..200 {
            let style = Style::ALL[round % 4];
            let size = match Difficulty::ALL[round / 4 % 4] {
                Difficulty::Custom => style.nearest(round as u8 % 33, 32, random.below(1024)),
                standard => standard.usual_size(),
            };
            let code = Code {
                size,
                style,
                first: Cell::new(size.width() - 1, random.below(9) as u8),
                seed: Seed::of(u64::MAX / (round as u64 + 1)),
                to_beat: Tenths::of(Time(round as u32 * 2_500)),
            };
            assert_eq!(Code::from_text(&code.to_string().to_lowercase()), Ok(code));
            let symbols = code.symbols();
            assert_eq!(Code::read(&symbols[1..]), None);
            for (place, change) in (0..symbols.len()).flat_map(|at| (1..32).map(move |by| (at, by)))
            {
                let mut symbols = symbols.clone();
                symbols[place] ^= change;
                assert_eq!(Code::read(&symbols), None);
            }
        }
    }

    #[test]
    fn a_time_to_beat_is_the_frame_on_which_the_clock_reaches_it() {
        for tenths in (1..2_000).chain([u16::MAX]).map(Tenths) {
            let time = tenths.time();
            assert_eq!(Tenths::of(time), Some(tenths));
            assert_eq!(Time(time.0 - 1).hundredths() / 10 + 1, tenths.0.into());
        }
    }
}
