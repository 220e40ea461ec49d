//! However a mode is left, nothing of it remains. Link play has its own tests of that.

use super::Rig;
use super::rig::SLEEP;
use crate::modes::medley::records::Attempt;
use crate::save::Storage;
use crate::{Buttons, Event};

impl<S: Storage> Rig<S> {
    /// From home and back: each game's first screen, and its unfinished game in a pause.
    pub fn unfinished_games(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        for game in self.app.games().infos() {
            self.open_game(game.title);
            texts.push(self.text());
            self.choose("Continue");
            self.wait(40);
            self.press(Buttons::START);
            texts.push(self.text());
            self.go_home();
        }
        texts
    }
}

/// From a full save, in a pause of the medley's unfinished run.
fn in_the_medley() -> Rig {
    let mut rig = Rig::with_save(crate::app::fill);
    rig.open_mode("Medley");
    rig.press(Buttons::SELECT);
    rig.choose("Continue");
    rig.wait(200);
    rig.press(Buttons::START);
    rig
}

#[test]
fn the_medley_keeps_only_its_saved_run_and_gives_its_games_back() {
    let mut rig = in_the_medley();
    rig.press(Buttons::L);
    rig.assert_shows("RESTART?");
    rig.go_home();
    rig.wait_until_saved();
    let mut restarted = Rig::with_memory(*rig.memory);
    let [left, fresh] = [&mut rig, &mut restarted].map(|rig| {
        rig.open_mode("Medley");
        rig.press(Buttons::SELECT);
        let menu = rig.text();
        rig.choose("Continue");
        let card = rig.text();
        rig.press(Buttons::START);
        rig.go_home();
        (menu, card, rig.unfinished_games())
    });
    assert_eq!(left, fresh);
}

#[test]
fn erasing_under_the_medley_leaves_it_and_saves_nothing_back() {
    for (data, keeps_run) in [("Medley", false), ("Swap", true)] {
        let mut rig = in_the_medley();
        for row in ["Settings", "Erase", data, "Erase it", "OK"] {
            rig.choose(row);
        }
        rig.press(Buttons::B);
        rig.press(Buttons::B);
        assert_eq!(rig.screen(), "home");
        rig.open_mode("Medley");
        rig.press(Buttons::SELECT);
        assert_eq!(rig.text().contains("Continue"), keeps_run);
        assert_eq!(rig.save().get::<Attempt>().is_some(), keeps_run);
    }
}

#[test]
fn the_demo_gives_its_games_back() {
    let mut rig = Rig::with_save(crate::app::fill);
    let expected = Rig::with_memory(*rig.memory).unfinished_games();
    let sleep = SLEEP.into_iter().fold(Buttons::NONE, |all, it| all | it);
    for frames in [1, 200, 200, 200] {
        rig.wait_for(Event::Screen("demo"));
        rig.wait(frames);
        rig.press(sleep);
        rig.press(sleep);
        assert_eq!(rig.screen(), "home");
    }
    assert_eq!(rig.unfinished_games(), expected);
}

#[test]
fn the_trophy_room_opens_afresh() {
    let mut rig = Rig::new();
    rig.open_mode("Trophies");
    let first = rig.text();
    rig.press(Buttons::RIGHT);
    rig.press(Buttons::R);
    assert_eq!(rig.screen(), "music");
    rig.go_home();
    rig.open_mode("Trophies");
    assert_eq!(rig.text(), first);
}
