//! The commands of `quadrille`, as a library so that tests and the bench can
//! call the solver. It is not a stable interface.

mod input;
pub mod level;
pub mod mines;
pub mod save;
