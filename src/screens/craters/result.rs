//! What the result screen says about a win.

use super::play::Play;
use super::puzzle::Puzzle;
use crate::screens::shell::{Report, WinResult};
use crate::ui::label;

pub(super) fn report(play: &Play, win: WinResult) -> Report {
    let moves = play.history().moves();
    let Some(level) = play.puzzle().known else {
        return shelf_report(moves, play.puzzle(), win);
    };
    let number = &play.puzzle().number;
    Report::against_par(("Level", number), level.par, moves, play.is_hinted(), win)
}

fn shelf_report(moves: u16, puzzle: &Puzzle, win: WinResult) -> Report {
    let mut report = Report::new("Cleared!", true);
    report.figure("Moves", moves, win == WinResult::Record);
    if let WinResult::Behind(best) = win {
        report.figure("Your best", best, false);
    }
    match puzzle.target {
        Some(makers) if puzzle.is_received => {
            report.figure("The maker's", makers, false);
            if moves < makers {
                report.note = label("You beat its maker!");
            }
        }
        Some(_) => {}
        None => report.note = label("Now that it is won, it can be shared."),
    }
    report
}
