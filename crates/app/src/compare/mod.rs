//! Two versions of a skill: what changed, and what that did.
//!
//! A `Target` and a [`VersionName`] give a `Version`, whole and in memory. `evals::comparison` plans
//! today's cases on two of them, and `skillmark_trials::compare` does the arithmetic.

mod committed;
mod difference;
mod kept;
mod laid_out;
mod names;
mod outputs;
mod page;
mod revert;
mod runs;
mod saved;
mod target;
mod versions;
mod views;

use skillmark_messages::Join;
use skillmark_trials::compare::COMPARED_KINDS;

use crate::{Error, tr};

pub use difference::{StaticDifference, StaticFacts};
pub(crate) use kept::tree_of;
pub(crate) use laid_out::LaidOut;
pub use names::VersionName;
pub(crate) use target::Target;
pub(crate) use versions::Version;
pub use views::*;

pub(crate) fn unknown_kind(kind: &str) -> Error {
    Error::invalid(tr!("compare-unknown-kind", kind = kind, kinds = COMPARED_KINDS.join_items()))
}
