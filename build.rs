//! Compiles `gfx/`, `levels/` and the names in `sfx/` into tables for the core.

use std::path::Path;

use quadrille_assets::{art, expedition, levels, mazes, pool, school, snake, sound, swap};

fn main() {
    quadrille_assets::build(&["gfx", "levels", "sfx"], || {
        let (levels, win_tables) = levels::tables(Path::new("levels"))?;
        let (book, book_tables) = swap::tables(
            Path::new("levels/swap"),
            Path::new("levels/medley/swap.txt"),
        )?;
        Ok(vec![
            ("art.rs", art::tables(Path::new("gfx"))?.into()),
            (
                "sound_names.rs",
                sound::names::enums(Path::new("."))?.into(),
            ),
            ("levels.rs", levels.into()),
            ("win_tables.bin", win_tables),
            (
                "snake.rs",
                snake::Levels::read(Path::new("levels/snake"))?
                    .to_rust()
                    .into(),
            ),
            ("book.rs", book.into()),
            ("book_tables.bin", book_tables),
            (
                "expedition.rs",
                expedition::table(Path::new("levels/expedition"))?.into(),
            ),
            ("mazes.rs", mazes::table(Path::new("levels/mazes"))?.into()),
            ("pool.rs", pool::table(Path::new("levels/medley"))?.into()),
            (
                "school.rs",
                school::table(Path::new("levels/school"))?.into(),
            ),
        ])
    });
}
