//! `miss`, `fix` and `snippet`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;
use skillmark_app::authoring::{MissView, MissesPage};
use skillmark_app::{App, Result, tr};
use skillmark_messages::in_english;

use super::Format;
use crate::terminal::{self, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Miss {
    #[command(subcommand)]
    other: Option<Other>,
    /// A skill's folder, or an installed skill's name
    #[arg(required = true)]
    skill: Option<PathBuf>,
    /// What it got wrong
    #[arg(required = true)]
    what: Option<String>,
    /// What it should have done
    #[arg(long, value_name = "TEXT")]
    expected: Option<String>,
    #[command(flatten)]
    format: Format,
}

#[derive(Subcommand)]
enum Other {
    /// List a skill's misses, with the days left on each
    List {
        /// A skill's folder, or an installed skill's name
        skill: PathBuf,
        #[command(flatten)]
        format: Format,
    },
    /// Log the runs that failed or were corrected, from another tool's records
    Import {
        /// A skill's folder, or an installed skill's name
        skill: PathBuf,
        /// Read Freedom's ledgers
        #[arg(long, required = true)]
        freedom_ledger: bool,
        /// Read this ledger in place of the usual ones
        #[arg(long, value_name = "FILE")]
        ledger: Option<PathBuf>,
        #[command(flatten)]
        format: Format,
    },
}

impl Miss {
    pub fn run(self, app: &App) -> Result<()> {
        match self.other {
            Some(Other::List { skill, format }) => {
                format.print(&app.misses(&app.locate(&skill)?)?, list)
            }
            Some(Other::Import { skill, ledger, format, .. }) => {
                let imported = app.import_misses(&app.locate(&skill)?, ledger.as_deref())?;
                if imported.bad_lines > 0 {
                    terminal::warn(tr!("cli-miss-bad-lines", count = imported.bad_lines));
                }
                let (ledgers, count) = (imported.ledgers.len(), imported.ids.len());
                format.say(&imported, tr!("cli-miss-imported", ledgers = ledgers, count = count))
            }
            None => {
                let (skill, what) = self.skill.zip(self.what).unwrap_or_default();
                let expected = self.expected.unwrap_or_default();
                let logged = app.log_miss(&app.locate(&skill)?, &what, &expected)?;
                let skill = skill.display().to_string();
                self.format.say(&logged, tr!("cli-miss-logged", id = &logged.id, skill = skill))
            }
        }
    }
}

fn list(page: &mut Page, log: &MissesPage) {
    // A log that could not be read may hold any number.
    if log.misses.is_empty() && log.findings.is_empty() {
        page.line(0, &tr!("cli-miss-none"));
    }
    let row = |miss: &MissView| {
        let state = match (miss.is_fixed, miss.days_left) {
            (true, _) => (GOOD, tr!("cli-miss-fixed")),
            (false, Some(days)) => (WARN, tr!("cli-miss-days-left", days = days)),
            (false, None) => (WARN, tr!("cli-miss-open")),
        };
        let date = miss.date.clone().unwrap_or_default();
        [(BOLD, miss.id.clone()), (SOFT, date), state, (PLAIN, miss.what.clone())]
    };
    page.table(0, &log.misses.iter().map(row).collect::<Vec<_>>());
    log.findings.iter().for_each(|finding| {
        let (file, cause) = (&finding.file, &finding.message);
        page.warn(tr!("cli-case-unread", file = file, line = finding.line, cause = cause));
    });
}

#[derive(Args)]
pub struct Fix {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// The miss, such as m3
    miss: String,
    /// The task eval or golden that now guards it
    #[arg(long, value_name = "ID")]
    eval: String,
    /// The commit that mended the skill
    #[arg(long, value_name = "SHA")]
    commit: Option<String>,
    #[command(flatten)]
    format: Format,
}

impl Fix {
    pub fn run(self, app: &App) -> Result<()> {
        let skill = app.locate(&self.skill)?;
        let applied = app.close_miss(&skill, &self.miss, &self.eval, self.commit.as_deref())?;
        let id = self.miss.to_lowercase();
        let answer = json!({ "id": id, "eval": self.eval, "applied": applied });
        self.format.say(&answer, tr!("cli-miss-closed", id = &id, eval = &self.eval))
    }
}

/// It is for an agent, in a file that a team shares.
pub fn snippet() -> Result<()> {
    terminal::print_exact(&(in_english(|| tr!("cli-snippet")) + "\n"))
}
