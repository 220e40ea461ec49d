//! What the machine under the core can do, and where the web page is.

use quadrille_rules::Day;

use crate::ui::qr;

/// What differs between the console and a browser. What is missing is not offered.
#[derive(Clone, Copy)]
pub struct Platform {
    /// Whether there is a port for the link cable.
    pub has_cable: bool,
    /// Whether it can stop until a button is pressed.
    pub can_sleep: bool,
    /// Where the links in QR codes lead.
    pub site: &'static Site,
    /// The local date, if there is a clock.
    pub today: Option<Day>,
}

impl Platform {
    /// A Game Boy Advance, with no site.
    pub const CONSOLE: Self = Self {
        has_cable: true,
        can_sleep: true,
        site: &Site::new(None),
        today: None,
    };
}

/// The address of the web page, if one is known. It is padded with zeros.
#[repr(transparent)]
pub struct Site([u8; Self::LONGEST]);

impl Site {
    /// The longest address that leaves a QR code room for the longest link.
    pub const LONGEST: usize = qr::MAX_PREFIX - "#level=".len();

    /// Make it as a constant, from `option_env!("QUADRILLE_SITE")`.
    ///
    /// # Panics
    ///
    /// If `address` cannot begin a link, which then fails the build.
    pub const fn new(address: Option<&str>) -> Self {
        let mut site = [0; Self::LONGEST];
        let Some(address) = address else {
            return Self(site);
        };
        let address = address.as_bytes();
        assert!(
            matches!(
                address,
                [] | [b'h', b't', b't', b'p', b':', b'/', b'/', _, ..]
                    | [b'h', b't', b't', b'p', b's', b':', b'/', b'/', _, ..]
            ),
            "QUADRILLE_SITE must begin with https:// or http://"
        );
        assert!(
            address.len() <= Self::LONGEST,
            "QUADRILLE_SITE is longer than 80 characters, which is all that a QR code has room for"
        );
        let mut at = 0;
        while at < address.len() {
            assert!(
                address[at].is_ascii_graphic() && address[at] != b'#',
                "QUADRILLE_SITE must be ASCII, with no space and no #"
            );
            site[at] = address[at];
            at += 1;
        }
        Self(site)
    }

    pub(crate) fn address(&self) -> Option<&str> {
        let address = self.0.split(|&byte| byte == 0).next()?;
        str::from_utf8(address).ok().filter(|it| !it.is_empty())
    }
}

const _: () = assert!(Site::LONGEST == 80, "the message above has this figure");

#[cfg(test)]
mod tests {
    use super::Site;

    #[test]
    fn an_address_is_kept_as_given_and_an_empty_one_is_none() {
        let longest = format!("https://{}", "w".repeat(72));
        assert_eq!(Site::new(Some(&longest)).address(), Some(&*longest));
        assert_eq!(Site::new(Some("")).address(), None);
    }

    #[test]
    fn what_cannot_begin_a_link_is_refused() {
        let long = format!("https://{}", "w".repeat(73));
        for address in ["example.org", "https://a/#b", "https://a b", &long] {
            assert!(std::panic::catch_unwind(|| Site::new(Some(address))).is_err());
        }
    }
}
