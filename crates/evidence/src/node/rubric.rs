//! The YAML docstring of a `@rubric` scenario.

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use skillmark_skill::yaml::{self, Node};

use super::LineFault;
use super::feature::Docstring;
use super::settings::{number, wrong};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rubric {
    /// Each one's name and most points.
    pub dimensions: Vec<(String, f64)>,
    pub threshold: f64,
}

impl Rubric {
    pub(super) fn parse(docstring: &Docstring, usual_threshold: f64) -> Result<Self, LineFault> {
        let read = yaml::parse(&docstring.text)
            .map_err(|it| LineFault::new(it.line, tr!("rubric-not-yaml", cause = it.cause)))
            .and_then(|root| Self::of(&root, usual_threshold));
        read.map_err(|fault| LineFault { line: docstring.line + fault.line, ..fault })
    }

    fn of(root: &Node, usual_threshold: f64) -> Result<Self, LineFault> {
        let listed = root.get("dimensions").and_then(Node::list).filter(|list| !list.is_empty());
        let listed = listed.ok_or_else(|| wrong(root, "dimensions", tr!("rubric-wants-list")))?;
        let mut dimensions: Vec<(String, f64)> = Vec::new();
        for item in listed {
            let name = item.get("name").and_then(Node::text).map(str::trim);
            let name = name.filter(|name| !name.is_empty());
            let name = name.ok_or_else(|| wrong(item, "name", tr!("node-wants-text")))?;
            let stated = item.get("max").unwrap_or(item);
            let max = number(stated).filter(|&max| max > 0.0);
            let max = max.ok_or_else(|| wrong(stated, "max", tr!("rubric-wants-points")))?;
            if dimensions.iter().any(|(known, _)| known == name) {
                return Err(LineFault::new(item.line, tr!("rubric-repeats", name = name)));
            }
            dimensions.push((name.to_owned(), max));
        }
        let threshold = root.get("threshold").map(|stated| {
            let mark = number(stated).filter(|&mark| mark >= 0.0);
            mark.ok_or_else(|| wrong(stated, "threshold", tr!("node-wants-number")))
        });
        Ok(Self { dimensions, threshold: threshold.unwrap_or(Ok(usual_threshold))? })
    }

    pub fn max(&self) -> f64 {
        self.dimensions.iter().map(|(_, max)| max).sum()
    }

    /// A name that ACED's own judge could not report, so that no tool scores the case.
    pub(super) fn reserved_name(&self) -> Option<&str> {
        let mut names = self.dimensions.iter().map(|(name, _)| name.as_str());
        names.find(|name| matches!(*name, "TOTAL" | "THRESHOLD" | "PASS") || name.contains(':'))
    }
}
