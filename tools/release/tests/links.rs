//! Every link in the docs leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag};

/// What a link to each heading of `text` ends in.
fn anchors(text: &str) -> impl Iterator<Item = String> {
    let headings = text.lines().filter(|line| line.starts_with('#'));
    headings.map(|line| {
        let words = line.trim_start_matches(['#', ' ']).to_lowercase();
        let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -".contains(letter);
        words.replace(is_dropped, "").replace(' ', "-")
    })
}

#[test]
fn every_link_in_the_docs_leads_to_a_file_and_a_heading() {
    let top = Path::new("../..");
    let folders = ["", "docs", "docs/manual"].map(|it| fs::read_dir(top.join(it)).unwrap());
    let files = folders.into_iter().flatten().map(|it| it.unwrap().path());
    let mut broken: Vec<(PathBuf, String)> = Vec::new();
    for page in files.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = match file {
                "" => page.clone(),
                file => page.with_file_name(file),
            };
            let has_anchor = |text: String| anchors(&text).any(|it| it == anchor);
            let leads_somewhere = match anchor {
                "" => target.exists(),
                _ => fs::read_to_string(target).is_ok_and(has_anchor),
            };
            if !leads_somewhere && !file.contains("://") {
                broken.push((page.clone(), dest_url.to_string()));
            }
        }
    }
    assert_eq!(broken, []);
}
