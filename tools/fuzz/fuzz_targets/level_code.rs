//! Whatever a code decodes to is a playable level, with a code of its own.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille::craters::{Code, CodeError, read};
use quadrille_rules::testing::craters::with_checksum;

fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));

    // A fuzzer would never guess a checksum.
    let symbols: Vec<_> = bytes.iter().map(|byte| byte % 32).collect();
    if let Some(code) = with_checksum(&symbols) {
        assert!(!matches!(code.decode(), Err(CodeError::Mistyped { .. })));
        check(&code.to_string());
    }
});

fn check(text: &str) {
    let level = match text.parse().and_then(|code: Code| code.decode()) {
        Ok(level) => level,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    level.position().unwrap();
    let written = level.to_string();
    assert_eq!(read(&written, "").next().unwrap().unwrap().level, level);
    let code = Code::encode_whole(&level).unwrap().to_string();
    let back = code.parse::<Code>().unwrap().decode().unwrap();
    assert!(back.is_same_puzzle(&level) && back.best == level.best);
}
