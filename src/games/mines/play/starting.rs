//! Starting a game on a dealt board: a new one, the same again, or a friend's.

use quadrille_rules::mines::{self as rules, Board, Cells, Difficulty, Layout, Size, Standing};

use super::{Phase, Play, Task};
use crate::games::mines::code::{Code, Seed, Tenths};
use crate::games::mines::records::{GameSaver, Origins, Stars, Statistics};
use crate::save::Save;
use crate::shell::Context;

impl Play {
    pub fn start(&mut self, size: Size, style: rules::Style, task: Task, cx: &mut Context) {
        self.abandon(cx);
        self.game.reset(size, style);
        (self.task, self.seed, self.is_origin_saved) = (task, None, false);
        self.saver = GameSaver::NEW;
        self.begin(size.centre(), &cx.save);
    }

    pub fn start_another(&mut self, cx: &mut Context) {
        match self.task {
            Task::Stop(index) => self.start_stop(index, cx),
            _ => self.start(self.game.board.size(), self.game.style, Task::Free, cx),
        }
    }

    pub fn start_same_board(&mut self, cx: &mut Context) {
        let seed = match self.game.board.is_dealt() {
            true => (cx.save.get_or_default::<Origins>()).seed_of(self.game.board.layout()),
            false => self.seed,
        };
        let (style, to_beat) = (self.game.style, self.task.to_beat());
        self.repeat(self.game.board.layout().clone(), style, seed, to_beat, cx);
    }

    /// The board is dealt when its first cell is opened, as any other is.
    pub fn start_from_code(&mut self, code: Code, cx: &mut Context) {
        let layout = Layout::new(code.size, code.first, Cells::NONE);
        self.repeat(layout, code.style, Some(code.seed), code.to_beat, cx);
    }

    fn repeat(
        &mut self,
        layout: Layout,
        style: rules::Style,
        seed: Option<Seed>,
        to_beat: Option<Tenths>,
        cx: &mut Context,
    ) {
        self.start(
            layout.size(),
            style,
            to_beat.map_or(Task::Free, Task::Beat),
            cx,
        );
        (self.view.cursor, self.seed) = (layout.first(), seed);
        (self.game.board, self.game.standing) = (Board::new(layout), Standing::Repeat);
    }

    pub fn restart(&mut self, cx: &mut Context) {
        match self.game.standing {
            Standing::Repeat => self.start_same_board(cx),
            _ => self.start_another(cx),
        }
    }

    pub(super) fn begin(&mut self, cursor: rules::Cell, save: &Save) {
        let (size, style) = (self.game.board.size(), self.game.style);
        if let Some(challenge) = self.task.challenge() {
            let stars: Stars = save.get_or_default();
            self.stars_held = stars.of(challenge.id);
            (self.best, self.streak) = (None, stars.run(challenge.id).into());
        } else {
            let table = save.get_at::<Statistics>((Difficulty::of(size), style));
            self.streak = table.map_or(0, |table| table.streak);
            self.best = Statistics::best_on(save, size, style);
        }
        self.friend_time = self.task.to_beat().map(Tenths::time);
        self.view.open(&self.game.board, cursor);
        self.enter(Phase::Playing);
    }
}
