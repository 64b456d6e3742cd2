//! The window's API, over the `api` host and a server that answers when it is told to.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};
use skillmark_messages::{Language, in_language};
use tempfile::TempDir;

use super::report::ReportFormat;
use super::trials::hosts::HostId;
use super::*;
use crate::views::{CoreEvent, ErrorCode};
use crate::{App, Environment, Monitor, tr};

const PATIENCE: Duration = Duration::from_secs(120);

struct Window {
    app: Arc<App>,
    request: RunRequest,
    calls: Receiver<TcpStream>,
    events: Receiver<CoreEvent>,
    _monitor: Monitor,
    home: TempDir,
}

impl Window {
    fn open() -> Self {
        let home = TempDir::new().unwrap();
        write(
            &home,
            "SKILL.md",
            "---\nname: tides\ndescription: Reads tide tables.\n---\nAt 06:12.\n",
        );
        write_task(&home, "When is it high?");
        let environment = Environment::default().with("HOME", home.path());
        let app = App::open(environment.with("SKILLMARK_SYSTEM_DIR", home.path())).unwrap();
        let (app, server) = (Arc::new(app), TcpListener::bind("127.0.0.1:0").unwrap());
        app.set_api_endpoint(Some(format!("http://{}/v1", server.local_addr().unwrap()))).unwrap();
        let ((called, calls), (happened, events)) = (channel(), channel());
        std::thread::spawn(move || server.incoming().flatten().try_for_each(|it| called.send(it)));
        let monitor = Monitor::start(app.clone(), move |event| drop(happened.send(event)));
        let request = json!({
            "skills": app.select_skills(&[home.path().join("tides")]).unwrap(),
            "measure": { "kind": "tasks", "options": {} },
            "options": { "agent": { "host": "api", "model": "a/b:1" }, "repeat": 1, "limits": { "workers": 1 } },
        });
        let request = serde_json::from_value(request).unwrap();
        Self { app, request, calls, events, _monitor: monitor, home }
    }

    fn start(&self) -> u32 {
        let estimate = self.app.estimate_run(&self.request).unwrap();
        self.app.start_run(&self.request, &yes(estimate)).unwrap()
    }

    fn next_call(&self) -> TcpStream {
        self.calls.recv_timeout(PATIENCE).unwrap()
    }

    fn answer(&self) {
        let mut call = BufReader::new(self.next_call());
        let head = call.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let lengths =
            head.filter_map(|it| it.strip_prefix("content-length: ")?.parse::<usize>().ok());
        let mut question = vec![0; lengths.sum::<usize>()];
        call.read_exact(&mut question).unwrap();
        let message = json!({ "content": "At 06:12." });
        let body = json!({ "choices": [{ "message": message, "finish_reason": "stop" }] });
        write!(call.get_mut(), "HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n{body}").unwrap();
    }

    fn report(&self, id: u32) -> RunReport {
        loop {
            let job = self.app.run_jobs().into_iter().find(|job| job.id == id).unwrap();
            assert_eq!(job.error, None);
            if let Some(report) = job.report {
                return report;
            }
            while self.events.recv_timeout(PATIENCE).unwrap() != CoreEvent::RunsChanged {}
        }
    }
}

fn write(home: &TempDir, file: &str, text: impl ToString) {
    let path = home.path().join("tides").join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text.to_string()).unwrap();
}

fn write_task(home: &TempDir, prompt: &str) {
    let task = json!({ "id": 1, "prompt": prompt, "expectations": ["contains:06:12"] });
    write(home, "evals/evals.json", json!({ "evals": [task] }));
}

fn yes(estimate: RunEstimate) -> RunConsent {
    RunConsent { token: estimate.token, allow_commands: false }
}

#[test]
fn a_job_is_stopped_and_resumed_while_another_waits() {
    let window = Window::open();
    let (app, first) = (&window.app, window.start());
    window.answer();
    let _held = window.next_call();
    let queued = window.start();
    assert_eq!(app.run_jobs()[0].progress.as_ref().map(|it| (it.done, it.total)), Some((1, 2)));
    assert_eq!(app.dismiss_job(first).unwrap_err().code, ErrorCode::Refused);
    app.stop_job(queued).unwrap();
    assert!(window.report(queued).results[0].run.is_none());
    app.stop_all_jobs();
    assert_eq!(window.report(first).ending, RunEnding::Interrupted);

    let [run] = &app.runs(Some(&window.request.skills[0])).unwrap()[..] else { panic!() };
    let estimate = app.estimate_resume(&run.id, RunLimits::default()).unwrap();
    assert_eq!((run.can_resume, estimate.trials), (true, 1));
    let resumed = app.resume_run(&run.id, RunLimits::default(), &yes(estimate)).unwrap();
    window.answer();
    let record = window.report(resumed).results.remove(0).record_file.unwrap();
    assert!(record.ends_with("tides/evals/results/tasks-api-a_b_1.json"), "{record}");
    assert!(matches!(app.run_page(&run.id).unwrap().summary, Some(RunSummary::Tasks(_))));
    assert_eq!(app.trial(&run.id, 2).unwrap().observation.answer, "At 06:12.");
    app.dismiss_job(first).unwrap();
    assert_eq!(app.run_jobs().len(), 2);
}

#[test]
fn a_stored_run_is_reported_in_the_readers_language() {
    let window = Window::open();
    let job = window.start();
    window.answer();
    window.answer();
    let run = window.report(job).results.remove(0).run.unwrap().id;
    let Some(RunSummary::Tasks(summary)) = window.app.run_page(&run).unwrap().summary else {
        panic!()
    };
    for language in Language::ALL {
        let (report, heading) = in_language(language, || {
            (window.app.run_report(&run, ReportFormat::Html).unwrap().text, tr!("report-trials"))
        });
        assert!(report.contains(&format!(r#"<html lang="{}">"#, language.tag())), "{report}");
        assert!(report.contains(&format!("<h2>{heading}</h2>")), "{report}");
        for english in ["Trials", &summary.paired.conclusion] {
            assert_eq!(report.contains(english), language == Language::English, "{report}");
        }
    }
}

#[test]
fn a_yes_holds_only_for_the_estimate_that_was_shown() {
    let window = Window::open();
    let consent = yes(window.app.estimate_run(&window.request).unwrap());
    let mut more = window.request.clone();
    more.options.repeat = Some(2);
    assert_eq!(window.app.start_run(&more, &consent).unwrap_err().code, ErrorCode::Changed);
    assert!(window.app.run_jobs().is_empty());
}

#[test]
fn ids_and_settings_are_checked() {
    let Window { app, request, home, .. } = &Window::open();
    write(home, "meta.json", "{}");
    let skill = home.path().join("tides");
    for id in ["", skill.to_str().unwrap(), &format!("{}:../..", request.skills[0])] {
        assert_eq!(app.run_page(id).unwrap_err().code, ErrorCode::NotFound, "{id}");
    }
    assert!(app.set_host_program(HostId::Codex, Some(&skill)).is_err());
    assert!(app.set_api_endpoint(Some("http://me:secret@localhost/v1".into())).is_err());
    assert!(app.hosts().unwrap().api_endpoint.unwrap().starts_with("http://127.0.0.1"));
}

#[test]
fn skillgauntlets_archives_are_listed_and_never_resumed() {
    let Window { app, request, home, .. } = &Window::open();
    let folder = ".skillgauntlet/runs/20260301-101500";
    let row = |verdict| json!({ "queryId": "q01", "run": 0, "verdict": verdict, "error": null });
    let rows = ["timeout", "triggered"].map(row).each_ref().map(Value::to_string).join("\n");
    write(home, &format!("{folder}/raw.jsonl"), rows + "\n{\"queryId\":");
    write(home, &format!("{folder}/meta.json"), json!({ "host": "claude-code", "model": null }));
    write(home, &format!("{folder}/summary.json"), json!({ "recall": 0.75, "fpr": 0 }));

    let run = app.runs(Some(&request.skills[0])).unwrap().remove(0);
    assert_eq!((run.valid, run.errors, run.can_resume), (1, 1, false));
    assert_eq!(run.outcome.unwrap().headline.unwrap(), "recall 75%, false positives 0%");
    assert_eq!(app.run_page(&run.id).unwrap().trials.len(), 2);
    let resumed = app.prepare_resume(run.folder.as_ref(), None, &ResumeOptions::default());
    assert_eq!(resumed.err().unwrap().code, ErrorCode::Refused);
}
