use super::*;
use crate::games::mines::code::{Seed, Tenths};
use crate::games::mines::expedition::STOPS;
use crate::save::Save;
use quadrille_rules::Medal;
use quadrille_rules::mines::{
    Action, Cell, Game, Hundredths, MAX_MOVES, Score, Standing, ThreeBv, Time,
};
use quadrille_rules::testing::mines::{begun, deal, size};

/// A game that has `moves` moves, the last of them at the longest time.
fn long_game(size: Size, moves: usize) -> Game {
    let style = [Style::Classic, Style::Standard][usize::from(Style::Standard.offers(size))];
    let mut game = begun(deal(size, style, size.centre(), 1));
    let mine = game.board.layout().mines().first().unwrap();
    (1..moves).for_each(|_| _ = game.act(Action::FlagOrQuestion, mine));
    let bytes = game.moves.bytes().to_vec();
    game.moves
        .restore(&bytes, game.moves.latest().and(Some(Time::LONGEST)));
    (game.time, game.presses, game.style) = (Time::LONGEST, u16::MAX, style);
    game
}

fn win(frames: u32) -> Score {
    Score {
        size: size("9x9/10"),
        style: Style::Standard,
        standing: Standing::Ranked,
        time: Time(frames),
        three_bv: ThreeBv {
            total: 20,
            cleared: 20,
        },
        presses: 25,
    }
}

fn loss() -> Score {
    Score {
        three_bv: ThreeBv {
            total: 20,
            cleared: 5,
        },
        ..win(300)
    }
}

pub(crate) fn fill(save: &mut Save) {
    let mut options = Options {
        difficulty: Difficulty::Custom,
        guess_free: false,
        ..Options::DEFAULT
    };
    options.set_custom(32, 32, 1015);
    save.put(&options);

    let table = Statistics {
        games: u16::MAX,
        wins: u16::MAX,
        streak: u16::MAX,
        best_streak: u16::MAX,
        times: [Time::LONGEST; BEST_TIMES].into(),
        best_speed: Hundredths::MOST,
        best_efficiency: Hundredths::MOST,
    };
    Statistics::all().for_each(|index| save.put_at(index, &table));
    let form = Form {
        recent: table.times.clone(),
        flagless: table.times.clone(),
    };
    let standard = Statistics::all().filter(|index| index.0 != Difficulty::Custom);
    standard.for_each(|index| save.put_at(index, &form));
    let mut passed_lessons = PassedLessons::NONE;
    (1..=10).for_each(|id| passed_lessons.award(id, Grade::Flawless));
    save.put(&passed_lessons);
    let mut stars = Stars::NONE;
    STOPS.iter().for_each(|stop| stars.award(stop.id(), 3));
    save.put(&stars);
    save.put(&UnfinishedPuzzle {
        id: 54,
        slips: u8::MAX,
        hints: u8::MAX,
        cursor: Cell::new(14, 7),
        open: [u16::MAX; _],
        flags: [u16::MAX; _],
    });
    let (style, time) = (Style::Classic, Time::LONGEST);
    save.put(&CustomBest {
        size: options.custom,
        style,
        time,
    });
    let mut origins = Origins::default();
    origins.set_latest(
        long_game(size("9x9/10"), 1).board.layout(),
        Some(Seed::of((1 << 30) - 1)),
    );
    Difficulty::ALL
        .into_iter()
        .for_each(|it| origins.keep_as_best(it));
    (origins.challenge, origins.to_beat) = (Some(118), Tenths::of(Time(390_000)));
    save.put(&origins);

    for game in 0..300 {
        let cleared = 1000 - game % 2;
        History::add(
            save,
            &Score {
                size: [options.custom, size("32x32/362")][usize::from(game % 3 == 0)],
                style: Style::ALL[usize::from(game % 4)],
                standing: Standing::ALL[usize::from(game / 4 % 4)],
                time: Time::LONGEST,
                three_bv: ThreeBv {
                    total: 1000,
                    cleared,
                },
                presses: u16::MAX,
            },
        );
    }

    // The longest series of recent moves, which an earlier game has left.
    if save.get_at::<RecentMoves>(0).is_none() {
        let mut saver = GameSaver::NEW;
        for moves in [100, 112, 196] {
            saver.save(save, &long_game(size("9x9/10"), moves), Cell::new(0, 0));
        }
    }
    Latest::put(
        save,
        &long_game(size("32x32/900"), MAX_MOVES),
        Cell::new(31, 31),
    );
    for (text, moves) in [("9x9/10", 128), ("16x16/40", 320), ("30x16/99", MAX_MOVES)] {
        Replay::put_as_best(save, &long_game(size(text), moves));
    }
}

fn blank_game() -> Game {
    Game::new(size("5x5/1"), Style::Gentle)
}

#[test]
fn the_largest_records_fit_and_come_back() {
    let (mut save, mut game) = (Save::new(), blank_game());
    fill(&mut save);
    assert_eq!(save.count_invalid(), 0);
    let cursor = save.get::<Latest>().unwrap().resume(&mut game);
    assert_eq!(
        (cursor, &game),
        (
            Some(Cell::new(31, 31)),
            &long_game(size("32x32/900"), MAX_MOVES)
        )
    );
    for difficulty in &Difficulty::ALL[..3] {
        assert!(Replay::load_best(&save, *difficulty, &mut game));
        assert_eq!(game.board.size(), difficulty.usual_size());
    }
    let history = save.get_or_default::<History>();
    assert_eq!((history.count(), history.get(99).unwrap().0), (100, 201));
}

#[test]
fn an_overlong_game_loses_only_its_replay() {
    let (mut save, mut resumed) = (Save::new(), blank_game());
    fill(&mut save);
    let game = long_game(size("30x16/99"), MAX_MOVES + 1);
    Latest::put(&mut save, &game, Cell::new(0, 0));
    save.get::<Latest>().unwrap().resume(&mut resumed);
    assert_eq!(resumed, game);
    for game in [game, long_game(size("9x9/10"), 140)] {
        Replay::put_as_best(&mut save, &game);
        assert!(!Replay::load_best(
            &save,
            Difficulty::of(game.board.size()),
            &mut resumed
        ));
    }
}

#[test]
fn the_five_best_times_are_kept_in_order() {
    let mut save = Save::new();
    let places = [900, 700, 800, 700, 950, 990, 600]
        .map(|frames| Statistics::record(&mut save, &win(frames), false).place);
    assert_eq!(
        places,
        [Some(0), Some(0), Some(1), Some(1), Some(4), None, Some(0)]
    );
    let table = save
        .get_at::<Statistics>((Difficulty::Beginner, Style::Standard))
        .unwrap_or_default();
    assert_eq!(table.times, [600, 700, 700, 800, 900].map(Time));
    assert_eq!(
        (table.best_speed, table.best_efficiency),
        (Hundredths(199), Hundredths(80))
    );
}

#[test]
fn the_last_five_wins_are_averaged_and_a_medal_is_won_once() {
    let (mut save, index) = (Save::new(), (Difficulty::Beginner, Style::Standard));
    let medals = [4000, 3000, 3100, 1000, 900, 2000].map(|frames| {
        assert_eq!(Form::of(&save, index).average().is_some(), frames == 2000);
        Statistics::record(&mut save, &loss(), true);
        Statistics::record(&mut save, &win(frames), frames > 3000).medal
    });
    let [bronze, gold] = [Medal::Bronze, Medal::Gold].map(Some);
    assert_eq!(medals, [None, bronze, None, gold, None, None]);
    let form = Form::of(&save, index);
    assert_eq!(form.average(), Some(Time(2000)));
    assert_eq!(form.flagless, [3100, 4000].map(Time));
}

#[test]
fn only_an_unassisted_win_on_a_standard_board_sets_a_record() {
    let mut save = Save::new();
    for score in [
        loss(),
        Score {
            standing: Standing::Hinted,
            ..win(60)
        },
        Score {
            standing: Standing::Undone,
            ..win(60)
        },
        Score {
            standing: Standing::Repeat,
            ..win(60)
        },
        Score {
            three_bv: ThreeBv {
                total: 5,
                cleared: 5,
            },
            ..win(60)
        },
    ] {
        assert_eq!(
            Statistics::record(&mut save, &score, false),
            Records::default()
        );
    }
    assert!(
        Statistics::record(
            &mut save,
            &Score {
                style: Style::Gentle,
                ..win(60)
            },
            false
        )
        .is_best_time()
    );
    assert!(Statistics::record(&mut save, &win(600), false).is_best_time());
}

#[test]
fn a_loss_ends_a_streak_and_a_hinted_win_leaves_it_alone() {
    let mut save = Save::new();
    let hinted = Score {
        standing: Standing::Hinted,
        ..win(60)
    };
    for score in [
        win(60),
        hinted,
        win(60),
        loss(),
        win(60),
        Score {
            standing: Standing::Repeat,
            ..loss()
        },
    ] {
        Statistics::record(&mut save, &score, false);
    }
    let table = save
        .get_at::<Statistics>((Difficulty::Beginner, Style::Standard))
        .unwrap_or_default();
    assert_eq!(
        (
            table.games,
            table.win_percent(),
            table.streak,
            table.best_streak
        ),
        (5, 80, 1, 2)
    );
}

#[test]
fn impossible_values_are_rejected() {
    let too_dense = Options {
        difficulty: Difficulty::Custom,
        custom: size("9x9/70"),
        ..Options::DEFAULT
    };
    assert!(!too_dense.is_valid());
    assert!(
        !Statistics {
            wins: 1,
            ..Statistics::default()
        }
        .is_valid()
    );
    let mut save = Save::new();
    History::add(
        &mut save,
        &Score {
            three_bv: ThreeBv {
                total: 20,
                cleared: 21,
            },
            ..win(60)
        },
    );
    assert_eq!(save.count_invalid(), 1);

    // No change to one byte of a saved game can yield a board that breaks the rules.
    Latest::put(&mut save, &long_game(size("9x9/10"), 5), Cell::new(8, 8));
    let bytes = postcard::to_slice(&save.get::<Latest>().unwrap(), &mut [0; 400])
        .unwrap()
        .to_vec();
    for (place, bit) in (0..bytes.len()).flat_map(|place| (0..8).map(move |bit| (place, bit))) {
        let (mut changed, mut game) = (bytes.clone(), blank_game());
        changed[place] ^= 1 << bit;
        let latest = postcard::from_bytes::<Latest>(&changed)
            .ok()
            .filter(Latest::is_valid);
        if let Some(cursor) = latest.and_then(|latest| latest.resume(&mut game)) {
            let (board, layout) = (&game.board, game.board.layout());
            let mines: Vec<_> = board
                .size()
                .cells()
                .filter(|&it| layout.is_mine(it))
                .collect();
            assert_eq!(mines.len(), usize::from(board.size().mines()));
            assert!(!mines.iter().any(|&it| board.open_cells().contains(it)));
            assert!(board.size().contains(cursor) && !board.is_over());
        }
    }
}

#[test]
fn a_game_saved_after_any_number_of_moves_comes_back_and_never_with_anothers() {
    let (mut save, mut random) = (Save::new(), quadrille_rules::random::Random::new(1));
    let size = size("9x9/10");
    for round in 0..40 {
        // The same board each time, so that an earlier game's moves would fit.
        let mut game = begun(deal(size, Style::Standard, size.centre(), 1));
        let mines: Vec<_> = game.board.layout().mines().iter().collect();
        let mut saver = GameSaver::NEW;
        for _ in 0..=round {
            let cursor = mines[usize::from(random.below(10))];
            saver.save(&mut save, &game, cursor);
            let (mut other, mut found) = (GameSaver::NEW, blank_game());
            let (at, next) = other.resume(&save, &mut found).unwrap();
            found.moves.replay(next..MAX_MOVES, &mut found.board);
            assert_eq!((at, &found), (cursor, &game));
            assert_eq!(GameSaver::unfinished(&save), Some((size, game.time)));
            if random.below(2) == 0 {
                saver = other;
            }
            for _ in 0..[0, 1, 7, 12, 13, 100][usize::from(random.below(6))] {
                game.time.0 += u32::from(random.below(99));
                game.act(Action::Flag, mines[usize::from(random.below(10))]);
            }
        }
    }
}
