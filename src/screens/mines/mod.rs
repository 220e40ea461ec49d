//! The screens of Mines.

mod coach;
mod help;
mod history;
mod jump;
mod menu;
mod play;
mod replays;
mod result;
mod scoring;
mod statistics;
mod status;
#[cfg(test)]
mod tests;
mod view;
mod viewer;

use core::fmt;

use self::history::HistoryPage;
use self::play::Play;
use self::replays::ReplayList;
use self::statistics::StatisticsPage;
use self::viewer::Viewer;
use super::Context;
use super::shell::{self, Game, Go, Info, MenuKind, Note, Report, ask_to_abandon};
use crate::save::mines::Options;
use crate::save::{Region, Save};
use crate::ui::{Answer, Dialog, Interface, Label, Rows, Scene, Tune, art, label};
use quadrille_rules::mines::{Difficulty, Size};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Play,
    Option(menu::Choice),
    Open(Page),
    // On the result.
    NewGame,
    SameBoard,
    Undo,
    Explain,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Statistics,
    History,
    Replays,
    /// Plays back whichever game [`Play`] holds.
    Viewer,
}

impl shell::Page for Page {
    fn name(self) -> &'static str {
        match self {
            Self::Statistics => "mines-statistics",
            Self::History => "mines-history",
            Self::Replays => "mines-replays",
            Self::Viewer => "mines-replay",
        }
    }

    fn is_menu(self) -> bool {
        self != Self::Viewer
    }
}

pub(crate) struct Mines {
    options: Options,
    play: Play,
    statistics: StatisticsPage,
    history: HistoryPage,
    replays: ReplayList,
    viewer: Viewer,
    /// False from the moment that play takes the game back from the viewer.
    has_replay: bool,
}

impl Mines {
    pub const fn new() -> Self {
        Self {
            options: Options::DEFAULT,
            play: Play::new(),
            statistics: StatisticsPage::new(),
            history: HistoryPage::new(),
            replays: ReplayList::new(),
            viewer: Viewer::new(),
            has_replay: false,
        }
    }

    fn update_viewer(&mut self, cx: &mut Context) -> Go<Page> {
        // Leaving a board that was taken from the viewer goes past the viewer.
        if !self.has_replay {
            return Go::Back;
        }
        if cx.answer() == Some(Answer::Yes) {
            return self.choose(Item::SameBoard, cx);
        }
        match self.viewer.update(&self.play.game, cx) {
            Some(viewer::Exit::Back) => return Go::Back,
            Some(viewer::Exit::PlayBoard) if self.play.unfinished.is_some() => {
                cx.ask(ask_to_abandon())
            }
            Some(viewer::Exit::PlayBoard) => return self.choose(Item::SameBoard, cx),
            None => {}
        }
        Go::Nowhere
    }
}

impl Game for Mines {
    type Item = Item;
    type Page = Page;

    const INFO: &'static Info = &Info {
        name: "mines",
        title: "Mines",
        tune: Tune::Mines,
        icon: art::ICON_MINES,
        emblem: art::PICTURE_MINES,
        backdrop: art::BACKDROP_MINES,
        region: Region::Mines,
        is_turn_based: true,
        hides_when_paused: true,
        can_undo_restart: false,
        controls: &[
            ("✚", "Move"),
            ("`primary`", "Open, chord"),
            ("`secondary`", "Flag, flag chord"),
            ("`previous`", "Zoom"),
            ("`next`", "Hold: ✚ jumps"),
            ("`hint`", "Hint"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
    };

    fn load(&mut self, save: &Save) {
        self.options = save.get_or_default::<Options>();
        self.play.load(save);
    }

    fn progress(&self, save: &Save) -> [Label; 2] {
        statistics::totals(save)
    }

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>, _save: &Save) {
        match menu {
            MenuKind::Main => menu::rows(&self.options, rows),
            MenuKind::Pause => {}
            MenuKind::Result => result::rows(&self.play, rows),
        }
    }

    fn note(&self, item: Item, save: &Save) -> Note {
        menu::note(item, &self.options, save)
    }

    fn question(&self, item: Item, _save: &Save) -> Option<Dialog> {
        (item == Item::Play && self.play.unfinished.is_some()).then(ask_to_abandon)
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Page> {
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
                self.statistics
                    .choose(self.options.difficulty, self.options.style());
                return Go::To(page);
            }
            Item::Option(_) => return Go::Nowhere,
        }
        self.has_replay = false;
        Go::Play
    }

    fn change(&mut self, item: Item, step: i32, cx: &mut Context) {
        if let Item::Option(choice) = item {
            menu::change(&mut self.options, choice, step);
            cx.save.put(&self.options);
        }
    }

    fn unfinished(&self, _save: &Save) -> Option<Label> {
        let (size, time) = self.play.unfinished?;
        Some(label(format_args!("{}, at {time}", BoardName(size))))
    }

    fn resume(&mut self, cx: &mut Context) -> Go<Page> {
        if self.play.resume(cx) {
            Go::Play
        } else {
            Go::Menu
        }
    }

    fn keep(&mut self, cx: &mut Context) {
        self.play.keep(cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        self.play.restart(cx);
    }

    fn can_pause(&self) -> bool {
        !self.play.game.board.is_over()
    }

    fn update_play(&mut self, cx: &mut Context) -> Go<Page> {
        self.play.update(&self.options, cx)
    }

    fn stage_play(&mut self, scene: &mut Scene) {
        self.play.stage(scene);
    }

    fn draw_play(&self, ui: &mut Interface, _save: &Save) {
        self.play.draw(ui);
    }

    fn report(&self, _save: &Save) -> Report {
        result::report(&self.play)
    }

    fn enter_page(&mut self, page: Page, cx: &mut Context) {
        match page {
            Page::Statistics => self.statistics.read(&cx.save),
            Page::History => self.history.enter(&cx.save),
            Page::Replays => {
                self.has_replay = true;
                self.replays.enter();
            }
            Page::Viewer => self.viewer.enter(&self.play.game),
        }
    }

    fn update_page(&mut self, page: Page, cx: &mut Context) -> Go<Page> {
        match page {
            Page::Statistics => self.statistics.update(cx),
            Page::History => self.history.update(cx),
            Page::Replays => self.replays.update(&mut self.play.game, cx),
            Page::Viewer => self.update_viewer(cx),
        }
    }

    fn stage_page(&mut self, page: Page, scene: &mut Scene) {
        match page {
            Page::Viewer => return self.viewer.stage(scene),
            Page::Replays if !self.replays.is_ready() => scene.hold(),
            _ => {}
        }
        scene.drifting_backdrop(Self::INFO.backdrop);
    }

    fn draw_page(&self, page: Page, ui: &mut Interface, _save: &Save) {
        match page {
            Page::Statistics => self.statistics.draw(ui),
            Page::History => self.history.draw(ui),
            Page::Replays => self.replays.draw(ui),
            Page::Viewer => self.viewer.draw(ui),
        }
    }
}

/// Writes a standard size by its name, and any other as `20x12/40`.
struct BoardName(Size);

impl fmt::Display for BoardName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Difficulty::of(self.0) {
            Difficulty::Custom => self.0.fmt(f),
            standard => f.write_str(standard.name()),
        }
    }
}

/// Writes `1 mine` or `2 mines`.
struct MineCount(u16);

impl fmt::Display for MineCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} mine{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}
