//! Tells once that a result has stopped being current, also across restarts.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use skillmark_evidence::freshness::{Freshness, Verdict};
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::text::read_bytes;

use crate::data::Seen;
use crate::library::{Library, Shelf, Suite};
use crate::views::{Alert, CoreEvent};
use crate::{App, inert_line, shown, tr};

/// A burst of edits is over when nothing more has gone stale for this long.
const QUIET: Duration = Duration::from_millis(1500);
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const NAMES_IN_SUMMARY: usize = 3;

pub struct Alerts {
    seen: Seen,
    /// Results that `seen` still has as current, because the user has not been told yet.
    untold: Vec<Lapse>,
    /// When the burst began, and when it last grew.
    burst: Option<(Instant, Instant)>,
}

struct Lapse {
    result: (String, String),
    skill: String,
    name: String,
    freshness: Freshness,
}

impl Alerts {
    pub fn load(app: &App) -> Self {
        Self { seen: app.data.seen.read_or_default(), untold: Vec::new(), burst: None }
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
            Some(Lapse {
                result,
                skill: card.id.clone(),
                name: card.name.clone(),
                freshness: freshness.clone(),
            })
        });
        let untold: Vec<_> = named.collect();
        let now = Instant::now();
        self.burst = match self.burst {
            _ if untold.is_empty() => None,
            Some((began, _)) if untold.len() > self.untold.len() => Some((began, now)),
            burst => burst.or(Some((now, now))),
        };
        self.untold = untold;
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
        let mut lapses = std::mem::take(&mut self.untold);
        self.burst = None;
        for lapse in &lapses {
            self.seen.current.remove(&lapse.result);
        }
        self.save(app);
        lapses.sort_by(|a, b| {
            a.name.cmp(&b.name).then(b.freshness.verdict.cmp(&a.freshness.verdict))
        });
        lapses.dedup_by(|a, b| a.name == b.name);
        let alert = match lapses.as_slice() {
            [] => return,
            [Lapse { skill, name, freshness, .. }] => Alert {
                title: tr!(
                    "alert-one",
                    name = inert_line(name),
                    verdict = freshness.verdict.as_str()
                ),
                body: inert_line(&freshness.reason),
                skill: Some(skill.clone()),
            },
            several => {
                let names: Vec<_> =
                    several.iter().take(NAMES_IN_SUMMARY).map(|it| inert_line(&it.name)).collect();
                let body =
                    tr!("some-of", names = names.join(", "), others = several.len() - names.len());
                Alert { title: tr!("alert-several", count = several.len()), body, skill: None }
            }
        };
        app.monitor.emit(CoreEvent::WentStale { alert });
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
