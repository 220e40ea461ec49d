//! Compiles `sfx/` into samples and tracks.

use std::path::Path;

use quadrille_assets::sound::{self, Project};

fn main() {
    quadrille_assets::build(&["../sfx"], || {
        let bank = Project::read(Path::new(".."))?.compile()?;
        Ok(sound::emit(&bank).into())
    });
}
