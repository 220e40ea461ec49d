//! Adds our linker script, and compiles the XM test card that the jukebox plays.

use quadrille_assets::sound::emit_module;
use quadrille_assets::sound::xm::{self, test_card};

fn main() {
    println!(
        "cargo::rustc-link-arg=-T{}/boot.ld",
        env!("CARGO_MANIFEST_DIR")
    );
    quadrille_assets::build(&["boot.ld"], || {
        let card = xm::Tune::read(&test_card::save(&test_card::module())?)?;
        Ok(vec![("test_card.rs", emit_module(&card).into())])
    });
}
