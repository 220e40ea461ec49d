//! Swap's rows, book and ladder.

use quadrille::records::Win;
use quadrille::records::swap::{
    BOOK, BookWins, Ladder, Mark, Progress, Unfinished, UnfinishedBoard,
};
use quadrille::save::Save;
use quadrille_rules::stars::stars;
use quadrille_rules::swap::{Puzzle, Size};
use serde_json::{Value, json};

use super::{add_if_any, seconds, spaced};

pub fn section(save: &Save, lines: &mut Vec<String>) -> Value {
    let progress: Progress = save.get_or_default();
    lines.push(format!("Swap\n  size: {}", progress.size));
    let marks = [
        ("solved", Mark::Solved),
        ("without undo or hint", Mark::Perfect),
    ];
    let [solved, perfect] = marks.map(|(name, mark)| {
        let sizes = Vec::from_iter(Size::all().filter(|&size| progress.mark(size) >= mark));
        let none = if sizes.is_empty() { " none" } else { "" };
        lines.push(format!("  {name}:{}{none}", spaced(&sizes)));
        sizes
    });
    let unfinished = save.get::<Unfinished>().map(|game| game.moves.size);
    lines.extend(unfinished.map(|size| format!("  unfinished game: {size}")));
    let mut json = json!({ "size": progress.size, "solved": solved, "perfect": perfect, "unfinished": unfinished });

    let BookWins(wins) = save.get().unwrap_or(BookWins::NONE);
    let wins = wins.iter().map(|(id, Win { moves, hinted })| {
        let ((name, board), remark) = (board(id), if hinted { ", hinted" } else { "" });
        let stars = stars(puzzle(id).map(|it| it.par.into()), moves);
        lines.push(format!(
            "  {name}: {moves} moves, {stars} of 3 stars{remark}"
        ));
        json!({ "board": board, "moves": moves, "stars": stars, "hinted": hinted })
    });
    add_if_any(&mut json, "wins", Value::from_iter(wins));
    if let Some((name, board)) = save.get::<UnfinishedBoard>().map(|game| board(game.id)) {
        lines.push(format!("  unfinished board: {name}"));
        json["unfinished_board"] = board;
    }
    let ladder: Ladder = save.get_or_default();
    if let Some(best) = ladder.best {
        lines.push(format!("  best time up the ladder: {best}"));
        json["ladder_best_seconds"] = seconds(best).into();
    }
    if let Some(rung) = ladder.climb.map(|climb| climb.rung + 1) {
        lines.push(format!(
            "  unfinished climb: rung {rung} of {}",
            Size::RUNGS
        ));
        json["ladder_rung"] = rung.into();
    }
    json
}

fn puzzle(id: u16) -> Option<&'static Puzzle> {
    BOOK.iter().find(|puzzle| puzzle.id == id)
}

/// What to call a board, which this release may not have, and its JSON.
fn board(id: u16) -> (String, Value) {
    let name = puzzle(id).map(|it| it.name);
    (
        name.map_or(format!("board {id}"), String::from),
        json!({ "id": id, "name": name }),
    )
}
