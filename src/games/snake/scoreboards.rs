//! The scoreboards, a page each.

use super::Snake;
use super::endless::medal_picture;
use super::records::{Overall, PLACES};
use super::table::{OVERALL, OWN, Row};
use crate::save::Save;
use crate::shell::{Context, Game, Go, Page};
use crate::ui::{Action, Colour, Cue, Interface, Rect, Scene, Style, art};
use quadrille_rules::Medal;
use quadrille_rules::snake::Setup;

const WINDOW: Rect = Rect::new(8, 20, 224, 123);

pub(super) struct ScoreboardsPage {
    /// 0 for the overall board, and then the combinations' in their order.
    index: usize,
    /// The top score of that board.
    best: u16,
}

impl ScoreboardsPage {
    pub const fn new() -> Self {
        Self { index: 0, best: 0 }
    }

    fn setup(&self, game: &Snake) -> Option<Setup> {
        game.scores.setup(self.index.checked_sub(1)?)
    }

    fn turn_to(&mut self, index: usize, game: &Snake) {
        self.index = index;
        let best = self.setup(game).and_then(|setup| game.scores.best(setup));
        self.best = best.map_or(game.best_score(), |entry| entry.score);
    }
}

impl Page<Snake> for ScoreboardsPage {
    fn enter(&mut self, game: &mut Snake, _: &mut Context) {
        let position = game
            .first_board
            .and_then(|setup| game.scores.position(setup));
        self.turn_to(position.map_or(0, |index| index + 1), game);
    }

    fn update(&mut self, game: &mut Snake, cx: &mut Context) -> Go<Snake> {
        let input = &cx.input;
        if input.pressed(Action::Back) || input.pressed(Action::Confirm) {
            cx.play(Cue::Back);
            return Go::Back;
        }
        if cx.turn_page(&mut self.index, game.scores.board_count() + 1) {
            self.turn_to(self.index, game);
        }
        Go::Nowhere
    }

    fn stage(&mut self, _: &mut Snake, scene: &mut Scene) {
        stage_board(self.best, scene);
    }

    fn draw(&self, game: &Snake, ui: &mut Interface, _: &Save) {
        let pages = game.scores.board_count() + 1;
        ui.title_bar("Scoreboards", format_args!("{}/{pages}", self.index + 1));
        draw_board(game, ui, self.setup(game), None);
        ui.prompts(if pages > 1 {
            "◀▶ Board    Ⓑ Back"
        } else {
            "Ⓑ Back"
        });
    }
}

/// A combination's board or else the overall one, with the last game's score picked out.
/// `caret` marks one of that score's initials.
pub(super) fn draw_board(
    game: &Snake,
    ui: &mut Interface,
    setup: Option<Setup>,
    caret: Option<usize>,
) {
    ui.window(WINDOW);
    draw_heading(ui, setup);
    let columns = if setup.is_some() { &OWN } else { &OVERALL };
    columns.draw_headings(ui);
    let mut own = setup.into_iter().flat_map(|setup| game.scores.board(setup));
    let mut overall = game
        .scores
        .overall()
        .iter()
        .map(|&Overall(entry, setup)| (entry, setup))
        .filter(|_| setup.is_none());
    let latest = match setup {
        Some(setup) => game.placing.own.filter(|_| setup == game.setup_in_play()),
        None => game.placing.overall,
    };
    for place in 0..PLACES {
        let (entry, setup) = overall.next().unzip();
        let is_latest = latest == Some(place);
        let caret = caret.filter(|_| is_latest);
        Row {
            place,
            entry: entry.or(own.next()),
            setup,
            is_latest,
            caret,
        }
        .draw(ui, columns);
    }
}

/// The backdrop, and the medal that `score` has earned.
pub(super) fn stage_board(score: u16, scene: &mut Scene) {
    scene.drifting_backdrop(Snake::INFO.backdrop);
    if let Some(medal) = Medal::earned_by(score) {
        scene.front_sprite(art::TROPHY, WINDOW.right() - 40, WINDOW.y + 7);
        scene.front_sprite(medal_picture(medal), WINDOW.right() - 22, WINDOW.y + 24);
    }
}

fn draw_heading(ui: &mut Interface, setup: Option<Setup>) {
    let (x, y) = (WINDOW.x + 9, WINDOW.y + 8);
    let (first, second) = (
        Style::TEXT.colour(Colour::Accent),
        Style::TEXT.colour(Colour::Muted),
    );
    let Some(setup) = setup else {
        ui.text(x, y, first, "Overall");
        ui.text(x, y + 12, second, "The best five, with any options");
        return;
    };
    let (grid, speed) = (setup.grid.name(), setup.speed.name());
    ui.text(
        x,
        y,
        first,
        format_args!("{} · {grid} · {speed}", setup.title()),
    );
    let walls = if setup.walls { "Walls" } else { "No walls" };
    let (food, length) = (setup.feeding.name(), setup.length.cells());
    ui.text(
        x,
        y + 12,
        second,
        format_args!("{walls} · {food} food · Length {length}"),
    );
}
