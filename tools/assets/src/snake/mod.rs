//! Compiles the stages and arenas in `levels/snake/`, and refuses any that is unfair.
//!
//! They are read into the rules' own types, so that tests can play them, and
//! then written out as Rust. `docs/snake.md` describes the files.

mod drawing;
mod entry;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use quadrille_rules::snake::{Arena, Fruit, Layout, Match, Speed, Stage, Start, Style};

use drawing::Drawing;
use entry::Entry;

const ARENAS: &str = "arenas.txt";

/// All that the folder holds.
#[derive(Default)]
pub struct Levels {
    /// Each garden's name and stages, in the order of the file names.
    pub gardens: Vec<(String, Vec<Stage>)>,
    pub arenas: Vec<Arena>,
}

impl Levels {
    pub fn read(folder: &Path) -> Result<Self> {
        let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
        let paths: BTreeSet<_> = entries
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<_>>()?;
        let mut levels = Self::default();
        for path in paths {
            if path.extension().is_some_and(|end| end == "txt") {
                let added = levels.add(&path);
                added.with_context(|| path.display().to_string())?;
            }
        }
        Ok(levels)
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let (mut heading, entries) = entry::read(&crate::read_text(path)?)?;
        let is_garden = !path.ends_with(ARENAS);
        if is_garden {
            self.gardens.push((heading.name("garden")?, Vec::new()));
        }
        heading.finish()?;
        ensure!(
            heading.rows.is_empty(),
            "a drawing comes before any `name:`"
        );
        for mut entry in entries {
            let name = entry.name("name")?;
            let added = match is_garden {
                true => self.add_stage(&name, &mut entry),
                false => self.add_arena(&name, &mut entry),
            };
            added.and_then(|()| entry.finish()).context(name)?;
        }
        Ok(())
    }

    pub fn stages(&self) -> impl Iterator<Item = &Stage> {
        self.gardens.iter().flat_map(|(_, stages)| stages)
    }

    fn add_stage(&mut self, name: &str, entry: &mut Entry) -> Result<()> {
        let [id] = entry.numbers("id", 1..=Stage::MAX_ID)?;
        ensure!(
            self.stages().all(|other| other.id != id),
            "another stage has id {id}"
        );
        let speeds = Speed::Frantic.frames_per_tick()..=Speed::Lazy.frames_per_tick();
        let pace @ [first, last] = entry.numbers("pace", speeds)?;
        ensure!(first >= last, "`pace:` must not slow down");
        let fruits = [("ordered", Fruit::Ordered), ("runaway", Fruit::Runaway)];
        let styles = [
            ("guard", Style::Guard),
            ("greedy", Style::Greedy),
            ("careful", Style::Careful),
            ("cutthroat", Style::Cutthroat),
        ];
        let rival = entry.one_of("rival", &styles)?;
        let drawing = Drawing::parse(&entry.rows)?;
        ensure!(
            drawing.starts.len() == 1 + usize::from(rival.is_some()),
            "a rival needs both a `rival:` and a head, `u`, `r`, `d` or `l`"
        );
        let stage = Stage {
            id,
            name: name.to_owned().leak(),
            exit: drawing.exit.context("it has no exit, `E`")?,
            layout: drawing.layout(Stage::LENGTH)?,
            quota: entry.numbers::<1>("quota", 1..=40)?[0],
            pace,
            fruit: entry.one_of("fruit", &fruits)?.unwrap_or(Fruit::Plain),
            rival,
            time: entry.numbers::<1>("time", 1..=u8::MAX)?[0].into(),
        };
        let Some((_, stages)) = self.gardens.last_mut() else {
            bail!("it is in no garden");
        };
        stages.push(stage);
        Ok(())
    }

    fn add_arena(&mut self, name: &str, entry: &mut Entry) -> Result<()> {
        let [id] = entry.numbers("id", 1..=u8::MAX)?;
        let is_new = self.arenas.iter().all(|other| other.id != id);
        ensure!(is_new, "another arena has id {id}");
        let [look] = entry.numbers("look", 1..=self.gardens.len() as u8)?;
        let mut drawing = Drawing::parse(&entry.rows)?;
        drawing.make_arena()?;
        self.arenas.push(Arena {
            id,
            name: name.to_owned().leak(),
            garden: look - 1,
            layout: drawing.layout(Match::LENGTH)?,
        });
        Ok(())
    }

    /// The tables `GARDENS`, `STAGES` and `ARENAS`.
    pub fn to_rust(&self) -> String {
        let mut first = 0;
        let gardens = list(&self.gardens, |(name, stages)| {
            first += stages.len();
            format!(
                "Garden {{ name: {name:?}, stages: {}..{first} }}",
                first - stages.len()
            )
        });
        let stages = list(self.stages(), |stage| {
            let Stage {
                id,
                name,
                quota,
                pace,
                fruit,
                time,
                ..
            } = stage;
            let rival = stage
                .rival
                .map_or("None".into(), |style| format!("Some(Style::{style:?})"));
            format!(
                "Stage {{ id: {id}, name: {name:?}, layout: {}, exit: {:?}, quota: {quota}, \
                 pace: {pace:?}, fruit: Fruit::{fruit:?}, rival: {rival}, time: {time} }}",
                layout(&stage.layout),
                stage.exit,
            )
        });
        let arenas = list(&self.arenas, |arena| {
            let Arena {
                id, name, garden, ..
            } = arena;
            let layout = layout(&arena.layout);
            format!("Arena {{ id: {id}, name: {name:?}, garden: {garden}, layout: {layout} }}")
        });
        format!(
            "pub(crate) static GARDENS: &[Garden] = {gardens};\n\
             pub static STAGES: &[Stage] = {stages};\n\
             pub(crate) static ARENAS: &[Arena] = {arenas};\n"
        )
    }
}

fn list<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    let items: Vec<_> = items.into_iter().map(write).collect();
    format!("&[{}]", items.join(",\n"))
}

fn layout(layout: &Layout) -> String {
    let Layout {
        grid,
        walls,
        beds,
        portals,
        gates,
        starts,
    } = layout;
    let starts = list(*starts, |start| {
        let Start { head, heading } = start;
        format!("Start {{ head: {head:?}, heading: Direction::{heading:?} }}")
    });
    format!(
        "Layout {{ grid: Grid::{grid:?}, walls: &{walls:?}, beds: &{beds:?}, \
         portals: &{portals:?}, gates: &{gates:?}, starts: {starts} }}"
    )
}
