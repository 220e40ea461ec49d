use std::task::Poll;

use super::history::played;
use super::*;
use crate::craters::campaign::{CAMPAIGN_LEVELS, LEVELS};
use crate::craters::hint::{Guide, Hint};
use crate::craters::history::History;
use crate::games::random::Random;

fn ask(guide: &mut Guide, history: &History) -> Hint {
    guide.ask(history);
    loop {
        if let Poll::Ready(hint) = guide.work(history) {
            return hint;
        }
    }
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

#[test]
fn hints_win_every_level_from_wherever_random_play_leaves_it() {
    let (mut random, mut guide) = (Random::new(1), Guide::new());
    for level in &LEVELS[..CAMPAIGN_LEVELS] {
        guide.begin(level.start(), level.solution);
        for on_course in [0, level.solution.len() / 2] {
            let mut history = played(level.start(), "");
            let astray = (0..30).map(|_| Direction::ALL[usize::from(random.below(4))]);
            for direction in level.solution[..on_course].iter().copied().chain(astray) {
                history.step(direction).ok();
            }
            for _ in 0..=level.solution.len() {
                if history.position().is_won() {
                    break;
                }
                match ask(&mut guide, &history) {
                    Hint::Go(route) => assert!(route.iter().all(|&way| history.step(way).is_ok())),
                    Hint::Rewind(done) => history.rewind(done),
                    Hint::Restart => panic!("{}: undo reaches the start", level.name),
                }
            }
            assert!(history.position().is_won(), "{}", level.name);
        }
    }
}
