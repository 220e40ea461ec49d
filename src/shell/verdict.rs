//! How a hint's verdict is told, in any puzzle.

use core::fmt;

use quadrille_rules::verdict::Verdict;

use crate::ui::Event;

/// Its line in the trace.
pub(crate) fn event(verdict: Verdict) -> Event {
    match verdict {
        Verdict::Winnable => Event::HintWinnable,
        Verdict::Lost { moves, .. } => Event::HintLost(moves),
        Verdict::LostLongAgo | Verdict::NeverWinnable => Event::HintLost(0),
        Verdict::LostSometime | Verdict::LastKnown { .. } | Verdict::CouldNotTell => {
            Event::HintUnknown
        }
    }
}

/// Its line on the screen, with the button that acts on bad news.
pub(crate) fn words(verdict: Verdict) -> impl fmt::Display {
    fmt::from_fn(move |f| match verdict {
        Verdict::Winnable => f.write_str("✓ It can still be won."),
        Verdict::Lost { moves, .. } => write!(
            f,
            "✗ It was lost at move {}.    `primary` Rewind",
            moves + 1
        ),
        Verdict::LostLongAgo => f.write_str("✗ It was lost long ago.    `primary` Restart"),
        Verdict::LostSometime => f.write_str("✗ It can no longer be won.    `primary` Restart"),
        Verdict::LastKnown { is_lost, moves, .. } => {
            f.write_str(if is_lost {
                "✗ It is lost."
            } else {
                "Could not tell."
            })?;
            match moves {
                0 => f.write_str("    `primary` Back to the start"),
                _ => write!(f, " Move {moves} was safe.   `primary` Rewind"),
            }
        }
        Verdict::NeverWinnable => f.write_str("✗ This level cannot be won at all."),
        Verdict::CouldNotTell => f.write_str("Could not tell: there is too much to try."),
    })
}
