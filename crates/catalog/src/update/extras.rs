//! What a new version asks for outside the skill's folder.

use std::path::Path;

use skillmark_changes::{ChangeSet, Key};
use skillmark_messages::tr;
use skillmark_skill::agents::CLAUDE_CODE;
use skillmark_skill::paths;
use skillmark_skill::tree::Tree;

use super::foreign::OtherInstaller;
use crate::Result;
use crate::install::extras::{Extras, Script, Wish, Wished, Wishes};
use crate::install::{Activation, Extra, ExtraPart, Installation, Package, Reach};
use crate::sources::Manifest;
use crate::sources::manifest::SKILL_JSON;

#[derive(Debug, Clone, Default)]
pub struct Renewed {
    /// Each change, in words.
    pub changes: Vec<String>,
    pub notes: Vec<String>,
    /// The catalog asks that it be run once the files are in place.
    pub script: Option<Script>,
}

/// Gives `record` the extras of `package`, unless the user installed `base` without its extras.
pub fn renew(
    set: &mut ChangeSet,
    reach: &Reach,
    recorded: &[Installation],
    record: &mut Installation,
    base: &Tree,
    package: &Package,
) -> Result<Renewed> {
    let had_wishes = |manifest| !Wishes::of(reach, record, &manifest, base).wishes.is_empty();
    if record.extras.is_empty() && manifest_in(base).is_some_and(had_wishes) {
        return Ok(Renewed { notes: vec![tr!("update-extras-declined")], ..Renewed::default() });
    }
    let catalog = package.catalog.as_ref();
    // A catalog that begins to offer a hook does not get one by an update.
    let asked = record.activation.or(Some(Activation::Session));
    record.activation = catalog.and_then(|(manifest, _)| Activation::among(manifest, asked));
    let wishes = catalog.map(|(manifest, files)| {
        let mut wishes = Wishes::of(reach, record, manifest, files);
        let is_recorded = |wish: &Wish| record.extras.iter().any(|it| is_same_spot(it, wish));
        let inherited = as_adopted(reach, record, manifest, files).into_iter().filter(is_recorded);
        add_new(&mut wishes.wishes, inherited);
        wishes
    });
    let Wishes { wishes, install_script, mut notes } = wishes.unwrap_or_default();
    let before = record.extras.clone();
    notes.extend(Extras::new(recorded).renew(set, record, &wishes)?);

    let is_new = |extra: &Extra| record.extras.contains(extra) && !before.contains(extra);
    let written = wishes.iter().filter(|wish| is_new(&wish.recorded())).filter_map(|wish| {
        let what = wish.recorded().describe();
        match &wish.content {
            Wished::Key { value, .. } => {
                Some(tr!("update-extra-set", what = what, value = value.to_string()))
            }
            Wished::File(_) | Wished::Block(_) => Some(tr!("update-extra-written", what = what)),
            Wished::RemoveScript { .. } => None,
        }
    });
    let is_dropped = |old: &&Extra| {
        !matches!(old.what, ExtraPart::RemoveScript { .. })
            && !record.extras.contains(old)
            && !wishes.iter().any(|wish| is_same_spot(old, wish))
    };
    let dropped = before.iter().filter(is_dropped);
    let dropped = dropped.map(|old| tr!("update-extra-removed", what = old.describe()));
    Ok(Renewed { changes: written.chain(dropped).collect(), notes, script: install_script })
}

/// What the catalogs' own installer writes and Skillmark would not, or would put elsewhere.
pub(super) fn as_adopted(
    reach: &Reach,
    record: &Installation,
    manifest: &Manifest,
    files: &Tree,
) -> Vec<Wish> {
    let adopted = record.adopted.as_ref().filter(|it| it.installer == OtherInstaller::AgentSkills);
    let Some(root) = adopted.and_then(|it| it.lock.parent()) else { return Vec::new() };
    let prompt =
        manifest.files.prompt.as_deref().and_then(|path| files.get(&paths::confine(path)?));
    let (mut wishes, agents) = (Vec::new(), record.agents());
    for (name, tool) in &manifest.install {
        let agent = reach.agents.get(name).map(|it| &it.rules.id);
        let Some(agent) = agent.filter(|agent| agents.contains(agent)) else { continue };
        let mut wish = |file: &str, content| {
            let is_outside = |file: &String| !is_in_a_place(record, &root.join(file));
            let file = paths::confine(file).filter(is_outside);
            wishes.extend(file.map(|file| Wish {
                agent: agent.clone(),
                root: root.into(),
                file,
                content,
            }));
        };
        match (&tool.prompt, prompt) {
            (Some(to), Some(prompt)) if tool.append => {
                wish(to, Wished::Block(prompt.decode().value));
            }
            (Some(to), Some(prompt)) => wish(to, Wished::File(prompt.clone())),
            _ => {}
        }
        for (name, value) in tool.mcp_servers.iter().filter(|_| agent == CLAUDE_CODE) {
            let key = Key::field(&["mcpServers", name]);
            wish(".claude/settings.json", Wished::Key { key, value: value.clone() });
        }
    }
    wishes
}

pub(super) fn add_new(wishes: &mut Vec<Wish>, more: impl IntoIterator<Item = Wish>) {
    for wish in more {
        if !wishes.iter().any(|known| is_same_spot(&known.recorded(), &wish)) {
            wishes.push(wish);
        }
    }
}

fn is_in_a_place(record: &Installation, file: &Path) -> bool {
    let real = paths::real_or_given(file);
    record.places.iter().any(|place| file.starts_with(&place.path) || real.starts_with(&place.path))
}

fn is_same_spot(extra: &Extra, wish: &Wish) -> bool {
    let wished = wish.recorded();
    let is_same_part = match (&extra.what, &wished.what) {
        (ExtraPart::Key { key: one @ Key::Field { .. }, .. }, ExtraPart::Key { key, .. }) => {
            one == key
        }
        (ExtraPart::Key { .. }, ExtraPart::Key { key, .. }) => matches!(key, Key::Item { .. }),
        (one, other) => std::mem::discriminant(one) == std::mem::discriminant(other),
    };
    is_same_part && extra.path() == wished.path()
}

pub(super) fn manifest_in(files: &Tree) -> Option<Manifest> {
    let text = files.get(SKILL_JSON)?.decode();
    Manifest::read(&serde_json::from_str(&text.value).ok()?).ok()
}
