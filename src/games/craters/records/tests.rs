use super::boards::{BoardsCopy, MAX_BOARDS};
use super::*;
use crate::games::craters::built_in::{CAMPAIGN_LEVELS, LEVELS, Library, index_of};
use crate::save::Save;
use quadrille_rules::craters::identity::Identity;
use quadrille_rules::testing::craters::start;

const fn win(moves: u16, hinted: bool) -> Win {
    Win { moves, hinted }
}

fn full_progress() -> Progress {
    let mut progress = Progress::new();
    let campaign = LEVELS[..COUNTED_LEVELS].iter().map(|level| level.id);
    for id in campaign.chain((0..=u16::MAX).rev()).take(MAX_WINS) {
        assert!(progress.record(id, win(MAX_MOVES, true)));
    }
    progress.last_played = Some(u16::MAX);
    progress
}

/// A history that is full, and has forgotten its first moves.
fn long_history(start: Position) -> History {
    let mut history = History::new();
    history.begin(start);
    while history.oldest().moves < 200 || history.done() < MAX_ACTIONS {
        let open = Direction::ALL.map(|way| Some((history.position().look(way).ok()?.code(), way)));
        // Floor has the lowest code, so it is taken whenever there is any.
        let (_, way) = open
            .into_iter()
            .flatten()
            .min_by_key(|&(code, _)| code)
            .unwrap();
        history.step(way).unwrap();
    }
    history
}

pub(crate) fn fill(save: &mut Save) {
    crate::games::craters::my_levels::fill(save);
    save.put(&full_progress());
    let mut boards = BoardsCopy::of(&Save::new());
    for id in (0..=u16::MAX).rev().take(MAX_BOARDS) {
        let board = Identity {
            checksum: id.into(),
            preferred_id: id,
            fewest_moves: 1,
        };
        assert!(boards.add(board, id, &Library::BUILT_IN));
    }
    save.put(&boards.record());
    let history = long_history(LEVELS[0].start());
    let game = Unfinished::of(&history, Source::BuiltIn(LEVELS[0].id), true);
    save.put(&game);
    save.put(&Options {
        tells_of_dead_ends: true,
        begun_in: Order::First,
    });
}

#[test]
fn the_largest_records_fit_their_slots() {
    let mut save = Save::new();
    save.put(&full_progress());
    assert_eq!(save.get_or_default::<Progress>(), full_progress());

    let bombs = start(&format!(
        "fuses: {}/BBBBBBBB@./BBBBBBBB.F",
        "99 ".repeat(16)
    ));
    let game = Unfinished {
        start: u32::MAX,
        oldest: Blob(bombs.snapshot()),
        oldest_moves: MAX_MOVES,
        ..Unfinished::of(&long_history(start("@..#F")), Source::Board(u32::MAX), true)
    };
    assert!(game.oldest.is_full() && game.actions.is_full());
    save.put(&game);
    assert_eq!(save.get(), Some(game));
}

#[test]
fn only_a_better_win_replaces_the_best() {
    let mut progress = Progress::new();
    for (played, kept) in [
        (win(30, false), win(30, false)),
        (win(31, false), win(30, false)),
        (win(30, true), win(30, false)),
        (win(20, true), win(20, true)),
        (win(25, false), win(20, true)),
        (win(20, false), win(20, false)),
    ] {
        assert!(progress.record(7, played));
        assert_eq!(progress.best(7), Some(kept));
    }
    assert_eq!(progress.best(8), None);
}

#[test]
fn an_unfinished_game_comes_back_with_its_undo_and_redo() {
    let level = start("fuses: 3/@.$O*F/.B$...");
    let mut played = History::new();
    played.begin(level.clone());
    played.step(Direction::Down).unwrap();
    played.restart();
    for _ in 0..3 {
        played.step(Direction::Right).unwrap();
    }
    played.undo(1);
    let game = Unfinished::of(&played, Source::Shelf(3), false);
    assert!(game.is_valid() && game.began_at(&level));
    assert!(!game.began_at(&start("fuses: 4/@.$O*F/.B$...")));

    let mut resumed = History::new();
    for _ in 0..game.restore(level, &mut resumed) {
        resumed.redo().unwrap();
    }
    assert_eq!(resumed.actions(), played.actions());
    assert_eq!(
        (resumed.position(), resumed.moves()),
        (played.position(), 2)
    );
}

#[test]
fn values_out_of_range_are_rejected() {
    let progress = |bytes: &[u8]| Progress {
        last_played: None,
        wins: Wins(Blob::from_slice(bytes).unwrap()),
    };
    assert!(progress(&[1, 0, 9, 0, 2, 0, 9, 0]).is_valid());
    for bad in [
        &[1, 0, 9][..],
        &[1, 0, 0, 0],
        &[1, 0, 0, 0x7F],
        &[1, 0, 9, 0, 1, 0, 9, 0],
    ] {
        assert!(!progress(bad).is_valid(), "{bad:?}");
    }

    let good = Unfinished::of(&long_history(start("@..#F")), Source::Shelf(0), false);
    let spoilers: [fn(&mut Unfinished); 4] = [
        |game| game.done = u16::MAX,
        |game| game.oldest_moves = MAX_MOVES + 1,
        |game| game.actions[3] = 0x77,
        |game| game.oldest[0] = 16,
    ];
    for spoil in spoilers {
        let mut game = good.clone();
        spoil(&mut game);
        assert!(!game.is_valid());
    }
}

/// The trophies that par on each of `ids` proves, in a save that was last played in that order.
fn proved(ids: &[u16], order: Order) -> Vec<&'static str> {
    let (mut save, mut progress) = (Box::new(Save::new()), Progress::new());
    for &id in ids {
        let par = LEVELS[index_of(id).unwrap()].par.unwrap();
        progress.record(id, win(par, false));
    }
    save.put(&progress);
    if order != Order::First {
        save.put(&Options {
            tells_of_dead_ends: true,
            begun_in: order,
        });
    }
    let proved = TROPHIES.iter().filter(|trophy| {
        let proof = trophy.proof.unwrap();
        (0..proof.parts).any(|part| (proof.is_in_part)(&save, part))
    });
    proved.map(|trophy| trophy.name).collect()
}

#[test]
fn a_world_of_the_first_release_is_a_constellation_only_in_its_saves() {
    for ids in Order::First.ids().chunks(9) {
        assert!(proved(ids, Order::First).contains(&"Constellation"));
        assert!(!proved(&ids[1..], Order::First).contains(&"Constellation"));
        assert!(!proved(ids, Order::Current).contains(&"Constellation"));
    }
}

#[test]
fn the_second_releases_campaign_proves_its_last_flag_and_no_extra() {
    let ids = Order::Second.ids();
    assert_eq!(ids.last(), Some(&LEVELS[CAMPAIGN_LEVELS - 1].id));
    // The Clockwork has only levels of that release.
    assert_eq!(
        proved(&ids, Order::Second),
        ["Constellation", "The Last Flag"]
    );
    for extra in [12, 20, 38, 48] {
        assert_eq!(proved(&[extra], Order::Second), ["Off the Map"]);
    }
}
