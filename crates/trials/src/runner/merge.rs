//! Joins the shards of one run.

use std::path::Path;

use jiff::Timestamp;
use skillmark_messages::{Join, tr};

use super::{Archive, ArchiveError, Design, Meta, OpenArchive};

const MOST_NAMED: usize = 20;

/// A new archive in `runs`, for the skill at `skill_path`, with the rows of every shard.
pub fn merge(
    shards: &[Archive],
    design: &dyn Design,
    runs: &Path,
    skill_path: String,
    now: Timestamp,
) -> Result<OpenArchive, ArchiveError> {
    let first = check_shards(shards)?;
    let mut rows = Vec::new();
    for shard in shards {
        let counted = shard.counted();
        let kept =
            shard.rows.iter().filter(|it| it.trial.failure.is_some() || counted.contains(it));
        for row in kept {
            rows.push((row.clone(), shard.transcript(row.trial.number)?));
        }
    }
    let informed = shards.iter().max_by_key(|it| it.meta.model_resolved.is_some()).unwrap_or(first);
    let mut meta = Meta {
        shard: None,
        planned: design.all_slots().len() as u32,
        started_at: now,
        resumed_at: Vec::new(),
        ..informed.meta.clone()
    };
    meta.reopen();
    meta.provenance.skill_path = skill_path;
    shards.iter().flat_map(|shard| &shard.meta.notes).for_each(|note| meta.note(note));
    let mut merged = OpenArchive::create(runs, meta, design)?;
    rows.into_iter().try_for_each(|(row, transcript)| merged.append(row, &transcript))?;
    Ok(merged)
}

/// The first shard, if they are all there and all of one run.
pub fn check_shards(shards: &[Archive]) -> Result<&Archive, ArchiveError> {
    check(shards).map_err(ArchiveError::Refused)
}

fn check(shards: &[Archive]) -> Result<&Archive, String> {
    let first = shards.first().ok_or_else(|| tr!("merge-nothing"))?;
    let path = |archive: &Archive| archive.folder.display().to_string();
    let part = |it: &Archive| it.meta.shard.ok_or_else(|| tr!("merge-no-shard", path = path(it)));
    let count = part(first)?.of;
    let model = shards.iter().find_map(|shard| shard.meta.model_resolved.as_ref());
    let mut present = Vec::new();
    for shard in shards {
        let meta = &shard.meta;
        let mut differences = first.meta.provenance.differences(&meta.provenance);
        if let Some((was, now)) = model.zip(meta.model_resolved.as_ref()).filter(|(a, b)| a != b) {
            differences.push(tr!("run-differs-model", was = was, now = now));
        }
        if meta.design_sha256 != first.meta.design_sha256 || part(shard)?.of != count {
            differences.push(tr!("run-differs-design"));
        }
        differences
            .extend((!meta.has_prompts(&first.meta.prompts)).then(|| tr!("run-differs-prompts")));
        if !differences.is_empty() {
            let what = differences.join_clauses();
            return Err(tr!("merge-differs", first = path(first), path = path(shard), what = what));
        }
        let index = part(shard)?.index;
        if present.contains(&index) {
            return Err(tr!("merge-twice", shard = part(shard)?.to_string(), path = path(shard)));
        }
        present.push(index);
    }
    let missing = (1..=count).filter(|index| !present.contains(index)).take(MOST_NAMED);
    let missing: Vec<_> = missing.map(|index| format!("{index}/{count}")).collect();
    if !missing.is_empty() {
        let (skill, count) = (&first.meta.provenance.skill, missing.len());
        return Err(tr!(
            "merge-missing",
            skill = skill,
            count = count,
            shards = missing.join_items()
        ));
    }
    Ok(first)
}
