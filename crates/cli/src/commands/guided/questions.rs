//! Each question, in the order in which they are asked.

use std::path::PathBuf;

use skillmark_app::evals::gauntlet::{
    GauntletHost, GauntletRequest, Layer, OfferedSkill, SkillOffer, SkillsFrom,
};
use skillmark_app::evals::trials::kinds::triggers::TriggerDepth;
use skillmark_app::{App, Language, tr};
use skillmark_messages::{clipped, columns, padded};

use super::{Asked, prompt};
use crate::terminal;

const WIDEST_NAME: usize = 64;

pub fn language(usual: Language) -> Asked<Language> {
    let choices = Language::ALL.map(|language| (language, language.own_name().to_owned()));
    prompt::one(&tr!("guided-ask-language"), choices.into(), |it| *it == usual)
}

/// Asks until a place has skills.
pub fn offer(app: &App) -> Asked<(SkillsFrom, SkillOffer)> {
    loop {
        let Some(from) = place()? else { continue };
        match app.offer_skills(&from) {
            Ok(offer) => {
                offer.notes.iter().for_each(|note| terminal::tell(note));
                terminal::warn_of(&offer.problems);
                return Ok((from, offer));
            }
            Err(error) => terminal::complain(error),
        }
    }
}

/// `None` if a source was left blank.
fn place() -> Asked<Option<SkillsFrom>> {
    let choices = vec![
        (SkillsFrom::Installed, tr!("guided-from-installed")),
        (SkillsFrom::Folder(".".into()), tr!("guided-from-folder")),
        (SkillsFrom::Source(String::new()), tr!("guided-from-source")),
    ];
    Ok(match prompt::one(&tr!("guided-ask-from"), choices, |_| true)? {
        SkillsFrom::Installed => Some(SkillsFrom::Installed),
        SkillsFrom::Folder(here) => {
            let typed = prompt::text(&tr!("guided-ask-folder"), &tr!("guided-folder-help"))?;
            Some(SkillsFrom::Folder(typed.unwrap_or(here)))
        }
        SkillsFrom::Source(_) => {
            let typed = prompt::text(&tr!("guided-ask-source"), &tr!("guided-source-help"))?;
            typed.map(SkillsFrom::Source)
        }
    })
}

pub fn skills(SkillOffer { skills, .. }: &SkillOffer) -> Asked<Vec<PathBuf>> {
    if let [only] = &skills[..] {
        return Ok(vec![only.path.clone()]);
    }
    let namesakes = skills.chunk_by(|a, b| a.name.to_lowercase() == b.name.to_lowercase());
    let choices = namesakes.flat_map(|namesakes| {
        namesakes.iter().map(|OfferedSkill { name, path }| {
            let name = clipped(name, WIDEST_NAME);
            let label = match namesakes.len() {
                1 => name.into_owned(),
                _ => format!("{name} ({})", path.display()),
            };
            (path.clone(), label)
        })
    });
    prompt::some(&tr!("guided-ask-skills", count = skills.len()), &choices.collect::<Vec<_>>())
}

/// `None` to stop at the audit.
pub fn host(hosts: &[GauntletHost]) -> Asked<Option<&GauntletHost>> {
    let label = |host: &GauntletHost| {
        let name = host.id.label().to_owned();
        let name = host.version.iter().fold(name, |name, version| format!("{name} {version}"));
        let probes = host.layers(TriggerDepth::default()).contains(&Layer::Probe);
        if probes { tr!("guided-host-probes", host = name) } else { name }
    };
    let choices = hosts.iter().map(|host| (Some(host), label(host)));
    let choices = choices.chain([(None, tr!("guided-no-host"))]).collect();
    prompt::one(&tr!("guided-ask-host"), choices, |_| true)
}

/// The depth, the backend and the model.
pub fn request(app: &App, host: &GauntletHost, skills: &[PathBuf]) -> Asked<GauntletRequest> {
    let (skills, depth) = (skills.to_vec(), depth(host)?);
    let mut request =
        GauntletRequest { skills, host: host.clone(), depth, model: None, backend: None };
    // Why a host cannot be opened is told once the answers, which may mend it, are in.
    let usual = app.open_lab(&request.agent()).ok().map(|it| it.conditions);
    let (backend, model) = usual.map(|it| (Some(it.backend), it.model)).unwrap_or_default();
    let keeps = |usual: Option<String>| {
        usual.map_or_else(|| tr!("guided-usual-unknown"), |it| tr!("guided-usual", usual = it))
    };
    if host.takes_backend() {
        request.backend = prompt::text(&tr!("guided-ask-backend"), &keeps(backend))?;
    }
    request.model = prompt::text(&tr!("guided-ask-model"), &keeps(model))?;
    Ok(request)
}

fn depth(host: &GauntletHost) -> Asked<TriggerDepth> {
    let name = |depth: &TriggerDepth| match depth {
        TriggerDepth::Quick => tr!("guided-depth-quick"),
        TriggerDepth::Standard => tr!("guided-depth-standard"),
        TriggerDepth::Deep => tr!("guided-depth-deep"),
    };
    let Some(width) = host.depths().iter().map(|depth| columns(&name(depth))).max() else {
        return Ok(TriggerDepth::default());
    };
    let choice = |depth: &TriggerDepth| {
        let has_gain = host.layers(*depth).contains(&Layer::Gain);
        let key = if has_gain { "guided-depth-gain" } else { "guided-depth-triggers" };
        let trials = depth.counts().likely_queries() * depth.counts().sets * depth.runs();
        (*depth, format!("{}  {}", padded(&name(depth), width), tr!(key, trials = trials)))
    };
    let choices = host.depths().iter().map(choice).collect();
    prompt::one(&tr!("guided-ask-depth"), choices, |it| *it == TriggerDepth::default())
}
