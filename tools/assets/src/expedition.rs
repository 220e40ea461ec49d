//! Compiles `levels/expedition/*.txt`, the puzzles of Mines, into a table. Each file is a region.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use quadrille_rules::Job;
use quadrille_rules::mines::puzzle::{Entry, Puzzle, read};
use quadrille_rules::mines::{Action, Finding, Goal, Search};
use quadrille_rules::text::decode_text;

use crate::levels::world_name;

/// The map has a look, and places between its challenges, for just so many.
const REGIONS: usize = 6;
const PUZZLES_A_REGION: usize = 9;
/// Higher ids are the challenges'.
const MAX_ID: u8 = 100;

/// The regions in `folder`, in the order of their file names, as a Rust array, or every fault in them.
pub fn table(folder: &Path) -> Result<String> {
    let (mut ids, mut faults, mut table) = (HashMap::new(), Vec::new(), String::new());
    let paths = crate::files(folder, "txt")?;
    for path in &paths {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let (text, mut puzzles) = (decode_text(&bytes), Vec::new());
        let earlier_faults = faults.len();
        for entry in read(&text) {
            match entry {
                Ok(Entry { puzzle, line }) => {
                    faults.extend(check(&puzzle, &mut ids).err().map(|cause| {
                        format!("{}:{line}: \"{}\": {cause}", path.display(), puzzle.name)
                    }));
                    puzzles.push(puzzle);
                }
                Err(fault) => faults.push(crate::describe(path, &fault)),
            }
        }
        if faults.len() == earlier_faults && puzzles.len() != PUZZLES_A_REGION {
            let (path, count) = (path.display(), puzzles.len());
            faults.push(format!(
                "{path}: a region has {PUZZLES_A_REGION} puzzles, and this has {count}"
            ));
        }
        let name = world_name(&path.file_stem().unwrap_or_default().to_string_lossy());
        table += &format!("({name:?}, {puzzles:?}),");
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    let (folder, count) = (folder.display(), paths.len());
    ensure!(
        count == REGIONS,
        "{folder} must have {REGIONS} .txt files, one for each region, and has {count}"
    );
    Ok(format!("[{table}]"))
}

/// `ids` has the name of the puzzle that has each.
fn check(puzzle: &Puzzle, ids: &mut HashMap<u8, String>) -> Result<()> {
    let id = puzzle.id;
    ensure!(id <= MAX_ID, "an id is from 1 to {MAX_ID}");
    if let Some(other) = ids.insert(id, puzzle.name.into()) {
        bail!("\"{other}\" has id {id} already, so give this one another");
    }
    let (mut board, mut search) = (puzzle.board(), Search::IDLE);
    while !board.is_over() {
        search.start(&board, Goal::SafeCell, board.size().centre());
        let left = board.size().area() - board.size().mines() - board.open_cells().count();
        match search.run_to_end(&board) {
            Finding::Hint => {}
            Finding::Odds => bail!("it needs a guess, with {left} of its safe cells still covered"),
            Finding::TooLarge => bail!("it has too many layouts for the console to count"),
        }
        while search.hint().leads_on {
            search.go_on();
            search.run_to_end(&board);
        }
        board.act(Action::Open, search.hint().cell);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: &str = "ooooo\n.*.*.\nooooo\n";

    /// The outcome for six good regions, with one change to the first.
    fn compile(from: &str, to: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        for region in 0..REGIONS {
            let puzzle = |id| format!("name: P{id}\nid: {id}\n{GRID}");
            let text: String = (1..=9).map(|it| puzzle(9 * region + it)).collect();
            let text = text.replacen(from, to, usize::from(region == 0));
            fs::write(folder.path().join(format!("{region}-far-hills.txt")), text)?;
        }
        table(folder.path())
    }

    #[test]
    fn a_bad_puzzle_is_refused_with_its_line_and_cause() {
        assert!(compile("", "").unwrap().starts_with("[(\"Far hills\""));
        for (from, to, cause) in [
            (".*.*.", ".*?.*", ":4:3: unknown tile '?'"),
            (".*.*.", ".*..", ":4:5: ragged row"),
            (".*.*.", ".....", ":3:1: the puzzle has no mine"),
            (
                "ooooo\n.*.*.\nooooo",
                "o____\n.*.*.\n_____",
                ":1: \"P1\": it needs a guess",
            ),
            ("id: 2", "id: 1", ":6: \"P2\": \"P1\" has id 1 already"),
            ("id: 2", "id: 101", ":6: \"P2\": an id is from 1 to 100"),
            ("id: 2", "id: two", ":7:5: a puzzle needs an `id:`"),
            ("id: 2", "hint: 2", ":7:1: unknown field"),
            ("name: P1\n", "", ":2:1: this puzzle needs a `name:`"),
            ("P1", "A name that is too long", ":1:7: a name has 1 to 16"),
            (
                "name: P2",
                &format!("name: X\nid: 99\n{GRID}name: P2"),
                ": a region has 9",
            ),
        ] {
            let error = format!("{:#}", compile(from, to).unwrap_err());
            assert!(error.contains(&format!("hills.txt{cause}")), "{error}");
        }
    }
}
