//! What the result screen says and offers.

use super::play::Play;
use super::scoring::Scored;
use super::{Item, PageId};
use crate::save::mines::Statistics;
use crate::screens::shell::{Note, Report};
use crate::ui::{Rows, label};
use quadrille_rules::mines::{Difficulty, Finding, Standing, State};

pub(super) fn rows(play: &Play, rows: &mut Rows<Item>) {
    rows.button(Item::NewGame, "New game");
    if play.game.board.state() == State::Lost {
        rows.button(Item::Undo, "Undo and go on");
        if play.coach.hint().is_some() {
            rows.button(Item::Explain, "Show safe cell");
        }
    }
    rows.button(Item::SameBoard, "Same board");
    rows.button(Item::Open(PageId::Viewer), "Watch replay");
    rows.disable_if(play.game.moves.latest().is_none());
}

pub(super) fn report(play: &Play) -> Report {
    let Some(outcome @ Scored { score, records }) = play.scoring.scored() else {
        return Report::new("", false);
    };
    let (total, cleared) = (score.three_bv.total, score.three_bv.cleared);
    let title = match score.is_won() {
        true if records.any() => "New record!",
        true => "Cleared!",
        false => "Boom!",
    };
    let mut report = Report::new(title, score.is_won());
    report.figure("Time", score.time, records.is_best_time());
    if score.is_won() {
        report.note = praise(outcome);
        report.figure("3BV", total, false);
    } else {
        report.note = label(match play.coach.finding() {
            Some(Finding::Hint) => "A safe cell could have been deduced.",
            Some(Finding::OnlyGuesses) => "Bad luck: no cell was certainly safe.",
            _ => "No safe cell was found to deduce.",
        });
        report.figure("3BV", format_args!("{cleared} of {total}"), false);
    }
    match score.speed() {
        Some(speed) => report.figure("3BV/s", speed, records.speed),
        None => report.figure("3BV/s", "-", false),
    }
    report.figure(
        "Efficiency",
        format_args!("{}%", score.efficiency().0),
        records.efficiency,
    );
    report.figure("Presses", score.presses, false);
    report
}

fn praise(Scored { score, records }: Scored) -> Note {
    let difficulty = Difficulty::of(score.size);
    label(match (score.standing, records.place) {
        (Standing::Repeat, _) => "A board played again sets no record.",
        (Standing::Hinted | Standing::Undone, _) => "Assisted, so it sets no record.",
        (_, Some(place)) => {
            let rank = ["", "second ", "third ", "fourth ", "fifth "]
                .get(place)
                .unwrap_or(&"");
            return label(format_args!("Your {rank}best {} time.", difficulty.name()));
        }
        _ if records.any() => "A ★ marks your best yet.",
        _ if Statistics::has_records(difficulty, score.style) => "",
        _ if difficulty == Difficulty::Custom => "Custom boards set no records.",
        _ => "Gentle and Tricky boards set no records.",
    })
}
