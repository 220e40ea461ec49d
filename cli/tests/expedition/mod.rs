//! The design rules of the Mines expedition.

mod grid;
mod solver;

use std::collections::HashSet;

use quadrille_rules::mines::puzzle::{Puzzle, read};

use grid::{Grid, around, each};
use solver::{Solve, Way};

/// Each region's title and file.
const REGIONS: [(&str, &str); 6] = [
    (
        "Pasture",
        include_str!("../../../levels/expedition/1-pasture.txt"),
    ),
    (
        "Marsh",
        include_str!("../../../levels/expedition/2-marsh.txt"),
    ),
    (
        "Canyon",
        include_str!("../../../levels/expedition/3-canyon.txt"),
    ),
    (
        "Works",
        include_str!("../../../levels/expedition/4-works.txt"),
    ),
    (
        "Summit",
        include_str!("../../../levels/expedition/5-summit.txt"),
    ),
    (
        "Stars",
        include_str!("../../../levels/expedition/6-stars.txt"),
    ),
];
const PASTURE: usize = 0;
const MARSH: usize = 1;
const CANYON: usize = 2;
const WORKS: usize = 3;
const SUMMIT: usize = 4;
const STARS: usize = 5;

/// Two shapes are alike if they have more than this share of their cells in common.
const MAX_LIKENESS: f64 = 0.8;

struct Solved {
    puzzle: Puzzle<'static>,
    name: &'static str,
    grid: Grid,
    solve: Solve,
}

impl Solved {
    fn cells_to_open(&self) -> usize {
        (self.grid.safe() & !self.grid.open).count_ones() as usize
    }
}

#[test]
fn there_are_six_regions_of_nine_with_ids_in_order() {
    assert_eq!(regions().map(|region| region.len()), [9; 6]);
    assert!(puzzles().iter().map(|it| it.puzzle.id).eq(1..=54));
}

#[test]
fn every_puzzle_has_its_own_name_and_shape() {
    let puzzles = puzzles();
    let names: HashSet<_> = puzzles.iter().map(|it| it.name).collect();
    assert_eq!(names.len(), puzzles.len());
    let mut alike = Vec::new();
    for (index, a) in puzzles.iter().enumerate() {
        for b in &puzzles[..index] {
            let share = a.grid.likeness(&b.grid);
            if share > MAX_LIKENESS {
                alike.push((a.name, b.name, share));
            }
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn every_shape_reaches_its_four_edges() {
    for Solved { puzzle, name, .. } in puzzles() {
        let full = (1 << puzzle.width) - 1;
        let rows = &puzzle.absent[..puzzle.height.into()];
        assert!(rows[0] != full && rows[rows.len() - 1] != full, "{name}");
        let empty_columns = rows.iter().fold(full, |columns, row| columns & row);
        assert_eq!(empty_columns & (1 | 1 << (puzzle.width - 1)), 0, "{name}");
    }
}

#[test]
#[ignore = "solves every puzzle: ./x prove"]
fn every_puzzle_falls_to_logic_and_needs_a_pair() {
    for Solved { name, solve, .. } in puzzles() {
        assert!(solve.halts.len() > solve.counts(), "{name}");
    }
}

#[test]
fn the_count_never_stands_in_for_a_pair() {
    let is_avoidable = |way| matches!(way, Way::Pairs { could_count, .. } if could_count);
    for Solved { name, solve, .. } in puzzles() {
        assert_eq!(solve.halts_with(is_avoidable), 0, "{name}");
    }
}

#[test]
fn no_idea_comes_before_its_region() {
    for (index, region) in regions().into_iter().enumerate() {
        for it in region {
            assert!(index > PASTURE || it.grid.silent == 0, "{}", it.name);
            assert!(index >= WORKS || it.solve.links() == 0, "{}", it.name);
            assert!(index >= SUMMIT || it.solve.counts() == 0, "{}", it.name);
        }
    }
}

#[test]
fn silent_cells_add_halts() {
    for it in [MARSH, STARS].into_iter().flat_map(region) {
        let numbered = Grid {
            silent: 0,
            ..it.grid
        };
        let halts = Solve::of(&numbered).unwrap().halts.len();
        assert!(halts < it.solve.halts.len(), "{}", it.name);
    }
}

#[test]
fn narrow_shapes_make_the_pairs() {
    for it in region(CANYON) {
        assert_eq!(it.grid.wide_cells(), 0, "{}", it.name);
        let (at_gaps, halts) = (it.solve.halts_at_gaps(), it.solve.halts.len());
        assert!(3 * at_gaps > 2 * halts, "{}", it.name);
    }
}

#[test]
fn chains_are_needed() {
    for it in [WORKS, STARS].into_iter().flat_map(region) {
        assert!(it.solve.links() > 0, "{}", it.name);
    }
}

#[test]
fn chains_are_short_and_the_first_of_three_is_announced() {
    let puzzles = puzzles();
    for it in &puzzles {
        assert!(it.solve.longest_chain() <= 3, "{}", it.name);
    }
    let first = puzzles.iter().find(|it| it.solve.longest_chain() == 3);
    assert_ne!(first.unwrap().puzzle.say, "");
}

#[test]
fn the_numbers_alone_cannot_replace_the_count() {
    let is_needed_count = |way| matches!(way, Way::Count { is_needed, .. } if is_needed);
    for it in [SUMMIT, STARS].into_iter().flat_map(region) {
        assert!(it.solve.halts_with(is_needed_count) > 0, "{}", it.name);
    }
}

#[test]
fn a_region_opens_with_a_small_puzzle_that_says_its_idea() {
    for (index, region) in regions().iter().enumerate() {
        let first = &region[0];
        let most_halts = if index == STARS { 4 } else { 2 };
        assert!(first.solve.halts.len() <= most_halts, "{}", first.name);
        assert!(first.cells_to_open() <= 20, "{}", first.name);
        assert_ne!(first.puzzle.say, "", "{}", first.name);
    }
}

#[test]
fn difficulty_climbs() {
    let scores = regions().map(|region| Vec::from_iter(region.iter().map(|it| it.solve.score())));
    let rises = |scores: &[u32]| scores.is_sorted_by(|a, b| a < b);
    for region in &scores {
        assert!(rises(region), "{region:?}");
    }
    let totals = scores.each_ref().map(|region| region.iter().sum());
    assert!(rises(&totals), "{totals:?}");
    let hardest = scores.each_ref().map(|region| region[region.len() - 1]);
    assert!(rises(&hardest), "{hardest:?}");
}

#[test]
fn most_of_every_region_has_three_halts_or_more() {
    for region in regions() {
        let hard = region.iter().filter(|it| it.solve.halts.len() >= 3);
        assert!(hard.count() >= 6, "from {}", region[0].name);
    }
}

#[test]
fn no_puzzle_is_only_long() {
    for it in puzzles() {
        let (name, halts) = (it.name, &it.solve.halts);
        assert!(it.cells_to_open() <= 5 * halts.len() + 8, "{name}");
        assert!(it.solve.opened_first <= 10, "{name}");
        assert!(halts.iter().all(|halt| halt.opened <= 10), "{name}");
        assert!(halts.last().unwrap().opened <= 6, "{name}");
    }
}

#[test]
fn few_cells_start_open_and_none_spreads() {
    for Solved { name, grid, .. } in puzzles() {
        let (open, cells) = (grid.open.count_ones(), grid.cells.count_ones());
        assert!(10 * open <= 3 * cells, "{name}");
        let is_zero = |cell| around(cell) & grid.mines == 0;
        assert!(!each(grid.numbered()).any(is_zero), "{name}");
    }
}

#[test]
fn the_design_doc_has_the_measured_figures() {
    let doc = include_str!("../../../docs/expedition.md");
    let rows = REGIONS.iter().zip(regions()).map(|((title, _), region)| {
        let range = |figure: fn(&Solved) -> usize| {
            let figures = || region.iter().map(figure);
            format!(
                "{} to {}",
                figures().min().unwrap(),
                figures().max().unwrap()
            )
        };
        let total =
            |figure: fn(&Solved) -> usize| region.iter().map(figure).sum::<usize>().to_string();
        let columns = [
            range(|it| it.grid.open.count_ones() as usize),
            range(Solved::cells_to_open),
            range(|it| it.solve.halts.len()),
            total(|it| usize::from(it.solve.halts.len() >= 3)),
            total(|it| it.grid.silent.count_ones() as usize),
            total(|it| it.solve.links()),
            total(|it| it.solve.counts()),
            range(|it| it.solve.score() as usize),
            total(|it| it.solve.score() as usize),
        ];
        format!("| {title} | {} |\n", columns.join(" | "))
    });
    let table: String = rows.collect();
    assert!(doc.contains(&table), "the table should be:\n{table}");
}

#[test]
fn the_solver_takes_the_simplest_step_and_never_guesses() {
    let ways = |rows| {
        let solve = Solve::of(&grid(rows))?;
        Some(Vec::from_iter(solve.halts.iter().map(|halt| halt.way)))
    };
    assert_eq!(ways("o*o."), Some(vec![]));
    assert_eq!(ways("oo\n*."), None);
    assert_eq!(ways("_*o."), None);
    let pairs = Way::Pairs {
        findings: 2,
        needs_gap: true,
        could_count: true,
    };
    assert_eq!(ways("ooo\n.*."), Some(vec![pairs]));
    let count = |numbers| {
        Some(vec![Way::Count {
            numbers,
            is_needed: true,
        }])
    };
    assert_eq!(ways("o*."), count(0));
    assert_eq!(ways("*o.."), count(1));
}

#[test]
fn the_score_ignores_length() {
    let score = |rows| Solve::of(&grid(rows)).unwrap().score();
    assert_eq!(score("*o.."), 15);
    assert_eq!(score("*o............"), 15);
}

#[test]
fn likeness_sees_through_mirrors_and_shifts() {
    let original = grid("o*.\n.##");
    assert_eq!(original.likeness(&grid("#####\n##.*o\n####.")), 1.0);
    assert_eq!(original.likeness(&grid("o*.")), 0.75);
}

fn region(index: usize) -> Vec<Solved> {
    let solved = read(REGIONS[index].1).map(|entry| {
        let puzzle = entry.unwrap().puzzle;
        let (name, grid) = (puzzle.name, Grid::of(&puzzle));
        let solve = Solve::of(&grid).unwrap_or_else(|| panic!("{name} does not fall to logic"));
        Solved {
            puzzle,
            name,
            grid,
            solve,
        }
    });
    solved.collect()
}

fn regions() -> [Vec<Solved>; 6] {
    std::array::from_fn(region)
}

fn puzzles() -> Vec<Solved> {
    regions().into_iter().flatten().collect()
}

fn grid(rows: &str) -> Grid {
    let text = format!("name: test\nid: 1\n{rows}");
    Grid::of(&read(&text).next().unwrap().unwrap().puzzle)
}
