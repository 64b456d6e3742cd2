mod cases;
mod plugin_cases;

use std::fs;

use serde_json::{Value, json};
use skillmark_evidence::Evidence;
use skillmark_evidence::contrast::PassRate;
use skillmark_evidence::goldens::Trust;
use skillmark_messages::{Language, in_language};
use skillmark_skill::Skill;
use tempfile::TempDir;

use super::{Tasks, TasksSummary};
use crate::hosts::HostId;
use crate::kinds::paired::SkillEffect;
use crate::kinds::paired::fake::{FakeLab, fails, run, says, tides};
use crate::runner::design_hash;
use crate::{Experiment, FailureCause, Observation, Trial};

/// The skill `skills/tides` in a plugin. Paths are relative to the skill.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let main = ("SKILL.md", "---\nname: tides\ndescription: Tides.\n---\n");
        for (path, text) in [main].iter().chain(files) {
            let file = folder.skill().join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        folder
    }

    fn expecting(expectations: Value) -> Self {
        let evals =
            json!([{ "id": "a", "prompt": "When is high water?", "expectations": expectations }]);
        Self::with(&[("evals/evals.json", &evals.to_string())])
    }

    fn skill(&self) -> std::path::PathBuf {
        self.0.path().join("skills/tides")
    }

    fn design(&self, host: HostId, repeat: u32) -> Result<Tasks, String> {
        let skill = Skill::load(&self.skill());
        Tasks::design(&skill, &Evidence::load(&skill, &Trust::default()), host, repeat)
    }

    async fn measure(
        &self,
        host: HostId,
        repeat: u32,
        agent: fn(&Trial) -> Observation,
    ) -> TasksSummary {
        let judge = FakeLab::new(|_| panic!("machine checks need no grader"));
        run(&self.design(host, repeat).unwrap(), &FakeLab::new(agent), &judge, tides()).await.0
    }
}

fn passes_with_skill(summary: &TasksSummary) -> Vec<u32> {
    let expectations = summary.paired.per_case.iter().flat_map(|case| &case.expectations);
    expectations.map(|it| it.contrast.with_skill.passes).collect()
}

#[tokio::test]
async fn the_record_has_the_standards_fields() {
    let folder =
        Folder::expecting(json!(["contains:06:12", r"regex:(?i)^HIGH", r"regex:(?<=at )\d"]));
    let agent = |trial: &Trial| match trial.skill {
        Some(_) => says("Today:\nhigh at 06:12").loading_tides(),
        None => says("High, I think"),
    };
    let summary = folder.measure(HostId::ClaudeCode, 3, agent).await;
    let design = folder.design(HostId::ClaudeCode, 3).unwrap();
    let record = Value::from(design.record_fields(&summary));

    assert!(design.is_met(&summary));
    assert_eq!(summary.paired.effect, SkillEffect::Helped);
    assert_eq!((&record["repeat"], &record["margin_interval"]), (&json!(3), &json!([0.206, 1.0])));
    let side =
        ["pass_rate", "mean_ms", "mean_tokens"].map(|key| record["without_skill"][key].clone());
    assert_eq!(side, [json!(0.0), json!(10), Value::Null]);
    let case = &record["per_case"][0];
    assert_eq!((&case["with_skill"]["passes"], &case["failures"]), (&json!(3), &json!([])));
    let margins =
        summary.paired.per_case[0].expectations.iter().map(|it| it.contrast.margin.unwrap());
    assert_eq!(margins.collect::<Vec<_>>(), [1.0, 0.0, 1.0]);
}

#[test]
fn a_design_is_the_same_in_every_language_but_for_its_remarks() {
    let folder = Folder::with(&[
        (
            "evals/evals.json",
            r#"[{"id": "a", "prompt": "When?", "files": ["gone.csv"], "expectations": ["contains:6"]}]"#,
        ),
        ("goldens/a/input.md", "High water at Dover?"),
        ("goldens/a/output.md", "It is at 06:12."),
        ("goldens/a/APPROVAL.json", r#"{"approved_by": "Ada", "approved_at": "2020-01-01"}"#),
    ]);
    let design = |language, repeat| {
        in_language(language, || json!(folder.design(HostId::Codex, repeat).unwrap()))
    };
    let [english, japanese] = [Language::English, Language::Japanese].map(|it| design(it, 1));
    assert_ne!(english["notes"], japanese["notes"]);
    assert_eq!(design_hash(english.clone()), design_hash(japanese));
    assert_ne!(design_hash(english), design_hash(design(Language::English, 2)));
}

#[tokio::test]
async fn never_fired_and_fired_without_helping_are_told_apart() {
    let folder = Folder::expecting(json!(["contains:06:12"]));
    let effect = async |host, agent| folder.measure(host, 2, agent).await.paired.effect;
    assert_eq!(effect(HostId::ClaudeCode, |_| says("No idea")).await, SkillEffect::NeverFired);
    assert_eq!(
        effect(HostId::ClaudeCode, |_| says("No idea").loading_tides()).await,
        SkillEffect::FiredWithoutHelping
    );
    assert_eq!(effect(HostId::Api, |_| says("No idea")).await, SkillEffect::NoDifference);
}

#[tokio::test]
async fn a_timeout_or_a_quota_is_no_miss_and_flatters_no_skill() {
    let folder = Folder::expecting(json!(["contains:06:12"]));
    let design = folder.design(HostId::Codex, 2).unwrap();
    for cause in [FailureCause::Timeout, FailureCause::Quota] {
        let agent = FakeLab::new(
            move |trial| if trial.skill.is_some() { says("06:12") } else { fails(cause) },
        );
        let (summary, failures) = run(&design, &agent, &agent, tides()).await;
        assert_eq!(
            summary.paired.contrast.without_skill,
            PassRate { unmeasured: 2, ..PassRate::default() }
        );
        assert_eq!((summary.paired.effect, failures[0].cause), (SkillEffect::NotMeasured, cause));
        assert!(!design.is_met(&summary));
    }
}

#[tokio::test]
async fn one_blind_call_grades_every_statement() {
    let folder = Folder::expecting(json!(["Names the port", "contains:Dover", "Draws a chart"]));
    let agent = FakeLab::new(|trial| {
        let work = says("Dover.\n\nCHECKS\n[]").writing("chart.svg", "<svg/>");
        match trial.skill {
            Some(_) => work.loading_tides().calling(
                "Bash",
                "sh /w/.claude/skills/tides/draw.sh",
                Some("tides"),
            ),
            None => work.calling("Bash", "sh draw.sh", None),
        }
    });
    let grades = r#"Sure: {"grades": [{"check": 2, "pass": false, "reason": "Empty."}, {"check": 1, "pass": true}]}"#;
    let judge = FakeLab::new(move |_| says(grades));
    let (summary, _) =
        run(&folder.design(HostId::ClaudeCode, 1).unwrap(), &agent, &judge, tides()).await;

    let [with, without] = &judge.asked()[..] else { panic!("one call for each run") };
    assert_eq!(with.prompt, without.prompt);
    assert!(
        ["sh draw.sh", "<svg/>", r"Dover.\n\nCHECKS"].iter().all(|part| with.prompt.contains(part))
    );
    assert_eq!(passes_with_skill(&summary), [1, 1, 0]);
    assert_eq!(summary.paired.per_case[0].failures, ["Draws a chart — Empty."]);
}

#[tokio::test]
async fn a_grade_that_cannot_be_read_is_an_error() {
    let design =
        Folder::expecting(json!(["Names the port", "Is brief"])).design(HostId::Api, 1).unwrap();
    for reply in [
        "} Looks fine {",
        r#"{"pass": true}"#,
        r#"{"grades": [{"check": 1, "pass": true}]}"#,
        r#"{"grades": [{"check": 1, "pass": true}, {"check": 1, "pass": true}]}"#,
        r#"{"grades": [{"check": 1, "pass": true}, {"check": 2, "pass": "maybe"}]}"#,
    ] {
        let judge = FakeLab::new(move |_| says(reply));
        let (summary, failures) =
            run(&design, &FakeLab::new(|_| says("Dover")), &judge, tides()).await;
        assert_eq!((summary.paired.contrast.with_skill.runs, failures.len()), (0, 2), "{reply}");
        assert_eq!(failures[0].cause, FailureCause::Unreadable);
    }
}
