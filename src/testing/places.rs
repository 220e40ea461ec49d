//! Each game's first screen, its options, and the level map.

use super::Rig;
use crate::Buttons;
use crate::games::craters::built_in::LEVELS;
use crate::games::swap::built_in::BOOK;

const GAMES: [&str; 4] = ["Mines", "Craters", "Snake", "Swap"];

fn at(game: &str, mut rig: Rig) -> Rig {
    rig.open_game(game);
    rig
}

#[test]
fn a_newcomer_is_invited_and_reaches_play_by_a_alone() {
    for (game, presses) in GAMES.into_iter().zip([1, 1, 3, 1]) {
        let mut rig = at(game, Rig::new());
        rig.shot(&format!("place-{game}"));
        assert!(!rig.text().contains(" 0 of"), "{}", rig.text());
        (0..presses).for_each(|_| rig.press(Buttons::A));
        assert_eq!(rig.screen(), game.to_lowercase());
    }
}

#[test]
fn help_and_options_are_a_press_from_every_choice_and_leave_the_cursor_be() {
    for game in GAMES {
        for mut rig in [Rig::new(), Rig::with_save(crate::app::fill)].map(|rig| at(game, rig)) {
            let first = rig.selected();
            for count in 1.. {
                rig.press(Buttons::RIGHT);
                let choice = rig.selected();
                let has_options = rig.text().contains("Options");
                let is_snakes_records = game == "Snake" && choice == ["Records"];
                assert_eq!(has_options, game != "Swap" && !is_snakes_records);
                let options = if has_options { "options" } else { "menu" };
                rig.assert_shows("Ⓡ How to play");
                for (button, screen) in [(Buttons::R, "help"), (Buttons::SELECT, options)] {
                    rig.press(button);
                    assert_eq!(rig.screen(), screen);
                    if screen != "menu" {
                        rig.press(Buttons::B);
                    }
                    assert_eq!(rig.selected(), choice);
                }
                if choice == first {
                    assert!((3..=5).contains(&count));
                    break;
                }
            }
        }
    }
}

#[test]
fn continue_comes_first_and_takes_the_cursor() {
    let mut rig = at("Swap", Rig::new());
    rig.choose("Ladder");
    rig.press(Buttons::A);
    rig.press(Buttons::START);
    rig.choose("Quit");
    assert_eq!(rig.selected(), ["Continue"]);
    rig.press(Buttons::RIGHT);
    assert_eq!(rig.selected(), ["Ladder"]);
}

/// The rig fails on any text that is clipped or overlaps.
#[test]
fn every_option_fits_and_start_plays_with_them() {
    let mut rig = at("Mines", Rig::with_save(crate::app::fill));
    rig.choose("Options");
    for _ in 0..8 {
        for _ in 0..4 {
            rig.press(Buttons::RIGHT);
            rig.settle();
        }
        rig.press(Buttons::DOWN);
    }
    rig.set("Board", "Expert");
    rig.press(Buttons::START);
    rig.choose("Start a new game");
    assert_eq!(rig.screen(), "mines");
    rig.assert_shows("99");

    let mut rig = at("Craters", Rig::new());
    rig.set("Dead-end notice", "Off");
    rig.shot("place-options");
}

#[test]
fn the_d_pad_follows_the_road_and_its_ends_turn_the_page() {
    use Buttons as B;
    let road = [
        B::RIGHT,
        B::RIGHT,
        B::DOWN,
        B::LEFT,
        B::LEFT,
        B::DOWN,
        B::RIGHT,
        B::RIGHT,
        B::RIGHT,
    ];
    let mut rig = at("Swap", Rig::new());
    rig.choose("Puzzle book");
    rig.assert_shows("27 ★ to win");
    for (board, button) in BOOK.iter().zip(road) {
        rig.assert_shows(board.name);
        rig.press(button);
    }
    rig.assert_shows("Chapter 2 of");

    let mut rig = at("Craters", Rig::new());
    rig.choose("Choose a level");
    rig.shot("place-map");
    rig.press(B::L);
    for button in [B::DOWN, B::DOWN, B::RIGHT, B::RIGHT] {
        rig.press(button);
    }
    rig.assert_shows(LEVELS[LEVELS.len() - 1].name);
    rig.press(B::RIGHT);
    rig.assert_shows("World 1 of");
}
