//! What `./x prove` checks of the console's own logic, at every position of every puzzle.

use std::collections::HashSet;

use quadrille_rules::Job;
use quadrille_rules::mines::puzzle::Rows;
use quadrille_rules::mines::{Board, Cell, Finding, Goal, Reason, Risk, Search};

use super::{STOPS, Stop};

/// Follows the chain of hints to its safe cell.
fn check_hints(search: &mut Search, board: &Board, name: &str) {
    search.start(board, Goal::SafeCell, Cell::new(0, 0));
    loop {
        assert_eq!(search.run_to_end(board), Finding::Hint, "{name}");
        let hint = search.hint();
        assert_eq!(hint.is_mine, board.layout().is_mine(hint.cell), "{name}");
        assert!(hint.numbers.iter().all(|&it| board.numbers().contains(it)));
        let is_vague = matches!(hint.reason, Reason::Cases | Reason::MineCount { .. });
        assert!(!is_vague, "{name}: {hint:?}");
        if !hint.leads_on {
            return;
        }
        search.go_on();
    }
}

#[test]
#[ignore = "./x prove runs it"]
fn every_position_has_odds_for_the_referee_and_a_hint_that_shows_its_reason() {
    let (mut search, mut positions) = (Box::new(Search::IDLE), 0);
    for stop in STOPS {
        let Stop::Puzzle(puzzle) = stop else { continue };
        let (mut seen, mut waiting) = (HashSet::new(), vec![puzzle.open]);
        while let Some(open) = waiting.pop() {
            let board = puzzle.resumed(&open, &[0; _]);
            let size = board.size();
            if board.open_cells().count() + size.mines() == size.area() {
                continue;
            }
            search.start(&board, Goal::Odds, size.centre());
            assert_eq!(search.run_to_end(&board), Finding::Odds, "{}", puzzle.name);
            let mut flags: Rows = [0; _];
            for cell in size.cells().filter(|&it| !board.open_cells().contains(it)) {
                let mut next = open;
                next[cell.row()] |= 1 << cell.x;
                match search.odds().risk(cell) {
                    Risk::SAFE if seen.insert(next) => waiting.push(next),
                    Risk::MINE => flags[cell.row()] |= 1 << cell.x,
                    _ => {}
                }
            }
            check_hints(&mut search, &board, puzzle.name);
            check_hints(&mut search, &puzzle.resumed(&open, &flags), puzzle.name);
            positions += 1;
        }
    }
    println!("{positions} positions");
}
