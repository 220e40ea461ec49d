//! `quadrille save show`: what a save holds, as text for people and as JSON for programs.

mod craters;
mod mines;
mod snake;
mod swap;

use quadrille::records::medley::{Attempt, Best, Length, Stamps};
use quadrille::records::{self, Settings};
use quadrille::save::Save;
use quadrille_rules::{Day, Medal, Time};
use serde_json::{Value, json};

/// Adds its lines to the text, and returns its JSON.
type Section = fn(&Save, &mut Vec<String>) -> Value;

const SECTIONS: [(&str, Section); 8] = [
    ("settings", settings),
    ("mines", mines::section),
    ("craters", craters::section),
    ("shelf", craters::my_levels),
    ("snake", snake::section),
    ("swap", swap::section),
    ("medley", medley),
    ("trophies", trophies),
];

pub struct Summary {
    pub text: String,
    pub json: Value,
}

impl Summary {
    pub fn of(save: &Save) -> Self {
        let (mut lines, mut json) = (Vec::new(), json!({}));
        for (key, section) in SECTIONS {
            json[key] = section(save, &mut lines);
            lines.push(String::new());
        }
        let text = lines.join("\n");
        Self { text, json }
    }
}

/// A field that later releases added is there only if the save has something for it.
fn add_if_any(object: &mut Value, key: &str, value: impl Into<Value>) {
    let value = value.into();
    if !value.is_null() && value != json!([]) {
        object[key] = value;
    }
}

fn seconds(time: Time) -> f64 {
    f64::from(time.hundredths()) / 100.0
}

/// Each, after a space.
fn spaced(items: &[impl ToString]) -> String {
    items
        .iter()
        .map(|item| " ".to_owned() + &item.to_string())
        .collect()
}

fn settings(save: &Save, lines: &mut Vec<String>) -> Value {
    let it: Settings = save.get_or_default();
    let (theme, music, effects) = (it.theme.name(), it.music_volume, it.effects_volume);
    let (delay, interval) = (it.repeat_delay, it.repeat_interval);
    let buttons = std::array::from_fn(|job| it.mapping.name(job));
    let [primary, secondary, previous, next, hint, pause] = buttons;
    let shakes = if it.shakes_and_flashes { "on" } else { "off" };
    lines.extend([
        format!("Settings\n  theme: {theme}\n  shake and flashes: {shakes}"),
        format!("  volume: music {music}, effects {effects}"),
        format!("  D-pad repeat: after {delay} frames, then every {interval}"),
        match it.sleep_minutes {
            0 => "  sleep: never".into(),
            minutes => format!("  sleep: after {minutes} idle minutes"),
        },
        format!("  buttons: main {primary}, second {secondary}, previous {previous}, next {next}, hint {hint}, pause {pause}"),
    ]);
    json!({
        "theme": theme,
        "shakes_and_flashes": it.shakes_and_flashes,
        "music_volume": music,
        "effects_volume": effects,
        "repeat_delay_frames": delay,
        "repeat_interval_frames": interval,
        "sleep_minutes": it.sleep_minutes,
        "buttons": buttons,
    })
}

fn medley(save: &Save, lines: &mut Vec<String>) -> Value {
    let run = |length: Length, code: String, rounds_won: usize, time: Time, medal: Option<&str>| {
        json!({
            "length": length.name(),
            "code": code,
            "rounds_won": rounds_won,
            "hundredths": time.hundredths(),
            "medal": medal,
        })
    };
    lines.push("Medley".into());
    let mut best = Vec::new();
    for it in Length::ALL
        .into_iter()
        .filter_map(|length| save.get_at::<Best>(length))
    {
        let (code, time, medal) = (it.code, it.time(), it.medal().map(Medal::name));
        let (length, award) = (code.length.name(), medal.unwrap_or("no medal"));
        lines.push(format!("  {length}: {time}, {award}, code {code}"));
        best.push(run(
            code.length,
            code.to_string(),
            it.splits.len(),
            time,
            medal,
        ));
    }
    lines.extend(best.is_empty().then(|| "  no best run".into()));
    let unfinished = save.get().map(
        |Attempt {
             code,
             splits,
             clock,
             ..
         }| {
            let (length, rounds) = (code.length.name(), splits.len());
            lines.push(format!(
                "  unfinished: {length}, {clock}, rounds won: {rounds}"
            ));
            run(code.length, code.to_string(), rounds, clock, None)
        },
    );
    let stamps = (0..).zip(Stamps::of(save).each(0..Day::LAST.number() + 1));
    let stamps = stamps.filter_map(|(number, medal)| Some((Day::clamped(number), medal?.name())));
    let stamps = Vec::from_iter(stamps);
    for month in stamps.chunk_by(|a, b| a.0.whole_month() == b.0.whole_month()) {
        let (day, count) = (month[0].0, month.len());
        let days = day.whole_month().len();
        lines.push(format!("  {}: {count} of {days} days stamped", day.month()));
    }
    let stamp = |&(day, medal): &(Day, &str)| json!({ "date": day.to_string(), "medal": medal });
    let mut json = json!({ "best": best, "unfinished": unfinished });
    add_if_any(
        &mut json,
        "stamps",
        Value::from_iter(stamps.iter().map(stamp)),
    );
    json
}

fn trophies(save: &Save, lines: &mut Vec<String>) -> Value {
    let all = Vec::from_iter(records::trophies(save));
    let won = all
        .iter()
        .filter_map(|&(trophy, is_won)| is_won.then_some(trophy));
    lines.push(format!(
        "Trophies: {} of {}",
        won.clone().count(),
        all.len()
    ));
    lines.extend(
        won.clone()
            .map(|it| format!("  {:16}  {}", it.name, it.how)),
    );
    won.map(|it| json!({ "number": it.number, "name": it.name, "how": it.how }))
        .collect()
}
