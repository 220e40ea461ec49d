//! The editor's menu: the jobs that have no button of their own.

use super::adjustment::Setting;
use super::brush::Brush;
use super::{Editor, is_playable};
use crate::games::craters::workshop::Open;
use crate::games::craters::{Craters, PageId};
use crate::shell::{Context, Go};
use crate::ui::{Action, Cue, MenuEvent, Rows};
use quadrille_rules::craters::{Level, Tile};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    PickUp,
    Erase,
    Rectangle,
    Tweak,
    Undo,
    Redo,
    Resize,
    Slide,
    Check,
    Name,
    Leave,
}

impl Editor {
    pub(super) fn tools(&self, level: &Level) -> Rows<Tool> {
        let board = level.board();
        let mut rows = Rows::new();
        rows.button(Tool::PickUp, "Pick up");
        rows.button(Tool::Erase, "Erase");
        rows.button(Tool::Rectangle, "Rectangle");
        rows.disable_if(matches!(self.brush.tile(), None | Some(Tile::Flag)));
        match board.fuse(self.cursor) {
            Some(fuse) => rows.button_with(Tool::Tweak, "Set fuse", fuse),
            None => {
                rows.button(Tool::Tweak, "Turn one-way");
                rows.disable_if(!matches!(board.tile(self.cursor), Tile::OneWay(_)));
            }
        }
        rows.button(Tool::Undo, "Undo");
        rows.disable_if(!self.history.can_undo());
        rows.button(Tool::Redo, "Redo");
        rows.disable_if(!self.history.can_redo());
        rows.button_with(
            Tool::Resize,
            "Resize",
            format_args!("{}×{}", board.width(), board.height()),
        );
        rows.button(Tool::Slide, "Slide all");
        rows.button(Tool::Check, "Check");
        rows.button(Tool::Name, "Name");
        rows.button(Tool::Leave, "Leave");
        rows
    }

    pub(super) fn update_menu(&mut self, open: &mut Open, cx: &mut Context) -> Go<Craters> {
        let Some(mut menu) = self.menu else {
            return Go::Nowhere;
        };
        let event = if cx.input.pressed(Action::Extra) {
            cx.play(Cue::Back);
            Some(MenuEvent::Back)
        } else {
            cx.run_menu(&mut menu, || self.tools(&open.level))
        };
        // It stays open for the tools that are often wanted twice.
        let stays = matches!(
            event,
            None | Some(MenuEvent::Chosen(Tool::Undo | Tool::Redo | Tool::Tweak))
        );
        self.menu = stays.then_some(menu);
        if event.is_some() {
            cx.input.swallow();
        }
        match event {
            Some(MenuEvent::Chosen(tool)) => self.use_tool(tool, open, cx),
            _ => Go::Nowhere,
        }
    }

    fn use_tool(&mut self, tool: Tool, open: &mut Open, cx: &mut Context) -> Go<Craters> {
        let board = open.level.board();
        match tool {
            Tool::PickUp => self.brush.pick_up(&open.level, self.cursor),
            Tool::Erase => self.paint(Brush::ERASER, open, cx),
            Tool::Tweak => self.tweak(open, cx),
            Tool::Undo => self.undo(open, cx),
            Tool::Redo => {
                if self.history.redo(&mut open.level).is_some() {
                    self.show_other_step(Cue::Redo, open, cx);
                }
            }
            Tool::Resize => {
                self.start_adjusting(Setting::Size(board.width(), board.height()), &open.level)
            }
            Tool::Slide => self.start_adjusting(Setting::Slide(0, 0), &open.level),
            Tool::Rectangle => {
                self.start_adjusting(
                    Setting::Rectangle {
                        brush: self.brush,
                        from: self.cursor,
                        to: self.cursor,
                    },
                    &open.level,
                );
                self.steer((0, 0), open);
            }
            Tool::Check if is_playable(open, cx) => return Go::To(PageId::Check),
            Tool::Check => {}
            Tool::Name => return Go::To(PageId::Name),
            Tool::Leave => return Go::Back,
        }
        Go::Nowhere
    }
}
