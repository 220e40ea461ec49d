use super::*;
use crate::craters::history::{Action, History, MAX_ACTIONS, MAX_MOVES};

pub(super) fn played(start: Position, letters: &str) -> History {
    let mut history = History::new();
    history.begin(start);
    for direction in moves(letters) {
        history.step(direction).unwrap();
    }
    history
}

#[test]
fn a_restart_is_undone_like_a_move() {
    let mut history = played(start("@*.$OF"), "rrr");
    let before = history.position().clone();
    assert!(history.restart());
    assert!(!history.restart());
    assert_eq!((history.position(), history.moves()), (history.start(), 0));
    assert_eq!(history.undo(1), Some(Action::Restart));
    assert_eq!((history.position(), history.moves()), (&before, 3));
}

#[test]
fn a_new_move_drops_redo_but_a_blocked_one_does_not() {
    let mut history = played(start(".@..F"), "rr");
    history.rewind(0);
    assert!(history.step(Direction::Up).is_err());
    assert!(history.redo().is_some());
    history.step(Direction::Left).unwrap();
    assert_eq!(history.redo(), None);
}

#[test]
fn the_last_1024_moves_can_always_be_undone_and_redone() {
    for pairs in [512, MAX_ACTIONS / 2, MAX_ACTIONS / 2 + 1, 1500] {
        let mut history = played(start("@.#F"), &"rl".repeat(pairs));
        let undone = std::iter::from_fn(|| history.undo(1)).count();
        assert!((1024..=MAX_ACTIONS).contains(&undone));
        assert_eq!(usize::from(history.moves()), pairs * 2 - undone);
        assert_eq!(std::iter::from_fn(|| history.redo()).count(), undone);
        assert_eq!(usize::from(history.moves()), pairs * 2);
    }
}

#[test]
fn the_move_counter_stops_at_its_limit() {
    assert_eq!(played(start("@.#F"), &"rl".repeat(5001)).moves(), MAX_MOVES);
}

proptest! {
    #![proptest_config(seeded_cases(128))]

    #[test]
    fn undo_and_redo_return_the_exact_state(
        level in any_level(),
        presses in prop::collection::vec(0..40usize, 0..400),
    ) {
        let mut history = played(level.position().unwrap(), "");
        let state = |history: &History| (history.position().clone(), history.moves());
        let mut states = vec![state(&history)];
        for press in presses {
            let acted = match press {
                0 => history.restart(),
                1..6 => { history.undo(1); false }
                6..9 => { history.redo(); false }
                _ => history.step(Direction::ALL[press % 4]).is_ok(),
            };
            if acted {
                states.truncate(history.done());
                states.push(state(&history));
            }
            prop_assert_eq!(&state(&history), &states[history.done()]);
        }
    }
}
