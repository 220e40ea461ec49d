//! The expedition's end: the last puzzle of each region with its mines flagged, and a last word.

use super::STOPS;
use super::map::LOOKS;
use crate::games::mines::Mines;
use crate::games::mines::built_in::REGIONS;
use crate::games::mines::tiles::frame;
use crate::shell::{Finale, Mood};
use crate::ui::{Colour, Interface, Rect, Scene, Style, WIDTH, art};

const FAREWELL: Rect = Rect::new(16, 72, 208, 58);

impl Finale for Mines {
    const CAPTIONS: &[&str] = &[
        "It began in a pasture,\nwith one number and its neighbour.",
        "In the marsh, the stones\nkept what they knew to themselves.",
        "The canyon left barely room\nto stand and think.",
        "At the works, each step\nhung on the one before it.",
        "On the summit, there was nothing\nleft to do but count.",
        "And under the stars,\nit all added up.",
    ];
    const CAPTION_Y: i32 = 104;
    const SLIDE_FRAMES: u32 = 224;

    fn stage_slide(&self, slide: usize, frames: u32, scene: &mut Scene) {
        scene.backdrop(LOOKS[slide.min(LOOKS.len() - 1)].ground, 0, 0);
        let mascot = Mood::Cheering.animate(art::MASCOT_MINES, frames);
        let Some((_, [.., puzzle])) = REGIONS.get(slide) else {
            scene.sprite(art::TROPHY, WIDTH / 2 + 4, 32);
            return scene.sprite(mascot, WIDTH / 2 - 36, 32);
        };
        // A row at a time, and then again, in case the scene has been cleared.
        let (width, height) = (i32::from(puzzle.width), i32::from(puzzle.height));
        let (left, y) = (17 - width / 2, frames as usize / 4 % height as usize);
        for x in (0..width).filter(|x| puzzle.absent[y] >> x & 1 == 0) {
            let face = if puzzle.mines[y] >> x & 1 == 0 {
                0
            } else {
                frame::FLAG
            };
            scene.tiles(
                left + x,
                7 - height / 2 + y as i32,
                art::MINES_8.frame(face),
            );
        }
        scene.sprite(mascot, 8 * left - 40, 44);
    }

    fn draw_closing_slide(&self, ui: &mut Interface) {
        let (stars, all) = (&self.map.stars, STOPS.len());
        let (wins, stars) = (stars.wins(), stars.total());
        let parting = match (wins == all, stars == 3 * all) {
            (_, true) => "Every star. Nothing was left to chance.",
            (true, _) => "Every stop won. Now, about those stars…",
            _ => "Some stops are still waiting for you.",
        };
        let (x, y, centred) = (FAREWELL.centre_x(), FAREWELL.y, Style::TEXT.centred());
        ui.window(FAREWELL);
        let title = Style::TITLE.colour(Colour::Accent).centred();
        ui.text(x, y + 8, title, "Never a guess");
        let counts = format_args!("⚑ {wins} of {all}     ★ {stars} of {}", 3 * all);
        ui.text(x, y + 26, centred.colour(Colour::Gold), counts);
        ui.text(x, y + 40, centred, parting);
        ui.prompts("Ⓐ The end");
    }
}
