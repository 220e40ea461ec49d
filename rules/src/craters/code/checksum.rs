//! A 20-bit CRC over five-bit symbols.
//!
//! It catches every slip within four neighbouring characters. CRC crates work
//! in bytes and only forward; this one also runs backward, to point at the slip.

use super::{SYMBOL_BITS, Slip};

pub(super) const SYMBOLS: usize = 4;
const BITS: u32 = SYMBOLS as u32 * SYMBOL_BITS;
const SYMBOL_MASK: u32 = (1 << SYMBOL_BITS) - 1;

const POLYNOMIAL: u32 = 0x16_B04F;

/// Neither is 0, so that zeros added or lost at either end are noticed.
const FIRST_REMAINDER: u32 = 1;
const LAST_REMAINDER: u32 = 0xF_FFFF;

/// What is left of dividing `symbols` by the polynomial.
fn remainder<'a>(symbols: impl IntoIterator<Item = &'a u8>) -> u32 {
    symbols
        .into_iter()
        .fold(FIRST_REMAINDER, |so_far, &symbol| {
            (0..SYMBOL_BITS).fold(so_far, |value, _| times_x(value)) ^ u32::from(symbol)
        })
}

fn times_x(value: u32) -> u32 {
    (value << 1) ^ ((value >> (BITS - 1)) * POLYNOMIAL)
}

fn divided_by_x(value: u32) -> u32 {
    (value ^ ((value & 1) * POLYNOMIAL)) >> 1
}

/// The symbols that close `body`.
pub(crate) fn of(body: &[u8]) -> [u8; SYMBOLS] {
    let check = remainder(body.iter().chain(&[0; SYMBOLS])) ^ LAST_REMAINDER;
    [3, 2, 1, 0].map(|place| (check >> (place * SYMBOL_BITS) & SYMBOL_MASK) as u8)
}

/// Fails with the place of the one symbol that would explain the failure, if any.
pub(super) fn verify(code: &[u8]) -> Result<(), Option<usize>> {
    let mut error = remainder(code) ^ LAST_REMAINDER;
    if error == 0 {
        return Ok(());
    }
    // One wrong symbol leaves its own error, shifted once for each later symbol.
    for place in (0..code.len()).rev() {
        if error <= SYMBOL_MASK {
            return Err(Some(place));
        }
        error = (0..SYMBOL_BITS).fold(error, |value, _| divided_by_x(value));
    }
    Err(None)
}

/// Where a symbol was dropped or is one too many, if that would explain why `code` fails.
pub(super) fn find_slip(code: &[u8]) -> Option<Slip> {
    let shifted = |value| (0..SYMBOL_BITS).fold(value, |value, _| times_x(value));
    let before = |value: u32, symbol: u8| {
        (0..SYMBOL_BITS).fold(value ^ u32::from(symbol), |value, _| divided_by_x(value))
    };
    // The remainder that the symbols before a place leave, and the one that those after it need.
    let (mut left, mut needed) = (remainder(code), LAST_REMAINDER);
    let mut dropped = None;
    for place in (0..=code.len()).rev() {
        if left != needed && shifted(left) ^ needed <= SYMBOL_MASK {
            dropped = dropped.or(Some(Slip::Dropped { before: place }));
        }
        let Some(&symbol) = place.checked_sub(1).map(|last| &code[last]) else {
            break;
        };
        left = before(left, symbol);
        // A symbol too many is the surer sign: it leaves nothing to guess.
        if left == needed {
            return Some(Slip::Extra { at: place - 1 });
        }
        needed = before(needed, symbol);
    }
    dropped
}
