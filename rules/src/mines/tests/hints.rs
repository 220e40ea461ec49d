use super::*;

fn safe_cells(board: &Board) -> Vec<usize> {
    view(board).safe_cells(true, usize::MAX).unwrap()
}

/// Checks that the highlighted numbers alone prove a hint made from clues.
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
    let (mut cells, mut clues) = (vec![hint.cell], Vec::new());
    let mut numbers: Vec<_> = board
        .size()
        .cells()
        .filter(|&it| hint.numbers.contains(it))
        .collect();
    numbers.sort_by_key(|clue| clue.distance(hint.cell));
    for clue in numbers {
        assert!(board.open_cells().contains(clue));
        let covered = board
            .size()
            .around(clue)
            .filter(|&it| !board.open_cells().contains(it));
        let is_given = |&cell: &Cell| hint.mines.contains(cell) && board.flags().contains(cell);
        let (given, covered): (Vec<_>, Vec<_>) = covered.partition(is_given);
        assert!(given.iter().all(|&cell| board.layout().is_mine(cell)));
        let place = |cell| {
            cells.iter().position(|&it| it == cell).unwrap_or_else(|| {
                cells.push(cell);
                cells.len() - 1
            })
        };
        clues.push((
            board.number(clue) - given.len() as u8,
            covered.into_iter().map(place).collect(),
        ));
    }
    assert!(
        !fits(&clues, cells.len(), &mut vec![!hint.is_mine]),
        "{hint:?}"
    );
}

/// Plays by hints, with lucky guesses and stray flags in between, checking each
/// against the exact solver. Returns what was found.
fn follow_hints(layout: Layout, seed: u64) -> Vec<Result<Reason, Finding>> {
    let (size, random) = (layout.size(), &mut Random::new(seed));
    let (mut game, mut found) = (begun(layout.clone()), Vec::new());
    while !game.board.is_over() {
        let goal = [Goal::Simplest, Goal::SafeCell][usize::from(random.below(2))];
        let (hint, safe) = (search(&game.board, goal), safe_cells(&game.board));
        match &hint {
            Ok(hint) => {
                assert_eq!(layout.is_mine(hint.cell), hint.is_mine, "{layout}");
                assert_eq!(
                    safe.contains(&index(size, hint.cell)),
                    !hint.is_mine,
                    "{layout}"
                );
                if matches!(hint.reason, Reason::Single(_) | Reason::Pair { .. }) {
                    assert_proved(&game.board, hint);
                }
                if hint.is_mine || game.board.flags().contains(hint.cell) {
                    game.act(Action::Flag, hint.cell);
                }
                game.act(Action::Open, hint.cell);
            }
            Err(Finding::OnlyGuesses) => assert!(safe.is_empty(), "{layout}"),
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
    assert!(count(|it| matches!(it, Ok(Reason::MineCount { left: 0 }))) > 0);
    assert!(count(|it| matches!(it, Ok(Reason::MineCount { left: 1.. }))) > 10);
    assert!(count(|it| *it == Err(Finding::OnlyGuesses)) > 100);
    assert_eq!(count(|it| *it == Err(Finding::Nothing)), 0);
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
    assert_eq!(search(&board, Goal::SafeCell), Err(Finding::Nothing));
}

#[test]
fn one_clue_is_preferred_to_two_and_its_proof_is_shown() {
    let game = begun(layout("x..../...../...../...*./....."));
    let hint = search(&game.board, Goal::Simplest).unwrap();
    assert_eq!((hint.reason, hint.is_mine), (Reason::Single(1), false));
    assert_eq!(hint.mines.first(), Some(Cell::new(3, 3)));
    assert_eq!(hint.numbers.count(), 2);
    assert!(hint.numbers.contains(Cell::new(2, 2)));
}

#[test]
fn a_flag_that_takes_several_steps_to_disprove_still_comes_first() {
    // The last open row is all 1s.
    let mut game = begun(layout("x....../......./......./*..*..*/......."));
    let simplest = search(&game.board, Goal::Simplest).unwrap();
    assert!(matches!(
        simplest.reason,
        Reason::Pair {
            needy: 1,
            sated: 1,
            shared: 1
        }
    ));
    assert_eq!(simplest.cell, Cell::new(2, 3));
    game.act(Action::Flag, Cell::new(5, 3));
    assert_eq!(
        search(&game.board, Goal::Simplest).unwrap().cell,
        Cell::new(5, 3)
    );
}

#[test]
fn hints_depend_on_nothing_hidden() {
    let hint = |rows| search(&begun(layout(rows)).board, Goal::Simplest);
    assert_eq!(
        hint("x..../...../*.*.*/...../*...."),
        hint("x..../...../*.*.*/...../....*")
    );
}
