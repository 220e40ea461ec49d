//! What the rows of the shell's three menus are, and what each does.

use super::{Game, Go, MenuKind, Place, Shell};
use crate::save::Save;
use crate::screens::{Context, Exit};
use crate::ui::{Answer, Cue, Dialog, MenuEvent, Rows};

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

impl<G: Game> Shell<G> {
    pub(super) fn rows(&self, menu: MenuKind, save: &Save) -> Rows<Choice<G::Item>> {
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
        self.game.rows(menu, &mut own, save);
        rows.extend(&own, Choice::Own);
        if menu != MenuKind::Result {
            rows.button(Choice::Help, "How to play");
        }
        if menu == MenuKind::Pause {
            rows.button(Choice::Settings, "Settings");
            rows.button(Choice::Sleep, "Sleep");
        }
        if menu != MenuKind::Main {
            rows.button(Choice::Quit, "Quit");
        }
        rows
    }

    pub(super) fn update_menu(&mut self, kind: MenuKind, cx: &mut Context) -> Option<Exit> {
        if let Some(answer) = cx.answer() {
            let choice = self.asked.take().filter(|_| answer == Answer::Yes)?;
            return self.choose(choice, cx);
        }
        let is_main = kind == MenuKind::Main;
        let mut menu = if is_main {
            self.main_menu
        } else {
            self.overlay_menu
        };
        let event = cx.run_menu(&mut menu, |save| self.rows(kind, save));
        *(if is_main {
            &mut self.main_menu
        } else {
            &mut self.overlay_menu
        }) = menu;
        match event? {
            MenuEvent::Chosen(choice) => match self.question(choice, &cx.save) {
                Some(question) => {
                    self.asked = Some(choice);
                    cx.ask(question);
                }
                None => return self.choose(choice, cx),
            },
            MenuEvent::Changed(Choice::Own(item), step) => self.game.change(item, step, cx),
            MenuEvent::Changed(..) => cx.play(Cue::Refuse),
            MenuEvent::Back => match kind {
                MenuKind::Main => return Some(Exit::Home),
                MenuKind::Pause => self.go(Go::Back, cx),
                MenuKind::Result => self.go(Go::Leave, cx),
            },
        }
        None
    }

    fn question(&self, choice: Choice<G::Item>, save: &Save) -> Option<Dialog> {
        match choice {
            Choice::Own(item) => self.game.question(item, save),
            Choice::Restart if !G::INFO.can_undo_restart => Some(Dialog::question(
                "Restart?",
                "This game will be lost.",
                "Keep playing",
                "Restart",
            )),
            _ => None,
        }
    }

    fn choose(&mut self, choice: Choice<G::Item>, cx: &mut Context) -> Option<Exit> {
        let go = match choice {
            Choice::Continue => self.game.resume(cx),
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
            Choice::Settings => return Some(Exit::Settings),
            Choice::Sleep => return Some(Exit::Sleep),
            Choice::Quit => Go::Leave,
            Choice::Own(item) => self.game.choose(item, cx),
        };
        self.go(go, cx);
        None
    }
}
