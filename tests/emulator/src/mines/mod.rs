//! Plays Mines on the ROM.

mod bot;

use quadrille_rules::mines::exact::{self, View};
use quadrille_rules::mines::{Action, Board, Dealer, Layout, Size, Style};

pub use self::bot::clear_by_sight;
use crate::{Console, Keys, fixture};

/// Opens the middle cell of an unopened board. Returns the seed in the trace,
/// and the board that the desktop deals from it.
pub fn deal(console: &mut Console, size: &str, style: Style) -> (u64, Layout) {
    console.run(1, Keys::A);
    console
        .run_until("dealt", 600)
        .expect("the deal should end");
    let lines = console.trace().iter();
    let mut seeds = lines.filter_map(|line| line.text.strip_prefix("seed "));
    let seed = seeds.next_back().unwrap().parse().unwrap();
    let size: Size = size.parse().unwrap();
    let dealer = Dealer::new(size, style, size.centre(), seed).unwrap();
    (seed, dealer.finish().unwrap())
}

/// A console that has just been switched on, with the expedition won but for its last stop, which is begun.
pub fn at_the_last_stop() -> Console {
    Console::with_save(&fixture("expedition/last-stop.sav"))
}

/// From play to a new, unopened board.
pub fn restart(console: &mut Console) {
    for keys in [Keys::START, Keys::L, Keys::A] {
        console.press(keys);
    }
    console.wait(16);
}

/// From play on a classic Expert board, to one on which logic has run out.
pub fn get_stuck(console: &mut Console) -> View {
    let (layout, view) = loop {
        restart(console);
        let (_, layout) = deal(console, "30x16/99", Style::Classic);
        let is_mine: Vec<_> = layout.size().cells().map(|it| layout.is_mine(it)).collect();
        let view = exact::play_by_logic(30, &is_mine, 8 * 30 + 15, usize::MAX).unwrap();
        if view.numbers.iter().flatten().count() < 480 - 99 {
            break (layout, view);
        }
    };
    let mut board = Board::new(layout.clone());
    let mut cursor = layout.first();
    loop {
        board.act(Action::Open, cursor);
        let cells = layout.size().cells().zip(&view.numbers);
        let left = cells.filter(|(cell, it)| it.is_some() && !board.open_cells().contains(*cell));
        let Some((cell, _)) = left.min_by_key(|(cell, _)| cell.distance(cursor)) else {
            console.wait(40);
            return view;
        };
        for (from, to, less, more) in [
            (cursor.x, cell.x, Keys::LEFT, Keys::RIGHT),
            (cursor.y, cell.y, Keys::UP, Keys::DOWN),
        ] {
            for _ in 0..from.abs_diff(to) {
                console.step(Keys::NONE);
                console.step(if to < from { less } else { more });
            }
        }
        console.step(Keys::A);
        cursor = cell;
    }
}

/// Asks for the odds and closes them. Returns the frames from the one on
/// which the press counts to `odds`, both included, or `None` if the position was too large.
pub fn time_the_odds(console: &mut Console) -> Option<usize> {
    console.run(4, Keys::SELECT);
    let waited = console.run_until("odds", 300);
    console.press(Keys::B);
    waited.map(|frames| frames + 1)
}
