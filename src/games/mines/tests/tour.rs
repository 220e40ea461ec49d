//! A way to each screen, from the home screen of a full save.

use crate::testing::{Stop, go, pause};

pub(crate) const TOUR: &[Stop] = &[
    ("menu", |rig| go(rig, "Mines", &[])),
    ("help", |rig| go(rig, "Mines", &["How to play"])),
    ("options", |rig| go(rig, "Mines", &["Options"])),
    ("mines-records", |rig| go(rig, "Mines", &["Records"])),
    ("pause", |rig| pause(rig, "Mines", &[])),
    ("mines", |rig| pause(rig, "Mines", &["Resume"])),
    ("mines-statistics", |rig| {
        go(rig, "Mines", &["Records", "Statistics"])
    }),
    ("mines-school", |rig| go(rig, "Mines", &["School"])),
    ("mines-lesson", |rig| {
        go(rig, "Mines", &["School", "Satisfied"])
    }),
    ("mines-map", |rig| go(rig, "Mines", &["Expedition"])),
    ("mines-code", |rig| {
        go(rig, "Mines", &[]);
        rig.select("Custom");
        rig.press(crate::Buttons::DOWN);
        rig.choose("A code");
    }),
    ("mines-history", |rig| {
        go(rig, "Mines", &["Records", "History"])
    }),
    ("mines-replays", |rig| {
        go(rig, "Mines", &["Records", "Replays"])
    }),
    ("mines-replay", |rig| {
        go(rig, "Mines", &["Records", "Replays", "Best Expert"]);
        // A replay in full flow is never still.
        rig.wait(60);
        rig.press(crate::Buttons::A);
    }),
];
