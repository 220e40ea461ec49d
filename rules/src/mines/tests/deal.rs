use std::collections::HashMap;

use super::*;

fn assert_well_dealt(layout: &Layout) {
    let size = layout.size();
    let mines = size.cells().filter(|&cell| layout.is_mine(cell));
    assert_eq!(mines.count(), usize::from(size.mines()), "{layout}");
    assert_eq!(layout.mines().count(), size.mines(), "{layout}");
    assert_eq!(layout.mines().count_around(layout.first()), 0, "{layout}");
}

#[test]
fn guess_free_boards_of_every_size_satisfy_the_exact_solver() {
    for seed in 0..3000 {
        let style = [
            Style::Standard,
            Style::Gentle,
            Style::Standard,
            Style::Tricky,
        ][seed % 4];
        let longest_side = if seed % 15 == 0 { 32 } else { 12 };
        let layout = any_layout(style, longest_side, seed as u64);
        assert_well_dealt(&layout);
        assert!(is_guess_free(&layout), "{style:?} seed {seed}\n{layout}");
    }
}

#[test]
fn the_exact_solver_rejects_most_dense_classic_boards() {
    let boards = (0..40).map(|seed| deal(size("30x16/99"), Style::Classic, Cell::new(9, 9), seed));
    assert!((1..20).contains(&boards.filter(is_guess_free).count()));
}

#[test]
fn every_shape_deals_at_both_ends_of_its_range() {
    for (width, height) in SIDES.flat_map(|width| SIDES.map(move |height| (width, height))) {
        let random = &mut Random::new(u64::from(width) << 8 | u64::from(height));
        for style in Style::ALL {
            let Some(counts) = style.mine_counts(Size::clamped(width, height, 1)) else {
                assert!(style == Style::Tricky && width.min(height) < 8);
                continue;
            };
            for mines in [*counts.start(), *counts.end()] {
                let size = Size::clamped(width, height, mines);
                assert_eq!(size.mines(), mines);
                assert_well_dealt(&deal(size, style, any_cell(size, random), 1));
            }
        }
    }
}

#[test]
fn guess_free_boards_are_offered_as_dense_as_promised() {
    let densest = |size| *Style::Standard.mine_counts(size).unwrap().end();
    for size in SIDES.flat_map(|width| SIDES.map(move |height| Size::clamped(width, height, 1))) {
        assert!(densest(size) * 4 >= size.area(), "{size}");
    }
    assert_eq!(densest(size("30x16/1")), 170);
}

#[test]
fn what_cannot_be_dealt_is_refused_at_once() {
    let refusal = |text, style, x| Dealer::new(size(text), style, Cell::new(x, 0), 0).err();
    assert_eq!(
        refusal("30x16/171", Style::Standard, 0),
        Some(DealError::Mines(1, 170))
    );
    assert_eq!(
        refusal("9x9/9", Style::Tricky, 0),
        Some(DealError::Mines(10, 25))
    );
    assert_eq!(
        refusal("7x9/12", Style::Tricky, 0),
        Some(DealError::TooSmall)
    );
    assert_eq!(
        refusal("9x9/10", Style::Classic, 9),
        Some(DealError::Outside)
    );
    assert_eq!("5x5/17".parse::<Size>(), Err(SizeError::Mines(16)));
    assert_eq!(Size::clamped(99, 0, 9999), size("32x5/151"));
}

/// Plays by the textbook, and counts the times that single clues run out. Each
/// time, it allows every deduction from a pair, so no player needs fewer.
fn halts(layout: &Layout) -> usize {
    let size = layout.size();
    let mut known = vec![false; size.area().into()];
    known[index(size, layout.first())] = true;
    let mines_in = |cells: &[Cell]| cells.iter().filter(|&&cell| layout.is_mine(cell)).count();
    let mut halts = 0;
    loop {
        let unknown = |cell: &Cell| !known[index(size, *cell)];
        if size
            .cells()
            .filter(unknown)
            .all(|cell| layout.is_mine(cell))
        {
            return halts;
        }
        let clues = size
            .cells()
            .filter(|cell| !unknown(cell) && !layout.is_mine(*cell));
        let clues = clues.map(|clue| size.around(clue).filter(unknown).collect::<Vec<_>>());
        let clues: Vec<_> = clues.filter(|cells| !cells.is_empty()).collect();
        let singles = clues
            .iter()
            .filter(|cells| [0, cells.len()].contains(&mines_in(cells)));
        let mut decided: Vec<_> = singles.flatten().copied().collect();
        if decided.is_empty() {
            halts += 1;
            for (a, b) in clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
                let only_a = a.iter().filter(|cell| !b.contains(cell));
                if mines_in(a) == mines_in(b) + only_a.clone().count() {
                    decided.extend(only_a.chain(b.iter().filter(|cell| !a.contains(cell))));
                }
            }
        }
        if decided.is_empty() {
            // Only the mine count is left, which is no deduction from a pair.
            return halts - 1;
        }
        decided
            .into_iter()
            .for_each(|cell| known[index(size, cell)] = true);
    }
}

#[test]
fn single_clues_clear_gentle_boards_and_never_tricky_ones() {
    for seed in 0..150 {
        let tricky = any_layout(Style::Tricky, 14, seed);
        assert!(halts(&tricky) >= 3, "{tricky}");
        let gentle = any_layout(Style::Gentle, 12, seed);
        let mut game = begun(gentle.clone());
        while !game.board.is_over() {
            let hint = search(&game.board, Goal::SafeCell).unwrap();
            assert!(matches!(hint.reason, Reason::Single(_)), "{gentle}");
            game.act(Action::Open, hint.cell);
        }
        assert_eq!(halts(&gentle), 0, "{gentle}");
    }
}

#[test]
fn boards_stay_rich() {
    let mean = |text| {
        let boards =
            (0..1000).map(|seed| deal(size(text), Style::Standard, Cell::new(15, 8), seed));
        boards.map(|it| f64::from(it.three_bv())).sum::<f64>() / 1000.0
    };
    assert!((mean("30x16/99") / 171.0 - 1.0).abs() < 0.05);
    assert!(mean("30x16/170") >= 200.0);
}

/// Fails if `counts` stray from equal by four standard deviations of chi-squared.
fn assert_even(counts: &[u32]) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let excess = |&count: &u32| (f64::from(count) - expected).powi(2) / expected;
    let (chi_squared, freedom) = (
        counts.iter().map(excess).sum::<f64>(),
        counts.len() as f64 - 1.0,
    );
    let limit = freedom + 4.0 * (2.0 * freedom).sqrt();
    assert!(chi_squared < limit, "{chi_squared} is over {limit}");
}

#[test]
fn every_classic_layout_is_equally_likely() {
    // The ways to lay that many mines in the 21, 19 and 16 cells left.
    for (mines, first, layouts) in [(3, (0, 0), 1330), (2, (4, 2), 171), (12, (2, 2), 1820)] {
        let mut seen = HashMap::new();
        for seed in 0..layouts * 30 {
            let first = Cell::new(first.0, first.1);
            let layout = deal(Size::clamped(5, 5, mines), Style::Classic, first, seed);
            *seen
                .entry([0, 1, 2, 3, 4].map(|y| layout.mines().row(y)))
                .or_insert(0) += 1;
        }
        assert_eq!(seen.len() as u64, layouts);
        assert_even(&seen.into_values().collect::<Vec<_>>());
    }
}

#[test]
fn classic_expert_favours_no_cell_and_no_pair_of_cells() {
    let (size, first) = (size("30x16/99"), Cell::new(15, 8));
    let free: Vec<_> = size
        .cells()
        .filter(|cell| cell.distance(first) > 1)
        .collect();
    let (mut cells, mut pairs) = (vec![0; free.len()], vec![0; free.len() * free.len()]);
    for seed in 0..4000 {
        let layout = deal(size, Style::Classic, first, seed);
        let mines: Vec<_> = (0..free.len())
            .filter(|&it| layout.is_mine(free[it]))
            .collect();
        for (place, &a) in mines.iter().enumerate() {
            cells[a] += 1;
            mines[..place]
                .iter()
                .for_each(|&b| pairs[a * free.len() + b] += 1);
        }
    }
    assert_even(&cells);
    let below_diagonal = (0..free.len()).flat_map(|a| &pairs[a * free.len()..][..a]);
    assert_even(&below_diagonal.copied().collect::<Vec<_>>());
}

#[test]
fn seeds_are_pinned_to_their_boards() {
    let board = |style, seed| deal(size("9x9/20"), style, Cell::new(2, 3), seed).to_string();
    let boards: Vec<_> = (1..)
        .zip(Style::ALL)
        .map(|(seed, style)| board(style, seed))
        .collect();
    assert_eq!(boards.join("\n"), include_str!("pinned.txt"));
}
