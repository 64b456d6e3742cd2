//! Changes to a manifest that keep its comments, layout, encoding and unknown keys.

use serde_json::{Value, json};
use skillmark_messages::tr;
use skillmark_skill::yaml;

use super::{MANIFEST, Manifest};
use crate::yaml::edit;
use crate::{Folder, Kind, ProjectProblem, Target};

type Edited = Result<(), ProjectProblem>;

pub struct ManifestEdit<'a>(pub &'a mut Folder);

impl ManifestEdit<'_> {
    pub fn set(&mut self, path: &[&str], value: impl Into<Value>) -> Edited {
        self.change(path, |text| edit::set(text, path, &value.into()))
    }

    pub fn publish(&mut self, kind: Kind, ids: &[String]) -> Edited {
        self.set_list(&[kind.plural(), "publish"], ids, |text| kind.id(text).ok())
    }

    pub fn target(&mut self, targets: &[Target]) -> Edited {
        let id = |target: Target| target.layout().id.to_owned();
        let ids: Vec<_> = targets.iter().copied().map(id).collect();
        self.set_list(&["targets"], &ids, |text| Target::named(text).ok().map(id))
    }

    /// Records the lists as they now stand.
    pub fn seal(&mut self, version: &str) -> Edited {
        let manifest = Manifest::read(self.0)?;
        let hash = manifest.catalog_hash();
        if manifest.seal.is_none() {
            return self.set(&["catalog"], json!({ "version": version, "hash": hash }));
        }
        self.set(&["catalog", "version"], version)?;
        self.set(&["catalog", "hash"], hash)
    }

    /// An id that is there already keeps its spelling.
    fn set_list(
        &mut self,
        path: &[&str],
        ids: &[String],
        id_of: impl Fn(&str) -> Option<String>,
    ) -> Edited {
        self.change(path, |text| {
            let root = yaml::parse(text).ok()?;
            let old = path.iter().try_fold(&root, |node, key| node.get(key))?.list()?;
            let spelled = |id: &String| {
                let mut old = old.iter().filter_map(yaml::Node::text);
                old.find(|it| id_of(it).as_ref() == Some(id)).unwrap_or(id).to_owned()
            };
            edit::set_items(text, path, &ids.iter().map(spelled).collect::<Vec<_>>())
        })
    }

    fn change(&mut self, path: &[&str], edit: impl FnOnce(&str) -> Option<String>) -> Edited {
        let text = self.0.read(MANIFEST)?.map(|it| it.decode().value).unwrap_or_default();
        let edited = edit(&text).ok_or_else(|| {
            let message = tr!("projects-cannot-edit", key = path.join("."));
            ProjectProblem::invalid(MANIFEST, None, message)
        })?;
        self.0.resave(MANIFEST, &edited)
    }
}
