//! Boards and games of Mines.

use crate::Job;
use crate::mines::{
    Action, Board, Cell, Dealer, Finding, Game, Goal, Hint, Layout, Search, Size, Style, exact,
    read,
};

/// A board from rows parted by `/`.
pub fn layout(rows: &str) -> Layout {
    read(&rows.replace('/', "\n")).next().unwrap().unwrap()
}

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

pub fn deal(size: Size, style: Style, first: Cell, seed: u64) -> Layout {
    let dealer = Dealer::new(size, style, first, seed).unwrap();
    dealer.finish().unwrap()
}

/// A game on `layout`, with its first cell open.
pub fn begun(layout: Layout) -> Game {
    let (mut game, first) = (Game::new(layout.size(), Style::Standard), layout.first());
    game.board.lay(layout);
    game.act(Action::Open, first);
    game
}

/// Searches to the end.
pub fn search(board: &Board, goal: Goal) -> Result<Hint, Finding> {
    let mut search = Search::IDLE;
    search.start(board, goal, Cell::new(0, 0));
    match search.run_to_end(board) {
        Finding::Hint => Ok(search.hint().clone()),
        finding => Err(finding),
    }
}

/// `layout` with all opened that logic can open, unless that wins it.
pub fn stuck(layout: Layout) -> Option<Board> {
    let (size, first) = (layout.size(), layout.first());
    let (width, mut board) = (usize::from(size.width()), Board::new(layout));
    let is_mine: Vec<_> = size.cells().map(|it| board.layout().is_mine(it)).collect();
    let first = first.row() * width + usize::from(first.x);
    let view = exact::play_by_logic(width, &is_mine, first, usize::MAX).unwrap();
    for (cell, number) in size.cells().zip(view.numbers) {
        if number.is_some() && !board.open_cells().contains(cell) {
            board.act(Action::Open, cell);
        }
    }
    (!board.is_over()).then_some(board)
}
