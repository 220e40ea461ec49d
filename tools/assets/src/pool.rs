//! Compiles the medley's Craters levels, which need no tables for hints.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use quadrille_rules::craters::{Direction, Moves, SYMMETRIES, read};

/// The levels in `folder` as a Rust array, in order of par.
pub fn table(folder: &Path) -> Result<String> {
    let mut rows = Vec::new();
    for path in crate::files(folder, "txt")? {
        let text = crate::read_text(&path).with_context(|| path.display().to_string())?;
        for entry in read(&text, "") {
            let entry = entry.map_err(|error| anyhow!(crate::describe(&path, &error)))?;
            let place = format!("{}:{}", path.display(), entry.line);
            let start = entry.level.position();
            let start = start.map_err(|lack| anyhow!("{place}: {lack}"))?;
            let moves = entry.solution.into_iter().flat_map(Moves::iter);
            let solution: String = moves.map(Direction::letter).collect();
            ensure!(!solution.is_empty(), "{place}: it needs a solution");
            ensure!(
                (0..SYMMETRIES).all(|symmetry| start.reflected(symmetry).is_some()),
                "{place}: it is too wide to be turned"
            );
            let (name, snapshot) = (entry.level.name(), start.snapshot());
            let row = format!(
                "PoolLevel {{ name: {name:?}, solution: {solution:?}, snapshot: &{snapshot:?} }},\n"
            );
            rows.push((solution.len(), row));
        }
    }
    rows.sort_by_key(|&(par, _)| par);
    let rows: String = rows.into_iter().map(|(_, row)| row).collect();
    Ok(format!("[{rows}]"))
}
