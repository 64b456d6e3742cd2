//! Goldens: outputs that a person has approved, and the seals that tie an approval to their text.

mod approval;
mod key;
mod signers;
mod statement;
mod trust;

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use skillmark_skill::names::GOLDENS;
use skillmark_skill::{Skill, SkillFile};
use ts_rs::TS;

pub use approval::{revoked_json, sealed_json, statement_on_disk};
pub use key::{KeyError, SigningKey, StoredKey};
pub use signers::{AllowedSigner, SignersError};
pub use statement::{NAMESPACE, SealedFile, Statement};
pub use trust::{KnownApproval, Trust, approval_id};

pub const APPROVAL_JSON: &str = "APPROVAL.json";

/// A folder in `goldens/`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Golden {
    /// The folder's name.
    pub id: String,
    /// Paths here are relative to the skill.
    pub input: Option<String>,
    pub output: Option<String>,
    /// Every file of the golden but its approval.
    pub files: Vec<String>,
    /// Why it cannot be approved or counted: no input, or no output with anything in it.
    pub defect: Option<String>,
    pub approval: Approval,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Approval {
    pub state: ApprovalState,
    /// Why it is unverified, void or broken.
    pub reason: Option<String>,
    pub approved_by: Option<String>,
    pub approved_at: Option<String>,
    pub note: Option<String>,
    /// The fingerprint of the key that sealed it.
    pub key: Option<String>,
    /// `SKILL.md` has changed since. That is only a note.
    pub skill_changed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ApprovalState {
    #[default]
    Unapproved,
    /// Sealed by a key that the user trusts.
    Sealed,
    /// No seal, or an unknown key. It counts, unless the check is strict.
    Unverified,
    /// It no longer matches, was revoked, or has lost its seal. It never counts.
    Void,
    /// `APPROVAL.json` cannot be read.
    Broken,
}

/// The skill's goldens, by id.
pub fn read(skill: &Skill, trust: &Trust) -> Vec<Golden> {
    let ids = skill.folders.iter().filter_map(|path| path.strip_prefix(GOLDENS)?.strip_prefix('/'));
    let ids = ids.filter(|id| !id.contains('/') && !id.starts_with('.'));
    let with_approval = |id| {
        let golden = Golden::list(skill, id);
        Golden { approval: approval::judge(skill, &golden, trust), ..golden }
    };
    ids.map(with_approval).collect()
}

impl Golden {
    fn list(skill: &Skill, id: &str) -> Self {
        let folder = format!("{GOLDENS}/{id}");
        let name = |file: &SkillFile| file.path[folder.len() + 1..].to_ascii_lowercase();
        let approval_file = format!("{folder}/{APPROVAL_JSON}");
        let files: Vec<_> =
            skill.files_in(&folder).iter().filter(|file| file.path != approval_file).collect();
        let first =
            |wanted: &dyn Fn(&str) -> bool| files.iter().find(|f| wanted(&name(f))).copied();
        let has_role = |name: &str, role| name.split(['.', '/']).next() == Some(role);
        let input = first(&|name| has_role(name, "input"));
        let output = first(&|name| has_role(name, "output")).or_else(|| {
            first(&|name| {
                !has_role(name, "input") && !name.starts_with('.') && name != "provenance.json"
            })
        });

        let is_blank = |file: &SkillFile| file.text().is_some_and(|text| text.trim().is_empty());
        let gap = skill.gaps.iter().find(|gap| {
            gap.path != approval_file && std::path::Path::new(&gap.path).starts_with(&folder)
        });
        let defect = match gap {
            Some(gap) => Some(tr!("golden-file-unread", file = &gap.path, cause = &gap.message)),
            None if input.is_none_or(is_blank) => Some(tr!("golden-no-input")),
            None if output.is_none_or(is_blank) => Some(tr!("golden-no-output")),
            None => None,
        };
        Self {
            id: id.to_owned(),
            input: input.map(|file| file.path.clone()),
            output: output.map(|file| file.path.clone()),
            files: files.iter().map(|file| file.path.clone()).collect(),
            defect,
            approval: Approval::default(),
        }
    }

    pub fn approval_file(&self) -> String {
        format!("{GOLDENS}/{}/{APPROVAL_JSON}", self.id)
    }

    /// One of its `files`, relative to the golden's own folder.
    pub fn inner_path<'a>(&self, file: &'a str) -> &'a str {
        &file[GOLDENS.len() + self.id.len() + 2..]
    }

    /// Whether a person could approve it now, and nobody's approval stands.
    pub fn waits(&self) -> bool {
        self.defect.is_none() && !self.is_approved()
    }

    /// Whether it counts as approved under the standard.
    pub fn is_approved(&self) -> bool {
        matches!(self.approval.state, ApprovalState::Sealed | ApprovalState::Unverified)
    }
}

impl ApprovalState {
    pub fn label(self) -> String {
        match self {
            Self::Unapproved => tr!("approval-state-unapproved"),
            Self::Sealed => tr!("approval-state-sealed"),
            Self::Unverified => tr!("approval-state-unverified"),
            Self::Void => tr!("approval-state-void"),
            Self::Broken => tr!("approval-state-broken"),
        }
    }
}
