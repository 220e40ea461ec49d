mod built_in;
mod endless;
mod journey;
mod matches;
mod menus;
mod scoreboards;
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
