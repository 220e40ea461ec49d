//! Compiles `sfx/` into the samples and tracks that the ROM plays, and the
//! test card that the jukebox adds to them.

use std::path::Path;

use quadrille_assets::sound::xm::{self, test_card};
use quadrille_assets::sound::{self, Project};

fn main() {
    println!("cargo::rerun-if-changed=boot.ld");
    println!(
        "cargo::rustc-link-arg=-T{}/boot.ld",
        env!("CARGO_MANIFEST_DIR")
    );
    quadrille_assets::build(&["../sfx"], || {
        let bank = Project::read(Path::new(".."))?.compile()?;
        let card = xm::Tune::read(&test_card::save(&test_card::module())?)?;
        let mut files = Vec::from(sound::emit(&bank));
        files.push(("test_card.rs", sound::emit_module(&card).into()));
        Ok(files)
    });
}
