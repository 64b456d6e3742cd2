//! A `.feature` file, in the line-based Gherkin that ACED reads: keywords match in any case and
//! prose may stand anywhere, which a strict Gherkin parser refuses.

mod parse;
#[cfg(test)]
mod tests;

use skillmark_skill::hash;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Feature {
    pub name: String,
    pub tags: Vec<String>,
    pub scenarios: Vec<Scenario>,
    /// Prose among a scenario's steps, and steps in no scenario. They mean nothing, and are often slips.
    pub stray_lines: Vec<u32>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scenario {
    pub name: String,
    pub line: u32,
    /// In lower case and without `@`: the feature's, the rule's and then its own.
    pub tags: Vec<String>,
    pub is_outline: bool,
    /// The backgrounds' steps come first.
    pub steps: Vec<FeatureStep>,
    /// Of all its `Examples`, in file order.
    pub rows: Vec<ExampleRow>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FeatureStep {
    pub line: u32,
    /// As written.
    pub keyword: String,
    /// `None` for an `And` or `But` that follows nothing.
    pub kind: Option<StepKind>,
    pub text: String,
    pub docstring: Option<Docstring>,
    pub table: Vec<Vec<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Given,
    When,
    Then,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Docstring {
    /// That of the opening fence.
    pub line: u32,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ExampleRow {
    pub line: u32,
    /// Each column's name and value.
    pub cells: Vec<(String, String)>,
}

/// What is wrong with a file, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineFault {
    pub line: u32,
    pub cause: String,
}

impl Scenario {
    /// Of what it means: comments, layout and its place in the file do not count.
    pub fn sha256(&self) -> String {
        let tags = self.tags.iter().filter(|tag| *tag != "frozen").map(|tag| format!("@{tag}"));
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let cells = cells.flat_map(|(column, value)| [column.clone(), value.clone()]);
        hash::parts(tags.chain(self.steps.iter().map(FeatureStep::written)).chain(cells))
    }
}

impl FeatureStep {
    /// With its docstring and table.
    pub fn written(&self) -> String {
        let docstring = self.docstring.iter().map(|it| format!("\n\"\"\"\n{}\n\"\"\"", it.text));
        let table = self.table.iter().map(|cells| format!("\n| {} |", cells.join(" | ")));
        format!("{} {}", self.keyword, self.text) + &docstring.chain(table).collect::<String>()
    }
}

impl LineFault {
    pub(super) fn new(line: u32, cause: String) -> Self {
        Self { line, cause }
    }

    /// As `file:line: cause`.
    pub fn in_file(&self, file: &str) -> String {
        format!("{file}:{}: {}", self.line, self.cause)
    }
}
