//! The page that the medley opens on: a month of days to play, with their stamps.

use core::ops::Range;

use quadrille_rules::{Day, Medal};

use super::Medley;
use super::days::{self, DAY};
use super::menus::Item;
use super::records::{Attempt, Bookmark, Stamps};
use crate::cost::{self, Cost};
use crate::save::Save;
use crate::shell::{CodeOnScreen, Context, Go, Page, Work};
use crate::ui::{Action, Colour, Cue, Interface, Rect, Scene, Style, art, label};

const WINDOW: Rect = Rect::new(2, 18, 168, 127);
const PANEL: Rect = Rect::new(171, 18, 67, 127);
/// A week is one line of text, three characters to a day: a text for each day would take too long.
const PITCH: u8 = 7;
const FIRST_CELL: Rect = Rect::new(7, 33, 3 * PITCH as i32, 18);
const NUMBERS: &str =
    " 1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 ";
const WEEK: i32 = Day::WEEK as i32;
const MOST_WEEKS: usize = 6;
/// Once L or R has been held for this many months, it turns a year at a time.
const MONTHS_BEFORE_YEARS: u8 = 12;
/// Where the question of the date starts.
const FIRST_GUESS: Day = Day::clamped(365);

pub(crate) struct Calendar {
    /// The numbers of the days that are shown, and their stamps.
    month: Range<i32>,
    stamps: [Option<Medal>; 31],
    /// Whether each row's week is full, with its days in other months.
    full_weeks: [bool; MOST_WEEKS],
    today: Option<Day>,
    /// Whether it waits to be told the date.
    is_asking: bool,
    months_turned: u8,
}

impl Calendar {
    pub const fn new() -> Self {
        Self {
            month: 0..0,
            stamps: [None; _],
            full_weeks: [false; _],
            today: None,
            is_asking: false,
            months_turned: 0,
        }
    }

    /// The day that it opens on.
    pub fn first_day(cx: &Context) -> Day {
        let unfinished = cx.save.get::<Attempt>().and_then(|it| it.code.day());
        let next = || Some(Stamps::of(&cx.save).first_gap_from(cx.save.get::<Bookmark>()?.day));
        (unfinished.or(cx.platform.today).or_else(next)).unwrap_or(FIRST_GUESS)
    }

    #[inline(never)]
    fn read_month(&mut self, day: Day, save: &Save) {
        let stamps = Stamps::of(save);
        (self.month, self.stamps) = (day.whole_month(), [None; _]);
        for (kept, stamp) in self.stamps.iter_mut().zip(stamps.each(self.month.clone())) {
            *kept = stamp;
        }
        let mondays = (self.first_monday()..).step_by(Day::WEEK);
        for (is_full, monday) in self.full_weeks.iter_mut().zip(mondays) {
            *is_full = monday < self.month.end && stamps.fill(Day::clamped(monday).whole_week());
        }
    }

    fn first_monday(&self) -> i32 {
        self.month.start - Day::clamped(self.month.start).weekday() as i32
    }

    fn cell(column: i32, row: i32) -> Rect {
        Rect {
            x: FIRST_CELL.x + column * FIRST_CELL.width,
            y: FIRST_CELL.y + row * FIRST_CELL.height,
            ..FIRST_CELL
        }
    }

    fn cell_of(&self, day: Day) -> Rect {
        let place = day.number() - self.first_monday();
        Self::cell(place % WEEK, place / WEEK)
    }

    /// Each day's cell and stamp. It runs on every frame, so it counts where `cell_of` divides.
    fn days(&self) -> impl Iterator<Item = (Rect, Option<Medal>)> {
        let (mut column, mut row) = (self.month.start - self.first_monday() - 1, 0);
        self.month.clone().zip(self.stamps).map(move |(_, stamp)| {
            (column, row) = if column + 1 == WEEK {
                (0, row + 1)
            } else {
                (column + 1, row)
            };
            (Self::cell(column, row), stamp)
        })
    }

    fn move_cursor(&mut self, day: &mut Day, cx: &mut Context) {
        let (across, down) = cx.input.step();
        let mut months = cx.input.axis(Action::PreviousPage, Action::NextPage);
        self.months_turned = match cx.input.any_pressed() {
            true => 1,
            false => self.months_turned.saturating_add(1),
        };
        if self.months_turned > MONTHS_BEFORE_YEARS {
            months *= 12;
        }
        let moved = match months {
            0 => Day::clamped(day.number() + across + WEEK * down),
            _ => day.plus_months(months),
        };
        if core::mem::replace(day, moved) == moved {
            return;
        }
        cx.redraw();
        if self.month.contains(&moved.number()) {
            return cx.play(Cue::Cursor);
        }
        cx.play(Cue::Adjust);
        self.read_month(moved, &cx.save);
    }

    fn draw_days(&self, cursor: Day, ui: &mut Interface) {
        let heading = Style::TEXT.colour(Colour::Muted);
        ui.spaced(
            FIRST_CELL.x + 4,
            FIRST_CELL.y - 10,
            PITCH,
            heading,
            "Mo Tu We Th Fr Sa Su",
        );
        let first = self.first_monday();
        let cell_of = |day| self.cell_of(day);
        for (row, _) in (0..)
            .zip((first..self.month.end).step_by(Day::WEEK))
            .step_by(2)
        {
            let width = WINDOW.width - 10;
            ui.rounded(
                Rect {
                    width,
                    ..Self::cell(0, row)
                },
                Colour::Shade,
            );
        }
        let today = self.today.filter(|it| self.month.contains(&it.number()));
        if let Some(today) = today {
            ui.rounded(cell_of(today).inset(-1, -1), Colour::Bad);
            ui.rounded(cell_of(today).inset(1, 1), Colour::Paper);
        }
        ui.rounded(cell_of(cursor), Colour::Accent);
        let mut write = |days: Range<i32>, ink| {
            let Rect { x, y, .. } = cell_of(Day::clamped(days.start));
            let offset = |number: i32| 3 * (number - self.month.start) as usize;
            if !days.is_empty() {
                let numbers = NUMBERS[offset(days.start)..offset(days.end)].trim_end();
                ui.spaced(x + 4, y + 2, PITCH, Style::TEXT.colour(ink), numbers);
            }
        };
        for monday in (first..self.month.end).step_by(Day::WEEK) {
            let days = monday.max(self.month.start)..(monday + WEEK).min(self.month.end);
            // A marked day is written by itself.
            let mut from = days.start;
            for at in days.clone() {
                let is_cursor = at == cursor.number();
                if is_cursor || today.is_some_and(|it| it.number() == at) {
                    write(from..at, Colour::Ink);
                    write(
                        at..at + 1,
                        if is_cursor {
                            Colour::OnAccent
                        } else {
                            Colour::Ink
                        },
                    );
                    from = at + 1;
                }
            }
            write(from..days.end, Colour::Ink);
        }
        for (row, _) in (0..).zip(self.full_weeks).filter(|it| it.1) {
            let Rect { x, y, .. } = Self::cell(WEEK, row);
            ui.text(x + 2, y + 6, Style::TEXT.colour(Colour::Gold), "★");
        }
    }

    fn draw_panel(&self, day: Day, ui: &mut Interface, save: &Save) {
        ui.window(PANEL);
        let (x, text) = (PANEL.centre_x(), Style::TEXT.centred());
        let room = |y| Rect {
            y,
            ..PANEL.inset(4, 0)
        };
        let name = if self.today == Some(day) {
            "Today"
        } else {
            day.weekday_name()
        };
        ui.text(x, PANEL.y + 7, text.colour(Colour::Accent), name);
        if self.is_asking {
            let words = "What is today's date?\n\nYou are asked only once.";
            ui.paragraph(room(PANEL.y + 30), text, words);
            return;
        }
        // Bars that rise, of which the day's difficulty fills so many.
        for bar in 0..WEEK {
            let is_filled = bar <= day.weekday() as i32;
            let rect = Rect::new(x - 17 + 5 * bar, PANEL.y + 26 - bar, 4, 3 + bar);
            ui.fill(
                rect,
                if is_filled {
                    Colour::Accent
                } else {
                    Colour::Shade
                },
            );
        }
        let [gold, silver] = days::shown_limits(day);
        for (line, aim) in [&gold as &dyn core::fmt::Display, &silver, &"Finish"]
            .into_iter()
            .enumerate()
        {
            ui.text(PANEL.x + 22, aim_y(line), Style::TEXT, aim);
        }
        let stamp = self.stamps[(day.number() - self.month.start) as usize];
        let (colour, words) = match stamp {
            _ if days::is_unfinished(day, save) => (Colour::Accent, "Your run is waiting."),
            Some(Medal::Gold) => (Colour::Good, "Gold!\nPlay again to practise."),
            Some(Medal::Silver) => (Colour::Good, "Silver.\nPlay again to practise."),
            Some(_) => (Colour::Good, "Bronze.\nPlay again to practise."),
            None if Bookmark::is_begun(day, save) => {
                (Colour::Muted, "Tried. Finish it for bronze.")
            }
            None => (Colour::Muted, "Your first try sets the stamp."),
        };
        ui.paragraph(room(PANEL.y + 82), text.colour(colour), words);
    }
}

/// The top of a line of the panel's times, from gold down.
fn aim_y(line: usize) -> i32 {
    PANEL.y + 38 + 13 * line as i32
}

impl Page<Medley> for Calendar {
    fn enter(&mut self, medley: &mut Medley, cx: &mut Context) {
        let day = *medley.day.get_or_insert_with(|| Self::first_day(cx));
        self.today = cx.platform.today;
        self.is_asking =
            self.today.is_none() && cx.save.get::<Bookmark>().is_none() && !medley.is_day_given;
        self.read_month(day, &cx.save);
    }

    fn code(&self, medley: &Medley) -> Option<CodeOnScreen> {
        Some(CodeOnScreen::Shown(&DAY, label(medley.day?)))
    }

    fn update(&mut self, medley: &mut Medley, cx: &mut Context) -> Go<Medley> {
        let day = medley.day.get_or_insert(FIRST_GUESS);
        if core::mem::replace(&mut self.today, cx.platform.today) != self.today {
            cx.redraw();
        }
        if cx.backs_out() {
            return Go::Home;
        }
        if cx.input.pressed(Action::Extra) {
            cx.play(Cue::Confirm);
            return Go::Menu;
        }
        if !cx.input.pressed(Action::Confirm) {
            if cx.input.any_repeats() {
                self.move_cursor(day, cx);
            }
            return Go::Nowhere;
        }
        cx.play(Cue::Confirm);
        if core::mem::take(&mut self.is_asking) {
            Bookmark::put(*day, false, &mut cx.save);
            cx.redraw();
            return Go::Nowhere;
        }
        match days::is_unfinished(*day, &cx.save) {
            true => Go::Continue,
            false => Go::Choose(Item::Day(*day)),
        }
    }

    fn stage(&mut self, _: &mut Medley, scene: &mut Scene) {
        scene.drifting_backdrop(art::BACKDROP_HOME);
        for (cell, stamp) in self.days() {
            if let Some(medal) = stamp {
                scene.front_sprite(art::STAMP.frame(medal as usize), cell.x + 7, cell.y + 10);
            }
        }
        for line in (0..3).filter(|_| !self.is_asking) {
            scene.front_sprite(art::STAMP.frame(2 - line), PANEL.x + 10, aim_y(line));
        }
    }

    fn draw(&self, medley: &Medley, ui: &mut Interface, save: &Save) {
        let day = medley.day.unwrap_or(FIRST_GUESS);
        match self.stamps.iter().flatten().count() {
            0 => ui.title_bar(day.month(), ""),
            count if count == self.month.len() => ui.title_bar(day.month(), "★ Full month"),
            count => ui.title_bar(day.month(), format_args!("{count} stamped")),
        }
        ui.window(WINDOW);
        self.draw_days(day, ui);
        self.draw_panel(day, ui, save);
        ui.prompts(match self.is_asking {
            true => "Ⓐ Today   Ⓛ Month Ⓡ   Ⓢ More runs   Ⓑ Back",
            false => "Ⓐ Play   Ⓛ Month Ⓡ   Ⓢ More runs   Ⓑ Back",
        });
    }

    fn cost(&self, _: &Medley, work: Work) -> Option<Cost> {
        match work {
            Work::Stage => Some(cost::STAGE_PREVIEW),
            Work::Draw => Some(cost::LIST_MONTH),
            Work::Update(cx) => cx.needs_redraw.then_some(cost::READ_MONTH),
            Work::Save => None,
        }
    }
}
