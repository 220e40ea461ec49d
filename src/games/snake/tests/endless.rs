//! The endless game in play.

use super::*;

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
