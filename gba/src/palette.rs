//! The core's colours as agb's, for backgrounds and sprites alike.

use agb::display::{Palette16, Rgb15};
use quadrille::Colours;

pub fn palette(colours: &Colours) -> Palette16 {
    Palette16::new(colours.map(Rgb15))
}
