//! Compiles `sfx/` into the samples and tracks that the ROM plays.

use std::path::Path;

use quadrille_assets::sound::{self, Project};

fn main() {
    quadrille_assets::build(&["../sfx"], || {
        let bank = Project::read(Path::new(".."))?.compile()?;
        Ok(sound::emit(&bank).into())
    });
}
