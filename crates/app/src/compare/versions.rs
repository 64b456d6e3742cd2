//! From a version's name to its files. Each is read whole before anything is spent.

use std::path::Path;

use skillmark_evidence::node::{Node, is_bookkeeping};
use skillmark_skill::listing::Listing;
use skillmark_skill::names::{SKILL_MD, is_subject};
use skillmark_skill::text::read_bytes;
use skillmark_skill::tree::{self, Tree, TreeFile};
use skillmark_skill::{Skill, limits, paths};
use skillmark_trials::Subject;
use skillmark_trials::runner::{Archive, Meta};

use super::kept::{kept_by, tree_of, version_hash};
use super::target::{Target, skill_of};
use super::{CompareTarget, ComparedVersion, LaidOut, VersionName};
use crate::evals::suite::KIND as SUITE;
use crate::{App, Error, Result, disk, shown, tr};

pub(crate) struct Version {
    pub name: VersionName,
    pub label: String,
    /// With its evidence or, where none was kept, with today's.
    pub tree: Tree,
    /// What an agent is given of it.
    pub given: Tree,
}

impl App {
    pub(crate) fn version(&self, target: &Target, name: &VersionName) -> Result<Version> {
        let (label, tree) = match name {
            VersionName::Working => (tr!("compare-working"), target.working_tree()?),
            VersionName::Git(reference) => {
                target.at_commit(reference).map_err(|error| self.with_other_ways(target, error))?
            }
            VersionName::Path(path) => {
                let tree = target.read_other(path);
                (shown(path), tree.map_err(|error| self.with_other_ways(target, error))?)
            }
            VersionName::Copy(id) => {
                let path = self.entry(id)?.card.path;
                let tree = target.read_other(Path::new(&path))?;
                (path, tree)
            }
            VersionName::Run(id) => self.measured_by(target, id)?,
            VersionName::Kept(hash) => {
                let mut offered = self.offered_versions(&target.entry.card.path).into_iter();
                let label = offered.find(|it| it.manifest == *hash).map(|it| it.label);
                let label = label.or_else(|| self.label_when_compared(hash));
                let tree = target.completed(self.kept_version(hash)?, |path| !is_subject(path))?;
                (label.unwrap_or_else(|| tr!("compare-kept")), tree)
            }
        };
        if !tree.contains_key(&target.main_file) {
            let error =
                Error::not_found(tr!("compare-lacks", version = label, file = target.main_path()));
            return Err(self.with_other_ways(target, error));
        }
        let mut given = tree.clone();
        given.retain(|path, _| target.gives(path));
        Ok(Version { name: name.clone(), label, tree, given })
    }

    /// For the window, whose folder picker may give any folder. Returns the version's name.
    pub fn offer_folder(&self, id: &str, folder: &Path) -> Result<String> {
        let target = self.compare_target(&CompareTarget { id: id.to_owned(), node: None })?;
        let Version { label, given, .. } =
            self.version(&target, &VersionName::Path(folder.to_owned()))?;
        self.offer_version(target.entry.id(), label, &given)
    }

    /// Its label and its files.
    fn measured_by(&self, target: &Target, id: &str) -> Result<(String, Tree)> {
        let meta = Archive::read_meta(&self.locate_run(Path::new(id))?)?;
        let (then, card) = (&meta.provenance, &target.entry.card);
        if then.skill != card.name && then.skill_path != card.path {
            return Err(Error::invalid(tr!("compare-run-of-other", run = id, name = &then.skill)));
        }
        let lacking = || Error::not_found(tr!("compare-run-kept-none", run = id));
        let tree = self.kept_version(&kept_by(&meta).pop().ok_or_else(lacking)?)?;
        let evidence = target.scattered_evidence();
        // A trial is never given these, so the run did not keep them.
        let is_unkept = |path: &str| {
            let is_scattered = evidence.iter().any(|it| Path::new(path).starts_with(it));
            let is_withheld = meta.kind == SUITE && (is_scattered || is_bookkeeping(path));
            is_withheld || !is_subject(path) || Subject::is_manifest(path)
        };
        Ok((run_label(&meta), target.completed(tree, is_unkept)?))
    }

    fn with_other_ways(&self, target: &Target, error: Error) -> Error {
        let hint = match self.measured_runs(target).first() {
            Some(meta) => tr!("compare-before-run-hint", run = &meta.run_id),
            None => tr!("compare-before-hint"),
        };
        let hint = error.hint.clone().unwrap_or(hint);
        error.with_hint(hint)
    }
}

impl Version {
    pub fn as_kept(&self) -> ComparedVersion {
        let id = VersionName::Kept(version_hash(&self.given)).to_string();
        ComparedVersion { id, label: self.label.clone() }
    }

    /// As trials get it: among the neighbours and in the plugin that the skill has today.
    pub fn skill_and_subject(&self, target: &Target) -> Result<(Skill, Subject)> {
        // A link is checked where it lies. In a copy it is just a file.
        let copy = (self.name != VersionName::Working)
            .then(|| LaidOut::new(&target.folder_name(), &self.given));
        let copy = copy.transpose()?;
        let skill = Skill::load(copy.as_ref().map_or(&target.entry.dir, |copy| &copy.dir));
        let subject = Subject::read_in_place_of(&skill, &target.entry.dir)?;
        Ok((skill, subject))
    }

    /// As that node's suite gets it.
    pub fn subject_of_node(&self, target: &Target, node: &Node) -> Result<Subject> {
        let today = Subject::of_node(node, &node.root)?;
        if self.name == VersionName::Working {
            return Ok(today);
        }
        let mut tree = self.given.clone();
        if let Some(skill) = skill_of(node).filter(|_| target.entry.is_skill()) {
            let placed =
                |(path, file)| (skill.join(path).to_string_lossy().replace('\\', "/"), file);
            tree = tree.into_iter().map(placed).collect();
            // One of a skill's other files may link out of it, to what no version holds.
            if node.skill_folder().is_none() {
                let linked = tree_of(&today).into_iter();
                tree.extend(linked.filter(|(path, _)| !Path::new(path).starts_with(skill)));
            }
        }
        let copy = LaidOut::new(&paths::file_name(&node.root), &tree)?;
        Ok(Subject::of_node(node, &copy.dir)?)
    }
}

pub(super) fn run_label(meta: &Meta) -> String {
    tr!("compare-run", kind = &meta.kind, run = &meta.run_id)
}

impl Target {
    fn main_path(&self) -> String {
        shown(&self.folder.join(&self.main_file))
    }

    pub(super) fn working_tree(&self) -> Result<Tree> {
        match self.lone_node() {
            Some(node) => Ok(tree_of(&Subject::of_node(node, &node.root)?)),
            None => read_skill(&self.folder),
        }
    }

    /// Adds today's files of the sort that `tree` could not have.
    pub(super) fn completed(
        &self,
        mut tree: Tree,
        is_lacking: impl Fn(&str) -> bool,
    ) -> Result<Tree> {
        if self.lone_node().is_none() {
            for (path, file) in self.working_tree()?.into_iter().filter(|(it, _)| is_lacking(it)) {
                tree.entry(path).or_insert(file);
            }
        }
        Ok(tree)
    }

    /// A file stands for the main file alone, unless it is the `SKILL.md` of a folder.
    fn read_other(&self, path: &Path) -> Result<Tree> {
        let is_dir = path.metadata().map_err(|error| Error::reading(path, &error))?.is_dir();
        let path = &disk::absolute(path)?;
        let folder = match self.lone_node() {
            Some(node) if is_dir => return Ok(tree_of(&Subject::of_node(node, path)?)),
            None if is_dir => Some(path.as_path()),
            None => path.parent().filter(|_| path.ends_with(SKILL_MD)),
            Some(_) => None,
        };
        let Some(folder) = folder else {
            let bytes = read_bytes(path, limits::SKILL_MD_BYTES);
            let file = TreeFile::plain(bytes.map_err(|error| Error::reading(path, &error))?);
            let mut tree = self.working_tree()?;
            tree.insert(self.main_file.clone(), file);
            return Ok(tree);
        };
        if !folder.join(SKILL_MD).is_file() {
            return Err(Error::not_found(tr!("not-a-skill", path = shown(folder))));
        }
        read_skill(folder)
    }
}

fn read_skill(folder: &Path) -> Result<Tree> {
    let listing = Listing::of(folder);
    // Packing refuses a link to what nobody should be shown, which a tree would hide.
    if !listing.outside_links.is_empty() {
        Subject::read(&Skill::from_listing(&listing))?;
    }
    tree::read(folder, None).map_err(Error::invalid)
}
