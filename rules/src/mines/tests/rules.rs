use std::collections::VecDeque;

use proptest::prelude::*;

use super::*;

/// Its first press leaves the right column and the bottom row covered.
const CORNERS: &str = "x...*/...../....*/...../*.*..";

fn at(x: u8, y: u8) -> Cell {
    Cell::new(x, y)
}

fn picture(board: &Board) -> String {
    let letter = |cell| match board.face(cell) {
        Face::Number(number) => char::from(b'0' + number),
        Face::Covered => '#',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Mine => '*',
        Face::Exploded => '!',
        Face::WrongFlag => 'X',
        Face::Silent => '_',
    };
    let row = |y| {
        (0..board.size().width())
            .map(|x| letter(at(x, y)))
            .collect()
    };
    (0..board.size().height())
        .map(row)
        .collect::<Vec<String>>()
        .join("/")
}

#[test]
fn a_zero_spreads_up_to_the_numbers() {
    assert_eq!(
        picture(&begun(layout(CORNERS)).board),
        "0001#/0002#/0001#/1212#/#####"
    );
}

#[test]
fn a_spreading_zero_opens_a_wrong_flag_and_hands_it_back() {
    let mut game = Game::new(size("5x5/4"), Style::Classic);
    game.act(Action::Flag, at(1, 1));
    assert_eq!(game.board.mine_counter(), 3);
    game.board.lay(layout(CORNERS));
    assert_eq!(game.act(Action::Open, at(0, 0)), Some(Effect::Flooded));
    assert_eq!(
        (game.board.face(at(1, 1)), game.board.mine_counter()),
        (Face::Number(0), 4)
    );
}

#[test]
fn a_flag_guards_its_cell_until_it_is_lifted() {
    let mut game = begun(layout(CORNERS));
    game.act(Action::Flag, at(4, 1));
    assert_eq!(game.act(Action::Open, at(4, 1)), None);
    assert_eq!(game.act(Action::Flag, at(4, 1)), Some(Effect::Unflagged));
    assert_eq!(game.act(Action::Open, at(4, 1)), Some(Effect::Opened));
}

#[test]
fn question_marks_follow_flags_and_guard_nothing() {
    let mut game = begun(layout(CORNERS));
    for face in [
        Face::Flag,
        Face::Question,
        Face::Covered,
        Face::Flag,
        Face::Question,
    ] {
        game.act(Action::FlagOrQuestion, at(4, 1));
        assert_eq!(game.board.face(at(4, 1)), face);
    }
    assert_eq!(game.board.mine_counter(), 4);
    assert_eq!(game.act(Action::Open, at(4, 1)), Some(Effect::Opened));
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut game = begun(layout(CORNERS));
    game.act(Action::Flag, at(4, 2));
    assert_eq!(game.act(Action::Open, at(3, 3)), None);
    game.act(Action::Flag, at(2, 4));
    game.act(Action::Flag, at(3, 4));
    assert_eq!(game.act(Action::Open, at(3, 3)), None);
    game.act(Action::Flag, at(3, 4));
    assert_eq!(game.act(Action::Open, at(3, 3)), Some(Effect::Flooded));
    assert_eq!(picture(&game.board), "0001#/0002#/0001F/12121/##F10");
}

#[test]
fn a_chord_on_a_wrong_flag_loses_shows_everything_and_can_be_undone() {
    let mut game = begun(layout(CORNERS));
    game.act(Action::Flag, at(4, 1));
    let before = game.board.clone();
    assert_eq!(game.act(Action::Open, at(3, 2)), Some(Effect::Exploded));
    assert_eq!(picture(&game.board), "0001*/0002X/0001!/12121/*#*##");
    assert_eq!(game.act(Action::Open, at(1, 4)), None);
    game.undo_loss();
    assert_eq!((&game.board, game.standing), (&before, Standing::Undone));
}

#[test]
fn a_flag_chord_needs_exactly_its_number_of_covered_cells() {
    let mut game = begun(layout(CORNERS));
    assert_eq!(game.act(Action::Flag, at(3, 1)), None);
    game.act(Action::Open, at(4, 1));
    assert_eq!(game.act(Action::Flag, at(3, 1)), Some(Effect::Flagged));
    assert_eq!(picture(&game.board), "0001F/00022/0001F/1212#/#####");
    assert_eq!(game.act(Action::Flag, at(3, 1)), None);
}

#[test]
fn the_last_safe_cell_wins_however_it_opens() {
    let finish = |last: &[(Action, Cell)], first: &[Cell]| {
        let mut game = begun(layout(CORNERS));
        first
            .iter()
            .for_each(|&cell| _ = game.act(Action::Open, cell));
        for &(action, cell) in last {
            assert_eq!(game.board.state(), State::Playing);
            game.act(action, cell);
        }
        assert_eq!(
            (game.board.state(), game.board.mine_counter()),
            (State::Won, 0)
        );
    };
    finish(&[(Action::Open, at(4, 1))], &[at(1, 4), at(4, 4)]);
    finish(&[(Action::Open, at(4, 4))], &[at(1, 4), at(4, 1)]);
    finish(
        &[(Action::Flag, at(4, 2)), (Action::Open, at(3, 2))],
        &[at(1, 4), at(4, 4)],
    );
    finish(
        &[(Action::Flag, at(3, 4)), (Action::Open, at(4, 4))],
        &[at(1, 4), at(4, 1)],
    );
    assert_eq!(
        begun(layout("x..../...../...../...../....*")).board.state(),
        State::Won
    );
}

#[test]
fn the_counter_goes_below_zero() {
    let mut board = Board::undealt(size("12x10/11"));
    (0..12).for_each(|x| _ = board.act(Action::Flag, at(x, 9)));
    assert_eq!(board.mine_counter(), -1);
}

#[test]
fn the_clock_runs_true_and_only_during_play() {
    assert_eq!(Time(215_019).to_string(), "59:59.99");
    assert_eq!(Time(215_020).to_string(), "1:00:00.01");
    assert_eq!(Time::LONGEST.to_string(), "9:59:59.99");
    for time in (0..Time::LONGEST.0).step_by(997).map(Time) {
        assert_eq!(time.tenths(), time.hundredths() / 10 % 10);
    }
    let mut game = Game::new(size("5x5/4"), Style::Classic);
    game.board.lay(layout(CORNERS));
    for cell in [at(0, 0), at(4, 0), at(1, 4)] {
        game.tick();
        game.act(Action::Open, cell);
    }
    assert_eq!(game.time, Time(1));
    let mut stopped = Time::LONGEST;
    stopped.tick();
    assert_eq!(stopped, Time::LONGEST);
}

#[test]
fn figures_follow_their_definitions() {
    assert_eq!(layout(CORNERS).three_bv(), 4);
    let mut game = begun(layout(CORNERS));
    (0..120).for_each(|_| game.tick());
    game.act(Action::Open, at(0, 0));
    game.act(Action::Flag, at(4, 0));
    let score = game.score(ThreeBv {
        total: 4,
        cleared: 3,
    });
    assert_eq!(
        (score.speed(), score.efficiency(), score.is_won()),
        (Some(Hundredths(150)), Hundredths(150), false)
    );
}

#[test]
fn a_long_think_keeps_its_length_and_an_overlong_list_is_dropped() {
    let mut moves = Moves::NONE;
    moves.push(Action::Flag, at(31, 31), Time(10_000));
    let listed: Vec<_> = (0..)
        .map_while(|it| moves.get(it))
        .map(|it| (it.delay, it.action))
        .collect();
    assert_eq!(
        listed,
        [(4095, None), (4095, None), (1810, Some(Action::Flag))]
    );
    (3..MAX_MOVES).for_each(|_| moves.push(Action::Open, at(0, 0), Time(10_000)));
    assert!(moves.latest().is_some() && moves.get(MAX_MOVES - 1).is_some());
    moves.push(Action::Open, at(0, 0), Time(10_000));
    assert_eq!((moves.latest(), moves.get(0)), (None, None));
}

/// Opens `from` as the rules word it: breadth first, a cell at a time.
fn plain_flood(layout: &Layout, open: &mut Cells, from: Cell) {
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        let is_zero = !layout.size().around(cell).any(|it| layout.is_mine(it));
        if is_zero && !open.contains(cell) {
            queue.extend(layout.size().around(cell));
        }
        open.insert(cell);
    }
}

fn classic_layouts() -> impl Strategy<Value = Layout> {
    (SIDES, SIDES, 1..200u16, any::<u64>()).prop_map(|(width, height, mines, seed)| {
        let size = Size::clamped(width, height, mines * u16::from(width) / 32);
        deal(
            size,
            Style::Classic,
            any_cell(size, &mut Random::new(seed)),
            seed,
        )
    })
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(256))]

    #[test]
    fn floods_and_3bv_match_a_plain_breadth_first_search(layout in classic_layouts()) {
        let (mut board, mut open, mut presses) = (Board::new(layout.clone()), Cells::NONE, 0);
        let mut safe: Vec<_> = layout.size().cells().filter(|&it| !layout.is_mine(it)).collect();
        safe.sort_by_key(|&cell| (board.number(cell), cell.distance(layout.first())));
        prop_assert_eq!(safe[0], layout.first());
        for cell in safe {
            if !open.contains(cell) {
                presses += 1;
                plain_flood(&layout, &mut open, cell);
                board.act(Action::Open, cell);
                prop_assert_eq!(board.open_cells(), &open);
            }
        }
        prop_assert_eq!((board.state(), layout.three_bv()), (State::Won, presses));
    }

    #[test]
    fn the_moves_replay_to_the_same_board_and_time(layout in classic_layouts(), seed: u64) {
        let (mut game, random) = (begun(layout.clone()), &mut Random::new(seed));
        for _ in 0..100 {
            (0..random.below(90)).for_each(|_| game.tick());
            let action = [Action::Open, Action::Flag, Action::FlagOrQuestion][usize::from(random.below(3))];
            let before = game.board.clone();
            if game.act(action, any_cell(layout.size(), random)) == Some(Effect::Exploded) {
                game.undo_loss();
                prop_assert_eq!(&game.board, &before);
            }
        }
        let (mut board, mut time) = (Board::new(layout), 0);
        for next in (0..).map_while(|index| game.moves.get(index)) {
            time += next.delay;
            prop_assert!(next.action.is_none_or(|action| board.act(action, next.cell).is_some()));
        }
        prop_assert_eq!((&board, Some(Time(time))), (&game.board, game.moves.latest()));
    }
}
