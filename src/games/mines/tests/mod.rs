//! Mines, played through the buttons.

mod advice;
mod codes;
mod expedition;
mod pages;
mod play;
mod quick;
mod school;
mod switching_off;
mod tour;

use super::Mines;
use super::records::{Latest, Options};
use crate::testing::Rig;
use crate::{Buttons, Event};
use quadrille_rules::mines::{Board, Cell, Game, Layout, State};
pub(super) use tour::TOUR;

fn mines(rig: &Rig) -> &Mines {
    &rig.app.games().mines().game
}

fn game(rig: &Rig) -> &Game {
    &mines(rig).play.game
}

fn board(rig: &Rig) -> &Board {
    &game(rig).board
}

fn cursor(rig: &Rig) -> Cell {
    mines(rig).play.cursor()
}

fn menu() -> Rig {
    let mut rig = Rig::new();
    rig.open_game("Mines");
    rig
}

/// On an unopened Beginner board.
fn start() -> Rig {
    let mut rig = menu();
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "mines");
    rig
}

/// Sets up a custom board through the menu, and starts it.
fn start_custom(rig: &mut Rig, width: u8, height: u8, count: u16) {
    rig.set("Board", "Custom");
    type Value = fn(&Options) -> u16;
    let rows: [(_, _, Value); 3] = [
        ("  Width", width.into(), |it| it.custom.width().into()),
        ("  Height", height.into(), |it| it.custom.height().into()),
        ("  Mines", count, |it| it.custom.mines()),
    ];
    for (name, wanted, value) in rows {
        rig.select(name);
        loop {
            rig.press(
                match i32::from(wanted) - i32::from(value(&mines(rig).options)) {
                    0 => break,
                    10.. => Buttons::R,
                    ..=-10 => Buttons::L,
                    1.. => Buttons::RIGHT,
                    _ => Buttons::LEFT,
                },
            );
        }
    }
    rig.choose("Custom");
}

/// Continues `game`, as if it had been left unfinished.
fn resume(game: &Game) -> Rig {
    let mut rig = Rig::with_save(|save| Latest::put(save, game, game.board.layout().first()));
    rig.open_game("Mines");
    rig.choose("Continue");
    rig
}

/// Opens the first cell, and returns what was dealt.
fn deal(rig: &mut Rig) -> Layout {
    rig.press(Buttons::A);
    rig.wait_until(|rig| board(rig).state() != State::Unopened);
    board(rig).layout().clone()
}

fn restart(rig: &mut Rig) {
    rig.settle();
    for button in [Buttons::START, Buttons::L, Buttons::A] {
        rig.press(button);
    }
    rig.settle();
}

fn press_on(rig: &mut Rig, cell: Cell, button: Buttons) {
    walk_to(rig, cell, cursor);
    rig.press(button);
}

fn walk_to(rig: &mut Rig, cell: Cell, cursor: fn(&Rig) -> Cell) {
    while cursor(rig) != cell {
        let toward = |from: u8, to: u8, less, more| match from.cmp(&to) {
            std::cmp::Ordering::Less => more,
            std::cmp::Ordering::Equal => Buttons::NONE,
            std::cmp::Ordering::Greater => less,
        };
        let across = toward(cursor(rig).x, cell.x, Buttons::LEFT, Buttons::RIGHT);
        rig.press(across | toward(cursor(rig).y, cell.y, Buttons::UP, Buttons::DOWN));
    }
}

/// The nearest cell beside a number that is a mine, or is not.
fn nearest(rig: &Rig, is_mine: bool) -> Cell {
    let board = board(rig);
    let is_wanted = |cell: &Cell| {
        board.layout().is_mine(*cell) == is_mine
            && !board.open_cells().contains(*cell)
            && !board.flags().contains(*cell)
    };
    let cost = |cell: &Cell| {
        (
            board.open_cells().count_around(*cell) == 0,
            cell.distance(cursor(rig)),
        )
    };
    board
        .size()
        .cells()
        .filter(is_wanted)
        .min_by_key(cost)
        .unwrap()
}

/// Opens safe cells, knowing where they are, and flags a mine now and then.
fn play_well(rig: &mut Rig, moves: usize) {
    for _ in 0..moves {
        if board(rig).is_over() {
            return;
        }
        let flags = game(rig).presses % 4 == 3 && board(rig).mine_counter() > 1;
        let cell = nearest(rig, flags);
        press_on(rig, cell, if flags { Buttons::B } else { Buttons::A });
    }
}

fn win(rig: &mut Rig) {
    play_well(rig, usize::MAX);
    await_result(rig);
}

fn step_on_a_mine(rig: &mut Rig) {
    let mine = nearest(rig, true);
    press_on(rig, mine, Buttons::A);
}

fn lose(rig: &mut Rig) {
    step_on_a_mine(rig);
    await_result(rig);
}

/// Waits until the result is showing and saved.
fn await_result(rig: &mut Rig) {
    while rig.screen() != "result" || rig.save().is_writing() {
        rig.wait(1);
        assert!(board(rig).is_over());
    }
}
