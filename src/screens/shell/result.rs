//! The result of a game, over its board.

use super::{Go, MenuKind, Menus, PlayScreen, Shell};
use crate::screens::Context;
use crate::ui::{Action, Colour, Cue, Interface, ROW_HEIGHT, Rect, Scene, Style, art};

/// Where the window's top is, which the stars must know without drawing it.
const TOP: i32 = 21;
const WINDOW: Rect = Rect::new(8, TOP, 224, 0);

impl<G: Menus + PlayScreen> Shell<G> {
    pub(super) fn enter_result(&mut self, has_just_ended: bool, cx: &mut Context) {
        let report = self.game.report();
        if has_just_ended && report.has_record() {
            cx.play(Cue::Record);
        }
        self.stars = report.stars;
        self.overlay_menu.follow_rest(&cx.input);
        self.is_peeking = false;
    }

    pub(super) fn update_result(&mut self, cx: &mut Context) -> Go<G> {
        if self.is_peeking != cx.input.held(Action::Extra) {
            self.is_peeking ^= true;
            cx.redraw();
        }
        if self.is_peeking {
            self.game.peek(cx);
            Go::Nowhere
        } else {
            self.update_menu(MenuKind::Result, cx)
        }
    }

    pub(super) fn stage_result(&mut self, scene: &mut Scene) {
        self.game.stage(scene);
        scene.drop_front_sprites();
        if let Some(stars) = self.stars.filter(|_| !self.is_peeking) {
            for star in 0..3 {
                let x = WINDOW.right() - 60 + i32::from(star) * 17;
                scene.front_sprite(art::STAR.frame((star < stars).into()), x, TOP + 4);
            }
        }
    }

    pub(super) fn draw_result(&self, ui: &mut Interface) {
        ui.only_top_bar(|ui| self.game.draw(ui));
        if self.is_peeking {
            return;
        }

        let report = self.game.report();
        let rows = self.rows(MenuKind::Result);
        let inside = WINDOW.inset(8, 0);
        let body = rows.height().max(report.figures.len() as i32 * ROW_HEIGHT) + 2;
        let note_height = ui.paragraph_height(inside.width, Style::TEXT, &report.note);
        let gap = if note_height > 0 { 3 } else { 0 };
        ui.window(Rect {
            height: 23 + body + gap + note_height + 6,
            ..WINDOW
        });
        let colour = if report.is_win {
            Colour::Good
        } else {
            Colour::Bad
        };
        ui.text(inside.x, TOP + 7, Style::TITLE.colour(colour), report.title);

        let panel = Rect::new(WINDOW.x + 5, TOP + 23, 120, body);
        ui.rounded(panel, Colour::Shade);
        for (index, (name, value, is_record)) in report.figures.iter().enumerate() {
            let y = panel.y + 4 + index as i32 * ROW_HEIGHT;
            let (star, colour) = if *is_record {
                ("★ ", Colour::Gold)
            } else {
                ("", Colour::Ink)
            };
            ui.text(panel.x + 4, y, Style::TEXT.colour(Colour::Muted), name);
            let style = Style::TEXT.colour(colour).right();
            ui.text(panel.right() - 4, y, style, format_args!("{star}{value}"));
        }
        self.overlay_menu.draw(
            ui,
            Rect::new(panel.right() + 3, panel.y + 1, 91, body),
            &rows,
        );
        ui.paragraph(
            Rect {
                y: panel.bottom() + 4,
                ..inside
            },
            Style::TEXT,
            &report.note,
        );
        let way_out = if self.game.way_out().is_some() {
            "Back"
        } else {
            "Quit"
        };
        ui.prompts(format_args!(
            "Ⓐ Choose    Ⓑ {way_out}    Hold Ⓢ to see the board"
        ));
    }
}
