//! Checks the rules and the hints against a search of every game of every size.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;

/// The rules once more, on text: `>` moves right, `<` moves left, `_` is the gap.
fn successors(row: &str) -> Vec<(Side, String)> {
    let patterns = [
        (Side::Left, ">_", "_>"),
        (Side::Left, "><_", "_<>"),
        (Side::Right, "_<", "<_"),
        (Side::Right, "_><", "<>_"),
    ];
    let possible = patterns
        .into_iter()
        .filter(|(_, before, _)| row.contains(before));
    possible
        .map(|(side, before, after)| (side, row.replace(before, after)))
        .collect()
}

fn text(game: &Game) -> String {
    let ball = |socket| {
        game.row()
            .ball_at(socket)
            .map_or('_', |side| ['>', '<'][side as usize])
    };
    (0..game.size().sockets()).map(ball).collect()
}

struct Search {
    goal: String,
    winnable: HashMap<String, bool>,
    wins: usize,
}

impl Search {
    fn is_winnable(&mut self, row: &str) -> bool {
        if let Some(&known) = self.winnable.get(row) {
            return known;
        }
        let found = row == self.goal
            || successors(row)
                .iter()
                .any(|(_, next)| self.is_winnable(next));
        self.winnable.insert(row.into(), found);
        found
    }

    /// Checks `game`, which has been lost for `lost_for` moves, and all that follow it.
    fn check(&mut self, game: Game, lost_for: u8) {
        let row = text(&game);
        let successors = successors(&row);
        assert_eq!(game.row().is_won(), row == self.goal, "{row}");
        assert_eq!(
            game.row().is_stuck(),
            row != self.goal && successors.is_empty(),
            "{row}"
        );
        match game.advice() {
            Some(Advice::Move(side)) => {
                let (_, next) = successors.iter().find(|next| next.0 == side).unwrap();
                assert!(self.is_winnable(next), "{row}");
            }
            Some(Advice::GoBack(moves)) => assert!(moves > 0 && moves == lost_for, "{row}"),
            None => {
                assert_eq!(
                    (&row, game.moves_made()),
                    (&self.goal, game.size().moves_to_win())
                );
                self.wins += 1;
            }
        }
        for side in Side::BOTH {
            let mut next = game;
            let found = next.play(side).map(|_| text(&next));
            let expected = successors.iter().find(|next| next.0 == side);
            assert_eq!(found.as_ref(), expected.map(|next| &next.1), "{row}");
            if let Some(found) = found {
                let lost_for = if self.is_winnable(&found) {
                    0
                } else {
                    lost_for + 1
                };
                self.check(next, lost_for);
            }
        }
    }
}

#[test]
fn moves_outcomes_and_hints_agree_with_an_exhaustive_search() {
    for size in Size::all() {
        let goal = format!(
            "{}_{}",
            "<".repeat(size.right.into()),
            ">".repeat(size.left.into())
        );
        let mut search = Search {
            goal,
            winnable: HashMap::new(),
            wins: 0,
        };
        search.check(Game::new(size), 0);
        assert!(search.wins > 0, "{size}");
    }
}

#[test]
fn the_default_game_takes_24_moves() {
    assert_eq!(text(&Game::new(Size::DEFAULT)), ">>>>_<<<<");
    assert_eq!(Size::DEFAULT.moves_to_win(), 24);
}

#[test]
fn a_new_move_drops_the_redo_tail() {
    let mut game = Game::new(Size::DEFAULT);
    game.play(Side::Left);
    game.play(Side::Right);
    game.rewind();
    game.play(Side::Right);
    assert_eq!((game.redo(), text(&game).as_str()), (None, ">>>><_<<<"));
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(64))]

    #[test]
    fn undo_and_redo_retrace_the_game(left in 1..=7u8, right in 1..=7u8, sides: Vec<bool>) {
        let mut game = Game::new(Size { left, right });
        let mut rows = vec![game.row()];
        for side in sides {
            if game.play(Side::BOTH[usize::from(side)]).is_some() {
                rows.push(game.row());
            }
        }
        let end = game;
        for &row in rows.iter().rev().skip(1) {
            prop_assert!(game.undo().is_some() && game.row() == row);
            prop_assert_eq!(Game::from_moves(game.moves()), Some(game));
        }
        prop_assert_eq!(game.undo(), None);
        while game.redo().is_some() {}
        prop_assert_eq!(game, end);
    }
}
