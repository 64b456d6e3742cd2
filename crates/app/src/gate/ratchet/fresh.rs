//! Results that the change made stale, or worse in another way.

use std::path::{Path, PathBuf};

use skillmark_evidence::node::{EVAL_MD, Node, RESULTS_FOLDER};
use skillmark_evidence::results::Measurement;
use skillmark_skill::{Problem, paths};

use crate::gate::change::Change;
use crate::gate::{Regression, RegressionKind};
use crate::library::Suite;
use crate::reports::FreshResult;
use crate::{App, Result, Verdict, shown};

/// `least` is the pass rate that is required.
pub fn regression(
    now: &FreshResult,
    past: Option<&FreshResult>,
    least: Option<f64>,
) -> Option<Regression> {
    // What was never measured has nothing to lose.
    let unmeasured = if now.records.is_empty() { Verdict::Absent } else { Verdict::Current };
    let record_before = |record: &Measurement| {
        past.and_then(|past| past.records.iter().find(|it| it.kind == record.kind))
    };
    let worse_record = now.records.iter().find(|record| {
        record_before(record).is_some_and(|it| it.freshness.verdict < record.freshness.verdict)
    });
    let message = if let Some(record) = worse_record {
        record.freshness.reason.clone()
    } else if now.verdict > past.map_or(unmeasured, |past| past.verdict) {
        now.reason.clone()
    } else {
        let lowest = |result: &FreshResult| {
            result.records.iter().filter_map(|it| it.pass_rate).reduce(f64::min)
        };
        let was_as_short =
            past.is_some_and(|past| past.shortfall(least).is_some() && lowest(past) <= lowest(now));
        now.shortfall(least).filter(|_| !was_as_short)?
    };
    let folder = now.node.as_ref().unwrap_or(&now.target);
    Some(worse(Path::new(folder), message))
}

/// The verdict on an eval node before the change, in its own folder or one that it has left.
pub fn past_of_node(app: &App, node: &Node, change: &mut Change) -> Result<Option<FreshResult>> {
    let root = change.repository.root.clone();
    let left = change.paths.iter().filter(|it| it.ends_with(EVAL_MD) && !root.join(it).exists());
    let left = left.filter_map(|file| Some(file.parent()?.to_owned()));
    let own = change.repository.relative(&node.dir);
    for folder in own.clone().into_iter().chain(left).collect::<Vec<_>>() {
        let Some(past) = open_past(&folder, change)? else { continue };
        if Some(folder) != own && past.subject != node.subject {
            continue;
        }
        let top = past.root.strip_prefix(&change.before.root).unwrap_or(&past.root).to_owned();
        change.before.restore([top.join(RESULTS_FOLDER)])?;
        let inputs = Suite::check(app, past.clone()).check.inputs;
        change.before.restore(inputs.iter().map(|input| top.join(&input.path)))?;
        return Ok(Some(Suite::check(app, past).into()));
    }
    Ok(None)
}

/// A node that cannot be judged is the change's doing if the change edited it.
pub fn broken_node(node: &Problem, change: &mut Change) -> Result<Option<Regression>> {
    let Some(folder) = change.repository.relative(&node.path) else { return Ok(None) };
    let was_broken =
        change.before.has_file(&folder.join(EVAL_MD)) && open_past(&folder, change)?.is_none();
    let is_new = change.covers(&node.path) && !was_broken;
    Ok(is_new.then(|| worse(&node.path, node.message.clone())))
}

fn open_past(folder: &Path, change: &mut Change) -> Result<Option<Node>> {
    let roots = folder.ancestors().map(|above| above.join("pnpm-workspace.yaml"));
    change.before.restore(roots.chain([PathBuf::from(folder)]))?;
    Ok(Node::open(&change.before.root.join(folder)).ok())
}

fn worse(folder: &Path, message: String) -> Regression {
    let name = paths::file_name(folder);
    Regression::new(RegressionKind::ResultWorse, &name, &shown(folder), message)
}
