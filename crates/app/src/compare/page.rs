//! The Compare tab: the versions to choose from, and all that is known of two of them for free.

use std::collections::HashSet;
use std::path::Path;

use super::difference::changed_files;
use super::kept::{kept_by, version_hash};
use super::target::Target;
use super::versions::{Version, run_label};
use super::{
    ComparePage, CompareQuery, CompareTarget, ComparedVersion, Comparison, EarlierComparison,
    StaticComparison, StaticDifference, VersionName,
};
use crate::repository::{PastCommit, Repository};
use crate::{App, Result, tr};

const MOST_RUNS: usize = 15;
const MOST_EARLIER: usize = 20;

impl App {
    pub fn compare_statically(
        &self,
        target: &CompareTarget,
        before: &VersionName,
        after: &VersionName,
    ) -> Result<StaticComparison> {
        let target = self.compare_target(target)?;
        let (before, after) = (self.version(&target, before)?, self.version(&target, after)?);
        let difference = self.difference_of(&target, &before, &after)?;
        let name = target.entry.card.name;
        Ok(StaticComparison { name, before: before.label, after: after.label, difference })
    }

    /// `None` if its versions are no longer at hand.
    pub fn difference_in(&self, comparison: &Comparison) -> Option<StaticDifference> {
        let target = CompareTarget { id: comparison.skill.clone(), node: comparison.node.clone() };
        if self.entry(&target.id).is_err() {
            self.locate(Path::new(&comparison.path)).ok()?;
        }
        let (before, after) =
            (comparison.before.id.parse().ok()?, comparison.after.id.parse().ok()?);
        self.compare_statically(&target, &before, &after).ok().map(|it| it.difference)
    }

    pub fn compare_page(&self, asked: &CompareTarget, query: &CompareQuery) -> Result<ComparePage> {
        let target = self.compare_target(asked)?;
        let mut page = ComparePage {
            versions: self.choices(&target),
            earlier: self.earlier_comparisons(&target),
            after: VersionName::Working.to_string(),
            ..ComparePage::default()
        };
        // The pickers must stay, so that the person can choose something else.
        page.problem = self.fill_page(&mut page, &target, query).err().map(Into::into);
        for id in page.before.iter().chain([&page.after]) {
            if page.versions.iter().all(|known| known.id != *id) {
                page.versions.push(ComparedVersion { id: id.clone(), label: id.clone() });
            }
        }
        Ok(page)
    }

    fn fill_page(
        &self,
        page: &mut ComparePage,
        target: &Target,
        query: &CompareQuery,
    ) -> Result<()> {
        let (mut before, mut after) = (query.before.clone(), query.after.clone());
        if let Some(id) = &query.comparison {
            let comparison = self.comparison(id)?;
            (before, after) =
                (Some(comparison.before.id.parse()?), Some(comparison.after.id.parse()?));
            let working = self.version(target, &VersionName::Working);
            after =
                after.filter(|_| !working.is_ok_and(|it| it.as_kept().id == comparison.after.id));
            page.comparison = Some(comparison);
        }
        let after = after.unwrap_or(VersionName::Working);
        (page.before, page.after) = (before.as_ref().map(ToString::to_string), after.to_string());
        let after = self.version(target, &after)?;
        let before = match before {
            Some(name) => self.version(target, &name)?,
            None => match self.usual_before(target, &page.versions, &after) {
                Some(version) => version,
                None => return Ok(()),
            },
        };
        page.before = Some(before.name.to_string());
        for Version { name, label, .. } in [&before, &after] {
            if page.versions.iter().all(|known| known.id != name.to_string()) {
                page.versions.push(ComparedVersion { id: name.to_string(), label: label.clone() });
            }
        }
        let difference = self.difference_of(target, &before, &after)?;
        let is_working = after.name == VersionName::Working;
        page.can_revert =
            is_working && !difference.files.is_empty() && !self.is_read_only(&target.entry);
        page.difference = Some(difference);
        if page.comparison.is_none() {
            self.find_comparison(page, target, &before, &after);
        }
        Ok(())
    }

    /// The last commit or else the last run, whichever first differs from `after`.
    fn usual_before(
        &self,
        target: &Target,
        choices: &[ComparedVersion],
        after: &Version,
    ) -> Option<Version> {
        let names = choices.iter().filter_map(|choice| choice.id.parse().ok());
        let names = names
            .filter(|name| *name == VersionName::head() || matches!(name, VersionName::Run(_)));
        let mut versions = names.filter_map(|name| self.version(target, &name).ok());
        let differs = |it: &Version| !changed_files(&it.given, &after.given, |_| true).is_empty();
        let first = versions.next()?;
        // With nothing to commit, an old run is not what the person came for.
        if differs(&first) || first.name == VersionName::head() {
            return Some(first);
        }
        versions.find(differs).or(Some(first))
    }

    fn find_comparison(
        &self,
        page: &mut ComparePage,
        target: &Target,
        before: &Version,
        after: &Version,
    ) {
        let hashes = [before, after].map(|version| version_hash(&version.given));
        let metas = self.comparison_metas().into_iter();
        let mut metas = metas.filter(|it| {
            it.provenance.skill_path == target.entry.card.path && kept_by(it) == hashes
        });
        if let Some((meta, saved)) =
            metas.find_map(|meta| self.comparison(&meta.run_id).ok().map(|it| (meta, it)))
        {
            let is_outdated =
                saved.node.is_none() && meta.provenance.cases_sha256 != self.cases_stamp(target);
            page.notes.extend(is_outdated.then(|| tr!("compare-cases-changed")));
            page.comparison = Some(saved);
        } else if let (VersionName::Run(before), VersionName::Run(after)) =
            (&before.name, &after.name)
        {
            match self.comparison(&format!("{before}+{after}")) {
                Ok(comparison) => page.comparison = Some(comparison),
                Err(error) => page.notes.push(error.message),
            }
        }
    }

    fn choices(&self, target: &Target) -> Vec<ComparedVersion> {
        let entry = &target.entry;
        let offered = self.offered_versions(&entry.card.path).into_iter();
        let runs = self.measured_runs(target).into_iter().take(MOST_RUNS);
        let copies = entry
            .drifted_copies
            .iter()
            .map(|it| (VersionName::Copy(it.id.clone()), it.path.clone()));
        let all = [(VersionName::Working, tr!("compare-working"))]
            .into_iter()
            .chain(offered.map(|it| (VersionName::Kept(it.manifest), it.label)))
            .chain(in_git(target).unwrap_or_default())
            .chain(runs.map(|meta| (VersionName::Run(meta.run_id.clone()), run_label(&meta))))
            .chain(copies);
        let mut seen = HashSet::new();
        let all = all.map(|(name, label)| ComparedVersion { id: name.to_string(), label });
        all.filter(|choice| seen.insert(choice.id.clone())).collect()
    }

    fn earlier_comparisons(&self, target: &Target) -> Vec<EarlierComparison> {
        let metas = self.comparison_metas().into_iter();
        let own = metas.filter(|meta| meta.provenance.skill_path == target.entry.card.path);
        let listed = |Comparison { id, started_at, before, after, title, .. }| EarlierComparison {
            id,
            started_at,
            before: before.label,
            after: after.label,
            title,
        };
        own.filter_map(|meta| self.comparison(&meta.run_id).ok())
            .take(MOST_EARLIER)
            .map(listed)
            .collect()
    }
}

/// `None` outside a repository, and for what was never committed.
fn in_git(target: &Target) -> Option<Vec<(VersionName, String)>> {
    let repository = Repository::around(&target.folder).ok()?;
    let inside = repository.relative(&target.folder)?;
    let path = if target.entry.is_skill() { inside } else { inside.join(&target.main_file) };
    let commits = repository.commits_of(&path).ok().filter(|commits| !commits.is_empty())?;
    let head = format!("HEAD ({})", repository.head().ok()??.short_id());
    let commits = commits.into_iter().map(|PastCommit { id, day, subject }| {
        let label = format!("{id} · {day} · {subject}");
        (VersionName::Git(id), label)
    });
    let names =
        repository.ref_names().ok()?.into_iter().map(|it| (VersionName::Git(it.clone()), it));
    Some([(VersionName::head(), head)].into_iter().chain(commits).chain(names).collect())
}
