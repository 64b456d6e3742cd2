//! Adding, changing and removing goldens. None of this approves one.

use skillmark_changes::ChangeSet;
use skillmark_evidence::cases::Cases;
use skillmark_evidence::goldens::{self, Golden};
use skillmark_evidence::misses::MissLog;
use skillmark_skill::Skill;
use skillmark_skill::limits::MIB;
use skillmark_skill::names::GOLDENS;

use super::page::token;
use super::{CaseSaved, GoldenDraft, GoldenForm, outdated};
use crate::authoring::{Applied, Workbench};
use crate::{App, Error, Result, replanning, tr};

const LARGEST_IN_FORM: u64 = MIB;
const LONGEST_ID: usize = 64;

impl App {
    pub fn golden_forms(&self, id: &str) -> Result<Vec<GoldenForm>> {
        let skill = Skill::load(&self.entry(id)?.dir);
        let locked = self.writable_entry(id).err().map(|error| error.message);
        let form = |golden: Golden| {
            let text = |file| text_of(&skill, file).unwrap_or_default().to_owned();
            GoldenForm {
                token: token_of(&skill, &golden),
                state: golden.approval.state,
                read_only: locked.clone().or_else(|| read_only(&skill, &golden)),
                can_remove: locked.is_none() && !golden.is_approved(),
                draft: GoldenDraft {
                    input: text(&golden.input),
                    output: text(&golden.output),
                    id: golden.id,
                },
            }
        };
        Ok(goldens::read(&skill, &self.trust().trust).into_iter().map(form).collect())
    }

    pub fn add_golden(&self, id: &str, draft: &GoldenDraft) -> Result<CaseSaved> {
        require_whole(draft)?;
        replanning(|| {
            let mut bench = self.workbench(id)?;
            let id = match draft.id.trim() {
                "" => free_id(bench.skill(), "g"),
                id => require_new_id(bench.skill(), id)?,
            };
            let file = write_golden(&mut bench, &GoldenDraft { id: id.clone(), ..draft.clone() })?;
            let summary = tr!("form-golden-added", id = &id, name = bench.skill().name());
            Ok(CaseSaved { id, file, applied: self.commit(&bench, "add-golden", summary)? })
        })
    }

    pub fn change_golden(&self, id: &str, token: &str, draft: &GoldenDraft) -> Result<CaseSaved> {
        let mut bench = self.workbench(id)?;
        let golden = self.golden_of(bench.skill(), token)?;
        if let Some(reason) = read_only(bench.skill(), &golden) {
            return Err(Error::refused(reason));
        }
        require_whole(draft)?;
        let Golden { id, input, output, .. } = golden;
        for (file, role, text) in
            [(input, "input", &draft.input), (output, "output", &draft.output)]
        {
            if text_of(bench.skill(), &file) != Some(text) {
                let file = file.unwrap_or_else(|| format!("{GOLDENS}/{id}/{role}.md"));
                bench.write_text(&file, &with_line_end(text))?;
            }
        }
        let summary = tr!("form-golden-changed", id = &id, name = bench.skill().name());
        let applied = self.commit(&bench, "change-golden", summary)?;
        Ok(CaseSaved { file: format!("{GOLDENS}/{id}"), id, applied })
    }

    /// The record of an approval that no longer stands goes with it, which no workbench may touch.
    pub fn remove_golden(&self, id: &str, token: &str) -> Result<Applied> {
        let skill = Skill::load(&self.writable_entry(id)?.dir);
        let golden = self.golden_of(&skill, token)?;
        if golden.is_approved() {
            return Err(Error::refused(tr!("form-golden-approved")));
        }
        let summary = tr!("form-golden-removed", id = &golden.id, name = skill.name());
        let mut set = ChangeSet::new("remove-golden", summary.clone());
        for file in golden.files.iter().chain([&golden.approval_file()]) {
            set.delete(&skill.dir, file)?.remove_emptied_folders(&skill.dir, file)?;
        }
        if set.is_empty() {
            return Err(Error::refused(tr!("form-golden-empty", id = golden.id)));
        }
        Ok(Applied { operation: Some(self.apply(&set)?.id), summary })
    }

    fn golden_of(&self, skill: &Skill, token: &str) -> Result<Golden> {
        let mut goldens = goldens::read(skill, &self.trust().trust).into_iter();
        goldens.find(|golden| token_of(skill, golden) == token).ok_or_else(outdated)
    }
}

/// Returns the new golden's folder.
pub(crate) fn write_golden(bench: &mut Workbench, draft: &GoldenDraft) -> Result<String> {
    let folder = format!("{GOLDENS}/{}", draft.id);
    for (name, text) in [("input.md", &draft.input), ("output.md", &draft.output)] {
        bench.create(&format!("{folder}/{name}"), with_line_end(text).into_bytes())?;
    }
    Ok(folder)
}

/// `prefix` with the lowest number that no task, golden or miss has for an eval's id.
pub(crate) fn free_id(skill: &Skill, prefix: &str) -> String {
    let tasks = Cases::read(skill).tasks.into_iter().map(|task| task.id);
    let misses = MissLog::read(skill).into_iter().flat_map(|log| log.entries);
    let taken: Vec<_> = tasks.chain(misses.map(|miss| miss.eval)).collect();
    let mut ids = (1..).map(|number| format!("{prefix}{number}"));
    ids.find(|id| !taken.contains(id) && !has_golden(skill, id)).unwrap_or_default()
}

/// Letter case is ignored, as some file systems ignore it.
fn has_golden(skill: &Skill, id: &str) -> bool {
    let folder = format!("{GOLDENS}/{id}").to_lowercase();
    skill.folders.iter().any(|it| it.to_lowercase() == folder)
}

fn require_new_id(skill: &Skill, id: &str) -> Result<String> {
    let is_plain = id.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
    if !is_plain || id.chars().count() > LONGEST_ID {
        return Err(Error::invalid(tr!("form-golden-id", limit = LONGEST_ID)));
    }
    if has_golden(skill, id) {
        return Err(Error::refused(tr!("form-id-taken", id = id)));
    }
    Ok(id.to_owned())
}

fn require_whole(draft: &GoldenDraft) -> Result<()> {
    let is_whole = !draft.input.trim().is_empty() && !draft.output.trim().is_empty();
    if is_whole { Ok(()) } else { Err(Error::invalid(tr!("form-golden-blank"))) }
}

fn read_only(skill: &Skill, golden: &Golden) -> Option<String> {
    // An approval without a seal would go on counting for text that nobody approved.
    if golden.is_approved() {
        return Some(tr!("form-golden-approved"));
    }
    let unfit = [&golden.input, &golden.output]
        .into_iter()
        .find(|it| it.is_some() && text_of(skill, it).is_none());
    Some(tr!("form-golden-not-text", file = unfit?.as_deref()?, limit = LARGEST_IN_FORM / MIB))
}

fn text_of<'a>(skill: &'a Skill, file: &Option<String>) -> Option<&'a str> {
    skill.file(file.as_deref()?).filter(|file| file.size <= LARGEST_IN_FORM)?.text()
}

fn token_of(skill: &Skill, golden: &Golden) -> String {
    let files = skill.files_in(&format!("{GOLDENS}/{}", golden.id)).iter();
    let contents = files.flat_map(|file| [file.path.as_str(), file.text().unwrap_or_default()]);
    token(contents.chain([golden.id.as_str()]))
}

fn with_line_end(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") }
}
