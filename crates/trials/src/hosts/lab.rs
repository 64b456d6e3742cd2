//! One trial on an agent's program, from an empty folder to a clean observation.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use async_trait::async_trait;
use skillmark_messages::tr;
use skillmark_skill::{Environment, hash};
use tokio::sync::Mutex;

use super::agents::{self, Agent, Launch, Setup};
use super::neighbours::{self, Neighbour};
use super::process::Invocation;
use super::programs::{Program, QUESTION_LIMIT};
use super::transcript::Transcript;
use super::variables::Variables;
use super::workspace::PLUGIN_FOLDER;
use super::{HostChoice, HostConditions, OpenHost, Secrets, Workspace, failures, isolation};
use crate::{Ending, Failure, Finished, Lab, Mode, Observation, SKILL_FOLDER, Trial};

struct AgentLab {
    agent: Box<dyn Agent>,
    setup: Setup,
    neighbours: OnceLock<Vec<Neighbour>>,
    /// What the host listed for each arrangement of skills, as asking takes about as long as a trial.
    listings: Mutex<HashMap<String, Vec<String>>>,
}

pub(super) async fn open(
    choice: &HostChoice,
    environment: &Environment,
) -> Result<OpenHost, Failure> {
    let Program { path, version } =
        Program::find(choice.host, choice.program.as_deref(), environment).await?;
    let conditions = HostConditions {
        host: choice.host,
        version: Some(version),
        model: choice.model.clone(),
        backend: choice.host.as_str().to_owned(),
        lists_descriptions: None,
    };
    let mut setup = Setup {
        program: path,
        conditions,
        variables: Variables::for_agents(environment),
        secrets: Secrets::of(environment),
        login_files: Vec::new(),
        environment: environment.clone(),
    };
    let agent = agents::open(choice, &mut setup).await?;
    let conditions = setup.conditions.clone();
    let lab = AgentLab { agent, setup, neighbours: OnceLock::new(), listings: Mutex::default() };
    Ok(OpenHost { lab: Arc::new(lab), conditions })
}

#[async_trait]
impl Lab for AgentLab {
    async fn run(&self, trial: &Trial) -> Finished {
        let mut secrets = self.setup.current_secrets(self.setup.secrets.clone());
        let mut finished = self.attempt(trial).await;
        // A new version may bring a built-in skill that only its name turns off.
        let listed = finished.observation.facts.skills.as_deref().unwrap_or_default();
        let strays = isolation::strays(trial, listed);
        if let Some(hidden) = self.agent.hidden().filter(|_| !strays.is_empty()) {
            hidden.add(strays);
            finished = self.attempt(trial).await;
        }
        // The agent may have refreshed its token meanwhile.
        secrets = self.setup.current_secrets(secrets);
        secrets.clean(&mut finished.observation);
        finished
    }
}

impl AgentLab {
    async fn attempt(&self, trial: &Trial) -> Finished {
        let able = failures::check_able(self.setup.conditions.host, trial);
        match able.and_then(|()| Workspace::create(&self.setup.environment, &trial.files)) {
            Ok(workspace) => {
                let observed = self.observe(trial, &workspace).await;
                let observation = observed.unwrap_or_else(Observation::failed);
                Finished { observation, workspace: Some(workspace) }
            }
            Err(failure) => Finished { observation: Observation::failed(failure), workspace: None },
        }
    }

    async fn observe(&self, trial: &Trial, workspace: &Workspace) -> Result<Observation, Failure> {
        let conditions = &self.setup.conditions;
        let host = conditions.host;
        let launch = self.prepare(trial, workspace).await.map_err(failures::no_workspace)?;
        let mut transcript = Transcript::new(host, trial);
        if let Some(question) = &launch.listing {
            let listed = self.listing(trial, question).await?;
            let checked = self.check_listing(trial, &listed);
            transcript.seen.facts.skills = Some(listed);
            if let Err(failure) = checked {
                return Ok(Observation { ending: Ending::Failed(failure), ..transcript.seen });
            }
        }

        let started = Instant::now();
        let mut confirmed = launch.listing.is_some().then_some(Ok(()));
        let wants_more = |line: &str| {
            transcript.read_line(line);
            if let (None, Some(listed)) = (&confirmed, &transcript.seen.facts.skills) {
                confirmed = Some(self.check_listing(trial, listed));
            }
            !matches!(confirmed, Some(Err(_))) && !transcript.is_settled()
        };
        let ended = launch.trial.stream(trial.time_limit, wants_more).await;
        let (exit, errors) = ended.map_err(|error| failures::cannot_start(host, &error))?;

        let mut seen = transcript.finish(exit, &errors);
        seen.duration_ms = started.elapsed().as_millis() as u64;
        seen.files = workspace.produced();
        seen.facts.notes.extend(launch.notes);
        seen.facts.model = seen.facts.model.or(conditions.model.clone());
        seen.facts.version = seen.facts.version.or(conditions.version.clone());
        seen.facts.lists_descriptions = conditions.lists_descriptions;
        if confirmed.is_none() && seen.failure().is_none() && trial.mode != Mode::Text {
            seen.facts.notes.push(tr!("host-unconfirmed", host = host.label()));
        }
        if let Err(failure) = confirmed.unwrap_or(Ok(())).and(isolation::check_calls(trial, &seen))
        {
            seen.ending = Ending::Failed(failure);
        }
        Ok(seen)
    }

    fn check_listing(&self, trial: &Trial, listed: &[String]) -> Result<(), Failure> {
        let mut listed = listed.to_vec();
        if self.agent.has_own_skills() {
            listed.retain(|name| trial.target().is_some_and(|it| it.is_called(name)));
        }
        isolation::check_listing(self.setup.conditions.host, trial, &listed)
    }

    async fn prepare(&self, trial: &Trial, workspace: &Workspace) -> std::io::Result<Launch> {
        let skills = self.agent.skills_folder(workspace);
        let adapt = |text: &str| self.agent.adapt(text);
        let mut invocation =
            Invocation::new(&self.setup.program, workspace.path(), self.setup.variables.clone());
        invocation.input = trial.prompt.clone();
        if let Some(skill) = &trial.skill {
            skill.lay_out(&skills, workspace, adapt)?;
            let folder = skills.join(&skill.folder_name);
            invocation.input = trial.prompt.replace(SKILL_FOLDER, &folder.to_string_lossy());
            if !skill.plugin_files.is_empty() {
                invocation
                    .variables
                    .set("CLAUDE_PLUGIN_ROOT", workspace.path().join(PLUGIN_FOLDER));
            }
        }
        if trial.with_neighbours {
            let find = || neighbours::find(self.setup.conditions.host, &self.setup.environment);
            neighbours::lay_out(self.neighbours.get_or_init(find), trial.target(), &skills, adapt)?;
        }
        self.agent.launch(trial, workspace, invocation).await
    }

    async fn listing(&self, trial: &Trial, question: &Invocation) -> Result<Vec<String>, Failure> {
        let host = self.setup.conditions.host;
        let skill = trial.skill.iter().flat_map(|it| [it.folder_name.as_str(), &it.main_text]);
        let files = trial.files.iter().map(|it| &*it.path).filter(|it| it.ends_with("SKILL.md"));
        let neighbours = trial.with_neighbours.then(|| trial.target().map_or("", |it| &it.name));
        let key = hash::parts(skill.chain(files).chain(neighbours));
        let mut listings = self.listings.lock().await;
        if let Some(listed) = listings.get(&key) {
            return Ok(listed.clone());
        }
        let answer = question.capture(QUESTION_LIMIT).await;
        let answer = answer.map_err(|error| failures::cannot_start(host, &error))?;
        let listed = answer.succeeded().then(|| self.agent.read_listing(&answer)).flatten();
        let listed = listed.ok_or_else(|| {
            failures::unreadable(tr!(
                "host-no-listing",
                host = host.label(),
                cause = answer.complaint()
            ))
        })?;
        if self.check_listing(trial, &listed).is_ok() {
            listings.insert(key, listed.clone());
        }
        Ok(listed)
    }
}
