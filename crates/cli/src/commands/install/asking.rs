//! Preview, questions and result, the same for each command.

use clap::Args;
use serde::Serialize;
use skillmark_app::install::{InstallConsent, InstallOutcome, InstallScript};
use skillmark_app::{Result, tr};

use crate::commands::Format;
use crate::terminal::{self, Page, SOFT};

#[derive(Args)]
pub struct Asking {
    /// Only show what would change
    #[arg(long)]
    dry_run: bool,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    format: Format,
}

pub trait Preview: Serialize {
    fn as_text(&self, page: &mut Page);
    fn has_changes(&self) -> bool;
    fn require(&self, consent: InstallConsent) -> Result<()>;
    fn discards_edits(&self) -> bool;
    fn fails_audit(&self) -> bool {
        false
    }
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
    /// A question can be put, and `--yes` has not said that nobody is there to answer.
    pub fn can_ask(&self) -> bool {
        !self.yes && !self.dry_run && !self.format.json && terminal::is_interactive()
    }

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
        let outcome = match self.agree(preview, given) {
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

    fn agree(&self, preview: &impl Preview, mut consent: InstallConsent) -> Result<InstallConsent> {
        if self.can_ask() {
            let all = InstallConsent { despite_audit: true, discard_edits: true, ..consent };
            preview.require(all)?;
        } else {
            preview.require(consent)?;
        }
        let runs_a_script = consent.run_scripts && !preview.scripts().is_empty();
        if self.yes || self.dry_run || !(preview.has_changes() || runs_a_script) {
            return Ok(consent);
        }
        terminal::confirm(&tr!("install-cli-ask"), self.can_ask())?;
        if preview.discards_edits() && !consent.discard_edits {
            consent.discard_edits = says_yes("install-cli-ask-edits")?;
        }
        if preview.fails_audit() && !consent.despite_audit {
            consent.despite_audit = says_yes("install-cli-ask-audit")?;
        }
        preview.require(consent)?;
        if !preview.scripts().is_empty() && !consent.run_scripts {
            consent.run_scripts = says_yes("install-cli-ask-scripts")?;
        }
        Ok(consent)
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
        match outcome.operation {
            Some(_) => page.line(0, &tr!("install-cli-done", summary = &outcome.summary)),
            None => page.line(0, &outcome.summary),
        }
        page.print()?;
        if let Some(id) = outcome.operation {
            terminal::hint(tr!("switch-undo-hint", id = id.to_string()));
        }
        Ok(())
    }
}

pub fn says_yes(question: &str) -> Result<bool> {
    Ok(matches!(terminal::ask(&tr!(question))?.to_lowercase().as_str(), "y" | "yes"))
}
