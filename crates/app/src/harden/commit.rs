//! Committing a hardened skill's folder, and nothing else.

use std::path::Path;

use skillmark_git::Git;
use skillmark_messages::in_english;
use skillmark_skill::Skill;
use skillmark_trials::kinds::behaviour::{shown, signed};

use super::kept::Hardening;
use super::{HardenState, wording};
use crate::{App, Error, Result, tr};

impl App {
    /// So that `--commit` fails before anything is spent.
    pub fn check_committable(&self, skill: &str) -> Result<()> {
        self.require_repository(&self.entry(skill)?.dir)
    }

    /// Fails where [`Self::commit_hardening`] would for an edit that was just accepted.
    pub fn check_commit(&self, id: &str) -> Result<()> {
        let hardening = self.kept_hardening(id)?.read()?;
        if let Some(commit) = &hardening.committed {
            return Err(Error::refused(tr!("harden-is-committed", commit = commit)));
        }
        if let Some(why) = wording::not_committed(&hardening).filter(|_| !hardening.log.passed) {
            let error = Error::refused(tr!("harden-not-committed", why = why));
            return Err(error.with_hint(tr!("harden-commit-needs-pass-hint")));
        }
        self.require_repository(Path::new(&hardening.provenance.skill_path))
    }

    /// Of an accepted edit that passed. Returns the commit's hash. It cannot be undone.
    pub fn commit_hardening(&self, id: &str) -> Result<String> {
        self.check_commit(id)?;
        let (kept, hardening) = self.hardening_in(id, HardenState::Accepted)?;
        let skill = Skill::load(Path::new(&hardening.provenance.skill_path));
        let text = |path: &str| skill.file(path)?.text();
        if let Some(edit) = hardening.log.edits.iter().find(|it| text(&it.path) != Some(&it.after))
        {
            return Err(Error::refused(tr!("harden-moved-on", files = &edit.path)));
        }
        let made = self.commit_folder(&skill.dir, &in_english(|| message(&hardening)));
        kept.update(|it| {
            (it.committed, it.commit_error) =
                (made.clone().ok(), made.clone().err().map(|it| it.message));
        })?;
        made.map_err(|error| error.with_hint(tr!("harden-commit-failed-hint", id = id)))
    }

    pub(super) fn require_repository(&self, dir: &Path) -> Result<()> {
        let answer = self.git_in(dir, &["rev-parse", "--is-inside-work-tree"]).attempt()?;
        if !answer.is_ok_and(|it| it.starts_with(b"true")) {
            return Err(Error::invalid(tr!("harden-no-repository", path = crate::shown(dir))));
        }
        match self.git_in(dir, &["check-ignore", "--quiet", "SKILL.md"]).attempt()? {
            Ok(_) => Err(Error::invalid(tr!("harden-ignored", path = crate::shown(dir)))),
            Err(_) => Ok(()),
        }
    }

    /// `--only` commits from an index of its own, so what is staged elsewhere stays staged.
    fn commit_folder(&self, dir: &Path, message: &str) -> Result<String> {
        let new =
            self.git_in(dir, &["ls-files", "-z", "--others", "--exclude-standard"]).output()?;
        let on_new = |command: &[&str]| -> Result<()> {
            if !new.is_empty() {
                let git = self.git_in(dir, command);
                git.with_variable("GIT_LITERAL_PATHSPECS", "1").reading(&new)?.output()?;
            }
            Ok(())
        };
        on_new(&["add", "--intent-to-add", "--pathspec-from-file=-", "--pathspec-file-nul"])?;
        let commit = ["commit", "--quiet", "--only", "--message", message, "--", "."];
        if let Err(error) = self.git_in(dir, &commit).output() {
            on_new(&["update-index", "--force-remove", "-z", "--stdin"])?;
            return Err(error.into());
        }
        Ok(self.git_in(dir, &["rev-parse", "HEAD"]).text()?)
    }

    fn git_in(&self, dir: &Path, arguments: &[&str]) -> Git {
        Git::at(dir, arguments).within(self.environment.variables())
    }
}

fn message(Hardening { provenance, log, .. }: &Hardening) -> String {
    let (first, last) = (log.history.first(), log.history.last());
    let message = tr!(
        "harden-commit-message",
        skill = crate::inert_line(&provenance.skill),
        was = shown(first.and_then(|it| it.absolute)),
        score = shown(last.and_then(|it| it.absolute)),
        lift = signed(last.and_then(|it| it.lift)),
        host = &provenance.agent.host,
    );
    wording::with_caveat(message, log)
}
