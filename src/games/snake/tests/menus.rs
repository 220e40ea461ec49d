//! The options, the help and the other pages.

use super::*;

#[test]
fn options_show_their_multiplier_and_best_score_and_are_remembered() {
    let mut rig = start(Setup::DEFAULT);
    let score = score_and_crash(&mut rig, 5);
    rig.power_cycle();
    rig.open_game("Snake");
    rig.select("Endless");
    rig.choose("Options");
    rig.assert_shows(&format!("Multiplier 12 × Best AAA {score}"));
    rig.set("Colour", "Ember");
    rig.shot("snake-options-colour");
    rig.set("Speed", "Frantic");
    rig.assert_shows("Multiplier 20 × Best none yet");
    rig.set("Mode", "Mazes");
    for maze in MAZES {
        rig.set("Maze", maze.name);
    }
    rig.set("Grid", "Large");
    rig.set("Walls", "Off");
    rig.set("Food", "Classic");
    rig.set("Length", "7");
    rig.shot("snake-options");
    rig.press(Buttons::START);
    let chosen = "Spiral, Large, Frantic, no walls, Classic food, length 7";
    assert_eq!(
        (rig.screen(), setup_of(&rig).to_string().as_str()),
        ("snake", chosen)
    );
    rig.wait_until_saved();
    rig.power_cycle();
    let options = rig.save().get_or_default::<Options>();
    assert_eq!(
        (options.setup.to_string().as_str(), options.skin),
        (chosen, Skin::Ember)
    );
}

#[test]
fn select_shows_only_the_options_of_the_choice_under_the_pointer() {
    let mut rig = open(|_| {});
    for (choice, screen) in [("Journey", "snake-journey"), ("Match", "snake-line-up")] {
        rig.select(choice);
        rig.choose("Options");
        rig.assert_shows("Your snake, in every kind of game.");
        rig.shot("snake-options-journey");
        assert!(!rig.text().contains("Grid") && !rig.text().contains("Multiplier"));
        rig.press(Buttons::START);
        assert_eq!(rig.screen(), screen);
        rig.press(Buttons::B);
        rig.press(Buttons::B);
    }
    rig.select("Records");
    rig.press(Buttons::SELECT);
    assert!(rig.screen() == "menu" && !rig.text().contains("Options"));
}

#[test]
fn every_page_fits_with_the_longest_values() {
    let mut rig = open(fill);
    for row in ["Journey", "Match", "Records", "Endless"] {
        rig.select(row);
    }
    rig.choose("Options");
    for mode in ["Portals", "Rival", "Classic", "Mazes"] {
        rig.set("Mode", mode);
    }
    rig.assert_shows("WWW 9999");
    for (row, value) in [
        ("Speed", "Rising"),
        ("Walls", "On"),
        ("Walls", "Off"),
        ("Food", "Timed"),
        ("Food", "Classic"),
    ] {
        rig.set(row, value);
    }
    rig.press(Buttons::B);
    rig.choose("Records");
    rig.choose("Scoreboards");
    // Its scores prove trophies, whose news takes the top bar for a while.
    rig.wait(400);
    rig.shot("snake-overall");
    for page in 1..=MAX_BOARDS + 1 {
        rig.assert_shows(&format!("{page}/41"));
        rig.press(Buttons::R);
    }
    rig.press(Buttons::B);
    rig.press(Buttons::B);
    rig.choose("How to play");
    for page in 1..=11 {
        rig.assert_shows(&format!("{page}/11"));
        rig.shot(&format!("snake-help-{page}"));
        rig.press(Buttons::A);
    }
}

#[test]
fn the_help_states_the_medals_true_scores() {
    let page = crate::games::snake::help::PAGES
        .iter()
        .find(|page| page.title == "Medals");
    let stated = page
        .unwrap()
        .captions
        .iter()
        .map(|caption| caption.0.parse());
    assert!(stated.eq(Medal::ALL.map(|medal| Ok(medal.score()))));
}
