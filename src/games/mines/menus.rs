//! Mines' rows in the shell's menus.

use super::{BoardName, Mines, PageId, options, result, scenery};
use crate::save::Save;
use crate::shell::Report;
use crate::shell::{Context, Go, MenuKind, Menus, Note, Scenery, ask_to_abandon};
use crate::ui::{Dialog, Label, Picture, Rows, Step, art, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Play,
    Option(options::Choice),
    Open(PageId),
    // On the result.
    NewGame,
    SameBoard,
    Undo,
    Explain,
}

impl Menus for Mines {
    const SCENERY: &Scenery = &scenery::MINEFIELD;
    const PLAY_WITH_OPTIONS: Option<Item> = Some(Item::Play);

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match menu {
            MenuKind::Main => {
                rows.button(Item::Play, "New game");
                rows.button(Item::Open(PageId::School), "School");
                rows.button(Item::Open(PageId::Records), "Records");
            }
            MenuKind::Pause => {}
            MenuKind::Options => options::rows(&self.options, rows),
            MenuKind::Result => result::rows(&self.play, rows),
        }
    }

    fn picture(&self, item: Item) -> Picture {
        match item {
            Item::Open(PageId::School) => art::CHOICE_SCHOOL,
            Item::Open(_) => art::CHOICE_MEDAL,
            _ => art::CHOICE_FLAG,
        }
    }

    fn note(&self, item: Item, save: &Save) -> Note {
        options::note(item, &self.options, save)
    }

    fn question(&self, item: Item, _save: &Save) -> Option<Dialog> {
        (matches!(item, Item::Play | Item::SameBoard) && self.play.unfinished.is_some())
            .then(ask_to_abandon)
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::Play => self
                .play
                .start(self.options.size(), self.options.style(), cx),
            Item::NewGame => self.play.start_another(cx),
            Item::SameBoard => self.play.start_same_board(cx),
            Item::Undo => {
                self.play.undo(cx);
                return Go::Back;
            }
            Item::Explain => {
                self.play.explain();
                return Go::Back;
            }
            Item::Open(page) => {
                self.has_replay = true;
                return Go::To(page);
            }
            Item::Option(_) => return Go::Nowhere,
        }
        self.has_replay = false;
        Go::Play
    }

    fn change(&mut self, item: Item, step: Step, cx: &mut Context) {
        if let Item::Option(choice) = item {
            options::change(&mut self.options, &mut self.wanted, choice, step);
            cx.save.put(&self.options);
        }
    }

    fn unfinished(&self, _save: &Save) -> Option<Label> {
        let (size, time) = self.play.unfinished?;
        Some(label(format_args!("{}, at {time}", BoardName(size))))
    }

    fn resume(&mut self, is_cut_off: bool, cx: &mut Context) -> Go<Self> {
        if !self.play.resume(cx) {
            return Go::Menu;
        }
        if is_cut_off {
            self.play.game.note_cut_off();
        }
        Go::Play
    }

    fn restart(&mut self, cx: &mut Context) {
        self.play.restart(cx);
    }

    fn after_end(&mut self, cx: &mut Context) -> Go<Self> {
        self.play.stop_moving(cx);
        Go::Result
    }

    fn report(&self) -> Report {
        result::report(&self.play)
    }

    fn peek(&mut self, cx: &mut Context) {
        self.play.pan(cx);
    }
}
