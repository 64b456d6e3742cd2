//! The arguments of the commands that change a run.

use clap::Args;
use skillmark_app::plans::{NewRun, PlanError, PlanStatus, RunEdit, TaskId, TaskPatch};
use skillmark_app::tr;

use super::Result;
use super::values::{self, given, list};

#[derive(Args)]
pub struct Init {
    /// What the work is about
    #[arg(long, allow_hyphen_values = true, value_parser = values::filled)]
    topic: String,
    /// How much process the change needs
    #[arg(long, value_parser = ["bypass", "fast", "main", "deep"])]
    channel: String,
    /// The plan file
    #[arg(long, value_name = "PATH", value_parser = values::text)]
    plan: Option<String>,
    /// The file that holds the reasons for decisions
    #[arg(long, value_name = "PATH", value_parser = values::text)]
    record: Option<String>,
    /// Archive a live run, and start anyway
    #[arg(long)]
    pub force: bool,
}

impl From<Init> for NewRun {
    fn from(Init { topic, channel, plan, record, .. }: Init) -> Self {
        Self { topic, channel, plan: given(plan), record: given(record) }
    }
}

#[derive(Args)]
pub struct Task {
    /// The task's number
    #[arg(value_parser = values::task_id)]
    id: TaskId,
    /// Needed for a new task
    #[arg(long, allow_hyphen_values = true, value_parser = values::text)]
    name: Option<String>,
    /// todo, active, review, done or blocked
    #[arg(long, value_parser = values::status)]
    status: Option<String>,
    /// The revision that it starts from; by default HEAD, when it first goes active
    #[arg(long, value_name = "REVISION", allow_hyphen_values = true, value_parser = values::text)]
    base: Option<String>,
    /// The revision that finishes it
    #[arg(long, value_name = "REVISION", allow_hyphen_values = true, value_parser = values::text)]
    commit: Option<String>,
    /// How much review it deserves, from 0 to 3
    #[arg(long, value_parser = values::tier)]
    tier: Option<String>,
    /// The model that runs it
    #[arg(long, allow_hyphen_values = true, value_parser = values::text)]
    model: Option<String>,
    /// low, medium or high
    #[arg(long, value_parser = values::effort)]
    effort: Option<String>,
    /// Make it the one task that switches the new behaviour on
    #[arg(long, conflicts_with = "no_flips")]
    flips: bool,
    /// Take that mark away
    #[arg(long)]
    no_flips: bool,
    /// Mark it as reviewed
    #[arg(long, conflicts_with = "no_reviewed")]
    reviewed: bool,
    /// Take that mark away
    #[arg(long, alias = "unreviewed")]
    no_reviewed: bool,
    /// The symbols that it waits for, with spaces between; empty to clear
    #[arg(long, value_name = "LIST", value_parser = values::text)]
    needs: Option<String>,
    /// The symbols that it supplies
    #[arg(long, value_name = "LIST", value_parser = values::text)]
    offers: Option<String>,
    /// The paths that it changes; end each with | if one holds a space
    #[arg(long, value_name = "LIST", value_parser = values::text)]
    touches: Option<String>,
}

impl From<Task> for RunEdit {
    fn from(task: Task) -> Self {
        let mark = |on: bool, off: bool| (on || off).then_some(on);
        let patch = TaskPatch {
            name: given(task.name),
            status: task.status.as_deref().and_then(PlanStatus::named),
            base: given(task.base),
            default_base: None,
            commit: given(task.commit),
            tier: task.tier.and_then(|tier| tier.parse().ok()),
            model: given(task.model),
            effort: given(task.effort),
            flips: mark(task.flips, task.no_flips),
            reviewed: mark(task.reviewed, task.no_reviewed),
            needs: list(task.needs),
            offers: list(task.offers),
            touches: list(task.touches),
        };
        Self::Task(task.id, patch.into())
    }
}

#[derive(Args)]
pub struct Preflight {
    /// Which tasks get a review
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true, value_parser = values::text)]
    review: Option<String>,
    /// Which model runs which tasks
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true, value_parser = values::text)]
    model: Option<String>,
    /// Which tasks run at low effort
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true, value_parser = values::text)]
    effort: Option<String>,
    /// Where the work happens, such as "a worktree per implementer"
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true, value_parser = values::text)]
    workspace: Option<String>,
}

impl Preflight {
    pub fn edit(self) -> Result<RunEdit> {
        let Self { review, model, effort, workspace } = self;
        let asked =
            [("review", review), ("model", model), ("effort", effort), ("workspace", workspace)];
        let answers: Vec<_> =
            asked.into_iter().filter_map(|(key, answer)| Some((key, given(answer)?))).collect();
        if answers.is_empty() {
            return Err(PlanError::bad_argument(tr!("plan-preflight-empty")));
        }
        Ok(RunEdit::Preflight(answers))
    }
}
