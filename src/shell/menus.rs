//! What the rows of the shell's three menus are, and what each does.

use super::{Context, Exit, Go, MenuKind, Menus, Place, PlayScreen, Shell};
use crate::save::{CutOff, Save};
use crate::ui::{Answer, Dialog, Menu, MenuEvent, Rows};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice<T> {
    Continue,
    Resume,
    Restart,
    Help,
    Settings,
    Sleep,
    Quit,
    /// One of the game's own rows.
    Own(T),
}

impl<T> Choice<T> {
    pub fn own(self) -> Option<T> {
        match self {
            Self::Own(item) => Some(item),
            _ => None,
        }
    }
}

impl<G: Menus + PlayScreen> Shell<G> {
    pub(super) fn ask_to_restart(&self) -> Dialog {
        let text = match G::INFO.can_undo_restart {
            true => "The board goes back to its start.",
            false => (self.game.price_of_restart()).unwrap_or("This game will be lost."),
        };
        Dialog::question("Restart?", text, "Keep playing", "Restart")
    }

    pub(super) fn rows(&self, menu: MenuKind) -> Rows<Choice<G::Item>> {
        let mut rows = Rows::new();
        match menu {
            MenuKind::Main if self.has_continue => rows.button(Choice::Continue, "Continue"),
            MenuKind::Pause => {
                rows.button(Choice::Resume, "Resume");
                rows.button(Choice::Restart, "Restart");
            }
            _ => {}
        }
        let mut own = Rows::new();
        self.game.rows(menu, &mut own);
        rows.extend(&own, Choice::Own);
        if menu == MenuKind::Pause {
            rows.button(Choice::Help, "How to play");
            rows.button(Choice::Settings, "Settings");
            if self.offers_sleep {
                rows.button(Choice::Sleep, "Sleep");
            }
        }
        match menu {
            MenuKind::Main | MenuKind::Options => {}
            MenuKind::Pause => rows.button(Choice::Quit, "Quit"),
            MenuKind::Result => rows.button(Choice::Quit, self.game.status().way_out),
        }
        rows
    }

    fn menu(&mut self, kind: MenuKind) -> &mut Menu {
        match kind {
            MenuKind::Result => &mut self.result.menu,
            _ => &mut self.pause_menu,
        }
    }

    /// Runs the pause menu or the result's.
    #[inline(never)]
    pub(super) fn update_menu(&mut self, kind: MenuKind, cx: &mut Context) -> Go<G> {
        let mut menu = *self.menu(kind);
        let event = cx.run_menu(&mut menu, || self.rows(kind));
        *self.menu(kind) = menu;
        match event {
            Some(MenuEvent::Chosen(choice)) => self.ask_or_choose(choice, cx),
            Some(MenuEvent::Back) if kind == MenuKind::Pause => Go::Back,
            Some(MenuEvent::Back) => Go::Leave,
            Some(MenuEvent::Changed(..)) | None => Go::Nowhere,
        }
    }

    /// Chooses a row on behalf of a page or a link.
    pub(super) fn offer(&mut self, choice: Choice<G::Item>, cx: &mut Context) {
        let go = self.ask_or_choose(choice, cx);
        self.go(go, cx);
    }

    pub(super) fn ask_or_choose(&mut self, choice: Choice<G::Item>, cx: &mut Context) -> Go<G> {
        let Some(question) = self.question(choice, &cx.save) else {
            return self.choose(choice, cx);
        };
        self.asked = Some(choice);
        cx.ask(question);
        Go::Nowhere
    }

    pub(super) fn take_answer(&mut self, cx: &mut Context) -> Go<G> {
        match (self.asked.take(), cx.answer()) {
            (Some(choice), Some(Answer::Yes)) => self.choose(choice, cx),
            // From the pause menu, the other answer is always to play on.
            (_, Some(Answer::No)) if self.place() == Some(Place::Pause) => Go::Back,
            _ => Go::Nowhere,
        }
    }

    #[inline(never)]
    fn question(&self, choice: Choice<G::Item>, save: &Save) -> Option<Dialog> {
        match choice {
            Choice::Own(item) => self.game.question(item, save),
            Choice::Restart if !G::INFO.can_undo_restart => Some(self.ask_to_restart()),
            _ => None,
        }
    }

    fn choose(&mut self, choice: Choice<G::Item>, cx: &mut Context) -> Go<G> {
        match choice {
            Choice::Continue => self.game.resume(CutOff::has(&cx.save, G::INFO.region), cx),
            Choice::Resume => Go::Back,
            Choice::Restart => {
                self.game.restart(cx);
                Go::Play
            }
            Choice::Help => {
                self.help_page = 0;
                self.open(Place::Help, cx);
                Go::Nowhere
            }
            Choice::Settings => self.leave_for(Exit::Settings),
            Choice::Sleep => self.leave_for(Exit::Sleep),
            Choice::Quit => Go::Leave,
            Choice::Own(item) => self.game.choose(item, cx),
        }
    }

    fn leave_for(&mut self, exit: Exit) -> Go<G> {
        self.exit = Some(exit);
        Go::Nowhere
    }
}
