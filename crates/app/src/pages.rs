//! The Library and the skill page. Cards come from the index; a page is read from disk.

use std::path::{Path, PathBuf};

use skillmark_checks::Explanation;
use skillmark_evidence::Evidence;
use skillmark_evidence::node::Node;
use skillmark_skill::listing::Listing;
use skillmark_skill::{Problem, Skill};

use crate::evals::suite::SuiteLink;
use crate::library::{Entry, Suite};
use crate::views::{
    CaseCounts, FileContent, FileEntry, LibraryPage, LibraryQuery, Overview, SkillPage,
};
use crate::{App, Error, Result, files, tr};

impl App {
    pub fn overview(&self) -> Result<Overview> {
        let groups = self.index.groups()?;
        let inbox = self.inbox_count()?;
        self.monitor.refill_if_rebuilt(&self.index);
        Ok(Overview {
            scan: self.monitor.progress(),
            counts: groups.counts,
            inbox,
            agents: groups.agents,
            plugins: groups.plugins,
            folders: groups.folders,
            warnings: self.warnings(),
            home: self.environment.home().as_deref().map(crate::shown),
        })
    }

    pub fn library(&self, query: &LibraryQuery) -> Result<LibraryPage> {
        let page = self.index.cards(query);
        self.monitor.refill_if_rebuilt(&self.index);
        page
    }

    pub fn skill(&self, id: &str) -> Result<SkillPage> {
        let entry = self.entry(id)?;
        let mut page = SkillPage {
            score: None,
            results: Vec::new(),
            suites: Vec::new(),
            cases: CaseCounts::default(),
            goldens: Vec::new(),
            files: Vec::new(),
            problems: Vec::new(),
            fixes: Vec::new(),
            read_only: self.is_read_only(&entry).then(|| entry.why_read_only().message),
            card: entry.card.clone(),
            locations: entry.locations.clone(),
            origin: entry.origin.clone(),
            parent: entry.parent.clone(),
            identical_copies: entry.identical_copies.clone(),
            drifted_copies: entry.drifted_copies.clone(),
            generated_copies: entry.generated_copies.clone(),
            generated_from: entry.generated_from.clone(),
            ownership_chosen: entry.ownership_chosen,
        };
        if entry.is_skill() {
            self.fill_from_skill(&mut page, &Skill::load(&entry.dir));
        } else {
            let size = |path: &str| entry.dir.join(path).metadata().map_or(0, |file| file.len());
            page.files = suite_files(&entry)
                .into_iter()
                .map(|path| FileEntry { size: size(&path), path })
                .collect();
        }
        for node in entry.nodes.iter().filter_map(|dir| Node::open(Path::new(dir)).ok()) {
            page.suites.push(SuiteLink::of(&node));
            let suite = Suite::check(self, node);
            page.results.extend(suite.check.measurement);
            page.problems.extend(suite.skipped);
        }
        page.problems.sort();
        page.problems.dedup();
        page.files.sort_by_key(|file| file.path != entry.main_file);
        Ok(page)
    }

    fn fill_from_skill(&self, page: &mut SkillPage, skill: &Skill) {
        let evidence = self.evidence(skill);
        page.score = Some(self.score(skill, &evidence));
        page.fixes = skillmark_checks::fixes::fixes(skill).map(|(fix, _)| fix).collect();
        let Evidence { cases, misses, goldens, results } = evidence;
        let triggers = |should| {
            cases.usable_triggers().filter(|it| it.should_trigger == should).count() as u32
        };
        page.cases = CaseCounts {
            tasks: cases.usable_tasks().count() as u32,
            should_trigger: triggers(true),
            should_not_trigger: triggers(false),
            open_misses: misses.map_or(0, |log| log.open().count() as u32),
        };
        let broken = cases.broken.iter().chain(&results.broken).map(|it| (&it.file, &it.message));
        let unread = skill.gaps.iter().map(|gap| (&gap.path, &gap.message));
        page.problems = unread
            .chain(broken)
            .map(|(path, message)| Problem::new(path, message.clone()))
            .collect();
        page.files = skill
            .files
            .iter()
            .map(|it| FileEntry { path: it.path.clone(), size: it.size })
            .collect();
        (page.goldens, page.results) = (goldens, results.newest);
    }

    pub fn file(&self, id: &str, path: &str) -> Result<FileContent> {
        Ok(files::read(&self.path_of_file(id, path)?))
    }

    /// Only a file that the page lists can be read.
    pub(crate) fn path_of_file(&self, id: &str, path: &str) -> Result<PathBuf> {
        let entry = self.entry(id)?;
        let on_disk = if entry.is_skill() {
            Listing::of(&entry.dir)
                .files
                .into_iter()
                .find(|file| file.path == path)
                .map(|file| file.on_disk)
        } else {
            suite_files(&entry).iter().find(|file| *file == path).map(|file| entry.dir.join(file))
        };
        on_disk.ok_or_else(|| Error::not_found(tr!("path-missing", path = path)))
    }

    pub fn explain(&self, rule: &str) -> Result<Explanation> {
        skillmark_checks::explain(rule).ok_or_else(|| {
            Error::not_found(tr!("rule-unknown", rule = rule)).with_hint(tr!("rule-unknown-hint"))
        })
    }
}

/// An eval suite's `eval.md`, its subject and its scenarios, relative to the repository.
fn suite_files(entry: &Entry) -> Vec<String> {
    let nodes = entry.nodes.iter().filter_map(|dir| Node::open(Path::new(dir)).ok());
    let named = nodes.flat_map(|node| [Some(node.subject), node.suite]).flatten();
    [entry.main_file.clone()].into_iter().chain(named).collect()
}
