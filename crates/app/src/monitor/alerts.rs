//! Tells once, also across restarts, that a result has stopped being current, that an installed
//! skill has gained a risk, or that time has lowered a level.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use skillmark_checks::audit::Risk;
use skillmark_checks::{Deadline, Level};
use skillmark_evidence::freshness::Verdict;
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::text::read_bytes;

use crate::data::Seen;
use crate::library::{Library, Shelf, Suite};
use crate::views::{Alert, Card, CoreEvent, Ownership};
use crate::{App, Join, inert_line, shown, tr};

/// A burst of edits is over when nothing more has gone stale for this long.
const QUIET: Duration = Duration::from_millis(1500);
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const NAMES_IN_SUMMARY: usize = 3;

pub struct Alerts {
    seen: Seen,
    /// Results that `seen` still has as current, because the user has not been told yet.
    untold: Vec<((String, String), News)>,
    untold_risks: Vec<(String, News)>,
    /// By folder.
    untold_drops: Vec<(String, News)>,
    /// When the burst began, and when it last grew.
    burst: Option<(Instant, Instant)>,
}

/// What one skill's own notification would say.
struct News {
    skill: String,
    name: String,
    title: String,
    body: String,
}

impl News {
    fn about(card: &Card, title: &str, kind: &str, body: &str) -> Self {
        let name = inert_line(&card.name);
        Self {
            skill: card.id.clone(),
            title: tr!(title, name = &name, kind = kind),
            name,
            body: inert_line(body),
        }
    }
}

impl Alerts {
    pub fn load(app: &App) -> Self {
        Self {
            seen: app.data.seen.read_or_default(),
            untold: Vec::new(),
            untold_risks: Vec::new(),
            untold_drops: Vec::new(),
            burst: None,
        }
    }

    pub fn observe(&mut self, app: &App, library: &Library, shelf: &Shelf) {
        let before = self.seen.clone();
        let own = library
            .assessed()
            .flat_map(|(skill, it)| it.results.iter().map(|result| (&skill.real, result)));
        let of_suites = library
            .suites
            .iter()
            .filter_map(|it| Some((&it.node.dir, it.check.measurement.as_ref()?)));
        let mut lapses = Vec::new();
        for (folder, measurement) in own.chain(of_suites) {
            let result = (shown(folder), measurement.kind.clone());
            match measurement.freshness.verdict {
                Verdict::Current => drop(self.seen.current.insert(result)),
                Verdict::Absent => drop(self.seen.current.remove(&result)),
                _ if self.seen.current.contains(&result) => {
                    lapses.push((result, &measurement.freshness))
                }
                _ => {}
            }
        }
        // A skill that is missing for a moment, as in a checkout, keeps its place.
        self.seen.current.retain(|(folder, _)| Path::new(folder).exists());
        self.seen.suites.retain(|node, _| Path::new(node).exists());
        library.suites.iter().for_each(|suite| self.keep_suite_text(app, suite));

        let pages = if lapses.is_empty() { HashMap::new() } else { shelf.pages_by_folder() };
        let named = lapses.into_iter().filter_map(|(result, freshness)| {
            let card = &pages.get(&*result.0)?.card;
            Some((
                result,
                News::about(card, "alert-stale", freshness.verdict.as_str(), &freshness.reason),
            ))
        });
        let waited = self.waiting();
        self.untold = named.collect();
        self.note_risks(shelf);
        self.note_drops(app, library, shelf);
        let waiting = self.waiting();
        let now = Instant::now();
        self.burst = match self.burst {
            _ if waiting == 0 => None,
            Some((began, _)) if waiting > waited => Some((began, now)),
            burst => burst.or(Some((now, now))),
        };
        if self.seen != before {
            self.save(app);
        }
    }

    pub fn due(&self) -> Option<Instant> {
        self.burst.map(|(began, grew)| (grew + QUIET).min(began + LONGEST_WAIT))
    }

    pub fn is_due(&self) -> bool {
        self.due().is_some_and(|due| due <= Instant::now())
    }

    pub fn is_overdue(&self) -> bool {
        self.burst.is_some_and(|(began, _)| began.elapsed() >= LONGEST_WAIT)
    }

    pub fn tell(&mut self, app: &App) {
        let (results, stale): (Vec<_>, _) = self.untold.drain(..).unzip();
        let (keys, risky): (Vec<_>, _) = self.untold_risks.drain(..).unzip();
        let (folders, aged): (Vec<_>, _) = self.untold_drops.drain(..).unzip();
        self.seen.deadlines.retain(|folder, _| !folders.contains(folder));
        self.burst = None;
        for result in &results {
            self.seen.current.remove(result);
        }
        self.seen.risks.extend(keys);
        self.save(app);
        let stale = alert(stale, "alert-several-stale").map(|alert| CoreEvent::WentStale { alert });
        let risky =
            alert(risky, "alert-several-risks").map(|alert| CoreEvent::GainedRisk { alert });
        let aged = alert(aged, "alert-several-aged").map(|alert| CoreEvent::LevelDropped { alert });
        [risky, stale, aged].into_iter().flatten().for_each(|event| app.monitor.emit(event));
    }

    fn waiting(&self) -> usize {
        self.untold.len() + self.untold_risks.len() + self.untold_drops.len()
    }

    /// A level that an edit lowered is not told: its author was there.
    fn note_drops(&mut self, app: &App, library: &Library, shelf: &Shelf) {
        let mut dropped = Vec::new();
        for (skill, now) in library.assessed().filter(|(_, it)| it.deadline.is_some()) {
            let (folder, deadlines) = (shown(&skill.real), &mut self.seen.deadlines);
            match now.deadline.as_ref() {
                Some(deadline) if now.level == Level::Superskill => {
                    deadlines.insert(folder, deadline.clone());
                }
                Some(it)
                    if it.at <= app.now() && deadlines.get(&folder).is_some_and(is_same(it)) =>
                {
                    dropped.push((folder, tr!("alert-aged-body", reason = &it.reason)));
                }
                _ => drop(deadlines.remove(&folder)),
            }
        }
        self.seen.deadlines.retain(|folder, _| Path::new(folder).exists());
        let pages = if dropped.is_empty() { HashMap::new() } else { shelf.pages_by_folder() };
        let news = |(folder, body): (String, String)| {
            let card = &pages.get(&*folder).filter(|it| it.card.ownership == Ownership::Mine)?.card;
            Some((folder, News::about(card, "alert-aged", "", &body)))
        };
        self.untold_drops = dropped.into_iter().filter_map(news).collect();
    }

    fn note_risks(&mut self, shelf: &Shelf) {
        let listed = shelf.entries.iter().filter(|entry| entry.listing.is_some());
        let new: Vec<_> =
            listed.flat_map(|it| it.new_risks.iter().map(move |risk| (&it.card, risk))).collect();
        self.seen.risks.retain(|key| new.iter().any(|(_, risk)| risk.key == *key));
        let untold = new.into_iter().filter(|(_, risk)| !self.seen.risks.contains(&risk.key));
        let news = |(card, Risk { key, label, file, line, .. }): (&Card, &Risk)| {
            let body = tr!("step-risk", label = label, file = file, line = line, others = 0);
            (key.clone(), News::about(card, "alert-risk", "", &body))
        };
        self.untold_risks = untold.map(news).collect();
    }

    /// While a suite is as it was measured, keeps its text, to name the scenarios that change later.
    fn keep_suite_text(&mut self, app: &App, Suite { node, check, .. }: &Suite) {
        let Some(input) = check.inputs.iter().find(|input| node.is_suite(input)) else { return };
        let folder = shown(&node.dir);
        if check.freshness.verdict == Verdict::Current
            && self.seen.suites.get(&folder) != Some(&input.sha256)
            && let Ok(bytes) = read_bytes(&node.root.join(&input.path), TEXT_FILE_BYTES)
            && let Ok(stored) = app.changes.store().put(&bytes)
        {
            self.seen.suites.insert(folder, stored);
        }
    }

    fn save(&self, app: &App) {
        let saved = app.data.seen.update(|seen| {
            seen.clone_from(&self.seen);
            Ok(())
        });
        if let Err(error) = saved {
            tracing::warn!(%error, "a stale result may be told again");
        }
    }
}

/// Its reason is left out, as that changes with the language.
fn is_same(now: &Deadline) -> impl Fn(&Deadline) -> bool {
    |known| (known.at, &known.rule) == (now.at, &now.rule)
}

/// One skill's own news, or a summary of several.
fn alert(mut news: Vec<News>, summary: &str) -> Option<Alert> {
    news.sort_by(|a, b| a.name.cmp(&b.name));
    news.dedup_by(|a, b| a.name == b.name);
    if news.len() < 2 {
        return news.pop().map(|News { skill, title, body, .. }| Alert {
            title,
            body,
            skill: Some(skill),
        });
    }
    let names: Vec<_> = news.iter().take(NAMES_IN_SUMMARY).map(|it| it.name.as_str()).collect();
    let body = tr!("some-of", names = names.join_items(), others = news.len() - names.len());
    Some(Alert { title: tr!(summary, count = news.len()), body, skill: None })
}
