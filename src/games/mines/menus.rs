//! Mines' rows in the shell's menus.

use quadrille_rules::Medal;
use quadrille_rules::mines::Difficulty;

use super::code::{BOARD, Code};
use super::expedition::STOPS;
use super::play::Task;
use super::records::Statistics;
use super::{BoardName, Mines, PageId, options, result, scenery};
use crate::save::Save;
use crate::shell::{
    CodeKind, CodeOnScreen, Context, Go, MenuKind, Menus, Note, Report, Scenery, TypedCode,
    ask_to_abandon,
};
use crate::ui::{Dialog, Label, Picture, Rows, Step, art, label, wrap};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Play,
    Option(options::Choice),
    Open(PageId),
    /// The expedition's stop with this index.
    Stop(usize),
    Friend(Code),
    // On the result.
    NewGame,
    SameBoard,
    Undo,
    Explain,
}

impl Mines {
    /// Whether choosing `item` takes up the unfinished game.
    fn continues(&self, item: Item) -> bool {
        let stop = self.play.unfinished_stop();
        stop.is_some_and(|stop| item == Item::Stop(stop))
    }
}

impl Menus for Mines {
    const SCENERY: &Scenery = &scenery::MINEFIELD;
    const HAS_DIAL: bool = true;

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match menu {
            MenuKind::Main => {
                match self.is_dial_on_code {
                    true => rows.button(Item::Open(PageId::Code), "A code"),
                    false => rows.button(Item::Play, self.options.difficulty.name()),
                }
                rows.button(Item::Open(PageId::Map), "Expedition");
                rows.button(Item::Open(PageId::School), "School");
                rows.button(Item::Open(PageId::Records), "Records");
            }
            MenuKind::Pause => {}
            MenuKind::Options => options::rows(&self.options, rows),
            MenuKind::Result => result::rows(self, rows),
        }
    }

    fn play_with_options(_: Option<Item>) -> Option<Item> {
        Some(Item::Play)
    }

    fn picture(&self, item: Item) -> Picture {
        match item {
            Item::Open(PageId::Map) => art::CHOICE_MAP,
            Item::Open(PageId::School) => art::CHOICE_SCHOOL,
            Item::Open(PageId::Code) => art::CHOICE_TICKET,
            Item::Open(_) => art::CHOICE_MEDAL,
            _ => art::CHOICE_FLAG,
        }
    }

    /// The medal to try for next, or the gold one once that is won.
    fn badge(&self, save: &Save) -> Option<Picture> {
        let (size, style) = (self.options.size(), self.options.style());
        let (medal, _) = Medal::aim(Difficulty::of(size), Statistics::best_on(save, size, style))?;
        (!self.is_dial_on_code).then_some(art::MEDAL.frame(medal as usize))
    }

    /// It goes through the sizes, and then to a friend's code.
    fn turn_dial(&mut self, step: i32, cx: &mut Context) {
        let sizes = Difficulty::ALL;
        let place = match self.is_dial_on_code {
            true => sizes.len(),
            false => self.options.difficulty as usize,
        };
        let size = sizes.get(wrap(place, step, sizes.len() + 1));
        self.is_dial_on_code = size.is_none();
        if let Some(&difficulty) = size {
            self.options.difficulty = difficulty;
            options::fit_custom(&mut self.options, &self.wanted);
            cx.save.put(&self.options);
        }
    }

    fn note(&self, item: Item, save: &Save) -> Note {
        options::note(item, &self.options, save)
    }

    fn question(&self, item: Item, _save: &Save) -> Option<Dialog> {
        let starts = matches!(
            item,
            Item::Play | Item::SameBoard | Item::Stop(_) | Item::Friend(_)
        );
        (starts && self.play.unfinished.is_some() && !self.continues(item)).then(ask_to_abandon)
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            _ if self.continues(item) => return Go::Continue,
            Item::Play => {
                let (size, style) = (self.options.size(), self.options.style());
                self.is_dial_on_code = false;
                self.play.start(size, style, Task::Free, cx);
            }
            Item::Stop(index) => {
                self.map.picked = index;
                self.play.visit(index, cx);
            }
            Item::Friend(code) => self.play.start_from_code(code, cx),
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
                if page == PageId::Map {
                    let stop = self.play.unfinished_stop();
                    let stop = stop.or_else(|| self.map.next_to_win(self.map.picked));
                    self.map.picked = stop.unwrap_or(self.map.picked);
                }
                self.has_replay = true;
                return Go::To(page);
            }
            Item::Option(_) => return Go::Nowhere,
        }
        // Giving up a game may have ended a run.
        self.map.stars = cx.save.get_or_default();
        self.has_replay = false;
        match item {
            Item::Friend(_) => Go::PlayFromMenu,
            _ => Go::Play,
        }
    }

    fn change(&mut self, item: Item, step: Step, cx: &mut Context) {
        if let Item::Option(choice) = item {
            options::change(&mut self.options, &mut self.wanted, choice, step);
            self.is_dial_on_code = false;
            cx.save.put(&self.options);
        }
    }

    fn unfinished(&self, _save: &Save) -> Option<Label> {
        let unfinished = self.play.unfinished?;
        Some(match (unfinished.task.stop(), unfinished.dealt) {
            (None, Some((size, time))) => label(format_args!("{}, at {time}", BoardName(size))),
            (stop, _) => label(format_args!("Expedition: {}", STOPS[stop?].name())),
        })
    }

    fn resume(&mut self, is_cut_off: bool, cx: &mut Context) -> Go<Self> {
        if self.play.resume(cx).is_none() {
            return Go::Menu;
        }
        if is_cut_off {
            self.play.game.note_cut_off();
        }
        self.map.picked = self.play.task.stop().unwrap_or(self.map.picked);
        Go::Play
    }

    fn restart(&mut self, cx: &mut Context) {
        self.play.restart(cx);
        self.map.stars = cx.save.get_or_default();
    }

    fn after_end(&mut self, cx: &mut Context) -> Go<Self> {
        self.play.stop_moving(cx);
        let Some(stop) = self.play.task.stop() else {
            return Go::Result;
        };
        self.map.stars = cx.save.get_or_default();
        match stop + 1 == STOPS.len() {
            true => Go::To(PageId::Finale),
            false => Go::Result,
        }
    }

    fn report(&self) -> Report {
        result::report(&self.play)
    }

    fn peek(&mut self, cx: &mut Context) {
        self.play.pan(cx);
    }

    /// A link to the unfinished game continues it.
    fn open_code(&mut self, _: &CodeKind, text: &str, cx: &mut Context) -> Go<Self> {
        match Code::from_text(text) {
            Ok(code) if self.play.is_unfinished(code.seed, &cx.save) => Go::Continue,
            Ok(code) => Go::Choose(Item::Friend(code)),
            Err(_) => Go::Nowhere,
        }
    }

    fn code(&self, _is_in_play: bool) -> Option<CodeOnScreen> {
        Some(CodeOnScreen::Shown(&BOARD, label(self.play.code()?)))
    }
}
