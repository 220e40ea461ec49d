//! Levels that links open.

use quadrille_rules::craters::{Code, Level, Naming};
use quadrille_rules::testing::craters::level;

use crate::games::craters::my_levels::{self, Scores};
use crate::games::craters::records::Unfinished;
use crate::testing::Rig;
use crate::{Buttons, CodeOnScreen};

fn stroll() -> Level {
    level("name: Stroll/best: 5/@.*F")
}

fn link(level: &Level, naming: Naming) -> String {
    let code = Code::encode(level, naming).unwrap();
    format!("https://example.org/#level={code}")
}

fn open(rig: &mut Rig, level: &Level, naming: Naming) {
    rig.app.open_link(&link(level, naming)).unwrap();
    rig.wait(1);
    assert_eq!(rig.screen(), "craters");
}

fn win(rig: &mut Rig) {
    (0..3).for_each(|_| rig.press(Buttons::RIGHT));
    rig.wait_until(|rig| rig.screen() == "result");
}

fn keep_from_pause(rig: &mut Rig) {
    rig.press(Buttons::START);
    rig.choose("Keep level");
}

#[test]
fn a_level_is_played_and_kept_with_both_scores() {
    let mut rig = Rig::new();
    open(&mut rig, &stroll(), Naming::Named);
    rig.assert_shows("Stroll   To beat: 5");
    rig.shot("link-opened");
    win(&mut rig);
    rig.assert_shows("You beat its maker!");
    rig.shot("link-won");
    assert_eq!(rig.save().levels().count(), 0);
    rig.choose("Keep level");
    rig.shot("link-kept");
    rig.choose("OK");
    assert!(!rig.text().contains("Keep level"));
    rig.wait_until_saved();
    rig.power_cycle();
    assert_eq!(Vec::from_iter(rig.save().levels()), [stroll()]);
    let (makers, own) = (Some(5), Some(3));
    assert_eq!(
        my_levels::scores(rig.save(), 0, makers),
        Scores { makers, own }
    );
}

#[test]
fn a_level_that_is_on_the_shelf_is_not_offered_again_and_its_wins_count_there() {
    for naming in [Naming::Named, Naming::Nameless] {
        let mut rig = Rig::new();
        open(&mut rig, &stroll(), naming);
        keep_from_pause(&mut rig);
        open(&mut rig, &stroll(), naming);
        assert!(!rig.text().contains("Keep"));
        win(&mut rig);
        assert!(!rig.text().contains("Keep"));
        assert_eq!(my_levels::scores(rig.save(), 0, Some(5)).own, Some(3));
    }
}

#[test]
fn a_full_shelf_and_an_unfinished_game_are_left_as_they_are() {
    let mut rig = Rig::with_save(my_levels::fill);
    rig.wait(600);
    rig.open_game("Craters");
    rig.choose("Play");
    rig.press(Buttons::RIGHT);
    open(&mut rig, &stroll(), Naming::Named);
    let unfinished = |rig: &Rig| rig.save().encoded::<Unfinished>(()).map(<[u8]>::to_vec);
    let before = unfinished(&rig);
    assert!(before.is_some());
    rig.ask_for_hint();
    rig.wait(600);
    keep_from_pause(&mut rig);
    rig.assert_shows("THE SHELF IS FULL");
    rig.choose("OK");
    rig.choose("Resume");
    win(&mut rig);
    rig.choose("Play again");
    win(&mut rig);
    rig.choose("Quit");
    assert_eq!(unfinished(&rig), before);
    assert!(
        rig.save()
            .levels()
            .eq((0..24).map(my_levels::tests::largest))
    );
    rig.choose("Continue");
    rig.assert_shows("1/8");
}

#[test]
fn the_widest_name_and_the_highest_score_fit() {
    let mut rig = Rig::new();
    let mut largest = my_levels::tests::largest(1);
    largest.set_name(&"W".repeat(24)).unwrap();
    open(&mut rig, &largest, Naming::Named);
    rig.assert_shows("To beat: 65535");
    rig.shot("link-largest");
    rig.press(Buttons::START);
    rig.shot("link-paused");
    rig.assert_shows("Keep level");
}

#[test]
fn a_link_is_pasted_in_and_both_pages_of_its_code_offer_it_again() {
    let mut rig = Rig::new();
    rig.open_game("Craters");
    rig.choose("My Levels");
    rig.press(Buttons::A);
    rig.choose("Enter a code");
    let link = link(&stroll(), Naming::Named);
    rig.app.enter_code(&link).unwrap();
    rig.wait_until(|rig| rig.screen() == "my-levels");
    assert!(rig.app.code_on_screen().is_none());
    rig.settle();
    rig.press(Buttons::A);
    rig.choose("Share");
    for page in ["share", "share-text"] {
        assert_eq!(rig.screen(), page);
        let Some(CodeOnScreen::Shown(kind, code)) = rig.app.code_on_screen() else {
            panic!("{page} shows no code");
        };
        assert!(link.ends_with(&format!("#{}={code}", kind.key)));
        rig.press(Buttons::A);
    }
}
