//! How long a flash chip lasts. `--nocapture` prints the figures.
//!
//! Each way to spend the time saves what its screens would in brisk play with no
//! break: every ending, and the game in play as often as the shell asks for it.

use quadrille_rules::craters::Tile;
use quadrille_rules::craters::history::History;
use quadrille_rules::mines::{Action, Style, ThreeBv, Time};
use quadrille_rules::snake::{self as snakes, Crew, Match, Setup, Speed};
use quadrille_rules::swap::{Advice, Game, RowGame, Size};
use quadrille_rules::testing::mines::{begun, deal, size};
use quadrille_rules::testing::swap::advise;
use quadrille_rules::{Direction, Job};

use super::*;
use crate::games::craters::built_in::LEVELS;
use crate::games::snake::built_in::{ARENAS, STAGES};
use crate::games::{craters, mines, snake, swap};
use crate::modes::medley;
use crate::modes::medley::records::{Attempt, Code};
use crate::modes::run::Length;
use crate::save::{CutOff, Region, settings};
use crate::shell::{RoundPosition, frames_between_saves};

/// The erases that the chips' makers promise of a sector.
const ENDURANCE: usize = 10_000;
const DAYS: usize = 20;
const HOUR: u32 = Time::of_seconds(3600).0;
/// A result, and the menu or the countdown after it.
const BETWEEN_GAMES: u32 = Time::of_seconds(5).0;

struct Player {
    save: Save,
    chip: Model,
    random: Random,
    /// The frames played.
    clock: u32,
}

impl Player {
    fn event(&mut self, frames: u32, change: impl FnOnce(&mut Save)) {
        self.clock += frames;
        change(&mut self.save);
        self.save.flush(&mut self.chip);
        assert_eq!(self.save.status(), Status::Working);
    }

    fn period(&self) -> u32 {
        frames_between_saves(&self.save).into()
    }

    fn note_clock(&mut self, game: Region, is_running: bool) {
        self.event(0, |save| CutOff::set(save, game, is_running));
    }

    /// It makes a move a second, and flags every third.
    fn mines_game(&mut self, board: &str) {
        let (size, seed) = (size(board), self.random.below(1000));
        let mut game = begun(deal(size, Style::Classic, size.centre(), seed.into()));
        let (mut saver, mut cursor) = (mines::records::GameSaver::NEW, size.centre());
        self.note_clock(mines::records::REGION, true);
        let mut frames = 0;
        while !game.board.is_over() {
            self.event(frames, |save| saver.save(save, &game, cursor));
            frames = 0;
            while frames < self.period() && !game.board.is_over() {
                let (board, flags) = (&game.board, game.presses.is_multiple_of(3));
                let mut covered = size.cells().filter(|&it| {
                    board.layout().is_mine(it) == flags
                        && !board.open_cells().contains(it)
                        && !board.flags().contains(it)
                });
                cursor = covered.next().unwrap_or(cursor);
                (game.time.0, frames) = (game.time.0 + 60, frames + 60);
                let action = [Action::Open, Action::Flag][usize::from(flags)];
                if game.act(action, cursor).is_none() {
                    game.presses += 1;
                }
            }
        }
        let (total, cleared) = (20, 19 + seed % 2);
        let score = game.score(ThreeBv { total, cleared });
        self.event(frames + BETWEEN_GAMES, |save| {
            mines::records::Latest::put(save, &game, cursor);
            mines::records::Statistics::record(save, &score, false);
            mines::records::History::add(save, &score);
        });
    }

    /// Ten games of Beginner, and one of Expert.
    fn mines(&mut self) {
        (0..10).for_each(|_| self.mines_game("9x9/10"));
        self.mines_game("30x16/99");
    }

    /// A level, with eighteen presses between saves.
    fn craters_level(
        &mut self,
        saves: usize,
        put: impl Fn(&mut Save, &craters::records::Unfinished),
    ) -> u16 {
        let level = &LEVELS[usize::from(self.random.below(60))];
        let mut history = History::new();
        history.begin(level.start());
        for _ in 0..saves {
            for _ in 0..18 {
                _ = history.step(Direction::ALL[usize::from(self.random.below(4))]);
            }
            let source = craters::records::Source::BuiltIn(level.id);
            self.event(self.period(), |save| {
                put(
                    save,
                    &craters::records::Unfinished::of(&history, source, false),
                )
            });
        }
        level.id
    }

    fn craters(&mut self) {
        let id = self.craters_level(22, |save, game| save.put(game));
        let mut progress = self.save.get_or_default::<craters::records::Progress>();
        progress.last_played = Some(id);
        let (moves, hinted) = (1 + self.random.below(200), false);
        progress.record(id, craters::records::Win { moves, hinted });
        self.event(BETWEEN_GAMES, |save| {
            save.put(&progress);
            save.remove::<craters::records::Unfinished>();
        });
    }

    /// The computer steers every snake, for at most this many `seconds`.
    fn steer(
        &mut self,
        game: &mut snakes::Game,
        seconds: u16,
        put: impl Fn(&mut Save, &snakes::Game),
    ) {
        let mut crew: Crew = (0..game.seats())
            .map(|seat| (seat, snakes::Style::Greedy))
            .collect();
        let mut saved = 0;
        while game.outcome().is_none() && game.clock() < Time::of_seconds(seconds).0 {
            _ = crew.work(game);
            game.advance();
            self.clock += 1;
            if game.clock() >= saved + self.period() && game.outcome().is_none() {
                saved = game.clock();
                self.event(0, |save| put(save, game));
            }
        }
    }

    /// A game whose score is signed, after a change of options.
    fn endless_snake(&mut self) {
        let mut scores = self.save.get_or_default::<snake::records::Scores>();
        let setup: Setup = scores.setup(self.random.below(8).into()).unwrap();
        let mut game = snakes::Game::new(Setup::DEFAULT, self.random.word().into());
        self.steer(&mut game, 180, |save, game| {
            save.put(&snake::records::Unfinished::of(game).unwrap())
        });
        let mut options = self.save.get_or_default::<snake::records::Options>();
        (options.setup, options.games) = (setup, options.games.wrapping_add(1));
        if options.games.is_multiple_of(5) {
            scores.drop_board(setup);
        }
        let entry = snake::records::Entry {
            score: 1 + self.random.below(500),
            length: 20,
            initials: snake::records::Initials::DEFAULT,
        };
        let placing = scores.add(setup, entry);
        self.event(BETWEEN_GAMES, |save| {
            save.put(&scores);
            save.put(&options);
            save.remove::<snake::records::Unfinished>();
        });
        scores.sign(placing, snake::records::Initials(*b"ZED"));
        self.event(BETWEEN_GAMES, |save| save.put(&scores));
    }

    /// A stage, and a round of four snakes.
    fn stages_and_matches(&mut self) {
        let stage = &STAGES[usize::from(self.random.below(30))];
        let mut game = snakes::Attempt::new(stage).life();
        let put = |save: &mut Save, game: &snakes::Game| {
            let (id, lives, tally) = (stage.id, 3, game.tally());
            snake::records::Adjourned::Stage { id, lives, tally }.put(game, save);
        };
        self.note_clock(snake::records::REGION, true);
        self.event(0, |save| put(save, &game));
        self.steer(&mut game, 40, put);
        let time = Time::of_seconds(1 + self.random.below(99));
        self.event(BETWEEN_GAMES, |save| {
            snake::records::Journey::new().record(stage, Some(time), save);
            snake::records::Adjourned::remove(save);
            CutOff::set(save, snake::records::REGION, false);
        });

        let rules = Match::new(&ARENAS[0], Speed::Steady, 4);
        let adjourned =
            snake::records::Adjourned::of_match(snake::records::Matches::DEFAULT.options, &rules);
        let mut game = rules.round(self.random.word().into());
        self.steer(&mut game, 75, |save, game| adjourned.put(game, save));
        self.event(BETWEEN_GAMES, |save| adjourned.put(&game, save));
    }

    /// A rung of the ladder with five moves between saves, and a dozen changes in the editor.
    fn swap_and_editor(&mut self) {
        let row = crate::games::swap::built_in::row(Size::DEFAULT);
        let mut game = Game::new(&row.board);
        while let Some(Advice::Move(next)) = advise(&game, &row.table) {
            game.play(next);
            let (moves, is_assisted) = (RowGame::of(Size::DEFAULT, &game), false);
            let time = Time(self.clock % HOUR);
            let climb = Some(swap::records::Climb {
                time,
                ..swap::records::Climb::START
            });
            if game.moves_made().is_multiple_of(5) || game.is_won() {
                self.event(self.period(), |save| {
                    save.put(&swap::records::Unfinished { moves, is_assisted });
                    save.put(&swap::records::Ladder { best: None, climb });
                });
            }
        }
        let mut level = Level::new(15, 9);
        for _ in 0..12 {
            let cell = level.board().cells().nth(self.random.below(135).into());
            level.set_tile(cell.unwrap(), Tile::Wall).unwrap();
            self.event(180, |save| my_levels::put(save, 0, &level));
        }
    }

    /// Half a minute of Craters and of Snake, whose positions are the largest of a run.
    fn medley(&mut self) {
        fn put(save: &mut Save, position: &impl serde::Serialize) {
            let clock = save.get().map_or(0, |it: Attempt| it.clock.0 % HOUR + 500);
            let fresh = Attempt::new(Code::new(Length::Long, 1), false);
            save.put(&Attempt {
                clock: Time(clock),
                ..fresh
            });
            RoundPosition::put(save, position);
        }
        self.note_clock(medley::records::REGION, true);
        self.craters_level(4, put);
        self.event(170, |save| put(save, &()));
        let mut game = snakes::Game::new(Setup::DEFAULT, self.random.word().into());
        self.steer(&mut game, 30, |save, game| {
            put(save, &snake::records::Unfinished::of(game))
        });
        self.event(170, |save| put(save, &()));
    }
}

type Pastime = (&'static str, fn(&mut Player));

const PASTIMES: [Pastime; 6] = [
    ("Mines", Player::mines),
    ("Craters", Player::craters),
    ("endless Snake", Player::endless_snake),
    ("stages and matches", Player::stages_and_matches),
    ("Swap and the editor", Player::swap_and_editor),
    ("the medley", Player::medley),
];

/// The years that the most worn sector lasts at an hour a day, shared equally by
/// `pastimes`, when the save is otherwise full.
fn years(name: &str, pastimes: &[Pastime]) -> usize {
    let mut player = Player {
        save: Save::new(),
        chip: full(Chip::Flash64),
        random: Random::new(1),
        clock: 0,
    };
    let (mut played, share) = (vec![0; pastimes.len()], HOUR / pastimes.len() as u32);
    for day in 1..=DAYS as u32 {
        assert_eq!(player.save.load(&mut player.chip), Findings::default());
        let mut settings = player.save.get_or_default::<settings::Settings>();
        settings.seedings = day;
        player.event(0, |save| save.put(&settings));
        for ((_, play), played) in pastimes.iter().zip(&mut played) {
            while *played < day * share {
                let start = player.clock;
                play(&mut player);
                *played += player.clock - start;
            }
        }
    }
    let wear = player.chip.wear;
    let (least, most) = (wear.iter().min().unwrap(), wear.iter().max().unwrap());
    assert!(most - least <= 1, "{wear:?}");
    let years = ENDURANCE * DAYS / most / 365;
    println!("{name}: {most} erases in {DAYS} days, so {years} years");
    years
}

#[test]
fn an_hour_a_day_lasts_ten_years_and_nine_if_it_is_all_of_one_thing() {
    let mixed = years("all alike", &PASTIMES);
    let alone = PASTIMES.map(|pastime| years(pastime.0, &[pastime]));
    assert!(mixed >= 10 && alone.iter().all(|&years| years >= 9));
}
