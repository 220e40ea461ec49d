use super::room::PLACES;
use super::shelves;
use super::shelves::{all_trophies, trophies_in};
use crate::Buttons;
use crate::save::STORAGE_SIZE;
use crate::shell::trophies::WonTrophies;
use crate::testing::{Rig, Stop};
use crate::ui::Cue;

pub(super) const TOUR: &[Stop] = &[
    ("trophies", |rig| rig.open_mode("Trophies")),
    ("music", |rig| {
        rig.open_mode("Trophies");
        rig.press(Buttons::R);
    }),
];

fn won(rig: &Rig) -> Vec<&'static str> {
    let won = rig.save().get_or_default::<WonTrophies>().won;
    trophies_in(won).map(|trophy| trophy.name).collect()
}

#[test]
fn every_trophy_stands_on_a_shelf_with_a_picture_of_its_own() {
    let games = Rig::new().app.games().infos();
    let mut seen = Vec::new();
    for (_, shelf) in shelves(games) {
        assert!(shelf.list.len() <= PLACES && shelf.list.len() == shelf.pictures.frames());
        for (_, picture) in shelf.iter() {
            assert!(!seen.contains(&picture.tile_ids()));
            seen.push(picture.tile_ids());
        }
    }
    assert_eq!(seen.len(), all_trophies().count());
}

#[test]
fn the_room_says_how_each_is_won() {
    let mut rig = Rig::new();
    rig.open_mode("Trophies");
    rig.assert_shows("29 to win");
    rig.shot("trophies-none");
    let mut text = String::new();
    for _ in 0..3 {
        for _ in 0..2 * PLACES {
            text += &rig.text();
            rig.press(Buttons::RIGHT);
        }
        rig.press(Buttons::DOWN);
    }
    for trophy in all_trophies() {
        assert!(text.contains(trophy.how), "{}", trophy.name);
    }
}

#[test]
fn a_released_save_gets_what_it_proves_at_the_first_start_and_hears_of_it_once() {
    let file = include_bytes!("../../../tests/fixtures/v1/full.sav");
    let mut memory = [0xff; STORAGE_SIZE];
    memory[..file.len()].copy_from_slice(file);
    let mut rig = Rig::with_memory(memory);
    rig.wait_until(|rig| rig.cues.contains(&Cue::Trophy));
    let proved = [
        "Knot Untied",
        "Ninety-Nine",
        "Architect",
        "Amazed",
        "Golden Apple",
        "Odd One Out",
        "Lucky Sevens",
    ];
    assert_eq!(won(&rig), proved);
    rig.wait(20);
    rig.assert_shows("On your shelves!");
    rig.shot("trophies-first-start");
    rig.open_mode("Trophies");
    rig.assert_shows("New!");
    rig.shot("trophies-new");
    rig.wait_until_saved();
    rig.power_cycle();
    rig.wait(600);
    assert!(!rig.cues.contains(&Cue::Trophy));
}
