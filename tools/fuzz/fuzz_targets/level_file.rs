//! A level that is read survives each form that it can be written in.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille::craters::{Code, CodeError, Entry, Level, read};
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

    let shelved = Level::unpack(&level.pack()).unwrap();
    assert!(shelved.is_same_puzzle(level) && (shelved == *level) == level.fits_a_save());

    let mut won: Level = level.clone();
    (won.best, won.draft) = (level.best.or(Some(1)), false);
    match Code::encode_whole(&won) {
        Ok(code) => {
            let back = code.decode().unwrap();
            assert!(back.is_same_puzzle(&won) && back.best == won.best);
            assert!(back == won || !back.has_words());
        }
        Err(CodeError::NotWon) => assert!(won.position().is_err()),
        Err(error) => panic!("{error}"),
    }
}
