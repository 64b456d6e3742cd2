//! `update`. Each skill is a change of its own, so one that fails stops no other.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use serde_json::json;
use skillmark_app::install::{InstallConsent, InstallScriptRun};
use skillmark_app::update::merge::{MergeResolution, Resolutions};
use skillmark_app::update::{
    ReviewedUpdate, UpdateAim, UpdateOffered, UpdatePlan, UpdateReview, UpdateState, UpdateStatus,
};
use skillmark_app::views::ErrorCode;
use skillmark_app::{App, Error, Result, tr};

use super::text;
use crate::Outcome;
use crate::commands::Asking;
use crate::commands::resolving::ResolveArgs;
use crate::terminal;

#[derive(Args)]
pub struct Update {
    /// Installed skills' names. By default, all
    names: Vec<String>,
    /// Only what is installed in this project
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// Only list how each skill stands; exit 1 if one has an update
    #[arg(long, conflicts_with_all = ["yes", "force", "discard_edits", "compare"])]
    check: bool,
    /// Contact no source, and go by the last check
    #[arg(long)]
    offline: bool,
    /// As --dry-run, and keep the result as a version that `compare` can measure
    #[arg(long)]
    compare: bool,
    #[command(flatten)]
    resolve: ResolveArgs,
    /// Allow your edits to be discarded; an undecided conflict takes the new lines. They are backed up
    #[arg(long)]
    force: bool,
    /// Make the source's files as the source has them, in place of merging; needs --force
    #[arg(long)]
    discard_edits: bool,
    /// Take a version with a new audit failure
    #[arg(long)]
    despite_audit: bool,
    /// Run the catalog's install script, which the review shows
    #[arg(long)]
    run_scripts: bool,
    #[command(flatten)]
    asking: Asking,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub status: UpdateStatus,
    pub outcome: Ending,
    /// Its number in the history.
    pub operation: Option<u64>,
    pub message: Option<String>,
    pub hint: Option<String>,
    pub review: Option<UpdateReview>,
    pub compare: Option<UpdateOffered>,
    pub script: Option<InstallScriptRun>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    None,
    WouldUpdate,
    Updated,
    Conflict,
    Refused,
    Failed,
}

impl Update {
    pub fn run(mut self, app: &App) -> Result<Outcome> {
        self.asking.dry_run |= self.compare;
        let (records, problems) = match self.names.as_slice() {
            [] => app.updatable(self.project.as_deref()),
            names => (app.updatable_named(names, self.project.as_deref())?, Vec::new()),
        };
        if !self.offline {
            app.check_updates(&records)?;
        }
        let aim = if self.discard_edits { UpdateAim::Replace } else { UpdateAim::Merge };
        let (mut rows, mut plans) = (Vec::new(), Vec::new());
        for (record, status) in records.iter().zip(app.update_statuses(&records)) {
            let mut row = Row::of(status);
            let plan = self.may_go_on(&row.status).and_then(|may| match may {
                true => app.plan_update(record, aim),
                false => Ok(None),
            });
            plans.push(plan.map_err(|error| row.fail(error)).ok().flatten());
            rows.push(row);
        }
        self.check_flags(&plans)?;
        for (row, plan) in rows.iter_mut().zip(&plans) {
            if let Some(Err(error)) = plan.as_ref().map(|plan| self.take(app, plan, row)) {
                row.fail(error);
            }
        }

        self.asking.format.print(&json!({ "skills": rows, "problems": problems }), |page, _| {
            text::table(page, &rows)
        })?;
        problems.iter().for_each(|problem| terminal::tell(&tr!("cli-error", message = problem)));
        text::advise(&rows, self.asking.format.json);
        let is_met = |row: &Row| match row.outcome {
            Ending::None => !self.check || row.status.state != UpdateState::Available,
            ending => matches!(ending, Ending::WouldUpdate | Ending::Updated),
        };
        Ok((problems.is_empty() && rows.iter().all(is_met)).into())
    }

    fn may_go_on(&self, status: &UpdateStatus) -> Result<bool> {
        // What an earlier check found is not taken in place of what this one could not.
        if let Some(problem) =
            status.problem.clone().filter(|_| !self.offline || status.skill.is_none())
        {
            return Err(Error::new(ErrorCode::Io, problem));
        }
        if status.pinned && !self.names.is_empty() && !self.check && !self.discard_edits {
            let error = Error::refused(tr!("update-cli-is-pinned", name = &status.name));
            return Err(error.with_hint(tr!("update-cli-unpin-hint", name = &status.name)));
        }
        Ok(!self.check)
    }

    /// Before anything is changed: each flag must fit a conflict, and a finished text only one.
    fn check_flags(&self, plans: &[Option<UpdatePlan>]) -> Result<()> {
        let merges = plans.iter().flatten().flat_map(UpdatePlan::conflicts);
        let conflicts: Vec<_> = merges.flatten().cloned().collect();
        for (path, resolution) in self.resolve.resolutions(&conflicts)? {
            let is_ambiguous = conflicts.iter().filter(|it| it.path == path).count() > 1;
            if is_ambiguous && matches!(resolution, MergeResolution::Text { .. }) {
                let error = Error::invalid(tr!("update-cli-text-for-several", path = path));
                return Err(error.with_hint(tr!("update-cli-text-for-several-hint")));
            }
        }
        Ok(())
    }

    fn take(&self, app: &App, plan: &UpdatePlan, row: &mut Row) -> Result<()> {
        let decide = |conflicts| -> Result<Resolutions> {
            let mut decided = self.resolve.resolutions_for_some(conflicts)?;
            for conflict in conflicts.iter().filter(|_| self.force) {
                decided.entry(conflict.path.clone()).or_insert(MergeResolution::Theirs);
            }
            Ok(decided)
        };
        let resolutions = plan.conflicts().map(decide).collect::<Result<Vec<_>>>()?;
        let update = app.review_update(plan, &resolutions)?;
        row.review = Some(update.review.clone());
        if !self.asking.format.json {
            text::review(&update, &resolutions).print()?;
        }
        if self.compare {
            row.compare = Some(app.offer_update(&update)?);
        }
        if !update.open().is_empty() {
            row.outcome = Ending::Conflict;
        }
        let consent = self.agree(&update)?;
        if self.asking.dry_run {
            row.outcome = Ending::WouldUpdate;
            return Ok(());
        }
        let done = app.apply_update(&update, consent)?;
        (row.outcome, row.operation, row.script) = (Ending::Updated, done.operation, done.script);
        row.message = Some(done.summary);
        Ok(())
    }

    /// A dry run fails where the real one would.
    fn agree(&self, update: &ReviewedUpdate) -> Result<InstallConsent> {
        let Self { despite_audit, run_scripts, force: discard_edits, .. } = *self;
        let given = InstallConsent { despite_audit, discard_edits, run_scripts };
        let needs = InstallConsent {
            despite_audit: !update.review.failing.is_empty(),
            discard_edits: !update.discarded().is_empty(),
            run_scripts: update.review.script.is_some(),
        };
        let question = tr!("update-cli-ask", name = &update.review.status.name);
        self.asking.agree(&question, needs, given, |consent| update.require(consent))
    }
}

impl Row {
    fn of(status: UpdateStatus) -> Self {
        let (message, hint, review, compare, script) = Default::default();
        Self {
            status,
            outcome: Ending::None,
            operation: None,
            message,
            hint,
            review,
            compare,
            script,
        }
    }

    fn fail(&mut self, Error { code, message, hint }: Error) {
        self.outcome = match (self.outcome, code) {
            (Ending::Conflict, _) => Ending::Conflict,
            (_, ErrorCode::Refused | ErrorCode::Changed) => Ending::Refused,
            _ => Ending::Failed,
        };
        (self.message, self.hint) = (Some(message), hint);
    }
}
