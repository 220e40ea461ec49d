//! What the build makes of the packs in `levels/`.

use std::fs;

use quadrille_assets::levels;

const MEADOW: (&str, &str) = ("1-meadow.txt", "name: One\nid: 1\nsolution: lrr\n@.F");

/// The tables for a folder of `files`, or the message that fails the build.
fn build(files: &[(&str, &str)]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    levels::tables(folder.path())
        .map(|(code, _)| code)
        .map_err(|error| format!("{error:#}"))
}

/// The id of the level called `name`.
fn id(tables: &str, name: &str) -> u16 {
    let (before, _) = tables
        .split_once(&format!(", name: {name:?}, world"))
        .unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_pack_with_no_ids_or_solutions_follows_the_campaign_in_pages_of_nine() {
    let pack: String = (0..10)
        .map(|number| format!("name: L{number}\n@.F\n"))
        .collect();
    let tables = build(&[
        ("0_old-caves.lvl", &pack),
        MEADOW,
        ("notes.md", "?"),
        ("a.txt~", "?"),
    ])
    .unwrap();
    for expected in [
        "CAMPAIGN_LEVELS: usize = 1;",
        r#"par: Some(2), solution: "rr""#,
        r#"par: None, solution: """#,
        r#""Meadow", levels: 0..1"#,
        r#""0 old caves 1", levels: 1..10"#,
        r#""0 old caves 2", levels: 10..11"#,
    ] {
        assert!(tables.contains(expected), "{expected} is not in\n{tables}");
    }
    assert_ne!(id(&tables, "L0"), id(&tables, "L1"));
}

#[test]
fn an_invented_id_survives_renaming_and_reordering() {
    let first = build(&[MEADOW, ("a.txt", "name: Old\n@*.F\nname: Other\n@F")]).unwrap();
    let second = build(&[MEADOW, ("b.txt", "name: Other\n@F\nname: New\n@*.F")]).unwrap();
    assert_eq!(id(&first, "Old"), id(&second, "New"));
}

#[test]
fn a_draft_that_cannot_be_played_is_left_out() {
    let tables = build(&[MEADOW, ("a.txt", "name: Sketch\ndraft: yes\n..")]).unwrap();
    assert!(!tables.contains("Sketch") && tables.matches("World {").count() == 1);
}

#[test]
fn every_fault_fails_the_build_with_the_readers_message() {
    let message = build(&[
        MEADOW,
        ("a.txt", "name: a\n@?F\nname: b\nid: 1\n@F\nname: c\n@@F"),
    ])
    .unwrap_err();
    for expected in [
        "a.txt:2:2: unknown tile '?'",
        "    @?F\n     ^",
        "a.txt:3: \"One\" has id 1",
        "a.txt:7:2: a second start",
    ] {
        assert!(
            message.contains(expected),
            "{expected} is not in\n{message}"
        );
    }
    assert!(build(&[]).unwrap_err().contains("the campaign is missing"));
}

#[test]
fn an_idea_is_the_comment_above_a_level_and_must_fit() {
    let pack = "; Idea: Not this one.\nname: A\n@F\n\n; Long.\r\n ; IDEA : Go right. \r\n; More.\rname: B\n@.F\nname: C\n@..F";
    let tables = build(&[MEADOW, ("a.txt", pack)]).unwrap();
    let ideas: Vec<_> = tables
        .split("idea: ")
        .skip(1)
        .map(|rest| rest.split(", snapshot").next().unwrap())
        .collect();
    assert_eq!(
        ideas,
        ["\"\"", "\"Not this one.\"", "\"Go right.\"", "\"\""]
    );
    let long = format!("; Idea: {}\nname: A\n@F", "x".repeat(45));
    assert!(
        build(&[MEADOW, ("a.txt", &long)])
            .unwrap_err()
            .contains("a.txt:2: its idea has more than 44")
    );
}
