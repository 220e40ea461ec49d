//! A puzzle that is read can be played, and its hint is true.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille_rules::Job;
use quadrille_rules::mines::puzzle::read;
use quadrille_rules::mines::{Action, Finding, Goal, Search, State};
use quadrille_rules::text::decode_text;

fuzz_target!(|bytes: &[u8]| {
    let file = decode_text(bytes);
    for entry in read(&file) {
        let mut board = match entry {
            Ok(entry) => entry.puzzle.board(),
            Err(fault) => {
                assert!(fault.column <= fault.text.chars().count() + 1, "{fault}");
                continue;
            }
        };
        let mut search = Search::IDLE;
        search.start(&board, Goal::SafeCell, board.size().centre());
        if search.run_to_end(&board) == Finding::Hint {
            let hint = search.hint();
            assert!(board.act(Action::Open, hint.cell).is_some());
            assert_eq!(board.state() == State::Lost, hint.is_mine);
        }
    }
});
