//! The settings, and the screens under them.

mod about;
mod controls;
mod erase;
#[cfg(test)]
mod tests;

use about::About;
use controls::Controls;
use erase::{Erase, Outcome};

use crate::modes::music::MusicRoom;
use crate::preferences::Theme;
use crate::save::Save;
use crate::save::settings::{LOUDEST, REPEAT_DELAYS, REPEAT_INTERVALS, SLEEP_MINUTES, Settings};
use crate::shell::{Context, Exit, Info, Screen};
use crate::ui::{Cue, Interface, Menu, MenuEvent, Rows, Scene, Step, Tune, art};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Theme,
    Shake,
    Music,
    Effects,
    Delay,
    Rate,
    Sleep,
    MusicRoom,
    Controls,
    Erase,
    About,
}

enum Page {
    Music(MusicRoom),
    Controls(Controls),
    Erase(Erase),
    About(About),
}

pub(super) struct SettingsScreen {
    settings: Settings,
    can_sleep: bool,
    games: &'static [&'static Info],
    menu: Menu,
    page: Option<Page>,
}

/// The name at the place that `value` has among `values`.
fn name_of(value: u8, values: [u8; 5], names: [&'static str; 5]) -> &'static str {
    names[values.iter().position(|&other| other == value).unwrap_or(0)]
}

fn rows(settings: &Settings, can_sleep: bool) -> Rows<Item> {
    let delays = ["Shortest", "Short", "Normal", "Long", "Longest"];
    let rates = ["Slowest", "Slow", "Normal", "Fast", "Fastest"];
    let sleeps = [
        "Never",
        "2 minutes",
        "5 minutes",
        "10 minutes",
        "20 minutes",
    ];
    let mut rows = Rows::new();
    rows.choice(Item::Theme, "Theme", settings.theme.name());
    rows.switch(
        Item::Shake,
        "Shake and flashes",
        settings.shakes_and_flashes,
    );
    rows.choice(Item::Music, "Music volume", settings.music_volume);
    rows.choice(Item::Effects, "Effects volume", settings.effects_volume);
    rows.choice(
        Item::Delay,
        "Repeat delay",
        name_of(settings.repeat_delay, REPEAT_DELAYS, delays),
    );
    rows.choice(
        Item::Rate,
        "Repeat rate",
        name_of(settings.repeat_interval, REPEAT_INTERVALS, rates),
    );
    if can_sleep {
        let name = name_of(settings.sleep_minutes, SLEEP_MINUTES, sleeps);
        rows.choice(Item::Sleep, "Sleep when idle", name);
    }
    rows.button(Item::MusicRoom, "Music room…");
    rows.button(Item::Controls, "Buttons…");
    rows.button(Item::Erase, "Erase data…");
    rows.button(Item::About, "About Quadrille…");
    rows
}

fn note(item: Item, theme: Theme) -> &'static str {
    match (item, theme) {
        (Item::Theme, Theme::Unlit) => "Bright colours for the original, unlit screen.",
        (Item::Theme, Theme::ColourBlind) => "Colours that do not rely on red against green.",
        (Item::Theme, _) => "The colours of all four games.",
        (Item::Shake, _) => "Off stops shaking, flashing and drifting.",
        (Item::Music | Item::Effects, _) => "From 0, which is silent, to 10.",
        (Item::Delay, _) => "How long a held D-pad waits to repeat.",
        (Item::Rate, _) => "How fast a held D-pad repeats.",
        (Item::Sleep, _) => "Ⓛ + Ⓡ + Ⓢ sleeps from a menu, and wakes.",
        (Item::MusicRoom, _) => "Hear every tune.",
        (Item::Controls, _) => "Choose which button does what in the games.",
        (Item::Erase, _) => "Erase one game's data, or all of it.",
        (Item::About, _) => "The version, the save chip, a button test and the credits.",
    }
}

fn change(settings: &mut Settings, item: Item, step: Step) {
    let volume = |volume: u8| (i32::from(volume) + step.by).clamp(0, LOUDEST.into()) as u8;
    match item {
        Item::Theme => settings.theme = step.among(&Theme::ALL, settings.theme),
        Item::Shake => settings.shakes_and_flashes ^= true,
        Item::Music => settings.music_volume = volume(settings.music_volume),
        Item::Effects => settings.effects_volume = volume(settings.effects_volume),
        Item::Delay => settings.repeat_delay = step.among(&REPEAT_DELAYS, settings.repeat_delay),
        Item::Rate => {
            settings.repeat_interval = step.among(&REPEAT_INTERVALS, settings.repeat_interval)
        }
        Item::Sleep => settings.sleep_minutes = step.among(&SLEEP_MINUTES, settings.sleep_minutes),
        Item::MusicRoom | Item::Controls | Item::Erase | Item::About => {}
    }
}

impl SettingsScreen {
    pub fn new(cx: &Context, games: &'static [&'static Info]) -> Self {
        Self {
            settings: *cx.settings(),
            can_sleep: cx.platform.can_sleep,
            games,
            menu: Menu::new(),
            page: None,
        }
    }

    fn turn_to(&mut self, page: Option<Page>, cx: &mut Context) {
        self.page = page;
        cx.input.swallow();
        cx.refresh();
    }

    fn update_list(&mut self, cx: &mut Context) -> Option<Exit> {
        match cx.run_menu(&mut self.menu, || rows(&self.settings, self.can_sleep))? {
            MenuEvent::Back => return Some(Exit::CloseSettings),
            MenuEvent::Changed(item, step) => {
                change(&mut self.settings, item, step);
                cx.change_settings(self.settings);
            }
            MenuEvent::Chosen(Item::MusicRoom) => {
                self.turn_to(Some(Page::Music(MusicRoom::new(self.games, cx))), cx)
            }
            MenuEvent::Chosen(Item::Controls) => {
                self.turn_to(Some(Page::Controls(Controls::new())), cx)
            }
            MenuEvent::Chosen(Item::Erase) => {
                self.turn_to(Some(Page::Erase(Erase::new(self.games))), cx)
            }
            MenuEvent::Chosen(_) => self.turn_to(Some(Page::About(About::new())), cx),
        }
        None
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        match self.page {
            None => "settings",
            Some(Page::Music(_)) => MusicRoom::NAME,
            Some(Page::Controls(_)) => "controls",
            Some(Page::Erase(_)) => "erase",
            Some(Page::About(_)) => "about",
        }
    }

    fn is_menu(&self) -> bool {
        match &self.page {
            Some(Page::Controls(controls)) => !controls.is_listening(),
            _ => true,
        }
    }

    fn tune(&self) -> Option<Tune> {
        match &self.page {
            Some(Page::Music(music)) => Some(music.tune()),
            _ => None,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        self.settings = *cx.settings();
        let is_done = match &mut self.page {
            None => return self.update_list(cx),
            Some(Page::Music(music)) => music.update(cx),
            Some(Page::Controls(controls)) => controls.update(cx),
            Some(Page::Erase(erase)) => match erase.update(cx)? {
                Outcome::Erased(region) => return Some(Exit::Erased(region)),
                Outcome::Back => true,
            },
            Some(Page::About(about)) => about.update(cx),
        };
        self.settings = *cx.settings();
        if is_done {
            cx.play(Cue::Back);
            self.turn_to(None, cx);
        }
        None
    }

    fn stage(&mut self, scene: &mut Scene) {
        match &self.page {
            Some(Page::Music(music)) => music.stage(scene),
            _ => scene.drifting_backdrop(art::BACKDROP_HOME),
        }
    }

    fn draw(&self, ui: &mut Interface, save: &Save) {
        match &self.page {
            None => {
                let rows = rows(&self.settings, self.can_sleep);
                let note = self
                    .menu
                    .selected(&rows)
                    .map_or("", |item| note(item, self.settings.theme));
                self.menu.draw_screen(ui, "Settings", &rows, note);
            }
            Some(Page::Music(music)) => music.draw(ui),
            Some(Page::Controls(controls)) => controls.draw(ui, self.settings.mapping),
            Some(Page::Erase(erase)) => erase.draw(ui),
            Some(Page::About(about)) => about.draw(ui, save),
        }
    }
}
