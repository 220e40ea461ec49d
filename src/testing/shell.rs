//! The home screen, the settings, sleep, and the shell around a game.

use super::Rig;
use super::flaky::Flaky;
use super::rig::{HOME, SLEEP};
use crate::games::craters::my_levels;
use crate::games::swap::records::{Mark, Progress, Unfinished};
use crate::preferences::Theme;
use crate::save::settings::Settings;
use crate::save::{STORAGE_SIZE, Status, Storage};
use crate::ui::Colour;
use crate::{Buttons, Event};

/// Presses `buttons` one after another, as fingers do, and lets go of them together.
fn roll<S: Storage>(rig: &mut Rig<S>, buttons: &[Buttons]) {
    let mut held = Buttons::NONE;
    for &button in buttons {
        held = held | button;
        rig.hold(held, 2);
    }
    rig.wait(2);
}

/// Swap, with one move made.
fn in_play<S: Storage>(mut rig: Rig<S>) -> Rig<S> {
    rig.open_game("Swap");
    rig.choose("Play");
    rig.press(Buttons::A);
    rig.press(Buttons::A);
    rig
}

#[test]
fn back_returns_to_where_the_player_came_from() {
    let mut rig = in_play(Rig::new());
    rig.press(Buttons::START);
    rig.shot("pause");
    for (row, screen) in [("How to play", "help"), ("Settings", "settings")] {
        rig.choose(row);
        assert_eq!(rig.screen(), screen);
        rig.shot(screen);
        rig.press(Buttons::B);
        rig.press(Buttons::A);
        assert_eq!(rig.screen(), screen, "the cursor moved");
        rig.press(Buttons::B);
    }
    rig.choose("Quit");
    assert_eq!(rig.screen(), "swap-sizes");
    rig.press(Buttons::B);
    rig.shot("menu");
    rig.press(Buttons::B);
    rig.shot("home");
    rig.press(Buttons::A);
    rig.press(Buttons::A);
    rig.assert_shows("Move 1 of 24");
}

#[test]
fn a_new_game_asks_before_it_replaces_an_unfinished_one() {
    let mut rig = in_play(Rig::new());
    rig.press(Buttons::START);
    rig.choose("Quit");
    rig.press(Buttons::A);
    rig.shot("question");
    rig.press(Buttons::A);
    assert!(rig.screen() == "swap-sizes" && rig.save().get::<Unfinished>().is_some());
    rig.press(Buttons::A);
    rig.choose("Start a new game");
    rig.assert_shows("Move 0 of 24");
}

#[test]
fn the_result_steps_aside_while_select_is_held() {
    let mut rig = Rig::with_save(crate::app::fill);
    rig.open_game("Swap");
    rig.choose("Continue");
    rig.press(Buttons::A);
    rig.wait_for(Event::Screen("result"));
    rig.settle();
    rig.hold(Buttons::SELECT, 20);
    assert!(
        !rig.app
            .canvas()
            .interface
            .lines(None)
            .contains(&"Quit".into())
    );
    rig.wait(2);
    rig.assert_shows("Quit");
}

#[test]
fn settings_apply_at_once_and_are_kept() {
    let mut rig = Rig::new();
    let light = rig.pixels();
    rig.press(Buttons::SELECT);
    rig.set("Theme", "Dark");
    rig.set("Music volume", "9");
    assert_eq!(rig.app.frame().sound().music_volume, 9);
    rig.choose("About");
    rig.assert_shows(env!("CARGO_PKG_VERSION"));
    rig.hold(Buttons::START | Buttons::UP, 4);
    assert_eq!(
        rig.app.canvas().interface.lines(Some(Colour::OnAccent)),
        ["▲", "Start"]
    );
    rig.shot("about");
    rig.hold(Buttons::B, 4);
    assert_eq!(
        rig.app.canvas().interface.lines(Some(Colour::OnAccent)),
        ["B"]
    );
    rig.wait(1);
    assert_eq!(rig.screen(), "settings");
    rig.power_cycle();
    assert_eq!(rig.save().get_or_default::<Settings>().theme, Theme::Dark);
    assert_ne!(rig.pixels(), light);
}

#[test]
fn remapped_buttons_work_and_the_prompts_follow() {
    let mut rig = Rig::new();
    rig.press(Buttons::SELECT);
    rig.choose("Buttons");
    rig.choose("Open");
    rig.shot("controls");
    assert!(!rig.text().contains("Back"), "B is about to be bound");
    rig.press(Buttons::START);
    rig.press(Buttons::B);
    rig.press(Buttons::B);
    rig.open_game("Swap");
    rig.choose("Play");
    rig.press(Buttons::A);
    rig.assert_shows("ⓣ Move");
    rig.press(Buttons::START);
    rig.assert_shows("Move 1 of");
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn the_combinations_work_only_outside_play() {
    let mut rig = in_play(Rig::new());
    roll(&mut rig, &SLEEP);
    assert_eq!(rig.screen(), "swap");
    rig.press(Buttons::A);
    rig.press(Buttons::START);
    let kept = rig.save().get::<Unfinished>();
    // A resumes before the rest are down. B must not undo, nor Select hint.
    roll(&mut rig, &HOME);
    assert_eq!((rig.screen(), rig.save().get()), ("home", kept));
}

#[test]
fn sleep_saves_first_and_wakes_paused_on_the_combination_alone() {
    let mut rig = in_play(Rig::with_save(|save| {
        save.put(&Settings {
            sleep_minutes: 2,
            ..Settings::DEFAULT
        });
    }));
    rig.wait(7100);
    assert_eq!(rig.screen(), "swap");
    rig.wait_for(Event::Screen("sleep"));
    rig.shot("sleep");
    for _ in 0..2 {
        rig.wait(150);
        assert!(rig.app.frame().is_asleep() && rig.app.frame().sound().tune.is_none());
        assert!(!rig.save().is_writing() && rig.pixels().iter().all(|&pixel| pixel == [0; 3]));
        rig.press(Buttons::A);
    }
    roll(&mut rig, &SLEEP);
    assert_eq!(rig.screen(), "pause");
    rig.choose("Sleep");
    assert_eq!(rig.screen(), "sleep");
}

#[test]
fn erasing_asks_first_and_leaves_the_rest() {
    let is_solved = |rig: &Rig| {
        rig.save()
            .get_or_default::<Progress>()
            .mark(Progress::NONE.size)
            != Mark::Unsolved
    };
    let mut rig = Rig::with_save(crate::app::fill);
    rig.press(Buttons::SELECT);
    rig.choose("Erase");
    rig.choose("Swap");
    rig.shot("erase");
    rig.press(Buttons::A);
    assert!(is_solved(&rig));
    rig.press(Buttons::A);
    rig.choose("Erase it");
    rig.wait_until_saved();
    rig.power_cycle();
    assert!(!is_solved(&rig) && my_levels::level(rig.save(), 0).is_some());

    rig.press(Buttons::SELECT);
    rig.choose("Erase");
    rig.choose("Everything");
    rig.choose("Erase it");
    rig.wait(10);
    rig.wait_until_saved();
    rig.power_cycle();
    assert_eq!(
        super::progress(rig.save()),
        super::progress(Rig::new().save())
    );
}

#[test]
fn foreign_data_is_overwritten_only_with_leave() {
    let foreign = [0x5a; STORAGE_SIZE];
    let mut rig = Rig::with_memory(foreign);
    rig.assert_shows("NEW CARTRIDGE?");
    rig.shot("foreign");
    rig.choose("Play without");
    rig.shot("foreign-again");
    rig.choose("Play without");
    rig.assert_shows("Not saving");
    let mut rig = in_play(rig);
    rig.wait(300);
    assert!(*rig.memory == foreign);

    rig.power_cycle();
    rig.choose("Erase it");
    rig.choose("Erase it");
    rig.wait_until_saved();
    rig.power_cycle();
    assert_eq!(rig.save().status(), Status::Working);
}

#[test]
fn the_games_play_on_when_saving_cannot_work() {
    let memory = |writes_left| Flaky {
        bytes: [0xff; STORAGE_SIZE],
        writes_left,
    };
    let mut rig = Rig::with_memory(memory(0));
    rig.assert_shows("will not be kept");
    rig.press(Buttons::A);
    in_play(rig).assert_shows("Move 1 of");

    let mut rig = in_play(Rig::with_memory(memory(usize::MAX)));
    rig.wait(20);
    rig.memory.writes_left = 0;
    rig.wait(300);
    rig.assert_shows("SAVING FAILED");
    rig.press(Buttons::A);
    rig.choose("Resume");
    rig.assert_shows("Move 1 of");
}
