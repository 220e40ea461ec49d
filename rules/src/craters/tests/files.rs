use super::*;
use crate::craters::{Entry, LevelError, Problem};
use crate::text::decode_text;

const PLAIN: &str =
    "name: Short Fuse\nfuses: 1 20\nsolution: rrrrr\nbest: 5\nid: 4\n@.B$*F\nKDOMvB\n";

fn entry(text: &str) -> Entry<'_> {
    let mut entries = read(text, "file");
    let first = entries.next().unwrap().unwrap();
    assert_eq!(entries.next(), None);
    first
}

#[test]
fn the_ways_that_people_save_and_type_change_nothing() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        let text = format!("\u{FEFF}{PLAIN}");
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let retyped = [
        PLAIN.replace('\n', "\r\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', " \t\n\n\t "),
        PLAIN.replace(':', " \t:\t"),
        PLAIN.replace(": ", ":"),
        PLAIN.replace("1 20", "1,20"),
        PLAIN.replace("1 20", "1 , 20,"),
        PLAIN.replace('\n', "\n; name: a comment\n"),
        PLAIN.to_uppercase().replace("SHORT FUSE", "Short Fuse"),
        PLAIN.to_lowercase().replace("short fuse", "Short Fuse"),
        PLAIN.trim_end().into(),
        format!("\u{FEFF}{PLAIN}"),
        format!("My pack\n#######\nBy: me @ home\n{PLAIN}"),
    ];
    let files = retyped.map(String::into_bytes).into_iter();
    for bytes in files.chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        let text = decode_text(&bytes);
        let read = entry(&text);
        assert_eq!(
            (&read.level, read.id),
            (&entry(PLAIN).level, Some(4)),
            "{text:?}"
        );
        assert!(read.solution.unwrap().iter().eq(moves("rrrrr")));
    }
}

#[test]
fn a_bare_grid_is_named_after_its_file() {
    let name = |stem| read("@.F", stem).next().unwrap().unwrap().level;
    assert_eq!(name("cave").name(), "cave");
    assert_eq!(name("ééééééééééééééééééééééééxyz").name(), "é".repeat(24));
    assert_eq!(name("").name(), "Untitled");
}

#[test]
fn a_draft_needs_no_start_or_flag() {
    let draft = entry("name: x\ndraft: YES\n..").level;
    assert!(draft.draft && draft.start().is_none());
}

#[test]
fn each_fault_has_its_line_column_and_cause() {
    use Problem::*;
    let seventeen = format!("fuses: {}/BBBBBBBBB@/BBBBBBBB.F", "1 ".repeat(17));
    let tall = format!("@F{}", "/..".repeat(9));
    let long_name = format!("name: {}/@F", "é".repeat(25));
    let (expected, found) = (3, 2);
    for (text, line, column, problem) in [
        ("", 1, 1, Empty),
        ("; nothing/", 1, 1, Empty),
        ("name: é\u{FFFD}/@F", 1, 8, Encoding),
        ("@.F/name: b/@F", 1, 1, Nameless),
        ("name: a/ par: 3/@F", 2, 2, UnknownField),
        ("id: 1/ID: 2/@F", 2, 1, RepeatedField),
        ("best: 0/@F", 1, 7, Number(1)),
        ("id: 65536/@F", 1, 5, Number(0)),
        ("draft: maybe/@F", 1, 8, YesOrNo),
        ("/name: a", 2, 1, NoGrid),
        ("\t@é.F", 1, 3, UnknownTile('é')),
        ("@ F", 1, 2, UnknownTile(' ')),
        ("@..............F", 1, 16, TooWide),
        (&tall, 10, 1, TooTall),
        ("@.F\r\n\r..", 3, 3, Ragged { expected, found }),
        ("draft: yes/@.@", 2, 3, TwoStarts),
        ("@F/.f", 2, 2, TwoFlags),
        ("fuses: 1/@BBF", 2, 3, MissingFuse),
        ("fuses: 1, 2/@BF", 1, 11, SpareFuse),
        ("solution: rx/@F", 1, 12, UnknownMove('x')),
        ("solution: r/@.F", 1, 11, SolutionFails),
        ("fuses: 0/@BF", 1, 8, Level(LevelError::FuseLength)),
        ("fuses: 300/@BF", 1, 8, Level(LevelError::FuseLength)),
        (&seventeen, 3, 8, Level(LevelError::TooManyBombs)),
        ("name:/@F", 1, 6, Level(LevelError::NameLength)),
        (&long_name, 1, 7, Level(LevelError::NameLength)),
        ("name: a\tb/@F", 1, 7, Level(LevelError::NameCharacter)),
        ("name: a/..F", 2, 1, Level(LevelError::NoStart)),
        ("@..", 1, 1, Level(LevelError::NoFlag)),
    ] {
        let text = text.replace('/', "\n");
        let error = read(&text, "file").next().unwrap().unwrap_err();
        assert_eq!(
            (error.line, error.column, error.problem),
            (line, column, problem),
            "{text}"
        );
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    for bytes in [
        &b"name: caf\xE9\n@F"[..],
        b"@\0F\0",
        b"\xFF\xFE@\0F\0x",
        b"\xFF\xFE\0\xD8",
    ] {
        let text = decode_text(bytes);
        assert_eq!(
            read(&text, "").next().unwrap().unwrap_err().problem,
            Problem::Encoding
        );
    }
}

#[test]
fn every_level_of_a_pack_is_judged() {
    let pack = "name: a\n@?F\nname: b\n@F\nname: c\n@@F";
    let lines = read(pack, "").map(|item| item.map(|entry| entry.line).map_err(|error| error.line));
    assert!(lines.eq([Err(2), Ok(3), Err(6)]));
}

proptest! {
    #![proptest_config(seeded_cases(128))]

    #[test]
    fn a_written_level_reads_back(
        mut level in any_level(),
        name in "[!-~é世][ -~é世]{0,23}",
        best in prop::option::of(1u16..),
        draft: bool,
    ) {
        level.set_name(&name).unwrap();
        (level.best, level.draft) = (best, draft);
        prop_assert_eq!(&entry(&level.to_string()).level, &level);
    }

    #[test]
    fn any_text_gives_levels_or_faults_within_their_lines(
        text in "(name:|fuses:|solution:|draft: yes|[@FB.é;:,1r \t]|\r|\n){0,40}",
    ) {
        prop_assert!(read(&text, "file").next().is_some());
        for error in read(&text, "file").filter_map(Result::err) {
            prop_assert!((1..=error.text.chars().count() + 1).contains(&error.column));
        }
    }
}

#[test]
fn a_sokoban_file_is_named_once() {
    let xsb = "; 1\n  ####\n###  #\n#@$ .#\n######\n\n; 2\n#####\n#+$ #\n# * #\n#####\n";
    let sok = format!(
        "Title: Two\nName: One\n{}Author: A model\n",
        xsb.replace(' ', "-")
    );
    let slc = "<?xml version=\"1.0\"?>\n<SokobanLevels>\n<L>#@$.#</L>\n</SokobanLevels>";
    for text in [xsb, &sok, slc] {
        let problems: Vec<_> = read(text, "a")
            .map(|entry| entry.unwrap_err().problem)
            .collect();
        assert_eq!(problems, [Problem::Sokoban], "{text}");
    }
    for text in ["#####\n#@$.#\n#####", "#######\n#@ $.F#\n#######"] {
        assert_ne!(
            read(text, "a").next().unwrap().unwrap_err().problem,
            Problem::Sokoban
        );
    }
}
