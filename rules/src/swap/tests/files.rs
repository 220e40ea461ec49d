//! What the reader forgives, and what it refuses.

use super::*;
use crate::text::{Flaw, decode_text};

const CORNER: &str =
    "name: Corner\nid: 7\nidea: Go round, no hops.\nsolution: 0,0r 1,1l 1,0d 0,1u\nR.\n.B\n";

#[test]
fn the_way_a_file_is_typed_or_saved_changes_nothing() {
    let utf_16 = format!("\u{FEFF}{CORNER}");
    let utf_16: Vec<_> = utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [
        CORNER.to_owned(),
        CORNER.replace('\n', "\r\n"),
        CORNER.replace('\n', "\r"),
        CORNER.replace('\n', " \t\n\n  ").replace(':', " :\t"),
        CORNER.to_uppercase(),
        CORNER.to_lowercase(),
        format!("\u{FEFF}My boards\n#####\n; R.B\n{}", CORNER.trim()),
        decode_text(&utf_16).into(),
    ] {
        let entries: Vec<_> = read(&text, "file").map(Result::unwrap).collect();
        let [entry] = entries[..] else {
            panic!("{text:?}");
        };
        assert!(entry.name.eq_ignore_ascii_case("Corner"));
        assert!(entry.idea.eq_ignore_ascii_case("Go round, no hops."));
        assert_eq!(
            (entry.board, entry.id, entry.solution_length),
            (board("R.\n.B"), Some(7), Some(4))
        );
    }
}

#[test]
fn a_bare_grid_is_named_after_its_file() {
    let name = |stem| read("R.B", stem).next().unwrap().unwrap().name;
    assert_eq!(name("tiny"), "tiny");
    assert_eq!(
        name("abcdefghijklmnopqrstuvwxyz"),
        "abcdefghijklmnopqrstuvwx"
    );
    assert_eq!(name("a\tb"), "Untitled");
}

#[test]
fn an_idea_may_have_44_characters_and_no_more() {
    let file = |length| format!("name: A\nidea: {}\nR.B", "é".repeat(length));
    assert!(read(&file(44), "file").all(|entry| entry.is_ok()));
    let too_long = file(45);
    let fault = read(&too_long, "file").find_map(Result::err).unwrap();
    assert_eq!((fault.line, fault.problem), (2, Problem::LongIdea(45)));
}

#[test]
fn a_fault_has_its_line_column_and_cause() {
    let ragged = Flaw::Ragged {
        expected: 3,
        found: 2,
    };
    for (text, place, problem) in [
        ("", (1, 1), Problem::Empty),
        ("R.B\nname: A\nR.B", (1, 1), Problem::Nameless),
        ("name:\nR.B", (1, 6), Problem::Name),
        ("name: A\tB\nR.B", (1, 7), Problem::Name),
        ("name: A", (1, 1), Problem::NoGrid),
        ("id: -1\nR.B", (1, 5), Problem::Id),
        ("idea: A\tB\nR.B", (1, 7), Problem::ControlInIdea),
        ("...", (1, 1), Problem::NoBalls),
        ("\n RR.B", (2, 2), Problem::Unequal { red: 2, blue: 1 }),
        ("RB", (1, 1), Problem::NoGap),
        ("solution: 0,0r rr\nR.B", (1, 16), Problem::UnknownMove),
        ("solution: 0,0l\nR.B", (1, 11), Problem::IllegalMove),
        ("solution: 16,8r\nR.B", (1, 11), Problem::IllegalMove),
        ("solution: 0,0r\nR.B", (1, 11), Problem::SolutionFails),
        ("par: 3\nR.B", (1, 1), Flaw::UnknownField.into()),
        ("id: 1\nid: 1\nR.B", (2, 1), Flaw::RepeatedField.into()),
        ("RéB", (1, 2), Flaw::UnknownTile('é').into()),
        ("R.B\0", (1, 4), Flaw::Encoding.into()),
        ("R.B\n..", (2, 3), ragged.into()),
        ("R..........B", (1, 12), Flaw::TooWide.into()),
        ("R\n.\n.\n.\n.\n.\n.\nB", (8, 1), Flaw::TooTall.into()),
    ] {
        let fault = read(text, "file").find_map(Result::err).unwrap();
        assert_eq!(
            ((fault.line, fault.column), fault.problem),
            (place, problem),
            "{text:?}"
        );
    }
}
