//! Compiles `levels/school/*.lesson`, the lessons of Mines, into a table.
//!
//! A file has an `id:`, a `name:`, a `rule:`, a `say:` for each page of its
//! teaching and a `task:`. Then come its example and five more positions.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use quadrille_rules::mines::Size;

/// The save has a bit for each.
const MAX_ID: u8 = 16;
const POSITIONS: usize = 6;
/// What fits above the teacher's panel.
const ROWS: usize = 5;
const MAX_COLUMNS: usize = 14;
/// Each rule's name in a file, and in the core.
const RULES: [(&str, &str); 10] = [
    ("corner", "Corner"),
    ("full", "Full"),
    ("sated", "Sated"),
    ("chord", "Chord"),
    ("1-1", "OneOne"),
    ("1-2", "OneTwo"),
    ("1-2-1", "OneTwoOne"),
    ("1-2-2-1", "OneTwoTwoOne"),
    ("reduce", "Reduce"),
    ("count", "Count"),
];

/// The lessons in `folder`, in the order of their file names, as a Rust array.
pub fn table(folder: &Path) -> Result<String> {
    let (mut ids, mut table) = (BTreeSet::new(), String::new());
    for path in crate::files(folder, "lesson")? {
        let mut read = || {
            let (id, lesson) = compile(&crate::read_text(&path)?)?;
            ensure!(ids.insert(id), "another lesson has id {id}");
            Ok(lesson)
        };
        table += &read().with_context(|| path.display().to_string())?;
    }
    Ok(format!("[{table}]"))
}

/// A lesson's id, and the lesson in Rust.
fn compile(text: &str) -> Result<(u8, String)> {
    let (mut fields, mut rows) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim();
        match line.split_once(':') {
            _ if line.is_empty() || line.starts_with(';') => {}
            Some((field @ ("id" | "name" | "rule" | "say" | "task"), value)) => {
                fields.push((field, value.trim()));
            }
            Some((field, _)) => bail!("line {number}: there is no field called {field}"),
            None => match line.chars().find(|&it| !".+?*Fox".contains(it)) {
                Some(letter) => bail!("line {number}: {letter:?} is none of . + ? * F o x"),
                None => rows.push(line),
            },
        }
    }
    let all = |name| fields.iter().filter(move |it| it.0 == name).map(|it| it.1);
    let one = |name| {
        all(name)
            .next()
            .with_context(|| format!("`{name}:` is missing"))
    };
    let id = one("id")?
        .parse()
        .ok()
        .filter(|id| (1..=MAX_ID).contains(id));
    let id = id.with_context(|| format!("an id is from 1 to {MAX_ID}"))?;
    let (name, rule, task, _) = (one("name")?, one("rule")?, one("task")?, one("say")?);
    let known = RULES.iter().find(|it| it.0 == rule);
    let rule = known
        .with_context(|| format!("there is no rule called {rule}"))?
        .1;

    ensure!(
        rows.len() == POSITIONS * ROWS,
        "a lesson has {POSITIONS} positions of {ROWS} rows"
    );
    let mut positions = String::new();
    for (number, rows) in (1..).zip(rows.chunks(ROWS)) {
        check(rows).with_context(|| format!("position {number}"))?;
        positions += &format!("Position({rows:?}),");
    }
    let talk: Vec<_> = all("say").collect();
    let lesson = format!(
        "Lesson {{ id: {id}, name: {name:?}, rule: Rule::{rule}, talk: &{talk:?}, \
         task: {task:?}, positions: [{positions}] }},"
    );
    Ok((id, lesson))
}

fn check(rows: &[&str]) -> Result<()> {
    let (width, cells) = (rows[0].len(), rows.concat());
    ensure!(
        rows.iter().all(|row| row.len() == width),
        "its rows differ in width"
    );
    ensure!(width <= MAX_COLUMNS, "it is over {MAX_COLUMNS} cells wide");
    ensure!(
        cells.contains(['o', 'x']),
        "it has no o to open and no x to flag"
    );
    let mines = cells.matches(['*', 'F', 'x']).count();
    Size::new(width as u32, ROWS as u32, mines as u32)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_lesson_is_refused_with_its_cause() {
        let position = "x....\n.....\n.....\n.....\n.....\n".repeat(POSITIONS);
        let good = format!("id: 3\nname: N\nrule: 1-1\nsay: S\ntask: T\n{position}");
        assert_eq!(compile(&good).unwrap().0, 3);
        for (from, to, cause) in [
            ("id: 3", "id: 17", "1 to 16"),
            ("1-1", "9-9", "no rule called 9-9"),
            ("say: S", "", "`say:` is missing"),
            ("say", "sing", "line 4: there is no field"),
            ("x....", "x...#", "line 6: '#'"),
            ("x....", "x...", "position 1: its rows differ"),
            ("x....", "*....", "no o to open"),
            ("x....\n", "", "6 positions of 5 rows"),
        ] {
            let error = format!("{:#}", compile(&good.replacen(from, to, 1)).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }
}
