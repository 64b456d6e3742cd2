//! The tray's menu, and what a click on it does.

use std::cmp::Reverse;
use std::collections::HashSet;

use skillmark_app::plans::{PlanEntry, PlanProgress};
use skillmark_app::views::Inbox;
use skillmark_app::{Language, clipped, inert_line, language, tr};
use tauri::menu::{Menu, MenuBuilder, MenuEvent};
use tauri::{AppHandle, Wry};

use crate::ipc::Destination;
use crate::{navigation, window};

const MOST_SKILLS: usize = 10;
const MOST_RUNS: usize = 5;
const WIDEST_LABEL: usize = 71;

const INBOX: &str = "inbox";
const MORE: &str = "more";
const OPEN: &str = "open";
const QUIT: &str = "quit";
const RUN_PREFIX: &str = "run:";
const SKILL_PREFIX: &str = "skill:";

/// What the tray says about the Inbox and the live runs.
#[derive(Debug, PartialEq)]
pub struct Summary {
    /// With nothing to list, this alone tells one language's menu from another's.
    language: Language,
    pub rows: usize,
    /// Ids and labels: each skill once, under its most urgent row.
    skills: Vec<(String, String)>,
    unlisted_skills: usize,
    /// Trees and labels.
    runs: Vec<(String, String)>,
}

impl Default for Summary {
    fn default() -> Self {
        Self::of(&Inbox::default())
    }
}

impl Summary {
    pub fn of(inbox: &Inbox) -> Self {
        let rows = || inbox.groups.iter().flat_map(|group| &group.rows);
        let mut seen = HashSet::new();
        let mut skills = rows()
            .filter_map(|row| Some((row.skill.as_ref()?, row)))
            .filter(|(id, _)| seen.insert(*id));
        let listed = skills.by_ref().take(MOST_SKILLS).map(|(id, row)| {
            (id.clone(), label(&tr!("tray-skill", name = &row.name, text = &row.step.text)))
        });
        let (skills, unlisted_skills) = (listed.collect(), skills.count());
        Self {
            language: language(),
            rows: rows().count(),
            skills,
            unlisted_skills,
            runs: Vec::new(),
        }
    }

    pub fn with_runs(self, live: &[PlanEntry]) -> Self {
        let text = |entry: &PlanEntry| match entry.progress.clone() {
            Some(PlanProgress { topic, done, total, blocked, .. }) => {
                tr!("plan-tray", topic = topic, done = done, total = total, blocked = blocked)
            }
            None => tr!("plan-tray-unreadable", project = &entry.project),
        };
        let mut live = Vec::from_iter(live);
        live.sort_by_key(|entry| Reverse(entry.progress.as_ref().map(|it| it.started)));
        let runs =
            live.into_iter().take(MOST_RUNS).map(|it| (it.id.tree.clone(), label(&text(it))));
        Self { runs: runs.collect(), ..self }
    }

    pub fn menu(&self, handle: &AppHandle) -> tauri::Result<Menu<Wry>> {
        let heading = match self.rows {
            0 => tr!("tray-all-clear"),
            count => tr!("tray-attention", count = count),
        };
        let mut menu = MenuBuilder::new(handle).text(INBOX, heading);
        for (id, label) in &self.skills {
            menu = menu.text(format!("{SKILL_PREFIX}{id}"), label);
        }
        if self.unlisted_skills > 0 {
            menu = menu.text(MORE, tr!("tray-more", count = self.unlisted_skills));
        }
        if !self.runs.is_empty() {
            menu = menu.separator();
        }
        for (tree, label) in &self.runs {
            menu = menu.text(format!("{RUN_PREFIX}{tree}"), label);
        }
        menu.separator().text(OPEN, tr!("tray-open")).text(QUIT, tr!("tray-quit")).build()
    }
}

pub fn on_click(handle: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        INBOX | MORE => navigation::go_to(handle, Destination::Inbox),
        OPEN => window::show(handle),
        QUIT => handle.exit(0),
        other => {
            if let Some(id) = other.strip_prefix(SKILL_PREFIX) {
                navigation::go_to(handle, Destination::Skill { id: id.to_owned() });
            } else if let Some(tree) = other.strip_prefix(RUN_PREFIX) {
                navigation::go_to(handle, Destination::Plan { tree: tree.to_owned() });
            }
        }
    }
}

/// One short line, in which `&` marks no shortcut key.
fn label(text: &str) -> String {
    clipped(&inert_line(text), WIDEST_LABEL).replace('&', "&&")
}

#[cfg(test)]
mod tests {
    use skillmark_app::views::{Cause, InboxGroup, InboxRow, NextStep, Target};

    use super::*;

    fn row(skill: Option<String>, text: &str) -> InboxRow {
        InboxRow {
            key: String::new(),
            cause: Cause::Stale,
            name: skill.clone().unwrap_or_default(),
            skill,
            step: NextStep { text: text.into(), action: String::new(), target: Target::Overview },
            snoozed_until: None,
        }
    }

    #[test]
    fn each_skill_is_listed_once_up_to_the_cap() {
        let mut rows = vec![row(None, "a path"), row(Some("s0".into()), "urgent")];
        rows.extend((0..13).map(|n| row(Some(format!("s{n}")), "later")));
        let groups = vec![InboxGroup { cause: Cause::Stale, title: String::new(), rows }];
        let snoozed = vec![row(Some("asleep".into()), "")];

        let summary = Summary::of(&Inbox { groups, snoozed });
        assert_eq!((summary.rows, summary.skills.len(), summary.unlisted_skills), (15, 10, 3));
        assert_eq!([&summary.skills[0].1, &summary.skills[1].1], ["s0: urgent", "s1: later"]);
    }

    #[test]
    fn a_label_is_one_short_inert_line() {
        assert_eq!(label("Q&A\nQuit\u{202E}"), "Q&&A Quit\\u{202e}");
        assert_eq!(label(&"茶".repeat(100)), "茶".repeat(WIDEST_LABEL / 2) + "…");
    }
}
