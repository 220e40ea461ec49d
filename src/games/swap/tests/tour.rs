//! A way to each screen, from the home screen of a full save.

use quadrille_rules::Time;
use quadrille_rules::swap::Size;

use super::teaching::slip;
use super::{make, play, solve};
use crate::games::swap::records::{Climb, Ladder};
use crate::save::Save;
use crate::testing::{Stop, Walker, go};
use crate::{Buttons, Event};

/// To the last rung's last move, in the longest time.
fn top_of_ladder(rig: &mut Walker) {
    let mut save = Save::new();
    save.load(&mut *rig.memory);
    let climb = Some(Climb {
        rung: Size::RUNGS - 1,
        time: Time::LONGEST,
        is_hinted: true,
    });
    save.put(&Ladder {
        climb,
        ..save.get_or_default()
    });
    save.flush(&mut *rig.memory);
    rig.power_cycle();
    go(rig, "Swap", &["Continue"]);
}

fn curtain_call(rig: &mut Walker) {
    top_of_ladder(rig);
    rig.press(Buttons::A);
    rig.wait_for(Event::Screen("swap-curtain-call"));
    rig.wait(100);
}

fn last_board(rig: &mut Walker) {
    go(rig, "Swap", &["Puzzle book"]);
    // Back past the extras, to the end of the finale.
    for button in [Buttons::L, Buttons::UP, Buttons::LEFT, Buttons::DOWN] {
        rig.press(button);
    }
}

fn play_last_board(rig: &mut Walker) {
    last_board(rig);
    rig.press(Buttons::A);
    rig.choose("Start a new game");
}

fn tutorial(rig: &mut Walker) {
    go(rig, "Swap", &["Tutorial", "Start a new game"]);
}

/// Wins the tutorial's first `count` rows.
fn take_lessons(rig: &mut Walker, count: usize) {
    tutorial(rig);
    for _ in 0..count {
        solve(rig);
        rig.wait(150);
    }
}

/// To a verdict on a tall board, which plays on to a jam.
fn explained_loss(rig: &mut Walker) {
    play_last_board(rig);
    let line = slip(play(rig).choice.puzzle(), None);
    line.into_iter().for_each(|made| make(rig, made));
    rig.press(Buttons::SELECT);
    rig.wait(120);
}

pub(crate) const TOUR: &[Stop] = &[
    ("menu", |rig| go(rig, "Swap", &[])),
    ("swap", |rig| go(rig, "Swap", &["Continue"])),
    ("swap", top_of_ladder),
    ("swap", play_last_board),
    ("swap", |rig| {
        go(rig, "Swap", &["Puzzle book"]);
        rig.press(Buttons::A);
        rig.choose("Start a new game");
    }),
    ("swap", tutorial),
    ("swap", |rig| {
        take_lessons(rig, 1);
        for button in [Buttons::A, Buttons::LEFT, Buttons::A] {
            rig.press(button);
        }
    }),
    ("swap", explained_loss),
    ("swap", |rig| {
        play_last_board(rig);
        rig.ask_for_hint();
        rig.wait(4);
        rig.ask_for_hint();
    }),
    ("swap-solution", |rig| {
        play_last_board(rig);
        rig.press(Buttons::START);
        rig.choose("See solution");
        rig.choose("Show me");
    }),
    ("result", |rig| take_lessons(rig, 3)),
    ("swap-book", last_board),
    ("swap-sizes", |rig| go(rig, "Swap", &["Play a row"])),
    ("swap-curtain-call", curtain_call),
    ("result", |rig| {
        go(rig, "Swap", &["Continue"]);
        rig.press(Buttons::A);
        rig.wait_for(Event::Screen("result"));
    }),
    ("result", |rig| {
        play_last_board(rig);
        solve(rig);
        rig.wait_for(Event::Screen("result"));
    }),
    ("result", |rig| {
        curtain_call(rig);
        rig.press(Buttons::A);
    }),
];
