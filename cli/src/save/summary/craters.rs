//! Craters' wins, and My Levels.

use quadrille::SHELF_SIZE;
use quadrille::records::Win;
use quadrille::records::craters::{
    self, Boards, COUNTED_LEVELS, LEVELS, Listing, Progress, Source, Unfinished,
};
use quadrille::save::Save;
use serde_json::{Value, json};

pub fn section(save: &Save, lines: &mut Vec<String>) -> Value {
    let (progress, boards): (Progress, Boards) = (save.get_or_default(), save.get_or_default());
    let counted = LEVELS[..COUNTED_LEVELS].iter();
    let stars =
        counted.filter_map(|level| Some(u32::from(level.stars(progress.best(level.id)?.moves))));
    let (won, stars) = (stars.clone().count(), stars.sum::<u32>());
    lines.push(format!(
        "Craters\n  campaign: {won} of {COUNTED_LEVELS} levels won, {stars} stars"
    ));

    // The cartridge's order, and then the levels that this release does not have.
    let known = LEVELS
        .iter()
        .filter_map(|level| Some((boards.id_of(Listing::of(level))?, Some(level))));
    let unknown = progress
        .won()
        .filter(|&id| known.clone().all(|it| it.0 != id));
    let wins = known.clone().chain(unknown.map(|id| (id, None))).filter_map(|(id, level)| {
        let Win { moves, hinted } = progress.best(id)?;
        let (name, par) = (level.map(|it| it.name), level.and_then(|it| it.par));
        let stars = level.map_or(1, |it| it.stars(moves));
        lines.push(format!(
            "  {:24} {:3} {moves:4} moves{}{}",
            name.map_or(format!("level {id}"), String::from),
            "*".repeat(stars.into()),
            par.map(|par| format!(", par {par}")).unwrap_or_default(),
            if hinted { ", hinted" } else { "" }
        ));
        Some(json!({ "id": id, "name": name, "moves": moves, "par": par, "stars": stars, "hinted": hinted }))
    });
    let wins = Value::from_iter(wins);

    let unfinished = save.get::<Unfinished>().map(|game| match game.source {
        Source::Shelf(_) => "one of My Levels",
        source => (LEVELS.iter())
            .find(|level| Source::of(Listing::of(level)) == source)
            .map_or("an unknown level", |level| level.name),
    });
    lines.extend(unfinished.map(|name| format!("  unfinished: {name}")));
    json!({
        "campaign_levels": COUNTED_LEVELS,
        "campaign_won": won,
        "stars": stars,
        "wins": wins,
        "unfinished": unfinished,
    })
}

pub fn my_levels(save: &Save, lines: &mut Vec<String>) -> Value {
    lines.push(format!(
        "My Levels: {} of {SHELF_SIZE}",
        save.levels().count()
    ));
    let describe = |place| {
        let level = craters::level(save, place)?;
        let (name, width, height) = (level.name(), level.board().width(), level.board().height());
        let standing = match level.best {
            Some(best) => &format!("best {best}"),
            None if level.draft => "draft",
            None => "not yet won",
        };
        lines.push(format!("  {name:24}  {width:2}x{height}  {standing}"));
        let mut json = json!({ "name": name, "width": width, "height": height, "best": level.best, "draft": level.draft });
        let scores = craters::scores(save, place, level.best);
        if scores.makers.is_some() {
            json["own_best"] = scores.own.into();
            lines.push(match scores.own {
                Some(own) => format!("    received; your own best {own}"),
                None => "    received; not yet won by you".into(),
            });
        }
        Some(json)
    };
    (0..SHELF_SIZE).filter_map(describe).collect()
}
