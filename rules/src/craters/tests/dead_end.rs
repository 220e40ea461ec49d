//! `cli/tests/dead_ends.rs` checks against the solver that no verdict is wrong.

use super::*;
use crate::Job;
use crate::craters::DeadEnd::{self, *};
use crate::craters::{Cell, DeadEndSearch, Solution, Untouched};

#[test]
fn each_kind_of_dead_end_is_found_as_soon_as_it_is_made() {
    for (text, letters, reason) in [
        ("....##/@.$.O*/F...##", "urrd", CoinOutOfReach),
        ("...##/@$.OF/...##", "urd", FlagOutOfReach),
        ("......###/@.$.$.OOF/......###", "urrd", TooFewCrates),
        ("D.K@DDF/##K####", "ldull", TooFewKeys),
        ("*@>.F", "rr", CoinOutOfReach),
        ("*@~.F", "rr", CoinOutOfReach),
    ] {
        let (mut position, mut path) = (start(text), moves(letters));
        let last = path.pop().unwrap();
        position.play(path);
        assert_eq!(DeadEnd::find(&position), None, "{text}");
        position.step(last).unwrap();
        assert_eq!(DeadEnd::find(&position), Some(reason), "{text}");
    }
}

#[test]
fn a_coin_with_no_way_back_is_a_dead_end() {
    assert_eq!(DeadEnd::find(&start("F@>*")), Some(FlagOutOfReach));
}

#[test]
fn a_bomb_that_can_still_clear_the_way_is_counted() {
    assert_eq!(DeadEnd::find(&start("fuses: 9/@B.$F")), None);
    assert_eq!(DeadEnd::find(&start("@M.$F")), Some(FlagOutOfReach));
}

#[test]
fn a_dead_end_points_at_its_goal_and_marks_its_causes() {
    for (text, goal, causes) in [
        // Crates that are stuck, but not one that could still be used.
        ("$..$###/.@$.OOF/....###", (6, 1), &[(0, 0), (3, 0)][..]),
        // With no crate to blame, what is in the way.
        ("@.O*/..#F", (3, 0), &[(2, 0)]),
        ("@KDDF", (4, 0), &[(3, 0)]),
        ("*>@.F", (0, 0), &[(1, 0)]),
        ("@.#/.##/M*F", (1, 2), &[(0, 2)]),
        // A coin with no way back.
        ("F@>*", (0, 0), &[(3, 0)]),
    ] {
        let loss = DeadEndSearch::new(&start(text)).run_to_end(()).unwrap();
        let place = |cell: Cell| (cell.x(), cell.y());
        assert_eq!(loss.goal.map(place), Some(goal), "{text}");
        assert_eq!(
            loss.causes.iter().map(place).collect::<Vec<_>>(),
            causes,
            "{text}"
        );
    }
}

#[test]
fn a_piece_is_touched_by_the_player_a_push_or_a_blast() {
    let untouched = |text, letters| {
        let win = Solution::of(moves(letters)).unwrap();
        let cells = Untouched::new(&start(text)).run_to_end(&win)?;
        Some(
            cells
                .iter()
                .map(|cell| (cell.x(), cell.y()))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(untouched("@$O>KD~*F", "rrrrrrrr"), Some(vec![]));
    assert_eq!(
        untouched("fuses: 1 1/@...F/B$KMB", "rrrr"),
        Some(vec![(2, 1), (3, 1), (4, 1)])
    );
    assert_eq!(untouched("@.F", "r"), None);
}
