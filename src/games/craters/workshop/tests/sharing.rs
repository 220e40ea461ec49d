use super::*;
use crate::games::craters::my_levels::tests::largest;
use quadrille_rules::craters::{Code, Naming};

fn entering_a_code() -> Rig {
    let mut rig = shelf_of(&[]);
    tap(&mut rig, "A");
    rig.choose("Enter a code");
    rig
}

fn symbols_of(level: &Level, naming: Naming) -> String {
    Code::encode(level, naming)
        .unwrap()
        .to_string()
        .replace('-', "")
}

#[test]
fn the_text_on_one_console_gives_the_level_on_another() {
    let mut giver = with_level(&level(STROLL), "Share");
    tap(&mut giver, "A");
    giver.wait(20);
    giver.shot("share-text");
    let text = giver.text();
    let code = text.split(' ').find(|word| word.contains('-')).unwrap();

    let mut taker = entering_a_code();
    taker.type_text(&code.replace('-', ""));
    tap(&mut taker, "S");
    taker.wait(20);
    assert_eq!(taker.screen(), "my-levels");
    assert_eq!(
        first_level(&taker),
        level(&STROLL.replace("Stroll", "Level 1"))
    );
}

#[test]
fn a_link_or_the_cable_carries_the_notes_and_the_text_to_type_does_not() {
    let noted = level(
        &format!(
            "author: {}/idea: Just walk./solution: rrrr/{STROLL}",
            "W".repeat(24)
        )
        .replace("/name: Stroll", ""),
    );
    let mut rig = shelf_of(core::slice::from_ref(&noted));
    tap(&mut rig, "d");
    rig.assert_shows("By W");
    rig.shot("shelf-author");
    tap(&mut rig, "A");
    rig.choose("Share");
    rig.wait(60);
    rig.shot("share-qr-noted");
    let Some(crate::CodeOnScreen::Shown(_, code)) = rig.app.code_on_screen() else {
        panic!("no code is shown");
    };
    assert_eq!(code.parse::<Code>().unwrap().decode().as_ref(), Ok(&noted));
    tap(&mut rig, "A");
    rig.wait(20);
    let text = rig.text().replace([' ', '-'], "");
    assert!(text.contains(&symbols_of(&level(STROLL), Naming::Nameless)));

    let (cable, mut other) = (
        super::super::SHARED_LEVELS,
        Box::new(crate::save::Save::new()),
    );
    assert!((cable.keep)(
        &(cable.pack)(rig.save(), 0).unwrap(),
        &mut other
    ));
    assert_eq!(other.levels().next(), Some(noted));
}

#[test]
fn a_slip_is_marked_and_the_rest_stays_to_be_corrected() {
    let code = symbols_of(&level(STROLL), Naming::Named);
    let slip = if &code[7..8] == "X" { "Y" } else { "X" };
    let mut rig = entering_a_code();
    rig.type_text(&[&code[..7], slip, &code[8..]].concat());
    tap(&mut rig, "S");
    rig.assert_shows("Check the underlined");
    rig.shot("code-slip");

    tap(&mut rig, "s A");
    rig.choose("Enter a code");
    tap(&mut rig, "B");
    rig.type_text(&code[7..8]);
    tap(&mut rig, "S");
    rig.wait(20);
    assert_eq!(first_level(&rig), level(STROLL));
}

#[test]
fn typing_stops_at_the_longest_code() {
    let mut rig = entering_a_code();
    tap(&mut rig, "S");
    rig.assert_shows("too short");
    tap(&mut rig, &"A".repeat(290));
    rig.assert_shows("280 typed");
    tap(&mut rig, "S");
    rig.assert_shows("mistyped or missing");
    rig.shot("code-longest");
    assert_eq!(rig.save().levels().count(), 0);
}

#[test]
fn the_largest_level_fits_both_pages() {
    for name in [
        "W".repeat(24),
        "WWWW ".repeat(5),
        "WWWWW WWWWWWWWW ".into(),
        "\u{10FFFD}".repeat(24),
    ] {
        let mut level = largest(0);
        level.set_name(&name).unwrap();
        let mut rig = with_level(&level, "Share");
        rig.wait(60);
        rig.shot("share-qr-largest");
        tap(&mut rig, "A");
        rig.wait(20);
        let text = rig.text().replace([' ', '-'], "");
        assert!(text.contains(&symbols_of(&level, Naming::Nameless)));
        rig.shot("share-text-largest");
    }
}

#[test]
fn a_dropped_or_doubled_character_is_pointed_at_and_mended_in_one_key() {
    let code = symbols_of(&level(STROLL), Naming::Named);
    for (typed, advice) in [
        ([&code[..7], &code[8..]], "One is missing here"),
        ([&code[..8], &code[7..]], "That one is extra"),
    ] {
        let mut rig = entering_a_code();
        rig.type_text(&typed.concat());
        tap(&mut rig, "S");
        rig.assert_shows(advice);
        rig.shot(&format!("code-{}", typed[0].len()));
        match typed[0].len() {
            7 => rig.type_text(&code[7..8]),
            _ => tap(&mut rig, "B"),
        }
        tap(&mut rig, "S");
        rig.wait(20);
        assert_eq!(first_level(&rig), level(STROLL));
    }
}
