//! Whatever a code decodes to is a playable level, with a code of its own.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille::craters::{Code, Naming, read};

// A fuzzer would never guess a checksum, so it borrows the core's private one.
#[path = "../../src/games/craters/code/checksum.rs"]
mod checksum;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL_BITS: u32 = 5;

fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));

    let mut symbols: Vec<_> = bytes.iter().map(|byte| byte % 32).collect();
    symbols.extend(checksum::of(&symbols));
    assert_eq!(checksum::verify(&symbols), Ok(()));
    let letter = |symbol| char::from(ALPHABET[usize::from(symbol)]);
    check(&symbols.into_iter().map(letter).collect::<String>());
});

fn check(text: &str) {
    let level = match text.parse().and_then(|code: Code| code.decode()) {
        Ok(level) => level,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    level.position().unwrap();
    let written = level.to_string();
    assert_eq!(read(&written, "").next().unwrap().unwrap().level, level);
    let code = Code::encode(&level, Naming::Named).unwrap().to_string();
    assert_eq!(code.parse::<Code>().unwrap().decode(), Ok(level));
}
