//! What one skill's own files say about it. This is what the index caches.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skillmark_checks::{Deadline, Level, Options};
use skillmark_evidence::goldens::ApprovalState;
use skillmark_evidence::results::Measurement;
use skillmark_evidence::{Evidence, cases, time};
use skillmark_skill::agents::Traits;
use skillmark_skill::discovery::{FoundSkill, is_searched};
use skillmark_skill::listing::Listing;
use skillmark_skill::names::{GOLDENS, is_evidence};
use skillmark_skill::{Skill, hash, paths};

use super::fingerprint::{Fingerprint, hash_files};
use crate::goldens::TrustSnapshot;

const DAYS_OF_NOTICE: i64 = 7;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub name: String,
    pub description: Option<String>,
    pub main_file: String,
    pub traits: Traits,
    pub level: Level,
    /// When time alone rules out the level "superskill". It may have passed.
    pub deadline: Option<Deadline>,
    /// For a superskill, the days left until then, once that is near.
    pub days_left: Option<i64>,
    pub tokens: u32,
    /// The first item of the to-do list.
    pub to_do: Option<Remark>,
    pub to_do_rule: String,
    pub results: Vec<Measurement>,
    /// Result and approval files that cannot be read.
    pub broken: Vec<Remark>,
    /// The ids of the goldens that wait for approval.
    pub waiting_goldens: Vec<String>,
    pub void_goldens: usize,
    pub open_misses: Vec<Remark>,
    /// Equal for identical copies, whatever their line ends.
    pub content: String,
    pub fingerprint: Fingerprint,
    /// Seconds since 1970.
    pub modified: i64,
    /// Real paths that it rests on and that a search of its folder does not cover.
    pub elsewhere: Vec<PathBuf>,
    validity: Validity,
}

/// Something to say about a place in a file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub text: String,
    pub file: String,
    pub line: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Validity {
    /// Of the files' metadata. `None` if a file was so new that a second edit could go unnoticed.
    stamp: Option<String>,
    /// Instants whose age in days bears on the level, each with that age.
    ages: Vec<(Timestamp, i64)>,
}

impl Assessment {
    /// A new assessment, unless `known` still holds.
    pub fn renew(
        known: Option<&Self>,
        found: &FoundSkill,
        trust: &TrustSnapshot,
        now: Timestamp,
    ) -> Option<Self> {
        let listing = Listing::of(found.dir());
        let outside: Vec<_> =
            cases::outside_sources(&found.real).iter().map(|dir| Listing::of(dir)).collect();
        let has_goldens = listing.folders.iter().any(|folder| folder == GOLDENS);
        let kept = found.real.to_str().and_then(|real| trust.trust.kept.get(real));
        let context = [
            paths::file_name(&listing.dir),
            // A change of language during a scan files the old words in the new index.
            skillmark_messages::language().tag().to_owned(),
            if has_goldens { trust.stamp.clone() } else { String::new() },
            kept.map(|records| serde_json::json!(records).to_string()).unwrap_or_default(),
        ];
        let listings = || [&listing].into_iter().chain(&outside);
        let stamp = hash::parts(listings().map(Listing::stamp).chain(context));
        let holds = |Validity { stamp: known, ages }: &Validity| {
            known.as_ref() == Some(&stamp)
                && ages.iter().all(|&(then, age)| time::age_in_days(then, now) == age)
        };
        if known.is_some_and(|known| holds(&known.validity)) {
            return None;
        }
        let stamp = (!listings().any(is_too_new)).then_some(stamp);
        let mut assessment = Self::of(&Skill::from_listing(&listing), trust, now);
        assessment.validity.stamp = stamp;
        assessment.modified = (listing.modified() / 1_000_000_000) as i64;
        assessment.elsewhere = elsewhere(&listing, &outside);
        Some(assessment)
    }

    fn of(skill: &Skill, trust: &TrustSnapshot, now: Timestamp) -> Self {
        let evidence = Evidence::load(skill, &trust.trust);
        let rank = skillmark_checks::rank(skill, &evidence, &Options { now, strict: false });
        let deadline = skillmark_checks::next_deadline(skill, &evidence);
        let days_left = deadline.as_ref().filter(|_| rank.level == Level::Superskill);
        let days_left = days_left.map(|it| time::days_until(it.at, now));
        let Evidence { results, goldens, misses, .. } = evidence;
        let remark =
            |text: &str, file: &str, line| Remark { text: text.into(), file: file.into(), line };
        let in_state = |state| goldens.iter().filter(move |golden| golden.approval.state == state);

        let broken_results = results.broken.iter().map(|it| remark(&it.message, &it.file, it.line));
        let broken_approvals = in_state(ApprovalState::Broken).map(|it| {
            remark(it.approval.reason.as_deref().unwrap_or_default(), &it.approval_file(), 1)
        });
        let open = misses.iter().flat_map(|log| log.open());
        let runs =
            results.latest.iter().flatten().filter_map(|run| time::parse(run.run_at.as_deref()?));
        // A miss is dated by the day, so its age moves at midnight UTC, as the epoch's does.
        let ageing = runs.chain(misses.is_some().then_some(Timestamp::UNIX_EPOCH));
        let fingerprint = Fingerprint::of(skill);
        Self {
            name: skill.name(),
            description: skill.document.field("description").map(str::to_owned),
            main_file: skill.main_file.clone(),
            traits: Traits::of(skill),
            level: rank.level,
            deadline,
            days_left: days_left.filter(|days| *days <= DAYS_OF_NOTICE),
            tokens: skillmark_checks::body_tokens(skill),
            to_do: rank.next.first().map(|it| remark(&it.message, &it.file, it.line)),
            to_do_rule: rank.next.first().map(|it| it.rule.clone()).unwrap_or_default(),
            broken: broken_results.chain(broken_approvals).collect(),
            waiting_goldens: goldens
                .iter()
                .filter(|it| it.waits())
                .map(|it| it.id.clone())
                .collect(),
            void_goldens: in_state(ApprovalState::Void).filter(|golden| golden.waits()).count(),
            open_misses: open
                .map(|miss| remark(&miss.what, skillmark_skill::names::MISSES_MD, miss.line))
                .collect(),
            content: hash::parts([&fingerprint.subject, &hash_files(skill, is_evidence)]),
            fingerprint,
            validity: Validity {
                stamp: None,
                ages: ageing.map(|at| (at, time::age_in_days(at, now))).collect(),
            },
            results: results.newest,
            modified: 0,
            elsewhere: Vec::new(),
        }
    }
}

/// File times tick coarsely: two edits within one tick look like one. Git has the same rule.
fn is_too_new(listing: &Listing) -> bool {
    const MILLISECOND: i128 = 1_000_000;
    let modified = listing.modified();
    let tick = if modified % (1000 * MILLISECOND) == 0 { 2000 } else { 20 };
    (Timestamp::now().as_nanosecond() - modified).abs() < tick * MILLISECOND
}

fn elsewhere(listing: &Listing, outside: &[Listing]) -> Vec<PathBuf> {
    let is_unsearched = |folder: &&String| {
        Path::new(folder)
            .ancestors()
            .any(|up| up != Path::new("") && !is_searched(&listing.dir.join(up)))
    };
    let has_links = !listing.link_targets.is_empty();
    let own = listing
        .folders
        .iter()
        .filter(|f| has_links || is_unsearched(f))
        .map(|f| listing.dir.join(f));
    let shared = outside
        .iter()
        .flat_map(|it| it.folders.iter().map(|f| it.dir.join(f)).chain([it.dir.clone()]));
    let real = own.chain(shared).filter_map(|folder| paths::real(&folder).ok());
    real.chain(listing.link_targets.iter().cloned())
        .filter(|path| path.to_str().is_some())
        .collect()
}
