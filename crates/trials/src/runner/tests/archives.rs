use std::fs;

use jiff::Timestamp;
use serde_json::json;

use super::fake::*;
use crate::runner::*;

async fn finished(rig: &Rig, shard: Option<&str>) -> Archive {
    let mut archive = rig.archive(shard);
    rig.run(&mut archive, |it| says(if it < "c" { "yes" } else { "no" })).await;
    Archive::read(&archive.folder).unwrap()
}

#[tokio::test]
async fn it_reads_back_as_it_was_written() {
    let rig = Rig::new("a");
    let mut archive = rig.archive(None);
    rig.run(&mut archive, |_| says("yes")).await;
    let read = Archive::read(&archive.folder).unwrap();
    assert_eq!((&read.meta, &read.rows), (&archive.meta, &archive.rows));
    assert_eq!(
        read.transcript(2).unwrap(),
        Transcript { prompt: "a-".into(), observation: says("yes") }
    );
    assert_eq!(rig.archive(None).meta.run_id, format!("{}-2", read.meta.run_id));
}

#[tokio::test]
async fn a_torn_last_line_is_run_again_and_a_whole_one_is_not() {
    for (cut, again) in [(20, "b-"), (1, "")] {
        let rig = Rig::new("ab");
        let folder = finished(&rig, None).await.folder;
        let rows = fs::read(folder.join("raw.jsonl")).unwrap();
        fs::write(folder.join("raw.jsonl"), &rows[..rows.len() - cut]).unwrap();
        rig.asked();
        rig.run(&mut OpenArchive::open(&folder).unwrap(), |_| says("yes")).await;
        assert_eq!(rig.asked(), again);
        assert_eq!(fs::read(folder.join("raw.jsonl")).unwrap(), rows);
    }
}

#[test]
fn only_one_writer_has_a_run_open() {
    let rig = Rig::new("a");
    let first = rig.archive(None);
    let read = Archive::read(&first.folder).unwrap();
    assert!(read.is_running());
    assert!(matches!(OpenArchive::open(&read.folder), Err(ArchiveError::Refused(_))));
    drop(first);
    assert!(OpenArchive::open(&read.folder).is_ok());
}

fn merged(rig: &Rig, shards: &[&Archive]) -> Result<OpenArchive, String> {
    let shards: Vec<_> = shards.iter().copied().cloned().collect();
    let merged = merge(&shards, &rig.poll, rig.runs.path(), String::new(), Timestamp::UNIX_EPOCH);
    merged.map_err(|error| error.to_string())
}

#[tokio::test]
async fn shards_share_out_the_trials_and_merge_into_the_whole() {
    let rig = Rig::new("abcd");
    let mut shards = Vec::new();
    for (shard, share) in [("1/3", "a+ b- d+"), ("2/3", "a- c+ d-"), ("3/3", "b+ c-")] {
        shards.push(finished(&rig, Some(shard)).await);
        assert_eq!(rig.asked(), share);
    }
    let whole = merged(&rig, &[&shards[2], &shards[0], &shards[1]]).unwrap();
    assert_eq!(rig.conclude(&whole).summary, json!(["a+", "a-", "b+", "b-"]));
    assert!(whole.owed(&rig.poll).is_empty());
    assert_eq!(whole.transcript(1).unwrap().prompt, "b+");
}

#[tokio::test]
async fn merging_names_what_is_wrong() {
    let mut rig = Rig::new("ab");
    let first = finished(&rig, Some("1/3")).await;
    let refusal = |rig: &Rig, other: &Archive| merged(rig, &[&first, other]).err().unwrap();
    assert!(merged(&rig, &[&first]).err().unwrap().contains("lacks shards 2/3, 3/3"));
    assert!(refusal(&rig, &first).contains("1/3 is there twice"));
    assert!(refusal(&rig, &finished(&rig, None).await).contains("is not a shard"));

    let mut other_model = rig.archive(Some("2/3"));
    rig.run(&mut other_model, |_| by_model("m2", "yes")).await;
    assert!(refusal(&rig, &other_model).contains("the model was m1 and is m2"));
    rig.provenance.agent.host_version = Some("2.0".into());
    assert!(
        refusal(&rig, &finished(&rig, Some("2/3")).await)
            .contains("version was not set and is 2.0")
    );
    let rig = Rig::new("ax");
    assert!(refusal(&rig, &finished(&rig, Some("2/3")).await).contains("the questions"));
}

fn reusable(rig: &Rig, earlier: &[Archive], with_skill: bool) -> Reusable {
    Reusable::find(earlier, &rig.poll, &rig.provenance, None, Reuse { baseline: true, with_skill })
}

fn reused(rig: &Rig, earlier: &[Archive], with_skill: bool) -> Vec<String> {
    reusable(rig, earlier, with_skill).rows().map(|row| prompt(&row.slot)).collect()
}

#[tokio::test]
async fn a_trial_is_reused_only_while_all_that_decided_it_is_the_same() {
    let mut rig = Rig::new("ab");
    let earlier = [finished(&rig, None).await];
    rig.poll = poll("ax");
    assert_eq!(reused(&rig, &earlier, false), ["a-"]);
    assert_eq!(reused(&rig, &earlier, true), ["a+", "a-"]);
    rig.provenance.subject_sha256 = "edited".into();
    assert_eq!(reused(&rig, &earlier, true), ["a-"]);
    rig.provenance.judge.model = Some("stricter".into());
    assert!(reused(&rig, &earlier, true).is_empty());
}

#[tokio::test]
async fn a_reused_baseline_is_owed_again_when_the_model_has_moved() {
    let rig = Rig::new("a");
    let earlier = [finished(&rig, None).await];
    let mut archive = rig.archive(None);
    reusable(&rig, &earlier, false).copy_into(&mut archive).unwrap();
    rig.run(&mut archive, |_| by_model("m2", "yes")).await;
    assert_eq!(archive.owed(&rig.poll).iter().map(prompt).collect::<Vec<_>>(), ["a-"]);
    assert!(reused(&rig, &[(*archive).clone(), earlier[0].clone()], false).is_empty());
}
