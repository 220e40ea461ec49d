//! `quadrille swap solve`, run as a user runs it.

use std::fs;
use std::process::Command;

/// The exit code, the output and the errors.
fn solve(text: &str, flags: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("boards.txt"), text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_quadrille"))
        .current_dir(&folder)
        .args(["swap", "solve", "boards.txt"])
        .args(flags)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

const ENGLISH_SIXTEEN: &str = "RRR##\nRRR##\nRR.BB\n##BBB\n##BBB";

#[test]
fn the_moves_that_it_prints_are_a_solution_that_it_reads() {
    let (code, output, errors) = solve(ENGLISH_SIXTEEN, &[]);
    assert_eq!((code, errors.as_str()), (0, ""));
    let moves = output.strip_prefix("boards\t46\t").unwrap();
    assert_eq!(moves.split(' ').count(), 46);
    assert_eq!(
        solve(&format!("solution: {moves}{ENGLISH_SIXTEEN}"), &[]).1,
        output
    );
}

#[test]
fn a_board_that_is_unsolvable_or_too_large_is_a_no_and_the_rest_are_solved() {
    let text = format!("name: A\nB.R\nname: B\n{ENGLISH_SIXTEEN}\nname: C\nR.B");
    let (code, output, errors) = solve(&text, &["--max-states", "1000"]);
    assert_eq!(
        (code, output.as_str()),
        (1, "A\tunsolvable\nB\tgave up\nC\t3\t0,0r 2,0l 1,0r\n")
    );
    assert_eq!(
        errors,
        "B: stopped after 1,000 states by the limit --max-states 1000\n"
    );
    assert_eq!(solve(&text, &["--max-states", "0"]).0, 2);
}

#[test]
fn every_fault_is_shown_in_its_place_and_nothing_is_solved() {
    let (code, output, errors) = solve("name: A\nR.B\nname: B\nRxB\nname: C\nRR.B", &[]);
    assert_eq!((code, output.as_str()), (1, ""));
    for words in [
        "unknown tile 'x'",
        "boards.txt:4:2",
        "2 `R` and 1 `B`",
        "boards.txt has 2 faults",
    ] {
        assert!(errors.contains(words), "{errors}");
    }
}
