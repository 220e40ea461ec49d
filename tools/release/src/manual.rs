//! The player's manual: the pages of `docs/manual`, as one HTML file.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::{VERSION, read, read_text};

const PAGES: [&str; 11] = [
    "playing", "mines", "craters", "snake", "swap", "medley", "link", "trophies", "levels",
    "browser", "flashing",
];

const STYLE: &str = include_str!("manual.css");

/// The whole manual, with its pictures inside.
pub fn html(docs: &Path) -> Result<String> {
    let (mut contents, mut body) = (String::new(), String::new());
    for page in PAGES {
        let text = read_text(docs.join(page).with_extension("md"))?;
        let title = text.lines().find_map(|line| line.strip_prefix("# "));
        let title = title.with_context(|| format!("{page}.md has no title"))?;
        writeln!(contents, "<a href=\"#{page}\">{title}</a>")?;
        writeln!(
            body,
            "<section id=\"{page}\">\n{}</section>",
            page_html(&text, docs)?
        )?;
    }
    Ok(format!(
        "<!doctype html>\n<html lang=\"en-GB\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Quadrille {VERSION} manual</title>\n<style>\n{STYLE}</style>\n\
         <nav>\n{contents}</nav>\n{body}</html>\n"
    ))
}

fn page_html(text: &str, docs: &Path) -> Result<String> {
    let mut events = Vec::new();
    let mut link_is_kept = true;
    for mut event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match &mut event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                let picture = BASE64_STANDARD.encode(read(docs.join(&**dest_url))?);
                *dest_url = format!("data:image/png;base64,{picture}").into();
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                let target = link_target(dest_url);
                link_is_kept = target.is_some();
                let Some(target) = target else { continue };
                *dest_url = target.into();
            }
            Event::End(TagEnd::Link) if !link_is_kept => continue,
            _ => {}
        }
        events.push(event);
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    Ok(page)
}

/// Where a link of the docs leads in the manual, unless that was left out.
fn link_target(link: &str) -> Option<String> {
    if link.contains("://") {
        return Some(link.into());
    }
    let (page, _) = link.split_once(".md")?;
    PAGES.contains(&page).then(|| format!("#{page}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_that_work_are_kept() {
        let text = "[a](mines.md#rules) [b](../mines.md)";
        assert_eq!(
            page_html(text, Path::new("")).unwrap(),
            "<p><a href=\"#mines\">a</a> b</p>\n"
        );
    }

    #[test]
    fn the_docs_have_every_page_and_picture() {
        let manual = html(Path::new("../../docs/manual")).unwrap();
        let pages = std::fs::read_dir("../../docs/manual").unwrap();
        assert_eq!(pages.count(), PAGES.len());
        assert_eq!(manual.matches("<h1>").count(), PAGES.len());
    }
}
