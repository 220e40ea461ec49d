//! Links to the web page: its address, then `#KEY=CODE`.

use core::fmt;

/// The part of a link after its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WebLink<'a> {
    pub key: &'a str,
    pub code: &'a str,
}

impl<'a> WebLink<'a> {
    /// The first link in `text`, without any parameters that were added to its end.
    pub fn find(text: &'a str) -> Option<Self> {
        text.match_indices('#').find_map(|(at, _)| {
            let (key, rest) = text[at + 1..].split_once('=')?;
            let is_word = !key.is_empty() && key.bytes().all(|it| it.is_ascii_alphabetic());
            let end = rest.find(['&', '?']).unwrap_or(rest.len());
            // Another line is another link, and must not go with the parameters.
            let is_last = !rest[end..].trim_end().contains(['\r', '\n']);
            let code = if is_last { &rest[..end] } else { rest };
            is_word.then_some(Self { key, code })
        })
    }

    /// Phones' keyboards and some scanners change the case.
    pub fn has_key(self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }
}

impl fmt::Display for WebLink<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}={}", self.key, self.code)
    }
}

/// The code in `text`, which is a link with this `key` or the code alone.
/// The error is a link with another key.
pub fn code_in<'a>(text: &'a str, key: &str) -> Result<&'a str, WebLink<'a>> {
    match WebLink::find(text) {
        Some(link) if link.has_key(key) => Ok(link.code),
        Some(other) => Err(other),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_alone_or_in_its_link() {
        for text in [
            "1AB-C",
            "#level=1AB-C",
            "https://example.org/a=b/?c=d#LEVEL=1AB-C",
            "My #1 level: https://example.org/#level=1AB-C&from=chat\n",
        ] {
            assert_eq!(code_in(text, "level"), Ok("1AB-C"), "{text}");
        }
    }

    #[test]
    fn a_link_with_another_key_is_told_apart() {
        let other = code_in("https://example.org/#medley=ABC", "level").unwrap_err();
        assert_eq!(other.to_string(), "#medley=ABC");
    }

    #[test]
    fn a_second_link_is_not_dropped_with_the_parameters_of_the_first() {
        let code = code_in("#level=A&b\n#level=C", "level").unwrap();
        assert!(code.ends_with('C'));
    }
}
