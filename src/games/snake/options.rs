//! The endless game's options, beside a plan of the field, a word about each, and what they score.

use super::built_in::MAZES;
use super::cast::Entrant;
use super::garden::Look;
use super::map::Map;
use super::records::{Options, Skin};
use super::tileset::{Face, Tileset};
use super::{Item, Snake};
use crate::shell::Context;
use crate::shell::options::PANEL;
use crate::ui::{Colour, Interface, Rect, Rows, Scene, Step, Style, WIDTH};
use quadrille_rules::Direction;
use quadrille_rules::snake::{Cell, Feeding, Field, Grid, Mode, Setup, Speed, Start, StartLength};

/// The map's largest size, and its top left.
pub(super) const MAP: Rect = Rect::new(PANEL.x + 6, PANEL.y + 6, 90, 54);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Row {
    Mode,
    Maze,
    Grid,
    Speed,
    Walls,
    Food,
    Length,
    Colour,
}

/// What an option does, as it is set.
fn about(row: Row, setup: Setup) -> &'static str {
    match row {
        Row::Mode => match setup.mode {
            Mode::Classic => "An empty field.",
            Mode::Maze(_) => "Walls stand inside the field.",
            Mode::Portals => "Each portal leads to its twin.",
            Mode::Rival => "Another snake wants your food.",
        },
        Row::Maze => "Where the inner walls stand.",
        Row::Grid => "Fewer cells score more.",
        Row::Speed if setup.speed == Speed::Rising => "It gets faster as you grow.",
        Row::Speed => "Faster scores more.",
        Row::Walls if setup.walls => "The edges kill, and food scores double.",
        Row::Walls => "You wrap round the edges.",
        Row::Food if setup.feeding == Feeding::Timed => "More keeps coming, up to 8 pieces.",
        Row::Food => "There is always just one piece.",
        Row::Length => "How long you are at the start.",
        Row::Colour => "Your snake, in every kind of game.",
    }
}

pub(super) fn rows(options: &Options, rows: &mut Rows<Item>) {
    let setup = options.setup;
    let item = Item::Option;
    rows.choice(item(Row::Mode), "Mode", setup.mode.name());
    rows.choice(item(Row::Maze), "Maze", options.maze().name);
    rows.disable_if(setup.maze().is_none());
    rows.choice(item(Row::Grid), "Grid", setup.grid.name());
    rows.choice(item(Row::Speed), "Speed", setup.speed.name());
    rows.switch(item(Row::Walls), "Walls", setup.walls);
    rows.choice(item(Row::Food), "Food", setup.feeding.name());
    rows.choice(item(Row::Length), "Length", setup.length.cells());
    rows.choice(item(Row::Colour), "Colour", options.skin.name());
}

pub(super) fn change(options: &mut Options, row: Row, step: Step, cx: &mut Context) {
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

pub(super) fn stage_panel(options: &Options, row: Option<Item>, scene: &mut Scene) {
    scene.drifting_backdrop(Look::of_endless(options.setup).chequer);
    if row == Some(Item::Option(Row::Colour)) {
        stage_sample(scene, options.skin);
    }
}

pub(super) fn draw_panel(game: &Snake, row: Row, ui: &mut Interface) {
    let setup = game.options.setup;
    let room = Rect {
        y: MAP.bottom() + 4,
        ..PANEL.inset(4, 0)
    };
    ui.paragraph(room, Style::TEXT.centred(), about(row, setup));
    if row == Row::Colour {
        return ui.fill(MAP, Colour::Shade);
    }
    let cells = format_args!("{}×{} cells", setup.grid.columns(), setup.grid.rows());
    ui.text(
        WIDTH - 13,
        4,
        Style::TEXT.colour(Colour::OnBar).right(),
        cells,
    );
    draw_map(ui, setup);

    let (left, right) = (MAP.x + 1, MAP.right() - 1);
    let muted = Style::TEXT.colour(Colour::Muted);
    ui.text(left, 112, muted, "Multiplier");
    let number = ui.text(
        right,
        109,
        Style::TITLE.colour(Colour::Gold).right(),
        setup.multiplier(),
    );
    ui.text(
        number.x - 2,
        112,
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
}

/// A plan of the field, with the snake where it starts.
fn draw_map(ui: &mut Interface, setup: Setup) {
    let field = Field::new(setup);
    let start = Start {
        head: setup.start(),
        heading: Direction::Right,
    };
    let map = Map::new(setup.grid, MAP);
    map.draw(field.walls.rows(), field.portals, ui);
    map.mark_snake(start, setup.length.cells(), Colour::Good, ui);
}

/// A snake in the chosen colours, in place of the map.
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
            MAP.y + 19,
        );
    }
}
