use super::*;
use crate::Job;

fn safe_cells(board: &Board) -> Vec<usize> {
    view(board).safe_cells(true, usize::MAX).unwrap()
}

/// Checks that the numbers which a hint names prove it, given its premises.
fn assert_proved(board: &Board, hint: &Hint) {
    /// Whether the cells can be filled in to suit `clues`, after those in `values`.
    fn fits(clues: &[(u8, Vec<usize>)], cells: usize, values: &mut Vec<bool>) -> bool {
        let allows = |(number, touched): &(u8, Vec<usize>)| {
            let count = |value| {
                touched
                    .iter()
                    .filter(|&&it| values.get(it) == value)
                    .count() as u8
            };
            (count(Some(&true))..=count(Some(&true)) + count(None)).contains(number)
        };
        clues.iter().all(allows)
            && (values.len() == cells
                || [false, true].into_iter().any(|value| {
                    values.push(value);
                    let fits = fits(clues, cells, values);
                    values.pop();
                    fits
                }))
    }
    for &proved in hint.more_mines.iter().chain([&hint.cell]) {
        let (mut cells, mut clues) = (vec![proved], Vec::new());
        for &clue in &hint.numbers {
            assert!(board.open_cells().contains(clue));
            let (mut number, mut touched) = (board.number(clue), Vec::new());
            let around = board.size().around(clue);
            for cell in around.filter(|&it| !board.open_cells().contains(it)) {
                if let Some(&(_, is_mine)) = hint.premises.iter().find(|it| it.0 == cell) {
                    number -= u8::from(is_mine);
                    continue;
                }
                if !cells.contains(&cell) {
                    cells.push(cell);
                }
                touched.extend(cells.iter().position(|&it| it == cell));
            }
            clues.push((number, touched));
        }
        assert!(
            !fits(&clues, cells.len(), &mut vec![!hint.is_mine]),
            "{hint:?}"
        );
    }
}

/// The hints from the first to the safe cell. Each may lean only on true flags
/// and on those before it.
fn chain(board: &Board) -> Result<Vec<Hint>, Finding> {
    let (mut search, mut hints) = (Search::IDLE, Vec::<Hint>::new());
    search.start(board, Goal::SafeCell, Cell::new(0, 0));
    loop {
        match search.run_to_end(board) {
            Finding::Hint => {}
            finding => return Err(finding),
        }
        let hint = search.hint().clone();
        let is_told = |cell| {
            let mut told = hints.iter();
            told.any(|it| it.cell == cell || it.more_mines.contains(&cell))
        };
        assert!(!is_told(hint.cell));
        assert_eq!(board.layout().is_mine(hint.cell), hint.is_mine);
        for &(cell, is_mine) in &hint.premises {
            assert_eq!(board.layout().is_mine(cell), is_mine);
            assert!(is_told(cell) || is_mine && board.flags().contains(cell));
        }
        if matches!(hint.reason, Reason::Single(_) | Reason::Pair { .. }) {
            assert_proved(board, &hint);
        }
        if let Reason::Total { left } = hint.reason {
            let is_known = |it| is_told(it) || board.flags().contains(it);
            let mines = board.layout().mines().iter();
            let unknown: Vec<_> = mines.filter(|&it| !is_known(it)).collect();
            assert!(unknown.len() <= left.into() && !hint.shared.contains(&hint.cell));
            assert!(unknown.iter().all(|it| hint.shared.contains(it)));
        } else {
            assert_eq!(hint.shared.len() >= 2, hint.numbers.len() == 2);
        }
        hints.push(hint);
        if !search.hint().leads_on {
            return Ok(hints);
        }
        search.go_on();
    }
}

/// Plays by hints, with lucky guesses and stray flags in between, checking each
/// against the exact solver. Returns what was found.
fn follow_hints(layout: Layout, seed: u64) -> Vec<Result<Reason, Finding>> {
    let (size, random) = (layout.size(), &mut Random::new(seed));
    let (mut game, mut found) = (begun(layout.clone()), Vec::new());
    while !game.board.is_over() {
        let safe = safe_cells(&game.board);
        let hint = chain(&game.board).map(|hints| {
            assert!(safe.contains(&index(size, hints[hints.len() - 1].cell)));
            hints[usize::from(random.below(hints.len() as u16))].clone()
        });
        match &hint {
            Ok(hint) => {
                if hint.is_mine || game.board.flags().contains(hint.cell) {
                    game.act(Action::Flag, hint.cell);
                }
                game.act(Action::Open, hint.cell);
            }
            Err(Finding::Odds) => assert!(safe.is_empty(), "{layout}"),
            Err(_) => {}
        }
        let stray = any_cell(size, random);
        match random.below(4) {
            0 => _ = game.act(Action::Flag, stray),
            1 if !layout.is_mine(stray) && !game.board.open_cells().contains(stray) => {
                game.act(Action::Open, stray);
            }
            _ => {}
        }
        let is_stuck = hint.is_err();
        found.push(hint.map(|hint| hint.reason));
        if is_stuck {
            return found;
        }
    }
    assert_eq!(game.board.state(), State::Won);
    found
}

#[test]
fn on_a_guess_free_board_there_is_always_a_true_hint() {
    for seed in 0..1000 {
        let longest_side = if seed % 250 == 0 { 32 } else { 9 };
        let layout = any_layout(Style::Standard, longest_side, seed);
        assert!(
            follow_hints(layout, seed).iter().all(Result::is_ok),
            "seed {seed}"
        );
    }
}

#[test]
fn on_a_classic_board_hints_are_true_and_so_is_having_to_guess() {
    let play = |seed| follow_hints(any_layout(Style::Classic, 9, seed), seed);
    let found: Vec<_> = (0..1500).flat_map(play).collect();
    let count =
        |kind: fn(&Result<Reason, Finding>) -> bool| found.iter().filter(|it| kind(it)).count();
    assert!(count(|it| matches!(it, Ok(Reason::Pair { .. }))) > 100);
    assert!(count(|it| matches!(it, Ok(Reason::Cases))) > 10);
    assert!(count(|it| matches!(it, Ok(Reason::Total { left: 0 }))) > 0);
    assert!(count(|it| matches!(it, Ok(Reason::Total { left: 1.. }))) > 10);
    assert!(count(|it| matches!(it, Ok(Reason::MineCount { left: 1.. }))) > 0);
    assert!(count(|it| *it == Err(Finding::Odds)) > 100);
    assert_eq!(count(|it| *it == Err(Finding::TooLarge)), 0);
}

#[test]
fn a_frontier_too_large_to_search_is_not_called_a_forced_guess() {
    // Numbers on a lattice, each touching eight covered cells.
    let layout = deal(size("32x32/400"), Style::Classic, Cell::new(0, 0), 1);
    let is_clue = |cell: &Cell| {
        let middling = (3..=5).contains(&layout.mines().count_around(*cell));
        cell.x % 2 == 1
            && cell.y % 2 == 1
            && cell.x.max(cell.y) < 31
            && middling
            && !layout.is_mine(*cell)
    };
    let mut board = Board::new(layout.clone());
    for clue in layout.size().cells().filter(is_clue) {
        board.act(Action::Open, clue);
    }
    assert_eq!(search(&board, Goal::SafeCell), Err(Finding::TooLarge));
}

#[test]
fn a_mine_is_explained_before_a_hint_leans_on_it() {
    let mut game = begun(layout("x..../...../...../...*./....."));
    let [mine, safe] = &chain(&game.board).unwrap()[..] else {
        panic!("the chain has two steps");
    };
    assert_eq!((mine.cell, mine.is_mine), (Cell::new(3, 3), true));
    assert_eq!(mine.numbers, [Cell::new(2, 2)]);
    assert_eq!((safe.reason, safe.is_mine), (Reason::Single(1), false));
    assert_eq!(safe.premises, [(mine.cell, true)]);
    game.act(Action::Flag, mine.cell);
    assert_eq!(chain(&game.board).unwrap(), std::slice::from_ref(safe));
}

#[test]
fn a_flag_that_takes_several_steps_to_disprove_is_where_the_chain_leads() {
    // The last open row is all 1s.
    let mut game = begun(layout("x....../......./......./*..*..*/......."));
    let end = |board: &Board| chain(board).unwrap().pop().unwrap().cell;
    assert_eq!(end(&game.board), Cell::new(2, 3));
    game.act(Action::Flag, Cell::new(5, 3));
    assert_eq!(end(&game.board), Cell::new(5, 3));
}

#[test]
fn patterns_are_named() {
    for (mines, name) in [
        ("*..*..*", Pattern::OneOne),
        ("*.*.*.*", Pattern::OneTwoOne),
        (".**..**.", Pattern::OneTwoTwoOne),
    ] {
        let clear = ".".repeat(mines.len());
        let rows = format!("x{}/{clear}/{clear}/{mines}/{clear}", &clear[1..]);
        let mut board = begun(layout(&rows)).board;
        let mut names = Vec::new();
        while let Ok(hints) = chain(&board) {
            for hint in &hints {
                if let Reason::Pair { pattern, .. } = hint.reason {
                    names.extend(pattern);
                }
            }
            board.act(Action::Open, hints[hints.len() - 1].cell);
            if board.is_over() {
                break;
            }
        }
        assert!(names.contains(&name), "{mines}: {names:?}");
    }
}

#[test]
fn hints_depend_on_nothing_hidden() {
    let hint = |rows| search(&begun(layout(rows)).board, Goal::SafeCell);
    assert_eq!(
        hint("x..../...../*.*.*/...../*...."),
        hint("x..../...../*.*.*/...../....*")
    );
}
