//! What each format's release wrote, which every later one must read.
//!
//! The files in `tests/fixtures` are never renewed.

use quadrille::records::craters::COUNTED_LEVELS;
use serde_json::Value;

use super::Desk;

/// A desk with a copy of every fixture. The names of the later ones start with their folder's.
pub fn desk() -> Desk {
    let desk = Desk::new();
    for (version, prefix) in [
        ("v1", ""),
        ("v2", "v2-"),
        ("notes", "notes-"),
        ("calendar", "calendar-"),
    ] {
        let folder = format!("{}/../tests/fixtures/{version}", env!("CARGO_MANIFEST_DIR"));
        for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = format!("{prefix}{}", entry.file_name().display());
            desk.write(&name, std::fs::read(entry.path()).unwrap());
        }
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

/// Trophies that the fixtures' releases lacked. The save at the limits has every bit set, and so has them.
const LATER_TROPHIES: [&str; 4] = ["Pathfinder", "Pure Logic", "Full Week", "Full Month"];

/// The JSON leaves out what comes from the cartridge's levels and not from the
/// save: names, pars, stars and medley codes. Its wins are in order of id.
pub fn assert_opens_as(desk: &Desk, sav: &str, name: &str) {
    let run = desk.run(&format!("save show --json {sav}"));
    assert_eq!((run.status, &*run.errors), (0, ""));
    let mut found: Value = serde_json::from_str(&run.out).unwrap();
    let wins = found["craters"]["wins"].as_array_mut().unwrap();
    wins.sort_by_key(|win| win["id"].as_u64());
    let trophies = found["trophies"].as_array_mut().unwrap();
    trophies.retain(|it| !LATER_TROPHIES.iter().any(|name| it["name"] == *name));
    let expected = serde_json::from_str(&text(desk, &format!("{name}.json"))).unwrap();
    assert_includes(&found, &expected, sav);
    for (command, file) in [("export", "levels.txt"), ("history", "history.csv")] {
        let found = desk.succeeds(&format!("save {command} {sav}"));
        assert_eq!(found, text(desk, &format!("{name}-{file}")), "{sav}");
    }
}

#[test]
fn the_saves_open_whole() {
    let desk = desk();
    for sav in ["full.sav", "v2-full.sav", "v2-full-flash.sav"] {
        assert_opens_as(&desk, sav, "full");
    }
    // The last two have the records that version 1 lacked: at their largest, and from play.
    for name in [
        "played",
        "v2-played",
        "v2-played-flash",
        "v2-limits",
        "v2-modes",
    ] {
        assert_opens_as(&desk, &format!("{name}.sav"), name);
    }
}

#[test]
fn the_level_files_open() {
    for file in ["pack.txt", "pack-utf16.txt"] {
        let desk = desk();
        desk.write("new.sav", [0xFF; 32768]);
        desk.succeeds(&format!("save import new.sav {file}"));
        // That release kept a solution only as its length.
        let exported = desk.succeeds("save export new.sav");
        let lines = exported.split_inclusive('\n');
        let rest: String = lines
            .filter(|line| !line.starts_with("solution:"))
            .collect();
        assert!(rest.len() < exported.len());
        assert_eq!(rest, text(&desk, "pack-levels.txt"));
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

#[test]
fn levels_with_notes_open_from_codes_and_from_a_save() {
    let (desk, commands) = (
        desk(),
        [
            "level decode - <notes-codes.txt",
            "save export notes-shelf.sav",
        ],
    );
    for command in commands {
        assert_eq!(desk.succeeds(command), text(&desk, "notes-levels.txt"));
    }
}

#[test]
fn stamps_and_stage_times_open_from_the_save_that_first_had_them() {
    let desk = desk();
    let shown = desk.succeeds("save show --json calendar-played.sav");
    let expected = serde_json::from_str(&text(&desk, "calendar-played.json")).unwrap();
    assert_includes(
        &serde_json::from_str(&shown).unwrap(),
        &expected,
        "calendar",
    );
}

#[test]
fn the_text_of_a_save_is_as_it_was_released() {
    let desk = desk();
    for name in ["v2-limits", "v2-modes"] {
        let shown = desk.succeeds(&format!("save show {name}.sav"));
        let mut later = LATER_TROPHIES.to_vec();
        later.push("In an earlier version:");
        let is_later = |line: &&str| later.iter().any(|it| line.trim().starts_with(it));
        let shown: String = shown
            .split_inclusive('\n')
            .filter(|it| !is_later(it))
            .collect();
        // Craters has since gained levels, and renamed one.
        let released = text(&desk, &format!("{name}-shown.txt"))
            .replace("of 94 levels", &format!("of {COUNTED_LEVELS} levels"))
            .replace("Trophies: 25 of 25", "Trophies: 29 of 29")
            .replace("Trophies: 1 of 25", "Trophies: 1 of 29")
            .replace("  Clockwork   ", "  Firing Order");
        assert_eq!(with_wins_sorted(&shown), with_wins_sorted(&released));
    }
}

/// Craters' wins are shown in the campaign's order, which may change.
fn with_wins_sorted(shown: &str) -> Vec<&str> {
    let mut lines: Vec<_> = shown.lines().collect();
    let first = lines.iter().position(|&line| line == "Craters").unwrap() + 2;
    let wins = lines[first..]
        .iter()
        .take_while(|line| line.contains(" moves"));
    let end = first + wins.count();
    lines[first..end].sort_unstable();
    lines
}
