//! What the result screen says and offers.

use core::cmp::Ordering;

use super::code::Tenths;
use super::expedition::{Aim, Challenge, puzzle_stars};
use super::play::{Hindsight, Play};
use super::scoring::Scored;
use super::{BoardName, Item, Mines, PageId};
use crate::shell::{CUT_OFF_NOTE, Note, Report};
use crate::ui::{Rows, label};
use quadrille_rules::Medal;
use quadrille_rules::mines::{Difficulty, Standing, State};

pub(super) fn rows(Mines { play, map, .. }: &Mines, rows: &mut Rows<Item>) {
    let next = play.task.stop().and_then(|it| map.after(it));
    let stars = play.scoring.scored().map_or(0, |it| it.stars);
    let is_on_run = (play.task.challenge()).is_some_and(|it| map.stars.run(it.id) > 0);
    // What the player most likely wants comes first.
    if is_on_run {
        rows.button(Item::NewGame, "Next board");
    }
    if let Some(next) = next.filter(|_| play.task.puzzle().is_some() || stars > 0) {
        rows.button(Item::Stop(next), "Next stop");
    }
    match play.task.stop() {
        _ if is_on_run => {}
        Some(_) => rows.button(Item::NewGame, "Try again"),
        None => rows.button(Item::NewGame, "New game"),
    }
    if play.task.puzzle().is_some() {
        return;
    }
    if play.game.board.state() == State::Lost {
        rows.button(Item::Undo, "Undo and go on");
        match play.hindsight {
            Some(Hindsight::SafeCell) => rows.button(Item::Explain, "Show safe cell"),
            Some(Hindsight::Guess { .. }) => rows.button(Item::Explain, "Show the odds"),
            _ => {}
        }
    }
    rows.button(Item::SameBoard, "Same board");
    rows.button(Item::Open(PageId::Viewer), "Watch replay");
    rows.disable_if(play.game.moves.latest().is_none());
}

pub(super) fn report(play: &Play) -> Report {
    let mut report = match (play.task.puzzle(), play.scoring.scored()) {
        (Some(_), _) => puzzle_report(play),
        (None, Some(scored)) => dealt_report(play, scored),
        (None, None) => Report::new("", false),
    };
    report.focus = play.focus();
    if let Some(code) = play.code() {
        let gap = if report.note.is_empty() { "" } else { "\n" };
        report.note = label(format_args!("{}{gap}Code {code}", report.note));
    }
    report
}

fn puzzle_report(play: &Play) -> Report {
    let (slips, hints) = (play.referee.slips, play.referee.hints);
    let stars = puzzle_stars(slips, hints);
    let (title, note) = match stars {
        3 => ("Flawless!", "Every move was proved, with no help."),
        2 => ("Solved!", "Solve it with no hint too for ★★★."),
        _ => ("Solved!", "Solve it with no slip for ★★."),
    };
    let mut report = Report::new(title, true);
    (report.stars, report.note) = (Some(stars), label(note));
    report.fact("Mines", play.game.board.size().mines());
    report.figure("Slips", slips, false);
    report.figure("Hints", hints, false);
    report
}

fn dealt_report(play: &Play, outcome @ Scored { score, records, .. }: Scored) -> Report {
    let (total, cleared) = (score.three_bv.total, score.three_bv.cleared);
    let title = match score.is_won() {
        true if records.any() => "New record!",
        true => "Cleared!",
        false => "Boom!",
    };
    let mut report = Report::new(title, score.is_won());
    report.medal = records.medal.filter(|_| play.task.challenge().is_none());
    report.figure("Time", score.time, records.is_best_time());
    if score.is_won() {
        report.stars = play.task.challenge().map(|_| outcome.stars);
        report.note = match (play.task.challenge(), play.task.to_beat()) {
            (Some(challenge), _) => judge(challenge, outcome),
            (_, Some(time)) => compare(Tenths::of(score.time), time),
            _ => praise(outcome),
        };
        report.figure("3BV", total, false);
    } else {
        report.note = match play.hindsight {
            Some(Hindsight::SafeCell) => label("A safe cell could have been deduced."),
            Some(Hindsight::Guess { taken, best }) if taken == best => {
                label(format_args!("Bad luck: {taken} was the lowest risk."))
            }
            Some(Hindsight::Guess { taken, best }) => label(format_args!(
                "A guess at {taken} risk. The best was {best}."
            )),
            _ => label("No safe cell was found, and the position was too large for odds."),
        };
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
    if records.is_flagless {
        report.figure("No flags", format_args!("{} presses", score.presses), false);
    } else {
        report.figure("Presses", score.presses, false);
    }
    report
}

fn judge(
    challenge: &Challenge,
    Scored {
        score, stars, run, ..
    }: Scored,
) -> Note {
    let next = ["★", "★★", "★★★"].get(usize::from(stars));
    let goal = challenge.goal(stars + 1);
    match (score.standing, next, challenge.aim) {
        (Standing::CutOff, ..) => label("The power went off in play,\nso it earns no star."),
        (Standing::Hinted | Standing::Undone, ..) => label("Assisted, so it earns no star."),
        (_, None, _) => label(format_args!("{}: every star won!", challenge.name)),
        (_, Some(next), Aim::Run) => label(format_args!("{run} won so far. {next} is for {goal}.")),
        (_, Some(next), _) => label(format_args!("{next} is for {goal}.")),
    }
}

fn compare(own: Option<Tenths>, friend: Tenths) -> Note {
    match own.map(|own| own.cmp(&friend)) {
        Some(Ordering::Less) => label(format_args!("You beat your friend's {friend}!")),
        Some(Ordering::Equal) => label(format_args!("A dead heat with your friend's {friend}!")),
        _ => label(format_args!("Your friend's {friend} still stands.")),
    }
}

fn praise(Scored { score, records, .. }: Scored) -> Note {
    let (difficulty, style) = (Difficulty::of(score.size), score.style.name());
    let feat: Note = match (score.standing, difficulty.least_three_bv()) {
        (Standing::Repeat, _) => return label("A board played again sets no record."),
        (Standing::Hinted | Standing::Undone, _) => {
            return label("Assisted, so it sets no record.");
        }
        (Standing::CutOff, _) => return label(CUT_OFF_NOTE),
        (_, Some(least)) if score.three_bv.total < least => {
            return label(format_args!(
                "A lucky deal: a record needs a 3BV of {least} or more."
            ));
        }
        _ => match (records.medal, records.place) {
            (Some(medal), _) => label(format_args!(
                "You win the {} medal, on {style}!\n",
                medal.name()
            )),
            (_, Some(place)) => {
                let ranks = ["", "second ", "third ", "fourth ", "fifth "];
                let rank = ranks.get(place).unwrap_or(&"");
                label(format_args!(
                    "Your {rank}best on {}, {style}.\n",
                    BoardName(score.size)
                ))
            }
            _ if records.any() => label("A ★ marks your best yet.\n"),
            _ => Note::new(),
        },
    };
    match Medal::next(difficulty, records.best) {
        Some((medal, limit)) => {
            let (name, limit) = (medal.name(), limit.whole_seconds());
            label(format_args!("{feat}Next: {name}, for under {limit}."))
        }
        None => label(feat.trim_end()),
    }
}
