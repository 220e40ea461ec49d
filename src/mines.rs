//! Mines: its rules, a dealer of guess-free boards, and hints.
//!
//! ```
//! use quadrille::mines::{Cell, Dealer, Style};
//!
//! let first = Cell { x: 4, y: 4 };
//! let board = Dealer::new("9x9/10".parse()?, Style::Standard, first, 1)?.finish()?;
//! assert!(!board.is_mine(first));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(inline)]
pub use quadrille_rules::mines::{
    Cell, DealError, Dealer, Layout, ReadError, Size, SizeError, Style, read,
};
