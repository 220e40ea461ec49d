//! What the result screen says about a win.

use super::campaign::WinResult;
use super::play::Play;
use super::puzzle::Puzzle;
use crate::screens::shell::Report;
use crate::ui::label;
use quadrille_rules::craters::pack::two_star_moves;

pub(super) fn report(play: &Play, win: WinResult) -> Report {
    let (moves, target) = (play.history().moves(), play.puzzle().target);
    let Some(level) = play.puzzle().known else {
        return shelf_report(moves, play.puzzle(), win);
    };
    let stars = level.stars(moves);
    let mut report = Report::new(if stars == 3 { "At par!" } else { "Cleared!" }, true);
    report.stars = Some(stars);
    report.figure("Level", &play.puzzle().number, false);
    report.figure("Moves", moves, win == WinResult::Record);
    if let Some(par) = target {
        report.figure("Par", par, false);
    }
    if let WinResult::Behind(best) = win {
        report.figure("Your best", best, false);
    }
    let hinted = if play.is_hinted() {
        "Won with hints. "
    } else {
        ""
    };
    report.note = match (stars, target, target.map(two_star_moves)) {
        _ if win == WinResult::NoRoom => {
            label("The save has no room for more levels, so this win is not kept.")
        }
        (1, _, Some(near)) => label(format_args!("{hinted}Win in {near} moves for ★★.")),
        (2, Some(par), _) => label(format_args!("{hinted}Win in {par} moves for ★★★.")),
        _ => label(hinted.trim_end()),
    };
    report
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
