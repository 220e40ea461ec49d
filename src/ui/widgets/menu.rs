//! A list of rows to choose from and options to change.
//!
//! A screen keeps only the [`Menu`], which is a cursor. It lists the [`Rows`]
//! again whenever it needs them, so they cannot fall out of date.

mod strip;

use core::fmt::Display;

use heapless::Vec;

use super::{List, Step, wrap};
use crate::ui::{Action, Colour, Cue, Input, Interface, Label, Rect, Sound, Style, label};

pub(crate) const ROW_HEIGHT: i32 = 13;
/// Rows past this many are left out.
const MOST_ROWS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Button,
    Choice,
    Switch,
    Number,
    Disabled,
}

struct Row<T> {
    item: T,
    name: &'static str,
    value: Label,
    kind: Kind,
}

/// The rows of a menu, each known by an item of type `T`.
pub(crate) struct Rows<T>(Vec<Row<T>, MOST_ROWS>);

impl<T: Copy> Rows<T> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    fn add(&mut self, item: T, name: &'static str, value: Label, kind: Kind) {
        let fitted = self
            .0
            .push(Row {
                item,
                name,
                value,
                kind,
            })
            .is_ok();
        debug_assert!(fitted, "no room for the row {name}");
    }

    /// A row that does something.
    pub fn button(&mut self, item: T, name: &'static str) {
        self.add(item, name, Label::new(), Kind::Button);
    }

    /// A button with a value at its right.
    pub fn button_with(&mut self, item: T, name: &'static str, value: impl Display) {
        self.add(item, name, label(value), Kind::Button);
    }

    /// An option, which left and right change.
    pub fn choice(&mut self, item: T, name: &'static str, value: impl Display) {
        self.add(item, name, label(value), Kind::Choice);
    }

    /// An option with many values, which L and R also change, by ten.
    pub fn number(&mut self, item: T, name: &'static str, value: impl Display) {
        self.add(item, name, label(value), Kind::Number);
    }

    /// An option that is on or off.
    pub fn switch(&mut self, item: T, name: &'static str, is_on: bool) {
        self.add(
            item,
            name,
            label(if is_on { "On" } else { "Off" }),
            Kind::Switch,
        );
    }

    /// Greys out the last row if `condition` holds.
    pub fn disable_if(&mut self, condition: bool) {
        if let Some(row) = self.0.last_mut().filter(|_| condition) {
            row.kind = Kind::Disabled;
        }
    }

    /// Adds all of `other`'s rows, with their items wrapped by `wrap`.
    pub fn extend<U: Copy>(&mut self, other: &Rows<U>, wrap: fn(U) -> T) {
        for row in &other.0 {
            self.add(wrap(row.item), row.name, row.value.clone(), row.kind);
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(T) -> bool) {
        self.0.retain(|row| is_kept(row.item));
    }

    /// Each row's item and name.
    pub fn names(&self) -> impl Iterator<Item = (T, &'static str)> {
        self.0.iter().map(|row| (row.item, row.name))
    }

    /// Draws them all from the top of `rect`, with no cursor, for one who may only look.
    pub fn draw(&self, ui: &mut Interface, rect: Rect) {
        for (row, y) in self.0.iter().zip((rect.y..).step_by(ROW_HEIGHT as usize)) {
            let height = ROW_HEIGHT;
            row.draw(ui, Rect { y, height, ..rect }, None);
        }
    }

    /// The height that shows all rows.
    pub fn height(&self) -> i32 {
        self.0.len() as i32 * ROW_HEIGHT
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuEvent<T> {
    Chosen(T),
    /// An option was changed.
    Changed(T, Step),
    Back,
}

#[derive(Clone, Copy)]
pub(crate) struct Menu {
    cursor: usize,
    /// Whether the buttons have yet to rest. The cursor is grey until they have.
    is_waiting: bool,
    is_strip: bool,
}

impl Menu {
    pub const fn new() -> Self {
        Self {
            cursor: 0,
            is_waiting: false,
            is_strip: false,
        }
    }

    /// Greys the cursor or lights it, as the input says. Returns whether that changed it.
    pub fn follow_rest(&mut self, input: &Input) -> bool {
        core::mem::replace(&mut self.is_waiting, input.is_waiting_for_rest()) != self.is_waiting
    }

    fn row<'a, T>(&self, rows: &'a Rows<T>) -> Option<&'a Row<T>> {
        rows.0.get(self.cursor).or(rows.0.last())
    }

    pub fn selected<T: Copy>(&self, rows: &Rows<T>) -> Option<T> {
        self.row(rows).map(|row| row.item)
    }

    /// Moves the cursor to `item`, if it is there.
    pub fn select<T: PartialEq>(&mut self, rows: &Rows<T>, item: T) {
        self.cursor = rows
            .0
            .iter()
            .position(|row| row.item == item)
            .unwrap_or(self.cursor);
    }

    pub fn is_on_number<T>(&self, rows: &Rows<T>) -> bool {
        self.row(rows).is_some_and(|row| row.kind == Kind::Number)
    }

    /// The prompts that suit the selected row.
    pub fn prompts<T>(&self, rows: &Rows<T>) -> &'static str {
        match self.row(rows).map(|row| row.kind) {
            Some(Kind::Button) => "✚ Move    Ⓐ Choose    Ⓑ Back",
            Some(Kind::Choice | Kind::Switch) => "◀▶ Change    Ⓑ Back",
            Some(Kind::Number) => "◀▶ Change    Ⓛ Ⓡ By ten    Ⓑ Back",
            _ => "✚ Move    Ⓑ Back",
        }
    }

    /// Answers this frame's input, with its sound. Listing rows takes time, so
    /// call it only when something was pressed or repeated.
    pub fn update<T: Copy>(
        &mut self,
        rows: &Rows<T>,
        input: &Input,
        sound: &mut Sound,
    ) -> Option<MenuEvent<T>> {
        if input.pressed(Action::Back) {
            sound.play(Cue::Back);
            return Some(MenuEvent::Back);
        }
        let row = self.row(rows)?;
        let (across, down) = input.step();
        let down = if self.is_strip && down == 0 {
            across
        } else {
            down
        };
        if down != 0 {
            self.cursor = wrap(self.cursor.min(rows.0.len() - 1), down, rows.0.len());
            sound.play(Cue::Cursor);
            return None;
        }
        let is_confirmed = input.pressed(Action::Confirm);
        let stride = if row.kind == Kind::Number { 10 } else { 1 };
        let pages = input.axis(Action::PreviousPage, Action::NextPage);
        let step = [across, stride * pages, is_confirmed.into()]
            .into_iter()
            .find(|&by| by != 0)
            .map(|by| Step {
                by,
                is_held: !input.any_pressed(),
            });
        let (cue, event) = match row.kind {
            Kind::Switch if step?.is_held => return None,
            Kind::Choice | Kind::Switch | Kind::Number => {
                (Cue::Adjust, Some(MenuEvent::Changed(row.item, step?)))
            }
            Kind::Button if is_confirmed => (Cue::Confirm, Some(MenuEvent::Chosen(row.item))),
            Kind::Disabled if is_confirmed => (Cue::Refuse, None),
            _ => return None,
        };
        sound.play(cue);
        event
    }

    /// Draws a whole screen: a title, the rows, a note of up to two lines, and prompts.
    pub fn draw_screen<T>(
        &self,
        ui: &mut Interface,
        title: &str,
        rows: &Rows<T>,
        note: impl Display,
    ) {
        self.draw_window(ui, title, rows, note);
        ui.prompts(self.prompts(rows));
    }

    /// The same without the prompts.
    pub fn draw_window<T>(
        &self,
        ui: &mut Interface,
        title: &str,
        rows: &Rows<T>,
        note: impl Display,
    ) {
        const WINDOW: Rect = Rect::new(8, 20, 224, 123);
        let inside = WINDOW.inset(4, 4);
        ui.title_bar(title, "");
        ui.window(WINDOW);
        self.draw_with_note(ui, inside, rows, note);
    }

    /// Draws the rows in `rect`, above an inset with a note of up to two lines.
    pub fn draw_with_note<T>(
        &self,
        ui: &mut Interface,
        rect: Rect,
        rows: &Rows<T>,
        note: impl Display,
    ) {
        let panel = Rect {
            y: rect.bottom() - 23,
            height: 23,
            ..rect
        };
        self.draw(
            ui,
            Rect {
                height: rect.height - 24,
                ..rect
            },
            rows,
        );
        ui.rounded(panel, Colour::Shade);
        ui.paragraph(panel.inset(4, 2), Style::TEXT.colour(Colour::Muted), note);
    }

    /// Draws the rows that fit in `rect`, which is inside a window, with a
    /// scroll bar if there are more.
    pub fn draw<T>(&self, ui: &mut Interface, rect: Rect, rows: &Rows<T>) {
        let count = rows.0.len();
        let cursor = self.cursor.min(count.saturating_sub(1));
        List { cursor, count }.draw(ui, rect, &mut |ui, index, rect| {
            rows.0[index].draw(ui, rect, (index == cursor).then_some(self.is_waiting));
        });
    }
}

impl<T> Row<T> {
    /// `cursor` is there on the selected row, and says whether it is grey.
    fn draw(&self, ui: &mut Interface, rect: Rect, cursor: Option<bool>) {
        let is_selected = cursor.is_some();
        let (ground, name, value) = match (is_selected, self.kind) {
            (true, Kind::Disabled) => (Some(Colour::Shade), Colour::Muted, Colour::Muted),
            (true, _) if cursor == Some(true) => (Some(Colour::Shade), Colour::Ink, Colour::Accent),
            (true, _) => (Some(Colour::Accent), Colour::OnAccent, Colour::OnAccent),
            (false, Kind::Disabled) => (None, Colour::Muted, Colour::Muted),
            (false, _) => (None, Colour::Ink, Colour::Accent),
        };
        if let Some(ground) = ground {
            ui.rounded(rect, ground);
        }
        let (y, right) = (rect.y + 3, rect.right() - 4);
        ui.text(rect.x + 4, y, Style::TEXT.colour(name), self.name);
        let style = Style::TEXT.colour(value).right();
        if is_selected && matches!(self.kind, Kind::Choice | Kind::Switch | Kind::Number) {
            ui.text(right, y, style, format_args!("◀ {} ▶", self.value));
        } else if !self.value.is_empty() {
            ui.text(right, y, style, &self.value);
        }
    }
}
