use super::*;
use crate::{PackedFile, Subject};

#[tokio::test]
async fn fixtures_arrive_and_expected_answers_do_not() {
    let files = ["evals/files/port.txt", "tests/evals.json", "goldens", "gone.txt", "../../secret"];
    let expectations =
        ["file_exists:evals/files/port.txt", "file_exists:out", "file_exists:out/[id].md"];
    let evals =
        json!([{ "prompt": "Read the port.", "files": files, "expectations": expectations }]);
    let folder = Folder::with(&[
        ("tests/evals.json", &evals.to_string()),
        ("evals/files/port.txt", "Dover"),
        ("goldens/g1/output.md", "06:12"),
    ]);
    let packed =
        ["SKILL.md", "tests/evals.json"].map(|path| PackedFile::new(path.to_owned(), &b"text"[..]));
    let agent = FakeLab::new(|_| says("Done").writing("out/[id].md", "x"));
    let design = folder.design(HostId::ClaudeCode, 1).unwrap();
    let (summary, _) =
        run(&design, &agent, &agent, Subject { files: packed.into(), ..tides() }).await;

    let trial = &agent.asked()[0];
    assert_eq!(trial.files, [PackedFile::new("evals/files/port.txt".to_owned(), &b"Dover"[..])]);
    assert_eq!(trial.skill.as_ref().unwrap().files.len(), 1);
    assert_eq!(summary.notes.len(), 4, "{:?}", summary.notes);
    assert_eq!(
        passes_with_skill(&summary),
        [0, 1, 1],
        "a fixture is not something that the run made"
    );
}

#[cfg(unix)]
#[test]
fn a_fixture_that_links_out_of_the_skill_is_never_read() {
    let evals =
        json!([{ "prompt": "Read it.", "files": ["evals/key"], "expectations": ["contains:x"] }]);
    let folder = Folder::with(&[("evals/evals.json", &evals.to_string()), ("../../private", "x")]);
    std::os::unix::fs::symlink(folder.0.path().join("private"), folder.skill().join("evals/key"))
        .unwrap();
    assert!(folder.design(HostId::Codex, 1).unwrap_err().contains("link to a file elsewhere"));
}

#[tokio::test]
async fn only_an_approved_golden_runs_and_only_the_grader_sees_its_output() {
    let approval = r#"{"approved_by": "Ada", "approved_at": "2020-01-01"}"#;
    let folder = Folder::with(&[
        ("goldens/a/input.md", "High water at Dover?"),
        ("goldens/a/inputs/port.csv", "Dover"),
        ("goldens/a/output.md", "It is at 06:12."),
        ("goldens/a/APPROVAL.json", approval),
        ("goldens/b/input.md", "Low water?"),
        ("goldens/b/output.md", "At noon."),
    ]);
    let (agent, judge) =
        (FakeLab::new(|_| says("Early")), FakeLab::new(|_| says(r#"{"pass": false}"#)));
    let design = folder.design(HostId::Codex, 1).unwrap();
    let (summary, _) = run(&design, &agent, &judge, tides()).await;

    assert_eq!(summary.paired.per_case.iter().map(|it| &it.id).collect::<Vec<_>>(), ["golden:a"]);
    assert_eq!(design.cases()[0].id, "golden:a");
    let trial = &agent.asked()[0];
    assert_eq!(
        (trial.prompt.as_str(), trial.files[0].path.as_str()),
        ("High water at Dover?", "port.csv")
    );
    assert!(judge.asked()[0].prompt.contains("It is at 06:12."));
}

#[test]
fn a_case_that_cannot_be_judged_is_named_and_gets_no_trial() {
    let evals = json!([
        { "id": "bare", "prompt": "One" },
        { "id": "bad", "prompt": "Two", "expectations": ["regex:(", "contains:x"] },
        { "id": "files", "prompt": "Three", "expectations": ["file_exists:a.txt"] },
        { "id": "foreign", "prompt": "Four", "expectations": [{ "type": "exit_code", "is": 0 }] },
        { "id": "described", "prompt": "Five", "expected_output": "A time of day." },
    ]);
    let design =
        Folder::with(&[("evals/evals.json", &evals.to_string())]).design(HostId::Api, 1).unwrap();
    let named: Vec<_> = design.not_run.iter().map(|case| case.id.as_str()).collect();
    assert_eq!(named, ["bare", "bad", "files", "foreign"]);
    assert!(
        design
            .slots()
            .iter()
            .all(|slot| slot.case == "described" && design.effort(slot).calls == 2)
    );
}
