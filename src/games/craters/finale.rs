//! The campaign's finale: a walk home through the ten worlds, and a last word.

use super::Craters;
use super::look::Look;
use crate::shell::Finale;
use crate::ui::{Colour, Interface, Picture, Rect, Scene, Style, WIDTH, art};
use quadrille_rules::Direction;

const PATH_Y: i32 = 64;
const FAREWELL: Rect = Rect::new(16, 62, 208, 80);

/// What is passed in each world, from the last back to the first.
const KEEPSAKES: [Picture; 10] = [
    art::FLAG.frame(1),
    art::CRACKED_CRUST,
    art::CRATER,
    art::COIN.frame(0),
    art::CRACKED_ICE,
    art::METAL_CRATE,
    art::BOMB.frame(0),
    art::ONE_WAY.frame(3),
    art::KEY,
    art::CRATE,
];

impl Finale for Craters {
    const CAPTIONS: &[&str] = &[
        "The Clockwork has struck twelve.\nIt is time to go home.",
        "Out across the Caldera,\nwithout stopping to look down,",
        "by way of the Moon,\nwhich has craters to spare,",
        "back through the Temple,\nwith pockets full of coins,",
        "over the Glacier,\ntreading lightly,",
        "past the Foundry,\nwhere nothing would break,",
        "and the Quarry,\nwhere everything did,",
        "round the Harbour,\nwith the current for once,",
        "through the Keep,\nwhose doors all stand open,",
        "and into the Meadow,\nwhere it began with one crate.",
    ];
    const CAPTION_Y: i32 = 104;
    const SLIDE_FRAMES: u32 = 192;

    fn stage_slide(&self, slide: usize, frames: u32, scene: &mut Scene) {
        let look = Look::of_world((KEEPSAKES.len() - 1).saturating_sub(slide));
        let beat = frames as usize / 8;
        let Some(&keepsake) = KEEPSAKES.get(slide) else {
            scene.backdrop(look.floor(), 0, 0);
            scene.sprite(art::TROPHY, WIDTH / 2 - 16, 24);
            scene.sprite(art::PLAYER_CHEER.frame(beat / 2 % 2), WIDTH / 2 - 40, 38);
            scene.sprite(art::FLAG.frame(1 + beat / 2 % 2), WIDTH / 2 + 24, 38);
            return;
        };
        // The ground slides to the right under a player who walks to the left.
        let shift = frames as i32;
        scene.backdrop(look.floor(), shift, 0);
        scene.place_board(shift, 0);
        if scene.is_fresh() {
            for column in (0..32).step_by(2) {
                scene.tiles(column, PATH_Y / 8 - 6, look.wall());
                scene.tiles(column, PATH_Y / 8 + 3, look.wall());
            }
            for column in [2, 12, 22] {
                scene.tiles(column, PATH_Y / 8 - 3, keepsake);
            }
        }
        scene.sprite(
            art::PLAYER.frame(Direction::Left as usize * 3 + 1 + beat % 2),
            WIDTH / 2 - 8,
            PATH_Y,
        );
    }

    fn draw_closing_slide(&self, ui: &mut Interface) {
        let campaign = &self.campaign;
        let (wins, stars) = (campaign.wins(), campaign.total_stars());
        let all = campaign.library.level_count();
        let (x, y) = (FAREWELL.centre_x(), FAREWELL.y);
        let parting = match (wins == all, stars == all * 3) {
            (_, true) => "Every level at par. There is no better.",
            (true, _) => "Every level won. Now, about those stars…",
            _ => "Some craters are still waiting for you.",
        };
        ui.window(FAREWELL);
        ui.text(
            x,
            y + 8,
            Style::TITLE.colour(Colour::Accent).centred(),
            "Home at last",
        );
        ui.text(
            x,
            y + 26,
            Style::TEXT.colour(Colour::Gold).centred(),
            format_args!("⚑ {wins} of {all}     ★ {stars} of {}", all * 3),
        );
        ui.text(x, y + 39, Style::TEXT.centred(), parting);
        let credit = "After the rules of Crates & Craters,\nby Stefan Todoran.";
        ui.paragraph(
            Rect {
                y: y + 53,
                ..FAREWELL.inset(6, 0)
            },
            Style::TEXT.colour(Colour::Muted).centred(),
            credit,
        );
        ui.prompts("Ⓐ The end");
    }
}
