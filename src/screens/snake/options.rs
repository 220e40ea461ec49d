//! The endless game's options, beside a preview of the field, the multiplier and the best score.

use super::cast::Entrant;
use super::garden::Look;
use super::map::Map;
use super::tileset::{Face, Tileset};
use super::{Item, Snake};
use crate::levels::MAZES;
use crate::save::Save;
use crate::save::snake::{Options, Skin};
use crate::screens::Context;
use crate::screens::shell::{Go, Page};
use crate::ui::{Action, Colour, Cue, Interface, Menu, MenuEvent, Rect, Rows, Scene, Step, Style};
use quadrille_rules::Direction;
use quadrille_rules::snake::{Cell, Feeding, Field, Grid, Mode, Setup, Speed, Start, StartLength};

pub(super) const LIST: Rect = Rect::new(4, 20, 127, 123);
pub(super) const PREVIEW: Rect = Rect::new(134, 20, 102, 123);
/// The map's largest size, and its top left.
pub(super) const MAP: Rect = Rect::new(PREVIEW.x + 6, PREVIEW.y + 6, 90, 54);

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Mode,
    Maze,
    Grid,
    Speed,
    Walls,
    Food,
    Length,
    Colour,
}

fn rows(options: &Options) -> Rows<Row> {
    let setup = options.setup;
    let mut rows = Rows::new();
    rows.choice(Row::Mode, "Mode", setup.mode.name());
    rows.choice(Row::Maze, "Maze", options.maze().name);
    rows.disable_if(setup.maze().is_none());
    rows.choice(Row::Grid, "Grid", setup.grid.name());
    rows.choice(Row::Speed, "Speed", setup.speed.name());
    rows.switch(Row::Walls, "Walls", setup.walls);
    rows.choice(Row::Food, "Food", setup.feeding.name());
    rows.choice(Row::Length, "Length", setup.length.cells());
    rows.choice(Row::Colour, "Colour", options.skin.name());
    rows
}

fn change(options: &mut Options, row: Row, step: Step, cx: &mut Context) {
    let maze = options.maze();
    let setup = &mut options.setup;
    match row {
        Row::Mode => {
            let modes = [Mode::Classic, Mode::Maze(maze), Mode::Portals, Mode::Rival];
            setup.mode = step.among(&modes, setup.mode);
        }
        Row::Maze => {
            let index = MAZES
                .iter()
                .position(|maze| maze.id == options.maze)
                .unwrap_or(0);
            let next = &MAZES[step.within(0..=MAZES.len() as i32 - 1, index as i32) as usize];
            (options.maze, setup.mode) = (next.id, Mode::Maze(next));
        }
        Row::Grid => setup.grid = step.among(&Grid::ALL, setup.grid),
        Row::Speed => setup.speed = step.among(&Speed::ALL, setup.speed),
        Row::Walls => setup.walls = !setup.walls,
        Row::Food => setup.feeding = step.among(&Feeding::ALL, setup.feeding),
        Row::Length => setup.length = step.among(&StartLength::ALL, setup.length),
        Row::Colour => options.skin = step.among(&Skin::ALL, options.skin),
    }
    cx.save.put(options);
}

pub(super) struct OptionsPage {
    menu: Menu,
}

impl OptionsPage {
    pub const fn new() -> Self {
        Self { menu: Menu::new() }
    }
}

impl Page<Snake> for OptionsPage {
    fn update(&mut self, game: &mut Snake, cx: &mut Context) -> Go<Snake> {
        if cx.input.pressed(Action::Finish) {
            cx.play(Cue::Confirm);
            return Go::Choose(Item::Endless);
        }
        match cx.run_menu(&mut self.menu, || rows(&game.options)) {
            Some(MenuEvent::Changed(row, step)) => change(&mut game.options, row, step, cx),
            Some(MenuEvent::Back) => return Go::Back,
            _ => {}
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut Snake, scene: &mut Scene) {
        scene.drifting_backdrop(Look::of_endless(game.options.setup).chequer);
        stage_sample(scene, game.options.skin);
    }

    fn draw(&self, game: &Snake, ui: &mut Interface, _: &Save) {
        let setup = game.options.setup;
        ui.title_bar(
            "Options",
            format_args!("{}×{} cells", setup.grid.columns(), setup.grid.rows()),
        );
        ui.window(LIST);
        self.menu.draw(ui, LIST.inset(4, 9), &rows(&game.options));
        ui.window(PREVIEW);
        draw_map(ui, setup);

        let (left, right) = (MAP.x + 1, MAP.right() - 1);
        let muted = Style::TEXT.colour(Colour::Muted);
        ui.text(left, 109, muted, "Multiplier");
        let number = ui.text(
            right,
            106,
            Style::TITLE.colour(Colour::Gold).right(),
            setup.multiplier(),
        );
        ui.text(
            number.x - 2,
            109,
            Style::TEXT.colour(Colour::Gold).right(),
            "×",
        );
        ui.text(left, 126, muted, "Best");
        match game.scores.best(setup) {
            Some(best) => ui.text(
                right,
                126,
                Style::TEXT.right(),
                format_args!("{} {}", best.initials, best.score),
            ),
            None => ui.text(right, 126, muted.right(), "none yet"),
        };
        ui.prompts("◀▶ Change    Ⓣ Play    Ⓑ Back");
    }
}

/// A plan of the field, with the snake where it starts.
fn draw_map(ui: &mut Interface, setup: Setup) {
    let field = Field::new(setup);
    let start = Start {
        head: setup.start(),
        heading: Direction::Right,
    };
    Map::draw(setup.grid, field.walls.rows(), field.portals, MAP, ui).mark_snake(
        start,
        setup.length.cells(),
        ui,
    );
}

/// A snake in the chosen colours, under the map.
fn stage_sample(scene: &mut Scene, skin: Skin) {
    let tileset = Tileset::of(Grid::Small);
    let body = tileset.body(
        Cell::new(0, 0),
        [Direction::Left, Direction::Right].into_iter().collect(),
    );
    let face = if scene.frames() / 32 % 4 == 3 {
        Face::Gaping
    } else {
        Face::Ahead
    };
    let parts = [
        (tileset.tail(Direction::Right), 0),
        (body, 16),
        (body, 32),
        (body, 48),
        (tileset.head(Direction::Right, face), 62),
    ];
    for (picture, x) in parts {
        scene.front_sprite(
            picture.in_palette(Entrant::You(skin).palette()),
            MAP.x + 4 + x,
            MAP.bottom() + 5,
        );
    }
}
