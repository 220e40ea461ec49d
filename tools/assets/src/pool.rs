//! Compiles the medley's Craters levels, which need no tables for hints.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use quadrille_rules::craters::{Direction, Moves, SYMMETRIES, read};

/// The tables of the levels in `folder`. Codes and saved runs go by the order of
/// those in `pool.txt`, so new ones go in `calendar.txt`.
pub fn table(folder: &Path) -> Result<String> {
    let mut rows = read_by_par(&folder.join("pool.txt"))?;
    let count = rows.len();
    rows.extend(read_by_par(&folder.join("calendar.txt"))?);
    let mut by_par = Vec::from_iter(0..rows.len());
    by_par.sort_by_key(|&index| rows[index].0);
    let rows: String = rows.into_iter().map(|(_, row)| row).collect();
    Ok(format!(
        "pub(crate) static POOL: &[PoolLevel] = &[{rows}];\n\
         pub(crate) const MEDLEY_LEVELS: usize = {count};\n\
         pub(crate) static BY_PAR: &[usize] = &{by_par:?};\n"
    ))
}

/// Each level's par, and the level as Rust.
fn read_by_par(path: &Path) -> Result<Vec<(usize, String)>> {
    let mut rows = Vec::new();
    let text = crate::read_text(path).with_context(|| path.display().to_string())?;
    for entry in read(&text, "") {
        let entry = entry.map_err(|error| anyhow!(crate::describe(path, &error)))?;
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
    rows.sort_by_key(|&(par, _)| par);
    Ok(rows)
}
