//! The maze compiler refuses what is malformed or unfair, and says why.

use std::fs;

use quadrille_assets::mazes;

/// The first maze, with each `(line, column, text)` written over it.
fn edited(edits: &[(usize, usize, &str)]) -> String {
    let maze = include_str!("../../../levels/mazes/01-bars.maze");
    let mut lines: Vec<_> = maze.lines().map(str::to_owned).collect();
    for &(line, column, text) in edits {
        let line = &mut lines[line - 1];
        line.replace_range(column - 1..line.len().min(column - 1 + text.len()), text);
    }
    lines.join("\n")
}

fn compile(files: &[impl AsRef<[u8]>]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (index, text) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.maze")), text).unwrap();
    }
    mazes::table(folder.path()).map_err(|error| format!("{error:#}"))
}

#[test]
fn the_built_in_mazes_compile() {
    let table = mazes::table("../../levels/mazes".as_ref()).unwrap();
    assert!(table.matches("Maze {").count() >= 8);
}

#[test]
fn line_ends_indentation_and_a_byte_order_mark_change_nothing() {
    let plain = edited(&[]);
    for line_end in ["\r\n", "\r", " \n\t"] {
        let untidy = format!("\u{feff}{}", plain.replace('\n', line_end));
        assert_eq!(compile(&[untidy]), compile(std::slice::from_ref(&plain)));
    }
}

#[test]
fn utf_16_is_read_and_other_encodings_are_refused() {
    let plain = edited(&[]);
    let marked = format!("\u{feff}{plain}");
    let utf_16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(compile(&[utf_16]), compile(&[plain]));
    let error = compile(&[b"id: 1\nname: Caf\xE9"]).unwrap_err();
    assert!(error.ends_with("line 2: this is not UTF-8 text"), "{error}");
}

#[test]
fn each_fault_is_named() {
    let faults: [(&[_], _); 11] = [
        (&[(2, 1, "nome")], "line 2: there is no field `nome`"),
        (&[(2, 7, "Much Too Long")], "`name:` of 1 to 10"),
        (&[(3, 5, "32")], "`id:` from 1 to 31"),
        (&[(5, 16, ".")], "line 5: the row is 16 wide, not 15"),
        (&[(5, 3, "x")], "line 5, column 3: `x` is not a tile"),
        (&[(5, 3, "@")], "line 9: a second `@`"),
        (&[(9, 8, ".")], "15x9 drawing: it has no `@`"),
        (
            &[(9, 10, "#")],
            "`@` needs 6 open cells to its left and 3 to its right",
        ),
        (&[(6, 3, "#")], "with walls on: 1,1 is a dead end"),
        (
            &[(6, 4, "########"), (7, 4, "#"), (8, 2, "###")],
            "with walls on: 1,1 cannot be reached",
        ),
        (&[(45, 1, ";")], "30x18 drawing: it has 17 rows, not 18"),
    ];
    for (edits, cause) in faults {
        let error = compile(&[edited(edits)]).unwrap_err();
        assert!(error.contains("0.maze") && error.contains(cause), "{error}");
    }
    assert!(
        compile(&[edited(&[]), edited(&[])])
            .unwrap_err()
            .contains("another maze has id 1")
    );
    assert!(
        compile(&[edited(&[]) + "\n..."])
            .unwrap_err()
            .contains("after the last drawing")
    );
    assert!(
        compile(&[""; 0])
            .unwrap_err()
            .contains("there is no .maze file")
    );
}
