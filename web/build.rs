//! Writes the page's art from `gfx/`, for `tools/build.ts` to find in `OUT_DIR`.

use std::path::Path;

use quadrille_assets::art;

const PICTURES: [&str; 7] = [
    "LOGO",
    "BALLROOM_WALL",
    "BALLROOM_FLOOR",
    "MASCOT_MINES",
    "MASCOT_CRATERS",
    "MASCOT_SNAKE",
    "MASCOT_SWAP",
];

fn main() {
    quadrille_assets::build(&["../gfx"], || {
        art::site::files(&art::read_folder(Path::new("../gfx"))?, &PICTURES)
    });
}
