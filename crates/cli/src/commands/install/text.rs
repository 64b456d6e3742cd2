//! The previews, as a terminal shows them.

use anstyle::Style;
use skillmark_app::audit::AuditStatus;
use skillmark_app::install::{
    InstallConsent, InstallExtra, InstallExtraKind, InstallPlace, InstallPreview, InstallScript,
    InstallSkill, ReconcilePreview, RemovePreview,
};
use skillmark_app::{Result, tr};
use skillmark_messages::Join;

use super::asking::Preview;
use crate::commands::words;
use crate::terminal::{BAD, BOLD, PLAIN, Page, SOFT, WARN};

const MOST_RISKS: usize = 8;

impl Preview for InstallPreview {
    fn as_text(&self, page: &mut Page) {
        self.skills.iter().for_each(|it| skill(page, it));
    }

    fn has_changes(&self) -> bool {
        self.has_changes
    }

    fn require(&self, consent: InstallConsent) -> Result<()> {
        self.require(consent)
    }

    fn needs(&self) -> InstallConsent {
        InstallConsent {
            despite_audit: self.skills.iter().any(|skill| skill.fails_audit),
            discard_edits: self.skills.iter().any(|skill| !skill.edits.is_empty()),
            run_scripts: !self.scripts().is_empty(),
        }
    }

    fn scripts(&self) -> Vec<&InstallScript> {
        self.skills.iter().filter_map(|skill| skill.script.as_ref()).collect()
    }

    fn notes(&self) -> &[String] {
        &self.notes
    }
}

fn skill(page: &mut Page, skill: &InstallSkill) {
    let commit = skill.commit.as_ref().map(|commit| commit.chars().take(7).collect());
    let origin = [skill.source.clone(), skill.version.clone(), commit];
    let origin = origin.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let size = match skill.was_installed && skill.places.is_empty() {
        true => tr!("install-cli-present"),
        false => tr!("install-cli-files", n = skill.files),
    };
    page.row(0, &[(BOLD, &skill.name), (SOFT, &origin), (SOFT, &size)]);
    if let Some(clash) = &skill.clash {
        let offer = clash.offered_name.as_ref().map(|it| tr!("install-cli-clash-offer", name = it));
        let (word, offer) = (tr!("install-cli-clash"), offer.unwrap_or_default());
        page.row(2, &[(BAD, &word), (PLAIN, &clash.path), (SOFT, &offer)]);
    }
    skill.places.iter().for_each(|it| place(page, it, None));
    extras(page, &skill.extras);
    files(page, (WARN, tr!("install-cli-edited")), &skill.edits);
    for risk in skill.risks.iter().take(MOST_RISKS) {
        let (style, word) = match risk.status {
            AuditStatus::Fail => (BAD, tr!("install-cli-fail")),
            _ => (WARN, tr!("install-cli-warn")),
        };
        let at = format!("{}:{}", risk.file, risk.line);
        page.row(2, &[(style, &word), (PLAIN, &risk.label), (SOFT, &at)]);
    }
    if skill.risks.len() > MOST_RISKS {
        page.row(2, &[(SOFT, &tr!("install-cli-more-risks", n = skill.risks.len() - MOST_RISKS))]);
    }
    skill.script.iter().for_each(|it| script(page, it));
}

impl Preview for RemovePreview {
    fn as_text(&self, page: &mut Page) {
        for skill in &self.skills {
            let standing = (!skill.is_recorded).then(|| tr!("install-cli-unrecorded"));
            let detail = standing.or(skill.project.clone()).unwrap_or_default();
            page.row(0, &[(BOLD, &skill.name), (SOFT, &detail)]);
            skill.places.iter().for_each(|it| place(page, it, Some(tr!("cli-delete"))));
            skill.new_places.iter().for_each(|it| place(page, it, Some(tr!("cli-create"))));
            extras(page, &skill.extras);
            files(page, (WARN, tr!("install-cli-edited")), &skill.edits);
            files(page, (SOFT, tr!("install-cli-left")), &skill.left);
            skill.script.iter().for_each(|it| script(page, it));
        }
    }

    fn has_changes(&self) -> bool {
        self.has_changes
    }

    fn require(&self, consent: InstallConsent) -> Result<()> {
        self.require(consent)
    }

    fn needs(&self) -> InstallConsent {
        InstallConsent {
            despite_audit: false,
            discard_edits: self.skills.iter().any(|skill| !skill.edits.is_empty()),
            run_scripts: !self.scripts().is_empty(),
        }
    }

    fn scripts(&self) -> Vec<&InstallScript> {
        self.skills.iter().filter_map(|skill| skill.script.as_ref()).collect()
    }

    fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Preview for ReconcilePreview {
    fn as_text(&self, page: &mut Page) {
        page.heading(&tr!("install-cli-kept", path = &self.kept));
        for copy in &self.copies {
            if let Some(reason) = &copy.blocked {
                page.heading(&tr!("install-cli-blocked", path = &copy.path, reason = reason));
            } else {
                page.heading(&tr!("install-cli-replacing", path = &copy.path));
                words::diffs(page, &copy.files);
            }
        }
    }

    fn has_changes(&self) -> bool {
        self.has_changes
    }

    fn require(&self, consent: InstallConsent) -> Result<()> {
        self.require(consent)
    }

    fn needs(&self) -> InstallConsent {
        let discard_edits = self.copies.iter().any(|copy| copy.is_chosen && copy.has_edits);
        InstallConsent { discard_edits, ..InstallConsent::default() }
    }
}

fn place(page: &mut Page, place: &InstallPlace, verb: Option<String>) {
    let kind =
        if place.link_to.is_some() { tr!("install-cli-link") } else { tr!("install-cli-copy") };
    let (verb, agents) = (verb.unwrap_or_default(), place.agent_names.join_items());
    page.row(2, &[(SOFT, &verb), (SOFT, &kind), (PLAIN, &place.path), (SOFT, &agents)]);
}

fn extras(page: &mut Page, extras: &[InstallExtra]) {
    for InstallExtra { kind, path, name, text } in extras {
        let word = match kind {
            InstallExtraKind::File => tr!("install-cli-file"),
            InstallExtraKind::McpServer => tr!("install-cli-server"),
            InstallExtraKind::Hook => tr!("install-cli-hook"),
            InstallExtraKind::Block => tr!("install-cli-block"),
        };
        page.row(2, &[(SOFT, &word), (BOLD, name.as_deref().unwrap_or_default()), (PLAIN, path)]);
        // A block is the skill's own text, which the audit has read.
        if let Some(text) = text.as_ref().filter(|_| *kind != InstallExtraKind::Block) {
            page.quote("    | ", WARN, text);
        }
    }
}

fn files(page: &mut Page, (style, word): (Style, String), paths: &[String]) {
    paths.iter().for_each(|path| page.row(2, &[(style, &word), (PLAIN, path)]));
}

fn script(page: &mut Page, InstallScript { path, folder, text }: &InstallScript) {
    page.row(2, &[(WARN, &tr!("install-cli-script", path = path, folder = folder))]);
    page.quote("    | ", PLAIN, text);
}
