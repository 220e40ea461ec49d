mod calendar;

use quadrille_rules::{Medal, Time};

use super::Medley;
use super::records::{Attempt, Best, Code};
use crate::modes::run::{Length, PENALTY_SECONDS, bot};
use crate::save::{Save, Storage};
use crate::shell::Medals;
use crate::testing::{Rig, Stop};
use crate::{Buttons, Event};

fn medley<S>(rig: &Rig<S>) -> &Medley {
    &rig.app.modes().medley.shell.game
}

fn go<S: Storage>(rig: &mut Rig<S>, rows: &[&str]) {
    rig.open_mode("Medley");
    rig.press(Buttons::SELECT);
    rows.iter().for_each(|row| rig.choose(row));
}

/// Has the bot play until `is_done`.
#[track_caller]
fn play_until<S: Storage>(rig: &mut Rig<S>, is_done: impl Fn(&Rig<S>) -> bool) {
    for _ in 0..40_000 {
        if is_done(rig) {
            return;
        }
        rig.frame(bot(&medley(rig).run, rig.app.games()));
    }
    panic!("still playing after {:?}", rig.events);
}

fn finish<S: Storage>(rig: &mut Rig<S>) -> Time {
    play_until(rig, |rig| rig.screen() == "result");
    medley(rig).run.clock()
}

pub(super) const TOUR: &[Stop] = &[
    ("calendar", |rig| rig.open_mode("Medley")),
    ("medley-share", |rig| {
        rig.open_mode("Medley");
        rig.press(Buttons::L);
        rig.press(Buttons::A);
        rig.choose("Start a new game");
        finish(rig);
        rig.choose("Share");
    }),
    ("menu", |rig| go(rig, &[])),
    ("help", |rig| go(rig, &["How to play"])),
    ("round-card", |rig| go(rig, &["Continue"])),
    ("pause", |rig| {
        go(rig, &["Continue"]);
        rig.wait(130);
        rig.press(Buttons::START);
    }),
    ("result", |rig| {
        go(rig, &["Continue"]);
        finish(rig);
    }),
    ("medley-records", |rig| go(rig, &["Records"])),
    ("medley-splits", |rig| go(rig, &["Records", "Best long"])),
    ("medley-code", |rig| go(rig, &["Code"])),
];

#[test]
fn a_run_has_a_round_of_each_game_and_keeps_its_splits() {
    let mut rig = Rig::new();
    go(&mut rig, &[]);
    rig.shot("medley-menu");
    rig.choose("Short");
    for (round, game) in rig.app.games().infos().iter().enumerate() {
        play_until(&mut rig, |rig| rig.screen() == "round-card");
        rig.assert_shows(&format!("Round {} of 4", round + 1));
        rig.shot(&format!("medley-card-{round}"));
        play_until(&mut rig, |rig| rig.screen() == game.name);
        rig.shot(&format!("medley-round-{round}"));
    }
    let time = finish(&mut rig);
    rig.assert_shows("A NEW BEST!");
    rig.shot("medley-result");
    rig.wait_until_saved();
    rig.write_script("medley-win");
    rig.choose("Splits");
    rig.assert_shows(&time.to_string());
    rig.power_cycle();
    let best = rig.save().get_at::<Best>(Length::Short).unwrap();
    assert_eq!((best.time(), best.splits.len()), (time, 4));
    assert_eq!(rig.save().get::<Attempt>(), None);
}

#[test]
fn a_slower_run_is_shown_behind_and_leaves_the_best() {
    let mut rig = Rig::new();
    go(&mut rig, &["Short"]);
    finish(&mut rig);
    let best = rig.save().get_at::<Best>(Length::Short);
    rig.choose("New run");
    play_until(&mut rig, |rig| rig.screen() == "mines");
    rig.wait(2400);
    play_until(&mut rig, |rig| rig.screen() == "round-card");
    let lead = medley(&rig).lead(0).unwrap().to_string();
    assert!(lead.starts_with("+0:"));
    rig.assert_shows(&format!("{lead} against your best"));
    rig.shot("medley-behind");
    finish(&mut rig);
    rig.assert_shows("Your best");
    rig.choose("Splits");
    rig.shot("medley-splits");
    assert_eq!(rig.save().get_at::<Best>(Length::Short), best);
}

#[test]
fn a_loss_costs_time_which_switching_off_does_not_give_back() {
    let mut rig = Rig::new();
    go(&mut rig, &["Short"]);
    play_until(&mut rig, |rig| rig.screen() == "snake");
    let before = medley(&rig).run.clock();
    rig.wait_for(Event::Lost("snake"));
    let after = medley(&rig).run.clock();
    assert!(after.0 - before.0 > Time::of_seconds(PENALTY_SECONDS).0);
    rig.wait_for(Event::Screen("round-card"));
    rig.assert_shows("Try again!");
    rig.wait_until_saved();
    rig.power_cycle();
    go(&mut rig, &["Continue"]);
    rig.assert_shows("Round 3 of 4");
    assert_eq!(medley(&rig).run.clock(), after);
    finish(&mut rig);
    rig.assert_shows("Losses 1");
}

#[test]
fn the_clock_stands_and_the_board_is_hidden_while_paused() {
    let mut rig = Rig::new();
    go(&mut rig, &["Short"]);
    play_until(&mut rig, |rig| medley(rig).run.clock().0 > 30);
    rig.press(Buttons::START);
    let time = medley(&rig).run.clock();
    rig.wait(200);
    assert_eq!((rig.screen(), medley(&rig).run.clock()), ("pause", time));
    assert!(!rig.app.frame().view().shows_board);
}

#[test]
fn a_code_gives_a_friend_the_same_run_and_no_record() {
    let mut first = Rig::new();
    first.wait(7);
    go(&mut first, &["Medium"]);
    finish(&mut first);
    let code = medley(&first).attempt.code;
    first.assert_shows(&code.to_string());

    let mut friend = Rig::new();
    go(&mut friend, &["Code"]);
    let letters = code.to_string();
    let slip = if letters.ends_with('0') { "1" } else { "0" };
    friend.type_text(&(letters[..5].to_owned() + slip));
    friend.press(Buttons::START);
    friend.assert_shows("A character is wrong");
    friend.shot("medley-wrong-code");
    friend.press(Buttons::B);
    friend.type_text(&letters[5..]);
    friend.assert_shows("Medium run");
    friend.press(Buttons::START);
    finish(&mut friend);
    // The bot's presses fall on the same frames of the same boards.
    assert_eq!(
        medley(&friend).attempt.splits,
        medley(&first).attempt.splits
    );
    friend.assert_shows("sets no record");
    assert_eq!(friend.save().get_at::<Best>(Length::Medium), None);
}

#[test]
fn a_long_run_leaves_every_game_as_it_was() {
    let mut rig = Rig::with_save(crate::app::fill);
    let games = |save: &Save| {
        Vec::from_iter(
            crate::games::INFOS
                .iter()
                .map(|game| save.payloads_of(game.region)),
        )
    };
    let continued = |rig: &mut Rig| {
        let titles = rig.app.games().infos().iter().map(|game| game.title);
        let screens = titles.map(|title| {
            rig.open_game(title);
            rig.choose("Continue");
            rig.wait(40);
            rig.press(Buttons::START);
            let text = rig.text();
            rig.go_home();
            text
        });
        screens.collect::<Vec<_>>()
    };
    let mut untouched = Rig::with_memory(*rig.memory);
    let before = games(rig.save());
    assert!(before.iter().all(|game| !game.concat().is_empty()));
    go(&mut rig, &["Long", "Start a new game"]);
    finish(&mut rig);
    assert_eq!(games(rig.save()), before);
    rig.go_home();
    assert_eq!(continued(&mut rig), continued(&mut untouched));
}

#[test]
fn the_shelves_name_the_times_that_win_their_medals() {
    for (shelf, length) in Medley::SHELVES.iter().zip(Length::ALL) {
        let limits = Medal::FOR_TIME.map(|it| length.limit(it).whole_seconds().to_string());
        assert!(shelf.medals.iter().map(|medal| medal.1).eq(&limits));
        let gold = length.limit(Medal::Gold);
        assert_eq!(length.medal(gold), Some(Medal::Gold));
        assert_eq!(length.medal(Time(gold.0 + 1)), Some(Medal::Silver));
    }
}

/// The place in the list of the game in play, with its progress.
fn standing(rig: &Rig) -> (usize, (u16, u16)) {
    let round = medley(rig).run.rounds_won();
    (round, rig.app.games().game().rounds().round_progress())
}

#[test]
fn each_round_goes_on_from_where_it_was_quit_and_the_run_keeps_its_record() {
    let mut rig = Rig::new();
    go(&mut rig, &["Short"]);
    for round in 0..4 {
        let name = rig.app.games().infos()[round].name;
        play_until(&mut rig, |rig| rig.screen() == name);
        let (_, (start, _)) = standing(&rig);
        play_until(&mut rig, |rig| standing(rig).1.0 > start + 2);
        rig.press(Buttons::START);
        let before = (standing(&rig), medley(&rig).run.clock());
        rig.choose("Quit");
        // Once more on the card, before the round has been taken up.
        rig.choose("Continue");
        rig.press(Buttons::START);
        rig.wait_until_saved();
        rig.power_cycle();
        go(&mut rig, &["Continue"]);
        rig.wait_for(Event::Screen(name));
        assert_eq!((standing(&rig), medley(&rig).run.clock()), before);
        rig.shot(&format!("medley-continued-{round}"));
    }
    finish(&mut rig);
    rig.assert_shows("A NEW BEST!");
}

#[test]
fn a_run_that_was_cut_off_keeps_its_clock_and_its_round_and_sets_no_record() {
    let mut rig = Rig::new();
    go(&mut rig, &["Short"]);
    play_until(&mut rig, |rig| medley(rig).run.clock().0 > 40);
    rig.wait(3000);
    let (before, clock) = (standing(&rig), medley(&rig).run.clock());
    rig.power_cycle();
    go(&mut rig, &[]);
    rig.assert_shows("Cut off");
    rig.choose("Continue");
    rig.wait_for(Event::Screen("mines"));
    assert_eq!(standing(&rig), before);
    assert!(medley(&rig).run.clock().0 + crate::testing::TEN_SECONDS > clock.0);
    finish(&mut rig);
    rig.assert_shows("The power went off in play");
    rig.shot("medley-cut-off");
    assert_eq!(rig.save().get_at::<Best>(Length::Short), None);
    rig.choose("New run");
    finish(&mut rig);
    assert!(rig.save().get_at::<Best>(Length::Short).is_some());
}

#[test]
fn a_saved_round_of_this_format_goes_on() {
    let mut rig = Rig::with_memory(*crate::testing::IN_PLAY);
    go(&mut rig, &["Continue"]);
    rig.wait_for(Event::Screen("craters"));
    assert_eq!(standing(&rig), (1, (3, 26)));
}

#[test]
fn a_link_asks_before_it_replaces_another_run_and_continues_its_own() {
    let mut rig = Rig::new();
    go(&mut rig, &["Short"]);
    play_until(&mut rig, |rig| medley(rig).run.rounds_won() == 1);
    let (own, other) = (medley(&rig).attempt.code, Code::new(Length::Long, 7));
    let open = |rig: &mut Rig, code| {
        rig.app.open_link(&format!("#medley={code}")).unwrap();
        rig.wait(1);
    };
    open(&mut rig, other);
    rig.choose("Keep it");
    open(&mut rig, own);
    assert_eq!(medley(&rig).run.rounds_won(), 1);
    open(&mut rig, other);
    rig.choose("Start a new game");
    rig.assert_shows(&format!("The code of this run is {other}"));
    assert!(medley(&rig).attempt.is_practice);
}
