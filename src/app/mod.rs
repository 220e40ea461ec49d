//! The whole cartridge, as a function from buttons to frames.

mod codes;
mod demo;
mod home;
mod notices;
mod records;
mod router;
mod settings;
mod sleep;
mod trophy_banner;
mod version_1;

use core::task::Poll;

use crate::cost::{self, Budget};
use crate::link::{Cable, Unplugged};
use crate::preferences::Buttons;
use crate::save::{Save, Status, Storage};
use crate::shell::{Context, Exit, FastPaths, Platform, Screen, Work};
use crate::ui::canvas::{Canvas, Look, Subject};
use crate::ui::frame::Frame;
use crate::ui::{Colour, Combination, Dialog, Effects, Event, Interface, Scene, WIDTH, art};
use notices::Notices;
#[cfg(test)]
pub(crate) use records::fill;
use router::Router;
use sleep::Sleep;
use trophy_banner::TrophyBanner;

const FRAMES_A_MINUTE: u32 = 3584;
/// A frame that has been charged more than this leaves saving to the next.
const BUSY_FRAME: i32 = cost::REST.cycles + 100_000;
/// Saving gives way to drawing for at most this many frames in a row.
const SAVE_PATIENCE: u8 = 8;
/// The save mark stays this many frames, or it would be too brief to see.
const SAVE_MARK_FRAMES: u8 = 20;

/// Menus, games, editor and saves.
///
/// It is too large for the GBA's stack: make it from a constant.
pub struct App {
    cx: Context,
    canvas: Canvas,
    router: Router,
    notices: Notices,
    trophy_banner: TrophyBanner,
    screen_name: &'static str,
    frames: u32,
    /// The frames in a row in which no button was down and sleep was allowed.
    frames_toward_sleep: u32,
    save_mark_frames: u8,
    frames_since_save_step: u8,
}

impl App {
    /// The frames between power-on and the first [`update`](Self::update).
    ///
    /// The ROM waits out whatever start-up leaves of them, so that a key script
    /// plays the same there and on a desktop, whatever the save holds.
    pub const START_UP_FRAMES: u32 = 26;

    /// Every entry of the shared table of costs, and of each game's.
    pub fn costs() -> impl Iterator<Item = &'static cost::Entry> {
        let tables = [&cost::TABLE].into_iter().chain(crate::games::COSTS);
        tables.copied().flatten().copied()
    }

    /// A cartridge that has not been switched on.
    pub const fn new(fast: FastPaths) -> Self {
        Self {
            cx: Context::new(Save::new(), fast),
            canvas: Canvas::new(),
            router: Router::new(),
            notices: Notices::new(),
            trophy_banner: TrophyBanner::new(),
            screen_name: "",
            frames: 0,
            frames_toward_sleep: 0,
            save_mark_frames: 0,
            frames_since_save_step: 0,
        }
    }

    /// Hands over what `quadrille rom add-pack` has put in the ROM. Call it before [`App::power_on`].
    pub fn attach(&mut self, added: &'static [u8]) {
        self.router.games.attach(added);
    }

    /// Says what it runs on, if that is not [`Platform::CONSOLE`]. Call it before [`App::power_on`].
    pub fn set_platform(&mut self, platform: Platform) {
        self.cx.platform = platform;
    }

    /// Says what the local date is. It may be called at any time.
    pub fn set_today(&mut self, today: Option<quadrille_rules::Day>) {
        self.cx.platform.today = today;
    }

    /// Reads the save. Call it once, before the first update.
    pub fn power_on(&mut self, storage: &mut dyn Storage) {
        let findings = self.cx.save.load(storage);
        self.notices.note_findings(findings);
        self.cx.load_settings();
        self.router.start(&mut self.cx);
    }

    /// Plays one frame with `buttons` held.
    pub fn update(&mut self, buttons: Buttons, storage: &mut dyn Storage) -> &Frame {
        self.update_linked(buttons, storage, &mut Unplugged)
    }

    /// The same, on a console that has a port for the link cable.
    pub fn update_linked(
        &mut self,
        buttons: Buttons,
        storage: &mut dyn Storage,
        cable: &mut dyn Cable,
    ) -> &Frame {
        self.cx.budget = self.cx.frame.begin();
        self.cx.budget.holds_jobs = self.canvas.is_starved();
        self.cx.is_settled = self.canvas.is_settled();
        self.cx.was_picture_held = core::mem::take(&mut self.cx.holds_picture);
        self.read(buttons);
        self.router.use_cable(cable, &mut self.cx);
        self.respond();
        if !self.cx.holds_picture {
            self.save(storage);
            self.show();
        } else if self.router.is_opening_game() {
            self.canvas.darken(&mut self.cx.budget, &mut self.cx.frame);
        }
        &self.cx.frame
    }

    /// Pauses any game and puts it in the save, because the player has looked away.
    /// Go on with updates while it [is saving](Self::is_saving).
    pub fn pause(&mut self) {
        self.router.interrupt(&mut self.cx);
    }

    /// Whether some change has yet to reach the storage.
    pub fn is_saving(&self) -> bool {
        self.cx.save.is_writing()
    }

    /// Says whether the storage is only a copy, which a browser has refused to keep.
    /// The player is told when it becomes so.
    pub fn set_storage_refused(&mut self, is_refused: bool) {
        if core::mem::replace(&mut self.cx.save.is_refused, is_refused) != is_refused {
            self.cx.redraw();
        }
    }

    /// The frame that the last update made.
    pub fn frame(&self) -> &Frame {
        &self.cx.frame
    }

    /// What the last update was charged for.
    pub fn budget(&self) -> &Budget {
        &self.cx.budget
    }

    /// Each line of text that is highlighted as the choice of a menu.
    pub fn highlighted(&self) -> impl Iterator<Item = impl Iterator<Item = char>> {
        self.canvas.interface.text_in(Some(Colour::OnAccent))
    }

    /// Each line of text on the screen.
    pub fn text(&self) -> impl Iterator<Item = impl Iterator<Item = char>> {
        self.canvas.interface.text_in(None)
    }

    pub(crate) fn is_in_menu(&mut self) -> bool {
        self.cx.dialog.is_some() || self.router.with_screen(|screen| screen.is_menu())
    }

    #[inline(never)]
    fn read(&mut self, buttons: Buttons) {
        self.frames = self.frames.wrapping_add(1);
        let in_menu = self.is_in_menu();
        self.cx.input.update(buttons, in_menu);
        if self.cx.input.is_active() {
            self.cx
                .mix_in(self.frames << 10 | u32::from(buttons.bits()));
        }
        self.cx.budget.spend(cost::UPDATE);
        if self.cx.input.any_repeats() {
            self.cx.budget.spend(cost::PRESS);
            self.canvas.hurry();
            self.cx.redraw();
        }
    }

    #[inline(never)]
    fn respond(&mut self) {
        let Self {
            cx,
            router,
            notices,
            trophy_banner,
            ..
        } = self;
        let is_asleep = router.sleep().is_some();
        let sleep_frames = u32::from(cx.settings().sleep_minutes) * FRAMES_A_MINUTE;
        let combination = cx.input.combination();
        router.prepare(cx);
        self.frames_toward_sleep = match cx.input.idle_frames() > 0 && router.may_sleep() {
            true => self.frames_toward_sleep.saturating_add(1),
            false => 0,
        };
        let is_idle_too_long = sleep_frames != 0 && self.frames_toward_sleep >= sleep_frames;
        let wants_sleep = is_idle_too_long || combination == Some(Combination::Sleep);
        if is_asleep {
            router.update(cx);
        } else if wants_sleep && cx.platform.can_sleep {
            router.follow(Exit::Sleep, cx);
        } else if combination == Some(Combination::Home) {
            cx.dialog = None;
            router.follow(Exit::Home, cx);
        } else if let Some(dialog) = &mut cx.dialog {
            cx.needs_redraw |= dialog.follow_rest(&cx.input);
            cx.answer = dialog.update(&cx.input, &mut cx.frame.sound);
            if cx.answer.is_some() {
                cx.dialog = None;
                cx.input.swallow();
                if !notices.take_answer(cx) {
                    router.update(cx);
                }
                cx.answer = None;
            }
        } else if let Some(notice) = notices.due(&cx.save) {
            router.interrupt(cx);
            cx.announce(notice);
        } else {
            router.update(cx);
        }

        let (name, tune, cost) = router.after_update(cx);
        cx.budget.spend_any(cost);
        // Names are constants, so on most frames the addresses settle it.
        if !core::ptr::eq(name, self.screen_name) && name != self.screen_name {
            cx.trace(Event::Screen(name));
            cx.budget.spend(cost::CHANGE_SCREEN);
            trophy_banner.withdraw(cx);
        }
        trophy_banner.update(router, cx);
        self.screen_name = name;
        cx.frame.sound.tune = tune;
        cx.dance.follow(tune);
    }

    #[inline(never)]
    fn save(&mut self, storage: &mut dyn Storage) {
        let cx = &mut self.cx;
        self.save_mark_frames = self.save_mark_frames.saturating_sub(1);
        cx.budget
            .spend(cx.save.take_bytes_put() as i32 * cost::PUT_BYTE);
        if cx.save.take_hold() || !cx.save.is_writing() {
            return;
        }
        self.save_mark_frames = SAVE_MARK_FRAMES;
        self.frames_since_save_step = self.frames_since_save_step.saturating_add(1);
        let is_drawing = cx.needs_redraw;
        // A frame with a press has the most to do, and saving can always wait for one.
        if cx.input.any_pressed()
            || cx.needs_new_screen
            || cx.budget.spent() > BUSY_FRAME
            || is_drawing && self.frames_since_save_step <= SAVE_PATIENCE
        {
            return;
        }
        self.frames_since_save_step = 0;
        let cycles = if cx.save.chip().is_flash() {
            cost::SAVE_TO_FLASH
        } else {
            cost::SAVE
        };
        if cx.budget.run(&mut cx.save, storage, cycles) == Poll::Ready(Status::Working) {
            cx.trace(Event::Saved);
        }
    }

    #[inline(never)]
    fn show(&mut self) {
        let Self {
            cx, canvas, router, ..
        } = self;
        let is_dark = router.sleep().is_some_and(Sleep::is_dark);
        cx.frame.asleep =
            is_dark && canvas.is_black() && !cx.save.is_writing() && cx.input.idle_frames() > 0;
        if core::mem::take(&mut cx.needs_redraw) {
            canvas.request_redraw();
        }
        if core::mem::take(&mut cx.needs_new_screen) || is_dark {
            cx.effects = Effects::new();
            cx.budget.spend(cost::NEW_SCREEN);
            return canvas.begin_screen(&mut cx.budget, &mut cx.frame);
        }
        let settings = cx.settings();
        let look = Look {
            theme: settings.theme,
            is_calm: !settings.shakes_and_flashes,
            mapping: settings.mapping,
        };
        let is_awake = router.sleep().is_none();
        router.with_screen(|screen| {
            let mut layers = Layers {
                dialog: cx.dialog.as_ref().filter(|_| is_awake),
                screen,
                trophy_banner: &self.trophy_banner,
                save: &cx.save,
                shows_save_mark: self.save_mark_frames > 0,
            };
            canvas.draw(
                &mut layers,
                &mut cx.effects,
                look,
                &mut cx.budget,
                cx.fast.paint,
                &mut cx.frame,
            );
        });
    }
}

/// The screen, with any message, dialog and the save mark over it.
struct Layers<'a> {
    screen: &'a mut dyn Screen,
    trophy_banner: &'a TrophyBanner,
    dialog: Option<&'a Dialog>,
    save: &'a Save,
    shows_save_mark: bool,
}

impl Subject for Layers<'_> {
    fn stage(&mut self, scene: &mut Scene) {
        if let Some(cost) = self.screen.cost(Work::Stage) {
            scene.spend(cost);
        }
        self.trophy_banner.stage_over(self.screen, scene);
        if self.dialog.is_some() {
            // A menu's board is only a picture in one of its windows.
            if self.screen.is_menu() {
                scene.hide_board();
            }
            scene.dim();
        }
        if self.shows_save_mark {
            let blink = if scene.is_calm() {
                0
            } else {
                scene.frames() as usize / 8 % 2
            };
            scene.front_sprite(art::SAVE_MARK.frame(blink), WIDTH - 10, 4);
        }
    }

    fn draw(&mut self, ui: &mut Interface) {
        if let Some(cost) = self.screen.cost(Work::Draw) {
            ui.spend(cost);
        }
        let Some(dialog) = self.dialog else {
            return self.trophy_banner.draw_over(self.screen, ui, self.save);
        };
        ui.only_top_bar(|ui| self.screen.draw(ui, self.save));
        dialog.draw(ui);
    }
}

/// What tests may reach.
#[cfg(test)]
impl App {
    pub(crate) fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub(crate) fn context(&self) -> &Context {
        &self.cx
    }

    pub(crate) fn change_settings(&mut self, settings: crate::save::settings::Settings) {
        self.cx.change_settings(settings);
        self.cx.redraw();
    }

    pub(crate) fn plug_in_example(&mut self) {
        self.router.games.plug_in_example();
    }

    pub(crate) fn modes(&self) -> &crate::modes::Modes {
        &self.router.modes
    }

    pub(crate) fn modes_mut(&mut self) -> &mut crate::modes::Modes {
        &mut self.router.modes
    }

    pub(crate) fn games_mut(&mut self) -> &mut crate::games::Games {
        &mut self.router.games
    }

    pub(crate) fn games(&self) -> &crate::games::Games {
        &self.router.games
    }
}
