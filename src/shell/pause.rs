//! The pause menu, beside a list of the game's buttons.

use super::menus::Choice;
use super::{Context, Go, MenuKind, Menus, PlayScreen, Shell};
use crate::preferences::Buttons;
use crate::ui::{Action, Colour, Interface, ROW_HEIGHT, Rect, Scene, Style};

/// Draws each button beside what it does, down from the top of `rect`.
pub(super) fn draw_controls(ui: &mut Interface, rect: Rect, controls: &[(&str, &str)]) {
    for (index, (button, job)) in controls.iter().enumerate() {
        let y = rect.y + index as i32 * ROW_HEIGHT;
        ui.text(
            rect.x + 18,
            y,
            Style::TEXT.colour(Colour::Accent).centred(),
            button,
        );
        ui.text(rect.x + 40, y, Style::TEXT, job);
    }
}

impl<G: Menus + PlayScreen> Shell<G> {
    /// A tap of Ⓛ asks to restart, with the cursor on yes. It counts when it is
    /// let go, because the combination for sleep may begin with it.
    #[inline(never)]
    pub(super) fn update_pause(&mut self, cx: &mut Context) -> Go<G> {
        let (buttons, was_tapping) = (cx.input.raw_buttons(), self.is_tapping);
        self.is_tapping =
            buttons == Buttons::L && (was_tapping || cx.input.pressed(Action::PreviousPage));
        if was_tapping && buttons == Buttons::NONE {
            self.asked = Some(Choice::Restart);
            cx.ask(self.ask_to_restart().leaning_to_yes());
            return Go::Nowhere;
        }
        self.update_menu(MenuKind::Pause, cx)
    }

    pub(super) fn stage_pause(&mut self, scene: &mut Scene) {
        self.game.stage(scene);
        scene.dim();
        if G::INFO.hides_when_paused {
            scene.hide_board();
        }
    }

    pub(super) fn draw_pause(&self, ui: &mut Interface) {
        ui.only_top_bar(|ui| self.game.draw(ui));

        let rows = self.rows(MenuKind::Pause);
        let controls_height = G::INFO.controls.len() as i32 * ROW_HEIGHT + 4;
        let height = rows.height().max(controls_height).min(8 * ROW_HEIGHT);
        let window = Rect::new(6, 81 - (height + 24) / 2, 228, height + 24);
        ui.window(window);
        ui.text(
            window.x + 9,
            window.y + 5,
            Style::TITLE.colour(Colour::Accent),
            "Paused",
        );
        let list = Rect::new(window.x + 5, window.y + 19, 84, height);
        self.pause_menu.draw(ui, list, &rows);
        let panel = Rect::new(list.right() + 4, list.y, 130, height);
        ui.rounded(panel, Colour::Shade);
        draw_controls(ui, panel.inset(2, 5), G::INFO.controls);
        ui.prompts("Ⓐ Choose    Ⓛ Restart    Ⓑ Resume");
    }
}
