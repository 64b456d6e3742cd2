//! Packing a skill, with what it needs and without its evidence, and laying it out for an agent.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use skillmark_messages::tr;
use skillmark_skill::listing::{GapKind, Listing};
use skillmark_skill::names::{SKILL_MD, is_evidence, is_subject};
use skillmark_skill::{Skill, limits, paths, text};

use super::workspace::{PLUGIN_FOLDER, Workspace, unpack};
use crate::literals::regex;
use crate::{Failure, PackedFile, Subject};

const MOST_BYTES: u64 = 256 * limits::MIB;
/// With one of these in its folder, a skill would load as a plugin and could start programs.
const MANIFESTS: [&str; 2] = [".claude-plugin", ".codex-plugin"];

static PLUGIN_ROOT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\$\{CLAUDE_PLUGIN_ROOT\}|\$CLAUDE_PLUGIN_ROOT"));
static IN_PLUGIN: LazyLock<Regex> = LazyLock::new(|| {
    regex(r#"(?:CLAUDE_PLUGIN_ROOT\}?"?|\.\./\.\.)/((?:skills/)?[\w-](?:[\w.-]*\w)?)"#)
});
static TWO_UP: LazyLock<Regex> = LazyLock::new(|| regex(r"(^|[^/.])\.\./\.\./"));
/// `../other`, `skills/other`, `/other`, `plugin:other`, `$other`, or "the `other` skill".
static SIBLING: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?:\.\./|skills/|[\s`][/$]|[a-z]:|(?i:skill) [`*]+)([\w-]+)|([\w-]+)[`*]* (?i:skill)\b")
});

impl Subject {
    /// Reads the skill, the skills beside it that it names, and the parts of its plugin that it
    /// refers to.
    pub fn read(skill: &Skill) -> Result<Self, Failure> {
        Self::read_in_place_of(skill, &skill.dir)
    }

    /// For another version of the skill in `folder`, which has that folder's neighbours and plugin.
    pub fn read_in_place_of(skill: &Skill, folder: &Path) -> Result<Self, Failure> {
        let mut room = MOST_BYTES;
        let origin = paths::real_or_given(folder);
        let mut subject = Self { origin, ..Self::alone(skill, &mut room)? };
        let homes = [folder.parent(), subject.origin.parent()];
        let mut seen = BTreeSet::from([subject.folder_name.clone(), subject.name.clone()]);
        let mut wanted = Vec::from_iter(subject.mentions(&SIBLING));
        while let Some(name) = wanted.pop() {
            let mut places = homes.iter().flatten().map(|home| home.join(&name));
            let found = places.find(|dir| dir.join(SKILL_MD).is_file());
            if let Some(dir) = found.filter(|_| seen.insert(name)) {
                let companion = Self::alone(&Skill::load(&dir), &mut room)?;
                wanted.extend(companion.mentions(&SIBLING));
                // A namesake could stand in for the skill under test.
                subject.companions.extend(Some(companion).filter(|it| it.name != subject.name));
            }
        }

        let is_plugin = |dir: &&Path| MANIFESTS.iter().any(|it| dir.join(it).is_dir());
        if let Some(root) = subject.origin.ancestors().take(4).find(is_plugin) {
            let parts: BTreeSet<_> =
                subject.with_companions().flat_map(|it| it.mentions(&IN_PLUGIN)).collect();
            let listing = Listing::of(root);
            let is_wanted = |path: &str| {
                parts.iter().any(|part| Path::new(path).starts_with(part))
                    && !path.split('/').any(is_evidence)
            };
            subject.plugin_files = pack(&listing, is_wanted, &mut room)?;
        }
        Ok(subject)
    }

    /// Whether a skill-relative path is in a plugin's manifest folder, which no trial is given.
    pub fn is_manifest(path: &str) -> bool {
        MANIFESTS.iter().any(|it| Path::new(path).starts_with(it))
    }

    fn alone(skill: &Skill, room: &mut u64) -> Result<Self, Failure> {
        let is_wanted = |path: &str| is_subject(path) && !Self::is_manifest(path);
        Ok(Self {
            name: skill.name(),
            folder_name: skill.folder_name(),
            description: skill.document.field("description").unwrap_or_default().to_owned(),
            main_text: skill.document.text.value.clone(),
            files: pack(&Listing::of(&skill.dir), is_wanted, room)?,
            origin: paths::real_or_given(&skill.dir),
            ..Self::default()
        })
    }

    fn mentions(&self, pattern: &Regex) -> BTreeSet<String> {
        let texts = self.files.iter().filter_map(|file| str::from_utf8(&file.bytes).ok());
        let found = texts.flat_map(|text| pattern.captures_iter(text));
        found.filter_map(|it| Some(it.get(1).or(it.get(2))?.as_str().to_owned())).collect()
    }

    pub(crate) fn with_companions(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.companions)
    }

    /// Whether a host means this skill by `name`, which may carry a plugin's prefix or a slash.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        [&self.name, &self.folder_name].iter().any(|own| bare_name(own) == bare_name(name))
    }

    /// Puts it and its companions into `skills`. `adapt` may change the text of each `SKILL.md`.
    pub(super) fn lay_out(
        &self,
        skills: &Path,
        workspace: &Workspace,
        adapt: impl Fn(&str) -> String,
    ) -> io::Result<()> {
        let plugin = workspace.path().join(PLUGIN_FOLDER);
        self.plugin_files.iter().try_for_each(|file| unpack(file, &plugin.join(&file.path)))?;
        for skill in self.with_companions() {
            for file in &skill.files {
                let to = skills.join(&skill.folder_name).join(&file.path);
                match str::from_utf8(&file.bytes) {
                    Ok(text) if file.path == SKILL_MD => {
                        let text = adapt(&self.pointing_at(&plugin, text));
                        unpack(&PackedFile::new(SKILL_MD, text), &to)?;
                    }
                    _ => unpack(file, &to)?,
                }
            }
        }
        Ok(())
    }

    /// An agent fills in the plugin's folder only for a plugin that it installed.
    fn pointing_at(&self, plugin: &Path, text: &str) -> String {
        if self.plugin_files.is_empty() {
            return text.to_owned();
        }
        let plugin = plugin.display().to_string();
        let text = TWO_UP.replace_all(text, |it: &Captures| format!("{}{plugin}/", &it[1]));
        PLUGIN_ROOT.replace_all(&text, regex::NoExpand(&plugin)).into_owned()
    }
}

pub(super) fn bare_name(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name).trim().trim_start_matches('/')
}

/// Links become copies. One that leads to evidence is left out.
fn pack(
    listing: &Listing,
    is_wanted: impl Fn(&str) -> bool,
    room: &mut u64,
) -> Result<Vec<PackedFile>, Failure> {
    let failure = |path: &str, cause: String| {
        let path = listing.dir.join(path).display().to_string();
        Failure::other(tr!("host-cannot-pack", path = path, cause = cause), tr!("host-pack-advice"))
    };
    let mut gaps = listing.gaps.iter().filter(|gap| gap.kind != GapKind::NoContent);
    if let Some(gap) = gaps.find(|gap| gap.path.is_empty() || is_wanted(&gap.path)) {
        return Err(failure(&gap.path, gap.message.clone()));
    }
    let dir = paths::real(&listing.dir).map_err(|error| failure("", error.to_string()))?;
    // Dotfile managers link a skill file by file.
    let main_file = paths::real(&dir.join(SKILL_MD)).ok();
    let surroundings = surroundings(main_file.as_deref().and_then(Path::parent).unwrap_or(&dir));
    let mut files = Vec::new();
    for file in listing.files.iter().filter(|file| is_wanted(&file.path)) {
        let real = paths::real(&file.on_disk).map_err(|it| failure(&file.path, it.to_string()))?;
        match paths::relative(&real, &dir) {
            Some(inside) if is_evidence(&inside) => continue,
            None if !is_shared(&real, surroundings) => {
                let cause = tr!("host-link-outside", target = real.display().to_string());
                return Err(failure(&file.path, cause));
            }
            _ => {}
        }
        *room = room.checked_sub(file.size).ok_or_else(|| {
            failure(&file.path, tr!("host-skill-too-large", limit = MOST_BYTES / limits::MIB))
        })?;
        let bytes = text::read_bytes(&real, MOST_BYTES);
        let bytes = bytes.map_err(|error| failure(&file.path, error.to_string()))?;
        files.push(PackedFile {
            is_executable: file.is_executable,
            ..PackedFile::new(&file.path, bytes)
        });
    }
    Ok(files)
}

/// The repository or plugin that holds a skill, or else the folder of skills.
fn surroundings(dir: &Path) -> &Path {
    let is_root = |dir: &&Path| [".git", MANIFESTS[0]].iter().any(|it| dir.join(it).exists());
    dir.ancestors().take(4).find(is_root).or(dir.parent()).unwrap_or(dir)
}

/// A link may reach a file that skills share, but not a key: the copy is shown to a model.
fn is_shared(file: &Path, surroundings: &Path) -> bool {
    paths::relative(file, surroundings)
        .is_some_and(|path| !path.split('/').any(|name| name.starts_with('.') || is_evidence(name)))
}
