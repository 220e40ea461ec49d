//! The symbols of a game that every console plays for itself from the same moves.
//!
//! Each has a move and a claim: four bits of a hash of the game or, once it is
//! over, its winner. Claims for one step are about one moment, so they must be
//! equal, and all consoles see on the same step if they are not.

use super::{SEATS, Symbol};

const MOVE_BITS: u8 = 3;
const HASHES: u8 = 16;

#[derive(Clone, Copy)]
pub(crate) enum Claim {
    /// The game goes on, and has this hash.
    Going(u32),
    Winner(usize),
}

/// What the claims of one step come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Agreement {
    SoFar,
    /// Every console has named this seat.
    Winner(usize),
    Broken,
}

/// `played` is below 8, and 0 for no move.
pub(crate) fn symbol(played: u8, claim: Claim) -> Symbol {
    let claim = match claim {
        Claim::Going(hash) => (hash >> 28) as u8,
        Claim::Winner(seat) => HASHES + seat as u8,
    };
    Symbol::Data(claim << MOVE_BITS | played)
}

pub(crate) fn played(symbol: Symbol) -> u8 {
    match symbol {
        Symbol::Data(byte) => byte % (1 << MOVE_BITS),
        _ => 0,
    }
}

pub(crate) fn compare(step: &[Symbol]) -> Agreement {
    let (mut common, mut count) = (None, 0);
    for symbol in step {
        if let Symbol::Data(byte) = symbol {
            if *common.get_or_insert(byte >> MOVE_BITS) != byte >> MOVE_BITS {
                return Agreement::Broken;
            }
            count += 1;
        }
    }
    match common.and_then(|claim| claim.checked_sub(HASHES)) {
        Some(seat) if usize::from(seat) >= SEATS => Agreement::Broken,
        Some(seat) if count == step.len() => Agreement::Winner(seat.into()),
        _ => Agreement::SoFar,
    }
}
