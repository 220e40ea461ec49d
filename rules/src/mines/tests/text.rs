use super::*;

const BOARD: &str = "x...*\n.....\n....*\n.....\n*.*..\n";

fn boards(text: &str) -> Result<Vec<Layout>, String> {
    read(text)
        .collect::<Result<_, _>>()
        .map_err(|error| error.to_string())
}

#[test]
fn boards_survive_being_written_and_read() {
    let layouts: Vec<_> = (0..50)
        .map(|seed| any_layout(Style::Classic, 32, seed))
        .collect();
    let texts: Vec<_> = layouts.iter().map(Layout::to_string).collect();
    assert_eq!(boards(&texts.join("\n")), Ok(layouts));
}

#[test]
fn the_way_a_file_was_typed_or_saved_changes_nothing() {
    let two = format!("{BOARD}\n{BOARD}");
    for text in [
        two.replace('\n', "\r\n"),
        two.replace('\n', "\r"),
        two.replace('\n', " \t\n  "),
        two.replace('.', ". ").to_uppercase(),
        format!(
            "\u{FEFF}; title\n\n\n{BOARD}\n\n# second\n{}",
            BOARD.trim_end()
        ),
    ] {
        assert_eq!(boards(&text), Ok(vec![layout(BOARD); 2]), "{text:?}");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_place_and_cause() {
    for (text, start) in [
        (BOARD.replace("*.*", "*o*"), "5:2: 'o' is not a cell"),
        (BOARD.replace("*.*", "**"), "5:1: this row is 4 wide"),
        (BOARD.replace('x', "."), "1:1: this board has no first cell"),
        (BOARD.repeat(2), "6:1: a second x"),
        (
            BOARD.replace('*', "."),
            "1:1: a board of this size holds 1 to 16",
        ),
        (format!("{BOARD}\nx.*"), "7:1: a board is 5x5 to 32x32"),
        (".".repeat(300), "1:33: a board is 5x5 to 32x32"),
        ("*....\n".repeat(300), "33:1: a board is 5x5 to 32x32"),
    ] {
        let error = boards(&text).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}
