//! The rules of `docs/architecture.md` that the compiler cannot hold the source to.

use std::fs;
use std::path::{Path, PathBuf};

/// Each uses only those after it.
const LAYERS: [&str; 7] = ["app", "modes", "games", "shell", "link", "save", "ui"];

/// Each file under `path`, without its tests and comments.
fn sources(path: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    let stem = path.file_stem().unwrap().to_string_lossy();
    if stem.ends_with("tests") || stem == "testing" {
        return Vec::new();
    } else if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| sources(entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(&path).unwrap();
    let product = text.split("mod tests {").next().unwrap();
    let lines = product
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    vec![(path, Vec::from_iter(lines).join("\n"))]
}

#[track_caller]
fn assert_none_says(folder: &str, words: &str) {
    for (path, code) in sources(folder) {
        assert!(!code.contains(words), "{} has {words:?}", path.display());
    }
}

#[test]
fn imports_point_one_way() {
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        for above in &LAYERS[..depth] {
            assert_none_says(layer, &format!("crate::{above}::"));
        }
    }
}

#[test]
fn only_its_own_folder_and_the_list_know_a_game() {
    let games = Vec::from_iter(crate::games::INFOS.iter().map(|info| info.name));
    for game in &games {
        let shared = LAYERS
            .into_iter()
            .filter(|&layer| layer != "games")
            .map(String::from);
        let others = games.iter().filter(|&other| other != game);
        for folder in shared.chain(others.map(|other| format!("games/{other}"))) {
            assert_none_says(&folder, &format!("::{game}::"));
        }
    }
}

#[test]
fn no_screen_of_a_game_or_a_mode_charges_the_frame() {
    let games = crate::games::INFOS
        .iter()
        .map(|info| format!("games/{}", info.name));
    for folder in games.chain(["modes".into()]) {
        assert_none_says(&folder, ".spend");
    }
}
