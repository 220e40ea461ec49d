//! Pins what the `quadrille` library exports to the list in `exports.txt`.
//!
//! Every line of that list has been promised to somebody. To promise more, run
//! this test with `QUADRILLE_RENEW=1`, which adds lines and never removes one.

mod rustdoc;

use std::collections::BTreeSet;
use std::{env, fs};

const LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/exports/exports.txt");

fn lines<'a>(items: impl Iterator<Item = &'a String>) -> String {
    items.map(|item| format!("{item}\n")).collect()
}

#[test]
fn the_library_exports_what_is_listed_and_nothing_else() {
    let exported = rustdoc::exports();
    let text = fs::read_to_string(LIST).unwrap();
    let mut listed: BTreeSet<_> = text.lines().map(String::from).collect();
    if env::var_os("QUADRILLE_RENEW").is_some() {
        listed.extend(exported.iter().cloned());
        fs::write(LIST, lines(listed.iter())).unwrap();
    }
    assert!(
        listed == exported,
        "Gone or changed, which breaks programs that use them:\n{}\n\
         Not listed; make them private or `#[doc(hidden)]`, or list them:\n{}",
        lines(listed.difference(&exported)),
        lines(exported.difference(&listed)),
    );
}
