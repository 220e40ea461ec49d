//! A binary arithmetic coder that writes five-bit symbols, with no division.
//!
//! The symbols are the digits of one long fraction. Each yes-or-no choice keeps
//! a part of the range that the fraction may lie in, in proportion to its
//! chance, so a likely choice costs much less than a bit.

use super::{SYMBOL_BITS, Symbols};

/// Chances are out of `1 << CHANCE_BITS`.
pub(super) const CHANCE_BITS: u32 = 12;

/// The coder works on five symbols of the fraction at a time.
const WINDOW_SYMBOLS: usize = 5;
const FULL_RANGE: u32 = 1 << (WINDOW_SYMBOLS as u32 * SYMBOL_BITS);
/// The worth of the window's first symbol. A range this narrow has settled it.
const TOP_UNIT: u32 = FULL_RANGE >> SYMBOL_BITS;

/// Writes or reads choices, so that the format is described only once.
pub(super) trait Coder {
    /// A writer writes `value` and returns it. A reader ignores it, and returns
    /// what was written. `chance` is that of true, and is never 0 or certain.
    fn choice(&mut self, chance: u32, value: bool) -> bool;

    /// A number whose values are all as likely.
    fn number(&mut self, bits: u32, value: u32) -> u32 {
        (0..bits).rev().fold(0, |so_far, bit| {
            let is_set = self.choice(1 << (CHANCE_BITS - 1), value >> bit & 1 != 0);
            so_far << 1 | u32::from(is_set)
        })
    }
}

pub(super) struct Writer {
    low: u32,
    range: u32,
    symbols: Symbols,
}

impl Writer {
    pub const fn new() -> Self {
        Self {
            low: 0,
            range: FULL_RANGE,
            symbols: Symbols::new(),
        }
    }

    /// Ends on the shortest fraction in the range. After an overflow the
    /// symbols are full, which leaves no room for the checksum.
    pub fn finish(&mut self) -> &[u8] {
        self.raise(self.low.next_multiple_of(TOP_UNIT) - self.low);
        self.shift();
        &self.symbols
    }

    fn raise(&mut self, amount: u32) {
        self.low += amount;
        if self.low >= FULL_RANGE {
            self.low -= FULL_RANGE;
            for symbol in self.symbols.iter_mut().rev() {
                *symbol = (*symbol + 1) % (1 << SYMBOL_BITS);
                if *symbol != 0 {
                    break;
                }
            }
        }
    }

    fn shift(&mut self) {
        self.symbols.push((self.low / TOP_UNIT) as u8).ok();
        self.low = (self.low % TOP_UNIT) << SYMBOL_BITS;
        self.range <<= SYMBOL_BITS;
    }
}

impl Coder for Writer {
    fn choice(&mut self, chance: u32, value: bool) -> bool {
        let split = (self.range >> CHANCE_BITS) * chance;
        if value {
            self.range = split;
        } else {
            self.raise(split);
            self.range -= split;
        }
        while self.range <= TOP_UNIT {
            self.shift();
        }
        value
    }
}

pub(super) struct Reader {
    /// How far into the range the fraction lies.
    offset: u32,
    range: u32,
    symbols: Symbols,
    /// Past the last symbol the fraction goes on in zeros.
    taken: usize,
}

impl Reader {
    pub fn new(symbols: &[u8]) -> Self {
        let mut reader = Self {
            offset: 0,
            range: 1,
            symbols: Symbols::from_slice(symbols).unwrap_or_default(),
            taken: 0,
        };
        reader.refill();
        reader
    }

    /// Whether a writer that stopped here would have written this many symbols.
    pub fn is_at_end(&self) -> bool {
        self.taken == self.symbols.len() + WINDOW_SYMBOLS - 1
    }

    fn refill(&mut self) {
        while self.range <= TOP_UNIT {
            let symbol = self.symbols.get(self.taken).copied().unwrap_or(0);
            self.offset = self.offset << SYMBOL_BITS | u32::from(symbol);
            self.range <<= SYMBOL_BITS;
            self.taken += 1;
        }
    }
}

impl Coder for Reader {
    fn choice(&mut self, chance: u32, _: bool) -> bool {
        let split = (self.range >> CHANCE_BITS) * chance;
        let value = self.offset < split;
        if value {
            self.range = split;
        } else {
            self.offset -= split;
            self.range -= split;
        }
        self.refill();
        value
    }
}
