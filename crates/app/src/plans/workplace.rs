//! `skillmark plan` in one folder. It needs no data folder, and reads no settings and no index.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use skillmark_plans::{
    Error, ErrorKind, Imported, NewRun, Plan, PlanReport, PlanStatus, Repository, Result, Run,
    RunEdit, Store,
};
use skillmark_skill::text::Text;
use skillmark_skill::{Environment, paths};

use super::revisions;
use crate::{shown, tr};

pub struct Workplace {
    pub(super) folder: PathBuf,
    pub(super) environment: Environment,
}

#[derive(Debug, Clone, Copy)]
pub struct ImportOptions {
    /// In spite of errors in the plan.
    pub force: bool,
    pub prune: bool,
    pub dry_run: bool,
}

impl Workplace {
    pub fn new(folder: &Path, environment: Environment) -> Self {
        Self { folder: paths::absolute(folder).unwrap_or_else(|_| folder.to_owned()), environment }
    }

    pub fn start(&self, new: NewRun, replaces: bool) -> Result<Run> {
        let now = self.now()?;
        if !self.folder.is_dir() {
            return Err(Error::bad_argument(tr!("plan-no-folder", path = shown(&self.folder))));
        }
        Store::at(&self.folder).start(Run::new(new, now), now, replaces)
    }

    pub fn read(&self) -> Result<Run> {
        self.in_store(Store::read)
    }

    pub fn edit(&self, mut edit: RunEdit) -> Result<Run> {
        let now = self.now()?;
        if let RunEdit::Task(_, patch) = &mut edit
            && patch.status == Some(PlanStatus::Active)
            && patch.base.is_none()
        {
            patch.default_base = revisions::short_head(&self.folder, &self.environment);
        }
        self.in_store(|store| Ok(store.update(now, |run| run.edit(&edit, now))?.0))
    }

    /// Returns the archived file.
    pub fn close(&self) -> Result<PathBuf> {
        self.in_store(Store::close)
    }

    pub fn move_to(&self, tree: &Path) -> Result<Run> {
        let now = self.now()?;
        if Repository::around(tree).is_none() {
            return Err(Error::bad_argument(tr!("plan-not-a-worktree", path = shown(tree))));
        }
        self.in_store(|store| store.move_to(tree, now))
    }

    /// `None` unless there is a run that can be read. Nothing else is ever worth a word.
    pub fn line(&self, is_full: bool) -> Option<String> {
        let run = Store::find(&self.folder)?.read().ok()?;
        let now = || self.now().unwrap_or_else(|_| Timestamp::now());
        let is_coloured = self.environment.get("NO_COLOR").is_none();
        Some(if is_full { run.full_line(now(), is_coloured) } else { run.compact_line() })
    }

    /// The plan's spec is looked for from this folder.
    pub fn validate(&self, file: &Path) -> Result<PlanReport> {
        let read = |spec: &str| {
            Ok(Text::read(&self.folder.join(spec)).map_err(|it| it.to_string())?.value)
        };
        Ok(checked(&read_plan(file)?, file, read))
    }

    pub fn import(&self, file: &Path, options: ImportOptions) -> Result<Imported> {
        let (now, plan, name) = (self.now()?, read_plan(file)?, paths::file_name(file));
        let imported = self.in_store(|store| {
            let import = |run: &mut Run| {
                refuse_unfit(&plan.validate(&name, None), &name, options.force)?;
                Ok(run.import(&plan, &seen_from(&store.tree, file), options.prune))
            };
            if options.dry_run {
                import(&mut store.read()?)
            } else {
                Ok(store.update(now, import)?.1)
            }
        });
        // Here exit 2 means a bad plan, so a missing run counts as a failure to write.
        imported.map_err(|error| match error.kind {
            ErrorKind::NoRun => Error { kind: ErrorKind::Unwritable, ..error },
            _ => error,
        })
    }

    /// Follows a run that is moved while this waits for its lock.
    fn in_store<T>(&self, act: impl Fn(&Store) -> Result<T>) -> Result<T> {
        let attempt =
            || act(&Store::find(&self.folder).ok_or_else(|| Error::no_run(&self.folder))?);
        attempt()
            .or_else(|error| if error.kind == ErrorKind::NoRun { attempt() } else { Err(error) })
    }

    fn now(&self) -> Result<Timestamp> {
        let pinned = crate::pinned_now(&self.environment);
        Ok(pinned
            .map_err(|error| Error::bad_argument(error.message))?
            .unwrap_or_else(Timestamp::now))
    }
}

/// The findings in the plan at `file`. `read` gives its spec's text, or why not.
pub(super) fn checked(
    plan: &Plan,
    file: &Path,
    read: impl Fn(&str) -> Result<String, String>,
) -> PlanReport {
    let spec = plan.spec_path().map(read);
    let spec = spec.as_ref().map(|spec| spec.as_deref().map_err(String::as_str));
    plan.validate(&paths::file_name(file), spec)
}

fn read_plan(file: &Path) -> Result<Plan> {
    let text = Text::read(file).map_err(|error| crate::Error::reading(file, &error).message);
    Ok(Plan::parse(&text.map_err(Error::bad_argument)?))
}

fn refuse_unfit(report: &PlanReport, name: &str, is_forced: bool) -> Result<()> {
    let rejected = |message| Error::new(ErrorKind::PlanRejected, message);
    if report.errors.iter().any(|error| error.code == "no-tasks") {
        return Err(rejected(tr!("plan-rejected-empty", file = name)));
    }
    let Some(first) = report.errors.first().filter(|_| !is_forced) else { return Ok(()) };
    let first = tr!("plan-finding", message = &first.message, line = first.line);
    let message = tr!("plan-rejected", summary = &report.summary, first = first);
    Err(rejected(message).with_hint(tr!("plan-rejected-hint")))
}

/// Relative if the file is in the tree, so that it still holds in another worktree.
fn seen_from(tree: &Path, file: &Path) -> String {
    let [tree, file] = [tree, file].map(paths::real_or_given);
    paths::relative(&file, &tree).unwrap_or_else(|| shown(&file))
}
