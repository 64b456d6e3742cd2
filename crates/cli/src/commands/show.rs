use std::path::PathBuf;

use clap::Args;
use skillmark_app::views::{AgentLocation, SkillLink, SkillPage};
use skillmark_app::{App, Golden, Level, Result, tr};

use super::{Format, words};
use crate::terminal::{BOLD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Show {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl Show {
    pub fn run(self, app: &App) -> Result<()> {
        self.format.print(&app.skill(&app.locate_among_installed(&self.skill)?)?, as_text)
    }
}

fn as_text(page: &mut Page, skill: &SkillPage) {
    let card = &skill.card;
    page.row(0, &[(BOLD, &card.name), (PLAIN, &card.level_label), (PLAIN, &card.status.label)]);
    page.row(0, &[(SOFT, &card.path)]);
    card.description.iter().for_each(|description| page.line(0, description));
    skill.origin.iter().for_each(|origin| page.line(0, &tr!("step-from", source = &origin.source)));

    let read_here = |it: &&AgentLocation| it.location.in_use && it.agent_name.is_some();
    let location = |AgentLocation { location, agent_name }: &AgentLocation| {
        let (agent, reason) =
            (agent_name.clone().unwrap_or_default(), location.reason.clone().unwrap_or_default());
        [
            (PLAIN, agent),
            words::load_state(location.state),
            (SOFT, location.path.display().to_string()),
            (PLAIN, reason),
        ]
    };
    page.section(&tr!("cli-show-agents"), skill.locations.iter().filter(read_here).map(location));

    if !skill.results.is_empty() {
        page.heading(&tr!("cli-show-results"));
    }
    for result in &skill.results {
        let freshness = &result.freshness;
        page.row(
            2,
            &[
                (words::verdict_style(freshness.verdict), &freshness.verdict.label()),
                (PLAIN, &words::outcome(result)),
            ],
        );
        page.line(4, &freshness.reason);
        freshness.notes.iter().for_each(|note| page.line(4, note));
    }
    let golden = |Golden { id, approval, defect, .. }: &Golden| {
        let remark = approval.reason.clone().or(defect.clone()).unwrap_or_default();
        [
            (PLAIN, id.clone()),
            (PLAIN, approval.state.label()),
            (SOFT, approval.approved_by.clone().unwrap_or_default()),
            (PLAIN, remark),
        ]
    };
    page.section(&tr!("cli-show-goldens"), skill.goldens.iter().map(golden));

    let links = |links: &[SkillLink]| {
        links.iter().map(|link| [(PLAIN, link.path.clone())]).collect::<Vec<_>>()
    };
    page.section(&tr!("cli-show-identical"), links(&skill.identical_copies));
    page.section(&tr!("projects-show-copies"), links(&skill.generated_copies));
    page.section(&tr!("cli-show-drifted"), links(&skill.drifted_copies));
    page.section(&tr!("cli-show-nested"), links(&card.nested));
    if let Some(score) = skill.score.as_ref().filter(|score| !score.findings.is_empty()) {
        page.heading(&tr!("cli-show-findings"));
        words::findings(page, score, Level::None);
    }
    page.warn_of(&skill.problems);
}
