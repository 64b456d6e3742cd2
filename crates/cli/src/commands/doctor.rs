use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use skillmark_app::reports::{DoctorOptions, DoctorReport};
use skillmark_app::{App, Level, Result, tr};

use super::fixes::Fixing;
use super::{Format, context, words};
use crate::Outcome;
use crate::terminal::{self, BOLD, GOOD, Page, SOFT, WARN};

#[derive(Args)]
pub struct Doctor {
    /// Skills, or folders to search; with none, everything installed
    paths: Vec<PathBuf>,
    /// The level that every skill must hold for exit 0
    #[arg(long, default_value = "skill")]
    #[arg(value_parser = PossibleValuesParser::new(["skill", "tested", "superskill"]).try_map(|name| name.parse::<Level>()))]
    level: Level,
    /// Count only goldens sealed by a trusted key, and only current results
    #[arg(long)]
    strict: bool,
    /// Also trust the keys in this allowed_signers file
    #[arg(long, value_name = "FILE")]
    signers: Vec<PathBuf>,
    #[command(flatten)]
    fixing: Fixing,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    report: &'a DoctorReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixes: Option<serde_json::Value>,
}

impl Doctor {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let options =
            DoctorOptions { target: self.level, strict: self.strict, signers: self.signers };
        let fixes = self.fixing.run(app, &self.paths, self.format.json)?;
        let report = app.doctor(&self.paths, &options)?;
        self.format.print(&Answer { report: &report, fixes }, |page, _| as_text(page, &report))?;
        Ok(report.ok.into())
    }
}

fn as_text(page: &mut Page, report: &DoctorReport) {
    for skill in &report.skills {
        let style = if skill.score.level >= report.target { GOOD } else { WARN };
        page.row(
            0,
            &[(BOLD, &skill.name), (style, &skill.score.level.label()), (SOFT, &skill.path)],
        );
        words::findings(page, &skill.score, report.target);
        page.blank();
    }
    let at = |level| report.skills.iter().filter(|skill| skill.score.level == level).count();
    let short = report.skills.iter().filter(|skill| skill.score.level < report.target).count();
    page.line(
        0,
        &tr!(
            "cli-doctor-totals",
            count = report.skills.len(),
            superskill = at(Level::Superskill),
            tested = at(Level::Tested),
            skill = at(Level::Skill),
            none = at(Level::None),
        ),
    );
    page.line(0, &tr!("cli-doctor-verdict", short = short, level = report.target.label()));
    report.plugin.iter().for_each(|line| context::plugin_line(page, line));
    terminal::warn_of(&report.problems);
}
