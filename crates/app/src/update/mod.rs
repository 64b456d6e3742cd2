//! Taking a source's new version of an installed skill without losing the user's work.
//!
//! A check notes what each source has. A plan merges that with the copies on disk, a review adds
//! the user's decisions and says what they lead to, and applying it is one change set.

mod adopt;
mod adoptees;
mod apply;
mod check;
mod known;
mod plan;
mod review;
mod status;
mod views;

use std::path::Path;

use crate::{Error, Result, disk, shown, tr};
pub use adopt::{Adoptee, AdoptionPlan};
pub(crate) use check::CheckState;
pub(crate) use known::WaitingUpdate;
pub use plan::{UpdateAim, UpdatePlan};
pub use review::ReviewedUpdate;
pub use skillmark_catalog::merge;
pub use skillmark_catalog::update::ancestor::AdoptionProof;
pub use views::*;

/// The finished text of a conflicting file, which the user has put in `path`.
pub fn resolution_from_file(path: &Path) -> Result<merge::MergeResolution> {
    let text = disk::read_text(path)?;
    if text.damaged_line.is_some() || text.value.contains('\0') {
        return Err(Error::invalid(tr!("merge-resolve-not-text", path = shown(path))));
    }
    Ok(merge::MergeResolution::Text { text: text.value })
}
