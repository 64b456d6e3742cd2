use serde_json::{Value, json};
use skillmark_trials::{Failure, Side, Slot};

use super::{Report, ReportFormat};
use crate::evals::{RunInfo, RunPage, RunState, TrialRow};

const HOSTILE: &str =
    "</pre><script>x</script> ![a](b) | ``` https://example.com/t.gif\n# \u{202E}";

fn contrast(mut fields: Value) -> Value {
    let passes = json!({
        "runs": 3, "passes": 3, "unmeasured": 0, "pass_rate": 1.0, "interval": [0.44, 1.0],
    });
    let lost = json!({ "runs": 0, "passes": 0, "unmeasured": 3 });
    fields["fired"] = passes.clone();
    fields["with_skill"] = passes;
    fields["without_skill"] = lost;
    fields["effect"] = json!("not_measured");
    fields
}

fn trial(side: Side, failure: Option<Failure>, judgement: Value) -> TrialRow {
    TrialRow {
        number: 1,
        slot: Slot { case: "spring".into(), side, run: 0 },
        counts: failure.is_none(),
        failure,
        judgement: serde_json::from_value(judgement).unwrap(),
        duration_ms: 10,
        tokens: None,
        reused_from: None,
    }
}

/// A task run whose side without the skill was never measured. Others wrote `text`.
fn page(text: &str) -> RunPage {
    let check = contrast(json!({ "text": text }));
    let case =
        contrast(json!({ "id": text, "prompt": text, "expectations": [check], "failures": [] }));
    let summary = contrast(json!({
        "repeat": 3, "conclusion": "No verdict.", "with_means": {}, "without_means": {},
        "per_case": [case], "scores": [], "not_run": [], "notes": [text],
    }));
    let check = json!({ "text": text, "passed": true, "is_scored": true, "reason": "It says so." });
    RunPage {
        run: RunInfo {
            name: text.into(),
            kind: "tasks".into(),
            state: RunState::Incomplete,
            folder: "/home/ada/runs/1".into(),
            ..RunInfo::default()
        },
        summary: serde_json::from_value(json!({ "kind": "tasks", "summary": summary })).unwrap(),
        trials: vec![
            trial(Side::With, None, json!({ "passed": true, "checks": [check] })),
            trial(Side::Without, Some(Failure::other(text.into(), String::new())), json!({})),
        ],
    }
}

#[test]
fn both_formats_give_rates_reasons_and_what_was_not_measured() {
    for format in [ReportFormat::Html, ReportFormat::Markdown] {
        let text = Report::of(&page("tides"), format).text;
        for wanted in ["100% (44–100%), 3 of 3", "not measured", "It says so.", "lacks trials"] {
            assert!(text.contains(wanted), "{wanted} is not in {text}");
        }
        assert!(!text.contains("0 of 0,") && !text.contains("/home/ada"), "{text}");
    }
}

#[test]
fn a_strangers_text_adds_no_element_to_the_page() {
    let tags = |text: &str| Report::of(&page(text), ReportFormat::Html).text.matches('<').count();
    assert_eq!(tags(HOSTILE), tags("tides"));

    let html = Report::of(&page(HOSTILE), ReportFormat::Html).text;
    assert!(html.contains("&lt;script&gt;") && html.contains("default-src 'none'"));
    assert!(["<script", "src=", "href=", "url(", "\u{202E}"].iter().all(|it| !html.contains(it)));
}

#[test]
fn a_strangers_text_is_escaped_or_fenced_in_markdown() {
    let markdown = Report::of(&page(HOSTILE), ReportFormat::Markdown).text;
    let parts: Vec<_> = markdown.split("\n````\n").collect();
    let [before, _prompt, after] = parts[..] else { panic!("not one fence: {markdown}") };
    let escaped =
        r"\</pre\>\<script\>x\</script\> !\[a\](b) \| \`\`\` ` https://example.com/t.gif ` \#";
    let rest = format!("{before}{after}").replace(escaped, "");
    assert!(!rest.contains("script") && !rest.contains("https"), "{rest}");
}

#[test]
fn a_skills_name_cannot_lead_the_file_elsewhere() {
    assert_eq!(Report::of(&page("../a/b"), ReportFormat::Markdown).file_name, "---a-b-tasks.md");
}
