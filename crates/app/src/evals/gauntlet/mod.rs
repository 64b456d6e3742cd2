//! The gauntlet: every layer that a host can run on a selection, after one estimate and one yes.
//!
//! Layer 0 is [`App::audit`]. The layers above it are ordinary runs, which leave their records.

mod filing;
mod hosts;
mod skills;

use std::path::PathBuf;

use skillmark_trials::kinds::triggers::TriggerDepth;
use skillmark_trials::runner::Stop;

pub use self::filing::FiledReport;
pub use self::hosts::{GauntletHost, Layer};
pub use self::skills::{OfferedSkill, SkillOffer, SkillsFrom};
use super::gain::GainOptions;
use super::probe::ProbeOptions;
use super::triggers::TriggerOptions;
use super::{
    AgentChoice, Measure, PreparedRun, RunEnding, RunEstimate, RunOptions, RunProgress, RunReport,
    RunRequest,
};
use crate::{App, Result};

pub struct GauntletRequest {
    pub skills: Vec<PathBuf>,
    pub host: GauntletHost,
    pub depth: TriggerDepth,
    pub model: Option<String>,
    pub backend: Option<String>,
}

pub struct PreparedGauntlet {
    /// Their ids, in the order of each estimate's skills.
    skills: Vec<String>,
    layers: Vec<(Layer, PreparedRun)>,
}

pub struct GauntletReport {
    pub ending: RunEnding,
    /// The layers that were reached.
    pub layers: Vec<(Layer, RunReport)>,
    /// One for each skill, once every layer is done. A failure here must not hide what was paid for.
    pub filed: Vec<Result<FiledReport>>,
}

impl App {
    /// Spends and writes nothing.
    pub fn prepare_gauntlet(&self, request: &GauntletRequest) -> Result<PreparedGauntlet> {
        let skills = self.select_skills(&request.skills)?;
        let options = RunOptions { agent: request.agent(), ..RunOptions::default() };
        let prepare = |layer: Layer| {
            let (measure, options) = (layer.measure(request.depth), options.clone());
            Ok((layer, self.prepare_run(&RunRequest { skills: skills.clone(), measure, options })?))
        };
        let layers = request.host.layers(request.depth).into_iter().map(prepare);
        Ok(PreparedGauntlet { layers: layers.collect::<Result<_>>()?, skills })
    }

    /// Call it only after a yes to the estimate, and to its commands. A stop skips what is left.
    pub fn execute_gauntlet(
        &self,
        PreparedGauntlet { skills, layers: prepared }: PreparedGauntlet,
        stop: &Stop,
        on_progress: &dyn Fn(&RunProgress),
    ) -> Result<GauntletReport> {
        let mut layers = Vec::new();
        for (layer, run) in prepared {
            let report = self.execute_run(run, stop, on_progress)?;
            let ending = report.ending;
            layers.push((layer, report));
            if ending != RunEnding::Done {
                return Ok(GauntletReport { ending, layers, filed: Vec::new() });
            }
        }
        let file = |(index, id): (usize, &String)| {
            let results = layers.iter().map(|(layer, report)| (*layer, &report.results[index]));
            self.file_report(id, &results.collect::<Vec<_>>())
        };
        let filed = skills.iter().enumerate().map(file).collect();
        Ok(GauntletReport { ending: RunEnding::Done, layers, filed })
    }
}

impl GauntletRequest {
    pub fn agent(&self) -> AgentChoice {
        let host = Some(self.host.id.as_str().to_owned());
        AgentChoice { host, model: self.model.clone(), backend: self.backend.clone() }
    }
}

impl PreparedGauntlet {
    pub fn estimates(&self) -> impl Iterator<Item = (Layer, &RunEstimate)> {
        self.layers.iter().map(|(layer, run)| (*layer, &run.estimate))
    }

    /// Over every layer.
    pub fn total(&self, part: impl Fn(&RunEstimate) -> u32) -> u32 {
        self.estimates().map(|(_, estimate)| part(estimate)).sum()
    }

    /// For a no to the commands: only what needs them is left out.
    pub fn without_commands(self) -> Self {
        let layers = self.layers.into_iter().map(|(layer, run)| (layer, run.without_commands()));
        Self { layers: layers.collect(), skills: self.skills }
    }
}

impl Layer {
    fn measure(self, depth: TriggerDepth) -> Measure {
        match self {
            Self::Triggers => Measure::Triggers(TriggerOptions { depth, ..Default::default() }),
            Self::Probe => Measure::Probe(ProbeOptions {}),
            Self::Gain => Measure::Gain(GainOptions::default()),
        }
    }
}
