//! The programs and endpoints that run trials.
//!
//! [`open`] turns a choice into a [`Lab`]. Each program in `agents` says how it is started, and
//! `streams` how its output is read; `lab` does the rest in the same way for all.

mod agents;
mod api;
mod choice;
mod failures;
mod isolation;
mod lab;
mod neighbours;
mod process;
mod process_tree;
mod programs;
mod script;
mod secrets;
mod streams;
mod subject;
mod transcript;
mod variables;
mod workspace;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use skillmark_skill::Environment;
use ts_rs::TS;

pub use choice::{HostAbilities, HostChoice, HostConditions, HostId};
pub use programs::with_login_path;
pub use script::run_script;
pub use secrets::Secrets;
pub use transcript::read_stream;
pub use workspace::{CommandOutcome, Workspace};

use crate::{Failure, Lab};
use programs::Program;

#[derive(Clone)]
pub struct OpenHost {
    pub lab: Arc<dyn Lab>,
    pub conditions: HostConditions,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct DetectedHost {
    pub host: HostId,
    pub label: String,
    pub abilities: HostAbilities,
    pub program: Option<String>,
    pub version: Option<String>,
    /// The user named the program's path.
    pub is_override: bool,
    pub problem: Option<Failure>,
}

/// Calls no model.
pub async fn open(choice: &HostChoice, environment: &Environment) -> Result<OpenHost, Failure> {
    if choice.backend.is_some() && !matches!(choice.host, HostId::ClaudeCode | HostId::Api) {
        let message = tr!("host-no-backend", host = choice.host.label());
        return Err(Failure::other(message, tr!("host-no-backend-advice")));
    }
    match choice.host {
        HostId::Api => api::open(choice, environment),
        _ => lab::open(choice, environment).await,
    }
}

/// Every host, found or not, in the order of [`HostId::ALL`].
pub async fn detect(
    environment: &Environment,
    overrides: &BTreeMap<HostId, PathBuf>,
) -> Vec<DetectedHost> {
    let mut searches = tokio::task::JoinSet::new();
    for host in HostId::ALL {
        searches.spawn(detect_one(host, overrides.get(&host).cloned(), environment.clone()));
    }
    let mut found = searches.join_all().await;
    found.sort_by_key(|it| it.host);
    found
}

async fn detect_one(
    host: HostId,
    named: Option<PathBuf>,
    environment: Environment,
) -> DetectedHost {
    let mut detected = DetectedHost {
        host,
        label: host.label().to_owned(),
        abilities: host.abilities(),
        program: None,
        version: None,
        is_override: named.is_some(),
        problem: None,
    };
    if host != HostId::Api {
        match Program::find(host, named.as_deref(), &environment).await {
            Ok(program) => {
                detected.program = Some(program.path.display().to_string());
                detected.version = Some(program.version);
            }
            Err(problem) => detected.problem = Some(problem),
        }
    }
    detected
}
