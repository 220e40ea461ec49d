//! Runs without an owner. The medley's tests see them on the screen.

use quadrille_rules::{Medal, Time};

use super::{Length, Run, bot_at};
use crate::cost::Budget;
use crate::games::{DESCRIPTIONS, Games};
use crate::shell::Context;
use crate::{Buttons, FastPaths};

/// Has the bot finish `run`, and returns its clock.
fn finish(run: Run) -> Time {
    finish_at(run, 4)
}

fn finish_at(run: Run, pace: u32) -> Time {
    Time(play(run, pace).iter().map(|round| round.1.0).sum())
}

/// For each round, a hash of the presses that won it, and its time.
pub(super) fn play(mut run: Run, pace: u32) -> Vec<(u32, Time)> {
    let (mut rounds, mut split, mut presses) = (Vec::new(), 0, 0_u32);
    let (mut games, mut cx) = (
        Box::new(Games::new()),
        Box::new(Context::new(crate::save::Save::new(), FastPaths::PORTABLE)),
    );
    games.plug_in_example();
    cx.load_settings();
    for _ in 0..60_000 {
        let before = run.clock();
        cx.frame.begin();
        cx.was_picture_held = core::mem::take(&mut cx.holds_picture);
        (cx.budget, cx.needs_new_screen) = (Budget::new(), false);
        let buttons = bot_at(&run, &games, pace);
        if buttons != Buttons::NONE {
            presses = presses.wrapping_mul(31).wrapping_add(buttons.bits().into());
        }
        cx.input.update(buttons, false);
        let is_finished = run.update(&mut games, &mut cx).is_ready();
        assert!(run.clock() >= before && !cx.is_asking());
        assert_eq!(cx.save.take_bytes_put(), 0);
        assert_eq!(run.progress() == 100, run.rounds_won() == run.rounds());
        if run.rounds_won() > rounds.len() {
            let time = run.clock().0 - core::mem::replace(&mut split, run.clock().0);
            rounds.push((core::mem::take(&mut presses), Time(time)));
        }
        if is_finished {
            return rounds;
        }
    }
    panic!(
        "{:?} never ends, with {} losses",
        run.game_and_course(),
        run.losses()
    );
}

#[test]
fn a_medley_follows_from_its_length_and_seed() {
    for length in Length::ALL {
        let times = [7, 7, 8].map(|seed| finish(Run::medley(length, seed)));
        assert!(times[0] == times[1] && times[0] != times[2], "{times:?}");
    }
}

#[test]
fn every_game_can_be_raced_from_its_first_course_to_its_last() {
    for (index, game) in DESCRIPTIONS.iter().enumerate() {
        let courses = game.races.count;
        for course in (0..courses).step_by(7).chain(courses.checked_sub(1)) {
            assert!(!(game.races.name)(course).is_empty());
            finish(Run::race(index, course, course.into()));
        }
        // A course may come from the cable, so any must be playable.
        finish(Run::race(index, u16::MAX, 0));
    }
}

/// `docs/medley.md` gives this method.
#[test]
fn the_medal_times_follow_from_a_faultless_players() {
    for length in Length::ALL {
        let mut times: Vec<_> = (0..15)
            .map(|seed| finish_at(Run::medley(length, seed), 15).seconds())
            .collect();
        times.sort();
        let wanted = [6.0, 4.0, 2.5].map(|factor| {
            let quarters = (f64::from(times[7]) * factor / 15.0).round();
            15 * quarters as u32
        });
        let limits = Medal::FOR_TIME.map(|medal| length.limit(medal).seconds());
        assert_eq!(limits, wanted, "{length:?}: {times:?}");
    }
}
