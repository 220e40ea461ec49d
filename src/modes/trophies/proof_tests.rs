use quadrille_rules::Job;
use quadrille_rules::swap::Size;

use super::shelves::{all_trophies, trophies_in};
use super::{TrophySearch, trophies};
use crate::games::swap::records::{Mark, Progress};
use crate::save::{STORAGE_SIZE, Save};
use crate::shell::trophies::{Trophy, TrophySet, WonTrophies};

fn blank() -> Box<Save> {
    let mut save = Box::new(Save::new());
    save.load(&mut [0xff; STORAGE_SIZE]);
    save
}

fn search(save: &mut Save) -> Vec<&'static str> {
    let mut search = TrophySearch::new();
    let new = loop {
        if let core::task::Poll::Ready(new) = search.work(save) {
            break new;
        }
    };
    trophies_in(new).map(|trophy| trophy.name).collect()
}

#[test]
fn numbers_and_names_are_each_used_once() {
    for (place, trophy) in all_trophies().enumerate() {
        let is_like = |it: &Trophy| it.number == trophy.number || it.name == trophy.name;
        assert!(!all_trophies().take(place).any(is_like), "{}", trophy.name);
    }
}

#[test]
fn a_blank_save_proves_nothing_and_is_not_written() {
    let mut save = blank();
    save.take_bytes_put();
    assert!(search(&mut save).is_empty());
    assert_eq!(save.take_bytes_put(), 0);
}

#[test]
fn a_proof_is_awarded_once_and_a_near_miss_never() {
    let mut save = blank();
    let sevens = Size { left: 7, right: 7 };
    for (mark, wanted) in [(Mark::Solved, &[][..]), (Mark::Perfect, &["Lucky Sevens"])] {
        let mut progress = save.get_or_default::<Progress>();
        progress.earn(sevens, mark);
        save.put(&progress);
        assert_eq!(
            trophies(&save).filter(|&(_, is_won)| is_won).count(),
            wanted.len()
        );
        assert_eq!(search(&mut save), wanted);
    }
    assert!(search(&mut save).is_empty());
}

#[test]
fn those_of_a_later_release_are_kept() {
    let (mut save, later) = (blank(), TrophySet::of(63));
    WonTrophies::add(&mut save, later);
    WonTrophies::add(&mut save, TrophySet::of(0));
    let won = save.get_or_default::<WonTrophies>().won;
    assert_eq!(
        (won.without(TrophySet::of(0)), trophies_in(won).count()),
        (later, 1)
    );
}
