mod built_in;
mod journey;
mod matches;
mod switching_off;
mod tour;

use super::built_in::MAZES;
use super::play::COUNTDOWN_FRAMES;
use super::records::{MAX_BOARDS, Options, Scores, Skin, Unfinished, fill};
use crate::save::Save;
use crate::testing::{Rig, button};
use crate::ui::TOP_BAR;
use crate::{Buttons, Cue, Event, Monitor};
use quadrille_rules::snake::{Game, Grid, Mode, PLAYER, Pilot, Setup, Speed, Style};
use quadrille_rules::testing::snake as bot;
use quadrille_rules::{Direction, Job, Medal};
pub(super) use tour::TOUR;

fn game<S>(rig: &Rig<S>) -> &Game {
    &rig.app.games().snake().game.round.as_ref().unwrap().game
}

fn setup_of(rig: &Rig) -> Setup {
    game(rig).setup().unwrap()
}

fn open(prepare: impl FnOnce(&mut Save)) -> Rig {
    let mut rig = Rig::with_save(prepare);
    rig.open_game("Snake");
    rig
}

fn wait_for_go(rig: &mut Rig) {
    rig.cues.clear();
    let set_off = (0..=COUNTDOWN_FRAMES).any(|_| {
        rig.wait(1);
        rig.cues.contains(&Cue::Go)
    });
    assert!(set_off, "no countdown on {}", rig.screen());
}

fn start(setup: Setup) -> Rig {
    let mut rig = open(|save| {
        save.put(&Options {
            setup,
            ..Options::DEFAULT
        })
    });
    rig.choose("Endless");
    wait_for_go(&mut rig);
    rig
}

/// Plays a frame. Just after a tick, it presses the way that `steer` chooses.
fn drive(rig: &mut Rig, steer: impl Fn(&Game) -> Option<Direction>) {
    let game = game(rig);
    let turn = (game.frame() == 1)
        .then(|| steer(game))
        .flatten()
        .filter(|&way| way != game.next_way(PLAYER));
    rig.frame(turn.map_or(Buttons::NONE, button));
}

fn pilot(game: &Game) -> Option<Direction> {
    // Two strays may leave each other the food for ever.
    let style = match game.setup().map(|setup| setup.mode) {
        Some(Mode::Rival) => Style::Greedy,
        _ => Style::Stray,
    };
    Pilot::new(PLAYER, style).run_to_end(game)
}

/// Lets the pilot play, and play again if it crashes, until the snake is this long.
fn grow_to(rig: &mut Rig, length: u16) {
    let mut steps = 0..100_000;
    while game(rig).player().length < length {
        assert!(
            steps.next().is_some(),
            "stuck on {} in {}",
            rig.screen(),
            setup_of(rig)
        );
        match game(rig).outcome() {
            None => drive(rig, pilot),
            Some(_) => {
                rig.wait(20);
                rig.press(Buttons::START);
            }
        }
    }
}

/// Scores a little, lets the snake run into the wall, and waits for the save.
fn score_and_crash(rig: &mut Rig, length: u16) -> u16 {
    grow_to(rig, length);
    rig.wait_for(Event::Lost("snake"));
    rig.wait_until_saved();
    game(rig).score(PLAYER)
}

/// From the pause menu. Coming back from the settings draws the whole scene again.
fn assert_tiles_are_fresh(rig: &mut Rig) {
    rig.settle();
    let before = rig.app.canvas().scene.tiles_wanted();
    rig.choose("Settings");
    rig.press(Buttons::B);
    rig.wait(30);
    assert!(
        before == rig.app.canvas().scene.tiles_wanted(),
        "{:?}",
        game(rig).kind()
    );
}

fn saved_board(rig: &Rig, setup: Setup) -> Vec<String> {
    rig.save()
        .get_or_default::<Scores>()
        .board(setup)
        .map(|entry| format!("{} {}", entry.initials, entry.score))
        .collect()
}

#[test]
fn a_game_is_played_lost_signed_and_kept() {
    let mut rig = Rig::new();
    rig.open_game("Snake");
    rig.shot("snake-menu");
    rig.choose("Endless");
    rig.wait(30);
    rig.shot("snake-countdown");
    wait_for_go(&mut rig);
    rig.write_script("snake-play");
    assert_eq!((rig.screen(), setup_of(&rig)), ("snake", Setup::DEFAULT));
    let score = score_and_crash(&mut rig, 16);
    rig.write_script("snake-loss");
    rig.shot("snake-crash");
    assert!(
        [Cue::Turn, Cue::Eat, Cue::Bonus, Cue::Crash]
            .iter()
            .all(|cue| rig.cues.contains(cue))
    );

    rig.wait_for(Event::Screen("snake-initials"));
    rig.settle();
    for button in [
        Buttons::UP,
        Buttons::A,
        Buttons::DOWN,
        Buttons::A,
        Buttons::UP,
        Buttons::UP,
    ] {
        rig.press(button);
    }
    rig.shot("snake-initials");
    rig.press(Buttons::A);
    rig.assert_shows("NEW RECORD!");
    rig.shot("snake-result");
    rig.choose("Scoreboard");
    rig.assert_shows(&format!("B.C {score}"));
    rig.power_cycle();
    assert_eq!(saved_board(&rig, Setup::DEFAULT), [format!("B.C {score}")]);
    assert_eq!(
        rig.save().get_or_default::<Options>().initials.to_string(),
        "B.C"
    );
}

#[test]
fn a_score_survives_the_power_going_before_it_is_signed() {
    let mut rig = start(Setup::DEFAULT);
    rig.press(Buttons::START);
    rig.press(Buttons::B);
    let score = score_and_crash(&mut rig, 13);
    rig.wait_for(Event::Screen("snake-initials"));
    rig.settle();
    rig.press(Buttons::UP);
    rig.power_cycle();
    assert_eq!(saved_board(&rig, Setup::DEFAULT), [format!("AAA {score}")]);
    assert!(rig.save().get::<Unfinished>().is_none());
}

#[test]
fn a_paused_game_goes_on_after_a_countdown_and_after_the_power_going() {
    let mut rig = start(Setup {
        mode: Mode::Rival,
        ..Setup::DEFAULT
    });
    grow_to(&mut rig, 6);
    rig.press(Buttons::START);
    let paused = game(&rig).snapshot().0;
    rig.wait(100);
    rig.shot("snake-pause");
    rig.choose("Resume");
    wait_for_go(&mut rig);
    assert_eq!(game(&rig).snapshot().0, paused);

    rig.power_cycle();
    rig.open_game("Snake");
    rig.choose("Endless");
    rig.assert_shows("will be lost");
    rig.press(Buttons::B);
    rig.choose("Continue");
    wait_for_go(&mut rig);
    assert_eq!(game(&rig).snapshot().0, paused);
}

#[test]
fn a_press_shows_at_once_and_a_diagonal_backward_is_a_u_turn() {
    for grid in Grid::ALL {
        let [mut idle, mut pressed] = [(); 2].map(|()| {
            start(Setup {
                grid,
                ..Setup::DEFAULT
            })
        });
        idle.wait(1);
        pressed.frame(Buttons::LEFT | Buttons::DOWN);
        assert!(idle.pixels() != pressed.pixels());
        pressed.wait(20);
        let snake = game(&pressed).player();
        assert_eq!(
            (snake.heading, snake.head.y),
            (Direction::Left, grid.centre().y + 1)
        );
    }
}

#[test]
fn tiles_changed_tick_by_tick_match_tiles_drawn_afresh() {
    let modes = [Mode::Maze(&MAZES[2]), Mode::Portals, Mode::Rival];
    for (grid, mode) in Grid::ALL
        .into_iter()
        .flat_map(|grid| modes.map(|mode| (grid, mode)))
    {
        let mut rig = start(Setup {
            grid,
            mode,
            walls: mode == Mode::Rival,
            speed: Speed::Quick,
            ..Setup::DEFAULT
        });
        grow_to(&mut rig, 14);
        (0..8).for_each(|_| drive(&mut rig, pilot));
        rig.shot(&format!("snake-{}-{}", mode.name(), grid.name()));
        rig.press(Buttons::START);
        assert_tiles_are_fresh(&mut rig);
    }
}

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
fn the_snake_moves_on_every_frame_as_the_dash_comes_and_goes() {
    let mut rig = start(Setup {
        walls: false,
        ..Setup::DEFAULT
    });
    rig.wait(10);
    let row = usize::from(Grid::Medium.centre().y) * 12 + TOP_BAR.height as usize + 4;
    let line = |rig: &Rig| rig.pixels()[row * Monitor::WIDTH..][..Monitor::WIDTH].to_vec();
    for frame in 0..250 {
        let before = line(&rig);
        rig.frame(if frame % 40 < 20 {
            Buttons::A
        } else {
            Buttons::NONE
        });
        assert!(line(&rig) != before, "frame {frame}");
    }
    assert!(rig.cues.contains(&Cue::Dash));
}

/// On the question that follows a score on a forty-first combination.
fn overflow_the_scoreboards() -> (Rig, Setup) {
    let mut rig = open(|save| {
        fill(save);
        save.remove::<Unfinished>();
        save.remove::<Options>();
    });
    let oldest = rig
        .save()
        .get_or_default::<Scores>()
        .setup(MAX_BOARDS - 1)
        .unwrap();
    rig.choose("Endless");
    score_and_crash(&mut rig, 13);
    rig.wait_for(Event::Screen("snake-initials"));
    rig.settle();
    rig.press(Buttons::START);
    rig.assert_shows(&oldest.to_string());
    (rig, oldest)
}

#[test]
fn a_scoreboard_gives_way_only_if_the_player_says_so() {
    for (answer, gives_way) in [("Keep it", false), ("Replace it", true)] {
        let (mut rig, oldest) = overflow_the_scoreboards();
        rig.shot("snake-full");
        rig.choose(answer);
        assert_eq!(rig.screen(), "result");
        assert_eq!(saved_board(&rig, oldest).is_empty(), gives_way);
        assert_eq!(saved_board(&rig, Setup::DEFAULT).is_empty(), !gives_way);
    }
}

#[test]
fn a_question_cut_short_by_the_power_loses_nothing_and_is_asked_again() {
    let (mut rig, oldest) = overflow_the_scoreboards();
    rig.power_cycle();
    assert_eq!(
        rig.save().get_or_default::<Scores>().board_count(),
        MAX_BOARDS + 1
    );
    rig.open_game("Snake");
    rig.choose("Endless");
    rig.assert_shows(&oldest.to_string());
    rig.choose("Replace it");
    wait_for_go(&mut rig);
    assert_eq!(saved_board(&rig, Setup::DEFAULT).len(), 1);
}

#[test]
fn starting_a_game_makes_its_board_the_most_recently_played() {
    let mut rig = open(|save| {
        fill(save);
        save.remove::<Unfinished>();
        let setup = save
            .get_or_default::<Scores>()
            .setup(MAX_BOARDS - 1)
            .unwrap();
        save.put(&Options {
            setup,
            ..Options::DEFAULT
        });
    });
    rig.choose("Endless");
    wait_for_go(&mut rig);
    assert_eq!(
        rig.save().get_or_default::<Scores>().setup(0),
        Some(setup_of(&rig))
    );
}

#[test]
fn a_nearly_full_board_is_continued_and_won() {
    let mut rig = open(fill);
    rig.choose("Continue");
    wait_for_go(&mut rig);
    rig.shot("snake-long");
    while game(&rig).outcome().is_none() {
        drive(&mut rig, |game| {
            Some(bot::tour(game.setup()?, game.player().head))
        });
    }
    assert!(rig.saw(Event::Won("snake")) && !rig.saw(Event::Lost("snake")));
    rig.wait_for(Event::Screen("snake-initials"));
    rig.settle();
    rig.press(Buttons::START);
    rig.choose("Replace it");
    rig.assert_shows("BOARD FILLED!");
    rig.shot("snake-win");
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
fn a_score_too_small_to_sign_is_kept_without_a_fuss_and_shows_what_to_aim_at() {
    let mut rig = start(Setup::DEFAULT);
    rig.assert_shows("Bronze at 120");
    let score = score_and_crash(&mut rig, 4);
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("Bronze at 120");
    rig.shot("snake-small-score");
    assert!(!rig.saw(Event::Screen("snake-initials")) && !rig.cues.contains(&Cue::Record));
    assert_eq!(saved_board(&rig, Setup::DEFAULT), [format!("AAA {score}")]);
}

#[test]
fn the_help_states_the_medals_true_scores() {
    let page = super::help::PAGES
        .iter()
        .find(|page| page.title == "Medals");
    let stated = page
        .unwrap()
        .captions
        .iter()
        .map(|caption| caption.0.parse());
    assert!(stated.eq(Medal::ALL.map(|medal| Ok(medal.score()))));
}
