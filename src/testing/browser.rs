//! What the core does for a browser: no cable and no sleep, a pause on request, and a refused storage.

use super::Rig;
use super::rig::SLEEP;
use crate::{Buttons, Platform};

fn in_browser() -> Rig {
    let mut rig = Rig::new();
    rig.platform = Platform {
        has_cable: false,
        can_sleep: false,
        ..Platform::CONSOLE
    };
    rig.power_cycle();
    rig
}

#[test]
fn without_a_cable_home_offers_every_mode_but_link_play() {
    let mut rig = in_browser();
    rig.wait(90);
    rig.shot("home-in-a-browser");
    assert!(!rig.text().contains("Link"));
    for (title, screen) in [("Trophies", "trophies"), ("Medley", "calendar")] {
        rig.open_mode(title);
        assert_eq!(rig.screen(), screen);
        rig.go_home();
    }
}

#[test]
fn without_sleep_no_menu_offers_it_and_nothing_leads_to_it() {
    let mut rig = in_browser();
    rig.open_game("Swap");
    rig.press(Buttons::A);
    rig.wait_until(|rig| rig.screen() == "swap");
    rig.app.pause();
    rig.wait(30);
    assert!(rig.text().contains("Settings Quit"), "{}", rig.text());
    rig.choose("Settings");
    for _ in 0..11 {
        assert!(!rig.text().contains("Sleep"));
        rig.press(Buttons::DOWN);
    }
    rig.press(SLEEP.into_iter().fold(Buttons::NONE, |all, it| all | it));
    let minutes = usize::from(rig.app.context().settings().sleep_minutes);
    assert!(minutes > 0);
    rig.wait(minutes * 3600);
    assert_eq!(rig.screen(), "settings");
}

#[test]
fn a_refused_storage_is_told_once_for_each_time_that_it_begins() {
    let mut rig = in_browser();
    for _ in 0..2 {
        rig.app.set_storage_refused(true);
        rig.wait(1);
        rig.assert_shows("refuses to store");
        rig.shot("storage-refused");
        rig.choose("OK");
        rig.app.set_storage_refused(true);
        rig.wait(1);
        rig.assert_shows("✗ Not saving");
        rig.app.set_storage_refused(false);
        rig.wait(1);
        assert!(!rig.text().contains("Not saving"));
    }
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let mut rig = in_browser();
    rig.open_game("Snake");
    let long = format!("#level={}", "A".repeat(9000));
    for (link, cause) in [
        ("#", "#medley=CODE or #day=DATE"),
        ("#day=2027-02-30", "no such day"),
        ("#day=2100-01-01", "from 2026 to 2099"),
        ("#mystery=1", "#level=CODE or #medley=CODE"),
        ("#level=", "too short"),
        ("#level=1ABCD-EFGHJ", "checksum"),
        ("#level=1A\u{10FFFD}A", "the character"),
        (&long, "at most 280"),
        ("#medley=ABCDEU", "the character 'U'"),
        ("#medley=ABCDEFG", "this has 7"),
        ("#medley=ZZZZZZ", "a character is wrong"),
    ] {
        let refusal = rig.app.open_link(link).unwrap_err();
        assert!(refusal.contains(cause), "{link}: {refusal}");
    }
    assert!(
        rig.app
            .enter_code("ABCDEF")
            .unwrap_err()
            .contains("not asking")
    );
    rig.assert_shows("SNAKE");
}
