//! From the end of a game, through its celebration, to its result.

use super::{Context, Go, MenuKind, Menus, PlayScreen, Shell};
use crate::cost;
use crate::ui::{Action, Interface, Scene};

impl<G: Menus + PlayScreen> Shell<G> {
    #[inline(never)]
    pub(super) fn update_celebration(&mut self, cx: &mut Context) -> Go<G> {
        let wind_down = self.game.wind_down(cx);
        if self.celebration.may_yet_cheer(wind_down) {
            cx.budget.spend(cost::OPEN_RESULT);
            self.celebration.cheer_if(self.game.report().is_good_news());
        }
        if self.celebration.update(wind_down, cx).is_pending() {
            return Go::Nowhere;
        }
        // Whatever comes next was not asked for, and a thumb may still be tapping.
        cx.input.wait_for_rest();
        self.game.after_end(cx)
    }

    /// The show is for the first sight of a result. A press that cut the
    /// celebration short has asked to do without.
    #[inline(never)]
    pub(super) fn open_result(&mut self, is_from_celebration: bool, cx: &mut Context) {
        let report = self.game.report();
        if core::mem::take(&mut self.is_result_new) {
            let age = self.celebration.age();
            self.result.open(&report, G::INFO.mascot, age, cx);
            if is_from_celebration && self.celebration.is_skipped() {
                self.result.finish(cx);
            }
        } else {
            self.result.reopen(&report, G::INFO.mascot, cx);
        }
        self.is_peeking = false;
    }

    pub(super) fn update_result(&mut self, cx: &mut Context) -> Go<G> {
        self.result.update(cx);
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
        if self.is_peeking {
            self.result.stage_without(scene);
        } else {
            self.result.stage(scene);
        }
    }

    pub(super) fn draw_result(&self, ui: &mut Interface) {
        if self.is_peeking {
            return ui.only_top_bar(|ui| self.game.draw(ui));
        }
        let rows = self.rows(MenuKind::Result);
        self.result.draw(ui, &self.game.report(), &rows, "Ⓢ Board");
    }
}
