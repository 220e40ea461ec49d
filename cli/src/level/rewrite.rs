//! Writes solutions into the text of a level file, and changes nothing else.

use quadrille_rules::text::{decode_text, encode_like};

/// `file` with each level's solution. `levels` has the line on which each
/// starts, and its moves if it has any.
pub(super) fn with_solutions(file: &[u8], levels: &[(usize, Option<String>)]) -> Vec<u8> {
    encode_like(file, &edit(&decode_text(file), levels))
}

/// A line, and the characters that end it.
fn lines(mut text: &str) -> Vec<(&str, &str)> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let (end, rest) = rest.split_at(if rest.starts_with("\r\n") {
            2
        } else {
            rest.len().min(1)
        });
        lines.push((line, end));
        text = rest;
    }
    lines
}

fn edit(text: &str, levels: &[(usize, Option<String>)]) -> String {
    let lines = lines(text);
    let usual_end = lines
        .iter()
        .map(|&(_, end)| end)
        .find(|end| !end.is_empty())
        .unwrap_or("\n");
    let mut edited: Vec<_> = lines
        .iter()
        .map(|&(line, end)| [line, end].concat())
        .collect();
    for (index, (first, moves)) in levels.iter().enumerate() {
        let Some(moves) = moves else {
            continue;
        };
        let next = levels
            .get(index + 1)
            .map_or(lines.len(), |(next, _)| next - 1);
        let own = || {
            (first - 1..next)
                .filter(|&at| !matches!(lines[at].0.trim().chars().next(), None | Some(';')))
        };
        let field = |at: usize| Some(lines[at].0.split_once(':')?.0);
        if let Some(at) = own()
            .find(|&at| field(at).is_some_and(|name| name.trim().eq_ignore_ascii_case("solution")))
        {
            let (line, end) = lines[at];
            let (name, value) = line.split_once(':').unwrap_or_default();
            let (before, after) = value.split_once(value.trim()).unwrap_or_default();
            edited[at] = format!("{name}:{before}{moves}{after}{end}");
        } else if let Some(at) = own().find(|&at| field(at).is_none()) {
            let row = lines[at].0;
            let indent = &row[..row.len() - row.trim_start().len()];
            edited[at].insert_str(0, &format!("{indent}solution: {moves}{usual_end}"));
        }
    }
    edited.concat()
}
