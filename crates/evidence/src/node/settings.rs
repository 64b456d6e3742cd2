//! What `eval.md` says about running its suite.

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use skillmark_skill::document::{Document, Fault};
use skillmark_skill::text::Text;
use skillmark_skill::yaml::{Node, Value};
use ts_rs::TS;

use super::LineFault;

const MOST_RUNS: f64 = 1000.0;

#[derive(Debug, Clone, PartialEq)]
pub struct NodeSettings {
    /// Cases of other layers are skipped.
    pub layers: Vec<SuiteLayer>,
    /// `None` where it declares none.
    pub judge_model: Option<String>,
    /// The pass mark of a rubric that states none.
    pub default_threshold: f64,
    pub trigger_runs: u32,
    /// The accuracy that a trigger outline needs.
    pub activation_threshold: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum SuiteLayer {
    Trigger,
    Behavior,
    Quality,
}

impl SuiteLayer {
    const ALL: [Self; 3] = [Self::Trigger, Self::Behavior, Self::Quality];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Trigger => "trigger",
            Self::Behavior => "behavior",
            Self::Quality => "quality",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase().replace("behaviour", "behavior");
        Self::ALL.into_iter().find(|layer| layer.as_str() == name)
    }
}

impl NodeSettings {
    pub fn parse(eval: Text) -> Result<Self, LineFault> {
        let document = Document::parse(eval);
        match &document.fault {
            None | Some(Fault::Absent) => {}
            Some(fault) => return Err(LineFault::new(fault.line(), fault.message())),
        }
        let get = |path| setting(&document.fields, path);
        let checked = |path, usual, is_valid: fn(f64) -> bool, wanted: String| {
            let Some(node) = get(path)? else { return Ok(usual) };
            number(node).filter(|&it| is_valid(it)).ok_or_else(|| wrong(node, path, wanted))
        };
        let model = get("eval.judge.model")?.map(|node| {
            let name = node.text().map(|name| name.trim().to_owned());
            name.ok_or_else(|| wrong(node, "eval.judge.model", tr!("node-wants-text")))
        });
        let is_count = |runs: f64| runs.fract() == 0.0 && (1.0..=MOST_RUNS).contains(&runs);
        let count = tr!("node-wants-count", most = MOST_RUNS);
        Ok(Self {
            layers: get("eval.layers")?.map_or(Ok(SuiteLayer::ALL.to_vec()), layers)?,
            judge_model: model.transpose()?.filter(|name| !name.is_empty()),
            default_threshold: checked(
                "eval.judge.default_threshold",
                4.0,
                |mark| mark >= 0.0,
                tr!("node-wants-number"),
            )?,
            trigger_runs: checked("eval.trigger.runs", 3.0, is_count, count)? as u32,
            activation_threshold: checked(
                "eval.trigger.activation_threshold",
                0.5,
                |share| (0.0..=1.0).contains(&share),
                tr!("node-wants-share"),
            )?,
        })
    }
}

/// By a dotted path, whether the file nests its keys or spells them with dots.
fn setting<'a>(fields: &'a Node, path: &str) -> Result<Option<&'a Node>, LineFault> {
    let filled = |key| fields.get(key).filter(|node| !matches!(node.value, Value::Null));
    if let Some(node) = filled(path) {
        return Ok(Some(node));
    }
    let Some((key, rest)) = path.split_once('.') else { return Ok(None) };
    match filled(key) {
        Some(inner) if inner.map().is_none() => Err(wrong(inner, key, tr!("node-wants-map"))),
        Some(inner) => setting(inner, rest),
        None => Ok(None),
    }
}

fn layers(list: &Node) -> Result<Vec<SuiteLayer>, LineFault> {
    let layer = |node: &Node| {
        let layer = node.text().and_then(SuiteLayer::named);
        layer.ok_or_else(|| wrong(node, "eval.layers", tr!("node-wants-layers")))
    };
    list.list().unwrap_or(std::slice::from_ref(list)).iter().map(layer).collect()
}

pub(super) fn number(node: &Node) -> Option<f64> {
    node.text()?.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

pub(super) fn wrong(node: &Node, key: &str, wanted: String) -> LineFault {
    LineFault::new(node.line, tr!("node-wrong-value", key = key, wanted = wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(fields: &str) -> Result<NodeSettings, LineFault> {
        NodeSettings::parse(Text::decode(format!("---\nsubject: a.md\n{fields}\n---\n").into()))
    }

    #[test]
    fn what_is_left_out_has_its_usual_value() {
        let usual = parse("eval:").unwrap();
        assert_eq!((usual.layers.len(), usual.judge_model), (3, None));
        assert_eq!((usual.default_threshold, usual.trigger_runs), (4.0, 3));
        assert_eq!(usual.activation_threshold, 0.5);

        let fields = "eval:\n  layers: [quality]\n  judge: {model: m, default_threshold: 2.5}\n\
            eval.trigger.runs: 1";
        let set = parse(fields).unwrap();
        assert_eq!((set.layers, set.judge_model), (vec![SuiteLayer::Quality], Some("m".into())));
        assert_eq!((set.default_threshold, set.trigger_runs), (2.5, 1));
    }

    #[test]
    fn a_wrong_value_names_its_line() {
        let cases = [
            ("eval: fast", 3),
            ("eval:\n  layers:\n    - trigger\n    - speed", 6),
            ("eval:\n  trigger:\n    runs: 0", 5),
            ("eval:\n  trigger:\n    runs: 1.5", 5),
            ("eval:\n  trigger:\n    activation_threshold: 80", 5),
            ("eval:\n  judge:\n    default_threshold: .nan", 5),
            ("eval:\n  judge:\n    model: [a]", 5),
        ];
        for (fields, line) in cases {
            assert_eq!(parse(fields).unwrap_err().line, line, "{fields}");
        }
    }
}
