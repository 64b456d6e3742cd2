//! Reading a plan line by line.

use skillmark_messages::tr;
use skillmark_skill::text::Text;

use super::fences::unfenced;
use super::{Plan, PlanFinding, PlanReport, PlannedTask, Step, contract};
use crate::{TaskId, touches};

const STEP_MARKS: [&str; 3] = ["- [ ]", "- [x]", "- [X]"];
const ANNOTATIONS: [&str; 3] = ["(new)", "(edit)", "(test)"];
const BLOCK_OPENERS: [&str; 5] = ["**", "#", "- ", "* ", ">"];
const PROOF: &str = "->";

#[derive(Clone, Copy)]
enum Section {
    Other,
    Rules,
    Task(TaskId),
}

impl Plan {
    pub fn parse(text: &Text) -> Self {
        let (mut plan, mut section) = (Self::default(), Section::Other);
        let mut is_in_step = false;
        // Names and paths would go into the run with letters missing.
        let damaged = |line| PlanFinding::new("bad-encoding", line, tr!("plan-bad-encoding"));
        plan.noticed.errors.extend(text.damaged_line.map(damaged));
        // Text copied from a web page has no-break spaces.
        let text = text.value.replace('\u{A0}', " ");
        let text = unfenced(&text);
        for (number, line) in text.lines {
            let follows_step = std::mem::take(&mut is_in_step);
            if line.starts_with("# Plan:") {
                plan.has_title = true;
            } else if line.to_lowercase().starts_with("## ground rules") {
                plan.rules_line.get_or_insert(number);
                section = Section::Rules;
            } else if line.starts_with("## ") {
                section = Section::Other;
            } else if let Some(heading) = line.strip_prefix("### Task ") {
                section = plan.open_task(heading, number).map_or(section, Section::Task);
            } else if let Section::Task(id) = section {
                let task = plan.tasks.entry(id).or_default();
                let mut body = BodyLine { id, number, task, noticed: &mut plan.noticed };
                body.read(line);
                is_in_step = body.read_step(line, follows_step);
            } else if let Some(path) = line.strip_prefix("**Spec:**") {
                if plan.headings.is_empty() {
                    plan.spec = Some((path.trim().trim_matches('`').to_owned(), number));
                }
            } else if matches!(section, Section::Rules) && line.starts_with("- ") {
                plan.has_rules = true;
            }
        }
        let unclosed = |line| PlanFinding::new("unclosed-fence", line, tr!("plan-unclosed-fence"));
        plan.noticed.warnings.extend(text.unclosed.map(unclosed));
        plan
    }

    fn open_task(&mut self, heading: &str, line: u32) -> Option<TaskId> {
        let errors = &mut self.noticed.errors;
        let Some((written, name)) = heading.split_once(':') else {
            let message = tr!("plan-heading-no-colon", heading = heading.trim());
            errors.push(PlanFinding::new("heading-no-colon", line, message));
            return None;
        };
        let Some(id) = crate::digits(written.trim()) else {
            let message = tr!("plan-heading-not-numbered", id = written.trim());
            errors.push(PlanFinding::new("heading-not-numbered", line, message));
            return None;
        };
        if self.tasks.contains_key(&id) {
            let message = tr!("plan-duplicate-task", task = id);
            errors.push(PlanFinding::new("duplicate-task", line, message).in_task(id));
        }
        let task = self.tasks.entry(id).or_insert(PlannedTask { line, ..PlannedTask::default() });
        task.name = name.trim().replace(char::is_control, " ");
        self.headings.push((id, line));
        Some(id)
    }
}

struct BodyLine<'a> {
    id: TaskId,
    number: u32,
    task: &'a mut PlannedTask,
    noticed: &'a mut PlanReport,
}

impl BodyLine<'_> {
    fn read(&mut self, line: &str) {
        let (id, number, lower) = (self.id, self.number, line.to_lowercase());
        if line.contains("TBD") {
            self.error("placeholder", tr!("plan-placeholder", task = id));
        }
        if lower.contains("same as task") || lower.contains("same as step") {
            self.error("deferral", tr!("plan-deferral", task = id));
        }
        let Some((mark, text)) = line.strip_prefix("**").and_then(|it| it.split_once(":**")) else {
            return;
        };
        match mark {
            "Contract" => {
                let (needs, offers) = contract::symbols(text);
                self.task.contract = Some(number);
                self.task.needs.extend(needs.into_iter().map(|it| (it.to_owned(), number)));
                self.task.offers.extend(offers.into_iter().map(str::to_owned));
            }
            "Touches" => {
                self.task.has_touches = true;
                text.split('|').for_each(|entry| self.read_touch(entry.trim()));
            }
            "Flips" => self.task.flips.push(number),
            "Review" => self.task.demands_review = true,
            "Model" => self.task.cheap_model = Some(number),
            "Effort" => match words(text).next().unwrap_or_default() {
                "low" => self.task.low_effort = Some(number),
                other => self.error("bad-effort", tr!("plan-bad-effort", task = id, word = other)),
            },
            "Builds" => self.read_builds(text),
            _ => {}
        }
    }

    /// Returns whether the line is a step, or the wrapped rest of one.
    fn read_step(&mut self, line: &str, follows_step: bool) -> bool {
        let has_proof = line.contains(PROOF);
        if STEP_MARKS.iter().any(|mark| line.starts_with(mark)) {
            self.task.steps.push(Step { line: self.number, has_proof });
            return true;
        }
        // As in Markdown, the rest need not be indented.
        let opens_block = BLOCK_OPENERS.iter().any(|opener| line.starts_with(opener));
        let is_wrapped = follows_step && !opens_block && !line.trim().is_empty();
        if let Some(step) = self.task.steps.last_mut().filter(|_| is_wrapped) {
            step.has_proof |= has_proof;
        }
        is_wrapped
    }

    fn read_touch(&mut self, entry: &str) {
        let path = touches::normalise(path_in(entry));
        if path.is_empty() {
            return;
        }
        let [creates, edits, tests] = ANNOTATIONS.map(|annotation| entry.contains(annotation));
        self.task.creates |= creates;
        self.task.edits |= edits;
        self.task.tests |= tests;
        self.task.touches.insert(path.clone(), self.number);
        let (code, key) = if !(creates || edits || tests) {
            ("touch-unannotated", "plan-touch-unannotated")
        } else if !ANNOTATIONS.iter().any(|annotation| entry.ends_with(annotation)) {
            ("touch-trailing-text", "plan-touch-trailing-text")
        } else {
            return;
        };
        let finding = PlanFinding::new(code, self.number, tr!(key, task = self.id, path = &path));
        self.noticed.warnings.push(finding.in_task(self.id).with("path", path));
    }

    fn read_builds(&mut self, text: &str) {
        self.task.builds.get_or_insert_default();
        if words(text).next().is_some_and(|first| first.eq_ignore_ascii_case("none")) {
            return;
        }
        for word in words(text) {
            if word.strip_prefix('D').and_then(crate::digits).is_some() {
                self.task.builds.get_or_insert_default().push((word.to_owned(), self.number));
            } else {
                self.error("bad-builds", tr!("plan-bad-builds", task = self.id, word = word));
            }
        }
    }

    fn error(&mut self, code: &'static str, message: String) {
        self.noticed.errors.push(PlanFinding::new(code, self.number, message).in_task(self.id));
    }
}

/// What precedes the first bracket that is no part of a folder's name, as `(shop)/` is.
fn path_in(entry: &str) -> &str {
    let ends_path = |(before, rest): &(&str, &str)| {
        let names_folder = before.ends_with('/')
            || rest.split_once(')').is_some_and(|(_, after)| after.starts_with('/'));
        !names_folder || ANNOTATIONS.iter().any(|annotation| rest.starts_with(annotation))
    };
    let mut brackets = entry.match_indices('(').map(|(at, _)| entry.split_at(at));
    brackets.find(ends_path).map_or(entry, |(path, _)| path)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '\t']).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_ends_at_its_annotation_and_keeps_bracketed_folders() {
        for (entry, path) in [
            ("src/(edit)", "src/"),
            ("a.rs (new/edit)", "a.rs "),
            ("(shop)/page.tsx (new)", "(shop)/page.tsx "),
            ("app/(shop) (new)", "app/(shop) "),
            ("(none)", ""),
        ] {
            assert_eq!(path_in(entry), path);
        }
    }
}
