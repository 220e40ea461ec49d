//! Finds the boards of what a save knows only by a made-up id, as version 1.1 did.

use quadrille_rules::craters::identity::{INVENTED, Identity, preferred_id};

use super::boards::BoardsCopy;
use super::{MAX_WINS, Progress, Source, Unfinished, Win};
use crate::games::craters::built_in::{Library, Listing};
use crate::save::Save;

/// Ties each such win, and the unfinished game, to its board if `library` has that.
/// It may take several frames' time, so it is for power-on only.
pub(crate) fn upgrade(save: &mut Save, library: &Library) {
    if library.listings().any(|level| level.board.is_some()) {
        upgrade_wins(&mut save.get_or_default(), save, library);
        upgrade_unfinished(save, library);
    }
}

#[inline(never)]
fn upgrade_wins(progress: &mut Progress, save: &mut Save, library: &Library) {
    let mut search = Search {
        library,
        progress,
        boards: BoardsCopy::of(save),
        has_board: [false; _],
        has_found_any: false,
    };
    let invented = search
        .progress
        .wins
        .iter()
        .filter(|&(id, _)| id & INVENTED != 0);
    if invented.count() == search.boards.record().ids().count() {
        return;
    }
    for id in search.boards.record().ids() {
        if let Some(row) = search.progress.wins.row(id) {
            search.has_board[row] = true;
        }
    }
    library
        .listings()
        .for_each(|level| _ = search.claim_if_swapped(level));
    for level in library.listings() {
        if let Some(board) = level.board {
            search.claim(board, level.id);
        }
    }
    if search.has_found_any {
        save.put(&search.boards.record());
        save.put(search.progress);
    }
}

struct Search<'a> {
    library: &'a Library,
    progress: &'a mut Progress,
    boards: BoardsCopy,
    /// For each row of the wins.
    has_board: [bool; MAX_WINS],
    has_found_any: bool,
}

impl Search<'_> {
    /// The win with that id and its row, if its board is not known.
    fn unclaimed(&self, id: u16) -> Option<(usize, Win)> {
        let row = self
            .progress
            .wins
            .row(id)
            .filter(|&row| !self.has_board[row])?;
        Some((row, self.progress.best(id)?))
    }

    /// Two levels that prefer the same id had theirs by their order. If their
    /// wins are possible only the other way round, that order was the other.
    fn claim_if_swapped(&mut self, second: Listing) -> Option<()> {
        let board = second
            .board
            .filter(|board| board.preferred_id != second.id)?;
        let first = (self.library.listings()).find(|level| level.id == board.preferred_id)?;
        let rival = first.board.filter(|rival| rival.preferred_id == first.id)?;
        let is_possible = |owners: [Identity; 2]| {
            let wins = [first.id, second.id].map(|id| self.unclaimed(id));
            (0..2).all(|at| wins[at].is_none_or(|(_, win)| owners[at].could_be_won_in(win.moves)))
        };
        if !is_possible([rival, board]) && is_possible([board, rival]) {
            self.claim(board, first.id);
            self.claim(rival, second.id);
        }
        Some(())
    }

    /// Gives `board` the win with that id, unless it has a board or cannot be this one's.
    fn claim(&mut self, board: Identity, id: u16) {
        let is_possible = |(_, win): &(usize, Win)| board.could_be_won_in(win.moves);
        let Some((row, win)) = self.unclaimed(id).filter(is_possible) else {
            return;
        };
        let wins = &mut self.progress.wins;
        match self.boards.record().id_of_board(board) {
            // The cartridge has the same board twice.
            Some(own_id) => {
                wins.forget(id);
                self.has_board.copy_within(row + 1.., row);
                wins.record(own_id, win);
            }
            None => self.has_board[row] = self.boards.add(board, id, self.library),
        }
        self.has_found_any = true;
    }
}

#[inline(never)]
fn upgrade_unfinished(save: &mut Save, library: &Library) -> Option<()> {
    let mut game = save.get::<Unfinished>()?;
    let Source::BuiltIn(id) = game.source else {
        return None;
    };
    let is_its_level = |&index: &usize| {
        let level = library.listing(index);
        let is_candidate = level.board.map_or(level.id == id, |board| {
            board.preferred_id == preferred_id(game.start)
        });
        is_candidate && game.began_at(&library.level(index).start())
    };
    // A few boards share even a fingerprint, and then the id decides.
    let levels = (0..library.level_count()).filter(is_its_level);
    let level = levels
        .map(|index| library.listing(index))
        .min_by_key(|level| level.id != id)?;
    game.source = Source::Board(level.board?.checksum);
    save.put(&game);
    Some(())
}
