//! Reads values of the expected types, and notes the line of each that is something else.

use std::cell::RefCell;
use std::collections::HashSet;

use serde_json::Value as Json;
use skillmark_messages::{Join, tr};
use skillmark_skill::paths;
use skillmark_skill::tree::TreeFile;
use skillmark_skill::yaml::{self, Node, Value};

use crate::ProjectProblem;
use crate::kinds::{is_id, not_an_id};

pub struct Shape {
    path: String,
    root: Node,
    problems: RefCell<Vec<ProjectProblem>>,
}

#[derive(Clone)]
pub struct Field<'a> {
    shape: &'a Shape,
    pub node: &'a Node,
    /// Such as `skills.publish`.
    name: String,
    pub line: u32,
}

impl Shape {
    pub fn parse(path: &str, file: &TreeFile) -> Result<Self, ProjectProblem> {
        let text = file.decode();
        if let Some(line) = text.damaged_line {
            return Err(ProjectProblem::invalid(path, line, tr!("projects-damaged-text")));
        }
        let root = yaml::parse(&text.value).map_err(|error| {
            ProjectProblem::invalid(path, error.line, tr!("projects-not-yaml", cause = error.cause))
        })?;
        if root.map().is_none() {
            return Err(ProjectProblem::invalid(path, 1, tr!("projects-not-a-map")));
        }
        Ok(Self { path: path.to_owned(), root, problems: RefCell::default() })
    }

    pub fn root(&self) -> Field<'_> {
        let root = Field { shape: self, node: &self.root, name: String::new(), line: 1 };
        root.clone().map().unwrap_or(root)
    }

    pub fn problem_count(&self) -> usize {
        self.problems.borrow().len()
    }

    /// In the order of their lines.
    pub fn problems(&self) -> Vec<ProjectProblem> {
        let mut problems = self.problems.take();
        problems.sort_by_key(|problem| problem.line);
        problems
    }
}

impl<'a> Field<'a> {
    pub fn fault<T>(&self, message: String) -> Option<T> {
        self.fault_at(self.line, message);
        None
    }

    pub fn accept<T>(&self, outcome: Result<T, String>) -> Option<T> {
        outcome.map_or_else(|message| self.fault(message), Some)
    }

    /// A key with no value counts as absent.
    pub fn may(&self, key: &str) -> Option<Self> {
        let (name, node) = self.node.entry(key).filter(|it| !matches!(it.1.value, Value::Null))?;
        Some(Self { shape: self.shape, node, name: self.child_name(key), line: name.line })
    }

    pub fn need(&self, key: &str) -> Option<Self> {
        self.may(key).or_else(|| {
            let line = self.node.entry(key).map_or(self.line, |(name, _)| name.line);
            self.fault_at(line, tr!("projects-key-missing", key = self.child_name(key)));
            None
        })
    }

    pub fn map(self) -> Option<Self> {
        let mut seen = HashSet::new();
        for (key, _) in self.node.map().or_else(|| self.wrong_type("map"))? {
            if let Some(name) = key.text().filter(|name| !seen.insert(*name)) {
                self.fault_at(key.line, tr!("projects-repeated", text = self.child_name(name)));
            }
        }
        Some(self)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.node.map().unwrap_or_default().iter().filter_map(|(key, _)| key.text())
    }

    pub fn allow_only(&self, known: &[&str]) {
        for (key, _) in self.node.map().unwrap_or_default() {
            let name = key.text().unwrap_or_default();
            if !known.contains(&name) {
                let (name, known) = (self.child_name(name), known.join_items());
                self.fault_at(key.line, tr!("projects-key-unknown", key = name, known = known));
            }
        }
    }

    pub fn items(&self) -> Vec<Self> {
        let items = self.node.list().or_else(|| self.wrong_type("list")).unwrap_or_default();
        let item = |(index, node): (usize, &'a Node)| {
            let name = format!("{}[{index}]", self.name);
            Self { shape: self.shape, node, name, line: node.line }
        };
        items.iter().enumerate().map(item).collect()
    }

    pub fn texts(&self) -> Vec<String> {
        self.items().iter().filter_map(Self::text).collect()
    }

    /// Each item that `read` accepts, once, with its line.
    pub fn unique<T: PartialEq>(&self, read: impl Fn(&str) -> Result<T, String>) -> Vec<(T, u32)> {
        let mut values: Vec<(T, u32)> = Vec::new();
        for item in self.items() {
            let Some(text) = item.text() else { continue };
            match item.accept(read(&text)) {
                Some(value) if values.iter().any(|(earlier, _)| *earlier == value) => {
                    item.fault_at(item.line, tr!("projects-repeated", text = text));
                }
                value => values.extend(value.map(|value| (value, item.line))),
            }
        }
        values
    }

    pub fn text(&self) -> Option<String> {
        match self.node.to_typed_json() {
            Json::String(text) if !text.trim().is_empty() => Some(text),
            _ => self.wrong_type("text"),
        }
    }

    /// Text, where a number or a flag is as good.
    pub fn scalar(&self) -> Option<String> {
        self.node.text().map(str::to_owned).or_else(|| self.wrong_type("text"))
    }

    pub fn sentence(&self) -> Option<String> {
        const SHORTEST: usize = 10;
        let text = self.text()?;
        if text.chars().count() < SHORTEST {
            return self.fault(tr!("projects-too-short", key = &self.name, least = SHORTEST));
        }
        Some(text)
    }

    pub fn id(&self) -> Option<String> {
        self.text().and_then(|id| if is_id(&id) { Some(id) } else { self.fault(not_an_id(&id)) })
    }

    /// A relative path that stays below its root.
    pub fn path(&self) -> Option<String> {
        let text = self.text()?;
        paths::confine(&text).or_else(|| self.fault(tr!("projects-path-leaves", text = &text)))
    }

    pub fn one_of(&self, words: &[&str]) -> Option<String> {
        let word = self.node.text().filter(|word| words.contains(word)).map(str::to_owned);
        word.or_else(|| {
            self.fault(tr!("projects-not-one-of", key = &self.name, known = words.join_items()))
        })
    }

    pub fn version(&self) -> Option<u64> {
        let number = self.node.to_typed_json().as_u64().filter(|&number| number > 0);
        number.or_else(|| self.wrong_type("number"))
    }

    pub fn flag(&self) -> Option<bool> {
        self.node.flag().or_else(|| self.wrong_type("flag"))
    }

    fn wrong_type<T>(&self, wanted: &str) -> Option<T> {
        self.fault(tr!("projects-wrong-type", key = &self.name, wanted = wanted))
    }

    fn fault_at(&self, line: u32, message: String) {
        let problem = ProjectProblem::invalid(&self.shape.path, line, message);
        self.shape.problems.borrow_mut().push(problem);
    }

    fn child_name(&self, key: &str) -> String {
        if self.name.is_empty() { key.to_owned() } else { format!("{}.{key}", self.name) }
    }
}
