//! A walk to every screen, from a save full of the longest values.
//!
//! The rig fails on clipped or overlapping text on the way. Each game's own
//! tests add the long values that only play can make.

use super::Rig;
use super::flaky::Flaky;
use crate::levels::campaign::{CAMPAIGN_LEVELS, LEVELS};
use crate::preferences::Theme;
use crate::save::settings::Settings;
use crate::{Buttons, Event};

type Walker = Rig<Flaky>;
type Walk = fn(&mut Walker);

/// Opens a game and chooses a row on each menu in turn.
fn go(rig: &mut Walker, game: &str, rows: &[&str]) {
    rig.open_game(game);
    rows.iter().for_each(|row| rig.choose(row));
}

fn settings(rig: &mut Walker, rows: &[&str]) {
    rig.press(Buttons::SELECT);
    rows.iter().for_each(|row| rig.choose(row));
}

fn pause(rig: &mut Walker, game: &str, rows: &[&str]) {
    go(rig, game, &["Continue"]);
    rig.wait(60);
    rig.press(Buttons::START);
    rows.iter().for_each(|row| rig.choose(row));
}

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

/// Each screen's name in the trace, and a way to it from the home screen.
pub(super) const STOPS: &[(&str, Walk)] = &[
    ("home", |_| {}),
    ("demo", |rig| rig.wait_for(Event::Screen("demo"))),
    ("settings", |rig| settings(rig, &[])),
    ("controls", |rig| settings(rig, &["Buttons"])),
    ("erase", |rig| settings(rig, &["Erase"])),
    ("about", |rig| settings(rig, &["About"])),
    ("sleep", |rig| pause(rig, "Swap", &["Sleep"])),
    ("menu", |rig| go(rig, "Mines", &[])),
    ("menu", |rig| go(rig, "Craters", &[])),
    ("menu", |rig| go(rig, "Snake", &[])),
    ("menu", |rig| go(rig, "Swap", &[])),
    ("help", |rig| go(rig, "Mines", &["How to play"])),
    ("pause", |rig| pause(rig, "Mines", &[])),
    ("pause", |rig| pause(rig, "Craters", &[])),
    ("pause", |rig| pause(rig, "Snake", &[])),
    ("mines", |rig| pause(rig, "Mines", &["Resume"])),
    ("mines-statistics", |rig| go(rig, "Mines", &["Statistics"])),
    ("mines-history", |rig| go(rig, "Mines", &["History"])),
    ("mines-replays", |rig| go(rig, "Mines", &["Replays"])),
    ("mines-replay", |rig| {
        go(rig, "Mines", &["Replays", "Best Expert"])
    }),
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
    ("snake", |rig| pause(rig, "Snake", &["Resume"])),
    ("snake-options", |rig| go(rig, "Snake", &["Options"])),
    ("snake-scoreboards", |rig| {
        go(rig, "Snake", &["Scoreboards"])
    }),
    ("snake-initials", |rig| {
        go(rig, "Snake", &["Continue"]);
        rig.wait_for(Event::Screen("snake-initials"));
    }),
    ("swap", |rig| go(rig, "Swap", &["Continue"])),
    ("swap-sizes", |rig| go(rig, "Swap", &["All sizes"])),
    ("result", |rig| {
        go(rig, "Swap", &["Continue"]);
        rig.press(Buttons::A);
        rig.wait_for(Event::Screen("result"));
    }),
];

#[test]
fn every_screen_holds_the_longest_values_in_every_theme() {
    for theme in Theme::ALL {
        let full = Rig::with_save(|save| {
            crate::save::fill(save);
            save.put(&Settings {
                theme,
                ..save.get_or_default::<Settings>()
            });
        });
        for (index, (screen, walk)) in STOPS.iter().enumerate() {
            println!("{theme:?} {screen}");
            let mut rig = Rig::with_memory(Flaky::new(*full.memory));
            walk(&mut rig);
            assert_eq!(rig.screen(), *screen);
            rig.shot(&format!("tour-{theme:?}-{index:02}-{screen}"));
        }
    }
}
