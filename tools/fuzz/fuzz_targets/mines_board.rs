//! A Mines board that is read can be rated, and reads back as it is written.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille::mines::read;

fuzz_target!(|bytes: &[u8]| {
    for board in read(&String::from_utf8_lossy(bytes)) {
        match board {
            Ok(board) => {
                assert!(!board.is_mine(board.first()));
                assert!(board.three_bv() > 0);
                let again: Vec<_> = read(&board.to_string()).collect();
                assert_eq!(again, [Ok(board)]);
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
