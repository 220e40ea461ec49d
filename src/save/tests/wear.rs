//! How long a flash chip lasts. `--nocapture` prints the figures.
//!
//! Each quarter of an hour saves what the screens would in brisk play: every
//! ending, and the unfinished game whenever the player stops to think.

use quadrille_rules::Direction;
use quadrille_rules::craters::Tile;
use quadrille_rules::craters::history::History;
use quadrille_rules::mines::{Action, Score, Standing, Style, ThreeBv, Time};
use quadrille_rules::snake::Setup;
use quadrille_rules::swap::{Advice, Game, RowGame, Size};
use quadrille_rules::testing::mines::{begun, deal, size};
use quadrille_rules::testing::swap::advise;

use super::*;
use crate::levels::campaign::LEVELS;
use crate::save::{craters, mines, settings, snake, swap};

/// The erases that the chips' makers promise of a sector.
const ENDURANCE: usize = 10_000;
const DAYS: usize = 100;

struct Player {
    save: Save,
    chip: Model,
    random: Random,
}

impl Player {
    fn event(&mut self, change: impl FnOnce(&mut Save)) {
        change(&mut self.save);
        self.save.flush(&mut self.chip);
        assert_eq!(self.save.status(), Status::Working);
    }

    fn mines_game(&mut self, board: &str, moves: usize, pauses: usize) {
        let (size, seed) = (size(board), self.random.below(1000));
        let mut game = begun(deal(size, Style::Classic, size.centre(), seed.into()));
        let mine = game.board.layout().mines().first().unwrap();
        // The last round is the ending.
        for _ in 0..=pauses {
            for _ in 0..moves / (pauses + 1) {
                game.time.0 += 1 + u32::from(self.random.below(60));
                let is_safe = |&cell: &_| !game.board.layout().is_mine(cell);
                let mut covered = size
                    .cells()
                    .filter(|&it| !game.board.open_cells().contains(it));
                match covered.nth(self.random.below(9).into()).filter(is_safe) {
                    Some(cell) => game.act(Action::Open, cell),
                    None => game.act(Action::FlagOrQuestion, mine),
                };
            }
            self.event(|save| mines::Latest::put(save, &game, mine));
        }
        let score = Score {
            size,
            style: Style::Standard,
            standing: Standing::Ranked,
            time: Time(game.time.0 + 1),
            three_bv: ThreeBv {
                total: 20,
                cleared: 19 + seed % 2,
            },
            presses: 1 + seed,
        };
        self.event(|save| {
            mines::Statistics::record(save, &score, false);
            mines::History::add(save, &score);
        });
    }

    /// Ten games of Beginner, and one of Expert with twenty pauses.
    fn mines(&mut self) {
        (0..10).for_each(|_| self.mines_game("9x9/10", 30, 1));
        self.mines_game("30x16/99", 315, 20);
    }

    /// Five levels, with twelve pauses in each.
    fn craters(&mut self) {
        for _ in 0..5 {
            let level = &LEVELS[usize::from(self.random.below(60))];
            let mut history = History::new();
            history.begin(level.start());
            for _ in 0..12 {
                for _ in 0..15 {
                    _ = history.step(Direction::ALL[usize::from(self.random.below(4))]);
                }
                let source = craters::Source::BuiltIn(level.id);
                self.event(|save| save.put(&craters::Unfinished::of(&history, source, false)));
            }
            let mut progress = self.save.get_or_default::<craters::Progress>();
            progress.last_played = Some(level.id);
            let (moves, hinted) = (1 + self.random.below(200), false);
            progress.record(level.id, craters::Win { moves, hinted });
            self.event(|save| {
                save.put(&progress);
                save.remove::<craters::Unfinished>();
            });
        }
    }

    /// Ten games, all signed, with two changes of options.
    fn snake(&mut self) {
        let mut scores = self.save.get_or_default::<snake::Scores>();
        for _ in 0..2 {
            let setup: Setup = scores.setup(self.random.below(40).into()).unwrap();
            scores.drop_board(setup);
            for _ in 0..5 {
                let mut options = self.save.get_or_default::<snake::Options>();
                (options.setup, options.games) = (setup, options.games.wrapping_add(1));
                let entry = snake::Entry {
                    score: 1 + self.random.below(500),
                    length: 20,
                    initials: snake::Initials::DEFAULT,
                };
                let placing = scores.add(setup, entry);
                self.event(|save| {
                    save.put(&scores);
                    save.put(&options);
                });
                scores.sign(placing, snake::Initials(*b"ZED"));
                self.event(|save| save.put(&scores));
            }
        }
    }

    /// Three puzzles with a pause at every other move, and forty pauses in the editor.
    fn swap_and_editor(&mut self) {
        for _ in 0..3 {
            let row = crate::levels::book::row(Size::DEFAULT);
            let mut game = Game::new(&row.board);
            for count in 0.. {
                let Some(Advice::Move(next)) = advise(&game, &row.table) else {
                    break;
                };
                game.play(next);
                let (moves, is_assisted) = (RowGame::of(Size::DEFAULT, &game), false);
                if count % 2 == 0 {
                    self.event(|save| save.put(&swap::Unfinished { moves, is_assisted }));
                }
            }
            self.event(|save| save.remove::<swap::Unfinished>());
        }
        let mut level = Level::new(15, 9);
        for _ in 0..40 {
            let cell = level.board().cells().nth(self.random.below(135).into());
            level.set_tile(cell.unwrap(), Tile::Wall).unwrap();
            self.event(|save| shelf::put(save, 0, &level));
        }
    }
}

/// The years that the most worn sector lasts, when the save is otherwise full.
fn years(name: &str, hour: [fn(&mut Player); 4]) -> usize {
    let mut player = Player {
        save: Save::new(),
        chip: full(Chip::Flash64),
        random: Random::new(1),
    };
    for day in 0..DAYS {
        assert_eq!(player.save.load(&mut player.chip), Findings::default());
        let mut settings = player.save.get_or_default::<settings::Settings>();
        settings.seedings = day as u32;
        player.event(|save| save.put(&settings));
        hour.iter().for_each(|quarter| quarter(&mut player));
    }
    let wear = player.chip.wear;
    let (least, most) = (wear.iter().min().unwrap(), wear.iter().max().unwrap());
    assert!(most - least <= 1, "{wear:?}");
    let years = ENDURANCE * DAYS / most / 365;
    println!("{name}: {most} erases in {DAYS} days, so {years} years");
    years
}

#[test]
fn an_hour_a_day_lasts_over_twenty_years() {
    use Player as P;
    let mixed = [P::mines, P::craters, P::snake, P::swap_and_editor];
    assert!(years("all four", mixed) > 20);
    for (name, quarter) in ["Mines", "Craters", "Snake", "Swap"].into_iter().zip(mixed) {
        years(name, [quarter; 4]);
    }
}
