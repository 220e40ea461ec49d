use super::history::played;
use super::*;
use crate::Job;
use crate::craters::hint::{Guide, Hint};
use crate::craters::history::History;

fn ask(guide: &mut Guide, history: &History) -> Hint {
    guide.ask(history);
    guide.run_to_end(history)
}

fn hint(text: &str, solution: &str, letters: &str) -> Hint {
    let mut guide = Guide::new();
    guide.begin(start(text), moves(solution).leak());
    ask(&mut guide, &played(start(text), letters))
}

fn go(letters: &str) -> Hint {
    Hint::Go(moves(letters).into_iter().collect())
}

const YARD: &str = "....##/@*$.OF/....##";

#[test]
fn a_hint_leads_to_the_next_push_and_then_to_the_flag() {
    assert_eq!(hint(YARD, "rrrrr", ""), go("rr"));
    assert_eq!(hint(YARD, "rrrrr", "rr"), go("r"));
    assert_eq!(hint(YARD, "rrrrr", "rrr"), go("rr"));
}

#[test]
fn a_player_who_has_only_wandered_is_walked_back() {
    assert_eq!(hint(YARD, "rrrrr", "urr"), go("lldrr"));
    assert_eq!(hint(YARD, "rrrrr", "urd"), go("r"));
}

#[test]
fn a_player_who_has_left_the_solution_is_offered_a_rewind() {
    assert_eq!(hint(YARD, "rrrrr", "rurdlu"), Hint::Rewind(3));
    assert_eq!(hint("..<@.F", "rr", "lllr"), Hint::Rewind(1));
}

#[test]
fn wandering_under_a_burning_fuse_leaves_the_solution() {
    assert_eq!(hint("fuses: 2/.@B.$F", "rrrr", "l"), Hint::Rewind(0));
}

#[test]
fn a_slip_that_undo_no_longer_reaches_needs_a_restart() {
    let letters = format!("rurd{}", "ud".repeat(600));
    assert_eq!(hint(YARD, "rrrrr", &letters), Hint::Restart);
}
