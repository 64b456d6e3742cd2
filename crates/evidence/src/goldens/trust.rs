//! What this computer knows about approvals, beyond what their files say.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use skillmark_skill::hash;

use super::AllowedSigner;
use crate::results::KeptRecords;

#[derive(Debug, Clone, Default)]
pub struct Trust {
    /// The user's own key and those that they accepted.
    pub signers: Vec<AllowedSigner>,
    pub known: Vec<KnownApproval>,
    /// The result records that this computer keeps for skills, by each one's real folder.
    pub kept: Arc<BTreeMap<String, KeptRecords>>,
}

/// An approval that was sealed or revoked on this computer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownApproval {
    /// See [`approval_id`].
    pub id: String,
    /// The skill's real folder at the time.
    #[serde(serialize_with = "skillmark_skill::paths::serialize_lossy")]
    pub folder: PathBuf,
    pub golden: String,
    /// The fingerprint of the key, if it was sealed here.
    pub key: Option<String>,
    pub revoked: bool,
}

/// Recognises an approval in any copy of its file, with or without its seal.
pub fn approval_id(golden: &str, approved_by: &str, approved_at: &str) -> String {
    hash::parts([golden, approved_by.trim(), approved_at.trim()])
}
