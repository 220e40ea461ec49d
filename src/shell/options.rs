//! A game's options: its rows, beside a panel that is the game's to fill.

use super::{Context, Go, Info, MenuKind, Menus, PlayScreen, Shell};
use crate::save::Save;
use crate::ui::{Action, Cue, Interface, MenuEvent, Rect, Rows, Scene, Style};

pub(crate) const LIST: Rect = Rect::new(2, 20, 131, 123);
pub(crate) const PANEL: Rect = Rect::new(135, 20, 103, 123);

/// The usual panel has the game's emblem, over a note on the selected option.
pub(super) fn stage_emblem(info: &Info, scene: &mut Scene) {
    scene.drifting_backdrop(info.backdrop);
    scene.front_sprite(info.emblem, PANEL.centre_x() - 32, PANEL.y + 5);
}

pub(super) fn draw_note(note: &str, ui: &mut Interface) {
    let room = Rect {
        y: PANEL.y + 73,
        ..PANEL.inset(5, 0)
    };
    ui.paragraph(room, Style::TEXT.centred(), note);
}

impl<G: Menus + PlayScreen> Shell<G> {
    /// The choice under the first screen's pointer, unless that is Continue.
    fn pointed_at(&self) -> Option<G::Item> {
        self.choices.get(self.game_menu.cursor)?.own()
    }

    /// Those of that choice.
    pub(super) fn options(&self) -> Rows<G::Item> {
        let mut rows = Rows::new();
        self.game.rows(MenuKind::Options, &mut rows);
        rows.retain(|option| G::is_option_of(option, self.pointed_at()));
        rows
    }

    #[inline(never)]
    pub(super) fn update_options(&mut self, cx: &mut Context) -> Go<G> {
        if cx.input.pressed(Action::Finish)
            && let Some(item) = G::play_with_options(self.pointed_at())
        {
            cx.play(Cue::Confirm);
            return Go::Choose(item);
        }
        let mut menu = self.options_menu;
        let event = cx.run_menu(&mut menu, || self.options());
        self.options_menu = menu;
        match event {
            Some(MenuEvent::Changed(item, step)) => self.game.change(item, step, cx),
            Some(MenuEvent::Chosen(item)) => return Go::Choose(item),
            Some(MenuEvent::Back) => return Go::Back,
            None if cx.input.any_repeats() => self.option = menu.selected(&self.options()),
            None => {}
        }
        Go::Nowhere
    }

    pub(super) fn draw_options(&self, ui: &mut Interface, save: &Save) {
        let (rows, menu) = (self.options(), &self.options_menu);
        ui.title_bar("Options", "");
        let height = (rows.height() + 19).min(LIST.height);
        ui.window(Rect { height, ..LIST });
        menu.draw(ui, LIST.inset(4, 9), &rows);
        ui.window(PANEL);
        if let Some(item) = menu.selected(&rows) {
            self.game.draw_panel(item, ui, save);
        }
        ui.prompts(match G::play_with_options(self.pointed_at()) {
            None => menu.prompts(&rows),
            Some(_) if menu.is_on_number(&rows) => "◀▶ Change   Ⓛ Ⓡ By ten   Ⓣ Play   Ⓑ Back",
            Some(_) => "◀▶ Change    Ⓣ Play    Ⓑ Back",
        });
    }
}
