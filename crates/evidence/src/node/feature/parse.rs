use std::mem::take;

use skillmark_messages::tr;

use super::{Docstring, ExampleRow, Feature, FeatureStep, LineFault, Scenario, StepKind};

const FENCES: [&str; 2] = ["\"\"\"", "```"];

type Parsed<T = ()> = Result<T, LineFault>;

impl Feature {
    pub fn parse(text: &str) -> Parsed<Self> {
        let mut reader = Reader::default();
        let mut lines = (1..).zip(text.lines());
        while let Some((number, raw)) = lines.next() {
            match FENCES.into_iter().find(|fence| opens(raw.trim(), fence)) {
                Some(fence) => reader.docstring(docstring(number, raw, fence, &mut lines)?)?,
                None => reader.line(number, raw.trim())?,
            }
        }
        if reader.place == Place::Start {
            return Err(LineFault::new(1, tr!("feature-no-heading")));
        }
        Ok(reader.feature)
    }
}

#[derive(Default)]
struct Reader {
    feature: Feature,
    place: Place,
    /// Those that wait for what they tag.
    tags: Vec<String>,
    rule_tags: Vec<String>,
    background: Vec<FeatureStep>,
    /// Inside a rule, how many of the background's steps are the feature's.
    shared_steps: Option<usize>,
    /// Whether the open background or scenario has a step of its own.
    has_step: bool,
    kind: Option<StepKind>,
    header: Option<Vec<String>>,
}

#[derive(Default, PartialEq, Clone, Copy)]
enum Place {
    #[default]
    Start,
    Description,
    Background,
    Scenario,
    Examples,
}

impl Reader {
    fn line(&mut self, number: u32, line: &str) -> Parsed {
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        if let Some(tags) = tags(line) {
            self.tags.extend(tags);
            return Ok(());
        }
        if let Some((word, title)) = line.split_once([':', '：'])
            && self.heading(number, &word.trim().to_lowercase(), title.trim())?
        {
            return Ok(());
        }
        if matches!(self.place, Place::Start | Place::Description) {
            // Prose seldom opens so, and the steps under a mistyped `Scenario:` do.
            if line.starts_with("Given ") || line.starts_with("Then ") {
                self.feature.stray_lines.push(number);
            }
            return Ok(());
        }
        if line.starts_with('|') {
            return self.row(number, line);
        }
        if !self.step(number, line)? && self.has_step {
            self.feature.stray_lines.push(number);
        }
        Ok(())
    }

    /// False if `word` is no keyword.
    fn heading(&mut self, line: u32, word: &str, title: &str) -> Parsed<bool> {
        let fault = |cause| Err(LineFault::new(line, cause));
        let is_outline = matches!(word, "scenario outline" | "scenario template");
        let opens_scenario = is_outline || word == "scenario";
        match (word, self.place) {
            ("feature", Place::Start) => {
                (self.feature.name, self.feature.tags) = (title.to_owned(), take(&mut self.tags));
                self.enter(Place::Description);
            }
            (_, Place::Start) if opens_scenario => return fault(tr!("feature-no-heading")),
            ("feature", Place::Description) | (_, Place::Start) => return Ok(false),
            ("feature", _) => return fault(tr!("feature-second-heading")),
            ("rule", _) => {
                self.background.truncate(*self.shared_steps.get_or_insert(self.background.len()));
                self.rule_tags = take(&mut self.tags);
                self.enter(Place::Description);
            }
            ("background", Place::Description) => self.enter(Place::Background),
            ("background", _) => return fault(tr!("feature-late-background")),
            ("examples" | "scenarios", Place::Scenario | Place::Examples) => {
                self.scenario().is_outline = true;
                (self.place, self.header) = (Place::Examples, None);
                self.tags.clear();
            }
            _ if opens_scenario => {
                let tags = [&self.feature.tags[..], &self.rule_tags, &self.tags].concat();
                let (name, steps) = (title.to_owned(), self.background.clone());
                let scenario = Scenario { name, line, tags, is_outline, steps, rows: Vec::new() };
                self.feature.scenarios.push(scenario);
                self.enter(Place::Scenario);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn enter(&mut self, place: Place) {
        // A scenario that opens with `And` goes on from its background.
        self.kind = self.background.last().and_then(|step| step.kind);
        (self.place, self.has_step) = (place, false);
        self.tags.clear();
    }

    /// False if it is prose.
    fn step(&mut self, line: u32, text: &str) -> Parsed<bool> {
        let Some((keyword, text)) = text.split_once(char::is_whitespace) else { return Ok(false) };
        self.kind = match keyword.to_lowercase().as_str() {
            "given" => Some(StepKind::Given),
            "when" => Some(StepKind::When),
            "then" => Some(StepKind::Then),
            "and" | "but" => self.kind,
            "*" if self.has_step => self.kind,
            _ => return Ok(false),
        };
        if self.place == Place::Examples {
            return Err(LineFault::new(line, tr!("feature-step-after-examples")));
        }
        let (keyword, kind, text) = (keyword.to_owned(), self.kind, text.trim().to_owned());
        let step = FeatureStep { line, keyword, kind, text, docstring: None, table: Vec::new() };
        self.steps().push(step);
        self.has_step = true;
        Ok(true)
    }

    fn docstring(&mut self, docstring: Docstring) -> Parsed {
        if matches!(self.place, Place::Start | Place::Description) {
            return Ok(());
        }
        let step = self.last_step().filter(|step| step.docstring.is_none());
        let lost = LineFault::new(docstring.line, tr!("feature-lone-docstring"));
        step.ok_or(lost)?.docstring = Some(docstring);
        Ok(())
    }

    fn row(&mut self, line: u32, text: &str) -> Parsed {
        let cells = cells(text);
        let fits = |header: &[String]| {
            let cause = || tr!("feature-ragged-row", found = cells.len(), wanted = header.len());
            if header.len() == cells.len() { Ok(()) } else { Err(LineFault::new(line, cause())) }
        };
        if self.place != Place::Examples {
            let step = self.last_step().ok_or(LineFault::new(line, tr!("feature-lone-table")))?;
            step.table.first().map_or(Ok(()), |header| fits(header))?;
            step.table.push(cells);
        } else if let Some(header) = self.header.clone() {
            fits(&header)?;
            let cells = header.into_iter().zip(cells).collect();
            self.scenario().rows.push(ExampleRow { line, cells });
        } else {
            self.header = Some(cells);
        }
        Ok(())
    }

    fn scenario(&mut self) -> &mut Scenario {
        self.feature.scenarios.last_mut().expect("a scenario is open")
    }

    fn steps(&mut self) -> &mut Vec<FeatureStep> {
        if self.place == Place::Background {
            &mut self.background
        } else {
            &mut self.scenario().steps
        }
    }

    fn last_step(&mut self) -> Option<&mut FeatureStep> {
        if self.has_step && self.place != Place::Examples { self.steps().last_mut() } else { None }
    }
}

/// A fence may name a language. A line that also closes it is prose.
fn opens(line: &str, fence: &str) -> bool {
    line.strip_prefix(fence).is_some_and(|rest| !rest.contains(fence))
}

/// Takes off the fence's indentation and keeps the rest, which YAML needs.
fn docstring<'a>(
    line: u32,
    opening: &str,
    fence: &str,
    lines: &mut impl Iterator<Item = (u32, &'a str)>,
) -> Parsed<Docstring> {
    let indent = |text: &str| text.chars().take_while(|it| it.is_whitespace()).count();
    let mut inside: Vec<&str> = Vec::new();
    for (_, text) in lines {
        if text.trim() == fence {
            let filled = inside.iter().filter(|text| !text.trim().is_empty());
            let margin = filled.map(|text| indent(text)).fold(indent(opening), usize::min);
            let shifted = inside.iter().map(|it| it.trim_end().chars().skip(margin).collect());
            return Ok(Docstring { line, text: shifted.collect::<Vec<String>>().join("\n") });
        }
        inside.push(text);
    }
    Err(LineFault::new(line, tr!("feature-open-docstring", fence = fence)))
}

/// `None` unless the line holds tags alone: wrapped prose may start with one too.
fn tags(line: &str) -> Option<Vec<String>> {
    let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
    words.map(|word| word.strip_prefix('@').map(str::to_lowercase)).collect()
}

/// `\|`, `\\` and `\n` are escapes. The closing bar may be missing, or have a comment after it.
fn cells(row: &str) -> Vec<String> {
    let (mut cells, mut cell) = (Vec::new(), String::new());
    let mut characters = row.chars().skip(1).peekable();
    while let Some(character) = characters.next() {
        let is_escape = |next: &char| character == '\\' && matches!(next, '|' | '\\' | 'n');
        match (character, characters.next_if(is_escape)) {
            (_, Some('n')) => cell.push('\n'),
            (_, Some(escaped)) => cell.push(escaped),
            ('|', _) => cells.push(take(&mut cell).trim().to_owned()),
            _ => cell.push(character),
        }
    }
    cells.extend(Some(cell.trim().to_owned()).filter(|it| !it.is_empty() && !it.starts_with('#')));
    cells
}
