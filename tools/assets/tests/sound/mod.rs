//! The compiler for `sfx/`, and what can be checked of the sound without playing it.

mod format;
mod harmony;
mod xm;

use std::sync::LazyLock;

use quadrille_assets::sound::{Bank, Project};

/// What the build compiles into the ROM.
static BANK: LazyLock<Bank> = LazyLock::new(|| {
    let project = Project::read("../..".as_ref()).unwrap();
    project.compile().unwrap()
});
