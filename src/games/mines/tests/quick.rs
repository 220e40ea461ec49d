//! Jumping, chording on the move, restarting and scrolling.

use super::*;
use crate::games::mines::records::Statistics;
use quadrille_rules::mines::{Action, Difficulty, Style};
use quadrille_rules::testing::mines::{begun, layout};

/// With these flags, on a board whose last open row is all 1s.
fn with_flags(columns: &[u8]) -> Rig {
    let mut game = begun(layout("x....../......./......./*..*..*/...*..."));
    for &x in columns {
        game.act(Action::Flag, Cell::new(x, 3));
    }
    resume(&game)
}

#[test]
fn the_jump_reaches_a_number_once_flags_have_made_it_ready() {
    for (flags, row) in [(&[][..], 3), (&[0], 2)] {
        let mut rig = with_flags(flags);
        rig.press(Buttons::R | Buttons::DOWN);
        assert_eq!(cursor(&rig), Cell::new(0, row));
    }
}

#[test]
fn a_held_a_chords_along_the_way_and_opens_nothing_else() {
    let mut rig = with_flags(&[3]);
    press_on(&mut rig, Cell::new(0, 2), Buttons::NONE);
    rig.hold(Buttons::A, 2);
    for direction in [[Buttons::RIGHT; 6], [Buttons::DOWN; 6]].concat() {
        rig.hold(Buttons::A | direction, 2);
        rig.hold(Buttons::A, 2);
    }
    assert_eq!(board(&rig).state(), State::Playing);
    assert_eq!(board(&rig).open_cells().row(3), 0b011_0110);
}

#[test]
fn with_a_held_the_jump_goes_from_chord_to_chord() {
    let mut rig = with_flags(&[6]);
    rig.hold(Buttons::A, 2);
    rig.hold(Buttons::A | Buttons::R | Buttons::DOWN, 2);
    assert_eq!(cursor(&rig), Cell::new(5, 2));
    assert!(board(&rig).open_cells().contains(Cell::new(5, 3)));
}

fn table(rig: &Rig) -> (u16, u16) {
    let table = rig
        .save()
        .get_at::<Statistics>((Difficulty::Beginner, Style::Standard));
    table.map_or((0, 0), |it| (it.games, it.streak))
}

#[test]
fn three_presses_restart_and_only_a_begun_game_ends_the_streak() {
    let mut rig = start();
    deal(&mut rig);
    win(&mut rig);
    rig.choose("New game");
    restart(&mut rig);
    assert_eq!(table(&rig), (1, 1));
    deal(&mut rig);
    restart(&mut rig);
    assert_eq!((rig.screen(), board(&rig).is_dealt()), ("mines", false));
    assert_eq!(table(&rig), (2, 0));
}

#[test]
fn switching_off_keeps_the_streak_only_if_the_game_is_continued() {
    for (rows, expected) in [
        (&["Continue"][..], (1, 1)),
        (&["Beginner", "Start a new"], (2, 0)),
    ] {
        let mut rig = start();
        deal(&mut rig);
        win(&mut rig);
        rig.choose("New game");
        deal(&mut rig);
        // Never at rest for long enough to be saved for that.
        (0..20).for_each(|_| rig.press(Buttons::LEFT));
        rig.power_cycle();
        rig.open_game("Mines");
        rows.iter().for_each(|row| rig.choose(row));
        assert_eq!(table(&rig), expected);
    }
}

#[test]
fn the_combination_for_sleep_does_not_ask_to_restart() {
    let mut rig = start();
    rig.press(Buttons::START);
    for buttons in [
        Buttons::L,
        Buttons::L | Buttons::R,
        Buttons::L,
        Buttons::NONE,
    ] {
        rig.hold(buttons, 3);
    }
    assert!(!rig.app.context().is_asking());
}

#[test]
fn a_lost_board_scrolls_while_the_result_steps_aside() {
    let mut rig = menu();
    start_custom(&mut rig, 32, 32, 200);
    deal(&mut rig);
    lose(&mut rig);
    rig.settle();
    let mut look = |direction| {
        rig.hold(Buttons::SELECT | direction, 90);
        rig.hold(Buttons::SELECT, 30);
        rig.shot("mines-lost-scrolled");
        (cursor(&rig).y, rig.pixels())
    };
    let (top, bottom) = (look(Buttons::UP), look(Buttons::DOWN));
    assert_eq!((top.0, bottom.0), (0, 31));
    assert!(top.1 != bottom.1);
}
