//! Writes the stages and arenas out as Rust.

use quadrille_rules::snake::{Arena, Gate, Layout, Stage, Start};

use super::Levels;

impl Levels {
    /// The tables `GARDENS`, `STAGES` and `ARENAS`, and for the tests `ROUTES`.
    pub fn to_rust(&self) -> String {
        let mut end = 0;
        let gardens = list(&self.gardens, |(name, stages)| {
            end += stages.len();
            let first = end - stages.len();
            format!("Garden {{ name: {name:?}, stages: {first}..{end} }}")
        });
        let stages = list(self.stages(), stage);
        let arenas = list(&self.arenas, |arena| {
            let Arena {
                id, name, garden, ..
            } = arena;
            let layout = layout(&arena.layout);
            format!("Arena {{ id: {id}, name: {name:?}, garden: {garden}, layout: {layout} }}")
        });
        let routes = list(&self.routes, |route| {
            list(&route.0, |way| format!("Direction::{way:?}"))
        });
        format!(
            "pub(crate) static GARDENS: &[Garden] = {gardens};\n\
             pub static STAGES: &[Stage] = {stages};\n\
             pub(crate) static ARENAS: &[Arena] = {arenas};\n\
             #[cfg(test)] pub(crate) static ROUTES: &[&[Direction]] = {routes};\n"
        )
    }
}

fn list<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    let items: Vec<_> = items.into_iter().map(write).collect();
    format!("&[{}]", items.join(",\n"))
}

fn stage(stage: &Stage) -> String {
    let Stage {
        id,
        name,
        say,
        exit,
        goal,
        quota,
        pace,
        length,
        growth,
        food_order,
        fruit,
        plates,
        time,
        ..
    } = stage;
    let layout = layout(&stage.layout);
    let things = list(stage.things, |(cell, it)| {
        format!("({cell:?}, Thing::{it:?})")
    });
    let rival = (stage.rival).map_or("None".into(), |it| format!("Some(Style::{it:?})"));
    format!(
        "Stage {{ id: {id}, name: {name:?}, say: {say:?}, layout: {layout}, exit: {exit:?}, \
         goal: Goal::{goal:?}, quota: {quota}, pace: {pace}, length: {length}, growth: {growth}, \
         food_order: &{food_order:?}, fruit: Fruit::{fruit:?}, things: {things}, plates: &{plates:?}, \
         rival: {rival}, time: {time:?} }}"
    )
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
    let gates = list(*gates, |Gate { cell, opens }| {
        format!("Gate {{ cell: {cell:?}, opens: Opens::{opens:?} }}")
    });
    let starts = list(*starts, |Start { head, heading }| {
        format!("Start {{ head: {head:?}, heading: Direction::{heading:?} }}")
    });
    format!(
        "Layout {{ grid: Grid::{grid:?}, walls: &{walls:?}, beds: &{beds:?}, \
         portals: &{portals:?}, gates: {gates}, starts: {starts} }}"
    )
}
