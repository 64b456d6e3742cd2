//! One generated file: its state, and what a sync would do about it.

use std::sync::Arc;

use serde::Serialize;
use skillmark_messages::tr;
use ts_rs::TS;

use crate::folder::Edit;
use crate::records::lock::Locked;
use crate::{ProjectProblem, ProjectProblemKind as Problem, Target};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "GeneratedState")]
pub enum State {
    Current,
    /// Another tool made it from a source that we do not have. It is left alone.
    Foreign,
    Outdated,
    Missing,
    Obsolete,
    HandEdited,
    Symlink,
    Unreadable,
}

/// A file that a sync writes, or once wrote.
#[derive(Clone)]
pub struct Generated {
    pub path: String,
    /// Where a person changes it.
    pub source: String,
    pub target: Option<Target>,
    pub state: State,
    /// Bringing it in line would discard something that a sync did not write.
    pub needs_force: bool,
    pub message: String,
    /// For a shared file, our part alone.
    pub now: Option<Arc<[u8]>>,
    pub wanted: Option<Arc<[u8]>>,
    pub(crate) usual: Remedy,
    pub(crate) forced: Remedy,
}

/// What a sync does about a file, and what the lock says of it afterwards.
#[derive(Clone, Default)]
pub(crate) struct Remedy {
    pub edit: Option<Edit>,
    pub locked: Option<Locked>,
}

impl Generated {
    pub fn problem(&self) -> Option<ProjectProblem> {
        let kind = match self.state {
            State::Current | State::Foreign => return None,
            State::Outdated => Problem::Outdated,
            State::Missing => Problem::Missing,
            State::Obsolete => Problem::Obsolete,
            State::HandEdited => Problem::HandEdited,
            State::Symlink => Problem::Symlink,
            State::Unreadable => Problem::Unreadable,
        };
        let problem = ProjectProblem::new(kind, &self.path, self.message.clone());
        Some(ProjectProblem { source: Some(self.source.clone()), ..problem })
    }

    pub(crate) fn remedy(&self, is_forced: bool) -> &Remedy {
        if is_forced { &self.forced } else { &self.usual }
    }

    /// Whether a sync leaves it as it is, though it is wrong.
    pub(crate) fn is_held(&self, is_forced: bool) -> bool {
        matches!(self.state, State::Symlink | State::Unreadable) || (self.needs_force && !is_forced)
    }

    pub(super) fn in_state(self, state: State) -> Self {
        let source = &self.source;
        let message = match (state, self.needs_force) {
            (State::Current, _) => tr!("projects-state-current", source = source),
            (State::Foreign, _) => tr!("projects-state-foreign", source = source),
            (State::Missing, _) => tr!("projects-state-missing", source = source),
            (State::Outdated, false) => tr!("projects-state-outdated", source = source),
            (State::Outdated, true) => tr!("projects-state-unowned", source = source),
            (State::Obsolete, false) => tr!("projects-state-obsolete"),
            (State::Obsolete, true) => tr!("projects-state-obsolete-edited"),
            (State::HandEdited, _) => tr!("projects-state-hand-edited", source = source),
            (State::Symlink | State::Unreadable, _) => self.message.clone(),
        };
        Self { state, message, ..self }
    }

    /// With what a sync would do, which waits for force if it `discards` something.
    pub(super) fn remedied(self, state: State, remedy: Remedy, discards: bool) -> Self {
        let usual = if discards { self.usual.clone() } else { remedy.clone() };
        Self { usual, forced: remedy, needs_force: discards, ..self }.in_state(state)
    }

    pub(super) fn stuck(self, state: State, message: String) -> Self {
        Self { state, message, ..self }
    }
}
