//! The characters of every code that a player types.

mod pasted;

/// Crockford's base 32: no I, L, O or U.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The place of `letter` in the [`ALPHABET`].
pub fn symbol_of(letter: char) -> Option<u8> {
    let place = ALPHABET.iter().position(|&it| char::from(it) == letter)?;
    Some(place as u8)
}

/// The symbols of a code that was pasted, or each character that cannot be one.
pub fn symbols_in(text: &str) -> impl Iterator<Item = Result<u8, char>> {
    pasted::characters(text).map(|typed| symbol_of(pasted::meaning(typed)).ok_or(typed))
}
