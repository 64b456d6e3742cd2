//! What the tests share.

mod confines;
mod corpus;
mod home;
mod model;
mod run;
pub mod samples;
mod terminal;
pub mod upstream;

pub use corpus::{corpus, files_under};
pub use home::{NOW, TestHome};
pub use model::Model;
pub use run::{Run, column, failures, finding, location, named, state};
pub use terminal::{APPROVER, Terminal};
