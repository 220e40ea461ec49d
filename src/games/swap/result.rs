//! What the result screen says about a win.

use quadrille_rules::swap::Size;

use super::layout::Layout;
use super::play::Choice;
use super::{Swap, book, lessons};
use crate::shell::{CUT_OFF_NOTE, Report};
use crate::ui::label;

pub(super) fn report(swap: &Swap) -> Report {
    let play = &swap.play;
    let mut report = match play.choice {
        Choice::Row(size) => row_report(swap, size),
        Choice::Tutorial(_) => tutorial_report(),
        Choice::Rung(_) => ladder_report(swap),
        Choice::Board(index) => Report::against_par(
            ("Board", &book::number(index)),
            Some(play.choice.puzzle().par.into()),
            play.game().moves_made() as u16,
            play.is_hinted,
            swap.win_result,
        ),
    };
    let board = play.game().board();
    report.focus = Layout::of(board).middle(board);
    report
}

fn row_report(swap: &Swap, size: Size) -> Report {
    let (solved, perfect) = swap.progress.counts();
    let (title, note) = match swap.play.is_assisted() {
        false => ("Perfect!", "★ Solved with no undo and no hint."),
        true => ("Swapped!", "Solve it with no undo and no hint for a ★."),
    };
    let mut report = Report::new(title, true);
    report.note = label(note);
    report.fact("Size", size);
    report.figure("Moves", size.moves_to_win(), false);
    report.figure("Sizes solved", solved, false);
    report.figure("Perfect", perfect, false);
    report
}

fn tutorial_report() -> Report {
    let mut report = Report::new("That is the trick!", true);
    report.figure("Lessons", lessons::STEPS, false);
    report.note = label("It wins a row of any size.");
    report
}

fn ladder_report(swap: &Swap) -> Report {
    let mut report = Report::new("Top of the ladder!", true);
    report.figure("Rungs", Size::RUNGS, false);
    report.figure("Time", swap.climb.time, swap.is_best_time);
    if let Some(best) = swap.best_time.filter(|_| !swap.is_best_time) {
        report.fact("Your best", best);
    }
    if swap.climb.is_hinted {
        report.note = label("A climb with hints sets no best time.");
    } else if swap.is_cut_off {
        report.note = label(CUT_OFF_NOTE);
    }
    report
}
