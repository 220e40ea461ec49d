//! A way to each screen, from the home screen of a full save.

use crate::testing::{Stop, go, pause};
use crate::{Buttons, Event};

pub(crate) const TOUR: &[Stop] = &[
    ("menu", |rig| go(rig, "Snake", &[])),
    ("pause", |rig| pause(rig, "Snake", &[])),
    ("snake", |rig| pause(rig, "Snake", &["Resume"])),
    ("snake-journey", |rig| go(rig, "Snake", &["Journey"])),
    ("snake-card", |rig| {
        go(rig, "Snake", &["Journey"]);
        rig.press(Buttons::A);
    }),
    ("snake-line-up", |rig| go(rig, "Snake", &["Match"])),
    ("snake-ending", |rig| {
        go(rig, "Snake", &["Journey"]);
        // Down and a page back from the first stage is the last.
        rig.press(Buttons::DOWN);
        rig.press(Buttons::L);
        super::journey::begin_stage(rig);
        super::journey::win_stage(rig);
        rig.wait_for(Event::Screen("snake-ending"));
    }),
    ("options", |rig| {
        go(rig, "Snake", &[]);
        rig.select("Endless");
        rig.choose("Options");
    }),
    ("snake-records", |rig| go(rig, "Snake", &["Records"])),
    ("snake-scoreboards", |rig| {
        go(rig, "Snake", &["Records", "Scoreboards"])
    }),
    ("snake-initials", |rig| {
        go(rig, "Snake", &["Continue"]);
        rig.wait_for(Event::Screen("snake-initials"));
    }),
];
