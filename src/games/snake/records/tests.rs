use super::*;
use crate::games::snake::built_in::{ARENAS, STAGES};
use crate::save::Save;
use quadrille_rules::Time;
use quadrille_rules::snake::{Grid, MAX_LENGTH, MAX_SCORE, Speed, Tally};
use quadrille_rules::testing::snake as bot;

/// Every combination, those with the longest name first.
fn setups() -> impl Iterator<Item = Setup> {
    let mut setups: Vec<_> = (0..=u16::MAX)
        .filter_map(|key| Setup::from_key(key, MAZES))
        .collect();
    setups.sort_by_key(|setup| setup.title().len());
    setups.into_iter().rev()
}

fn entry(score: u16) -> Entry {
    Entry {
        score,
        length: MAX_LENGTH,
        initials: Initials(*b"WWW"),
    }
}

fn scores_of(scores: &Scores, setup: Setup) -> Vec<u16> {
    scores.board(setup).map(|entry| entry.score).collect()
}

fn with_boards(count: usize) -> Scores {
    let mut scores = Scores::new();
    for setup in setups().take(count) {
        for place in 0..PLACES as u16 {
            scores.add(setup, entry(MAX_SCORE - place));
        }
    }
    scores
}

pub(crate) fn fill(save: &mut Save) {
    let setup = setups().next().unwrap();
    let options = Options {
        setup,
        maze: setup.maze().unwrap().id,
        skin: Skin::Orchid,
        initials: entry(1).initials,
        games: u16::MAX,
    };
    save.put(&options);
    save.put(&with_boards(MAX_BOARDS));
    let largest = Setup {
        grid: Grid::Large,
        speed: Speed::Frantic,
        walls: false,
        ..Setup::DEFAULT
    };
    let mut game = Game::new(largest, 1);
    bot::grow_to(&mut game, MAX_LENGTH - 10);
    save.put(&Unfinished::of(&game).unwrap());
    AdjournedPosition::put(&game, save);

    save.put(&journey::EarlierTimes(
        STAGES.iter().map(|_| 5999).collect(),
    ));
    let mut journey = Journey::read(save);
    for stage in STAGES {
        journey.record(stage, Some(Time::of_seconds(1080)), save);
    }
    save.put(&Matches {
        options: MatchOptions {
            is_in: [true; 3],
            arena: ARENAS[ARENAS.len() - 1].id,
            speed: Speed::Frantic as u8,
        },
        results: [[999; 2]; 3],
    });
}

#[test]
fn the_fullest_records_fit_and_read_back() {
    let mut save = Save::new();
    fill(&mut save);
    let game = save.get::<Unfinished>().unwrap().restore(0).unwrap();
    assert_eq!(game.player().length, MAX_LENGTH - 10);
    assert_eq!(save.get_or_default::<Options>().skin, Skin::Orchid);

    let overflowing = with_boards(MAX_BOARDS + 1);
    save.put(&overflowing);
    assert_eq!(save.get_or_default::<Scores>(), overflowing);
}

#[test]
fn a_board_keeps_the_best_five_and_a_tie_goes_below() {
    let (mut scores, setup) = (Scores::new(), Setup::DEFAULT);
    let places = [30, 10, 50, 30, 20, 10, 40].map(|score| scores.add(setup, entry(score)).own);
    assert_eq!(
        places,
        [Some(0), Some(1), Some(0), Some(2), Some(3), None, Some(1)]
    );
    assert_eq!(scores_of(&scores, setup), [50, 40, 30, 30, 20]);
    let overall: Vec<_> = scores
        .overall()
        .iter()
        .map(|Overall(entry, _)| entry.score)
        .collect();
    assert_eq!(overall, [50, 40, 30, 30, 20]);
}

#[test]
fn a_score_of_nothing_makes_no_board() {
    let mut scores = Scores::new();
    assert_eq!(scores.add(Setup::DEFAULT, entry(0)), Placing::NONE);
    assert_eq!(scores, Scores::new());
}

#[test]
fn each_combination_has_a_board_of_its_own() {
    let mut scores = Scores::new();
    let other = Setup {
        walls: false,
        ..Setup::DEFAULT
    };
    scores.add(Setup::DEFAULT, entry(90));
    assert_eq!(
        scores.add(other, entry(7)),
        Placing {
            own: Some(0),
            overall: Some(1)
        }
    );
    assert_eq!(scores_of(&scores, Setup::DEFAULT), [90]);
    assert_eq!(scores_of(&scores, other), [7]);
}

#[test]
fn signing_changes_only_the_new_score() {
    let mut scores = Scores::new();
    scores.add(Setup::DEFAULT, entry(90));
    let placing = scores.add(Setup::DEFAULT, entry(7));
    scores.sign(placing, Initials(*b"ZOE"));
    let own: Vec<_> = scores
        .board(Setup::DEFAULT)
        .map(|entry| entry.initials.to_string())
        .collect();
    assert_eq!(own, ["WWW", "ZOE"]);
    assert_eq!(scores.overall()[1].0.initials.to_string(), "ZOE");
}

#[test]
fn past_forty_the_least_recently_played_board_is_offered_up() {
    let mut scores = with_boards(MAX_BOARDS);
    assert_eq!(scores.contenders(), None);
    let oldest: Vec<_> = setups().take(2).collect();
    scores.touch(oldest[0]);
    scores.add(Setup::DEFAULT, entry(5));
    assert_eq!(scores.contenders(), Some((Setup::DEFAULT, oldest[1])));

    let overall = scores.overall().to_vec();
    scores.drop_board(oldest[1]);
    assert_eq!(
        (scores.contenders(), scores.board_count()),
        (None, MAX_BOARDS)
    );
    assert_eq!(scores.best(oldest[1]), None);
    assert_eq!(scores.best(oldest[0]), Some(entry(MAX_SCORE)));
    assert_eq!(scores.overall(), overall);
}

#[test]
fn no_board_is_dropped_unasked_even_when_the_spare_is_taken() {
    let mut scores = with_boards(MAX_BOARDS + 1);
    let before = scores.clone();
    assert_eq!(scores.add(Setup::DEFAULT, entry(5)), Placing::NONE);
    assert_eq!(scores, before);
}

#[test]
fn scores_out_of_range_or_order_are_rejected() {
    let mut scores = Scores::new();
    scores.add(Setup::DEFAULT, entry(20));
    scores.add(Setup::DEFAULT, entry(10));
    let mut buffer = [0; 100];
    let good = postcard::to_slice(&scores, &mut buffer).unwrap().to_vec();
    let board = good.len() - 37;
    // The key, a score, a length, an initial, and the second score raised above the first.
    for (offset, value) in [(0, 3), (3, 0xFF), (5, 0xFF), (6, b'a'), (9, 21)] {
        let mut bad = good.clone();
        bad[board + offset] = value;
        assert!(
            !postcard::from_bytes::<Scores>(&bad).unwrap().is_valid(),
            "byte {offset}"
        );
    }
    assert!(scores.is_valid());
}

#[test]
fn the_alphabet_is_exactly_the_valid_initials() {
    for letter in 0..=u8::MAX {
        assert_eq!(
            Initials([letter; 3]).is_valid(),
            Initials::ALPHABET.contains(&letter)
        );
    }
}

#[test]
fn a_stage_keeps_its_best_time_and_three_unwon_ones_are_always_open() {
    let (mut journey, mut save) = (Journey::new(), Save::new());
    for (wins, stage) in STAGES.iter().enumerate() {
        let open = (wins..STAGES.len()).filter(|&index| journey.wins_to_open(index) == 0);
        assert_eq!(open.count(), 3.min(STAGES.len() - wins));
        [50, 40, 60]
            .into_iter()
            .for_each(|time| journey.record(stage, Some(Time(time)), &mut save));
        assert_eq!(
            (journey.best(stage), journey.wins()),
            (Some(Time(40)), wins + 1)
        );
    }
    assert_eq!(Journey::read(&save), journey);
}

#[test]
fn an_earlier_versions_stars_open_stages_and_times_stay() {
    // First Bite gave three stars up to 15 seconds, Smile two up to 32, and 6000 is a win with no time.
    let mut save = Save::new();
    save.put(&journey::EarlierTimes([15, 32, 48 + 1, 6000].into()));
    let mut journey = Journey::read(&save);
    let stars = |journey: &Journey| [0, 1, 2, 3, 4].map(|index| journey.stars(&STAGES[index]));
    assert_eq!(stars(&journey), [3, 2, 1, 1, 0]);
    assert_eq!([6, 7].map(|index| journey.wins_to_open(index)), [0, 1]);

    let slow = Time::of_seconds(100);
    journey.record(&STAGES[0], Some(slow), &mut save);
    journey.record(&STAGES[1], Some(STAGES[1].time), &mut save);
    let journey = Journey::read(&save);
    assert_eq!((stars(&journey), journey.wins()), ([3, 3, 1, 1, 0], 4));
    let times = |stage| (journey.best(stage), journey.earlier_best(stage));
    assert_eq!(
        [0, 3].map(|it| times(&STAGES[it])),
        [(Some(slow), Some(15)), (None, None)]
    );
}

#[test]
fn a_stage_that_an_earlier_version_left_unfinished_keeps_its_lives_and_its_clock() {
    for stage in STAGES {
        let saved = Adjourned::EarlierStage {
            id: stage.id,
            lives: 2,
            eaten: 16,
            frames: 700,
        };
        let Some(Resumed::Stage(_, attempt)) = saved.resumed() else {
            panic!("{} is lost", stage.name);
        };
        assert_eq!((attempt.lives, attempt.life().clock()), (2, 700));
        assert_eq!(attempt.tally().score > 0, saved.keeps_position());
    }
}

#[test]
fn an_impossible_stage_or_match_is_not_continued() {
    let stage = |id, lives, score| Adjourned::Stage {
        id,
        lives,
        tally: Tally {
            score,
            served: u16::MAX,
            taken: u32::MAX,
            frames: u32::MAX,
        },
    };
    let contest = |is_in, speed, most| Adjourned::Match {
        options: MatchOptions {
            is_in: [is_in; 3],
            arena: 1,
            speed,
        },
        wins: [0, most, 0, 0],
        rounds: u16::MAX,
    };
    assert!(stage(1, 3, 5).is_valid() && contest(true, 4, 2).is_valid());
    for bad in [
        stage(0, 3, 0),
        stage(1, 0, 0),
        stage(1, 4, 0),
        stage(1, 3, 7),
        contest(false, 4, 2),
        contest(true, 5, 2),
        contest(true, 4, 3),
    ] {
        assert!(!bad.is_valid(), "{bad:?}");
    }
}
