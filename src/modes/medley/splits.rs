//! The page of a run's splits: each round's time, and how it stood against the best run.

use core::fmt;

use quadrille_rules::Time;

use super::Medley;
use crate::cost::{self, Cost};
use crate::games::{INFOS, ON_CARTRIDGE};
use crate::save::Save;
use crate::shell::{CodeOnScreen, Context, Go, Page, Work};
use crate::ui::{Colour, Interface, Rect, Style};

const ROWS: usize = 8;
const ROW_HEIGHT: i32 = 13;
const WINDOW: Rect = Rect::new(4, 18, 232, 0);
/// Where the round's time, the clock and the lead end.
const COLUMNS: [i32; 3] = [116, 170, 228];

/// How far one time is from another. It reads `-0:02.10` if it is ahead.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    by: Time,
    is_ahead: bool,
}

impl Lead {
    pub fn of(ours: Time, theirs: Time) -> Self {
        Self {
            by: Time(ours.0.abs_diff(theirs.0)),
            is_ahead: ours < theirs,
        }
    }

    pub fn colour(self) -> Colour {
        if self.is_ahead {
            Colour::Good
        } else {
            Colour::Bad
        }
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_ahead { '-' } else { '+' }, self.by)
    }
}

pub(crate) struct SplitsPage {
    page: usize,
}

impl SplitsPage {
    pub const fn new() -> Self {
        Self { page: 0 }
    }
}

fn pages(medley: &Medley) -> usize {
    medley.attempt.splits.len().div_ceil(ROWS).max(1)
}

impl Page<Medley> for SplitsPage {
    fn enter(&mut self, _: &mut Medley, _: &mut Context) {
        self.page = 0;
    }

    fn code(&self, medley: &Medley) -> Option<CodeOnScreen> {
        medley.shown_code()
    }

    fn update(&mut self, medley: &mut Medley, cx: &mut Context) -> Go<Medley> {
        if cx.closes_page() {
            return Go::Back;
        }
        cx.turn_page(&mut self.page, pages(medley));
        Go::Nowhere
    }

    fn draw(&self, medley: &Medley, ui: &mut Interface, _: &Save) {
        let (code, splits) = (medley.attempt.code, &medley.attempt.splits);
        match code.day() {
            Some(day) => ui.title_bar("Splits", day),
            None => ui.title_bar(
                "Splits",
                format_args!("{} run, code {code}", code.length.name()),
            ),
        }
        let first = self.page * ROWS;
        let rounds = first..splits.len().min(first + ROWS);
        let height = 21 + rounds.len() as i32 * ROW_HEIGHT;
        ui.window(Rect { height, ..WINDOW });
        let (right, mut y) = (Style::TEXT.right(), WINDOW.y + 6);
        let headings = ["Round", "Clock", "To best"].into_iter().zip(COLUMNS);
        for (heading, x) in headings.take(2 + usize::from(medley.rival.is_some())) {
            ui.text(x, y, right.colour(Colour::Muted), heading);
        }
        for round in rounds {
            y += ROW_HEIGHT;
            if round % 2 == 0 {
                let stripe = Rect::new(WINDOW.x + 4, y - 3, WINDOW.width - 8, ROW_HEIGHT);
                ui.rounded(stripe, Colour::Shade);
            }
            let before = splits.get(round.wrapping_sub(1)).map_or(0, |it| it.0);
            let title = INFOS[round % ON_CARTRIDGE].title;
            ui.text(
                WINDOW.x + 7,
                y,
                Style::TEXT,
                format_args!("{} {title}", round + 1),
            );
            ui.text(COLUMNS[0], y, right, Time(splits[round].0 - before));
            ui.text(COLUMNS[1], y, right, splits[round]);
            if let Some(lead) = medley.lead(round) {
                ui.text(COLUMNS[2], y, right.colour(lead.colour()), lead);
            }
        }
        ui.prompts(match pages(medley) {
            1 => "Ⓑ Back",
            _ => "◀▶ More rounds    Ⓑ Back",
        });
    }

    fn cost(&self, medley: &Medley, work: Work) -> Option<Cost> {
        let rows = medley.attempt.splits.len().min(ROWS) as i32;
        matches!(work, Work::Draw).then(|| rows * cost::LIST_SPLIT)
    }
}
