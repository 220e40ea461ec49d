//! Mines in a medley or a race: a guess-free board, already opened.

use core::task::{Poll, ready};

use heapless::Vec;
use quadrille_rules::Day;
use quadrille_rules::mines::{
    Action, Board, Cell, Cells, Dealer, Difficulty, Size, Style, cells_in_row,
};

use crate::games::mines::records::Options;
use crate::games::mines::{MineCount, Mines};
use crate::shell::{
    Context, Course, Played, Races, RoundPosition, Rounds, TIERS, draw_round_status,
};
use crate::ui::{Interface, Label, label};

use super::{Phase, Play, Task};

/// The width, height and mines of each tier. All fit the screen in large cells.
const BOARDS: [(u8, u8, u16); TIERS] = [(8, 7, 8), (9, 8, 11), (11, 8, 14), (13, 8, 18)];
/// The same for each day of the week.
const DAYS: [(u8, u8, u16); Day::WEEK] = [
    (7, 7, 7),
    (8, 8, 9),
    (9, 8, 11),
    (11, 8, 14),
    (12, 8, 17),
    (13, 8, 20),
    (13, 8, 24),
];
const DIFFICULTIES: [Difficulty; 3] = [
    Difficulty::Beginner,
    Difficulty::Intermediate,
    Difficulty::Expert,
];

/// A saved round: the cursor, and the open and flagged cells of each row.
type SavedRound = (Cell, Vec<[u32; 2], 8>);

fn difficulty(course: u16) -> Difficulty {
    DIFFICULTIES[usize::from(course).min(DIFFICULTIES.len() - 1)]
}

impl Play {
    pub fn is_round(&self) -> bool {
        self.round_seed.is_some()
    }

    fn deal_round(&mut self, size: Size, seed: u64) {
        self.game.reset(size, Style::Standard);
        self.dealer = Dealer::new(size, Style::Standard, size.centre(), seed).ok();
        (self.round_seed, self.task) = (Some(seed), Task::Free);
        self.enter(Phase::Dealing);
    }

    /// The unflagged cell beside a number that is nearest the cursor, of those that are `wanted`.
    fn nearest(&self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let (board, at) = (&self.game.board, self.view.cursor);
        let rows = 0..usize::from(board.size().height());
        let cells = rows.flat_map(|y| cells_in_row(y, board.frontier(y)));
        let steps = |cell: &Cell| cell.x.abs_diff(at.x) + cell.y.abs_diff(at.y);
        cells.filter(|&cell| wanted(cell)).min_by_key(steps)
    }
}

impl Mines {
    pub(in crate::games::mines) fn play_round(&mut self, cx: &mut Context) -> Played {
        let play = &mut self.play;
        play.is_pressing = cx.input.held(crate::ui::Action::Primary);
        play.view.update(&play.game.board);
        if cx.input.any_repeats() {
            play.respond(&Options::DEFAULT, cx);
        }
        play.end().map_or(Played::Going, Played::Ended)
    }

    pub(in crate::games::mines) fn draw_round(&self, ui: &mut Interface) {
        let board = &self.play.game.board;
        draw_round_status(ui, "Mines", &format_args!("⚑ {}", board.mine_counter()));
        if self.play.view.leaves_room_below(board.size()) {
            ui.prompts("`primary` Open   `secondary` Flag   `next` Jump   `pause` Pause");
        }
    }

    pub(in crate::games::mines) fn save_round(&self, cx: &mut Context) {
        let board = &self.play.game.board;
        let rows =
            (0..board.size().rows()).map(|y| [board.open_cells().row(y), board.flags().row(y)]);
        let saved: SavedRound = (self.play.view.cursor, rows.collect());
        RoundPosition::put(&mut cx.save, &saved);
    }
}

pub(in crate::games::mines) const RACES: Races = Races {
    count: DIFFICULTIES.len() as u16,
    name: race_course_name,
};

fn race_course_name(course: u16) -> Label {
    label(difficulty(course).name())
}

impl Rounds for Mines {
    fn begin_round(&mut self, course: Course, seed: u32, _: &mut Context) {
        let of = |(width, height, mines)| Size::clamped(width, height, mines);
        let size = match course {
            Course::Medley(tier) | Course::Demo(tier) => {
                of(BOARDS[usize::from(tier).min(TIERS - 1)])
            }
            Course::Day(day) => of(DAYS[day.weekday()]),
            Course::Race(course) => difficulty(course).usual_size(),
        };
        let play = &mut self.play;
        play.deal_round(size, seed.into());
        play.view.open(&play.game.board, size.centre());
    }

    fn prepare_round(&mut self, cx: &mut Context) -> Poll<()> {
        let play = &mut self.play;
        if play.phase != Phase::Dealing {
            return Poll::Ready(());
        }
        let dealt = ready!(play.run_dealer(cx));
        let size = play.game.board.size();
        if let Ok(layout) = dealt {
            play.game.board.lay(layout);
            play.game.act(Action::Open, size.centre());
            // A board that mostly falls open by itself would make the time a matter of luck.
            if 2 * play.game.board.open_cells().count() <= size.area() {
                play.view.redraw(&play.game.board);
                play.enter(Phase::Playing);
                return Poll::Pending;
            }
        }
        play.deal_round(size, play.round_seed.unwrap_or(0).wrapping_add(1 << 32));
        Poll::Pending
    }

    fn restore_round(&mut self, cx: &mut Context) {
        let Some((cursor, rows)): Option<SavedRound> = RoundPosition::get(&cx.save) else {
            return;
        };
        let Play { game, view, .. } = &mut self.play;
        let (layout, size) = (game.board.layout(), game.board.size());
        let [open, flags] =
            [0, 1].map(|set| Cells::from_rows(size, |y| rows.get(y).map_or(0, |row| row[set])));
        let is_possible = |y| open.row(y) & (layout.mines().row(y) | flags.row(y)) == 0;
        if (0..size.rows()).all(is_possible)
            && open.contains(layout.first())
            && open.count() < size.area() - size.mines()
            && size.contains(cursor)
        {
            game.board = Board::resumed(layout.clone(), open, flags, Cells::NONE);
            view.cursor = cursor;
            view.redraw(&game.board);
        }
    }

    fn round_goal(&self) -> Label {
        let mines = MineCount(self.play.game.board.size().mines());
        label(format_args!("Clear a field of {mines}."))
    }

    fn round_progress(&self) -> (u16, u16) {
        let board = &self.play.game.board;
        let safe = board.size().area() - board.size().mines();
        (board.open_cells().count(), safe)
    }

    /// It flags a mine that it comes upon, as a player would.
    fn move_by_itself(&mut self, cx: &mut Context) {
        let play = &mut self.play;
        if let Some(cell) = play.nearest(|_| true) {
            let action = match play.game.board.layout().is_mine(cell) {
                true => Action::Flag,
                false => Action::Open,
            };
            play.view.cursor = cell;
            play.act(action, cell, cx);
        }
    }

    /// It plants no flag.
    #[cfg(test)]
    fn round_bot(&self) -> crate::Buttons {
        use crate::Buttons;
        let (board, at) = (&self.play.game.board, self.play.view.cursor);
        let is_left = |cell| !board.layout().is_mine(cell) && !board.open_cells().contains(cell);
        let walled_in = || board.size().cells().find(|&cell| is_left(cell));
        match self.play.nearest(is_left).or_else(walled_in) {
            None => Buttons::NONE,
            Some(cell) if cell.x < at.x => Buttons::LEFT,
            Some(cell) if cell.x > at.x => Buttons::RIGHT,
            Some(cell) if cell.y < at.y => Buttons::UP,
            Some(cell) if cell.y > at.y => Buttons::DOWN,
            Some(_) => Buttons::A,
        }
    }
}
