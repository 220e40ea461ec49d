//! Compiles Swap's book from `levels/swap/`, and a table of wins for each board and row.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use quadrille_rules::swap::table::{WinTable, tabulate};
use quadrille_rules::swap::{Board, Entry, MOST_BOARDS, Size, read};
use quadrille_rules::text::decode_text;

use crate::levels::pages;

/// The pars of the boards that the calendar deals.
const DAY_PARS: std::ops::RangeInclusive<u8> = 6..=30;

/// The Rust source of the boards in `folder` and the bytes of their tables, or
/// every fault in them. Each `.txt` file is a chapter, in the order of their names.
/// The calendar has the boards in the file `calendar`, and the book's shorter ones.
pub fn tables(folder: &Path, calendar: &Path) -> Result<(String, Vec<u8>)> {
    let mut paths = Vec::new();
    for file in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !name.starts_with('.') && name.to_lowercase().ends_with(".txt") {
            paths.push(path);
        }
    }
    paths.sort();
    let mut book = Book::default();
    paths.iter().try_for_each(|path| book.add_chapter(path))?;
    let (count, chapters) = (book.boards.len(), book.chapters.join(", "));
    book.add_chapter(calendar)?;
    ensure!(book.faults.is_empty(), "{}", book.faults.join("\n"));
    ensure!(
        (1..=MOST_BOARDS).contains(&count),
        "{} has {count} boards, and must have from 1 to {MOST_BOARDS}",
        folder.display()
    );
    let rows: Result<Vec<_>> = Size::all()
        .map(|size| book.compile(0, &size.to_string(), "", &size.board()))
        .collect();
    let par = |&index: &usize| book.boards[index].0;
    let mut days = Vec::from_iter((0..book.boards.len()).filter(|it| DAY_PARS.contains(&par(it))));
    days.sort_by_key(par);
    let list = |boards: &[(u8, String)]| Vec::from_iter(boards.iter().map(|it| &*it.1)).join(",\n");
    let code = format!(
        "pub(crate) const BOARDS: usize = {count};\n\
         pub static BOOK: [Puzzle; BOARDS] = [{}];\n\
         pub(crate) static CHAPTERS: &[(&str, Range<usize>)] = &[{chapters}];\n\
         static MORE_BOARDS: &[Puzzle] = &[{}];\n\
         pub(crate) static DAYS: &[usize] = &{days:?};\n\
         static ROWS: &[Puzzle] = &[{}];\n",
        list(&book.boards[..count]),
        list(&book.boards[count..]),
        list(&rows?)
    );
    Ok((code, book.table_rows))
}

#[derive(Default)]
struct Book {
    /// Each with its par, and as Rust, as are the chapters.
    boards: Vec<(u8, String)>,
    chapters: Vec<String>,
    table_rows: Vec<u8>,
    /// The name of the board that has each id.
    ids: HashMap<u16, String>,
    faults: Vec<String>,
}

impl Book {
    fn add_chapter(&mut self, path: &Path) -> Result<()> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = decode_text(&bytes);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let first = self.boards.len();
        for entry in read(&text, &stem) {
            let fault = match entry {
                Ok(entry) => self.add_board(&entry).err().map(|cause| {
                    let (path, line, name) = (path.display(), entry.line, entry.name);
                    format!("{path}:{line}: \"{name}\" cannot go into the book: {cause}")
                }),
                Err(fault) => Some(crate::describe(path, &fault)),
            };
            self.faults.extend(fault);
        }
        for (name, page) in pages(&stem, self.boards.len() - first) {
            let boards = first + page.start..first + page.end;
            self.chapters.push(format!("({name:?}, {boards:?})"));
        }
        Ok(())
    }

    fn add_board(&mut self, entry: &Entry) -> Result<()> {
        let id = entry.id.unwrap_or_else(|| invent_id(&entry.board));
        if let Some(other) = self.ids.insert(id, entry.name.into()) {
            return Err(anyhow!(
                "\"{other}\" has id {id} already, so give this one another"
            ));
        }
        let board = self.compile(id, entry.name, entry.idea, &entry.board)?;
        self.boards.push(board);
        Ok(())
    }

    /// A puzzle as Rust. Its table's rows go into a file, which the compiler reads far quicker.
    fn compile(&mut self, id: u16, name: &str, idea: &str, board: &Board) -> Result<(u8, String)> {
        let tabulated = tabulate(board).map_err(|unfit| anyhow!("{unfit}"))?;
        let WinTable {
            symmetries,
            starts,
            rows,
        } = tabulated.table();
        let (par, start, length) = (tabulated.par, self.table_rows.len(), rows.len());
        self.table_rows.extend(rows);
        Ok((
            par,
            format!(
                "Puzzle {{ id: {id}, name: {name:?}, par: {par}, idea: {idea:?}, board: {board:?}, \
             table: WinTable {{ \
             symmetries: &{symmetries:?}, starts: &{starts:?}, rows: rows({start}, {length}) }} }}"
            ),
        ))
    }
}

/// An id made from the board, so that it stays when files are renamed or reordered.
fn invent_id(board: &Board) -> u16 {
    let [reds, blues] = board.start.0;
    let rows = [board.cells, reds, blues]
        .into_iter()
        .flat_map(|cells| cells.0);
    let hash = rows.fold(0_u32, |hash, row| {
        (hash ^ u32::from(row)).wrapping_mul(0x9E37_79B1)
    });
    (hash >> 16) as u16 | 0x8000
}
