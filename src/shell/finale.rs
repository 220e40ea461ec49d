//! The page that follows a game's last level: captioned slides, and then a closing one.

use super::{Context, Game, Go, Page};
use crate::save::Save;
use crate::ui::{Action, Cue, Interface, Rect, Scene, Style};

pub(crate) trait Finale: Game {
    /// Two lines for each slide but the closing one.
    const CAPTIONS: &[&str] = &[];
    /// The top of their window.
    const CAPTION_Y: i32 = 0;
    /// How long each stays without a press.
    const SLIDE_FRAMES: u32 = 0;

    /// Makes the sounds and the confetti of the closing slide, which is `frames` old.
    fn cheer(frames: u32, cx: &mut Context) {
        if frames == 0 {
            cx.play(Cue::Record);
        } else if frames % 256 == 16 {
            cx.effects.confetti();
        }
    }

    /// The slide after the last caption's is the closing one.
    fn stage_slide(&self, slide: usize, frames: u32, scene: &mut Scene);

    fn draw_closing_slide(&self, ui: &mut Interface);
}

pub(crate) struct FinalePage {
    slide: usize,
    frames: u32,
}

impl FinalePage {
    pub const fn new() -> Self {
        Self {
            slide: 0,
            frames: 0,
        }
    }
}

impl<G: Finale> Page<G> for FinalePage {
    fn enter(&mut self, _: &mut G, _: &mut Context) {
        *self = Self::new();
    }

    fn update(&mut self, _: &mut G, cx: &mut Context) -> Go<G> {
        self.frames = self.frames.saturating_add(1);
        let closing = G::CAPTIONS.len();
        let skips = cx.input.pressed(Action::Back);
        let is_pressed = skips || cx.input.pressed(Action::Confirm);
        let is_over = is_pressed && self.slide == closing;
        if self.slide < closing && (is_pressed || self.frames == G::SLIDE_FRAMES) {
            self.slide = if skips { closing } else { self.slide + 1 };
            self.frames = 0;
            cx.refresh();
        }
        if self.slide == closing {
            G::cheer(self.frames, cx);
        }
        if is_over { Go::Result } else { Go::Nowhere }
    }

    fn stage(&mut self, game: &mut G, scene: &mut Scene) {
        game.stage_slide(self.slide, self.frames, scene);
    }

    fn draw(&self, game: &G, ui: &mut Interface, _: &Save) {
        let Some(caption) = G::CAPTIONS.get(self.slide) else {
            return game.draw_closing_slide(ui);
        };
        let window = Rect::new(16, G::CAPTION_Y, 208, 31);
        ui.window(window);
        ui.paragraph(window.inset(6, 6), Style::TEXT.centred(), caption);
        ui.prompts("Ⓐ Next    Ⓑ Skip");
    }
}
