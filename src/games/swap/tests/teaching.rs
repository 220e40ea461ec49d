//! The tutorial, the explanation of a loss, a board's idea, and See solution.

use std::collections::VecDeque;

use quadrille_rules::Direction;
use quadrille_rules::Job;
use quadrille_rules::swap::search::survey;
use quadrille_rules::swap::{Finding, JamKind, JamSearch, Move, Puzzle};

use super::book::on_board;
use super::{game, make, play, solve};
use crate::games::swap::built_in::{BOARDS, BOOK, index_of};
use crate::games::swap::play::Choice;
use crate::games::swap::records::{BookWins, Progress, Unfinished};
use crate::save::Win;
use crate::testing::Rig;
use crate::{Buttons, Event};

fn first_visit() -> Rig {
    let mut rig = Rig::new();
    rig.open_game("Swap");
    rig.press(Buttons::A);
    rig
}

fn first_choice(rig: &mut Rig) -> String {
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Swap");
    rig.selected().concat()
}

fn reach(rig: &mut Rig, choice: Choice) {
    rig.wait_until(|rig| play(rig).choice == choice);
    rig.settle();
}

fn wait_for_marks(rig: &mut Rig) -> Vec<u8> {
    let jam = |rig: &Rig| play(rig).explanation()?.jam();
    rig.wait_until(|rig| jam(rig).is_some());
    rig.wait(20);
    jam(rig)
        .unwrap()
        .balls
        .iter()
        .map(|cell| cell.x())
        .collect()
}

fn named(name: &str) -> usize {
    BOOK.iter().position(|puzzle| puzzle.name == name).unwrap()
}

/// The shortest line whose last move loses, and makes a jam of that kind or none yet.
pub(super) fn slip(Puzzle { board, .. }: &Puzzle, kind: Option<JamKind>) -> Vec<Move> {
    let known = survey(board, usize::MAX).unwrap();
    let mut lines = VecDeque::from([(board.start, Vec::new())]);
    loop {
        let (position, line) = lines.pop_front().unwrap();
        if known[&position].wins.is_some() {
            let longer = |made| (position.after(made), [&line[..], &[made]].concat());
            lines.extend(board.moves(&position).map(longer));
            continue;
        }
        let found = match { JamSearch::NEW }.run_to_end((board, &position)) {
            Some(Finding::Jam(jam)) => Some(jam.kind),
            _ => None,
        };
        if found == kind {
            return line;
        }
    }
}

#[test]
fn a_first_visit_is_taught_the_rules_and_the_trick_and_then_offered_the_ladder() {
    let mut rig = first_visit();
    for (step, words) in ["only go right", "hop over one", "ever goes back"]
        .iter()
        .enumerate()
    {
        rig.assert_shows(words);
        rig.wait(20);
        rig.shot(&format!("swap-tutorial-rules-{step}"));
        assert!(!rig.text().contains('◷'));
        rig.press(Buttons::A);
    }
    reach(&mut rig, Choice::Tutorial(1));
    rig.shot("swap-tutorial-two");
    rig.press(Buttons::A);
    rig.assert_shows("see what goes wrong");
    rig.wait(20);
    rig.shot("swap-tutorial-choice");
    rig.press(Buttons::A);
    assert_eq!(game(&rig).moves_made(), 1, "no ball is chosen yet");
    rig.steer(Direction::Left);
    rig.press(Buttons::A);
    assert_eq!(wait_for_marks(&mut rig), [1, 2, 3, 4]);
    rig.assert_shows("Jammed!");
    rig.shot("swap-tutorial-jam");
    rig.press(Buttons::B);
    rig.assert_shows("never bring two of a colour");
    rig.wait(20);
    rig.shot("swap-tutorial-trick");
    for side in [Direction::Right, Direction::Left] {
        rig.steer(side);
        rig.press(Buttons::A);
    }
    wait_for_marks(&mut rig);
    rig.assert_shows("any move jams");
    rig.shot("swap-tutorial-look-ahead");
    rig.press(Buttons::B);
    solve(&mut rig);
    reach(&mut rig, Choice::Tutorial(2));
    rig.shot("swap-tutorial-three");
    solve(&mut rig);
    rig.wait_for(Event::Screen("result"));
    rig.wait(200);
    rig.shot("swap-tutorial-result");
    rig.press(Buttons::A);
    assert_eq!(play(&rig).choice, Choice::Rung(0));
    assert_eq!(first_choice(&mut rig), "Ladder");
    assert_eq!(rig.save().get::<Progress>().unwrap().counts(), (0, 0));
    rig.choose("Tutorial");
    rig.assert_shows("only go right");
}

#[test]
fn the_tutorial_comes_first_until_it_is_finished_or_skipped() {
    let mut rig = first_visit();
    rig.press(Buttons::A);
    rig.press(Buttons::START);
    rig.choose("Quit");
    assert_eq!(first_choice(&mut rig), "Tutorial");
    assert!(rig.save().get::<Unfinished>().is_none());
    rig.shot("swap-first-visit");
    let by_holding: fn(&mut Rig) = |rig| rig.hold(Buttons::A, 60);
    let by_menu: fn(&mut Rig) = |rig| {
        rig.press(Buttons::START);
        rig.choose("Skip tutorial");
    };
    for skip in [by_holding, by_menu] {
        let mut rig = first_visit();
        rig.settle();
        skip(&mut rig);
        assert_eq!(
            (rig.screen(), rig.selected().concat()),
            ("menu", "Ladder".into())
        );
        assert_eq!(first_choice(&mut rig), "Ladder");
    }
}

#[test]
fn a_win_of_a_board_that_has_moved_to_the_extras_still_counts_and_is_no_first_visit() {
    let mut rig = Rig::with_save(|save| {
        let mut wins = BookWins::NONE;
        for id in 1..=36 {
            let moves = BOOK[index_of(id).unwrap()].par.into();
            wins.0.record(
                id,
                Win {
                    moves,
                    hinted: false,
                },
            );
        }
        save.put(&wins);
    });
    assert_eq!(first_choice(&mut rig), "Ladder");
    rig.assert_shows("★ 108 of");
    rig.choose("Puzzle book");
    rig.assert_shows("Candle");
}

#[test]
fn the_cursor_keeps_off_losing_balls_on_three_rungs_and_then_gives_nothing_away() {
    let mut rig = Rig::new();
    rig.open_game("Swap");
    rig.choose("Ladder");
    for rung in 0..4 {
        reach(&mut rig, Choice::Rung(rung));
        while !game(&rig).is_won() && !play(&rig).is_stuck() {
            rig.press(Buttons::A);
        }
        assert_eq!(game(&rig).is_won(), rung < 3);
    }
    assert_eq!(wait_for_marks(&mut rig), [2, 3, 4, 5]);
    rig.assert_shows("block each other");
    rig.shot("swap-stuck");
}

#[test]
fn a_loss_is_explained_at_the_verdict_and_at_the_losing_move_and_never_with_the_idea() {
    for (name, kind, words) in [
        (
            "Saucepan",
            Some(JamKind::Blocked),
            "The marked balls block each other",
        ),
        (
            "Pony",
            Some(JamKind::Stranded),
            "The marked ball can never get home",
        ),
        (
            "Anvil",
            Some(JamKind::Blocked),
            "The marked balls block each other",
        ),
        ("Boot", None, "…and the marked ball"),
        ("The English Sixteen", None, "…and the marked ball"),
        (
            "Squirrel",
            Some(JamKind::Blocked),
            "The marked balls block each other",
        ),
    ] {
        let (mut rig, puzzle) = (on_board(named(name)), &BOOK[named(name)]);
        let line = slip(puzzle, kind);
        line.iter().for_each(|&made| make(&mut rig, made));
        let lost = game(&rig);
        for (button, news) in [
            (Buttons::SELECT, "It was lost at"),
            (Buttons::A, "Take it back"),
        ] {
            rig.press(button);
            rig.wait(10);
            wait_for_marks(&mut rig);
            rig.assert_shows(news);
            rig.assert_shows(words);
            assert!(!rig.text().contains(puzzle.idea));
            assert_eq!(game(&rig).line(), lost.line(), "playing on changes no game");
            rig.shot(&format!("swap-loss-{name}-{}", &news[..2]));
        }
        rig.press(Buttons::A);
        assert_eq!(game(&rig).moves_made(), line.len() - 1);
        assert!(play(&rig).explanation().is_none() && !rig.text().contains(puzzle.idea));
        assert_ne!(play(&rig).selected(), line.last().copied());
    }
}

#[test]
fn the_d_pad_puts_an_explanation_away_and_the_game_goes_on() {
    let mut rig = on_board(named("Boot"));
    let line = slip(&BOOK[named("Boot")], None);
    line.iter().for_each(|&made| make(&mut rig, made));
    rig.press(Buttons::SELECT);
    rig.wait(10);
    rig.assert_shows("Every way on ends badly");
    wait_for_marks(&mut rig);
    rig.steer(Direction::Left);
    rig.press(Buttons::A);
    assert_eq!(game(&rig).moves_made(), line.len() + 1);
}

/// The rig fails on an idea that is too wide.
#[test]
fn an_idea_comes_only_at_a_second_press_that_is_labelled() {
    for (index, puzzle) in BOOK
        .iter()
        .enumerate()
        .filter(|(_, it)| !it.idea.is_empty())
    {
        let mut rig = on_board(index);
        rig.press(Buttons::SELECT);
        rig.wait(4);
        rig.assert_shows(" Idea");
        assert!(!rig.text().contains(puzzle.idea));
        rig.shot(&format!("swap-verdict-{index:02}"));
        rig.press(Buttons::SELECT);
        rig.settle();
        let lines = rig.app.canvas().interface.lines(None);
        assert!(lines.iter().any(|line| line == puzzle.idea), "{lines:?}");
        rig.shot(&format!("swap-idea-{index:02}"));
    }
}

#[test]
fn watching_the_solution_wins_nothing_leaves_the_game_as_it_was_and_marks_it_for_good() {
    let mut rig = on_board(named("The English Sixteen"));
    rig.press(Buttons::A);
    let before = game(&rig);
    rig.press(Buttons::START);
    rig.shot("swap-pause");
    rig.choose("See solution");
    rig.choose("Show me");
    rig.settle();
    [Buttons::RIGHT, Buttons::RIGHT, Buttons::LEFT]
        .into_iter()
        .for_each(|it| rig.press(it));
    rig.assert_shows("Move 1 ");
    rig.shot("swap-solution");
    rig.press(Buttons::A);
    rig.wait(46 * 36);
    rig.assert_shows("Move 46 ");
    rig.assert_shows("Again");
    assert!(!rig.saw(Event::Won("swap")));
    assert_eq!(first_choice(&mut rig), "Continue");
    rig.press(Buttons::A);
    assert!(game(&rig) == before && play(&rig).is_hinted);
}

#[test]
fn a_solution_watched_after_a_win_marks_only_the_next_try() {
    for (row, is_hinted) in [
        ("Play again", true),
        ("Undo last move", true),
        ("Next board", false),
    ] {
        let mut rig = on_board(BOARDS - 2);
        solve(&mut rig);
        rig.wait_for(Event::Screen("result"));
        rig.choose("See solution");
        assert_eq!(rig.screen(), "swap-solution");
        rig.press(Buttons::B);
        assert!(!rig.text().contains("hints"));
        rig.shot("swap-board-result");
        rig.choose(row);
        assert_eq!(play(&rig).is_hinted, is_hinted, "{row}");
    }
}

#[test]
fn the_help_tells_the_trick_and_the_way_to_an_idea() {
    let mut rig = Rig::new();
    rig.open_game("Swap");
    let pages = ["Start", "Hop", "never bring two", "board's idea"];
    for (page, words) in pages.into_iter().enumerate() {
        rig.press(Buttons::R);
        rig.assert_shows(words);
        rig.shot(&format!("swap-help-{page}"));
    }
}
