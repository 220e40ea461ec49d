//! Compiles the stages and arenas in `levels/snake/`, and refuses any that is unfair.
//!
//! They are read into the rules' own types, so that each stage's route can be played,
//! and then written out as Rust. `docs/snake.md` describes the files.

mod drawing;
mod emit;
mod entry;
mod route;
mod search;
mod stage;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use quadrille_rules::snake::{Arena, Attempt, Match, Stage, Start};

use drawing::Drawing;
use entry::{Entry, MAX_NAME};
pub use route::{Life, Route};
pub use search::search;

const ARENAS: &str = "arenas.txt";

/// All that the folder holds.
#[derive(Default)]
pub struct Levels {
    /// Each garden's name and stages, in the order of the file names.
    pub gardens: Vec<(String, Vec<&'static Stage>)>,
    pub arenas: Vec<Arena>,
    /// Each stage's, in order.
    routes: Vec<Route>,
    needs_routes: bool,
}

impl Levels {
    pub fn read(folder: &Path) -> Result<Self> {
        Self::read_all(folder, true)
    }

    /// The same, where a stage may still lack a route that wins.
    pub fn read_unproved(folder: &Path) -> Result<Self> {
        Self::read_all(folder, false)
    }

    fn read_all(folder: &Path, needs_routes: bool) -> Result<Self> {
        let mut levels = Self {
            needs_routes,
            ..Self::default()
        };
        for path in crate::files(folder, "txt")? {
            let added = levels.add(&path);
            added.with_context(|| path.display().to_string())?;
        }
        Ok(levels)
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let (mut heading, entries) = entry::read(&crate::read_text(path)?)?;
        let is_garden = !path.ends_with(ARENAS);
        if is_garden {
            self.gardens
                .push((heading.line("garden", MAX_NAME)?, Vec::new()));
        }
        heading.finish()?;
        ensure!(
            heading.rows.is_empty(),
            "a drawing comes before any `name:`"
        );
        for mut entry in entries {
            let name = entry.line("name", MAX_NAME)?;
            let added = match is_garden {
                true => self.add_stage(&name, &mut entry),
                false => self.add_arena(&name, &mut entry),
            };
            added.and_then(|()| entry.finish()).context(name)?;
        }
        Ok(())
    }

    pub fn stages(&self) -> impl Iterator<Item = &'static Stage> {
        self.gardens.iter().flat_map(|(_, stages)| stages).copied()
    }

    fn add_stage(&mut self, name: &str, entry: &mut Entry) -> Result<()> {
        let untimed = &*Box::leak(Box::new(stage::read(name, entry)?));
        let id = untimed.id;
        ensure!(
            self.stages().all(|other| other.id != id),
            "another stage has id {id}"
        );
        let (line, text) = entry.take("route").unwrap_or_default();
        let route = Route::parse(&text)
            .with_context(|| format!("line {line}: `route:` takes steps such as `r5 u l2`"))?;
        let time = route.time(Life::new(Attempt::new(untimed), true));
        ensure!(
            time.is_some() || !self.needs_routes,
            "it needs a `route:` that wins, which `./x route \"{name}\"` looks for"
        );
        let time = time.unwrap_or(untimed.time);
        let stage = Box::leak(Box::new(Stage { time, ..*untimed }));
        self.routes.push(route);
        let Some((_, stages)) = self.gardens.last_mut() else {
            bail!("it is in no garden");
        };
        stages.push(stage);
        Ok(())
    }

    fn add_arena(&mut self, name: &str, entry: &mut Entry) -> Result<()> {
        let id = entry.number("id", 1..=u8::MAX)?;
        let is_new = self.arenas.iter().all(|other| other.id != id);
        ensure!(is_new, "another arena has id {id}");
        let look = entry.number("look", 1..=self.gardens.len() as u8)?;
        let mut drawing = Drawing::parse(&entry.rows)?;
        drawing.make_arena()?;
        self.arenas.push(Arena {
            id,
            name: name.to_owned().leak(),
            garden: look - 1,
            layout: drawing.layout(Match::LENGTH, Start::RUN_UP)?,
        });
        Ok(())
    }
}
