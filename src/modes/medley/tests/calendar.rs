use quadrille_rules::Day;

use super::*;
use crate::modes::medley::days;
use crate::modes::medley::records::Stamps;
use crate::{CodeOnScreen, Platform};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn cursor(rig: &Rig) -> String {
    medley(rig).day.unwrap().to_string()
}

fn stamp(rig: &Rig, date: &str) -> Option<Medal> {
    Stamps::of(rig.save()).on(day(date))
}

/// On the calendar, which has been told that it is the first of January 2027.
fn dated() -> Rig {
    let mut rig = Rig::new();
    rig.open_mode("Medley");
    rig.press(Buttons::A);
    rig
}

fn reopened(rig: &mut Rig) {
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_mode("Medley");
}

#[test]
fn the_date_is_asked_once_and_then_the_calendar_opens_on_the_first_gap_after_the_last_day_played() {
    let mut rig = Rig::new();
    rig.open_mode("Medley");
    rig.assert_shows("What is today's date?");
    rig.shot("calendar-asking");
    for button in [Buttons::R, Buttons::DOWN, Buttons::LEFT, Buttons::A] {
        rig.press(button);
    }
    rig.shot("calendar-empty");
    rig.press(Buttons::A);
    rig.assert_shows("Sunday, 2027-02-07");
    rig.shot("calendar-card");
    finish(&mut rig);
    rig.assert_shows("STAMPED!");
    rig.shot("calendar-result");
    rig.wait_until_saved();
    rig.write_script("day-win");
    assert_eq!(stamp(&rig, "2027-02-07"), Some(Medal::Gold));

    reopened(&mut rig);
    assert!(cursor(&rig) == "2027-02-08" && !rig.text().contains("What is"));
    // A missed day is made up, and the next opening passes over the one that is done.
    for button in [Buttons::LEFT, Buttons::LEFT, Buttons::A] {
        rig.press(button);
    }
    finish(&mut rig);
    reopened(&mut rig);
    assert_eq!(cursor(&rig), "2027-02-08");
    rig.assert_shows("2 stamped");
}

#[test]
fn a_slow_first_try_sets_the_stamp_and_practice_leaves_it() {
    let mut rig = dated();
    rig.press(Buttons::A);
    rig.wait_for(Event::Screen("mines"));
    rig.wait(days::limit(day("2027-01-01"), Medal::Gold).0 as usize);
    finish(&mut rig);
    assert_eq!(stamp(&rig, "2027-01-01"), Some(Medal::Silver));
    rig.choose("Practise");
    rig.assert_shows("Not a first try");
    finish(&mut rig);
    rig.assert_shows("Practice leaves the stamp");
    assert_eq!(stamp(&rig, "2027-01-01"), Some(Medal::Silver));
    rig.choose("Quit");
    assert_eq!(rig.screen(), "calendar");
}

#[test]
fn leaving_keeps_the_first_try_and_its_clock() {
    let mut rig = dated();
    rig.press(Buttons::A);
    play_until(&mut rig, |rig| medley(rig).run.rounds_won() == 2);
    rig.press(Buttons::START);
    let clock = medley(&rig).run.clock();
    rig.choose("Quit");
    reopened(&mut rig);
    rig.assert_shows("Your run is waiting.");
    rig.press(Buttons::RIGHT);
    rig.press(Buttons::A);
    rig.shot("calendar-give-up");
    rig.choose("Keep it");
    rig.press(Buttons::LEFT);
    rig.press(Buttons::A);
    assert_eq!(medley(&rig).run.clock(), clock);
    finish(&mut rig);
    assert_eq!(stamp(&rig, "2027-01-01"), Some(Medal::Gold));
}

#[test]
fn no_way_of_starting_again_gives_a_fresh_first_try() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| {
            rig.press(Buttons::START);
            rig.choose("Restart");
            rig.assert_shows("earns only bronze");
            rig.choose("Restart");
        },
        |rig| {
            rig.press(Buttons::START);
            rig.choose("Quit");
            rig.press(Buttons::SELECT);
            rig.choose("Short");
            rig.choose("Give it up");
            finish(rig);
            reopened(rig);
            rig.assert_shows("Finish it for bronze");
            rig.press(Buttons::A);
        },
        |rig| {
            rig.app.open_link("#day=2027-01-02").unwrap();
            rig.press(Buttons::A);
            rig.choose("Give it up");
            finish(rig);
            rig.app.open_link("#day=2027-01-01").unwrap();
            rig.settle();
            rig.press(Buttons::A);
        },
        |rig| {
            reopened(rig);
            rig.press(Buttons::A);
        },
    ];
    for start_again in ways {
        let mut rig = dated();
        rig.press(Buttons::A);
        play_until(&mut rig, |rig| medley(rig).run.clock().0 > 20);
        start_again(&mut rig);
        finish(&mut rig);
        rig.assert_shows("so it is bronze");
        assert_eq!(stamp(&rig, "2027-01-01"), Some(Medal::Bronze));
    }
}

#[test]
fn a_full_week_and_a_full_month_each_earn_a_trophy() {
    let mut rig = Rig::with_save(|save| {
        let others = day("2027-02-01")
            .whole_month()
            .filter(|&it| it % 28 > 5 || it % 28 < 4);
        others.for_each(|it| Stamps::add(Day::clamped(it), Medal::FOR_TIME[it as usize % 3], save));
        Stamps::add(day("2027-02-01"), Medal::Gold, save);
    });
    let trophies = |rig: &Rig| {
        let won = crate::records::trophies(rig.save()).filter(|it| it.1);
        Vec::from_iter(won.map(|it| it.0.name))
    };
    rig.app.open_link("#day=2027-02-02").unwrap();
    rig.wait(30);
    rig.shot("calendar-gap");
    assert!(trophies(&rig).is_empty());
    rig.press(Buttons::A);
    finish(&mut rig);
    rig.assert_shows("That fills the month!");
    rig.choose("Quit");
    rig.wait(600);
    rig.assert_shows("Full month");
    rig.shot("calendar-full");
    assert_eq!(trophies(&rig), ["Full Week", "Full Month"]);
}

#[test]
fn a_browser_opens_on_today_without_asking_and_is_given_a_result_to_share() {
    let mut rig = Rig::new();
    rig.platform = Platform {
        today: Some(day("2027-03-17")),
        ..Platform::CONSOLE
    };
    rig.power_cycle();
    rig.open_mode("Medley");
    rig.assert_shows("Today");
    rig.press(Buttons::RIGHT);
    rig.shot("calendar-today");
    rig.press(Buttons::A);
    rig.wait_for(Event::Screen("mines"));
    rig.wait(8000);
    let time = finish(&mut rig);
    let Some(CodeOnScreen::Result(kind, date, lines)) = rig.app.code_on_screen() else {
        panic!("there is nothing to share");
    };
    assert_eq!((kind.key, &*date), ("day", "2027-03-18"));
    assert_eq!(
        *lines,
        format!("Quadrille 2027-03-18\n{time} Silver\n🥉🥇🥇🥇")
    );
    rig.choose("Share");
    rig.wait(30);
    rig.shot("calendar-share");
}

#[test]
fn holding_a_shoulder_reaches_both_ends_of_the_calendar_and_every_weekday_fits() {
    let mut rig = dated();
    for _ in 0..Day::WEEK {
        rig.press(Buttons::RIGHT);
        rig.settle();
    }
    for (button, end) in [(Buttons::R, Day::LAST), (Buttons::L, Day::FIRST)] {
        (0..800).for_each(|_| rig.frame(button));
        rig.wait(1);
        assert_eq!(medley(&rig).day, Some(end));
        rig.shot(&format!("calendar-{end}"));
    }
}

#[test]
fn a_full_calendar_asks_before_any_stamp_goes() {
    let mut rig = Rig::with_save(crate::app::fill);
    rig.app.open_link("#day=2090-06-01").unwrap();
    rig.press(Buttons::A);
    rig.assert_shows("from 2026-09-14 to 2027-01-19");
    rig.shot("calendar-no-room");
    rig.choose("Keep them");
    assert_eq!(rig.screen(), "calendar");
}

#[test]
fn a_first_try_in_a_save_of_this_format_goes_on() {
    let mut rig = Rig::with_memory(*crate::testing::ON_A_DAY);
    rig.open_mode("Medley");
    rig.press(Buttons::A);
    rig.wait_for(Event::Screen("craters"));
    assert!(medley(&rig).is_first_try());
    assert_eq!(
        (&*cursor(&rig), standing(&rig)),
        ("2027-01-02", (1, (4, 31)))
    );
}
