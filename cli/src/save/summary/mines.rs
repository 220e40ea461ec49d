//! Mines' options, statistics, school and expedition.

use quadrille::records::mines::{
    CustomBest, Form, History, Latest, Options, PassedLessons, Stars, Statistics, UnfinishedPuzzle,
};
use quadrille::save::Save;
use quadrille_rules::Time;
use quadrille_rules::mines::{Difficulty, Style};
use serde_json::{Value, json};

use super::{add_if_any, seconds, spaced};

pub fn section(save: &Save, lines: &mut Vec<String>) -> Value {
    let options: Options = save.get_or_default();
    let latest = save.get::<Latest>().filter(|it| it.unfinished().is_some());
    let unfinished = latest.map(|it| it.size());
    let games = save.get_or_default::<History>().count();
    let (difficulty, style) = (options.difficulty.name(), options.style().name());
    lines.push(format!(
        "Mines\n  options: {difficulty} ({}), {style}",
        options.size()
    ));
    lines.extend(unfinished.map(|size| format!("  unfinished game: {size}")));
    lines.push(format!("  games in the history: {games}"));
    let tables = Statistics::all().filter_map(|index| table(save, index, lines));
    let mut json = json!({
        "options": options,
        "unfinished": unfinished,
        "games_in_history": games,
        "statistics": Value::from_iter(tables),
    });
    if let (passed @ 1.., flawless) = save.get_or_default::<PassedLessons>().counts() {
        lines.push(format!(
            "  lessons passed: {passed}, {flawless} without a slip"
        ));
        json["school"] = json!({ "passed": passed, "without_a_slip": flawless });
    }
    if let Some(CustomBest { size, style, time }) = save.get() {
        lines.push(format!("  best on {size}, {}: {time}", style.name()));
        json["custom_best"] = json!({ "size": size, "style": style, "seconds": seconds(time) });
    }
    let stars: Stars = save.get_or_default();
    if let (wins @ 1.., stars) = (stars.wins(), stars.total()) {
        lines.push(format!("  expedition: stops won {wins}, stars {stars}"));
        json["expedition"] = json!({ "stops_won": wins, "stars": stars });
    }
    if let Some(UnfinishedPuzzle { id, .. }) = save.get() {
        lines.push(format!("  unfinished puzzle: id {id}"));
        json["unfinished_puzzle"] = json!(id);
    }
    json
}

fn table(save: &Save, index: (Difficulty, Style), lines: &mut Vec<String>) -> Option<Value> {
    let it = save.get_at::<Statistics>(index).filter(|it| it.games > 0)?;
    let Statistics {
        games,
        wins,
        streak,
        best_streak,
        ..
    } = it;
    let (difficulty, style) = (index.0.name(), index.1.name());
    let (speed, efficiency) = (it.best_speed, it.best_efficiency.0);
    lines.push(format!(
        "  {difficulty}, {style}: won {wins} of {games}, streak {streak} (best {best_streak})"
    ));
    if !it.times.is_empty() {
        lines.push(format!("    best times:{}", spaced(&it.times)));
        lines.push(format!(
            "    best 3BV/s {speed}, best efficiency {efficiency}%"
        ));
    }
    let in_seconds = |times: &[Time]| Value::from_iter(times.iter().copied().map(seconds));
    let mut json = json!({
        "difficulty": index.0,
        "style": index.1,
        "games": games,
        "wins": wins,
        "streak": streak,
        "best_streak": best_streak,
        "best_seconds": in_seconds(&it.times),
        "best_3bv_per_second": f64::from(speed.0) / 100.0,
        "best_efficiency": f64::from(efficiency) / 100.0,
    });
    let form = Form::of(save, index);
    for (key, name, times) in [
        ("recent_seconds", "latest wins", &form.recent),
        ("flagless_seconds", "best without flags", &form.flagless),
    ] {
        lines.extend((!times.is_empty()).then(|| format!("    {name}:{}", spaced(times))));
        add_if_any(&mut json, key, in_seconds(times));
    }
    Some(json)
}
