//! Any endpoint that speaks OpenAI's chat completions. It has no tools and no workspace.

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use async_trait::async_trait;
use reqwest::{Client, Response, StatusCode, Url};
use serde_json::{Value, json};
use skillmark_messages::tr;
use skillmark_skill::Environment;
use skillmark_skill::names::SKILL_MD;

use super::choice::{backend_name, checked_backend};
use super::{HostChoice, HostConditions, HostId, OpenHost, Secrets, Workspace, failures};
use crate::{Ending, Failure, Finished, Lab, Mode, Observation, PackedFile, Step, Subject, Trial};

const MOST_REPLY_BYTES: usize = 16 * 1024 * 1024;
/// Of the files that `SKILL.md` names, which a model without tools cannot open.
const MOST_REFERENCE_BYTES: usize = 32 * 1024;

struct Api {
    client: Client,
    url: Url,
    key: Option<String>,
    model: String,
    secrets: Secrets,
    environment: Environment,
}

pub(super) fn open(choice: &HostChoice, environment: &Environment) -> Result<OpenHost, Failure> {
    let variable = |name| environment.get(name).map(|it| it.to_string_lossy().into_owned());
    let base = choice.backend.clone().or_else(|| variable("OPENAI_BASE_URL"));
    let base =
        base.ok_or_else(|| Failure::other(tr!("host-api-no-url"), tr!("host-url-advice")))?;
    let mut url = checked_backend(&base)?;
    let path = Some(url.path().trim_end_matches('/')).filter(|it| !it.is_empty()).unwrap_or("/v1");
    url.set_path(&format!("{}/chat/completions", path.trim_end_matches("/chat/completions")));
    let no_model = || Failure::other(tr!("host-api-no-model"), tr!("host-api-no-model-advice"));
    let model = choice.model.clone().ok_or_else(no_model)?;

    // It fails only if one is installed already.
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds in seconds")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // The prompt and the key go to the address that the user gave, and nowhere else.
    let mut client = Client::builder().redirect(reqwest::redirect::Policy::none());
    if matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]")) {
        client = client.no_proxy();
    }
    let conditions = HostConditions {
        host: HostId::Api,
        model: Some(model.clone()),
        backend: backend_name(&base).unwrap_or_default(),
        ..HostConditions::default()
    };
    let api = Api {
        client: client.build().map_err(|error| not_reached(&error))?,
        url,
        key: variable("OPENAI_API_KEY"),
        model,
        secrets: Secrets::of(environment),
        environment: environment.clone(),
    };
    Ok(OpenHost { lab: Arc::new(api), conditions })
}

#[async_trait]
impl Lab for Api {
    async fn run(&self, trial: &Trial) -> Finished {
        let started = Instant::now();
        let asked = tokio::time::timeout(trial.time_limit, self.ask(trial)).await;
        let asked =
            asked.unwrap_or_else(|_| Err(failures::timed_out(HostId::Api, trial.time_limit)));
        let mut observation = asked.unwrap_or_else(Observation::failed);
        observation.duration_ms = started.elapsed().as_millis() as u64;
        self.secrets.clean(&mut observation);
        // Checks on files still need a folder to look at.
        let workspace =
            (trial.mode == Mode::Task).then(|| Workspace::create(&self.environment, &trial.files));
        Finished { observation, workspace: workspace.and_then(Result::ok) }
    }
}

impl Api {
    async fn ask(&self, trial: &Trial) -> Result<Observation, Failure> {
        failures::check_able(HostId::Api, trial)?;
        let body = json!({"model": self.model, "messages": messages(trial)?});
        let mut response = None;
        if let Some(schema) = &trial.answer_schema {
            let mut strict = body.clone();
            strict["response_format"] =
                json!({"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}});
            // Not every server takes a schema. The prompt asks for the same form.
            let is_taken = |it: &Response| !matches!(it.status().as_u16(), 400 | 422 | 501);
            response = Some(self.post(&strict).await?).filter(is_taken);
        }
        let mut response = match response {
            Some(response) => response,
            None => self.post(&body).await?,
        };
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| not_reached(&error))? {
            bytes.extend(chunk);
            if bytes.len() > MOST_REPLY_BYTES {
                return Err(not_understood());
            }
        }
        read_reply(response.status(), &bytes)
    }

    async fn post(&self, body: &Value) -> Result<Response, Failure> {
        let mut request = self.client.post(self.url.clone()).json(body);
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        request.send().await.map_err(|error| not_reached(&error))
    }
}

fn messages(trial: &Trial) -> Result<Vec<Value>, Failure> {
    let mut prompt = String::new();
    for file in &trial.files {
        prompt += &quoted(file).ok_or_else(|| {
            Failure::other(tr!("host-api-binary", path = &file.path), tr!("host-unable-advice"))
        })?;
    }
    prompt += &trial.prompt;
    let skill = trial.skill.iter().map(|it| json!({"role": "system", "content": instructions(it)}));
    Ok(skill.chain([json!({"role": "user", "content": prompt})]).collect())
}

fn instructions(skill: &Subject) -> String {
    let mut text = format!("Follow this skill.\n\n{}\n\n", skill.main_text);
    let limit = text.len() + MOST_REFERENCE_BYTES;
    let is_named = |it: &&PackedFile| it.path != SKILL_MD && skill.main_text.contains(&it.path);
    for reference in skill.files.iter().filter(is_named).filter_map(quoted) {
        if text.len() + reference.len() <= limit {
            text += &reference;
        }
    }
    text
}

fn quoted(file: &PackedFile) -> Option<String> {
    let text = str::from_utf8(&file.bytes).ok().filter(|text| !text.contains('\0'))?;
    Some(format!("<file path=\"{}\">\n{text}\n</file>\n\n", file.path))
}

fn read_reply(status: StatusCode, bytes: &[u8]) -> Result<Observation, Failure> {
    let reply: Value = serde_json::from_slice(bytes).unwrap_or_default();
    if !status.is_success() || !reply["error"].is_null() {
        let cause = reply["error"]["message"].as_str().or(reply["error"].as_str());
        let text = format!("{status}. {}", cause.unwrap_or_default());
        return Err(failures::reported(HostId::Api, Some(status.as_u16().into()), &text));
    }
    let choice = &reply["choices"][0];
    let answer = choice["message"]["content"].as_str().ok_or_else(not_understood)?.to_owned();
    let mut seen = Observation { answer: answer.clone(), ..Observation::default() };
    seen.steps.push(Step::Said { text: answer });
    seen.facts.model = reply["model"].as_str().map(str::to_owned);
    seen.spent.tokens = reply["usage"]["total_tokens"].as_u64();
    if choice["finish_reason"] == "length" {
        seen.ending = Ending::TurnLimit;
        seen.facts.notes.push(tr!("host-api-cut"));
    }
    Ok(seen)
}

fn not_understood() -> Failure {
    Failure::new(crate::FailureCause::Unreadable, tr!("host-api-bad-reply"), tr!("host-api-advice"))
}

fn not_reached(error: &reqwest::Error) -> Failure {
    let causes = std::iter::successors(Some(error as &dyn Error), |&it| it.source());
    let cause = causes.last().map(ToString::to_string).unwrap_or_default();
    Failure::other(tr!("host-api-unreachable", cause = cause), tr!("host-api-advice"))
}
