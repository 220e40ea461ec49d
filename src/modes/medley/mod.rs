//! The medley: a run through all the games, with its records.
//!
//! It is a game in the shell like any other, but for one thing: its play is a
//! [`Run`], which needs the other games. [`MedleyMode`] lends them to it.
//!
//! | file | job |
//! |---|---|
//! | `mode` | stands between the shell and the run |
//! | `calendar`, `days`, `share` | its front page, the run of a date, and that one's QR code |
//! | `menus`, `info` | its first screen, medals and help |
//! | `play` | splits, saving and the result |
//! | `splits` | its page of times |
//! | `web_link` | a run's code, typed or in a link |

mod calendar;
mod days;
mod info;
mod menus;
mod mode;
mod play;
pub(crate) mod records;
mod share;
mod splits;
#[cfg(test)]
mod tests;
mod web_link;

#[cfg(test)]
pub(crate) use days::BOT_SECONDS;
pub(crate) use days::{FULL_MONTH, FULL_WEEK};
pub(crate) use mode::MedleyMode;

use quadrille_rules::Day;

use super::run::{Length, Run};
use crate::save::Save;
use crate::shell::{CodeKind, Game, Info, MedalsPage, pages};
use crate::ui::{Label, label};
use records::{Attempt, Best, Code};

pages!(Medley {
    Calendar "calendar" => calendar: calendar::Calendar,
    Share "medley-share" => share: share::SharePage,
    Records "medley-records" => records: MedalsPage,
    Splits "medley-splits" => splits: splits::SplitsPage,
    Code "medley-code" => code: crate::shell::CodePage<records::Code, { records::Code::SYMBOLS }>,
});

pub(crate) struct Medley {
    run: Run,
    /// The run in play, or the one whose splits are on show.
    attempt: Attempt,
    /// The best of its length when it began, which its splits are set against.
    rival: Option<Best>,
    /// Whether the run has yet to hear that a pause is over.
    is_resuming: bool,
    /// Whether the attempt has been saved on this frame, and its round has not.
    must_save_round: bool,
    /// Whether the power went while its clock ran.
    is_cut_off: bool,
    /// Where the calendar's cursor is, once it has been opened, and whether a link has put it there.
    day: Option<Day>,
    is_day_given: bool,
    /// What the run did to the calendar, if it has stamped a day.
    stamping: Option<days::Stamping>,
}

impl Medley {
    const fn new() -> Self {
        Self {
            run: Run::medley(Length::Short, 0),
            attempt: Attempt::new(Code::new(Length::Short, 0), true),
            rival: None,
            is_resuming: false,
            must_save_round: false,
            is_cut_off: false,
            day: None,
            is_day_given: false,
            stamping: None,
        }
    }
}

impl Game for Medley {
    type Item = menus::Item;
    type PageId = PageId;
    type Pages = Pages;

    const INFO: &'static Info = &info::INFO;
    const CODES: &[&CodeKind] = &[&web_link::RUN, &days::DAY];
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

    fn progress(&self, save: &Save) -> [Label; 2] {
        let medals = Length::ALL.map(|it| save.get_at::<Best>(it)?.medal());
        match medals.iter().flatten().map(|&it| it as u8 + 1).sum() {
            0_u8 => ["Four games,", "one clock"].map(label),
            medals => [label(format_args!("{medals} of 9")), label("medals")],
        }
    }
}
