//! Prints the quickest route that a search finds through each named stage of Snake, or through all.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use quadrille_assets::snake::{Levels, search};
use quadrille_rules::snake::Attempt;

/// A wide beam is usually the best, but can crowd out what a narrow one finds.
const WIDTHS: [usize; 3] = [300, 1000, 4000];

fn main() -> Result<()> {
    let names: Vec<_> = env::args().skip(1).collect();
    let levels = Levels::read_unproved(Path::new("levels/snake"))?;
    for name in &names {
        let is_known = levels.stages().any(|stage| stage.name == name);
        ensure!(is_known, "there is no stage called {name}");
    }
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|it| it == name);
    for stage in levels.stages().filter(|stage| is_wanted(stage.name)) {
        let found = WIDTHS.map(|width| search(Attempt::new(stage), true, width));
        match found.into_iter().flatten().min_by_key(|&(_, time)| time) {
            Some((route, time)) => println!("; {}, in {time}\nroute: {route}", stage.name),
            None => println!("; {}: no route was found", stage.name),
        }
    }
    Ok(())
}
