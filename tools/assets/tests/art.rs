//! The art compiler: what it makes of good text, and says about bad.

use quadrille_assets::art;

const PALETTE: &str = "palette P\n a first #f80000\n b second #000008 #000800 #080000 #ffffff\n";
const FONT: &str = "font F 2\nglyphs A ? space\n#. ######### .\n.# ........# .\nalias A aÀ\n";

fn translate(text: impl Into<Vec<u8>>) -> Result<String, String> {
    art::translate(&[("x.art".to_owned(), text.into())]).map_err(|error| error.to_string())
}

/// Three lines of palette, the heading on line 4, then `top` above seven blank rows.
fn picture(heading: &str, top: &str) -> String {
    let blank = top.replace(|c| c != ' ', ".") + "\n";
    format!("{PALETTE}picture {heading}\n{top}\n{}", blank.repeat(7))
}

#[track_caller]
fn assert_emits(text: &str, part: &str) {
    let code = translate(text).unwrap();
    assert!(code.contains(part), "no `{part}` in\n{code}");
}

#[test]
fn the_same_art_always_makes_the_same_tables() {
    let tables = || art::tables("../../gfx".as_ref()).unwrap();
    assert!(tables() == tables());
}

#[test]
fn one_colour_serves_every_theme_and_four_serve_one_each() {
    for start in [
        "[[[0, 31, 1024,",
        "[0, 31, 32,",
        "[0, 31, 1,",
        "[0, 31, 32767,",
    ] {
        assert_emits(PALETTE, start);
    }
}

#[test]
fn equal_tiles_are_stored_once_after_the_blank_one() {
    let text = picture("X 16x8 P", "ab.............. ab......ab......");
    assert_emits(
        &text,
        "first: 0, columns: 2, rows: 1, frames: 2, palette: P",
    );
    assert_emits(
        &text,
        "= [[0, 0, 0, 0, 0, 0, 0, 0], [33, 0, 0, 0, 0, 0, 0, 0]];",
    );
    assert_emits(&text, "[u16; 4] = [1, 0, 1, 1];");
}

#[test]
fn turns_go_clockwise() {
    let (left, right) = (1, 1 << 28);
    let corners = [(0, left), (0, right), (7, right), (7, left)].map(|(row, word)| {
        let mut tile = [0; 8];
        tile[row] = word;
        format!("{tile:?}")
    });
    assert_emits(&picture("X 8x8 P turns", "a......."), &corners.join(", "));
}

#[test]
fn a_font_starts_with_its_question_mark_and_splits_wide_glyphs() {
    assert_emits(
        FONT,
        "&[Glyph { first: 0, width: 9 }, Glyph { first: 4, width: 2 },",
    );
    assert_emits(
        FONT,
        "others: &[('À', 1)], rows: &[4294967295, 0, 15, 15, 15, 240, 0, 0]",
    );
}

#[test]
fn an_editors_habits_change_nothing() {
    let text = picture("X 8x8 P", "ab......") + FONT;
    for variant in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n; a comment\n\t"),
        text.replace(' ', "\t"),
        format!("\u{feff}{text}"),
        text.trim_end().to_owned(),
    ] {
        assert_eq!(translate(variant), Ok(translate(&*text).unwrap()));
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    let row = "a.......";
    let sixteen: String = ('a'..='p')
        .map(|key| format!("{key} r #000000\n"))
        .collect();
    for (text, expected) in [
        ("\nsprite X".to_owned(), "2: expected `palette`"),
        ("palette gem".to_owned(), "1: expected a name"),
        (PALETTE.repeat(2), "4: P is already at x.art:1"),
        (
            PALETTE.replace("#f80000", "red"),
            "2: `red` is not a colour",
        ),
        (PALETTE.replace(" #ffffff", ""), "3: expected a key, a role"),
        (PALETTE.replace(" b ", " . "), "3: the key `.` is taken"),
        (
            format!("palette P\n{sixteen}"),
            "17: a palette holds at most 15",
        ),
        (picture("X 8x9 P", row), "4: `8x9` is not a size"),
        (picture("X 8x8 Q", row), "4: no palette is named Q"),
        (
            picture("X 8x16 P", row),
            "4: 8 rows do not make frames of 16",
        ),
        (picture("X 16x8 P turns", row), "4: only a square"),
        (
            picture("X 8x8 P", "a......"),
            "5: `a......` is 7 pixels wide",
        ),
        (picture("X 8x8 P", "z......."), "5: P has no key `z`"),
        (format!("{PALETTE}picture X 8x8 P"), "4: a picture has 1 to"),
        (FONT.replace('?', "!"), "1: a font needs a glyph for `?`"),
        (FONT.replace(" space", ""), "3: expected 2 drawings"),
        (FONT.replace("\n.# ", "\n.x "), "4: `.x` is not 2 pixels"),
        (FONT.replace("alias A", "alias B"), "5: `B` is not drawn"),
        (FONT.replace("aÀ", "aa"), "5: `a` already has a glyph"),
    ] {
        let error = translate(text).unwrap_err();
        assert!(error.starts_with(&format!("x.art:{expected}")), "{error}");
    }
    let error = translate(*b"; one\n; caf\xe9").unwrap_err();
    assert!(error.starts_with("x.art:2: not UTF-8"), "{error}");
    let error = translate(*b"\xff\xfe;\0").unwrap_err();
    assert!(error.starts_with("x.art:1: not UTF-8"), "{error}");
}
