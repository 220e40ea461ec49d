//! Spreads the drawing over frames, and hides a new screen until it is whole.

use super::frame::{Frame, View};
use super::interface::{Band, Interface};
use super::scene::{Effects, Scene};
use crate::preferences::Mapping;
use crate::preferences::Theme;

/// The cycles of a frame for drawing and jobs together. Music and agb's own
/// work take about a quarter of a frame more.
const FRAME_BUDGET: i32 = 92_000;
/// On a busy frame, the board and the interface still get this much each, so
/// that a press shows at once.
const LEAST_BUDGET: i32 = 16_000;

/// A visible interface may go this far past the budget before it waits a frame.
const OVERDRAFT: i32 = 50_000;

const BLACK: u8 = View::BLACK.darkness;
const FADE_OUT_STEP: u8 = 6;
const FADE_IN_STEP: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The old screen's picture is frozen and darkening.
    Leaving,
    /// All is black while the new screen is uploaded.
    Loading,
    /// The new screen is brightening, or fully shown.
    Showing,
}

/// Whatever is on the screen.
pub(crate) trait Subject {
    /// Sets out the scene. Called on nearly every frame.
    fn stage(&mut self, scene: &mut Scene);
    /// Describes the whole interface. Called when it may have changed.
    fn draw(&mut self, ui: &mut Interface);
}

/// The settings that change how everything is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub theme: Theme,
    pub is_calm: bool,
    pub mapping: Mapping,
}

pub(crate) struct Canvas {
    pub scene: Scene,
    pub interface: Interface,
    phase: Phase,
    fade: u8,
    needs_redraw: bool,
    /// What the last redraw cost, as a guess at the next, and whether that one has been put off.
    redraw_cost: i32,
    has_waited: bool,
}

impl Canvas {
    pub const fn new() -> Self {
        Self {
            scene: Scene::new(),
            interface: Interface::new(),
            phase: Phase::Loading,
            fade: BLACK,
            needs_redraw: true,
            redraw_cost: 0,
            has_waited: false,
        }
    }

    /// Fades out, in place of drawing this frame. What is drawn next is a new screen.
    pub fn begin_screen(&mut self, frame: &mut Frame) {
        self.scene.begin_screen();
        self.needs_redraw = true;
        self.phase = Phase::Leaving;
        self.fade = self.fade.max(frame.view.darkness);
        self.fade_out(frame);
    }

    pub fn request_redraw(&mut self) {
        self.needs_redraw = true;
    }

    pub fn needs_redraw(&self) -> bool {
        self.needs_redraw
    }

    /// Warns that the next redraw will be nothing like the last, and may be large.
    pub fn expect_whole_redraw(&mut self) {
        self.redraw_cost = FRAME_BUDGET;
    }

    pub fn is_black(&self) -> bool {
        self.fade == BLACK
    }

    /// Whether the screen shows all that has been drawn.
    pub fn is_settled(&self) -> bool {
        self.fade == 0 && self.is_complete()
    }

    fn is_complete(&self) -> bool {
        !self.needs_redraw && self.scene.is_complete() && self.interface.is_painted()
    }

    fn fade_out(&mut self, frame: &mut Frame) {
        self.fade = (self.fade + FADE_OUT_STEP).min(BLACK);
        frame.view.darkness = self.fade;
        frame.view.darkens_interface = true;
        if self.fade == BLACK {
            self.phase = Phase::Loading;
            frame.sprites.clear();
            frame.forgets_sprites = true;
        }
    }

    /// Describes the interface again, unless that would overrun the `cycles`
    /// that are left and it has not already waited. Returns what it cost.
    fn redraw(&mut self, subject: &mut impl Subject, mapping: Mapping, cycles: i32) -> i32 {
        let has_time = match self.phase {
            Phase::Showing => self.redraw_cost < cycles + OVERDRAFT,
            _ => cycles > FRAME_BUDGET / 2,
        };
        self.has_waited = !has_time && !self.has_waited;
        if self.has_waited {
            return 0;
        }
        self.needs_redraw = false;
        self.redraw_cost = self.interface.redraw(mapping, |ui| subject.draw(ui));
        self.redraw_cost
    }

    /// Draws as much of `subject` into `frame` as there is time for, after jobs
    /// have `spent` some of the frame's cycles.
    pub fn draw(
        &mut self,
        subject: &mut impl Subject,
        effects: &mut Effects,
        look: Look,
        spent: i32,
        paint: fn(&mut Band),
        frame: &mut Frame,
    ) {
        frame.forgets_sprites = self.scene.set_look(look.theme, look.is_calm);
        // A fresh scene is a frame's work in itself.
        let is_fresh = self.scene.is_fresh();
        let mut cycles = FRAME_BUDGET - spent;
        let mut shake = (0, 0);
        cycles -= self.scene.restage(|scene| {
            subject.stage(scene);
            shake = effects.stage(scene);
        });
        if self.needs_redraw && !is_fresh {
            cycles -= self.redraw(subject, look.mapping, cycles);
        }

        if self.phase == Phase::Leaving {
            return self.fade_out(frame);
        }
        if !is_fresh {
            cycles = self.scene.upload(frame, cycles.max(LEAST_BUDGET));
            let limit = if self.phase == Phase::Showing {
                -OVERDRAFT
            } else {
                0
            };
            if !self.interface.is_painted() && cycles > limit {
                self.interface.paint(frame, cycles.max(LEAST_BUDGET), paint);
            }
        }
        if self.phase == Phase::Loading {
            // The sprites wait for the next frame, since loading them is work too.
            if self.is_complete() {
                self.phase = Phase::Showing;
            }
            return;
        }
        self.scene.show(frame, shake);
        self.fade = self.fade.saturating_sub(FADE_IN_STEP);
        if self.fade > 0 {
            frame.view.darkness = frame.view.darkness.max(self.fade);
            frame.view.darkens_interface = true;
        }
    }
}
