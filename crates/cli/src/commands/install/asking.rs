//! Preview, questions and result, the same for each command.

use serde::Serialize;
use skillmark_app::install::{InstallConsent, InstallOutcome, InstallScript};
use skillmark_app::{Result, tr};

use crate::commands::Asking;
use crate::terminal::{self, Page, SOFT};

pub trait Preview: Serialize {
    fn as_text(&self, page: &mut Page);
    fn has_changes(&self) -> bool;
    fn require(&self, consent: InstallConsent) -> Result<()>;
    /// The yeses of their own that it could use.
    fn needs(&self) -> InstallConsent;
    fn scripts(&self) -> Vec<&InstallScript> {
        Vec::new()
    }
    fn notes(&self) -> &[String] {
        &[]
    }
}

#[derive(Serialize)]
struct Answer<'a, P> {
    #[serde(flatten)]
    preview: &'a P,
    applied: bool,
    #[serde(flatten)]
    outcome: &'a InstallOutcome,
}

impl Asking {
    /// `given` is what the flags agree to. A dry run fails where the real one would.
    pub fn see_through<P: Preview>(
        &self,
        preview: &P,
        given: InstallConsent,
        apply: impl FnOnce(InstallConsent) -> Result<InstallOutcome>,
    ) -> Result<()> {
        if !self.format.json {
            let mut page = Page::default();
            preview.as_text(&mut page);
            page.print()?;
        }
        preview.notes().iter().cloned().for_each(terminal::warn);
        let needs = preview.needs();
        let has_effect = preview.has_changes() || needs.run_scripts && given.run_scripts;
        let agreed = match has_effect {
            true => self.agree(&tr!("install-cli-ask"), needs, given, |it| preview.require(it)),
            false => preview.require(given).map(|()| given),
        };
        let outcome = match agreed {
            Ok(_) if self.dry_run => Ok(InstallOutcome::default()),
            agreed => agreed.and_then(apply),
        };
        if self.format.json {
            let nothing = InstallOutcome::default();
            let outcome = outcome.as_ref().unwrap_or(&nothing);
            terminal::print_json(&Answer {
                preview,
                applied: outcome.operation.is_some(),
                outcome,
            })?;
        }
        self.tell(preview, &outcome?)
    }

    /// Asks `question`, and then for each of `needs` that the flags have not `given`.
    pub fn agree(
        &self,
        question: &str,
        needs: InstallConsent,
        mut given: InstallConsent,
        require: impl Fn(InstallConsent) -> Result<()>,
    ) -> Result<InstallConsent> {
        // Nobody is asked about a change that no answer could allow.
        require(if self.can_ask() { needs } else { given })?;
        if self.yes || self.dry_run {
            return Ok(given);
        }
        self.confirm(question)?;
        if needs.discard_edits && !given.discard_edits {
            given.discard_edits = terminal::says_yes(&tr!("install-cli-ask-edits"))?;
        }
        if needs.despite_audit && !given.despite_audit {
            given.despite_audit = terminal::says_yes(&tr!("install-cli-ask-audit"))?;
        }
        require(given)?;
        if needs.run_scripts && !given.run_scripts {
            given.run_scripts = terminal::says_yes(&tr!("install-cli-ask-scripts"))?;
        }
        Ok(given)
    }

    fn tell(&self, preview: &impl Preview, outcome: &InstallOutcome) -> Result<()> {
        if self.dry_run {
            terminal::tell(&tr!("install-cli-dry-run"));
            return Ok(());
        }
        for script in preview.scripts().into_iter().filter(|_| outcome.scripts.is_empty()) {
            terminal::warn(tr!("install-cli-script-skipped", path = &script.path));
        }
        for run in outcome.scripts.iter().filter(|run| !run.succeeded) {
            terminal::warn(tr!("install-cli-script-failed", path = &run.path));
        }
        if self.format.json {
            return Ok(());
        }
        let mut page = Page::default();
        for run in &outcome.scripts {
            page.line(0, &tr!("install-cli-script-ran", path = &run.path));
            if !run.output.is_empty() {
                page.quote("  | ", SOFT, &run.output);
            }
        }
        page.print()?;
        tell_done(outcome.operation, &outcome.summary)
    }
}

/// The last line of a command, and how to take it back.
pub fn tell_done(operation: Option<u64>, summary: &str) -> Result<()> {
    let Some(id) = operation else { return terminal::print_line(summary) };
    terminal::print_line(&tr!("install-cli-done", summary = summary))?;
    terminal::hint_at_undo(id);
    Ok(())
}
