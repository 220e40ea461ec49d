//! Tells the formats of Minesweeper files apart, so that a refusal can name one.

use std::path::Path;

use anyhow::{Error, anyhow};
use quadrille_rules::mines::is_blank;
use quadrille_rules::text::decode_text;

use super::{mbf, position, tatham};

/// How much of a file is enough to tell: the largest `.mbf`, in hex.
pub const HEAD_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// With the name of its kind.
    Replay(&'static str),
    TathamSave,
    TathamId,
    Mbf,
    HexMbf,
    /// This tool's, or JSMinesweeper's.
    Position,
    /// Not text, and nothing that is known.
    Binary,
}

impl Format {
    /// `None` for any other text.
    pub fn of(path: &Path, head: &[u8]) -> Option<Self> {
        let head = &head[..head.len().min(HEAD_BYTES)];
        let text = decode_text(head).to_lowercase();
        let mut lines = text
            .split(['\r', '\n'])
            .map(|line| line.trim_matches(is_blank));
        let first = lines.find(|line| !line.is_empty() && !line.starts_with([';', '#']));
        let first = first.unwrap_or_default();
        let extension = path.extension().unwrap_or_default();
        let mut replays = ["AVF", "RMV", "MVF", "EVF"].into_iter();
        let replay = replays.find(|kind| extension.eq_ignore_ascii_case(kind));
        let is_text = text.bytes().take(16).all(|byte| byte >= b'\t');
        Some(match replay {
            _ if mbf::read(head).is_ok() => Self::Mbf,
            _ if head.starts_with(b"*rmv") => Self::Replay("RMV"),
            _ if first.starts_with("rawvf_version") => Self::Replay("rawvf"),
            Some(kind) => Self::Replay(kind),
            _ if first.starts_with("savefile:41:simon tatham") => Self::TathamSave,
            _ if from_hex(&text).is_some_and(|bytes| mbf::read(&bytes).is_ok()) => Self::HexMbf,
            _ if extension.eq_ignore_ascii_case("mbf") => Self::Mbf,
            _ if head.starts_with(b"\x11M") => Self::Replay("MVF"),
            _ if !is_text => Self::Binary,
            _ if position::is_heading(first) => Self::Position,
            _ if tatham::is_id(first) => Self::TathamId,
            _ => return None,
        })
    }

    /// Why a command that does not read this format refuses it, and what to do.
    pub fn refusal(self) -> Error {
        const FOR_RATE: &str = "a board with its mines, not a position: `mines rate` reads it";
        match self {
            Self::Replay(kind) => anyhow!(
                "it is a replay ({kind}), which is not read: for `mines rate`, save its board as \
                 .mbf in the program that plays it"
            ),
            Self::TathamSave => anyhow!(
                "it is a save file of Simon Tatham's Puzzles, which is not read: for `mines rate`, \
                 load it there and copy the game id from Game > Specific"
            ),
            Self::HexMbf => anyhow!(
                "it is an .mbf board written in hex, which is not read: for `mines rate`, turn it \
                 into bytes, as `xxd -r -p` does"
            ),
            Self::TathamId => anyhow!("it is a game id of Simon Tatham's Mines, so {FOR_RATE}"),
            Self::Mbf => anyhow!("it is an .mbf file, so {FOR_RATE}"),
            Self::Position => anyhow!(
                "it is a position, such as JSMinesweeper's .mine, not a board with its mines: \
                 `mines odds` reads it"
            ),
            Self::Binary => anyhow!("it is not text"),
        }
    }
}

/// The bytes of a text that has only pairs of hex digits, however they are parted.
fn from_hex(text: &str) -> Option<Vec<u8>> {
    let digits = text
        .replace("0x", "")
        .replace(|it| is_blank(it) || it == ',', "");
    hex::decode(digits).ok()
}
