//! The game's options, and what is said of each and of the first screen's choices.

use core::fmt;

use super::built_in::LESSONS;
use super::expedition::STOPS;
use super::records::{Options, PassedLessons, Stars, Statistics};
use super::{Item, MineCount, PageId};
use crate::save::Save;
use crate::shell::Note;
use crate::ui::{Rows, Step, label};
use quadrille_rules::Medal;
use quadrille_rules::mines::{Difficulty, SIDES, Size, Style};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Choice {
    Board,
    Width,
    Height,
    Mines,
    GuessFree,
    Logic,
    QuestionMarks,
    Tick,
}

pub(super) fn rows(options: &Options, rows: &mut Rows<Item>) {
    let item = Item::Option;
    rows.choice(item(Choice::Board), "Board", options.difficulty.name());
    if options.difficulty == Difficulty::Custom {
        rows.number(item(Choice::Width), "  Width", options.custom.width());
        rows.number(item(Choice::Height), "  Height", options.custom.height());
        rows.number(item(Choice::Mines), "  Mines", options.custom.mines());
    }
    rows.switch(item(Choice::GuessFree), "Guess-free", options.guess_free);
    rows.choice(item(Choice::Logic), "Logic", options.logic.name());
    rows.disable_if(!options.guess_free);
    rows.switch(
        item(Choice::QuestionMarks),
        "? marks",
        options.question_marks,
    );
    rows.switch(item(Choice::Tick), "Clock tick", options.tick);
}

/// The custom board as the player set it. What a limit cuts from it comes back when there is room.
pub(super) struct Wanted {
    width: u8,
    height: u8,
    mines: u16,
}

impl Wanted {
    pub const fn of(size: Size) -> Self {
        Self {
            width: size.width(),
            height: size.height(),
            mines: size.mines(),
        }
    }
}

pub(super) fn change(options: &mut Options, wanted: &mut Wanted, choice: Choice, step: Step) {
    let (size, style) = (options.custom, options.style());
    let sides = style.shortest_side().into()..=(*SIDES.end()).into();
    match choice {
        Choice::Board => options.difficulty = step.among(&Difficulty::ALL, options.difficulty),
        Choice::Width => wanted.width = step.within(sides, size.width().into()) as u8,
        Choice::Height => wanted.height = step.within(sides, size.height().into()) as u8,
        Choice::Mines => {
            if let Some((least, most)) = style.mine_counts(size).map(|counts| counts.into_inner()) {
                wanted.mines = step.within(least.into()..=most.into(), size.mines().into()) as u16;
            }
        }
        Choice::GuessFree => options.guess_free = !options.guess_free,
        Choice::Logic => options.logic = step.among(&Style::GUESS_FREE, options.logic),
        Choice::QuestionMarks => options.question_marks = !options.question_marks,
        Choice::Tick => options.tick = !options.tick,
    }
    fit_custom(options, wanted);
}

/// A custom board that is not in use is left alone until it is.
pub(super) fn fit_custom(options: &mut Options, wanted: &Wanted) {
    if options.difficulty == Difficulty::Custom {
        options.set_custom(wanted.width, wanted.height, wanted.mines);
    }
}

pub(super) fn note(item: Item, options: &Options, save: &Save) -> Note {
    let (size, style) = (options.size(), options.style());
    let (width, height) = (size.width(), size.height());
    label(match item {
        Item::Play | Item::Option(Choice::Board) => {
            let best = Statistics::best_on(save, size, style);
            let goals = fmt::from_fn(|f| match (best, Medal::aim(Difficulty::of(size), best)) {
                (None, Some((medal, Some(limit)))) => {
                    write!(
                        f,
                        "{} is for under {}.",
                        medal.name(),
                        limit.whole_seconds()
                    )
                }
                (None, _) if item == Item::Play => f.write_str("Ⓢ sets its sides and mines."),
                (None, _) => Ok(()),
                (Some(best), Some((medal, Some(limit)))) => {
                    write!(
                        f,
                        "Best {best}. {} {}.",
                        medal.name(),
                        limit.whole_seconds()
                    )
                }
                (Some(best), Some((medal, None))) => write!(f, "Best {best}. {} ✓", medal.name()),
                (Some(best), None) => write!(f, "Best {best}."),
            });
            let (mines, style) = (MineCount(size.mines()), style.name());
            return label(format_args!("{width}×{height}, {mines}, {style}.\n{goals}"));
        }
        Item::Option(Choice::Width | Choice::Height) => {
            let (least, most) = (style.shortest_side(), SIDES.end());
            return label(format_args!(
                "From {least} to {most} cells. Large boards scroll."
            ));
        }
        Item::Option(Choice::Mines) => {
            let (least, most) = style.mine_counts(size).unwrap_or(1..=1).into_inner();
            let kind = if options.guess_free {
                "guess-free"
            } else {
                "classic"
            };
            return label(format_args!(
                "A {kind} {width}×{height} board holds {least} to {most} mines."
            ));
        }
        Item::Option(Choice::GuessFree | Choice::Logic) if !options.guess_free => {
            "Classic boards are pure chance, with their own records."
        }
        Item::Option(Choice::GuessFree) => "Logic alone can always clear the board.",
        Item::Option(Choice::Logic) => match style {
            Style::Gentle => "One number at a time is always enough.",
            Style::Tricky => "Needs overlapping numbers, again and again.",
            _ => "May need overlapping numbers or the mine count.",
        },
        Item::Option(Choice::QuestionMarks) => "Flagging a flag turns it into a question mark.",
        Item::Option(Choice::Tick) => "The clock ticks each second.",
        Item::Open(PageId::Code) => "Play a friend's board, and beat their time.",
        Item::Open(PageId::Map) => {
            let (stars, all) = (save.get_or_default::<Stars>(), STOPS.len());
            let (wins, stars, most) = (stars.wins(), stars.total(), 3 * all);
            if wins > 0 {
                return label(format_args!(
                    "Puzzles of pure logic.\n⚑ {wins} of {all}   ★ {stars} of {most}"
                ));
            }
            "Puzzles of pure logic, and a road up to Expert."
        }
        Item::Open(PageId::School) => {
            let (passed, all) = (
                save.get_or_default::<PassedLessons>().counts().0,
                LESSONS.len(),
            );
            return label(format_args!(
                "Learn the patterns.\n{passed} of {all} lessons passed."
            ));
        }
        _ => "Your medals, best times, history and replays.",
    })
}
