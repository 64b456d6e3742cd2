//! Logging, closing and importing misses.

use std::path::{Path, PathBuf};

use skillmark_checks::{Severity, miss_deadline};
use skillmark_evidence::cases::Standing;
use skillmark_evidence::misses::{self, EMPTY_LOG, LedgerImport, Miss, MissLog, NewMiss};
use skillmark_evidence::{Evidence, time};
use skillmark_messages::Join;
use skillmark_skill::names::MISSES_MD;
use skillmark_skill::{Skill, paths};

use super::{Applied, Guard, ImportedMisses, LoggedMiss, MissView, MissesPage, Workbench};
use crate::{App, Error, Result, disk, replanning, shown, tr};

impl App {
    pub fn misses(&self, id: &str) -> Result<MissesPage> {
        let skill = Skill::load(&self.entry(id)?.dir);
        let evidence = self.evidence(&skill);
        let mut findings = self.score(&skill, &evidence).findings;
        let has_log = evidence.misses.is_some();
        findings.retain(|it| has_log && it.file == MISSES_MD && it.severity > Severity::Info);

        let mut entries: Vec<_> = evidence.misses.iter().flat_map(|log| &log.entries).collect();
        entries.sort_by_key(|miss| {
            let date = miss.date.map_or(0, |date| date.as_second());
            (miss.is_fixed, if miss.is_fixed { -date } else { date })
        });
        let misses = entries.into_iter().map(|miss| self.miss_view(miss)).collect();
        Ok(MissesPage { has_log, misses, guards: guards(&evidence), findings })
    }

    pub fn log_miss(&self, id: &str, what: &str, should_have: &str) -> Result<LoggedMiss> {
        if what.trim().is_empty() {
            return Err(Error::invalid(tr!("miss-blank")));
        }
        replanning(|| {
            let mut bench = self.workbench(id)?;
            let (what, should_have) = (what.to_owned(), should_have.to_owned());
            let miss = NewMiss { date: self.now(), what, should_have, ..NewMiss::default() };
            let id = add(&mut bench, &[miss])?.concat();
            let summary = tr!("miss-logged", id = &id, name = bench.skill().name());
            Ok(LoggedMiss { id, applied: self.commit(&bench, "miss", summary)? })
        })
    }

    /// Marks a miss as fixed. `eval` is the id of the task eval or golden that guards it.
    pub fn close_miss(
        &self,
        id: &str,
        miss: &str,
        eval: &str,
        commit: Option<&str>,
    ) -> Result<Applied> {
        replanning(|| {
            let mut bench = self.workbench(id)?;
            self.close_miss_on(&mut bench, miss, eval, commit)?;
            let summary = tr!("miss-closed", id = miss.to_lowercase(), name = bench.skill().name());
            self.commit(&bench, "close-miss", summary)
        })
    }

    /// As [`Self::close_miss`], for an eval that may itself be on the bench.
    pub(crate) fn close_miss_on(
        &self,
        bench: &mut Workbench,
        miss: &str,
        eval: &str,
        commit: Option<&str>,
    ) -> Result<()> {
        let (text, name) = (bench.text(MISSES_MD)?.unwrap_or_default(), bench.skill().name());
        let log = MissLog::parse(&text);
        let named = log.entries.iter().filter(|it| it.id.eq_ignore_ascii_case(miss.trim()));
        // Two branches may each have logged this id.
        let Some(entry) = named.min_by_key(|it| it.is_fixed) else {
            let error = Error::refused(tr!("miss-unknown", skill = name, id = miss));
            return Err(error.with_hint(listing("miss-unknown-hint", log.open().map(|it| &it.id))));
        };
        let guards = guards(&self.evidence(bench.skill()));
        if !guards.iter().any(|guard| guard.id == eval) {
            let error = Error::refused(tr!("miss-eval-unknown", skill = name, id = eval));
            let ids = guards.iter().map(|guard| &guard.id);
            return Err(error.with_hint(listing("miss-eval-unknown-hint", ids)));
        }
        bench.write_text(MISSES_MD, &misses::close(&text, entry, eval, commit))
    }

    pub fn start_miss_log(&self, id: &str) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        bench.create(MISSES_MD, EMPTY_LOG.into())?;
        self.commit(&bench, "miss", tr!("miss-log-started", name = bench.skill().name()))
    }

    /// Logs the failed and corrected runs of a Freedom ledger, or of the usual ones.
    pub fn import_misses(&self, id: &str, ledger: Option<&Path>) -> Result<ImportedMisses> {
        replanning(|| {
            let mut bench = self.workbench(id)?;
            let name = bench.skill().name();
            let ledgers =
                ledger.map_or_else(|| self.ledgers_of(bench.skill()), |it| vec![it.into()]);
            let log = MissLog::parse(&bench.text(MISSES_MD)?.unwrap_or_default());
            let mut import = LedgerImport::new(&log);
            for path in &ledgers {
                let text = disk::read_text(path)?;
                import.read(&text.value, &name, self.now());
            }
            let ids = add(&mut bench, &import.misses)?;
            let summary = tr!("miss-imported", count = ids.len(), name = name);
            Ok(ImportedMisses {
                ledgers: ledgers.iter().map(|path| shown(path)).collect(),
                ids,
                bad_lines: import.bad_lines as u32,
                applied: self.commit(&bench, "miss", summary)?,
            })
        })
    }

    fn ledgers_of(&self, skill: &Skill) -> Vec<PathBuf> {
        let file = paths::confine(&format!("{}.jsonl", skill.name()));
        let store = self.environment.home().map(|home| home.join(".freedom/ledger/skills"));
        let shared = store.zip(file).into_iter().flat_map(|(store, file)| {
            let mut groups = paths::child_names(&store).unwrap_or_default();
            groups.sort();
            groups.into_iter().map(move |group| store.join(group).join(&file))
        });
        let own = skill.dir.join("invocations.jsonl");
        std::iter::once(own).chain(shared).filter(|path| path.is_file()).collect()
    }

    fn miss_view(&self, miss: &Miss) -> MissView {
        let days_left = |at| time::days_until(at, self.now()) as u32;
        let Miss { id, date, is_fixed, line, what, should_have, fix, eval, source } = miss.clone();
        let date = date.map(|date| date.strftime("%F").to_string());
        let days_left = miss_deadline(miss).map(|deadline| days_left(deadline.at));
        MissView { id, date, is_fixed, days_left, line, what, should_have, fix, eval, source }
    }
}

fn add(bench: &mut Workbench, new: &[NewMiss]) -> Result<Vec<String>> {
    if new.is_empty() {
        return Ok(Vec::new());
    }
    let mut log = bench.text(MISSES_MD)?.unwrap_or_else(|| EMPTY_LOG.to_owned());
    let ids = new.iter().map(|miss| misses::append(&mut log, miss)).collect();
    bench.write_text(MISSES_MD, &log)?;
    Ok(ids)
}

fn guards(evidence: &Evidence) -> Vec<Guard> {
    let tasks = evidence.cases.tasks.iter().filter(|task| task.standing != Standing::Placeholder);
    let tasks = tasks.map(|task| Guard { id: task.id.clone(), prompt: Some(task.prompt.clone()) });
    let goldens = evidence.goldens.iter().filter(|golden| golden.defect.is_none());
    tasks.chain(goldens.map(|golden| Guard { id: golden.id.clone(), prompt: None })).collect()
}

fn listing<'a>(key: &str, ids: impl Iterator<Item = &'a String>) -> String {
    let ids: Vec<_> = ids.map(String::as_str).collect();
    tr!(key, count = ids.len(), ids = ids.join_items())
}
