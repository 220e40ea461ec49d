//! Totals, records and a graph, for one difficulty and style at a time.

use core::fmt::Display;

use heapless::Vec;

use super::Mines;
use super::records::{BEST_TIMES, CustomBest, Form, History, Stars, Statistics};
use crate::save::Save;
use crate::shell::{Context, Game as _, Go, Page};
use crate::ui::{Colour, Cue, Interface, Label, Rect, Scene, Style, art, cycle, label};
use quadrille_rules::Medal;
use quadrille_rules::mines::{self as rules, Difficulty, Score, Time};

const WINDOW: Rect = Rect::new(4, 18, 232, 126);
const TOTALS: Rect = Rect::new(11, 25, 116, 66);
const TIMES: Rect = Rect::new(134, 23, 96, 68);
const GRAPH: Rect = Rect::new(10, 93, 220, 45);
const LINE: i32 = 11;

const GRAPH_GAMES: usize = 18;
const BAR_PITCH: i32 = 12;
/// The tallest bar above the line, and the deepest below it.
const RISE: u32 = 24;
const FALL: u32 = 8;

/// The games won and played in all, for the home screen.
pub(super) fn totals(save: &Save, is_guess_free: bool) -> [Label; 2] {
    let tables = Statistics::all().filter_map(|index| save.get_at::<Statistics>(index));
    let add =
        |(wins, games), it: Statistics| (wins + u32::from(it.wins), games + u32::from(it.games));
    let line = |count: u32, word| match count {
        ..10_000 => label(format_args!("{count} {word}")),
        _ => label(format_args!("9999+ {word}")),
    };
    let stars = save.get_or_default::<Stars>().total();
    match tables.fold((0, 0), add) {
        (_, 0) if stars > 0 => [label("Expedition"), label(format_args!("★ {stars}"))],
        (_, 0) if is_guess_free => [label("No guessing"), label("needed")],
        (_, 0) => [label("Classic"), label("boards")],
        (wins, games) => [line(wins, "won"), line(games, "played")],
    }
}

pub(super) struct StatisticsPage {
    difficulty: Difficulty,
    style: rules::Style,
    table: Option<(Statistics, Form)>,
    custom_best: Option<CustomBest>,
    /// Latest first: a win's height above the line, or a loss's depth as a negative.
    bars: Vec<i8, GRAPH_GAMES>,
    /// The time of the tallest bar.
    slowest: Time,
}

impl StatisticsPage {
    pub const fn new() -> Self {
        Self {
            difficulty: Difficulty::Beginner,
            style: rules::Style::Standard,
            table: None,
            custom_best: None,
            bars: Vec::new(),
            slowest: Time(0),
        }
    }

    fn choose(&mut self, difficulty: Difficulty, style: rules::Style) {
        (self.difficulty, self.style) = (difficulty, style);
    }

    fn read(&mut self, save: &Save) {
        let index = (self.difficulty, self.style);
        self.table = Some((
            save.get_at(index).unwrap_or_default(),
            Form::of(save, index),
        ));
        self.custom_best = save
            .get::<CustomBest>()
            .filter(|it| (Difficulty::Custom, it.style) == index);
        let history = save.get_or_default::<History>();
        let scores = (0..)
            .map_while(|age| history.get(age))
            .map(|(_, score)| score);
        let belongs = |score: &Score| {
            score.style == self.style
                && score.standing.is_counted()
                && Difficulty::of(score.size) == self.difficulty
        };
        let recent: Vec<_, GRAPH_GAMES> = scores.filter(belongs).take(GRAPH_GAMES).collect();
        let slowest = recent
            .iter()
            .filter(|score| score.is_won())
            .map(|score| score.time)
            .max()
            .unwrap_or_default();
        let bar = |score: &Score| {
            let (cleared, total) = (
                u32::from(score.three_bv.cleared),
                u32::from(score.three_bv.total),
            );
            match score.is_won() {
                true => (1 + score.time.0 * (RISE - 1) / slowest.0.max(1)) as i8,
                false => -((2 + cleared * (FALL - 1) / total) as i8),
            }
        };
        self.slowest = slowest;
        self.bars = recent.iter().map(bar).collect();
    }

    fn draw_times(&self, ui: &mut Interface, table: &Statistics, form: &Form) {
        let muted = Style::TEXT.colour(Colour::Muted).centred();
        ui.rounded(TIMES, Colour::Shade);
        let (x, y) = (TIMES.centre_x(), TIMES.y + 2);
        match Medal::next(self.difficulty, table.times.first().copied()) {
            Some((medal, limit)) => {
                let (medal, limit) = (medal.name(), limit.whole_seconds());
                ui.text(x, y, muted, format_args!("Next: {medal} {limit}"))
            }
            None => ui.text(x, y, muted, "Best times"),
        };
        if let Some(CustomBest { size, time, .. }) = self.custom_best {
            ui.text(x, y + 2 * LINE, muted, size);
            let style = muted.colour(Colour::Gold);
            ui.text(x, y + 3 * LINE, style, format_args!("★ {time}"));
            return;
        }
        if table.times.is_empty() {
            let text = match self.difficulty != Difficulty::Custom {
                true => "Win without help to set a best time.",
                false => "The size won last keeps a best time.",
            };
            ui.paragraph(TIMES.inset(8, 18), muted, text);
            return;
        }
        let places: [&str; BEST_TIMES] = ["★", "2", "3", "4", "5"];
        for (index, (place, time)) in (1..).zip(places.into_iter().zip(&table.times)) {
            let (y, colour) = (
                TIMES.y + 2 + index * LINE,
                if index == 1 {
                    Colour::Gold
                } else {
                    Colour::Ink
                },
            );
            ui.text(TIMES.x + 8, y, muted.colour(colour), place);
            if form.flagless.contains(time) {
                ui.text(TIMES.x + 18, y + 2, Style::TINY.colour(Colour::Good), "NF");
            }
            ui.text(
                TIMES.right() - 10,
                y,
                Style::TEXT.colour(colour).right(),
                time,
            );
        }
    }

    fn draw_graph(&self, ui: &mut Interface) {
        ui.rounded(GRAPH, Colour::Shade);
        if self.bars.is_empty() {
            let style = Style::TEXT.colour(Colour::Muted).centred();
            ui.text(
                GRAPH.centre_x(),
                GRAPH.y + 18,
                style,
                "Your recent games will be graphed here.",
            );
            return;
        }
        let key = match self.slowest {
            Time(0) => format_args!("Above: wins. Below: losses"),
            _ => format_args!("Above: wins of up to {}. Below: losses", self.slowest),
        };
        ui.text(
            GRAPH.centre_x(),
            GRAPH.y + 2,
            Style::TINY.colour(Colour::Muted).centred(),
            key,
        );
        let line = GRAPH.bottom() - FALL as i32 - 3;
        ui.fill(
            Rect::new(GRAPH.x + 2, line, GRAPH.width - 4, 1),
            Colour::Muted,
        );
        for (index, &bar) in (0..).zip(self.bars.iter().rev()) {
            let (x, height) = (GRAPH.x + 4 + index * BAR_PITCH, i32::from(bar.abs()));
            let (y, colour) = if bar > 0 {
                (line - height, Colour::Good)
            } else {
                (line + 1, Colour::Bad)
            };
            ui.fill(Rect::new(x, y, BAR_PITCH - 4, height), colour);
        }
    }
}

impl Page<Mines> for StatisticsPage {
    fn enter(&mut self, game: &mut Mines, cx: &mut Context) {
        self.choose(game.options.difficulty, game.options.style());
        self.read(&cx.save);
    }

    fn update(&mut self, _: &mut Mines, cx: &mut Context) -> Go<Mines> {
        if cx.backs_out() {
            return Go::Back;
        }
        let (across, down) = (cx.input.pages().signum(), cx.input.step().1);
        if (across, down) != (0, 0) {
            self.choose(
                cycle(&Difficulty::ALL, self.difficulty, across),
                cycle(&rules::Style::ALL, self.style, down),
            );
            self.read(&cx.save);
            cx.play(Cue::Adjust);
            cx.refresh();
        }
        Go::Nowhere
    }

    fn stage(&mut self, _: &mut Mines, scene: &mut Scene) {
        scene.drifting_backdrop(Mines::INFO.backdrop);
        let best = self
            .table
            .as_ref()
            .and_then(|it| it.0.times.first().copied());
        if let Some(medal) = Medal::earned(self.difficulty, best) {
            scene.front_sprite(art::MEDAL.frame(medal as usize), TIMES.x, 0);
        }
    }

    fn draw(&self, _: &Mines, ui: &mut Interface, _: &Save) {
        ui.title_bar(self.difficulty.name(), self.style.name());
        ui.window(WINDOW);
        if let Some((table, form)) = &self.table {
            draw_totals(ui, table, form);
            self.draw_times(ui, table, form);
        }
        self.draw_graph(ui);
        ui.prompts("◀▶ Board    ▲▼ Kind    Ⓑ Back");
    }
}

fn draw_totals(ui: &mut Interface, table: &Statistics, form: &Form) {
    let mut y = TOTALS.y;
    let mut line = |name: &str, value: &dyn Display| {
        ui.text(TOTALS.x, y, Style::TEXT.colour(Colour::Muted), name);
        ui.text(TOTALS.right(), y, Style::TEXT.right(), value);
        y += LINE;
    };
    line("Games", &table.games);
    line(
        "Won",
        &format_args!("{} ({}%)", table.wins, table.win_percent()),
    );
    line(
        "Streak",
        &format_args!("{}, best {}", table.streak, table.best_streak),
    );
    if let Some(average) = form.average() {
        line("Last 5, mean", &average);
    }
    if !table.times.is_empty() {
        line("Best 3BV/s", &table.best_speed);
        line(
            "Best efficiency",
            &format_args!("{}%", table.best_efficiency.0),
        );
    }
}
