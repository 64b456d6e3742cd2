//! Whether Claude Code can confine commands on this computer.

use std::path::Path;

use skillmark_messages::{Join, tr};
use skillmark_skill::Environment;

use crate::hosts::process::Invocation;
use crate::hosts::programs::{QUESTION_LIMIT, on_path};
use crate::hosts::variables::Variables;

/// What keeps it from working, if anything.
pub async fn lack(environment: &Environment, folder: &Path) -> Option<String> {
    if cfg!(target_os = "macos") {
        return None;
    } else if !cfg!(target_os = "linux") {
        return Some(tr!("host-sandbox-none"));
    }
    let needs = [("bwrap", "bubblewrap"), ("socat", "socat")];
    let missing = needs.iter().filter(|it| on_path(it.0, environment).is_none());
    let missing: Vec<_> = missing.map(|it| it.1).collect();
    if !missing.is_empty() {
        return Some(tr!("host-sandbox-needs", packages = missing.join_items()));
    }
    // Many containers, and some distributions, forbid the namespaces that it needs.
    let bwrap = on_path("bwrap", environment)?;
    let mut probe = Invocation::new(&bwrap, folder, Variables::for_commands(environment));
    probe.args(["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "/bin/sh", "-c", ":"]);
    let cause = match probe.capture(QUESTION_LIMIT).await {
        Ok(answer) if answer.succeeded() => return None,
        Ok(answer) => answer.complaint(),
        Err(error) => error.to_string(),
    };
    Some(tr!("host-sandbox-broken", cause = cause))
}
