//! Reading one grade, from a grader's reply or from a raw result.

use serde_json::Value;
use skillmark_messages::tr;

use super::quote::{is_quoted, plain};
use super::{BehaviourAxes, GradedItem, GradedOutput};

/// What a grade is held against.
pub struct Terms<'a> {
    pub checklist: &'a [String],
    /// `None` where it is not known, so that quotes cannot be checked.
    pub output: Option<&'a str>,
    /// What stands in for an axis that is missing or no number. `None` refuses the grade.
    pub missing_axis: Option<f64>,
}

impl Terms<'_> {
    /// `Err` says why the grade is invalid.
    pub fn read(&self, grade: &Value) -> Result<GradedOutput, String> {
        let is_listed = grade["mustInclude"].is_array()
            || (self.checklist.is_empty() && grade["mustInclude"].is_null());
        if !grade.is_object() || !is_listed {
            return Err(tr!("behaviour-grade-shape"));
        }
        let mut axes = [0.0; 4];
        for (axis, name) in axes.iter_mut().zip(BehaviourAxes::NAMES) {
            let value = grade["quality"][name].as_f64().or(self.missing_axis);
            *axis = value.ok_or_else(|| tr!("behaviour-grade-no-axis", axis = name))?;
            if !(0.0..=10.0).contains(axis) {
                return Err(tr!("behaviour-grade-range", axis = name, value = axis.to_string()));
            }
        }
        let marks = marks(grade);
        if marks.iter().any(|mark| !mark["satisfied"].is_boolean()) {
            return Err(tr!("behaviour-grade-no-verdict"));
        }
        let items = (0..self.checklist.len()).map(|at| self.item(at, marks)).collect();
        let is_empty = self.output.is_some_and(|output| output.trim().is_empty());
        Ok(GradedOutput::new(
            self.output.unwrap_or_default().to_owned(),
            items,
            if is_empty { BehaviourAxes::default() } else { BehaviourAxes::of(axes) },
            grade["reason"].as_str().unwrap_or_default().to_owned(),
        ))
    }

    /// An item that the grader left out, or marked both ways, is unmet.
    fn item(&self, at: usize, marks: &[Value]) -> GradedItem {
        let is_its =
            |(position, mark): &(usize, &Value)| self.meant_by(mark, *position) == Some(at);
        let own: Vec<_> = marks.iter().enumerate().filter(is_its).map(|(_, mark)| mark).collect();
        let is_claimed = !own.is_empty() && own.iter().all(|mark| mark["satisfied"] == true);
        let evidence = own.first().and_then(|mark| mark["evidence"].as_str()).unwrap_or_default();
        let is_shown = self.output.is_none_or(|output| is_quoted(evidence, output));
        GradedItem {
            item: self.checklist[at].clone(),
            satisfied: is_claimed && is_shown,
            evidence: if is_claimed { evidence.to_owned() } else { String::new() },
            is_quote_invented: is_claimed && !is_shown,
        }
    }

    /// A mark names its item by number or in its words. Reworded, its position decides.
    fn meant_by(&self, mark: &Value, position: usize) -> Option<usize> {
        let text = mark["item"].as_str().map(plain);
        let is_named = |item: &String| Some(plain(item)) == text;
        if self.checklist.get(position).is_some_and(is_named) {
            return Some(position);
        }
        let number = mark["item"].as_u64().or_else(|| text.as_ref()?.parse().ok());
        match (self.checklist.iter().position(is_named), number) {
            (Some(at), _) => Some(at),
            (None, Some(number)) => (number as usize).checked_sub(1),
            (None, None) => Some(position),
        }
    }
}

pub fn marks(grade: &Value) -> &[Value] {
    grade["mustInclude"].as_array().map_or(&[], Vec::as_slice)
}
