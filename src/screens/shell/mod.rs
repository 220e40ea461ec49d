//! The shell around every game: its menu, help, pause and result, and the way
//! between them.

mod game;
mod help;
mod main_menu;
mod menus;
mod pause;
mod result;

pub(crate) use game::{Game, Go, HelpPage, Info, MenuKind, Note, Page, Report, ask_to_abandon};
use heapless::Vec;
use menus::Choice;

use super::{Context, Exit, Screen};
use crate::save::Save;
use crate::ui::{Action, Cue, Interface, Label, Menu, Scene};

/// Going deeper than this replaces the top screen.
const DEEPEST: usize = 8;
/// A turn-based game is kept after this many frames without input.
const IDLE_FRAMES_TO_KEEP: u32 = 150;

/// A screen on top of the game's menu.
#[derive(Clone, Copy, PartialEq)]
enum Place<P> {
    Play,
    Pause,
    Result,
    Help,
    Page(P),
    Demo(P),
}

impl<P> Place<P> {
    /// These share one scene, so there is no fade between them.
    fn shows_play(&self) -> bool {
        matches!(self, Self::Play | Self::Pause | Self::Result)
    }
}

pub(crate) struct Shell<G: Game> {
    pub game: G,
    /// The way back. When it is empty, the game's menu is showing.
    places: Vec<Place<G::Page>, DEEPEST>,
    main_menu: Menu,
    /// The cursor of the pause menu or the result.
    overlay_menu: Menu,
    /// The row that the open dialog is about.
    asked: Option<Choice<G::Item>>,
    has_continue: bool,
    progress: [Label; 2],
    help_page: usize,
    /// The stars to show on the result.
    stars: Option<u8>,
    /// Whether the result has stepped aside, to show the board.
    is_peeking: bool,
}

impl<G: Game> Shell<G> {
    pub const fn new(game: G) -> Self {
        Self {
            game,
            places: Vec::new(),
            main_menu: Menu::new(),
            overlay_menu: Menu::new(),
            asked: None,
            has_continue: false,
            progress: [Label::new(), Label::new()],
            help_page: 0,
            stars: None,
            is_peeking: false,
        }
    }

    fn place(&self) -> Option<Place<G::Page>> {
        self.places.last().copied()
    }

    fn push(&mut self, place: Place<G::Page>) {
        if self.places.is_full() {
            self.places.pop();
        }
        self.places.push(place).ok();
    }

    fn drop_play(&mut self) {
        if let Some(depth) = self.places.iter().position(|&place| place == Place::Play) {
            self.places.truncate(depth);
        }
    }

    fn go(&mut self, go: Go<G::Page>, cx: &mut Context) {
        let from = self.place();
        match go {
            Go::Nowhere => return,
            Go::Play => {
                self.drop_play();
                self.push(Place::Play);
                cx.refresh();
            }
            Go::Result => {
                self.drop_play();
                self.push(Place::Play);
                self.push(Place::Result);
                self.overlay_menu = Menu::new();
            }
            Go::To(page) => self.push(Place::Page(page)),
            Go::Instead(page) => {
                self.places.pop();
                self.push(Place::Page(page));
            }
            Go::Back => _ = self.places.pop(),
            Go::Leave => self.drop_play(),
            Go::Menu => self.places.clear(),
        }
        self.arrive(from, cx);
    }

    fn open(&mut self, place: Place<G::Page>, cx: &mut Context) {
        let from = self.place();
        self.push(place);
        self.arrive(from, cx);
    }

    fn arrive(&mut self, from: Option<Place<G::Page>>, cx: &mut Context) {
        let to = self.place();
        if ![from, to]
            .iter()
            .all(|place| place.is_some_and(|place| place.shows_play()))
        {
            cx.refresh();
        }
        cx.redraw();
        cx.input.swallow();
        self.asked = None;
        match to {
            None => self.enter_main_menu(&cx.save),
            Some(Place::Play) => self.game.enter_play(cx),
            Some(Place::Result) => self.enter_result(&cx.save),
            Some(Place::Page(page) | Place::Demo(page)) => self.game.enter_page(page, cx),
            Some(Place::Pause | Place::Help) => {}
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.game.keep(cx);
        self.overlay_menu = Menu::new();
        self.open(Place::Pause, cx);
    }

    fn update_play(&mut self, cx: &mut Context) -> Go<G::Page> {
        if cx.input.pressed(Action::Pause) && self.game.can_pause() {
            cx.play(Cue::Pause);
            self.pause(cx);
            return Go::Nowhere;
        }
        if G::INFO.is_turn_based && cx.input.idle_frames() == IDLE_FRAMES_TO_KEEP {
            self.game.keep(cx);
        }
        self.game.update_play(cx)
    }
}

impl<G: Game> Screen for Shell<G> {
    fn name(&self) -> &'static str {
        match self.place() {
            None => "menu",
            Some(Place::Play) => G::INFO.name,
            Some(Place::Pause) => "pause",
            Some(Place::Result) => "result",
            Some(Place::Help) => "help",
            Some(Place::Page(page) | Place::Demo(page)) => page.name(),
        }
    }

    fn is_menu(&self) -> bool {
        match self.place() {
            Some(Place::Play) => false,
            Some(Place::Page(page)) => page.is_menu(),
            _ => true,
        }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        match self.place() {
            Some(Place::Play) if self.game.can_pause() => self.pause(cx),
            Some(Place::Play) => self.game.keep(cx),
            Some(Place::Page(page)) => self.game.keep_page(page, cx),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        let go = match self.place() {
            None => return self.update_menu(MenuKind::Main, cx),
            Some(Place::Pause) => return self.update_menu(MenuKind::Pause, cx),
            Some(Place::Result) => return self.update_result(cx),
            Some(Place::Demo(_)) if cx.input.any_pressed() => return Some(Exit::Home),
            Some(Place::Play) => self.update_play(cx),
            Some(Place::Help) => help::update(&mut self.help_page, G::INFO, cx),
            Some(Place::Page(page) | Place::Demo(page)) => self.game.update_page(page, cx),
        };
        self.go(go, cx);
        None
    }

    fn stage(&mut self, scene: &mut Scene) {
        match self.place() {
            None => main_menu::stage(G::INFO, scene),
            Some(Place::Play) => self.game.stage_play(scene),
            Some(Place::Pause) => self.stage_pause(scene),
            Some(Place::Result) => self.stage_result(scene),
            Some(Place::Help) => help::stage(self.help_page, G::INFO, scene),
            Some(Place::Page(page) | Place::Demo(page)) => self.game.stage_page(page, scene),
        }
    }

    fn draw(&self, ui: &mut Interface, save: &Save) {
        match self.place() {
            None => self.draw_main_menu(ui, save),
            Some(Place::Play) => self.game.draw_play(ui, save),
            Some(Place::Pause) => self.draw_pause(ui, save),
            Some(Place::Result) => self.draw_result(ui, save),
            Some(Place::Help) => help::draw(self.help_page, G::INFO, ui),
            Some(Place::Page(page) | Place::Demo(page)) => self.game.draw_page(page, ui, save),
        }
    }
}

/// A [`Shell`] of any game, as the home screen sees it.
pub(super) trait AnyGame: Screen {
    fn info(&self) -> &'static Info;
    fn load(&mut self, save: &Save);
    fn progress(&self, save: &Save) -> [Label; 2];
    /// Goes to the game's menu.
    fn enter(&mut self, cx: &mut Context);
    /// Goes to the game's demonstration, and returns whether it has one.
    fn enter_demo(&mut self, cx: &mut Context) -> bool;
}

impl<G: Game> AnyGame for Shell<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn load(&mut self, save: &Save) {
        self.game.load(save);
    }

    fn progress(&self, save: &Save) -> [Label; 2] {
        self.game.progress(save)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.main_menu = Menu::new();
        self.go(Go::Menu, cx);
    }

    fn enter_demo(&mut self, cx: &mut Context) -> bool {
        self.places.clear();
        G::DEMO
            .map(|page| self.open(Place::Demo(page), cx))
            .is_some()
    }
}
