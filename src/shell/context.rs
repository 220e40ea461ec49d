//! Everything that a screen can reach while it updates.

use core::task::Poll;

use super::dance::Dance;
use super::trophies::{TrophySet, WonTrophies};
use super::{FastPaths, Platform};
use crate::cost::{Budget, Cost};
use crate::save::Save;
use crate::save::settings::Settings;
use crate::ui::frame::Frame;
use crate::ui::{
    Action, Answer, Cue, Dialog, Effects, Event, Input, Menu, MenuEvent, Repeat, Rows, wrap,
};

pub(crate) struct Context {
    pub input: Input,
    pub save: Save,
    pub effects: Effects,
    pub budget: Budget,
    pub fast: FastPaths,
    pub platform: Platform,
    /// Whether the screen shows all that had been drawn before this frame.
    pub is_settled: bool,
    /// Whether this frame leaves the picture as it is, to open a game, and whether the last did.
    pub holds_picture: bool,
    pub was_picture_held: bool,
    /// Whether a result is counting up its figures.
    pub(crate) is_counting_up: bool,
    pub(crate) dance: Dance,
    pub(crate) frame: Frame,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) answer: Option<Answer>,
    pub(crate) needs_redraw: bool,
    pub(crate) needs_new_screen: bool,
    /// The trophies that are won and have yet to be announced.
    pub(crate) new_trophies: TrophySet,
    settings: Settings,
    entropy: u32,
    has_seeded: bool,
}

impl Context {
    pub(crate) const fn new(save: Save, fast: FastPaths) -> Self {
        Self {
            input: Input::new(),
            save,
            effects: Effects::new(),
            fast,
            platform: Platform::CONSOLE,
            is_settled: false,
            holds_picture: false,
            was_picture_held: false,
            is_counting_up: false,
            dance: Dance::STILL,
            frame: Frame::new(),
            dialog: None,
            answer: None,
            needs_redraw: false,
            needs_new_screen: false,
            budget: Budget::new(),
            new_trophies: TrophySet::NONE,
            settings: Settings::DEFAULT,
            entropy: 0,
            has_seeded: false,
        }
    }

    pub fn play(&mut self, cue: Cue) {
        self.frame.sound.play(cue);
    }

    pub fn trace(&mut self, event: Event) {
        self.frame.events.push(event).ok();
    }

    /// Takes back what this frame has played and traced.
    pub(crate) fn drop_cues_and_trace(&mut self) {
        self.frame.sound.drop_cues();
        self.frame.events.clear();
    }

    /// Gives the trophy of that number, which no record may prove, unless the player has it.
    /// It is announced when play stops.
    pub fn award(&mut self, trophy: u8) {
        let new = WonTrophies::add(&mut self.save, TrophySet::of(trophy));
        self.new_trophies = self.new_trophies.with(new);
    }

    /// Does a job that has only one slice, unless the frame has no time for jobs.
    pub fn run_once<T>(&mut self, cost: Cost, job: impl FnOnce(&mut Self) -> T) -> Poll<T> {
        if self.budget.holds_jobs {
            return Poll::Pending;
        }
        self.budget.spend(cost);
        Poll::Ready(job(self))
    }

    /// Does a slice of `qr` if it needs one, and has it drawn once it is done.
    pub fn make_qr(&mut self, qr: &mut crate::ui::qr::Qr) {
        if !qr.is_done() && self.budget.run(qr, (), crate::cost::QR_CODE).is_ready() {
            self.redraw();
        }
    }

    /// Has jobs run on this frame, even if drawing must wait for them.
    pub fn put_jobs_first(&mut self) {
        self.budget.holds_jobs = false;
    }

    /// Has the interface drawn again. Any press or repeat does so anyway.
    pub fn redraw(&mut self) {
        self.needs_redraw = true;
    }

    /// Fades out and starts the same screen on a fresh scene, for when all of it changes.
    pub fn refresh(&mut self) {
        (self.needs_new_screen, self.is_counting_up) = (true, false);
    }

    /// Shows `dialog`. The screen's next update comes when there is an [`answer`](Self::answer).
    pub fn ask(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.needs_redraw = true;
        self.input.swallow();
    }

    /// The same for a dialog that no press asked for. It waits for the buttons to rest.
    pub fn announce(&mut self, mut dialog: Dialog) {
        self.input.wait_for_rest();
        dialog.follow_rest(&self.input);
        self.ask(dialog);
    }

    /// Whether a result's show is under way, a game is being opened, or the buttons have yet to rest.
    pub fn is_waiting(&self) -> bool {
        self.is_counting_up || self.holds_picture || self.input.is_waiting_for_rest()
    }

    #[cfg(test)]
    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    /// What the player said to the last dialog, on the one frame after it closed.
    pub fn answer(&self) -> Option<Answer> {
        self.answer
    }

    /// Lets `menu` answer this frame's input. `rows` is called only if there is any.
    pub fn run_menu<T: Copy>(
        &mut self,
        menu: &mut Menu,
        rows: impl FnOnce() -> Rows<T>,
    ) -> Option<MenuEvent<T>> {
        self.needs_redraw |= menu.follow_rest(&self.input);
        if !self.input.any_repeats() {
            return None;
        }
        menu.update(&rows(), &self.input, &mut self.frame.sound)
    }

    /// Whether Back was pressed, in which case this plays its sound.
    pub fn backs_out(&mut self) -> bool {
        let is_pressed = self.input.pressed(Action::Back);
        if is_pressed {
            self.play(Cue::Back);
        }
        is_pressed
    }

    /// The same, for a page with nothing to choose, which Confirm closes too.
    pub fn closes_page(&mut self) -> bool {
        let is_pressed = self.input.pressed(Action::Back) || self.input.pressed(Action::Confirm);
        if is_pressed {
            self.play(Cue::Back);
        }
        is_pressed
    }

    /// Lets left, right, L and R turn through `count` pages. Returns whether they did.
    pub fn turn_page(&mut self, page: &mut usize, count: usize) -> bool {
        let step = self.input.pages().signum();
        let has_turned = step != 0 && count > 1;
        if has_turned {
            *page = wrap(*page, step, count);
            self.play(Cue::Adjust);
        }
        has_turned
    }

    /// A new seed. The console has no source of randomness, so it comes from
    /// the timing of every press so far and a count that survives power-off.
    pub fn seed(&mut self) -> u64 {
        if !core::mem::replace(&mut self.has_seeded, true) {
            let seedings = self.settings.seedings.wrapping_add(1);
            self.change_settings(Settings {
                seedings,
                ..self.settings
            });
        }
        self.mix_in(1);
        u64::from(self.settings.seedings) << 32 | u64::from(self.entropy)
    }

    /// The timing of the presses alone, for a seed that must leave the save as it is.
    pub fn entropy(&mut self) -> u32 {
        self.mix_in(1);
        self.entropy
    }

    pub(crate) fn mix_in(&mut self, value: u32) {
        self.entropy = self
            .entropy
            .rotate_left(7)
            .wrapping_add(value)
            .wrapping_mul(0x9e37_79b1);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) {
        self.save.put(&settings);
        self.load_settings();
    }

    pub(crate) fn load_settings(&mut self) {
        let settings = self.save.get_or_default::<Settings>();
        let repeat = Repeat {
            delay: settings.repeat_delay,
            interval: settings.repeat_interval,
        };
        self.input.configure(settings.mapping, repeat);
        self.frame.sound.music_volume = settings.music_volume;
        self.frame.sound.effects_volume = settings.effects_volume;
        self.settings = settings;
    }
}
