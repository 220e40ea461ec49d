//! My Levels: the shelf, the editor, and sharing by code.
//!
//! Every page works on the level under the shelf's cursor, and writes each
//! change straight back to the save.

mod browser;
mod code_entry;
mod code_view;
mod editor;
mod naming;
mod share;
mod shelf;
#[cfg(test)]
mod tests;
mod won_levels;

use code_entry::CodeEntry;
use editor::Editor;
use naming::NameEntry;
use share::Share;
use shelf::Shelf;
use won_levels::WonLevels;

use super::puzzle::Choice;
use crate::save::Save;
use crate::save::shelf as records;
use crate::screens::{Context, shell};
use crate::ui::{Interface, Scene, art};
use quadrille_rules::craters::{Level, Naming};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Shelf,
    WonLevels,
    CodeEntry,
    Editor,
    Name,
    Qr,
    CodeText,
}

impl shell::Page for Page {
    fn name(self) -> &'static str {
        match self {
            Self::Shelf => "my-levels",
            Self::WonLevels => "copy-level",
            Self::CodeEntry => "enter-code",
            Self::Editor => "editor",
            Self::Name => "name-level",
            Self::Qr => "share",
            Self::CodeText => "share-text",
        }
    }

    fn is_menu(self) -> bool {
        !matches!(self, Self::Editor | Self::Name | Self::CodeEntry)
    }
}

/// How a page ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    To(Page),
    Instead(Page),
    Back,
    Play(Choice),
}

pub(crate) struct Workshop {
    shelf: Shelf,
    won_levels: WonLevels,
    code_entry: CodeEntry,
    editor: Editor,
    name_entry: NameEntry,
    share: Share,
}

/// A level, and the place on the shelf where it is kept.
struct Open {
    place: usize,
    level: Level,
}

impl Open {
    fn keep(&self, cx: &mut Context) {
        records::put(&mut cx.save, self.place, &self.level);
    }
}

impl Workshop {
    pub const fn new() -> Self {
        Self {
            shelf: Shelf::new(),
            won_levels: WonLevels::new(),
            code_entry: CodeEntry::new(),
            editor: Editor::new(),
            name_entry: NameEntry::new(),
            share: Share::new(),
        }
    }

    /// `page` is opened or returned to.
    pub fn enter(&mut self, page: Page, cx: &mut Context) {
        // Playing may have won the level, and the settings may have erased it.
        self.shelf.reload(&cx.save);
        match (page, &self.shelf.open) {
            (Page::Shelf, _) => self.editor.close(),
            (Page::WonLevels, _) => self.won_levels.enter(&cx.save),
            (Page::Editor, Some(open)) => self.editor.enter(&open.level),
            (Page::Name, Some(open)) => self.name_entry.enter(&open.level),
            (Page::Qr, Some(open)) => self.share.enter(&open.level, Naming::Named),
            (Page::CodeText, Some(open)) => self.share.enter(&open.level, Naming::Nameless),
            (Page::CodeEntry, _) | (_, None) => {}
        }
    }

    pub fn update(&mut self, page: Page, cx: &mut Context) -> Option<Exit> {
        match (page, &mut self.shelf.open) {
            (Page::Shelf, _) => self.shelf.update(cx),
            (Page::WonLevels, _) => self.won_levels.update(&mut self.shelf, cx),
            (Page::CodeEntry, _) => self.code_entry.update(&mut self.shelf, cx),
            (Page::Editor, Some(open)) => self.editor.update(open, cx),
            (Page::Name, Some(open)) => self.name_entry.update(open, cx),
            (Page::Qr, _) => self.share.update(Page::CodeText, cx),
            (Page::CodeText, _) => self.share.update(Page::Qr, cx),
            (Page::Editor | Page::Name, None) => Some(Exit::Back),
        }
    }

    pub fn stage(&mut self, page: Page, scene: &mut Scene) {
        if let (Page::Editor, Some(open)) = (page, &self.shelf.open) {
            return self.editor.stage(&open.level, scene);
        }
        scene.drifting_backdrop(art::BACKDROP_CRATERS);
        match page {
            Page::Shelf => self.shelf.stage(scene),
            Page::WonLevels => self.won_levels.stage(scene),
            _ => {}
        }
    }

    pub fn draw(&self, page: Page, ui: &mut Interface, save: &Save) {
        match (page, &self.shelf.open) {
            (Page::Shelf, _) => self.shelf.draw(ui, save),
            (Page::WonLevels, _) => self.won_levels.draw(ui),
            (Page::CodeEntry, _) => self.code_entry.draw(ui),
            (Page::Name, _) => self.name_entry.draw(ui),
            (Page::Editor, Some(open)) => self.editor.draw(&open.level, ui),
            (Page::Qr, Some(open)) => self.share.draw_qr(&open.level, ui),
            (Page::CodeText, Some(open)) => self.share.draw_text(&open.level, ui),
            (_, None) => {}
        }
    }
}
