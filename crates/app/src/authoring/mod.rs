//! Writing skills: the editor, fixes, copies and misses. All of it goes through a [`Workbench`].

mod copy;
mod editor;
mod fixes;
mod homes;
mod misses;
mod views;
mod workbench;

pub use fixes::FixPlan;
pub(crate) use homes::require_valid_name;
pub use skillmark_checks::fixes::{Fix, Safety};
pub use views::*;
pub(crate) use workbench::Workbench;
