//! `cli/tests/dead_ends.rs` checks against the solver that no verdict is wrong.

use super::*;
use crate::craters::DeadEnd::{self, *};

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
