//! The six characters by which a friend can play the same run.

use core::fmt;

use quadrille_rules::Day;
use quadrille_rules::alphabet::ALPHABET;
use serde::{Deserialize, Serialize};

use super::Length;

/// The release since which a seed has dealt the same rounds. Changing it refuses older codes.
const EDITION: &[u8] = b"1.1.0";

/// All that a run follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    pub length: Length,
    seed: u32,
}

impl Code {
    pub const SYMBOLS: usize = 6;
    const SEED_BITS: u32 = 20;

    pub const fn new(length: Length, seed: u32) -> Self {
        let seed = seed % (1 << Self::SEED_BITS);
        Self { length, seed }
    }

    /// A day's run goes by its date, and has no six characters.
    pub const fn of_day(day: Day) -> Self {
        Self::new(Length::Day, day.number() as u32)
    }

    pub fn day(self) -> Option<Day> {
        (self.length == Length::Day).then(|| Day::clamped(self.seed as i32))
    }

    pub const fn seed(self) -> u32 {
        self.seed
    }

    pub(super) fn is_valid(self) -> bool {
        self == self
            .day()
            .map_or(Self::new(self.length, self.seed), Self::of_day)
    }

    /// The seed, the length and a check byte. The check covers [`EDITION`] too.
    fn bits(self) -> u32 {
        static CRC: crc::Crc<u8, crc::NoTable> =
            crc::Crc::<u8, crc::NoTable>::new(&crc::CRC_8_AUTOSAR);
        let bits = self.seed << 2 | self.length as u32;
        let mut check = CRC.digest();
        check.update(EDITION);
        check.update(&bits.to_be_bytes());
        bits << 8 | u32::from(check.finalize())
    }

    /// `symbols` are places in [`ALPHABET`].
    pub fn read(symbols: &[u8]) -> Option<Self> {
        let symbols: &[u8; Self::SYMBOLS] = symbols.try_into().ok()?;
        let bits = symbols.iter().fold(0, |all, &it| all << 5 | u32::from(it));
        let code = Self::new(*Length::ALL.get(bits as usize >> 8 & 3)?, bits >> 10);
        (code.bits() == bits).then_some(code)
    }

    pub fn symbols(self) -> [u8; Self::SYMBOLS] {
        let bits = self.bits();
        [25, 20, 15, 10, 5, 0].map(|shift| (bits >> shift & 31) as u8)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(day) = self.day() {
            return day.fmt(f);
        }
        let letters = self.symbols().map(|it| ALPHABET[usize::from(it)]);
        f.write_str(core::str::from_utf8(&letters).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_and_no_one_wrong_symbol_is_taken() {
        for (seed, length) in (0..300).zip(Length::ALL.into_iter().cycle()) {
            let code = Code::new(length, seed * 3499);
            assert_eq!(Code::read(&code.symbols()), Some(code));
            assert_eq!(Code::read(&code.symbols()[1..]), None);
            for (place, change) in (0..Code::SYMBOLS).flat_map(|at| (1..32).map(move |by| (at, by)))
            {
                let mut symbols = code.symbols();
                symbols[place] ^= change;
                assert_eq!(Code::read(&symbols), None);
            }
        }
    }
}
