use clap::Subcommand;
use serde_json::json;
use skillmark_app::sources::{RefreshedSource, SourceList, SourceView};
use skillmark_app::{App, Result, tr};
use skillmark_messages::Join;

use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BOLD, GOOD, PLAIN, Page, SOFT};

#[derive(Subcommand)]
pub enum Source {
    /// Fetch a source and keep it for searching and installing
    Add {
        /// owner/repo[/path][#ref], a git URL, a GitHub folder's URL, a folder, or a .zip or .skill file
        source: String,
        #[command(flatten)]
        format: Format,
    },
    /// List your sources, and a few well-known ones
    List {
        #[command(flatten)]
        format: Format,
    },
    /// Forget a source; the skills installed from it stay
    Remove {
        /// Its address, or the last part of that
        source: String,
        /// Only show which source is meant
        #[arg(long)]
        dry_run: bool,
        /// Accepted as by the other commands that remove; nothing is asked
        #[arg(long, short, conflicts_with = "dry_run")]
        yes: bool,
        #[command(flatten)]
        format: Format,
    },
    /// Fetch the newest version of sources; installed skills do not change
    Refresh {
        /// With none, all of them
        sources: Vec<String>,
        /// Also fetch every plugin that a marketplace keeps in another repository
        #[arg(long)]
        plugins: bool,
        #[command(flatten)]
        format: Format,
    },
}

impl Source {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            Self::Add { source, format } => {
                let added = app.add_source(&source)?;
                format.print(&added, |page, it| {
                    page.line(0, &tr!("cli-source-added", source = &it.address, holds = holds(it)));
                })?;
                added.problems.into_iter().for_each(terminal::warn);
            }
            Self::List { format } => format.print(&app.sources()?, list)?,
            Self::Remove { source, dry_run: true, format, .. } => {
                let meant = app.source_to_remove(&source)?;
                format.say(&meant, tr!("cli-source-would-remove", source = &meant.address))?;
            }
            Self::Remove { source, format, .. } => {
                let removed = app.remove_source(&source)?;
                format.say(&removed, tr!("cli-source-removed", source = &removed.address))?;
            }
            Self::Refresh { sources, plugins, format } => {
                let all = app.refresh_sources(&sources, plugins)?;
                format.print(&json!({ "sources": all }), |page, _| refreshed(page, &all))?;
                let errors: Vec<_> = all.into_iter().filter_map(|it| it.error).collect();
                errors
                    .iter()
                    .for_each(|it| terminal::tell(&tr!("cli-error", message = &it.message)));
                errors.iter().find_map(|it| it.hint.clone()).into_iter().for_each(terminal::hint);
                return Ok(errors.is_empty().into());
            }
        }
        Ok(Outcome::Met)
    }
}

fn list(page: &mut Page, SourceList { sources, suggested }: &SourceList) {
    for source in sources {
        page.row(0, &[(BOLD, &source.address), (PLAIN, &holds(source))]);
        source.problems.iter().for_each(|problem| page.row(2, &[(SOFT, problem)]));
    }
    let rows =
        suggested.iter().map(|it| [(PLAIN, it.address.to_owned()), (SOFT, it.description.clone())]);
    page.section(&tr!("cli-source-suggested"), rows);
}

fn refreshed(page: &mut Page, all: &[RefreshedSource]) {
    if all.is_empty() {
        page.line(0, &tr!("cli-source-none"));
    }
    for RefreshedSource { source, before, error } in all {
        let news = match before {
            _ if error.is_some() => (SOFT, tr!("cli-source-as-before")),
            Some(before) if Some(before) != source.commit.as_ref() => {
                (GOOD, tr!("cli-source-moved", commit = format!("{before:.7}")))
            }
            Some(_) => (SOFT, tr!("cli-source-same")),
            None => (PLAIN, String::new()),
        };
        page.row(0, &[(BOLD, &source.address), (PLAIN, &holds(source)), (news.0, &news.1)]);
    }
}

fn holds(source: &SourceView) -> String {
    let plugins = source.plugins_elsewhere.len();
    let parts = [
        Some(tr!("cli-source-skills", count = source.skills)),
        (plugins > 0).then(|| tr!("cli-source-plugins", count = plugins)),
        source.commit.as_ref().map(|commit| tr!("cli-source-at", commit = format!("{commit:.7}"))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join_items()
}
