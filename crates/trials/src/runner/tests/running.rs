use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use serde_json::json;

use super::fake::*;
use crate::runner::{Archive, Budget, Halt};
use crate::{FailureCause, Observation, Spent};

#[tokio::test]
async fn one_worker_and_ten_give_the_same_result() {
    let mut outcomes = Vec::new();
    for workers in [1, 10] {
        let rig = Rig { workers, ..Rig::new("abcdefghijkl") };
        let (now, most) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicUsize::new(0)));
        let seen = most.clone();
        let script = move |prompt: String| {
            let (now, most) = (now.clone(), most.clone());
            async move {
                most.fetch_max(now.fetch_add(1, SeqCst) + 1, SeqCst);
                // Earlier cases take longer.
                for _ in prompt.as_bytes()[0]..b'z' {
                    tokio::task::yield_now().await;
                }
                now.fetch_sub(1, SeqCst);
                says(if prompt.ends_with('+') { "yes" } else { "no" })
            }
        };
        let mut archive = rig.archive(None);
        assert_eq!(rig.run_async(&mut archive, script).await, None);
        assert_eq!(seen.load(SeqCst), workers);
        outcomes.push((rig.conclude(&archive).summary, prompt(&archive.rows[0].slot)));
    }
    assert_eq!(outcomes[0].0.as_array().unwrap().len(), 12);
    assert_eq!(outcomes[0].0, outcomes[1].0);
    assert_ne!(outcomes[0].1, outcomes[1].1, "they finished in different orders");
}

#[tokio::test]
async fn an_error_is_no_score_and_its_case_is_not_claimed() {
    let rig = Rig::new("ab");
    let mut archive = rig.archive(None);
    let script = |it: &str| if it == "b-" { fails(FailureCause::Timeout) } else { says("yes") };
    assert_eq!(rig.run(&mut archive, script).await, None);

    let conclusion = rig.conclude(&archive);
    assert_eq!(conclusion.summary, json!(["a+", "a-", "b+"]));
    assert_eq!(json!(conclusion.cases), json!([{ "id": "a", "sha256": "a" }]));
    assert!(conclusion.is_recordable && !conclusion.is_met);
    assert_eq!(archive.rows[3].fields["verdict"], "timeout");

    rig.asked();
    rig.run(&mut archive, |_| says("yes")).await;
    assert_eq!(rig.asked(), "b-");
    assert!(rig.conclude(&archive).is_met);
}

#[tokio::test]
async fn one_side_alone_is_nothing_to_record() {
    let rig = Rig::new("ab");
    let mut archive = rig.archive(None);
    let script =
        |it: &str| if it.ends_with('-') { fails(FailureCause::Quota) } else { says("yes") };
    rig.run(&mut archive, script).await;
    assert!(!rig.conclude(&archive).is_recordable);
}

#[tokio::test]
async fn eight_errors_in_a_row_stop_it_and_a_success_resets_the_count() {
    let rig = Rig::new("abcdefghijkl");
    let mut archive = rig.archive(None);
    let script = |it: &str| if it == "d-" { says("yes") } else { fails(FailureCause::Quota) };
    assert!(matches!(rig.run(&mut archive, script).await, Some(Halt::Errors(_))));
    assert_eq!(archive.rows.len(), 7 + 1 + 8);
}

#[tokio::test]
async fn a_fault_of_the_set_up_stops_it_at_once() {
    for cause in [FailureCause::MissingProgram, FailureCause::Isolation] {
        let rig = Rig::new("ab");
        let halt = rig.run(&mut rig.archive(None), move |_| fails(cause)).await;
        assert!(matches!(halt, Some(Halt::Fatal(failure)) if failure.cause == cause));
        assert_eq!(rig.asked(), "a+");
    }
}

#[tokio::test]
async fn another_model_is_not_pooled_with_the_first() {
    let rig = Rig::new("abc");
    let mut archive = rig.archive(None);
    let script = |it: &str| by_model(if it.starts_with('a') { "m1" } else { "m2" }, "yes");
    let (reason, _) = rig.run(&mut archive, script).await.unwrap().explain();
    assert!(reason.contains("m1") && reason.contains("m2"), "{reason}");
    assert_eq!(rig.conclude(&archive).summary, json!(["a+", "a-"]));
}

#[tokio::test]
async fn a_stop_drops_what_is_running_and_keeps_what_has_finished() {
    let rig = Rig { workers: 2, ..Rig::new("abc") };
    let (stop, held) = (rig.stop.clone(), Arc::new(()));
    let watched = Arc::downgrade(&held);
    let script = move |prompt: String| {
        let (stop, held) = (stop.clone(), held.clone());
        async move {
            if prompt == "b-" {
                stop.request();
            }
            if prompt.starts_with('b') {
                std::future::pending::<()>().await;
            }
            drop(held);
            says("yes")
        }
    };
    let mut archive = rig.archive(None);
    assert_eq!(rig.run_async(&mut archive, script).await, Some(Halt::Interrupted));
    assert_eq!(watched.strong_count(), 0);
    assert_eq!(rig.asked(), "a+ a- b+ b-");
    assert_eq!(Archive::read(&archive.folder).unwrap().rows.len(), 2);
}

#[tokio::test]
async fn the_limit_on_trials_holds_over_several_runs() {
    let rig = Rig { budget: Budget::new(Some(5), None), workers: 10, ..Rig::new("ab") };
    assert_eq!(rig.run(&mut rig.archive(None), |_| says("yes")).await, None);
    assert_eq!(rig.run(&mut rig.archive(None), |_| says("yes")).await, Some(Halt::TrialLimit(5)));
    assert_eq!(rig.asked(), "a+ a- b+ b- a+");
}

#[tokio::test]
async fn the_limit_on_cost_is_kept_or_the_run_stops() {
    let limited = || Rig { budget: Budget::new(None, Some(1.0)), ..Rig::new("abc") };
    let costly =
        |_: &str| Observation { spent: Spent { tokens: None, cost_usd: Some(0.4) }, ..says("") };
    let rig = limited();
    assert_eq!(rig.run(&mut rig.archive(None), costly).await, Some(Halt::CostLimit(1.0)));
    assert_eq!(rig.asked(), "a+ a- b+");
    let rig = limited();
    assert_eq!(rig.run(&mut rig.archive(None), |_| says("")).await, Some(Halt::CostUnknown));
    assert_eq!(rig.asked(), "a+");
}
