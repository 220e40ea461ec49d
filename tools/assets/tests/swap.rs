//! The compiler of Swap's book.

use std::fs;

use quadrille_assets::swap::tables;

fn compile(files: &[(&str, &str)]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let compiled = tables(folder.path(), "../../levels/medley/swap.txt".as_ref());
    compiled
        .map(|(code, _)| code)
        .map_err(|error| error.to_string())
}

#[test]
fn each_file_is_a_chapter_and_a_board_needs_only_its_grid() {
    let code = compile(&[("2-b.txt", "R.B"), ("1-a.txt", "R.\n.B"), ("notes.md", "?")]).unwrap();
    assert!(code.contains(r#"[("A", 0..1), ("B", 1..2)]"#));
    assert!(code.contains(r#"name: "1-a", par: 4"#));
}

#[test]
fn every_fault_is_named_with_its_place() {
    let text = "name: A\nid: 1\nR.B\nname: B\nid: 1\nR..B\nname: C\nB.R\nname: D\nRxB";
    let faults = compile(&[("a.txt", text)]).unwrap_err();
    for fault in [
        "a.txt:4: \"B\" cannot go into the book: \"A\" has id 1 already",
        "a.txt:7: \"C\" cannot go into the book: it cannot be won",
        "a.txt:10:2: unknown tile 'x'",
    ] {
        assert!(faults.contains(fault), "{faults}");
    }
    assert!(compile(&[]).unwrap_err().contains("has 0 boards"));
}
