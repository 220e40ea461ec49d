//! How a game of Swap is begun, played, saved and ended, as the shell sees it.

use quadrille_rules::swap::{self, RowGame, Size};

use super::built_in::index_of;
use super::play::{Choice, Play};
use super::records::{Climb, Ladder, Mark, Unfinished, UnfinishedBoard};
use super::{Swap, bars, cost, lessons};
use crate::cost::Cost;
use crate::save::{Save, Win};
use crate::shell::{Context, Game, GameEnd, Go, PlayScreen, PlayStatus, Played, Timing, Work};
use crate::ui::{Cue, Event, Interface, Scene};

/// What the save has a game of. A climb's row, if it is begun, is the unfinished row.
pub(super) fn find_unfinished(ladder: &Ladder, save: &Save) -> Option<Choice> {
    let row = || Some(Choice::Row(save.get::<Unfinished>()?.moves.size));
    let board = || index_of(save.get::<UnfinishedBoard>()?.id).map(Choice::Board);
    let rung = ladder.climb.map(|climb| Choice::Rung(climb.rung));
    rung.or_else(row).or_else(board)
}

fn saved_play(choice: Choice, save: &Save) -> Option<Play> {
    let board = &choice.puzzle().board;
    let mut play;
    if let Some(size) = choice.size() {
        let saved = save
            .get::<Unfinished>()
            .filter(|saved| saved.moves.size == size)?;
        play = Play::new(choice, saved.moves.replay(board)?);
        play.has_retraced = saved.is_assisted;
    } else {
        let saved = save.get::<UnfinishedBoard>()?;
        play = Play::new(choice, saved.replay(board));
        play.is_hinted = saved.is_hinted;
    }
    (!play.game().is_won()).then_some(play)
}

fn new_play(choice: Choice) -> Play {
    Play::new(choice, swap::Game::new(&choice.puzzle().board))
}

impl Swap {
    /// Begins a new game, in place of any that is unfinished.
    pub(super) fn start(&mut self, choice: Choice, cx: &mut Context) -> Go<Self> {
        if choice == Choice::Rung(0) {
            (self.climb, self.is_cut_off) = (Climb::START, false);
        }
        self.play = new_play(choice);
        self.prepare_play();
        self.save(cx);
        Go::Play
    }

    pub(super) fn take_up(&mut self, choice: Choice, cx: &mut Context) -> Go<Self> {
        self.play = saved_play(choice, &cx.save).unwrap_or_else(|| new_play(choice));
        self.prepare_play();
        Go::Play
    }

    /// A board has its coach until it is won.
    fn prepare_play(&mut self) {
        let mut is_coached = true;
        if let Choice::Board(index) = self.play.choice {
            (self.picked, is_coached) = (index, !self.book.is_won(index));
        }
        self.play.set_coached(is_coached);
    }

    /// The tutorial is finished or skipped, so the next visit is not the first.
    pub(super) fn end_tutorial(&mut self, cx: &mut Context) {
        self.has_progress = true;
        cx.save.put(&self.progress);
    }

    /// The climb, from its first move or hint until its last move.
    fn climb_under_way(&self) -> Option<Climb> {
        let is_climbing = matches!(self.play.choice, Choice::Rung(_));
        (is_climbing && self.climb != Climb::START && self.climb.rung < Size::RUNGS)
            .then_some(self.climb)
    }

    fn run_clock(&mut self, cx: &mut Context) {
        self.climb.is_hinted |= self.play.is_hinted;
        let has_begun = self.climb != Climb::START || self.play.game().moves_made() > 0;
        // A new rung takes no press until the buttons rest, and that wait is free.
        if has_begun && !cx.input.is_waiting_for_rest() {
            let before = self.climb.time.seconds();
            self.climb.time.tick();
            if self.climb.time.seconds() != before {
                cx.redraw();
            }
        }
    }

    fn count_win(&mut self, cx: &mut Context) {
        self.has_watched = false;
        if let Some(size) = self.play.choice.size() {
            let mark = if self.play.is_assisted() {
                Mark::Solved
            } else {
                Mark::Perfect
            };
            self.progress.earn(size, mark);
            cx.save.put(&self.progress);
        }
        match self.play.choice {
            Choice::Tutorial(step) if step + 1 == lessons::STEPS => self.end_tutorial(cx),
            Choice::Row(_) | Choice::Tutorial(_) => {}
            Choice::Rung(rung) => {
                self.climb.rung = rung + 1;
                let Climb {
                    rung,
                    time,
                    is_hinted,
                } = self.climb;
                self.is_best_time = rung == Size::RUNGS
                    && !is_hinted
                    && !self.is_cut_off
                    && self.best_time.is_none_or(|best| time < best);
                if self.is_best_time {
                    self.best_time = Some(time);
                }
            }
            Choice::Board(index) => {
                let win = Win {
                    moves: self.play.game().moves_made() as u16,
                    hinted: self.play.is_hinted,
                };
                self.win_result = self.book.count_win(index, win, &mut cx.save);
            }
        }
    }
}

impl PlayScreen for Swap {
    fn update(&mut self, cx: &mut Context) -> Played {
        if self.play.skips_coach(cx) {
            cx.play(Cue::Back);
            cx.redraw();
            if self.play.is_tutorial() {
                self.end_tutorial(cx);
                return Played::Left;
            }
        }
        let has_moved = self.play.update(cx);
        if let Choice::Rung(_) = self.play.choice {
            self.run_clock(cx);
        }
        if has_moved && self.play.game().is_won() {
            if !self.is_round {
                self.count_win(cx);
                self.save(cx);
            }
            return Played::Ended(GameEnd::Won);
        }
        // It is no end: the player undoes or restarts on the spot.
        if has_moved && self.play.is_stuck() && !self.is_round {
            cx.trace(Event::Lost(Self::INFO.name));
            cx.play(Cue::Lose);
        }
        Played::Going
    }

    fn stage(&mut self, scene: &mut Scene) {
        self.play.stage(scene);
    }

    fn draw(&self, ui: &mut Interface) {
        match self.is_round {
            true => self.draw_round(ui),
            false => bars::draw(&self.play, self.climb.time, ui),
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if self.is_round {
            return self.save_round(cx);
        }
        let (play, climb) = (&self.play, self.climb_under_way());
        let is_kept = play.is_under_way() && !play.is_tutorial();
        let (choice, game) = (is_kept.then_some(play.choice), play.game());
        match choice.and_then(Choice::size) {
            Some(size) => cx.save.put(&Unfinished {
                moves: RowGame::of(size, game),
                is_assisted: play.is_assisted(),
            }),
            None => cx.save.remove::<Unfinished>(),
        }
        match choice {
            Some(board @ Choice::Board(_)) => {
                UnfinishedBoard::put(board.puzzle().id, game, play.is_hinted, &mut cx.save);
            }
            _ => cx.save.remove::<UnfinishedBoard>(),
        }
        match (self.best_time, climb) {
            (None, None) => cx.save.remove::<Ladder>(),
            (best, climb) => cx.save.put(&Ladder { best, climb }),
        }
        self.unfinished = climb.map(|climb| Choice::Rung(climb.rung)).or(choice);
    }

    fn status(&self) -> PlayStatus {
        let is_climbing = matches!(self.play.choice, Choice::Rung(_));
        let is_timed = is_climbing && self.climb.rung < Size::RUNGS && !self.climb.is_hinted;
        PlayStatus {
            is_assisted: self.play.is_assisted(),
            timing: Timing::of(is_timed, self.is_cut_off),
            ..PlayStatus::USUAL
        }
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        match work {
            Work::Update(cx) => cx
                .needs_redraw
                .then_some(match self.play.choice.is_guided() {
                    true => cost::SWAP_GUIDED_MOVE,
                    false => cost::SWAP_MOVE,
                }),
            Work::Stage => Some(cost::stage(self.play.game().board())),
            Work::Save => Some(cost::PACK_SWAP_GAME),
            Work::Draw => None,
        }
    }
}
