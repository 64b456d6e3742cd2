//! The one runner. It performs the trials that an [`Archive`] still lacks, and writes each down as
//! it finishes, so that starting and resuming are the same thing.

mod archive;
mod budget;
mod design;
mod merge;
mod meta;
mod pool;
mod reuse;
mod row;
mod shard;
mod stop;
#[cfg(test)]
mod tests;

pub use archive::{Archive, ArchiveError, OpenArchive, create_dated_folder, is_locked};
pub use budget::Budget;
pub use design::{Conclusion, Design, design_hash};
pub use merge::{check_shards, merge};
pub use meta::{Meta, Provenance, RunConditions, RunOutcome};
pub use pool::{ERRORS_IN_A_ROW, Halt, Runner};
pub use reuse::{Reusable, Reuse};
pub use row::{Row, Transcript};
pub use shard::Shard;
pub use stop::Stop;
