//! A way to each screen, from the home screen of a full save.

use crate::levels::campaign::{CAMPAIGN_LEVELS, LEVELS};
use crate::testing::{Stop, Walker, go, pause};
use crate::{Buttons, Event};

fn first_shelved(rig: &mut Walker, row: &str) {
    go(rig, "Craters", &["My Levels"]);
    rig.press(Buttons::DOWN);
    rig.press(Buttons::A);
    rig.choose(row);
}

/// Makes room on the full shelf, and starts a new level by way of `row`.
fn new_level(rig: &mut Walker, row: &str) {
    first_shelved(rig, "Delete");
    ["Delete", "+ New level", row]
        .iter()
        .for_each(|row| rig.choose(row));
}

/// Says yes if asked to abandon the unfinished game.
fn abandon(rig: &mut Walker) {
    if rig.app.context().is_asking() {
        rig.press(Buttons::DOWN);
        rig.press(Buttons::A);
    }
}

fn win_the_last_level(rig: &mut Walker) {
    let last = &LEVELS[CAMPAIGN_LEVELS - 1];
    go(rig, "Craters", &["Choose a level"]);
    for _ in 0..8 {
        if !rig.text().contains("MOON") {
            rig.press(Buttons::R);
        }
    }
    for button in [Buttons::DOWN, Buttons::RIGHT]
        .into_iter()
        .flat_map(|button| [button; 2])
    {
        if !rig.text().contains(last.name) {
            rig.press(button);
        }
    }
    rig.press(Buttons::A);
    abandon(rig);
    last.solution
        .iter()
        .for_each(|&direction| rig.steer(direction));
    rig.wait_for(Event::Screen("craters-ending"));
}

pub(crate) const TOUR: &[Stop] = &[
    ("menu", |rig| go(rig, "Craters", &[])),
    ("pause", |rig| pause(rig, "Craters", &[])),
    ("craters", |rig| pause(rig, "Craters", &["Resume"])),
    ("craters-levels", |rig| {
        go(rig, "Craters", &["Choose a level"])
    }),
    ("craters-solution", |rig| {
        pause(rig, "Craters", &["See solution"]);
        abandon(rig);
    }),
    ("craters-ending", win_the_last_level),
    ("my-levels", |rig| go(rig, "Craters", &["My Levels"])),
    ("editor", |rig| first_shelved(rig, "Edit")),
    ("name-level", |rig| first_shelved(rig, "Rename")),
    ("share", |rig| first_shelved(rig, "Share")),
    ("share-text", |rig| {
        first_shelved(rig, "Share");
        rig.wait(120);
        rig.press(Buttons::A);
    }),
    ("copy-level", |rig| new_level(rig, "Copy a won level")),
    ("enter-code", |rig| new_level(rig, "Enter a code")),
];
