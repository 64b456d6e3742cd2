//! What a yes would spend, in lines.

use skillmark_app::evals::{RunEstimate, SkillEstimate};
use skillmark_app::tr;

use super::printing::conditions;
use crate::terminal;

pub fn tell(estimate: &RunEstimate) {
    let RunEstimate { skills, trials, calls, minutes, notes, .. } = estimate;
    for skill in skills {
        terminal::tell(&headline(skill));
        details(skill).for_each(|line| terminal::tell_below(&line));
    }
    of_agents(estimate).iter().for_each(|line| terminal::tell(line));
    terminal::tell(&tr!("run-estimate", trials = trials, calls = calls, minutes = minutes));
    notes.iter().for_each(|note| terminal::tell(note));
}

pub fn headline(skill @ SkillEstimate { name, trials, .. }: &SkillEstimate) -> String {
    match &skill.skipped {
        Some(reason) => tr!("run-estimate-skipped", name = name, reason = reason),
        None if skill.is_forecast => tr!("run-estimate-forecast", name = name, trials = trials),
        None => tr!("run-estimate-skill", name = name, trials = trials),
    }
}

pub fn details(skill: &SkillEstimate) -> impl Iterator<Item = String> {
    let reused = (skill.reused > 0).then(|| tr!("run-reused", count = skill.reused));
    let commands = skill.commands.iter().map(|it| tr!("run-estimate-command", command = it));
    reused.into_iter().chain(skill.notes.iter().cloned()).chain(commands)
}

pub fn of_agents(RunEstimate { agent, judge, .. }: &RunEstimate) -> Vec<String> {
    let judge =
        (judge != agent).then(|| tr!("run-estimate-judge", conditions = conditions(judge, None)));
    let agent = tr!("run-estimate-agent", conditions = conditions(agent, None));
    [agent].into_iter().chain(judge).collect()
}
