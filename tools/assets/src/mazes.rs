//! Compiles `levels/mazes/*.maze` into a table, and refuses a maze that is unfair.
//!
//! A file has a `name:`, an `id:` and one drawing for each grid, from small to
//! large: `#` is a wall, `.` is open and `@` is where the head starts.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use quadrille_rules::snake::{GRID_SIZES, START_LENGTHS};

/// A saved combination of options has five bits for the id.
const MAX_ID: u8 = 31;
/// What the options screen has room for.
const MAX_NAME: usize = 10;
/// The open cells that a snake needs in front of it at the start.
const RUN_UP: usize = 3;

/// The mazes in `folder`, in the order of their file names, as a Rust array.
pub fn table(folder: &Path) -> Result<String> {
    let mut ids = BTreeSet::new();
    let mut table = String::new();
    for path in &crate::files(folder, "maze")? {
        let read = || Maze::parse(&crate::read_text(path)?);
        let maze = read().with_context(|| path.display().to_string())?;
        ensure!(
            ids.insert(maze.id),
            "{}: another maze has id {}",
            path.display(),
            maze.id
        );
        table += &maze.to_rust();
    }
    ensure!(
        !ids.is_empty(),
        "{}: there is no .maze file",
        folder.display()
    );
    Ok(format!("[{table}]"))
}

/// The lines that are neither blank nor comments, trimmed, each with its number.
pub(crate) fn lines(text: &str) -> Vec<(usize, String)> {
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(|line| line.trim().to_owned()));
    lines
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(';'))
        .collect()
}

struct Maze {
    id: u8,
    name: String,
    plans: Vec<Plan>,
}

impl Maze {
    fn parse(text: &str) -> Result<Self> {
        let (mut id, mut name) = (None, None);
        let mut rows = Vec::new();
        for (number, line) in lines(text) {
            match line
                .split_once(':')
                .map(|(field, value)| (field.trim(), value.trim()))
            {
                Some(("name", value)) => name = Some(value.to_owned()),
                Some(("id", value)) => id = value.parse().ok(),
                Some((field, _)) => bail!("line {number}: there is no field `{field}`"),
                None => rows.push((number, line)),
            }
        }
        let id = id.filter(|id| (1..=MAX_ID).contains(id));
        let id = id.with_context(|| format!("it needs an `id:` from 1 to {MAX_ID}"))?;
        let name = name.filter(|name| (1..=MAX_NAME).contains(&name.chars().count()));
        let name =
            name.with_context(|| format!("it needs a `name:` of 1 to {MAX_NAME} letters"))?;

        let mut rows = rows.into_iter();
        let mut plans = Vec::new();
        for (columns, height) in GRID_SIZES {
            let drawing: Vec<_> = rows.by_ref().take(height.into()).collect();
            let plan = Plan::parse(&drawing, columns.into(), height.into());
            plans.push(plan.with_context(|| format!("the {columns}x{height} drawing"))?);
        }
        if let Some((number, _)) = rows.next() {
            bail!("line {number}: a row after the last drawing");
        }
        Ok(Self { id, name, plans })
    }

    fn to_rust(&self) -> String {
        let Self { id, name, plans } = self;
        let plans = plans
            .iter()
            .map(Plan::to_rust)
            .collect::<Vec<_>>()
            .join(", ");
        format!("Maze {{ id: {id}, name: {name:?}, plans: [{plans}] }},\n")
    }
}

type Place = (usize, usize);

struct Plan {
    columns: usize,
    rows: usize,
    walls: BTreeSet<Place>,
    start: Place,
}

impl Plan {
    fn parse(drawing: &[(usize, String)], columns: usize, rows: usize) -> Result<Self> {
        let mut walls = BTreeSet::new();
        let mut start = None;
        for (y, (number, line)) in drawing.iter().enumerate() {
            let width = line.chars().count();
            ensure!(
                width == columns,
                "line {number}: the row is {width} wide, not {columns}"
            );
            for (x, tile) in line.chars().enumerate() {
                match tile {
                    '.' => {}
                    '#' => _ = walls.insert((x, y)),
                    '@' => ensure!(
                        start.replace((x, y)).is_none(),
                        "line {number}: a second `@`"
                    ),
                    _ => bail!("line {number}, column {}: `{tile}` is not a tile", x + 1),
                }
            }
        }
        ensure!(
            drawing.len() == rows,
            "it has {} rows, not {rows}",
            drawing.len()
        );
        let start = start.context("it has no `@`")?;
        let plan = Self {
            columns,
            rows,
            walls,
            start,
        };
        plan.check(false).context("with walls off")?;
        plan.check(true).context("with walls on")?;
        Ok(plan)
    }

    /// Checks that the snake fits, and can reach and leave every open cell.
    fn check(&self, walled: bool) -> Result<()> {
        let Self { columns, rows, .. } = *self;
        let rim = usize::from(walled);
        let open: BTreeSet<Place> = (rim..columns - rim)
            .flat_map(|x| (rim..rows - rim).map(move |y| (x, y)))
            .filter(|place| !self.walls.contains(place))
            .collect();
        let ways_out = |(x, y): Place| {
            let across = [(x + 1) % columns, (x + columns - 1) % columns].map(|x| (x, y));
            let down = [(y + 1) % rows, (y + rows - 1) % rows].map(|y| (x, y));
            across
                .into_iter()
                .chain(down)
                .filter(|place| open.contains(place))
        };

        let (x, y) = self.start;
        let behind = usize::from(START_LENGTHS[START_LENGTHS.len() - 1]) - 1;
        ensure!(
            x >= behind && (x - behind..=x + RUN_UP).all(|x| open.contains(&(x, y))),
            "`@` needs {behind} open cells to its left and {RUN_UP} to its right"
        );
        if let Some((x, y)) = open.iter().find(|&&place| ways_out(place).count() < 2) {
            bail!("{x},{y} is a dead end");
        }
        let mut unreached = open.clone();
        let mut frontier = vec![self.start];
        while let Some(place) = frontier.pop() {
            frontier.extend(ways_out(place).filter(|place| unreached.remove(place)));
        }
        if let Some((x, y)) = unreached.first() {
            bail!("{x},{y} cannot be reached");
        }
        Ok(())
    }

    fn to_rust(&self) -> String {
        let mut rows = vec![0u32; self.rows];
        for &(x, y) in &self.walls {
            rows[y] |= 1 << x;
        }
        let (x, y) = self.start;
        format!("Plan {{ start: Cell::new({x}, {y}), rows: &{rows:?} }}")
    }
}
