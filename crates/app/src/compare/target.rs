//! Whose versions are compared: a skill's folder, or the file that an eval node measures.

use std::path::{Path, PathBuf};

use skillmark_evidence::Evidence;
use skillmark_evidence::cases::{Cases, FileRole};
use skillmark_evidence::node::{EVAL_MD, Node, RESULTS_FOLDER, repository_of};
use skillmark_evidence::results::case_hashes;
use skillmark_skill::names::{SKILL_MD, is_subject};
use skillmark_skill::{Skill, hash, paths};
use skillmark_trials::compare::COMPARED_KINDS;

use super::{CompareTarget, VersionName};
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
        let is_first = match (&earlier, &later) {
            (Ok(earlier), Ok(later)) => has_cases(earlier) && !has_cases(later),
            (earlier, _) => earlier.is_ok(),
        };
        if is_first {
            return Ok((earlier?, VersionName::Working, other(&later, second)));
        }
        Ok((later?, other(&earlier, first), VersionName::Working))
    }

    pub(crate) fn compare_target(&self, asked: &CompareTarget) -> Result<Target> {
        let target = self.target_as_listed(asked)?;
        match target.lone_node().filter(|node| skill_of(node).is_some()) {
            // A node has a card of its own where the search did not reach its skill.
            Some(node) => self.target_as_listed(&self.node_to_compare(&node.dir)?),
            None => Ok(target),
        }
    }

    fn target_as_listed(&self, asked: &CompareTarget) -> Result<Target> {
        let entry = self.entry(&asked.id)?;
        let dirs = asked.node.as_ref().map_or(&entry.nodes[..], std::slice::from_ref);
        let nodes: Result<Vec<_>, _> = dirs.iter().map(|dir| Node::open(Path::new(dir))).collect();
        let mut nodes = nodes.map_err(Error::invalid)?;
        // The list may hold others' nodes, such as those of an identical copy.
        nodes.retain(|node| {
            let skill = skill_of(node).and_then(|it| paths::real(&node.root.join(it)).ok());
            !entry.is_skill() || skill.is_some_and(|it| it == Path::new(&entry.card.path))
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
            let Evidence { cases, goldens, .. } = self.evidence(&skill);
            let hashes =
                COMPARED_KINDS.iter().flat_map(|it| case_hashes(it, &skill, &cases, &goldens));
            parts.extend(hashes.flat_map(|case| [case.id, case.sha256]));
        }
        parts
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

/// The folder of the skill that holds a node's subject, as the node spells it: through any link.
pub(super) fn skill_of(node: &Node) -> Option<&Path> {
    Path::new(&node.subject).ancestors().find(|up| node.root.join(up).join(SKILL_MD).is_file())
}
