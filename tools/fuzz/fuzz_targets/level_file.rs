//! A level that is read survives each form that it can be written in.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille::craters::{Code, CodeError, Entry, Level, Naming, read};
use quadrille_rules::text::decode_text;

fuzz_target!(|bytes: &[u8]| {
    let text = decode_text(bytes);
    for entry in read(&text, "fuzz") {
        match entry {
            Ok(entry) => check(&entry),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

fn check(
    Entry {
        level, solution, ..
    }: &Entry,
) {
    let written = level.to_string();
    let levels: Vec<_> = read(&written, "")
        .map(|entry| entry.unwrap().level)
        .collect();
    assert_eq!(levels, std::slice::from_ref(level));

    if let Some(moves) = solution {
        let mut position = level.position().unwrap();
        position.play(moves.iter());
        assert!(position.is_won());
    }

    let mut won: Level = level.clone();
    (won.best, won.draft) = (level.best.or(Some(1)), false);
    match Code::encode(&won, Naming::Named) {
        Ok(code) => assert_eq!(code.decode(), Ok(won)),
        Err(CodeError::NotWon) => assert!(won.position().is_err()),
        Err(error) => panic!("{error}"),
    }
}
