//! Games of the book's boards.

use quadrille_rules::Direction;
use quadrille_rules::swap::search::survey;
use quadrille_rules::swap::{Advice, Cell, Game};
use quadrille_rules::testing::swap::advise;

use super::{game, make, play, presses, solve};
use crate::games::swap::built_in::{BOARDS, BOOK, index_of};
use crate::games::swap::records::UnfinishedBoard;
use crate::testing::Rig;
use crate::{Buttons, Event};

fn english_sixteen() -> usize {
    index_of(36).unwrap()
}

fn open(rig: &mut Rig, index: usize) {
    rig.open_game("Swap");
    rig.choose("Puzzle book");
    let picked = |rig: &Rig| rig.app.games().swap().game.picked;
    while picked(rig) / 9 != index / 9 {
        rig.press(Buttons::R);
    }
    while picked(rig) / 3 != index / 3 {
        rig.press(Buttons::DOWN);
    }
    let is_leftward = index % 9 / 3 == 1;
    while picked(rig) != index {
        rig.press(if (picked(rig) < index) != is_leftward {
            Buttons::RIGHT
        } else {
            Buttons::LEFT
        });
    }
    rig.shot(&format!("swap-book-{index:02}"));
    rig.press(Buttons::A);
    assert_eq!(rig.screen(), "swap");
}

pub(super) fn on_board(index: usize) -> Rig {
    let mut rig = Rig::new();
    open(&mut rig, index);
    rig
}

#[test]
fn the_whole_book_can_be_won_at_par_and_is_kept() {
    let mut rig = on_board(0);
    for index in 0..BOARDS {
        rig.shot(&format!("swap-board-{index:02}"));
        solve(&mut rig);
        rig.wait_for(Event::Screen("result"));
        rig.assert_shows("AT PAR!");
        rig.choose(if index + 1 < BOARDS {
            "Next board"
        } else {
            "Quit"
        });
    }
    assert_eq!(rig.screen(), "swap-book");
    rig.wait_until_saved();
    rig.power_cycle();
    rig.assert_shows(&format!("★ {0} of {0}", 3 * BOARDS));
}

#[test]
fn a_longer_win_earns_fewer_stars_and_leaves_the_best_alone() {
    let index = english_sixteen();
    let known = survey(&BOOK[index].board, usize::MAX).unwrap();
    let dawdle = |rig: &mut Rig| {
        while !game(rig).is_won() {
            let here = game(rig);
            let longest = |&made: &_| {
                known[&here.position().after(made)]
                    .wins
                    .map(|(_, most)| most)
            };
            make(rig, here.choices().max_by_key(longest).unwrap());
        }
        rig.wait_for(Event::Screen("result"));
    };
    let mut rig = on_board(index);
    dawdle(&mut rig);
    rig.assert_shows("Win in 57 moves for ★★.");
    rig.choose("Play again");
    solve(&mut rig);
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("★ 46");
    rig.choose("Play again");
    dawdle(&mut rig);
    rig.assert_shows("Your best");
    rig.choose("Quit");
    rig.assert_shows("Best 46");
}

#[test]
fn select_and_a_in_turn_win_every_board_from_anywhere() {
    let mut lost = 0;
    for (index, puzzle) in BOOK.iter().enumerate() {
        let mut rig = on_board(index);
        for turn in 0..usize::from(puzzle.par) - 1 {
            let choices = play(&rig).choices();
            if let Some(&wanted) = choices.get((turn * turn + index) % choices.len().max(1)) {
                make(&mut rig, wanted);
            }
        }
        assert_eq!(rig.saw(Event::Lost("swap")), play(&rig).is_stuck());
        let first_word = match advise(&game(&rig), &puzzle.table).unwrap() {
            Advice::Move(_) => Event::HintWinnable,
            Advice::GoBackTo(count) => Event::HintLost(count as u16),
        };
        lost += usize::from(first_word != Event::HintWinnable);
        rig.events.clear();
        // Faster than any thumb: A comes on the frame after Select.
        for _ in 0..2 * puzzle.par {
            rig.frame(Buttons::SELECT);
            rig.frame(Buttons::A);
            rig.wait(2);
            if game(&rig).is_won() {
                break;
            }
        }
        assert!(
            rig.saw(first_word) && rig.saw(Event::Won("swap")),
            "{}",
            puzzle.name
        );
        rig.wait_for(Event::Screen("result"));
        rig.assert_shows("Won with hints");
    }
    assert!(lost > BOARDS / 2, "{lost}");
}

#[test]
fn the_cursor_reaches_every_move_of_every_position_in_three_presses() {
    let mut seen = std::collections::HashSet::new();
    for puzzle in &BOOK {
        for position in survey(&puzzle.board, usize::MAX).unwrap().keys() {
            let choices: Vec<_> = puzzle.board.moves(position).collect();
            if !seen.insert(choices.iter().map(|made| made.code()).collect::<Vec<_>>()) {
                continue;
            }
            for (&from, &to) in choices
                .iter()
                .flat_map(|from| choices.iter().map(move |to| (from, to)))
            {
                let count = presses(&choices, from, to).map(|way| way.len());
                let most = if from.from == to.from { 1 } else { 3 };
                assert!(
                    count.is_some_and(|count| count <= most),
                    "{from} to {to} among {choices:?}: {count:?}"
                );
            }
        }
    }
}

#[test]
fn the_first_board_is_coached_until_it_is_won_and_the_coach_can_be_skipped_and_recalled() {
    let mut rig = on_board(0);
    rig.assert_shows("round balls go right or down");
    rig.steer(Direction::Down);
    rig.press(Buttons::A);
    assert!(game(&rig).position().ball_at(Cell::new(0, 1)).is_some());
    rig.press(Buttons::START);
    rig.shot("swap-pause-coached");
    rig.wait_until_saved();
    rig.power_cycle();
    open(&mut rig, 0);
    rig.assert_shows("Square balls go left or up");
    rig.hold(Buttons::A, 45);
    assert!(rig.screen() == "swap" && !play(&rig).is_coached());
    rig.press(Buttons::START);
    rig.choose("Tutorial");
    rig.assert_shows("round balls go right or down");
    solve(&mut rig);
    rig.wait_for(Event::Screen("result"));
    rig.choose("Play again");
    assert!(!play(&rig).is_coached());
}

#[test]
fn a_board_is_continued_with_its_redo_tail_and_its_hint() {
    let mut rig = on_board(english_sixteen());
    rig.settle();
    rig.write_script("swap-board");
    (0..3).for_each(|_| rig.press(Buttons::A));
    rig.press(Buttons::B);
    rig.press(Buttons::SELECT);
    rig.shot("swap-board-hint");
    let left = game(&rig);
    rig.wait_until_saved();
    for is_from_picker in [false, true] {
        rig.power_cycle();
        if is_from_picker {
            open(&mut rig, english_sixteen());
        } else {
            rig.open_game("Swap");
            rig.choose("Continue");
        }
        assert!(game(&rig) == left && play(&rig).is_hinted && left.line().len() == 3);
    }
    rig.press(Buttons::L);
    assert!(game(&rig).moves_made() == 0 && play(&rig).is_hinted);
}

#[test]
fn a_saved_game_of_a_board_that_has_changed_or_gone_does_no_harm() {
    let saved = |id| {
        let mut rig = Rig::with_save(|save| {
            save.put(&UnfinishedBoard {
                id,
                moves: crate::save::Bytes(&[0x55, 0xFF]),
                made: 2,
                is_hinted: false,
            });
        });
        rig.open_game("Swap");
        rig
    };
    let mut rig = saved(BOOK[3].id);
    rig.choose("Continue");
    assert_eq!(game(&rig), Game::new(&BOOK[3].board));
    assert!(!saved(9999).text().contains("Continue"));
}
