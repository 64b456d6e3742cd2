//! Making the record of a skill that another installer put here.

use std::path::{Path, PathBuf};

use skillmark_changes::ChangeSet;
use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;
use skillmark_skill::tree::{self, Tree};

use super::Copies;
use super::ancestor::was_copied;
use super::extras::{add_new, as_adopted};
use super::foreign::Listed;
use crate::install::extras::{Wish, Wishes};
use crate::install::{Activation, Installation, Package, Place, Placing, Reach, is_folder_name};
use crate::{Error, ErrorKind, Result};

/// What the agents of one scope find under a name.
#[derive(Debug, Default)]
pub struct Found {
    /// Of the first real folder.
    pub files: Tree,
    /// That folder, its identical copies and the links to them.
    pub places: Vec<Place>,
    /// Namesakes that differ. They may be other skills, so they are not taken over.
    pub passed_over: Vec<PathBuf>,
}

impl Found {
    /// `tools` are the agents that a lock names.
    pub fn of(reach: &Reach, name: &str, tools: &[&str]) -> Result<Self> {
        let mut found = Self::default();
        for path in folders_named(reach, name) {
            let mut place = Place { link: path.read_link().ok(), path, agents: Vec::new() };
            let is_same = if place.link.is_some() {
                found.places.iter().any(|it| it.link.is_none() && it.path == place.shown_folder())
            } else {
                let files =
                    tree::read(&place.path, None).map_err(|it| Error::new(ErrorKind::Io, it))?;
                if found.places.is_empty() {
                    found.files.clone_from(&files);
                }
                files == found.files
            };
            if is_same && reach.project.is_none_or(|project| place.path.starts_with(project)) {
                place.agents = found.readers(reach, &place, tools);
                found.places.push(place);
            } else {
                found.passed_over.push(place.path);
            }
        }
        // A tool that was given a rule file or a block has no folder to its name.
        let mut others = agents_for(reach, tools);
        others.retain(|agent| !found.serves(agent));
        found.places.iter_mut().take(1).for_each(|place| place.agents.append(&mut others));
        Ok(found)
    }

    /// The lock's agents that read it, or else those that are in use, or else the first that would.
    fn readers(&self, reach: &Reach, place: &Place, tools: &[&str]) -> Vec<String> {
        let readers =
            reach.agents.all.iter().filter(|it| reach.reads(&it.rules.id, place.parent()));
        let named = agents_for(reach, tools);
        let meant = (readers.clone())
            .filter(|it| if named.is_empty() { it.detected } else { named.contains(&it.rules.id) });
        let ids = meant.map(|it| it.rules.id.clone()).filter(|id| !self.serves(id));
        let ids: Vec<_> = ids.collect();
        if !ids.is_empty() {
            return ids;
        }
        readers.map(|it| it.rules.id.clone()).filter(|id| !self.serves(id)).take(1).collect()
    }

    fn serves(&self, agent: &String) -> bool {
        self.places.iter().any(|place| place.agents.contains(agent))
    }

    /// Gives `record` its places and extras. With `installed`, the version that was installed, the
    /// folders also get the files that the other installer left out, and their paths come back.
    pub fn take_over(
        self,
        set: &mut ChangeSet,
        reach: &Reach,
        record: &mut Installation,
        listed: Option<&Listed>,
        installed: Option<&Package>,
    ) -> Result<Vec<String>> {
        record.by_copy = self.places.len() > 1 && self.places.iter().all(|it| it.link.is_none());
        record.places = self.places;
        record.adopted = listed.map(|listed| listed.at.clone());
        let Some(Package { tree, .. }) = installed else { return Ok(Vec::new()) };
        let mut left_out = tree.clone();
        left_out.retain(|path, _| {
            self.files.is_empty() || !self.files.contains_key(path) && !was_copied(listed, path)
        });
        if record.places.is_empty() {
            let agents = agents_for(reach, &listed.map(|it| it.list("tools")).unwrap_or_default());
            let placing = Placing::of(reach, record, &agents, None, tree)?;
            if let Some(path) = &placing.clash {
                return Err(Error::refused(tr!(
                    "adopt-in-the-way",
                    path = path.display().to_string()
                )));
            }
            placing.make(set, record, tree)?;
        } else {
            let folders = record.copies().map(Path::to_owned).collect();
            let whole = self.files.clone().into_iter().chain(left_out.clone()).collect();
            Copies { folders, files: self.files }.stage(set, &whole)?;
        }
        Ok(left_out.into_keys().collect())
    }
}

/// The skills of that name in the agents' folders: real folders first, and then links.
pub fn folders_named(reach: &Reach, name: &str) -> Vec<PathBuf> {
    let all: Vec<_> = reach.agents.all.iter().map(|agent| agent.rules.id.clone()).collect();
    let mut named: Vec<_> = reach.folders_of(&all).map(|folder| folder.join(name)).collect();
    named.retain(|path| is_folder_name(name) && path.join(SKILL_MD).is_file());
    named.sort_by_key(|path| path.is_symlink());
    named
}

/// Records what `package` asks for in the files that the lock lists. Whatever differs from that
/// then counts as the user's edit, and stays.
pub fn record_extras(reach: &Reach, record: &mut Installation, listed: &Listed, package: &Package) {
    let (Some((manifest, files)), Some(root)) = (&package.catalog, listed.at.lock.parent()) else {
        return;
    };
    let is_global = listed.activation() == Some("global");
    let asked = if is_global { Activation::Global } else { Activation::Session };
    record.activation = Activation::among(manifest, Some(asked));
    let mut wishes = Wishes::of(reach, record, manifest, files).wishes;
    add_new(&mut wishes, as_adopted(reach, record, manifest, files));
    let mut written = listed.list("files");
    written.extend(is_global.then_some(".claude/settings.json"));
    record.extras = wishes.iter().map(Wish::recorded).collect();
    record.extras.retain(|extra| {
        let path = extra.path();
        path.is_file() && paths::relative(&path, root).is_some_and(|it| written.contains(&&*it))
    });
}

fn agents_for(reach: &Reach, tools: &[&str]) -> Vec<String> {
    tools.iter().filter_map(|tool| Some(reach.agents.get(tool)?.rules.id.clone())).collect()
}
