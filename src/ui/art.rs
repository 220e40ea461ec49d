//! Every palette, picture and font in `gfx/`, under the name that it has there.
//!
//! `tools/assets` writes them, and `docs/art.md` says how to change one.

use super::picture::{Font, Glyph, Palette, Picture};

include!(concat!(env!("OUT_DIR"), "/art.rs"));
