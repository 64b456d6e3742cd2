//! What the tests share.

mod home;
mod run;
pub mod samples;
mod terminal;

pub use home::{NOW, TestHome};
pub use run::{Run, column, failures, finding, location, named, state};
pub use terminal::{APPROVER, Terminal};
