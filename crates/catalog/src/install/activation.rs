//! How an installed skill is brought to its agent's notice.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::sources::manifest::{ActivationMode, Manifest};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, rename = "InstallActivation")]
pub enum Activation {
    /// The user calls it in a session.
    Session,
    /// A hook announces it in every session.
    Global,
}

impl Activation {
    /// `asked` if the catalog offers it, else its default.
    pub fn among(manifest: &Manifest, asked: Option<Self>) -> Option<Self> {
        let offered = manifest.activation.as_ref()?;
        let mut modes = offered.modes.iter().map(|&mode| Self::from(mode));
        modes.find(|mode| Some(*mode) == asked).or(Some(offered.default.into()))
    }
}

impl From<ActivationMode> for Activation {
    fn from(mode: ActivationMode) -> Self {
        match mode {
            ActivationMode::Session => Self::Session,
            ActivationMode::Global => Self::Global,
        }
    }
}
