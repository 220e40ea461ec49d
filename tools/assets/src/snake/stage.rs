//! One stage, from its fields and its drawing.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use quadrille_rules::Time;
use quadrille_rules::snake::{Cell, CellSet, Fruit, Goal, Opens, Speed, Stage, Style, Thing};

use super::drawing::Drawing;
use super::entry::Entry;

const GOALS: [(&str, Goal); 7] = [
    ("eat", Goal::Eat),
    ("clear", Goal::Clear),
    ("grow", Goal::Grow),
    ("cover", Goal::Cover),
    ("ring", Goal::Ring),
    ("key", Goal::Key),
    ("duel", Goal::Duel),
];
const FRUITS: [(&str, Fruit); 2] = [("ordered", Fruit::Ordered), ("runaway", Fruit::Runaway)];
const RIVALS: [(&str, Style); 4] = [
    ("guard", Style::Guard),
    ("greedy", Style::Greedy),
    ("careful", Style::Careful),
    ("cutthroat", Style::Cutthroat),
];
/// Each is a sprite.
const MAX_PLATES: usize = 30;
/// What the stage's card has room for.
const MAX_ADVICE: usize = 66;

/// Its time is 0 until its route has been played.
pub fn read(name: &str, entry: &mut Entry) -> Result<Stage> {
    let id = entry.number("id", 1..=Stage::MAX_ID)?;
    let goal = entry
        .one_of("goal", &GOALS)?
        .context("it needs a line `goal:`")?;
    let rival = entry.one_of("rival", &RIVALS)?;
    let drawing = Drawing::parse(&entry.rows)?;
    ensure!(
        drawing.starts.len() == 1 + usize::from(rival.is_some()),
        "a rival needs both a `rival:` and a head, `u`, `r`, `d` or `l`"
    );
    let (food_order, things, plates) = (drawing.food_order()?, drawing.things(), drawing.all('_'));
    let count = |wanted| things.iter().filter(|it| it.1 == wanted).count();
    ensure!(
        things.len() <= Stage::MAX_THINGS && plates.len() <= MAX_PLATES,
        "it has more than {} things or {MAX_PLATES} plates",
        Stage::MAX_THINGS
    );
    ensure!(
        food_order.is_empty() || count(Thing::Fruit) == 0,
        "its food must be either numbered or `*`"
    );
    let (needed, what) = match goal {
        Goal::Eat => (food_order.len(), "numbered food"),
        Goal::Grow => (food_order.len() + count(Thing::Fruit), "food"),
        Goal::Duel => (
            food_order.len() * usize::from(rival.is_some()),
            "numbered food and a rival",
        ),
        Goal::Clear => (count(Thing::Fruit), "fruit, `*`"),
        Goal::Cover => (plates.len(), "plates, `_`"),
        Goal::Ring => (count(Thing::Butterfly), "butterflies, `B`"),
        Goal::Key => (count(Thing::Key), "a key, `K`"),
    };
    ensure!(needed > 0, "its goal needs {what}");
    let mut or_usual = |field, range: RangeInclusive<u8>| match entry.has(field) {
        true => entry.number(field, range),
        false => Ok(*range.start()),
    };
    let (length, growth) = (
        or_usual("length", Stage::LENGTH..=99)?,
        or_usual("growth", 1..=9)?,
    );
    let speeds = Speed::Quick.frames_per_tick()..=Speed::Lazy.frames_per_tick();
    let stage = Stage {
        id,
        name: name.to_owned().leak(),
        say: entry.line("say", MAX_ADVICE)?.leak(),
        exit: drawing.exit.context("it has no exit, `E`")?,
        layout: drawing.layout(Stage::LENGTH, Stage::RUN_UP)?,
        goal,
        quota: match goal {
            Goal::Eat | Goal::Grow | Goal::Duel => entry.number("quota", 1..=99)?,
            _ => needed as u8,
        },
        pace: entry.number("pace", speeds)?,
        length,
        growth: growth as i8,
        food_order: food_order.leak(),
        fruit: entry.one_of("fruit", &FRUITS)?.unwrap_or(Fruit::Plain),
        things: things.leak(),
        plates: plates.leak(),
        rival,
        time: Time(0),
    };
    let beds = CellSet::from_rows(stage.layout.beds);
    for &cell @ Cell { x, y } in stage.food_order {
        ensure!(beds.contains(cell), "the food at {x},{y} is in a dead end");
    }
    let mut gates = stage.layout.gates.iter();
    ensure!(
        !stage.plates.is_empty() || gates.all(|gate| gate.opens != Opens::ByPlate),
        "a gate `S` needs a plate, `_`"
    );
    Ok(stage)
}
