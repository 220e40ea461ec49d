//! `quadrille mines`, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use quadrille_rules::mines::exact::View;
use tinyrand::{Rand, Seeded, Wyrand};

/// The exit code, the output and the errors.
fn mines(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_quadrille"))
        .arg("mines")
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn deal(arguments: &str) -> String {
    let (code, boards, errors) = mines(&format!("deal {arguments}"), "");
    assert_eq!((code, errors.as_str()), (0, ""));
    boards
}

#[test]
fn a_count_deals_the_following_seeds() {
    let one = |seed| deal(&format!("12x10/25 --first 11,3 --seed {seed}"));
    assert_eq!(
        deal("12x10/25 --first 11,3 --seed 7 --count 2"),
        format!("{}\n{}", one(7), one(8))
    );
    assert_eq!(one(7).find('x'), Some(3 * 13 + 11));
    assert_eq!(one(7).matches('*').count(), 25);
}

#[test]
fn dealt_boards_rate_as_guess_free_and_classic_ones_seldom() {
    let free = |options: &str| {
        let boards = deal(&format!(
            "30x16/130 --first 0,0 --seed 1 --count 10{options}"
        ));
        let (code, ratings, _) = mines("rate -", &boards);
        assert_eq!((code, ratings.lines().count()), (0, 10));
        ratings.matches("guess-free\t").count()
    };
    assert_eq!(
        [free(""), free(" --logic tricky"), free(" --classic")],
        [10, 10, 0]
    );
}

#[test]
fn rating_uses_the_mine_count_and_spots_a_coin_toss() {
    let walled_in = "x....\n.....\n.....\n...**\n...*.\n";
    let coin_toss = "x....\n.....\n..*..\n...*.\n....*\n";
    let (code, ratings, _) = mines("rate -", &format!("{walled_in}\n{coin_toss}"));
    assert_eq!(
        (code, ratings.as_str()),
        (0, "guess-free\t2\nneeds-guess\t3\n")
    );
}

#[test]
fn only_a_large_board_is_ever_given_up() {
    let rate = |size| {
        let boards = deal(&format!("{size} --first 8,8 --seed 1 --logic tricky"));
        mines("rate - --max-states 1", &boards)
    };
    assert_eq!(rate("16x30/99").0, 0);
    let (code, rating, errors) = rate("32x32/200");
    assert!(code == 1 && rating.starts_with("gave up\t") && errors.contains("--max-states"));
}

#[test]
fn refusals_name_their_cause() {
    for (arguments, input, expected, cause) in [
        (
            "deal 30x16/171 --first 0,0 --seed 1",
            "",
            1,
            "1 to 170 mines",
        ),
        (
            "deal 5x5/17 --first 0,0 --seed 1 --classic",
            "",
            1,
            "1 to 16 mines",
        ),
        ("deal 33x5/1 --first 0,0 --seed 1", "", 1, "5x5 to 32x32"),
        (
            "deal 9x9/10 --first 9,300 --seed 1",
            "",
            1,
            "outside the board",
        ),
        ("deal 9x9 --first 0,0 --seed 1", "", 2, "such as 30x16/99"),
        ("deal 9x9/10 --first 4 --seed 1", "", 2, "such as 4,4"),
        ("rate -", "\n", 1, "holds no board"),
        (
            "rate -",
            "x....\n..?..",
            1,
            "standard input:2:3: '?' is not a cell",
        ),
    ] {
        let (code, output, errors) = mines(arguments, input);
        assert_eq!((code, output.as_str()), (expected, ""), "{arguments}");
        assert!(errors.contains(cause), "{errors}");
    }
}

/// The exact solver vouches for the dealer and the hints; this vouches for it.
#[test]
fn the_exact_solver_agrees_with_trying_every_layout() {
    const CELLS: usize = 16;
    let mut random = Wyrand::seed(1);
    for _ in 0..600 {
        let truth = u32::from(random.next_u16() & random.next_u16());
        let open = u32::from(random.next_u16()) & !truth;
        let mut view = View {
            width: 4,
            mines: truth.count_ones() as usize,
            numbers: vec![None; CELLS],
        };
        let around: Vec<u32> = (0..CELLS)
            .map(|it| view.neighbours(it).map(|it| 1 << it).sum())
            .collect();
        let number = |layout: u32, cell: usize| {
            (open >> cell & 1 == 1).then(|| (layout & around[cell]).count_ones() as u8)
        };
        view.numbers = (0..CELLS).map(|cell| number(truth, cell)).collect();

        let fitting = (0..1 << CELLS)
            .filter(|layout: &u32| layout & open == 0 && layout.count_ones() == truth.count_ones())
            .filter(|&layout| (0..CELLS).all(|cell| number(layout, cell) == view.numbers[cell]));
        let unsafe_or_open = fitting.fold(open, |all, layout| all | layout);
        let safe = (0..CELLS).filter(|cell| unsafe_or_open >> cell & 1 == 0);
        assert_eq!(view.safe_cells(true, usize::MAX), Ok(safe.collect()));
    }
}
