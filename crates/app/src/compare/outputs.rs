//! One case's outputs side by side, with the words that differ and the judge's reasons.

use std::path::Path;

use skillmark_trials::compare::{CompareSample, ComparedCase, ComparedSide, out_of};
use skillmark_trials::runner::{Archive, Transcript};
use skillmark_trials::{Observation, Step};

use super::{ComparedOutput, ComparedOutputs, DiffWords};
use crate::views::DiffKind;
use crate::{App, Error, Result, diff, tr};

impl App {
    /// With no `run`, the one on each side that shows the change best.
    pub fn compared_outputs(
        &self,
        comparison: &str,
        (kind, id): (&str, &str),
        run: Option<u32>,
    ) -> Result<ComparedOutputs> {
        let cases = self.comparison(comparison)?.findings.cases;
        let case = cases.iter().find(|case| case.kind == kind && case.id == id);
        let case = case.ok_or_else(|| Error::not_found(tr!("compare-no-case", case = id)))?;
        self.outputs_of(comparison, case, run)
    }

    pub fn outputs_of(
        &self,
        comparison: &str,
        case: &ComparedCase,
        run: Option<u32>,
    ) -> Result<ComparedOutputs> {
        let [before_folder, after_folder] = self.archives_of(comparison)?;
        let was = Shown::of(case, case.before.as_ref(), &before_folder, run, case.is_regression)?;
        let now = Shown::of(case, case.after.as_ref(), &after_folder, run, !case.is_regression)?;
        let words = match was.as_ref().zip(now.as_ref()) {
            Some((was, now)) => diff::words(&was.text, &now.text),
            None => was.iter().chain(&now).map(|it| (DiffKind::Same, it.text.clone())).collect(),
        };
        let output = |shown: Shown, others: DiffKind| ComparedOutput {
            run: shown.run,
            pass: shown.sample.pass,
            words: phrases(words.iter().filter(|(kind, _)| *kind != others)),
            reasons: reasons(shown.sample),
        };
        Ok(ComparedOutputs {
            prompt: now.iter().chain(&was).next().map(|it| it.prompt.clone()).unwrap_or_default(),
            before: was.map(|it| output(it, DiffKind::Added)),
            after: now.map(|it| output(it, DiffKind::Removed)),
        })
    }
}

struct Shown<'a> {
    run: u32,
    sample: &'a CompareSample,
    prompt: String,
    text: String,
}

impl<'a> Shown<'a> {
    fn of(
        case: &ComparedCase,
        side: Option<&'a ComparedSide>,
        archive: &Path,
        run: Option<u32>,
        is_the_better: bool,
    ) -> Result<Option<Self>> {
        let runs = (0..).zip(side.into_iter().flat_map(|side| &side.samples));
        let sign = if is_the_better { -1.0 } else { 1.0 };
        let rank = |it: &CompareSample| sign * (it.total.unwrap_or(0.0) + f64::from(it.pass));
        let runs = runs.filter(|(number, _)| run.is_none_or(|run| run == *number));
        let telling = runs.min_by(|(_, one), (_, other)| rank(one).total_cmp(&rank(other)));
        let Some((run, sample)) = telling else { return Ok(None) };
        let Transcript { prompt, observation } =
            Archive::read(archive)?.transcript(sample.trial)?;
        let text = if case.expected.is_some() { moves(&observation) } else { observation.work() };
        Ok(Some(Self { run, sample, prompt, text }))
    }
}

/// Joins neighbours of one kind, and marked words with only spaces between.
fn phrases<'a>(words: impl Iterator<Item = &'a (DiffKind, String)>) -> Vec<DiffWords> {
    let mut phrases: Vec<DiffWords> = Vec::new();
    for (kind, text) in words {
        if let [.., marked, gap] = &mut phrases[..]
            && *kind != DiffKind::Same
            && (marked.kind, gap.kind, gap.text.as_str()) == (*kind, DiffKind::Same, " ")
        {
            marked.text.push(' ');
            phrases.pop();
        }
        match phrases.last_mut().filter(|last| last.kind == *kind) {
            Some(last) => last.text.push_str(text),
            None => phrases.push(DiffWords { kind: *kind, text: text.clone() }),
        }
    }
    phrases
}

/// For a trigger, what the agent reached for matters more than what it said.
fn moves(seen: &Observation) -> String {
    let step = |step: &Step| match step {
        Step::Said { text } => text.clone(),
        Step::Called(call) => format!("{} {}", call.tool, call.input),
    };
    let steps: Vec<_> = seen.steps.iter().map(step).collect();
    if steps.is_empty() { seen.answer.clone() } else { steps.join("\n") }
}

fn reasons(sample: &CompareSample) -> Vec<String> {
    let marks = sample.marks.iter().map(|mark| {
        let scored = format!("{} {}", mark.name, out_of(mark.score, mark.max));
        mark.reason.iter().fold(scored, |scored, reason| format!("{scored}: {reason}"))
    });
    marks.chain(sample.reasons.iter().cloned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(before: &str, after: &str) -> [Vec<String>; 2] {
        let words = diff::words(before, after);
        [(DiffKind::Added, before), (DiffKind::Removed, after)].map(|(others, whole)| {
            let own = phrases(words.iter().filter(|(kind, _)| *kind != others));
            assert_eq!(own.iter().map(|it| it.text.as_str()).collect::<String>(), whole);
            own.into_iter().filter(|it| it.kind != DiffKind::Same).map(|it| it.text).collect()
        })
    }

    #[test]
    fn only_the_words_that_differ_are_marked_in_any_script() {
        let (before, after) =
            ("Steep for three whole minutes.\nServe.", "Steep for one short minute.\nServe.");
        assert_eq!(marked(before, after), [["three whole minutes"], ["one short minute"]]);
        assert_eq!(marked("请泡三分钟", "请泡五分钟"), [["三"], ["五"]]);
    }
}
