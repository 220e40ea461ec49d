//! The shell around every game: its menu, help, pause and result, and the way
//! between them.

mod any_game;
mod autosave;
mod celebration;
pub(crate) mod coach;
mod code_page;
mod codes;
mod context;
pub(crate) mod dance;
mod ending;
mod fast_paths;
mod finale;
mod game;
mod game_menu;
mod help;
mod info;
mod level_map;
mod linking;
mod main_menu;
mod medals_page;
mod menus;
mod miniature;
mod mood;
pub(crate) mod options;
mod par;
mod pause;
mod picker;
mod platform;
mod play;
mod report;
mod result;
mod round_position;
mod rounds;
mod scenery;
mod screen;
mod solution_page;
mod text_entry;
pub(crate) mod trophies;
pub(crate) mod verdict;

pub(crate) use any_game::{AnyGame, Description};
use autosave::Autosave;
#[cfg(test)]
pub(crate) use autosave::frames_between_saves;
pub(crate) use autosave::{CUT_OFF_NOTE, Timing};
pub(crate) use celebration::Celebration;
pub(crate) use code_page::{CodePage, TypedCode};
pub use codes::{CodeKind, CodeOnScreen, Refusal};
pub(crate) use context::Context;
pub use fast_paths::FastPaths;
pub(crate) use finale::{Finale, FinalePage};
pub(crate) use game::{Game, Go, MenuKind, Menus, Page, Pages, ask_to_abandon, pages};
pub(crate) use game_menu::progress_line;
use game_menu::{GameMenu, MOST_CHOICES};
use heapless::Vec;
pub(crate) use info::{Data, HelpPage, Info};
pub(crate) use level_map::MapLook;
pub(crate) use linking::{
    Contents, LinkedMatch, MatchChoices, MatchOption, SharedLevels, player_name, short_player_name,
};
pub(crate) use medals_page::{MedalShelf, Medals, MedalsPage, MedalsWon};
use menus::Choice;
pub(crate) use miniature::Miniature;
pub(crate) use mood::Mood;
pub(crate) use par::{WinResult, best_label};
pub(crate) use picker::{Levels, OPEN_AT_FIRST, Picker, wins_to_reach};
pub use platform::{Platform, Site};
pub(crate) use play::{BoardMotion, GameEnd, PlayScreen, PlayStatus, Played};
pub(crate) use report::{Note, Report};
pub(crate) use result::ResultPanel;
pub(crate) use round_position::{MEDLEY_REGION, RoundPosition};
pub(crate) use rounds::{Course, Races, Rounds, TIERS, draw_round_status, draws};
pub(crate) use scenery::{Motion, Prop, Scenery};
pub(crate) use screen::{Exit, Screen, Work};
pub(crate) use solution_page::{Solution, SolutionPage, ask_to_see_solution};
pub(crate) use text_entry::{TextEntry, Typed};

use crate::cost::{self, Cost};
use crate::save::Save;
use crate::ui::{Action, Cue, Event, Interface, Label, Menu, Scene, Tune};

/// Going deeper than this replaces the top screen.
const DEEPEST: usize = 8;

/// A screen on top of the game's menu.
#[derive(Clone, Copy, PartialEq)]
enum Place<P> {
    Play,
    Pause,
    Celebration,
    Result,
    Help,
    Options,
    Page(P),
}

impl<P> Place<P> {
    /// These share one scene, so there is no fade between them.
    fn shows_play(&self) -> bool {
        matches!(
            self,
            Self::Play | Self::Pause | Self::Celebration | Self::Result
        )
    }
}

/// How much of the play screen is in sight.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Showing {
    Play,
    /// Its scene and its top bar.
    Bar,
    /// Only its scene.
    Board,
    Elsewhere,
}

pub(crate) struct Shell<G: Game> {
    pub game: G,
    pub pages: G::Pages,
    /// The way back. When it is empty, the game's menu is showing.
    places: Vec<Place<G::PageId>, DEEPEST>,
    game_menu: GameMenu,
    /// What each of the first screen's choices is.
    choices: Vec<Choice<G::Item>, MOST_CHOICES>,
    options_menu: Menu,
    /// The row that its cursor is on.
    option: Option<G::Item>,
    pause_menu: Menu,
    /// The row that the open dialog is about.
    asked: Option<Choice<G::Item>>,
    /// Where a row of a menu has asked to leave the shell for.
    exit: Option<Exit>,
    has_continue: bool,
    progress: [Label; 2],
    help_page: usize,
    celebration: Celebration,
    autosave: Autosave,
    result: ResultPanel,
    /// Whether the result of the game that ended last has yet to be seen.
    is_result_new: bool,
    /// Whether the result has stepped aside, to show the board.
    is_peeking: bool,
    /// Whether Ⓛ is down on the pause menu, and has been alone all along.
    is_tapping: bool,
    /// Whether the pause menu has a row for sleep.
    offers_sleep: bool,
}

impl<G: Menus + PlayScreen> Shell<G> {
    pub const fn new(game: G) -> Self {
        Self {
            game,
            pages: G::Pages::NEW,
            places: Vec::new(),
            game_menu: GameMenu::new(),
            choices: Vec::new(),
            options_menu: Menu::new(),
            option: None,
            pause_menu: Menu::new(),
            asked: None,
            exit: None,
            has_continue: false,
            progress: [Label::new(), Label::new()],
            help_page: 0,
            celebration: Celebration::new(GameEnd::Won),
            autosave: Autosave::NEW,
            result: ResultPanel::new(),
            is_result_new: false,
            is_peeking: false,
            is_tapping: false,
            offers_sleep: true,
        }
    }

    /// Goes to the game's front page or first screen, from the home screen.
    pub fn open_menu(&mut self, cx: &mut Context) {
        self.forget_cursors();
        self.places.clear();
        self.go(G::FRONT_PAGE.map_or(Go::Menu, Go::To), cx);
    }

    pub fn showing(&self) -> Showing {
        match self.place() {
            Some(Place::Play | Place::Celebration) => Showing::Play,
            Some(Place::Result) if !self.is_peeking => Showing::Board,
            Some(Place::Pause | Place::Result) => Showing::Bar,
            _ => Showing::Elsewhere,
        }
    }

    fn place(&self) -> Option<Place<G::PageId>> {
        self.places.last().copied()
    }

    fn push(&mut self, place: Place<G::PageId>) {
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

    fn go(&mut self, go: Go<G>, cx: &mut Context) {
        let from = self.place();
        match go {
            Go::Nowhere => return,
            Go::Choose(item) => return self.offer(Choice::Own(item), cx),
            Go::Continue => return self.offer(Choice::Continue, cx),
            Go::PlayFromMenu => {
                self.places.clear();
                return self.go(Go::Play, cx);
            }
            Go::PlayInstead => {
                self.places.pop();
                return self.go(Go::Play, cx);
            }
            Go::Play => {
                self.autosave.begin_play();
                self.drop_play();
                self.push(Place::Play);
                cx.budget.spend(cost::BEGIN_PLAY);
                cx.refresh();
            }
            Go::End(end) => {
                cx.trace(match end {
                    GameEnd::Won => Event::Won(G::INFO.name),
                    GameEnd::Lost => Event::Lost(G::INFO.name),
                });
                self.celebration = Celebration::new(end);
                self.is_result_new = true;
                cx.charge_for_saving(&self.game);
                self.push(Place::Celebration);
            }
            Go::Result => {
                self.drop_play();
                self.push(Place::Play);
                self.push(Place::Result);
                self.result.menu = Menu::strip();
                cx.input.wait_for_rest();
            }
            Go::To(page) => {
                self.places.retain(|&place| place != Place::Celebration);
                self.push(Place::Page(page));
            }
            Go::Instead(page) => {
                self.places.pop();
                self.push(Place::Page(page));
            }
            Go::Back => _ = self.places.pop(),
            Go::Leave => self.drop_play(),
            Go::Menu => self.places.clear(),
            Go::Home => return self.exit = Some(Exit::Home),
        }
        self.arrive(from, cx);
    }

    fn open(&mut self, place: Place<G::PageId>, cx: &mut Context) {
        let from = self.place();
        self.push(place);
        self.arrive(from, cx);
    }

    fn arrive(&mut self, from: Option<Place<G::PageId>>, cx: &mut Context) {
        let to = self.place();
        if ![from, to]
            .iter()
            .all(|place| place.is_some_and(|place| place.shows_play()))
        {
            cx.refresh();
        }
        cx.redraw();
        cx.input.swallow();
        (self.asked, self.is_tapping) = (None, false);
        match to {
            None => self.enter_main_menu(&cx.save),
            Some(Place::Play) => self.game.enter(),
            Some(Place::Result) => self.open_result(from == Some(Place::Celebration), cx),
            Some(Place::Page(page)) => self.pages.get_mut(page).enter(&mut self.game, cx),
            Some(Place::Options) => self.option = self.options_menu.selected(&self.options()),
            Some(Place::Pause | Place::Celebration | Place::Help) => {}
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.save_game(cx);
        (self.pause_menu, self.offers_sleep) = (Menu::new(), cx.platform.can_sleep);
        self.open(Place::Pause, cx);
    }

    fn update_play(&mut self, cx: &mut Context) -> Go<G> {
        if cx.input.pressed(Action::Pause) && self.game.status().can_pause {
            cx.play(Cue::Pause);
            self.pause(cx);
            return Go::Nowhere;
        }
        self.save_if_due(cx);
        match self.game.update(cx) {
            Played::Going | Played::Waiting => Go::Nowhere,
            Played::Ended(end) => Go::End(end),
            Played::Afresh => Go::Play,
            Played::ToResult => Go::Result,
            Played::Left => Go::Leave,
        }
    }
}

impl<G: Menus + PlayScreen> Screen for Shell<G> {
    fn name(&self) -> &'static str {
        match self.place() {
            None => "menu",
            Some(Place::Play | Place::Celebration) => G::INFO.name,
            Some(Place::Pause) => "pause",
            Some(Place::Result) => "result",
            Some(Place::Help) => "help",
            Some(Place::Options) => "options",
            Some(Place::Page(page)) => G::Pages::name(page),
        }
    }

    fn is_menu(&self) -> bool {
        match self.place() {
            Some(Place::Play | Place::Celebration) => false,
            Some(Place::Page(page)) => self.pages.get(page).is_menu(),
            _ => true,
        }
    }

    fn tune(&self) -> Option<Tune> {
        self.places
            .contains(&Place::Play)
            .then(|| self.game.status().tune)?
    }

    fn interrupt(&mut self, cx: &mut Context) {
        match self.place() {
            Some(Place::Play) if self.game.status().can_pause => self.pause(cx),
            Some(Place::Play) => self.save_game(cx),
            Some(Place::Page(page)) => self.pages.get_mut(page).save(&mut self.game, cx),
            _ => {}
        }
        self.save_standing(cx);
    }

    fn code(&self) -> Option<CodeOnScreen> {
        match self.place()? {
            Place::Page(page) => self.pages.get(page).code(&self.game),
            Place::Help | Place::Options => None,
            place => self.game.code(place == Place::Play),
        }
    }

    fn take_code(&mut self, kind: &CodeKind, code: &str, cx: &mut Context) {
        let is_asked = matches!(self.code(), Some(CodeOnScreen::Asked(_)));
        let go = match self.place() {
            Some(Place::Page(page)) if is_asked => self.pages.get_mut(page).enter_code(code, cx),
            _ => self.game.open_code(kind, code, cx),
        };
        self.go(go, cx);
    }

    // The updates that list rows are not inlined, or their rows would be on the stack under play.
    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        let go = match self.place() {
            _ if self.asked.is_some() && cx.answer().is_some() => self.take_answer(cx),
            None => self.update_main_menu(cx),
            Some(Place::Options) => self.update_options(cx),
            Some(Place::Pause) => self.update_pause(cx),
            Some(Place::Result) => self.update_result(cx),
            Some(Place::Play) => self.update_play(cx),
            Some(Place::Celebration) => self.update_celebration(cx),
            Some(Place::Help) => help::update(&mut self.help_page, G::INFO, cx),
            Some(Place::Page(page)) => self.pages.get_mut(page).update(&mut self.game, cx),
        };
        self.go(go, cx);
        self.save_standing(cx);
        // A hint would cost the record, so a brush of its button must not give one.
        if self.place() == Some(Place::Play)
            && let PlayStatus {
                can_pause: true,
                timing: Timing::Ranked,
                ..
            } = self.game.status()
        {
            cx.input.ignore_brushes(Action::Hint);
        }
        self.exit.take()
    }

    fn stage(&mut self, scene: &mut Scene) {
        match self.place() {
            None => self.game_menu.stage(G::INFO, G::SCENERY, scene),
            Some(Place::Options) => self.game.stage_panel(self.option, scene),
            Some(Place::Play | Place::Celebration) => self.game.stage(scene),
            Some(Place::Pause) => self.stage_pause(scene),
            Some(Place::Result) => self.stage_result(scene),
            Some(Place::Help) => help::stage(self.help_page, G::INFO, scene),
            Some(Place::Page(page)) => self.pages.get_mut(page).stage(&mut self.game, scene),
        }
    }

    fn draw(&self, ui: &mut Interface, save: &Save) {
        match self.place() {
            None => self.draw_main_menu(ui, save),
            Some(Place::Options) => self.draw_options(ui, save),
            Some(Place::Play | Place::Celebration) => self.game.draw(ui),
            Some(Place::Pause) => self.draw_pause(ui),
            Some(Place::Result) => self.draw_result(ui),
            Some(Place::Help) => help::draw(self.help_page, G::INFO, ui),
            Some(Place::Page(page)) => self.pages.get(page).draw(&self.game, ui, save),
        }
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        match (self.place()?, work) {
            (Place::Page(page), _) => self.pages.get(page).cost(&self.game, work),
            (Place::Play | Place::Celebration, _) | (Place::Pause | Place::Result, Work::Stage) => {
                self.game.cost(work)
            }
            _ => None,
        }
    }
}
