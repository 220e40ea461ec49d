//! A board that is read can be searched, and any win that is found reads back as its solution.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille_rules::swap::search::solve;
use quadrille_rules::swap::{Board, Move, read};
use quadrille_rules::testing::swap::text;
use quadrille_rules::text::decode_text;

fuzz_target!(|bytes: &[u8]| {
    let file = decode_text(bytes);
    for entry in read(&file, "fuzz") {
        match entry {
            Ok(entry) => check(&entry.board),
            Err(fault) => assert!(fault.column <= fault.text.chars().count() + 1, "{fault}"),
        }
    }
});

fn check(board: &Board) {
    let Ok(Some(moves)) = solve(board, 300) else {
        return;
    };
    let words: Vec<_> = moves.iter().map(Move::to_string).collect();
    let written = format!(
        "solution: {}\n{}",
        words.join(" "),
        text(board, &board.start)
    );
    let entry = read(&written, "").next().unwrap().unwrap();
    assert_eq!(
        (&entry.board, entry.solution_length),
        (board, Some(moves.len()))
    );
}
