//! Accepting or discarding the edit that survived.

use std::fs;
use std::path::Path;

use skillmark_evidence::freshness::Input;
use skillmark_evidence::results::subject_inputs;
use skillmark_messages::Join;
use skillmark_skill::Skill;
use skillmark_skill::tree::{self, TreeFile};
use skillmark_trials::runner::Archive;

use super::HardenState;
use super::kept::{Hardening, Kept};
use crate::authoring::{Applied, Workbench};
use crate::views::CoreEvent;
use crate::{App, Error, Result, tr};

struct Acceptance {
    kept: Kept,
    hardening: Hardening,
    bench: Workbench,
    /// The evaluation of the skill as it would then be, if the loop got that far.
    measured: Option<Archive>,
}

impl App {
    /// Fails where [`Self::accept_hardening`] would, and writes nothing.
    pub fn check_acceptance(&self, id: &str) -> Result<()> {
        self.acceptance(id)?.bench.verify()
    }

    /// Writes the edit, and the result that was measured with it, as one undoable change.
    pub fn accept_hardening(&self, id: &str) -> Result<Applied> {
        let Acceptance { kept, hardening, bench, measured } = self.acceptance(id)?;
        let summary = tr!("harden-accepted", skill = &hardening.provenance.skill);
        let applied = self.commit(&bench, "harden", summary)?;
        kept.update(|it| it.operation = applied.operation)?;
        // After an undo it is there already.
        if let Some(archive) = measured.filter(|_| hardening.operation.is_none())
            && let Err(error) = self.list_as_run(&archive)
        {
            tracing::warn!(%error, "the evaluation was not added to the skill's runs");
        }
        self.monitor.emit(CoreEvent::RunsChanged);
        Ok(applied)
    }

    /// Its log stays.
    pub fn discard_hardening(&self, id: &str) -> Result<()> {
        self.check_discard(id)?;
        self.kept_hardening(id)?.update(|it| it.is_discarded = true)
    }

    pub fn check_discard(&self, id: &str) -> Result<()> {
        self.hardening_in(id, HardenState::Waiting).map(drop)
    }

    pub(super) fn hardening_in(&self, id: &str, wanted: HardenState) -> Result<(Kept, Hardening)> {
        let kept = self.kept_hardening(id)?;
        let hardening = kept.read()?;
        let key = match self.harden_info(&kept, &hardening).state {
            state if state == wanted => return Ok((kept, hardening)),
            HardenState::Running => "harden-is-running",
            HardenState::Unchanged => "harden-is-unchanged",
            HardenState::Waiting => "harden-is-waiting",
            HardenState::Accepted => "harden-is-accepted",
            HardenState::Discarded => "harden-is-discarded",
        };
        Err(Error::refused(tr!(key)))
    }

    fn acceptance(&self, id: &str) -> Result<Acceptance> {
        let (kept, hardening) = self.hardening_in(id, HardenState::Waiting)?;
        let mut bench =
            self.workbench(&self.locate(Path::new(&hardening.provenance.skill_path))?)?;
        // Only now: the bench refuses any file that changes after it has loaded the skill.
        if let Some(message) = moved_on(&hardening) {
            return Err(Error::changed(message).with_hint(tr!("harden-moved-on-hint")));
        }
        let mut written = Vec::new();
        for edit in &hardening.log.edits {
            bench.write_text(&edit.path, &edit.after)?;
            written.push((
                edit.path.clone(),
                TreeFile::plain(bench.bytes(&edit.path)?.unwrap_or_default()),
            ));
        }
        let measured = hardening.log.last_word().and_then(|round| {
            let mut archive = Archive::read(&kept.runs_folder().join(&round.run)).ok()?;
            archive.meta.provenance.evaluated = inputs_after(bench.skill(), written)?;
            Some(archive)
        });
        if let Some(archive) = &measured {
            let (file, bytes) = self.record_of(archive)?;
            bench.write_bytes(&file, bytes)?;
        }
        Ok(Acceptance { kept, hardening, bench, measured })
    }
}

/// Which files differ from those that the hardening began with. Its evidence is about those.
pub(super) fn moved_on(Hardening { provenance, log, .. }: &Hardening) -> Option<String> {
    let skill = Skill::load(Path::new(&provenance.skill_path));
    let (then, now) = (&provenance.evaluated, subject_inputs(&skill).unwrap_or_default());
    let differing = then
        .iter()
        .filter(|it| !now.contains(it))
        .chain(now.iter().filter(|it| !then.contains(it)));
    let text = |path: &str| skill.file(path).map(|file| file.text().unwrap_or_default());
    let edited = log.edits.iter().filter(|edit| text(&edit.path) != edit.before.as_deref());
    let mut paths: Vec<_> =
        differing.map(|it| &*it.path).chain(edited.map(|it| &*it.path)).collect();
    paths.sort();
    paths.dedup();
    // A folder's entry says nothing that its files do not.
    if paths.len() > 1 {
        paths.retain(|path| *path != ".");
    }
    (!paths.is_empty()).then(|| tr!("harden-moved-on", files = paths.join_items()))
}

/// What a record of the edited skill rests on, from a scratch copy. `None` if none can be made.
fn inputs_after(skill: &Skill, written: Vec<(String, TreeFile)>) -> Option<Vec<Input>> {
    let (mut files, scratch) = (tree::read(&skill.dir, None).ok()?, tempfile::tempdir().ok()?);
    files.extend(written);
    tree::write_scratch(&files, scratch.path()).ok()?;
    skill.folders.iter().try_for_each(|it| fs::create_dir_all(scratch.path().join(it))).ok()?;
    subject_inputs(&Skill::load(scratch.path())).ok()
}
