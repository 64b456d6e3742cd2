//! What a run of a node reads, and the `evaluated` list that says so.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use skillmark_messages::tr;
use skillmark_skill::names::{SKILL_MD, is_evidence};
use skillmark_skill::text::Text;
use skillmark_skill::{hash, paths, subpath};

use super::{EVAL_MD, Feature, LineFault, Node, NodeSettings, SuiteCases};
use crate::freshness::{Input, InputKind};

/// A node's suite, ready to run.
#[derive(Debug, Clone, PartialEq)]
pub struct LoadedSuite {
    /// Relative to the repository.
    pub path: String,
    pub settings: NodeSettings,
    pub feature: Feature,
    pub cases: SuiteCases,
}

impl Node {
    /// `Err` names the file and the line at fault.
    pub fn load(&self) -> Result<LoadedSuite, String> {
        let settings = self.settings()?;
        let path =
            self.suite.clone().ok_or_else(|| tr!("node-no-suite", path = self.eval_file()))?;
        let feature = self.feature(&path)?;
        let cases = SuiteCases::of(&feature, &settings).map_err(|fault| fault.in_file(&path))?;
        Ok(LoadedSuite { path, settings, feature, cases })
    }

    pub fn settings(&self) -> Result<NodeSettings, String> {
        let path = self.eval_file();
        NodeSettings::parse(self.read(&path)?).map_err(|fault| fault.in_file(&path))
    }

    /// Relative to the repository.
    pub fn eval_file(&self) -> String {
        paths::relative(&self.dir.join(EVAL_MD), &self.root).unwrap_or_else(|| EVAL_MD.to_owned())
    }

    /// Where the subject is a skill, its folder with a final `/`. It is empty for the repository's.
    pub fn skill_folder(&self) -> Option<&str> {
        self.subject.strip_suffix(SKILL_MD).filter(|it| it.is_empty() || it.ends_with('/'))
    }

    /// The `evaluated` list of a run that loaded these files from under `root`. Their paths are
    /// relative to the skill, whose folders were listed, or else to `root`.
    pub fn inputs<'a>(
        &self,
        root: &Path,
        loaded: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> io::Result<Vec<Input>> {
        let skill = self.skill_folder();
        let (mut inputs, mut folders) = (Vec::new(), BTreeSet::new());
        for (path, bytes) in loaded {
            folders.extend(subpath::folders_above(path).chain([""]).filter(|_| skill.is_some()));
            let path = format!("{}{path}", skill.unwrap_or_default());
            inputs.push(Input::exact(path, InputKind::File, hash::bytes(bytes)));
        }
        for folder in folders {
            let path = format!("{}{folder}", skill.unwrap_or_default());
            let path = Some(path.trim_end_matches('/')).filter(|it| !it.is_empty()).unwrap_or(".");
            let names = paths::child_names(&root.join(path))?;
            let sha256_subject = folder.is_empty().then(|| subject_names_hash(&names));
            let listed = Input::exact(path.to_owned(), InputKind::Directory, hash::names(names));
            inputs.push(Input { sha256_subject, ..listed });
        }
        for path in [Some(self.eval_file()), self.suite.clone()].into_iter().flatten() {
            let sha256 = hash::file(&self.root.join(&path))?.sha256;
            inputs.push(Input::exact(path, InputKind::File, sha256));
        }
        Ok(inputs)
    }

    pub(super) fn feature(&self, path: &str) -> Result<Feature, String> {
        Feature::parse(&self.read(path)?.value).map_err(|fault| fault.in_file(path))
    }

    fn read(&self, path: &str) -> Result<Text, String> {
        let unread = |error: io::Error| tr!("in-file", path = path, cause = error.to_string());
        let text = Text::read(&self.root.join(path)).map_err(unread)?;
        match text.damaged_line {
            Some(line) => Err(LineFault::new(line, tr!("node-damaged")).in_file(path)),
            None => Ok(text),
        }
    }
}

/// Whether a skill-relative path is evidence, or is written when a result is recorded. A skill may
/// be its repository's root.
pub fn is_bookkeeping(path: &str) -> bool {
    is_evidence(path) || matches!(path.split('/').next(), Some(".agents" | ".gitignore"))
}

/// Of a skill's own folder, so that logging a miss or writing a result changes no verdict.
pub(crate) fn subject_names_hash(names: &[String]) -> String {
    hash::names(names.iter().filter(|name| !is_bookkeeping(name)).cloned().collect())
}
