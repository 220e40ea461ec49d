//! Compiles `gfx/` and `levels/` into tables for the core.

use std::path::Path;

use quadrille_assets::{art, levels, mazes};

fn main() {
    quadrille_assets::build(&["gfx", "levels"], || {
        Ok(vec![
            ("art.rs", art::tables(Path::new("gfx"))?.into()),
            ("levels.rs", levels::tables(Path::new("levels"))?.into()),
            ("mazes.rs", mazes::table(Path::new("levels/mazes"))?.into()),
        ])
    });
}
