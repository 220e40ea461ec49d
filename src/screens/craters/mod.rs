//! Craters' screens.
//!
//! | file | job |
//! |---|---|
//! | `session`, `puzzle`, `standing` | which level is played, and what is kept of it |
//! | `play`, `pad` | the buttons in play |
//! | `coach`, `lookout` | the tutorial, and the watch for dead ends |
//! | `board_view`, `actor`, `hud` | the board, its animation, and what surrounds it |
//! | `picker`, `thumbnail`, `watch`, `result`, `ending`, `help` | the other screens |
//! | `workshop`, `portrait` | My Levels with its editor, and still pictures of levels |

mod actor;
pub(crate) mod board_view;
mod coach;
mod ending;
mod help;
mod hud;
mod lookout;
mod pad;
mod picker;
mod play;
pub(crate) mod portrait;
mod puzzle;
mod result;
mod session;
mod standing;
#[cfg(test)]
mod tests;
mod thumbnail;
mod watch;
mod workshop;

use coach::is_tutorial;
use ending::Ending;
use picker::{Pick, Picker};
use play::Play;
use puzzle::Choice;
use standing::{Entered, Standing};
use watch::Watch;
use workshop::{Exit, Workshop};

use super::Context;
use super::shell::{self, Game, Go, Info, MenuKind, Note, Report, ask_to_abandon};
use crate::levels::campaign::{CAMPAIGN_LEVELS, LEVELS};
use crate::save::{Region, Save};
use crate::ui::{Action, Cue, Dialog, Interface, Label, Rows, Scene, Tune, art, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    /// The level at this index.
    Play(usize),
    /// The level at this index, with its coach even if it is won.
    Tutorial(usize),
    Levels,
    MyLevels,
    Watch,
    Coach,
    Again,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Picker,
    Watch,
    Ending,
    Workshop(workshop::Page),
}

impl shell::Page for Page {
    fn name(self) -> &'static str {
        match self {
            Self::Picker => "craters-levels",
            Self::Watch => "craters-solution",
            Self::Ending => "craters-ending",
            Self::Workshop(page) => page.name(),
        }
    }

    fn is_menu(self) -> bool {
        !matches!(self, Self::Workshop(page) if !page.is_menu())
    }
}

pub(crate) struct Craters {
    standing: Standing,
    /// The level of the unfinished game in the save.
    kept: Option<Choice>,
    /// The level that the player is being asked about.
    offered: Option<Choice>,
    /// Whether the player is going through the tutorial's levels alone.
    is_touring: bool,
    /// Whether the solution was watched after the win, which makes another try a hinted one.
    has_watched: bool,
    play: Play,
    /// The frames since the flag was reached, and what became of that win.
    celebrated: u8,
    entered: Entered,
    picker: Picker,
    watch: Watch,
    ending: Ending,
    workshop: Workshop,
}

impl Craters {
    pub const fn new() -> Self {
        Self {
            standing: Standing::new(),
            kept: None,
            offered: None,
            is_touring: false,
            has_watched: false,
            play: Play::new(),
            celebrated: 0,
            entered: Entered::First,
            picker: Picker::new(),
            watch: Watch::new(),
            ending: Ending::new(),
            workshop: Workshop::new(),
        }
    }

    fn update_workshop(&mut self, page: workshop::Page, cx: &mut Context) -> Go<Page> {
        let Some(exit) = self.workshop.update(page, cx) else {
            return Go::Nowhere;
        };
        // The unfinished game's level may have been changed or deleted.
        if page == workshop::Page::Shelf && matches!(self.kept, Some(Choice::Shelf(_))) {
            self.kept = Self::find_kept(&cx.save);
        }
        match exit {
            Exit::To(page) => Go::To(Page::Workshop(page)),
            Exit::Instead(page) => Go::Instead(Page::Workshop(page)),
            Exit::Back => Go::Back,
            Exit::Play(choice) => self.offer(choice, cx),
        }
    }

    fn result_rows(&self, rows: &mut Rows<Item>) {
        if let Choice::BuiltIn(index) = self.play.puzzle.choice {
            let mut lessons = (index + 1..CAMPAIGN_LEVELS).filter(|&next| is_tutorial(next));
            if let Some(next) = self
                .is_touring
                .then(|| lessons.next())
                .flatten()
                .filter(|&next| self.standing.is_open(next))
            {
                rows.button(Item::Tutorial(next), "Next lesson");
            } else if let Some(next) = self.standing.after(index) {
                rows.button(Item::Play(next), "Next level");
            }
        }
        rows.button(Item::Again, "Play again");
        if !self.play.puzzle.solution.is_empty() {
            rows.button(Item::Watch, "See solution");
        }
    }
}

impl Game for Craters {
    type Item = Item;
    type Page = Page;

    const INFO: &'static Info = &Info {
        name: "craters",
        title: "Craters",
        tune: Tune::Craters,
        icon: art::ICON_CRATERS,
        emblem: art::PICTURE_CRATERS,
        backdrop: art::BACKDROP_CRATERS,
        region: Region::Craters,
        is_turn_based: true,
        hides_when_paused: false,
        can_undo_restart: true,
        controls: &[
            ("✚", "Walk and push"),
            ("`secondary`", "Undo"),
            ("`next`", "Redo"),
            ("`previous`", "Restart"),
            ("`hint`", "Hint"),
            ("`primary`", "Take the hint"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
    };

    fn load(&mut self, save: &Save) {
        self.standing.load(save);
        self.kept = Self::find_kept(save);
        self.picker.cursor = self.standing.latest();
    }

    fn progress(&self, _: &Save) -> [Label; 2] {
        let (wins, stars) = (self.standing.wins(), self.standing.total_stars());
        [
            label(format_args!("⚑ {wins} of {CAMPAIGN_LEVELS}")),
            label(format_args!("★ {stars} of {}", CAMPAIGN_LEVELS * 3)),
        ]
    }

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>, _: &Save) {
        match menu {
            MenuKind::Main => {
                let next = self.standing.suggestion();
                if self.kept != Some(Choice::BuiltIn(next)) {
                    rows.button_with(Item::Play(next), "Play", Choice::BuiltIn(next));
                }
                rows.button(Item::Levels, "Choose a level");
                rows.button(Item::MyLevels, "My Levels");
                rows.button(Item::Tutorial(0), "Tutorial");
            }
            MenuKind::Pause => {
                if !self.play.puzzle.solution.is_empty() {
                    rows.button(Item::Watch, "See solution");
                }
                if matches!(self.play.puzzle.choice, Choice::BuiltIn(index) if is_tutorial(index)) {
                    rows.button(
                        Item::Coach,
                        if self.play.is_coached() {
                            "Skip tutorial"
                        } else {
                            "Tutorial"
                        },
                    );
                }
            }
            MenuKind::Result => self.result_rows(rows),
        }
    }

    fn note(&self, item: Item, _: &Save) -> Note {
        label(match item {
            Item::Play(index) => LEVELS[index].name,
            Item::Tutorial(_) => "The lessons that you have reached, with a coach.",
            Item::MyLevels => "Make your own levels, and share them.",
            _ => "Every world, with your stars.",
        })
    }

    fn question(&self, item: Item, _: &Save) -> Option<Dialog> {
        match item {
            Item::Play(index) | Item::Tutorial(index) => self
                .would_abandon(Choice::BuiltIn(index))
                .then(ask_to_abandon),
            Item::Watch if !self.play.is_hinted && !self.play.is_won() => Some(Dialog::question(
                "See the solution?",
                "A win after it is marked as hinted.",
                "Keep trying",
                "Show me",
            )),
            _ => None,
        }
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Page> {
        match item {
            Item::Play(index) | Item::Tutorial(index) => {
                self.is_touring = item == Item::Tutorial(index);
                self.start(Choice::BuiltIn(index), cx)
            }
            Item::MyLevels => Go::To(Page::Workshop(workshop::Page::Shelf)),
            Item::Levels => {
                self.is_touring = false;
                Go::To(Page::Picker)
            }
            Item::Again => {
                let go = self.start(self.play.puzzle.choice, cx);
                self.play.is_hinted = self.has_watched;
                go
            }
            Item::Watch if self.play.is_won() => {
                self.has_watched = true;
                Go::To(Page::Watch)
            }
            Item::Watch => {
                self.play.is_hinted = true;
                self.keep(cx);
                Go::Instead(Page::Watch)
            }
            Item::Coach => {
                let is_coached = !self.play.is_coached();
                if is_coached {
                    self.play.restart();
                }
                self.play.set_coached(is_coached);
                Go::Play
            }
        }
    }

    fn unfinished(&self, _: &Save) -> Option<Label> {
        Some(match self.kept? {
            level @ Choice::BuiltIn(_) => label(format_args!("Your game of level {level}.")),
            _ => label("Your game of one of My Levels."),
        })
    }

    fn resume(&mut self, cx: &mut Context) -> Go<Page> {
        self.is_touring = false;
        self.kept.map_or(Go::Menu, |choice| self.start(choice, cx))
    }

    fn keep(&mut self, cx: &mut Context) {
        self.keep_game(&mut cx.save);
    }

    fn restart(&mut self, _: &mut Context) {
        self.play.restart();
    }

    fn can_pause(&self) -> bool {
        !self.play.puzzle.is_test() && !self.play.is_won()
    }

    fn update_play(&mut self, cx: &mut Context) -> Go<Page> {
        if self.play.puzzle.is_test() && cx.input.pressed(Action::Pause) {
            cx.play(Cue::Back);
            return Go::Leave;
        }
        let was_won = self.play.is_won();
        self.play.update(cx);
        if was_won {
            return self.celebrate(cx);
        }
        if self.play.is_won() {
            self.win(cx);
        }
        Go::Nowhere
    }

    fn stage_play(&mut self, scene: &mut Scene) {
        self.play.stage(scene);
    }

    fn draw_play(&self, ui: &mut Interface, _: &Save) {
        self.play.draw(ui);
    }

    fn report(&self, _: &Save) -> Report {
        result::report(&self.play, self.entered)
    }

    fn enter_page(&mut self, page: Page, cx: &mut Context) {
        match page {
            Page::Picker => {}
            Page::Watch => self.watch.begin(&self.play),
            Page::Ending => self.ending = Ending::new(),
            Page::Workshop(page) => self.workshop.enter(page, cx),
        }
    }

    fn update_page(&mut self, page: Page, cx: &mut Context) -> Go<Page> {
        if let Some(go) = self.take_answer(cx) {
            return go;
        }
        match page {
            Page::Picker => match self.picker.update(&self.standing, cx) {
                Some(Pick::Level(index)) => self.offer(Choice::BuiltIn(index), cx),
                Some(Pick::Back) => Go::Back,
                None => Go::Nowhere,
            },
            Page::Watch if self.watch.update(&self.play, cx) => Go::Back,
            Page::Ending if self.ending.update(cx) => Go::Result,
            Page::Workshop(page) => self.update_workshop(page, cx),
            Page::Watch | Page::Ending => Go::Nowhere,
        }
    }

    fn stage_page(&mut self, page: Page, scene: &mut Scene) {
        match page {
            Page::Picker => self.picker.stage(scene),
            Page::Watch => self.watch.stage(scene),
            Page::Ending => self.ending.stage(scene),
            Page::Workshop(page) => self.workshop.stage(page, scene),
        }
    }

    fn draw_page(&self, page: Page, ui: &mut Interface, save: &Save) {
        match page {
            Page::Picker => self.picker.draw(&self.standing, ui),
            Page::Watch => self.watch.draw(&self.play, ui),
            Page::Ending => self.ending.draw(&self.standing, ui),
            Page::Workshop(page) => self.workshop.draw(page, ui, save),
        }
    }
}
