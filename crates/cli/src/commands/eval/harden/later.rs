//! Looking at a hardening afterwards, and deciding on its edit.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;
use skillmark_app::harden::{HardenPage, HardenState};
use skillmark_app::{App, Result, tr};

use super::text;
use crate::commands::Format;
use crate::terminal;

#[derive(Subcommand)]
pub enum Later {
    /// List past hardenings
    List {
        /// Only those of this skill
        skill: Option<PathBuf>,
        #[command(flatten)]
        format: Format,
    },
    /// Show a hardening's rounds and its surviving edit
    Show(Which),
    /// Write the surviving edit into the skill
    Accept {
        #[command(flatten)]
        decision: Decision,
        /// Then commit the skill's folder alone. A commit cannot be undone
        #[arg(long)]
        commit: bool,
    },
    /// Drop the surviving edit
    Discard(Decision),
}

#[derive(Args)]
pub struct Which {
    /// A hardening's id, or a skill for its newest
    hardening: PathBuf,
    #[command(flatten)]
    format: Format,
}

#[derive(Args)]
pub struct Decision {
    #[command(flatten)]
    which: Which,
    /// Only show what would change
    #[arg(long)]
    dry_run: bool,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
}

impl Later {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::List { skill, format } => {
                let skill = skill.map(|it| app.locate(&it)).transpose()?;
                let all = app.hardenings(skill.as_deref())?;
                format.print(&json!({ "hardenings": all }), |page, _| text::list(page, &all))
            }
            Self::Show(which) => which.format.print(&which.page(app)?, |out, page| {
                text::whole(out, page);
                text::standing(out, page);
            }),
            Self::Accept { decision, commit } => {
                let page = decision.which.page(app)?;
                if commit {
                    app.check_commit(&page.info.id)?;
                }
                if !commit || page.info.state != HardenState::Accepted {
                    app.check_acceptance(&page.info.id)?;
                }
                let question =
                    if commit { tr!("harden-ask-commit") } else { tr!("harden-ask-accept") };
                decision.carry_out(app, &page, &question, || accept(app, &page, commit))
            }
            Self::Discard(decision) => {
                let page = decision.which.page(app)?;
                app.check_discard(&page.info.id)?;
                decision.carry_out(app, &page, &tr!("harden-ask-discard"), || {
                    app.discard_hardening(&page.info.id)
                })
            }
        }
    }
}

impl Which {
    fn page(&self, app: &App) -> Result<HardenPage> {
        app.hardening(&app.find_hardening(&self.hardening)?)
    }
}

impl Decision {
    fn carry_out(
        &self,
        app: &App,
        page: &HardenPage,
        question: &str,
        act: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let format = &self.which.format;
        if !format.json {
            format.print(page, text::edit)?;
        }
        if !self.dry_run {
            if !self.yes {
                terminal::confirm(question, !format.json)?;
            }
            act()?;
        }
        conclude(app, &page.info.id, format)
    }
}

pub fn accept(app: &App, page: &HardenPage, commit: bool) -> Result<()> {
    if page.info.state == HardenState::Waiting {
        app.accept_hardening(&page.info.id)?;
    }
    if commit { app.commit_hardening(&page.info.id).map(drop) } else { Ok(()) }
}

/// Where it now stands.
pub fn conclude(app: &App, id: &str, format: &Format) -> Result<()> {
    let page = app.hardening(id)?;
    format.print(&page, text::standing)?;
    if page.info.state == HardenState::Waiting && page.moved_on.is_none() {
        terminal::hint(tr!("harden-decide-hint", id = id));
    }
    Ok(())
}
