//! Snake's options, journey, matches and scoreboards.

use quadrille::records::snake::{
    Adjourned, Entry, Journey, Matches, Options, Overall, Resumed, Rival, STAGES, Scores,
    Unfinished,
};
use quadrille::save::Save;
use quadrille_rules::Time;
use quadrille_rules::snake::Setup;
use serde_json::{Value, json};

use super::add_if_any;

pub fn section(save: &Save, lines: &mut Vec<String>) -> Value {
    let Options {
        setup, skin, games, ..
    } = save.get_or_default();
    let colour = skin.name();
    lines.push(format!(
        "Snake\n  Options: {setup}; colour {colour}\n  Games played: {games}"
    ));
    let unfinished = save.get::<Unfinished>().map(|game| {
        let (setup, score, length) = (game.setup, game.snapshot.score, game.snapshot.length());
        lines.push(format!(
            "  Unfinished game: score {score}, length {length} ({setup})"
        ));
        json!({ "options": options(setup), "score": score, "length": length })
    });
    let adjourned = save.get().and_then(Adjourned::resumed).map(|it| match it {
        Resumed::Stage(_, attempt) => attempt.stage.name,
        Resumed::Match(_, rules) => rules.arena.name,
    });
    lines.extend(adjourned.map(|name| format!("  Unfinished stage or match: {name}")));
    let (journey, matches) = (journey(save, lines), matches(save, lines));
    let mut json = json!({
        "options": options(setup),
        "colour": colour,
        "games": games,
        "unfinished": unfinished,
        "scores": scoreboards(&save.get_or_default(), lines),
    });
    add_if_any(&mut json, "journey", journey);
    add_if_any(&mut json, "matches", matches);
    add_if_any(&mut json, "adjourned", adjourned);
    json
}

fn options(setup: Setup) -> Value {
    json!({
        "mode": setup.mode.name(),
        "maze": setup.maze().map(|maze| maze.name),
        "grid": setup.grid.name(),
        "speed": setup.speed.name(),
        "walls": setup.walls,
        "food": setup.feeding.name(),
        "starting_length": setup.length.cells(),
    })
}

fn journey(save: &Save, lines: &mut Vec<String>) -> Value {
    let journey = Journey::read(save);
    let won = STAGES.iter().filter(|stage| journey.is_won(stage));
    Value::from_iter(won.map(|stage| {
        let (name, best, stars) = (stage.name, journey.best(stage), journey.stars(stage));
        let earlier = journey.earlier_best(stage).map(u32::from);
        let minutes = |seconds| format!("{}:{:02}", seconds / 60, seconds % 60);
        let seconds = best.map(Time::seconds).or(earlier);
        let time = seconds.map_or("no time".into(), minutes);
        lines.push(format!("  Stage {name}: {time}, {stars} of 3 stars"));
        lines.extend(earlier.map(|it| format!("    In an earlier version: {}", minutes(it))));
        let mut json = json!({ "id": stage.id, "name": name, "seconds": seconds, "stars": stars });
        add_if_any(&mut json, "frames", best.map(|time| time.0));
        add_if_any(&mut json, "earlier_seconds", earlier);
        json
    }))
}

fn matches(save: &Save, lines: &mut Vec<String>) -> Value {
    let results = Rival::ALL
        .map(Rival::name)
        .into_iter()
        .zip(save.get_or_default::<Matches>().results);
    Value::from_iter(
        results
            .filter(|it| it.1 != [0, 0])
            .map(|(rival, [won, lost])| {
                lines.push(format!("  Matches with {rival}: {won} won, {lost} lost"));
                json!({ "rival": rival, "won": won, "lost": lost })
            }),
    )
}

fn scoreboards(scores: &Scores, lines: &mut Vec<String>) -> Value {
    let has_any = !scores.overall().is_empty();
    lines.push(
        if has_any {
            "  Overall"
        } else {
            "  No scores yet"
        }
        .into(),
    );
    let overall = (1..).zip(scores.overall());
    let overall = Value::from_iter(
        overall.map(|(place, &Overall(entry, setup))| row(place, entry, Some(setup), lines)),
    );
    let boards = scores.setups().map(|setup| {
        lines.push(format!("  {setup}"));
        let rows = (1..)
            .zip(scores.board(setup))
            .map(|(place, entry)| row(place, entry, None, lines));
        json!({ "options": options(setup), "scores": Value::from_iter(rows) })
    });
    json!({ "overall": overall, "boards": Value::from_iter(boards) })
}

fn row(place: usize, entry: Entry, setup: Option<Setup>, lines: &mut Vec<String>) -> Value {
    let Entry {
        initials,
        score,
        length,
    } = entry;
    let remark = setup
        .map(|setup| format!("  ({setup})"))
        .unwrap_or_default();
    lines.push(format!(
        "    {place}. {initials} {score:>4}, length {length}{remark}"
    ));
    let mut json = json!({ "initials": initials.to_string(), "score": score, "length": length });
    add_if_any(&mut json, "options", setup.map(options));
    json
}
