//! What the first release wrote, which every later one must read.
//!
//! The files in `tests/fixtures/v1` are never renewed.

use serde_json::Value;

use super::Desk;

/// A desk with a copy of every fixture.
fn desk() -> Desk {
    let desk = Desk::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/v1");
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let contents = std::fs::read(entry.path()).unwrap();
        desk.write(entry.file_name().to_str().unwrap(), contents);
    }
    desk
}

fn text(desk: &Desk, name: &str) -> String {
    String::from_utf8(desk.read(name)).unwrap()
}

/// A later release may print more fields, but none may go or change.
fn assert_includes(found: &Value, expected: &Value, path: &str) {
    match (found, expected) {
        (_, Value::Object(fields)) => {
            for (name, value) in fields {
                assert_includes(&found[name], value, &format!("{path}.{name}"));
            }
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
                assert_includes(found, expected, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(found, expected, "{path}"),
    }
}

/// `full.json` leaves out what comes from the cartridge's levels and not from
/// the save: names, pars and stars. Its wins are in order of id.
#[test]
fn the_full_save_opens_whole() {
    let desk = desk();
    let run = desk.run("save show --json full.sav");
    assert_eq!((run.status, &*run.errors), (0, ""));
    let mut found: Value = serde_json::from_str(&run.out).unwrap();
    let wins = found["craters"]["wins"].as_array_mut().unwrap();
    wins.sort_by_key(|win| win["id"].as_u64());
    let expected = serde_json::from_str(&text(&desk, "full.json")).unwrap();
    assert_includes(&found, &expected, "");
    assert_eq!(
        desk.succeeds("save export full.sav"),
        text(&desk, "full-levels.txt")
    );
    assert_eq!(
        desk.succeeds("save history full.sav"),
        text(&desk, "full-history.csv")
    );
}

#[test]
fn the_level_files_open() {
    for file in ["pack.txt", "pack-utf16.txt"] {
        let desk = desk();
        desk.write("new.sav", [0xFF; 32768]);
        desk.succeeds(&format!("save import new.sav {file}"));
        assert_eq!(
            desk.succeeds("save export new.sav"),
            text(&desk, "pack-levels.txt")
        );
    }
    assert_eq!(
        desk().succeeds("level solve bare-grid.txt"),
        "bare-grid\t3\trrr\n"
    );
}

#[test]
fn the_codes_open() {
    let desk = desk();
    assert_eq!(
        desk.succeeds("level decode - <codes.txt"),
        text(&desk, "codes-levels.txt")
    );
}
