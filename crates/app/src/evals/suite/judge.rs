//! Which model judges a suite when the person running it names none.

use skillmark_trials::hosts::HostId;

use super::{SuiteOptions, node_of};
use crate::evals::{AgentChoice, RunOptions};
use crate::{App, Error, Result};

/// ACED's default.
const USUAL_JUDGE: &str = "claude-sonnet-4-6";

impl App {
    /// `options`, with the judge that the first card's `eval.md` asks for.
    pub(crate) fn with_declared_judge(
        &self,
        ids: &[String],
        suite: &SuiteOptions,
        options: &RunOptions,
    ) -> Result<RunOptions> {
        let mut judge = options.judge.clone().unwrap_or_default();
        let node =
            ids.iter().find_map(|id| node_of(&self.entry(id).ok()?, suite.node.as_deref()).ok());
        let Some(node) = node.filter(|_| judge.model.is_none()) else { return Ok(options.clone()) };
        let declared = node.settings().map_err(Error::invalid)?.judge_model;
        judge.model =
            choose(declared, self.reaches_anthropic(&judge, &options.agent)?, &options.agent);
        let judge = Some(judge).filter(|judge| *judge != AgentChoice::default());
        Ok(RunOptions { judge, ..options.clone() })
    }

    /// A gateway may be set in the host's own settings, so only the opened host can tell.
    fn reaches_anthropic(&self, judge: &AgentChoice, agent: &AgentChoice) -> Result<bool> {
        let is_agents_host = judge.host.is_none() || judge.host == agent.host;
        let choice = AgentChoice {
            host: judge.host.clone().or_else(|| agent.host.clone()),
            backend: judge.backend.clone().or(agent.backend.clone().filter(|_| is_agents_host)),
            // Opening calls nothing, so any model's name will do.
            model: Some("any".to_owned()),
        };
        let found = self.open_lab(&choice)?.conditions;
        Ok(found.host == HostId::ClaudeCode && found.backend == "anthropic")
    }
}

/// `None` leaves it to the agent's model, as where the name would mean nothing to the host.
fn choose(declared: Option<String>, is_anthropic: bool, agent: &AgentChoice) -> Option<String> {
    let is_claude = |name: &str| {
        ["claude", "opus", "sonnet", "haiku"].iter().any(|it| name.to_lowercase().contains(it))
    };
    match declared {
        Some(model) => (is_claude(&model) == is_anthropic).then_some(model),
        None => (is_anthropic && agent.model.is_none()).then(|| USUAL_JUDGE.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_is_asked_for_only_where_its_name_means_something() {
        let cases = [
            (Some("claude-opus"), true, Some("haiku"), Some("claude-opus")),
            (Some("claude-opus"), false, None, None),
            (Some("qwen"), false, None, Some("qwen")),
            (Some("qwen"), true, None, None),
            (None, true, None, Some(USUAL_JUDGE)),
            (None, true, Some("haiku"), None),
            (None, false, None, None),
        ];
        for (declared, is_anthropic, model, judge) in cases {
            let agent = AgentChoice { model: model.map(Into::into), ..AgentChoice::default() };
            assert_eq!(choose(declared.map(Into::into), is_anthropic, &agent).as_deref(), judge);
        }
    }
}
