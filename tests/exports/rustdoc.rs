//! Lists the library's exports from the pages that rustdoc writes.
//!
//! `public-api` does this from rustdoc's JSON, which is unstable and leaves out
//! what is re-exported from another crate, as all of the rules are.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;

/// Rewrites a declaration so that only what a caller can rely on is left,
/// in one spelling. Each pattern is replaced until none is left.
const TIDYING: [(&str, &str); 12] = [
    // Rustdoc's tooltips, and all other markup.
    ("ⓘ|<summary.*?</summary>|<[^>]*>", ""),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
    ("&#39;", "'"),
    (r"\s\s+|\n", " "),
    // The breaks in a long line.
    (r"\( ", "("),
    (r", ?\)", ")"),
    (r"(\S)where ", "$1 where "),
    // The names of parameters.
    (r"(\bfn [^;{}]*?(\(|, ))[a-z_][a-z_0-9]*: ", "$1"),
    // The value of a constant.
    (r"^((pub )?const \w+: .*?)( = .*|;)$", "$1"),
    // Whether a field is private or only hidden.
    (r"/\* (private fields|some variants omitted) \*/", ".."),
];

/// Traits that only the compiler can name.
const UNSTABLE_TRAITS: [&str; 2] = [" Freeze for ", " UnsafeUnpin for "];

/// A line for each item, method, field, variant and trait implementation.
pub fn exports() -> BTreeSet<String> {
    let pages = write_pages();
    let read = |page: &str| fs::read_to_string(pages.join(page)).unwrap();
    let regex = |pattern| Regex::new(pattern).unwrap();
    let link = regex(r#"<li><a href="([\w/]+\.\w+\.html)">([\w:]+)</a>"#);
    let declaration = regex(
        r#"(?s)<pre class="rust item-decl">(.*?)</pre>|<h[34] class="code-header">(.*?)</h[34]>"#,
    );
    let tidying = TIDYING.map(|(pattern, replacement)| (regex(pattern), replacement));
    let own_type = regex(r"\bSelf\b");

    let mut exports = BTreeSet::new();
    for item in link.captures_iter(&read("all.html")) {
        let (page, path) = (read(&item[1]), &item[2]);
        let name = path.rsplit("::").next().unwrap();
        // Blanket implementations follow from the others. Variants have
        // headings of their own, but are in the item's declaration too.
        let page = page.split(r#"<h2 id="blanket-impl"#).next().unwrap();
        let mut is_in_trait_impl = false;
        for found in declaration.captures_iter(page) {
            let (_, [html]) = found.extract();
            let text = tidying
                .iter()
                .fold(html.to_owned(), |mut text, (from, to)| {
                    while let Cow::Owned(tidier) = from.replace_all(&text, *to) {
                        text = tidier;
                    }
                    text
                });
            let text = own_type.replace_all(&text, name);
            let is_listed = if found.get(1).is_some() {
                true
            } else if text.starts_with("impl") {
                is_in_trait_impl = text.contains(" for ");
                is_in_trait_impl && !UNSTABLE_TRAITS.iter().any(|it| text.contains(it))
            } else {
                // The trait itself fixes its methods.
                text.starts_with(if is_in_trait_impl { "type " } else { "pub " })
            };
            if is_listed {
                exports.extend(promises(&text).iter().map(|it| format!("{path}: {it}")));
            }
        }
    }
    exports
}

/// A type that may gain fields or variants gets a line for each, so that one
/// more changes no other line. Any other declaration is promised as a whole.
fn promises(declaration: &str) -> Vec<&str> {
    let is_open = declaration.contains("#[non_exhaustive]pub") || declaration.ends_with(".. }");
    let Some((head, body)) = declaration.split_once(" { ").filter(|_| is_open) else {
        return vec![declaration];
    };
    let mut depth = 0;
    let members = body.split(|letter| {
        depth += i32::from("({[<".contains(letter)) - i32::from(")}]>".contains(letter));
        letter == ',' && depth == 0
    });
    let members = members
        .map(str::trim)
        .filter(|it| !["}", ".. }"].contains(it));
    members.chain([head]).collect()
}

/// Runs rustdoc, and returns the folder of the crate's pages.
fn write_pages() -> PathBuf {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let target = scratch.join("exports");
    let output = Command::new(env!("CARGO"))
        .args(["doc", "--offline", "--no-deps", "--package", "quadrille"])
        .arg("--target-dir")
        .arg(&target)
        // Shares what is compiled already, but leaves `target/doc` alone.
        .env("CARGO_BUILD_BUILD_DIR", scratch.parent().unwrap())
        // Flags of its own keep cargo from taking either's pages for the other's.
        .env("RUSTDOCFLAGS", "--cap-lints=allow")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    target.join("doc/quadrille")
}
