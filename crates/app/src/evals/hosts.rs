//! The hosts that this computer has, and opening one for a run.

use std::path::Path;

use skillmark_skill::Environment;
use skillmark_trials::Failure;
use skillmark_trials::hosts::{self, HostChoice, HostId, OpenHost};
use skillmark_trials::runner::RunConditions;

use super::{AgentChoice, HostsPage};
use crate::runtime::block_on;
use crate::{App, Error, Result, disk, lock, shown, tr};

/// Who runs the trials, and who drafts and grades.
pub(super) struct Labs {
    pub agent: OpenHost,
    pub judge: OpenHost,
    pub agent_conditions: RunConditions,
    pub judge_conditions: RunConditions,
}

impl App {
    /// Runs each program for its version. It calls no model.
    pub fn hosts(&self) -> Result<HostsPage> {
        let (settings, environment) =
            (self.data.settings.read_or_default(), self.host_environment()?);
        let hosts = block_on(hosts::detect(&environment, &settings.host_programs))?;
        let api_endpoint = settings.api_endpoint;
        let has_api_address =
            api_endpoint.is_some() || environment.get("OPENAI_BASE_URL").is_some();
        Ok(HostsPage { hosts, api_endpoint, has_api_address })
    }

    /// `None` goes back to searching `PATH`.
    pub fn set_host_program(&self, host: HostId, program: Option<&Path>) -> Result<()> {
        if host == HostId::Api {
            return Err(Error::invalid(tr!("run-api-no-program")));
        }
        let checked = |path: &Path| {
            if !path.metadata().map_err(|error| Error::reading(path, &error))?.is_file() {
                return Err(Error::invalid(tr!("run-not-a-program", path = shown(path))));
            }
            disk::absolute(path)
        };
        let program = program.map(checked).transpose()?;
        self.change_settings(|settings| {
            match program {
                Some(program) => settings.host_programs.insert(host, program),
                None => settings.host_programs.remove(&host),
            };
            Ok(())
        })
    }

    /// `None` goes back to `OPENAI_BASE_URL`.
    pub fn set_api_endpoint(&self, url: Option<String>) -> Result<()> {
        if url.is_some() {
            // Opening checks the address and calls nothing, so any model's name will do.
            let (host, model) = (HostId::Api, Some("any".to_owned()));
            self.open_host(&HostChoice { host, model, backend: url.clone(), program: None })?;
        }
        self.change_settings(|settings| {
            settings.api_endpoint = url;
            Ok(())
        })
    }

    /// For an app that a menu launched, with a bare `PATH`: agents are then also looked for where
    /// the login shell would find them. The shell is asked once, when a host is first needed.
    pub fn search_login_path(&self) {
        *lock(&self.runs.search_path) = SearchPath::OfLoginShell(None);
    }

    /// It calls no model.
    pub fn open_lab(&self, choice: &AgentChoice) -> Result<OpenHost> {
        self.open_host(&self.resolve(choice)?)
    }

    pub(super) fn open_labs(
        &self,
        agent: &AgentChoice,
        judge: Option<&AgentChoice>,
    ) -> Result<Labs> {
        let agent_choice = self.resolve(agent)?;
        let judge_choice = match judge {
            Some(judge) => self.resolve(&judge.or_like(&agent_choice))?,
            None => agent_choice.clone(),
        };
        let agent = self.open_host(&agent_choice)?;
        let judge = if judge_choice == agent_choice {
            agent.clone()
        } else {
            self.open_host(&judge_choice)?
        };
        Ok(Labs {
            agent_conditions: conditions(&agent, agent_choice),
            judge_conditions: conditions(&judge, judge_choice),
            agent,
            judge,
        })
    }

    fn open_host(&self, choice: &HostChoice) -> Result<OpenHost> {
        Ok(block_on(hosts::open(choice, &self.host_environment()?))??)
    }

    fn resolve(&self, choice: &AgentChoice) -> Result<HostChoice> {
        let mut settings = self.data.settings.read_or_default();
        let host = match &choice.host {
            Some(name) => name.parse().map_err(Error::invalid)?,
            None => self.first_host()?,
        };
        let endpoint = settings.api_endpoint.filter(|_| host == HostId::Api);
        Ok(HostChoice {
            host,
            model: choice.model.clone(),
            backend: choice.backend.clone().or(endpoint),
            program: settings.host_programs.remove(&host),
        })
    }

    fn first_host(&self) -> Result<HostId> {
        let found = self.hosts()?.hosts.into_iter().find(|host| host.program.is_some());
        let none = || Error::not_found(tr!("run-no-host")).with_hint(tr!("run-no-host-hint"));
        found.map(|found| found.host).ok_or_else(none)
    }

    pub(crate) fn host_environment(&self) -> Result<Environment> {
        Ok(match &mut *lock(&self.runs.search_path) {
            SearchPath::AsGiven => self.environment.clone(),
            SearchPath::OfLoginShell(Some(environment)) => environment.clone(),
            SearchPath::OfLoginShell(unasked) => {
                unasked.insert(block_on(hosts::with_login_path(&self.environment))?).clone()
            }
        })
    }
}

#[derive(Default)]
pub(super) enum SearchPath {
    #[default]
    AsGiven,
    OfLoginShell(Option<Environment>),
}

impl AgentChoice {
    /// On the agent's own host, what this leaves open is as for the agent.
    fn or_like(&self, agent: &HostChoice) -> Self {
        if self.host.as_ref().is_some_and(|name| name.parse() != Ok(agent.host)) {
            return self.clone();
        }
        Self {
            host: Some(agent.host.as_str().to_owned()),
            model: self.model.clone().or_else(|| agent.model.clone()),
            backend: self.backend.clone().or_else(|| agent.backend.clone()),
        }
    }
}

fn conditions(open: &OpenHost, choice: HostChoice) -> RunConditions {
    let found = open.conditions.clone();
    RunConditions {
        host: found.host.as_str().to_owned(),
        host_version: found.version,
        model: found.model,
        backend: found.backend,
        backend_url: choice.backend,
        lists_descriptions: found.lists_descriptions,
    }
}

impl From<Failure> for Error {
    fn from(Failure { message, advice, .. }: Failure) -> Self {
        Self::invalid(message).with_hint(advice)
    }
}
