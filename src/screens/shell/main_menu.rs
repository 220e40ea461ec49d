//! A game's menu: its emblem and progress, the rows, and a note on the selected one.

use super::menus::Choice;
use super::{Info, MenuKind, Menus, Note, PlayScreen, Shell};
use crate::save::Save;
use crate::ui::{Interface, Rect, Scene, Style, label};

const EMBLEM: Rect = Rect::new(4, 20, 76, 123);
const LIST: Rect = Rect::new(83, 20, 153, 123);

pub(super) fn stage(info: &Info, scene: &mut Scene) {
    scene.drifting_backdrop(info.backdrop);
    scene.front_sprite(info.emblem, EMBLEM.x + 6, EMBLEM.y + 14);
}

impl<G: Menus + PlayScreen> Shell<G> {
    pub(super) fn enter_main_menu(&mut self, save: &Save) {
        let selected = self.main_menu.selected(&self.rows(MenuKind::Main));
        let had_continue = self.has_continue;
        self.has_continue = self.game.unfinished(save).is_some();
        self.progress = self.game.progress(save);
        // Continue comes and goes above the cursor. When it comes it takes the
        // cursor, since the row that started the game would now abandon it.
        let row = if self.has_continue && !had_continue {
            Some(Choice::Continue)
        } else {
            selected
        };
        if let Some(row) = row.filter(|_| self.has_continue != had_continue) {
            self.main_menu.select(&self.rows(MenuKind::Main), row);
        }
    }

    pub(super) fn draw_main_menu(&self, ui: &mut Interface, save: &Save) {
        ui.title_bar(G::INFO.title, "");
        ui.window(EMBLEM);
        for (line, y) in self.progress.iter().zip([110, 123]) {
            ui.text(EMBLEM.centre_x(), y, Style::TEXT.centred(), line);
        }

        let rows = self.rows(MenuKind::Main);
        let note: Note = match self.main_menu.selected(&rows) {
            Some(Choice::Own(item)) => self.game.note(item, save),
            Some(Choice::Continue) => label(self.game.unfinished(save).unwrap_or_default()),
            _ => label("The rules and the buttons."),
        };
        ui.window(LIST);
        self.main_menu
            .draw_with_note(ui, LIST.inset(4, 4), &rows, note);
        ui.prompts(self.main_menu.prompts(&rows));
    }
}
