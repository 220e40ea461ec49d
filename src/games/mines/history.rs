//! The latest games, a page at a time.

use heapless::Vec;

use super::records::History;
use super::{BoardName, Mines};
use crate::save::Save;
use crate::shell::{Context, Go, Page};
use crate::ui::{Colour, Interface, Label, List, Rect, Style, label};
use quadrille_rules::mines::{Score, Standing};

const WINDOW: Rect = Rect::new(8, 20, 224, 123);
const LIST: Rect = WINDOW.inset(4, 4);
const DETAILS: Rect = Rect::new(LIST.x, LIST.bottom() - 23, LIST.width, 23);
const PAGE_GAMES: usize = 7;

/// Its text is kept, because formatting a page on every press would be slow.
struct Row {
    number: u32,
    score: Score,
    board: Label,
    time: Label,
}

pub(super) struct HistoryPage {
    /// Of all the games, the latest first.
    list: List,
    rows: Vec<Row, PAGE_GAMES>,
}

impl HistoryPage {
    pub const fn new() -> Self {
        Self {
            list: List::EMPTY,
            rows: Vec::new(),
        }
    }

    fn page(&self) -> usize {
        self.list.cursor / PAGE_GAMES
    }

    fn read(&mut self, save: &Save) {
        let history = save.get_or_default::<History>();
        let row = |(number, score): (u32, Score)| Row {
            number,
            score,
            board: label(format_args!(
                "{} {}",
                if score.is_won() { '✓' } else { '✗' },
                BoardName(score.size)
            )),
            time: label(score.time),
        };
        let games = (self.page() * PAGE_GAMES..).map_while(|age| history.get(age));
        self.rows = games.take(PAGE_GAMES).map(row).collect();
        self.list.count = history.count();
    }
}

impl Page<Mines> for HistoryPage {
    fn enter(&mut self, _: &mut Mines, cx: &mut Context) {
        self.list.cursor = 0;
        self.read(&cx.save);
    }

    fn update(&mut self, _: &mut Mines, cx: &mut Context) -> Go<Mines> {
        if cx.backs_out() {
            return Go::Back;
        }
        let page = self.page();
        self.list.update(PAGE_GAMES, &cx.input, &mut cx.frame.sound);
        if self.page() != page {
            self.read(&cx.save);
            cx.refresh();
        }
        Go::Nowhere
    }

    fn draw(&self, _: &Mines, ui: &mut Interface, _: &Save) {
        let pages = self.list.count.div_ceil(PAGE_GAMES).max(1);
        ui.title_bar("History", format_args!("{}/{pages}", self.page() + 1));
        ui.window(WINDOW);
        if self.rows.is_empty() {
            let style = Style::TEXT.colour(Colour::Muted).centred();
            ui.text(
                WINDOW.centre_x(),
                76,
                style,
                "Finished games will be listed here.",
            );
            return ui.prompts("Ⓑ Back");
        }
        let (cursor, count) = (self.list.cursor % PAGE_GAMES, self.rows.len());
        List { cursor, count }.draw(ui, LIST, &mut |ui, index, rect| {
            let row = &self.rows[index];
            let mut colour = if row.score.is_won() {
                Colour::Ink
            } else {
                Colour::Muted
            };
            if index == cursor {
                ui.rounded(rect, Colour::Accent);
                colour = Colour::OnAccent;
                draw_details(ui, row);
            }
            let (style, y) = (Style::TEXT.colour(colour), rect.y + 3);
            ui.text(rect.x + 4, y, style, &row.board);
            ui.text(rect.x + 100, y, style, row.score.style.name());
            ui.text(rect.right() - 4, y, style.right(), &row.time);
        });
        ui.prompts("▲▼ Move    ◀▶ Page    Ⓑ Back");
    }
}

fn draw_details(ui: &mut Interface, Row { number, score, .. }: &Row) {
    let result = if score.is_won() { "won" } else { "lost" };
    let remark = match score.standing {
        Standing::Ranked => "",
        Standing::Hinted | Standing::Undone => ", assisted",
        Standing::Repeat => ", a repeat",
        Standing::CutOff => ", cut off",
    };
    let (cleared, total) = (score.three_bv.cleared, score.three_bv.total);
    let (speed, efficiency) = (score.speed().unwrap_or_default(), score.efficiency().0);
    let (style, inside) = (Style::TEXT.colour(Colour::Muted), DETAILS.inset(4, 2));
    ui.rounded(DETAILS, Colour::Shade);
    ui.text(
        inside.x,
        inside.y,
        style,
        format_args!("Game {number}: {result}{remark}"),
    );
    let figures = format_args!("3BV {cleared}/{total}, {speed}/s, efficiency {efficiency}%");
    ui.text(inside.x, inside.y + 11, style, figures);
}
