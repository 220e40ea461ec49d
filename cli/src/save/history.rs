//! `quadrille save history`.

use std::io::Write;

use quadrille::records::mines::History;
use quadrille::save::Save;
use quadrille_rules::mines::{Difficulty, Hundredths, Score, Standing};

/// A heading, and what stands under it for a game of that number.
type Column = (&'static str, fn(u32, &Score) -> String);

const COLUMNS: [Column; 15] = [
    ("game", |number, _| number.to_string()),
    ("difficulty", |_, it| Difficulty::of(it.size).name().into()),
    ("width", |_, it| it.size.width().to_string()),
    ("height", |_, it| it.size.height().to_string()),
    ("mines", |_, it| it.size.mines().to_string()),
    ("style", |_, it| it.style.name().into()),
    ("result", |_, it| {
        if it.is_won() { "won" } else { "lost" }.into()
    }),
    ("assisted", |_, it| {
        (!matches!(it.standing, Standing::Ranked | Standing::Repeat)).to_string()
    }),
    ("repeat", |_, it| {
        (it.standing == Standing::Repeat).to_string()
    }),
    ("seconds", |_, it| {
        Hundredths(it.time.hundredths()).to_string()
    }),
    ("3bv", |_, it| it.three_bv.total.to_string()),
    ("3bv_cleared", |_, it| it.three_bv.cleared.to_string()),
    ("3bv_per_second", |_, it| {
        it.speed()
            .map(|speed| speed.to_string())
            .unwrap_or_default()
    }),
    ("presses", |_, it| it.presses.to_string()),
    ("efficiency", |_, it| it.efficiency().to_string()),
];

/// Writes Mines' history as CSV, oldest game first.
pub fn write(save: &Save, out: &mut impl Write) -> anyhow::Result<()> {
    let history: History = save.get_or_default();
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS.map(|(heading, _)| heading))?;
    for (number, score) in (0..history.count())
        .rev()
        .filter_map(|age| history.get(age))
    {
        csv.write_record(COLUMNS.map(|(_, field)| field(number, &score)))?;
    }
    Ok(out.write_all(&csv.into_inner()?)?)
}
