//! `.mbf` boards, and telling them from the other binary files of Minesweeper.
//!
//! A file is a byte each of width and height, two of mine count with the high
//! one first, and then x and y for each mine.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use quadrille::mines::Layout;
use quadrille_rules::mines::exact::MAX_SIDE;

use super::board::Board;

/// One more than the longest file.
pub const HEAD_BYTES: u64 = 5 + 2 * (MAX_SIDE * MAX_SIDE) as u64;

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut bytes = [[size.width(), size.height()], size.mines().to_be_bytes()].concat();
    let mines = size.cells().filter(|&cell| layout.is_mine(cell));
    bytes.extend(mines.flat_map(|cell| [cell.x, cell.y]));
    bytes
}

/// The board of a file that starts with `head`, or `None` if the file is text.
pub fn recognise(path: &Path, head: &[u8]) -> Result<Option<Board>> {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_uppercase();
    let board = read(head);
    let replay = match (extension.as_str(), head) {
        _ if board.is_ok() => return board.map(Some),
        (_, [b'*', b'r', b'm', b'v', ..]) => "RMV",
        (kind @ ("AVF" | "RMV" | "MVF" | "EVF"), _) => kind,
        ("MBF", _) => return board.map(Some),
        (_, [0x11, b'M', ..]) => "MVF",
        (_, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => return Ok(None),
        _ if head.iter().take(16).all(|&byte| byte >= b'\t') => return Ok(None),
        _ => bail!(
            "it is not text, and no .mbf board ({}); if it is a replay (AVF, RMV, MVF or EVF), \
             save its board as .mbf",
            board
                .err()
                .map(|error| error.to_string())
                .unwrap_or_default()
        ),
    };
    bail!(
        "it is a replay ({replay}), not a board: save its board as .mbf in the program that plays it"
    )
}

fn read(bytes: &[u8]) -> Result<Board> {
    let [width, height, high, low, ref places @ ..] = *bytes else {
        bail!("an .mbf board has at least four bytes");
    };
    let (width, height) = (usize::from(width), usize::from(height));
    ensure!(
        width.min(height) > 0 && width.max(height) <= MAX_SIDE,
        "a board is 1x1 to {MAX_SIDE}x{MAX_SIDE}, not {width}x{height}"
    );
    let mines = usize::from(u16::from_be_bytes([high, low]));
    ensure!(
        places.len() == 2 * mines,
        "a board of {mines} mines is {} bytes long",
        4 + 2 * mines
    );
    let mut is_mine = vec![false; width * height];
    for &[x, y] in places.as_chunks().0 {
        let (x, y) = (usize::from(x), usize::from(y));
        ensure!(
            x < width && y < height,
            "the mine at {x},{y} is outside the board"
        );
        ensure!(!is_mine[y * width + x], "there are two mines at {x},{y}");
        is_mine[y * width + x] = true;
    }
    Ok(Board {
        width,
        is_mine,
        first: None,
    })
}
