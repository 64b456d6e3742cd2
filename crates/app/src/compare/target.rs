//! Whose versions are compared: a skill's folder, or the file that an eval node measures.

use std::path::{Path, PathBuf};

use skillmark_evidence::Evidence;
use skillmark_evidence::cases::{Cases, FileRole};
use skillmark_evidence::node::{EVAL_MD, Node, RESULTS_FOLDER, repository_of};
use skillmark_evidence::results::case_hashes;
use skillmark_skill::names::{SKILL_MD, is_subject};
use skillmark_skill::{Skill, hash, paths};
use skillmark_trials::compare::COMPARED_KINDS;

use super::difference::changed_files;
use super::versions::Version;
use super::{CompareTarget, StaticDifference, StaticFacts, VersionName};
use crate::library::Entry;
use crate::{App, Error, Result, lock, shown};

pub(crate) struct Target {
    pub entry: Entry,
    pub nodes: Vec<Node>,
    /// The one node that was asked about, whose suite is then all that runs.
    pub named_node: Option<String>,
    /// The real folder that a version's paths start from: the skill's, or else the repository.
    pub folder: PathBuf,
    pub main_file: String,
}

impl App {
    /// A skill by its folder, its `SKILL.md` or its name.
    pub fn skill_to_compare(&self, skill: &Path) -> Result<CompareTarget> {
        let folder = skill.parent().filter(|_| skill.ends_with(SKILL_MD));
        let folder = folder.map(|folder| Path::new(".").join(folder));
        let id = self.locate(folder.as_deref().unwrap_or(skill))?;
        // Its eval nodes may lie anywhere in its repository, which that search did not cover.
        // A home folder that is a repository of dotfiles would take too long.
        let (path, home) = (self.entry(&id)?.card.path, self.environment.home());
        if let Some(root) =
            repository_of(Path::new(&path)).filter(|it| Some(*it) != home.as_deref())
        {
            let nodes = self.targets_with(&[root.to_owned()], |_| false)?.nodes;
            if let Some(entry) = lock(&self.located).get_mut(&id).filter(|it| it.is_skill()) {
                entry.nodes = nodes.iter().map(|node| shown(&node.dir)).collect();
            }
        }
        Ok(CompareTarget { id, node: None })
    }

    pub fn node_to_compare(&self, dir: &Path) -> Result<CompareTarget> {
        let (id, options) = self.locate_node(dir)?;
        Ok(CompareTarget { id, node: options.node })
    }

    /// Two paths, as before and after. The cases are the second's, unless only the first has any.
    pub fn pair_to_compare(
        &self,
        first: &Path,
        second: &Path,
    ) -> Result<(CompareTarget, VersionName, VersionName)> {
        let has_cases = |asked: &CompareTarget| {
            self.compare_target(asked).is_ok_and(|target| !self.case_marks(&target).is_empty())
        };
        let (earlier, later) = (self.skill_to_compare(first), self.skill_to_compare(second));
        let other = |found: &Result<CompareTarget>, path: &Path| match found {
            Ok(skill) => VersionName::Copy(skill.id.clone()),
            Err(_) => VersionName::Path(path.to_owned()),
        };
        if earlier.as_ref().is_ok_and(has_cases) && !later.as_ref().is_ok_and(has_cases) {
            return Ok((earlier?, VersionName::Working, other(&later, second)));
        }
        Ok((later?, other(&earlier, first), VersionName::Working))
    }

    pub(crate) fn compare_target(&self, asked: &CompareTarget) -> Result<Target> {
        let entry = self.entry(&asked.id)?;
        let dirs = asked.node.as_ref().map_or(&entry.nodes[..], std::slice::from_ref);
        let nodes: Result<Vec<_>, _> = dirs.iter().map(|dir| Node::open(Path::new(dir))).collect();
        let mut nodes = nodes.map_err(Error::invalid)?;
        // The list may hold others' nodes, such as those of an identical copy.
        nodes.retain(|node| {
            let subject = paths::real(&node.root.join(&node.subject)).unwrap_or_default();
            let skill = subject.ancestors().find(|up| up.join(SKILL_MD).is_file());
            !entry.is_skill() || skill == Some(Path::new(&entry.card.path))
        });
        let (folder, main_file) = match nodes.first() {
            Some(node) if !entry.is_skill() => (node.root.clone(), node.subject.clone()),
            _ => (PathBuf::from(&entry.card.path), SKILL_MD.to_owned()),
        };
        Ok(Target { entry, nodes, named_node: asked.node.clone(), folder, main_file })
    }

    /// Changes when a case is added, edited or removed.
    pub(crate) fn cases_stamp(&self, target: &Target) -> String {
        hash::parts(self.case_marks(target))
    }

    fn case_marks(&self, target: &Target) -> Vec<String> {
        let suites = target.nodes.iter().flat_map(|node| {
            node.suite.iter().map(|suite| node.root.join(suite)).chain([node.dir.join(EVAL_MD)])
        });
        let mut parts: Vec<_> =
            suites.filter_map(|it| Some(hash::file(&it).ok()?.sha256_lf)).collect();
        if target.entry.is_skill() && target.named_node.is_none() {
            let skill = Skill::load(&target.folder);
            let Evidence { cases, goldens, .. } = Evidence::load(&skill, &self.trust().trust);
            let hashes =
                COMPARED_KINDS.iter().flat_map(|it| case_hashes(it, &skill, &cases, &goldens));
            parts.extend(hashes.flat_map(|case| [case.id, case.sha256]));
        }
        parts
    }

    pub(super) fn difference_of(
        &self,
        target: &Target,
        before: &Version,
        after: &Version,
    ) -> Result<StaticDifference> {
        if target.entry.is_skill() {
            return self.static_difference(&target.folder_name(), &before.tree, &after.tree);
        }
        // The audit reads a skill, so the file stands in for one. Levels do not apply to it.
        let [was, now] = [before, after].map(|version| {
            let mut tree = version.tree.clone();
            let main = tree.remove(&target.main_file);
            tree.extend(main.map(|file| (SKILL_MD.to_owned(), file)));
            tree
        });
        let mut found = self.static_difference(&target.folder_name(), &was, &now)?;
        for risk in found.new_risks.iter_mut().chain(&mut found.gone_risks) {
            if risk.file == SKILL_MD {
                risk.file.clone_from(&target.main_file);
            }
        }
        let difference = StaticDifference {
            files: changed_files(&before.tree, &after.tree, |_| true),
            before: StaticFacts { level: None, ..found.before },
            after: StaticFacts { level: None, ..found.after },
            new_risks: found.new_risks,
            gone_risks: found.gone_risks,
            new_capabilities: found.new_capabilities,
            gone_capabilities: found.gone_capabilities,
            ..StaticDifference::default()
        };
        Ok(StaticDifference { summary: difference.sentences(), ..difference })
    }
}

impl Target {
    /// For a subject that is no skill, the node that names it.
    pub fn lone_node(&self) -> Option<&Node> {
        self.nodes.first().filter(|_| !self.entry.is_skill())
    }

    pub fn folder_name(&self) -> String {
        paths::file_name(&self.entry.dir)
    }

    /// Evidence outside `evals/` and `goldens/`: cases that other tools keep elsewhere, and eval
    /// nodes with their results.
    pub fn scattered_evidence(&self) -> Vec<PathBuf> {
        if self.lone_node().is_some() {
            return Vec::new();
        }
        let skill = Skill::load(&self.folder);
        let cases = Cases::read(&skill);
        // One that is still being written holds no case yet.
        let by_name = skill.files.iter().map(|file| &file.path);
        let by_name = by_name.filter(|path| FileRole::of(path) == Some(FileRole::Tasks));
        let tasks = cases.tasks.iter();
        let plugin_cases = tasks.clone().filter_map(|task| Some(&task.plugin.as_ref()?.folder));
        let files = (tasks.map(|it| &it.file).chain(plugin_cases).chain(by_name))
            .chain(cases.triggers.iter().map(|it| &it.file))
            .chain(cases.broken.iter().map(|it| &it.file));
        let nodes = self.nodes.iter().flat_map(|node| {
            let suite = node.suite.iter().map(|suite| node.root.join(suite));
            suite.chain([node.dir.clone(), node.dir.join(EVAL_MD), node.root.join(RESULTS_FOLDER)])
        });
        let all =
            files.cloned().chain(nodes.filter_map(|path| paths::relative(&path, &self.folder)));
        all.filter(|path| !path.is_empty() && *path != self.main_file).map(PathBuf::from).collect()
    }

    /// Whether an agent is given this file of a version.
    pub fn gives(&self, path: &str) -> bool {
        !self.entry.is_skill() || is_subject(path)
    }
}
