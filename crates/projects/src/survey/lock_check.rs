//! The lock that a sync would write, and how the stored one differs from it.

use serde::Serialize;
use skillmark_messages::tr;

use super::{Generated, Remedy, State, Survey};
use crate::records::lock::{LOCK, Lock, is_engine_source};
use crate::{Folder, ProjectProblem, ProjectProblemKind, content};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LockCheck {
    pub missing: Vec<String>,
    pub extra: Vec<String>,
    pub different: Vec<String>,
    pub invalid_sources: Vec<String>,
}

impl LockCheck {
    pub fn passes(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn problem(&self, has_lock: bool) -> Option<ProjectProblem> {
        let lists = [&self.invalid_sources, &self.different, &self.missing, &self.extra];
        let paths: Vec<_> = lists.into_iter().flatten().collect();
        let message = match has_lock {
            true => {
                tr!("projects-lock-outdated", first = *paths.first()?, others = paths.len() - 1)
            }
            false => tr!("projects-lock-absent"),
        };
        Some(ProjectProblem::new(ProjectProblemKind::Lock, LOCK, message))
    }
}

impl Survey {
    pub(super) fn check_lock(&self, folder: &Folder) -> LockCheck {
        let fresh = self.lock_after(|_| true);
        let Some(stored) = &self.lock else {
            let (missing, invalid_sources) =
                (fresh.files.into_keys().collect(), vec![LOCK.to_owned()]);
            return LockCheck { missing, invalid_sources, ..LockCheck::default() };
        };
        let only_in = |one: &Lock, other: &Lock| {
            content::sorted(one.files.keys().filter(|path| !other.files.contains_key(*path)))
        };
        let differs = |path: &&String| {
            let both = stored.files.get(*path).zip(fresh.files.get(*path));
            both.is_some_and(|(a, b)| a.sha256 != b.sha256 || a.source != b.source)
        };
        let is_foreign = |source: &str| {
            !self.rendering.sources.contains_key(source)
                && (is_engine_source(source) || self.foreign().any(|file| file.source == source))
        };
        let is_as_locked = |source: &str, hash: &String| {
            let on_disk = || folder.read(source).ok().flatten();
            self.rendering.sources.get(source) == Some(hash)
                || is_foreign(source)
                || on_disk().is_some_and(|file| content::has_hash(source, &file, hash))
        };
        let named = stored.files.values().map(|locked| &locked.source);
        let unlisted = named.filter(|it| !stored.sources.contains_key(*it) && !is_foreign(it));
        let changed = stored.sources.keys().filter(|it| !is_as_locked(it, &stored.sources[*it]));
        LockCheck {
            missing: only_in(&fresh, stored),
            extra: only_in(stored, &fresh),
            different: content::sorted(fresh.files.keys().filter(differs)),
            invalid_sources: content::sorted(unlisted.chain(changed)),
        }
    }

    pub(crate) fn lock_after(&self, is_forced: impl Fn(&Generated) -> bool) -> Lock {
        let stored = self.lock.clone().unwrap_or_default();
        let mut lock = Lock { unknown: stored.unknown.clone(), ..Lock::default() };
        for file in &self.files {
            let Remedy { locked: Some(locked), .. } = file.remedy(is_forced(file)) else {
                continue;
            };
            // A file that stays behind must not seem to have been made from today's source.
            let is_behind = file.is_held(is_forced(file)) && file.state != State::Unreadable;
            for source in self.sources_of(&file.path).iter().chain([&locked.source]) {
                let (now, then) = (self.rendering.sources.get(source), stored.sources.get(source));
                if let Some(then) = then.filter(|_| is_behind) {
                    lock.sources.insert(source.clone(), then.clone());
                } else if let Some(hash) = now.or(then) {
                    lock.sources.entry(source.clone()).or_insert_with(|| hash.clone());
                }
            }
            lock.files.insert(file.path.clone(), locked.clone());
        }
        lock
    }
}
