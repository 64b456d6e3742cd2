//! From the sources to every tool's files, in memory.

pub mod agents;
pub mod marker;
pub mod mcp;
pub mod rules;
pub mod skills;

use std::collections::BTreeMap;

use serde_json::Value;
use skillmark_messages::{Join, tr};
use skillmark_skill::document::{Document, Fault};
use skillmark_skill::tree::TreeFile;

use crate::manifest::{MANIFEST, Manifest};
use crate::records::lock::Lock;
use crate::records::origin::ORIGIN;
use crate::{Folder, Kind, ProjectProblem, Target, content};

#[derive(Default)]
pub struct Rendering {
    /// By destination.
    pub outputs: BTreeMap<String, Output>,
    /// The hash of every source that was read.
    pub sources: BTreeMap<String, String>,
    /// The files and folders of sources that could not be rendered.
    pub failed: Vec<String>,
    pub problems: Vec<ProjectProblem>,
}

pub struct Output {
    pub target: Target,
    /// The first is the one that the lock names.
    pub sources: Vec<String>,
    /// Where a person changes it: the one source, or for a shared file the place of several.
    pub edited_in: String,
    pub body: Body,
}

pub enum Body {
    /// A skill's file as it is, but for the marker.
    Copy(TreeFile),
    /// A file in the tool's own form.
    Derived(String),
    /// The marked block of a shared text file.
    Region(String),
    /// Our part of a shared settings file.
    Keys(Value),
}

impl Body {
    /// Of those that are rendered as text.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Derived(text) | Self::Region(text) => Some(text),
            Self::Copy(_) | Self::Keys(_) => None,
        }
    }
}

struct Renderer<'a> {
    folder: &'a Folder,
    manifest: &'a Manifest,
    lock: &'a Lock,
    done: Rendering,
}

type Step = Result<(), ProjectProblem>;

impl Rendering {
    pub fn of(folder: &Folder, manifest: &Manifest, lock: &Lock) -> Self {
        let mut renderer = Renderer { folder, manifest, lock, done: Self::default() };
        if let Ok(Some(file)) = folder.read(MANIFEST) {
            renderer.note_source(MANIFEST, &file);
        }
        renderer.each(Kind::Skill, Renderer::skill);
        let agents = renderer.each(Kind::Agent, Renderer::agent);
        renderer.note_lost_keys(&agents);
        let rules = renderer.each(Kind::Rule, Renderer::rule);
        let outcomes = [renderer.rules_together(&rules), renderer.settings_files(&rules)];
        renderer.done.problems.extend(outcomes.into_iter().filter_map(Result::err));
        renderer.spare_sources();
        renderer.done
    }

    /// Whether these sources are as the last sync saw them.
    pub fn is_as_locked(&self, sources: &[String], lock: &Lock) -> bool {
        sources.iter().all(|source| lock.sources.get(source) == self.sources.get(source))
    }
}

impl Renderer<'_> {
    /// Renders every item of `kind`, and goes on past those that fail.
    fn each<T>(
        &mut self,
        kind: Kind,
        render: fn(&mut Self, &str, &Document) -> Result<T, ProjectProblem>,
    ) -> Vec<T> {
        let mut rendered = Vec::new();
        for (id, line) in &self.manifest.list(kind).publish {
            match self.main_file(kind, id, *line).and_then(|main| render(self, id, &main)) {
                Ok(item) => rendered.push(item),
                Err(problem) => {
                    self.done.failed.push(self.manifest.place(kind, id));
                    self.done.problems.push(problem);
                }
            }
        }
        rendered
    }

    fn main_file(&mut self, kind: Kind, id: &str, line: u32) -> Result<Document, ProjectProblem> {
        let path = self.manifest.main_file(kind, id);
        let document = Document::parse(self.source(&path, line)?.decode());
        let refuse = |line, message| Err(ProjectProblem::invalid(&path, line, message));
        if let Some(line) = document.text.damaged_line {
            return refuse(line, tr!("projects-damaged-text"));
        }
        match &document.fault {
            Some(Fault::Absent) if kind == Kind::Rule => {}
            Some(fault) => return refuse(fault.line(), fault.message()),
            None => {}
        }
        let lacks = |key: &&str| kind != Kind::Rule && document.field(key).is_none();
        if let Some(key) = ["name", "description"].into_iter().find(lacks) {
            let line = document.field_line(key).unwrap_or(1);
            return refuse(line, tr!("projects-frontmatter-needs", key = key));
        }
        Ok(document)
    }

    /// A file that the manifest asks for on `line`.
    fn source(&mut self, path: &str, line: u32) -> Result<TreeFile, ProjectProblem> {
        let file = self.folder.read(path)?.ok_or_else(|| {
            ProjectProblem::invalid(MANIFEST, line, tr!("projects-source-missing", path = path))
        })?;
        self.note_source(path, &file);
        Ok(file)
    }

    fn note_source(&mut self, path: &str, file: &TreeFile) {
        self.done.sources.insert(path.to_owned(), content::hash(path, file));
    }

    fn put(&mut self, destination: String, target: Target, source: &str, body: Body) -> Step {
        let (sources, edited_in) = (vec![source.to_owned()], source.to_owned());
        self.put_from(destination, Output { target, sources, edited_in, body })
    }

    fn put_from(&mut self, destination: String, output: Output) -> Step {
        if let Some(first) = self.done.outputs.get(&destination) {
            return Err(collision(&destination, &first.sources[0], &output.sources[0]));
        }
        // Sources may be kept where one of the tools reads them as they are.
        if destination != output.sources[0] {
            self.done.outputs.insert(destination, output);
        }
        Ok(())
    }

    /// Whether the last sync rendered for `target`, saw `source` as it is, and did without
    /// `destination`. Then ai-hub made it, whose versions differ in what they write.
    fn was_left_out(&self, destination: &str, target: Target, source: &str) -> bool {
        !self.lock.files.contains_key(destination)
            && self.lock.sources.get(source) == self.done.sources.get(source)
            && self.lock.files.keys().any(|path| target.holds(path))
            && self.is_inherited()
    }

    fn is_inherited(&self) -> bool {
        !self.folder.has(ORIGIN)
    }

    /// Nothing is ever rendered over a source.
    fn spare_sources(&mut self) {
        let Rendering { outputs, sources, problems, .. } = &mut self.done;
        outputs.retain(|destination, output| {
            let is_source = sources.contains_key(destination);
            if is_source {
                problems.push(collision(destination, destination, &output.sources[0]));
            }
            !is_source
        });
    }

    fn notice(&mut self, path: &str, message: String) {
        self.done.problems.push(ProjectProblem::notice(path, message));
    }

    /// The names of the targets that `is_meant` accepts. `None` if there are none.
    fn names(&self, is_meant: impl Fn(Target) -> bool) -> Option<String> {
        let meant = self.manifest.targets.iter().filter(|&&target| is_meant(target));
        Some(meant.map(|it| it.layout().name).collect::<Vec<_>>().join_items())
            .filter(|it| !it.is_empty())
    }
}

fn collision(destination: &str, first: &str, second: &str) -> ProjectProblem {
    let message = tr!("projects-collision", first = first, second = second);
    ProjectProblem::invalid(destination, None, message)
}
