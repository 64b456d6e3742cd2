//! What the tests share.

mod corpus;
mod home;
mod run;
pub mod samples;
mod terminal;
pub mod upstream;

pub use corpus::{corpus, files_under};
pub use home::{NOW, TestHome};
pub use run::{Run, column, failures, finding, location, named, state};
pub use terminal::{APPROVER, Terminal};
