//! No bar or panel hides any of a level, and the hand points at what is spoken of.

use quadrille_rules::craters::{Cell, Tile};

use super::*;
use crate::ui::Rect;

#[track_caller]
fn assert_all_in_view(rig: &mut Rig) {
    rig.settle();
    let board = position(rig).board;
    for cell in board.cells().filter(|&cell| board.tile(cell) != Tile::Wall) {
        let (x, y) = play(rig).corner(cell);
        let is_hidden = rig.app.canvas().interface.covers(Rect::new(x, y, 16, 16));
        assert!(!is_hidden, "{cell:?} of {}", play(rig).puzzle().name);
    }
}

#[test]
fn every_built_in_level_stays_whole_under_its_name_and_its_hints() {
    for (index, level) in LEVELS[..CAMPAIGN_LEVELS].iter().enumerate() {
        let mut rig = at_level(index);
        assert_all_in_view(&mut rig);
        hint(&mut rig);
        for words in ["can still be won", level.idea] {
            rig.assert_shows(words);
            assert_all_in_view(&mut rig);
            hint(&mut rig);
        }
        rig.assert_shows("Follow the trail");
        assert_all_in_view(&mut rig);
        if ["Turnip", "Ankh"].contains(&level.name) {
            rig.shot(&format!("craters-in-view-{index}"));
        }
    }
}

#[test]
fn a_level_of_any_height_stays_whole_under_a_message() {
    for rows in 1..=9 {
        let mut rig = on_shelf(&level(&format!("D@F{}", "/...".repeat(rows - 1))));
        rig.press(Buttons::LEFT);
        rig.assert_shows("needs a key");
        assert_all_in_view(&mut rig);
        rig.shot(&format!("craters-rows-{rows}"));
        rig.wait(160);
        assert_all_in_view(&mut rig);
    }
}

#[test]
fn the_hand_follows_the_words() {
    let mut rig = at_level(1);
    walk(&mut rig, &moves("rr"));
    rig.assert_shows("will not budge");
    assert_eq!(play(&rig).pointed_at(), Some(Cell::new(3, 2)));
    rig.shot("craters-budge");
    rig.wait(160);
    rig.assert_shows("Each crater takes");
    assert_eq!(play(&rig).pointed_at(), Some(Cell::new(5, 2)));
}
