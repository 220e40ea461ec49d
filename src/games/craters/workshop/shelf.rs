//! The list of the player's levels, and what can be done to each.

use crate::cost::Cost;
use crate::shell::Work;
use core::fmt;
use heapless::{String, Vec};

use super::browser::{Browser, DETAILS, LIST, lack};
use super::{Open, Workshop, free_place};
use crate::games::craters::my_levels::{Origin, SHELF_SIZE, Scores};
use crate::games::craters::puzzle::Choice;
use crate::games::craters::{Craters, Item, PageId, my_levels as records, session};
use crate::save::Save;
use crate::shell::{Context, Go, Page};
use crate::ui::{
    Action, Answer, Colour, Cue, Dialog, Interface, Label, Menu, MenuEvent, Rect, Rows, Scene,
    Style, art, label,
};
use quadrille_rules::craters::{Level, MAX_AUTHOR_CHARS, MAX_NAME_CHARS, Name};

const BLANK_SIZE: (u8, u8) = (9, 7);

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Blank,
    FromWon,
    FromCode,
    Play,
    Edit,
    Share,
    Rename,
    Copy,
    Delete,
}

impl Row {
    /// Its name, and a note of up to three lines.
    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Blank => ("Blank level", "Bare floor, to build on."),
            Self::FromWon => ("Copy a won level", "Change a level of the campaign."),
            Self::FromCode => ("Enter a code", "Type in a level that a friend shared."),
            Self::Play => ("Play", "Win it, or beat its best."),
            Self::Edit => ("Edit", "After a change, it must be won again."),
            Self::Share => ("Share", "Show its code, to scan or to type."),
            Self::Rename => ("Rename", "Give it another name."),
            Self::Copy => ("Copy", "Put a twin of it on the shelf."),
            Self::Delete => ("Delete", "Free its place on the shelf."),
        }
    }
}

/// The first row of the list adds a level, and the rest are the places in use.
pub(crate) struct ShelfPage {
    places: Vec<u8, SHELF_SIZE>,
    browser: Browser,
    menu: Option<Menu>,
}

impl ShelfPage {
    pub const fn new() -> Self {
        Self {
            places: Vec::new(),
            browser: Browser::new(),
            menu: None,
        }
    }

    /// Lists the shelf again, with the cursor on the open level.
    fn reload(&mut self, workshop: &mut Workshop, cx: &mut Context) {
        let save = &cx.save;
        self.places = records::used_places(save)
            .map(|place| place as u8)
            .collect();
        let is_open = |&place: &u8| {
            workshop
                .open
                .as_ref()
                .is_some_and(|open| open.place == usize::from(place))
        };
        if let Some(index) = self.places.iter().position(is_open) {
            self.browser.list.cursor = 1 + index;
        }
        self.browser.set_count(1 + self.places.len());
        self.menu = None;
        workshop.open = self.chosen(save);
    }

    fn place_of(&self, row: usize) -> Option<usize> {
        Some(usize::from(*self.places.get(row.checked_sub(1)?)?))
    }

    fn chosen(&self, save: &Save) -> Option<Open> {
        Open::read(self.place_of(self.browser.list.cursor)?, save)
    }

    fn rows(&self) -> Rows<Row> {
        use Row::*;
        let items: &[Row] = match self.browser.list.cursor {
            0 => &[Blank, FromWon, FromCode],
            _ => &[Play, Edit, Share, Rename, Copy, Delete],
        };
        let mut rows = Rows::new();
        items
            .iter()
            .for_each(|&item| rows.button(item, item.words().0));
        rows
    }

    fn choose(&mut self, item: Row, workshop: &mut Workshop, cx: &mut Context) -> Go<Craters> {
        let notice = match (item, &workshop.open) {
            (Row::Blank, _) => {
                let is_added = workshop.add(
                    Level::new(BLANK_SIZE.0, BLANK_SIZE.1),
                    Scores::default(),
                    Origin::MADE,
                    cx,
                );
                return if is_added {
                    Go::To(PageId::Editor)
                } else {
                    Go::Nowhere
                };
            }
            (Row::FromWon, _) => return Go::To(PageId::WonLevels),
            (Row::FromCode, _) => return Go::To(PageId::CodeEntry),
            (Row::Delete, open) => {
                let name = open.as_ref().map_or("This level", |open| open.level.name());
                let text = format_args!("\"{name}\" will be gone for good.");
                Dialog::question("Delete it?", text, "Keep it", "Delete")
            }
            (_, None) => Dialog::notice(
                "Damaged",
                "This level cannot be read. Delete it to free its place.",
            ),
            (Row::Play, Some(open)) if open.level.position().is_err() => not_playable(&open.level),
            (Row::Play, Some(open)) => return Go::Choose(Item::Play(Choice::Shelf(open.place))),
            (Row::Share, Some(open)) if lack(&open.level).is_some() => Dialog::notice(
                "Win it first",
                "A level must be won before it can be shared. Your moves become the score to beat.",
            ),
            (Row::Share, _) => return Go::To(PageId::Qr),
            (Row::Edit, _) => return Go::To(PageId::Editor),
            (Row::Rename, _) => return Go::To(PageId::Name),
            (Row::Copy, Some(open)) => {
                let scores = records::scores(&cx.save, open.place, open.level.best);
                let origin = Origin::at(&cx.save, open.place);
                if workshop.add(copy_of(&open.level), scores, origin, cx) {
                    self.reload(workshop, cx);
                }
                return Go::Nowhere;
            }
        };
        cx.ask(notice);
        Go::Nowhere
    }

    fn draw_menu(&self, menu: Menu, level: Option<&Level>, ui: &mut Interface) {
        let window = Rect {
            height: LIST.bottom() - DETAILS.y,
            ..DETAILS
        };
        ui.window(window);
        let rows = self.rows();
        menu.draw(ui, window.inset(5, 5), &rows);
        if let Some(item) = menu.selected(&rows) {
            let note = Rect {
                y: LIST.y + 9,
                ..window.inset(8, 0)
            };
            ui.paragraph(note, Style::TEXT.colour(Colour::Muted), item.words().1);
        }
        let caption = Rect {
            width: DETAILS.x - 2 - LIST.x,
            ..LIST
        };
        ui.window(caption);
        ui.paragraph(
            caption.inset(7, 8),
            Style::TEXT,
            level.map_or("New level", Level::name),
        );
    }

    fn draw_list(&self, level: Option<&Level>, ui: &mut Interface, save: &Save) {
        match level.zip(self.place_of(self.browser.list.cursor)) {
            Some((level, place)) => {
                draw_details(level, records::scores(save, place, level.best), ui)
            }
            None => {
                let text = "Start from blank, from a level you have won, or from a friend's code.";
                Browser::draw_details(ui, Colour::Accent, "Make your own", text);
            }
        }
        self.browser.draw_list(ui, |row| match self.place_of(row) {
            None => (label("+ New level"), ""),
            Some(place) => match records::name_and_best(save, place) {
                Some((name, best)) => {
                    let is_won = records::scores(save, place, best).own.is_some();
                    (name, if is_won { "✓" } else { "" })
                }
                None => (label("(damaged)"), ""),
            },
        });
    }
}

impl Page<Craters> for ShelfPage {
    fn enter(&mut self, game: &mut Craters, cx: &mut Context) {
        game.workshop.is_editing = false;
        self.reload(&mut game.workshop, cx);
        recheck_unfinished(game, &cx.save);
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        // Deleting is the only question that this page asks.
        if let (Some(Answer::Yes), Some(place)) =
            (cx.answer(), self.place_of(self.browser.list.cursor))
        {
            records::remove(&mut cx.save, place);
            cx.play(Cue::Erase);
            self.reload(&mut game.workshop, cx);
            recheck_unfinished(game, &cx.save);
        } else if let Some(mut menu) = self.menu {
            let event = cx.run_menu(&mut menu, || self.rows());
            self.menu = (event != Some(MenuEvent::Back)).then_some(menu);
            if let Some(MenuEvent::Chosen(item)) = event {
                return self.choose(item, &mut game.workshop, cx);
            }
        } else if cx.backs_out() {
            return Go::Back;
        } else if cx.input.pressed(Action::Confirm) {
            if self.browser.list.cursor == 0 && free_place(cx).is_none() {
                return Go::Nowhere;
            }
            cx.play(Cue::Confirm);
            self.menu = Some(Menu::new());
        } else if self.browser.update(cx) {
            game.workshop.open = self.chosen(&cx.save);
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut Craters, scene: &mut Scene) {
        scene.drifting_backdrop(art::BACKDROP_CRATERS);

        self.browser
            .stage(game.workshop.open.as_ref().map(|open| &open.level), scene);
        if game.workshop.open.is_none() {
            scene.hide_board();
        }
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, save: &Save) {
        ui.title_bar(
            "My Levels",
            format_args!("{} of {SHELF_SIZE}", self.places.len()),
        );
        let level = game.workshop.open.as_ref().map(|open| &open.level);
        if level.is_some() {
            Browser::draw_frame(ui, Colour::Clear);
        } else {
            let inside = Browser::draw_frame(ui, Colour::Paper);
            ui.text(
                inside.centre_x(),
                inside.y + 30,
                Style::TITLE.colour(Colour::Muted).centred(),
                "Your level",
            );
        }
        match self.menu {
            Some(menu) => self.draw_menu(menu, level, ui),
            None => self.draw_list(level, ui, save),
        }
        ui.prompts("✚ Move    Ⓐ Choose    Ⓑ Back");
    }

    fn cost(&self, _: &Craters, work: Work) -> Option<Cost> {
        self.browser.cost(work)
    }
}

/// The unfinished game's level may have been changed or deleted.
fn recheck_unfinished(game: &mut Craters, save: &Save) {
    if matches!(game.unfinished, Some(Choice::Shelf(_))) {
        game.unfinished = session::find_unfinished(&game.campaign, save);
    }
}

fn draw_details(level: &Level, scores: Scores, ui: &mut Interface) {
    let (width, height) = (level.board().width(), level.board().height());
    let size: Label = label(format_args!("{width} × {height} cells"));
    // Its author takes the size's place. One too wide for two lines is whole in play.
    let mut by: String<{ 4 * MAX_AUTHOR_CHARS + 8 }> = String::new();
    if !level.author().is_empty() {
        by = label(format_args!("By {}\n", level.author()));
        let (room, line) = (DETAILS.inset(7, 7).width, Style::TEXT.line_height());
        if ui.paragraph_height(room, Style::TEXT, by.trim_end()) > 2 * line {
            by = label(format_args!("By {:.12}…\n", level.author()));
        }
    }
    let about = fmt::from_fn(|f| match by.is_empty() {
        true => writeln!(f, "{size}"),
        false => f.write_str(&by),
    });
    match (lack(level), scores.makers, scores.own) {
        (None, Some(makers), None) => {
            let text = format_args!("{about}Maker: {makers}");
            Browser::draw_details(ui, Colour::Accent, "Not won yet", text);
        }
        (None, Some(makers), Some(own)) => {
            let text = format_args!("{by}Maker: {makers}\nYou: {own}");
            Browser::draw_details(ui, Colour::Good, "✓ Won", text);
        }
        (None, None, Some(best)) => {
            let text = format_args!("{about}Best: {best}");
            Browser::draw_details(ui, Colour::Good, "✓ Ready to share", text);
        }
        (lack, ..) => {
            let text = format_args!("{about}Win it to share it.");
            Browser::draw_details(ui, Colour::Bad, lack.unwrap_or_default(), text);
        }
    }
}

pub(super) fn not_playable(level: &Level) -> Dialog {
    let lack = lack(level).unwrap_or_default();
    Dialog::notice(
        "Not ready",
        format_args!("{lack}. A level needs a start and a flag before it can be played."),
    )
}

fn copy_of(level: &Level) -> Level {
    const SUFFIX: &str = " copy";
    let kept = level.name().chars().take(MAX_NAME_CHARS - SUFFIX.len());
    let name: Name = kept.chain(SUFFIX.chars()).collect();
    let mut copy = level.clone();
    copy.set_name(&name).ok();
    copy
}
