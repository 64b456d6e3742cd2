//! Which layers each host runs.

use skillmark_trials::hosts::{DetectedHost, HostId};
use skillmark_trials::kinds::triggers::TriggerDepth;

use crate::{App, Result, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Triggers,
    /// Stands in for triggers where a host does not show which skill it picks.
    Probe,
    Gain,
}

#[derive(Debug, Clone)]
pub struct GauntletHost {
    pub id: HostId,
    pub version: Option<String>,
}

impl App {
    /// The agents that can run trials, and why others that were found cannot.
    pub fn gauntlet_hosts(&self) -> Result<(Vec<GauntletHost>, Vec<String>)> {
        let (mut ready, mut problems) = (Vec::new(), Vec::new());
        for DetectedHost { host, program, version, problem, .. } in self.hosts()?.hosts {
            match (program, problem) {
                (Some(_), None) => ready.push(GauntletHost { id: host, version }),
                (Some(_), Some(problem)) => problems.push(problem.message),
                (None, _) => {}
            }
        }
        Ok((ready, problems))
    }
}

impl GauntletHost {
    /// Empty where the depth changes nothing.
    pub fn depths(&self) -> &'static [TriggerDepth] {
        use TriggerDepth::{Deep, Quick, Standard};
        let abilities = self.id.abilities();
        match (abilities.shows_skill_events, abilities.files) {
            (false, _) => &[],
            (true, false) => &[Quick, Standard],
            (true, true) => &[Quick, Standard, Deep],
        }
    }

    pub fn layers(&self, depth: TriggerDepth) -> Vec<Layer> {
        let abilities = self.id.abilities();
        if !abilities.shows_skill_events {
            return vec![Layer::Probe];
        }
        let measures_gain = abilities.files && depth != TriggerDepth::Quick;
        [Layer::Triggers].into_iter().chain(measures_gain.then_some(Layer::Gain)).collect()
    }

    /// The others have their server in their own settings.
    pub fn takes_backend(&self) -> bool {
        self.id == HostId::ClaudeCode
    }
}

impl Layer {
    pub fn title(self) -> String {
        match self {
            Self::Triggers => tr!("guided-layer-triggers"),
            Self::Probe => tr!("guided-layer-probe"),
            Self::Gain => tr!("guided-layer-gain"),
        }
    }
}

#[cfg(test)]
mod tests {
    use TriggerDepth::{Deep, Quick, Standard};

    use super::*;

    #[test]
    fn a_host_gets_only_the_layers_that_it_can_run() {
        let host = |id| GauntletHost { id, version: None };
        let claude = host(HostId::ClaudeCode);
        assert_eq!(claude.layers(Quick), [Layer::Triggers]);
        assert_eq!(claude.layers(Standard), [Layer::Triggers, Layer::Gain]);
        assert_eq!(claude.layers(Deep), [Layer::Triggers, Layer::Gain]);
        assert_eq!(host(HostId::Codex).layers(Standard), [Layer::Probe]);
        for id in [HostId::CodeBuddy, HostId::Codewhale] {
            assert_eq!(host(id).depths(), [Quick, Standard]);
            assert_eq!(host(id).layers(Standard), [Layer::Triggers]);
        }
    }
}
