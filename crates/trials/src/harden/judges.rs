//! The independent judges. They see the diff and the scenarios, never the author's excuses.

use serde_json::json;
use skillmark_messages::{in_english, tr};

use super::{HardenFix, HardenRound, HardenRuling, HardenStep, Loop, Version};
use crate::asking::object_schema;
use crate::prompts::{Prompt, prompt};
use crate::runner::Halt;

pub const DIFF: Prompt = prompt!("harden-diff-judge");
pub const EVAL: Prompt = prompt!("harden-eval-judge");
/// In bytes. A judge must read all of an edit, so a longer one is refused and not cut.
const LONGEST_DIFF: usize = 100_000;

pub struct Judge {
    pub prompt: Prompt,
    pub step: HardenStep,
    /// Where a round keeps the edit that this judge rules on.
    pub place: fn(&mut HardenRound) -> &mut Option<HardenFix>,
}

/// What an author said, and the version that it makes or why it makes none.
pub struct Proposal {
    pub rationale: String,
    pub edited: Result<Version, String>,
}

impl Proposal {
    pub fn unreadable(cause: String) -> Self {
        Self { rationale: String::new(), edited: Err(cause) }
    }
}

impl Loop<'_> {
    /// The edited version, if the judge lets it by. A ruling that cannot be read is a refusal.
    pub(super) async fn submit(
        &self,
        judge: &Judge,
        before: &Version,
        Proposal { rationale, edited }: Proposal,
    ) -> Result<Option<Version>, Halt> {
        let diff = edited.as_ref().map(|it| it.diff_since(before)).unwrap_or_default();
        let edited = edited.and_then(|edited| match diff.len() {
            0 => Err(in_english(|| tr!("harden-edit-empty"))),
            1..=LONGEST_DIFF => Ok(edited),
            _ => Err(in_english(|| tr!("harden-edit-long", most = LONGEST_DIFF))),
        });
        let invalid = edited.as_ref().err().cloned();
        let mut fix = HardenFix { rationale, diff, invalid, judge: None };
        self.note_round(|round| *(judge.place)(round) = Some(fix.clone()));
        let Ok(edited) = edited else { return Ok(None) };

        self.begin(judge.step);
        let document = json!({ "diff": fix.diff, "scenarios": before.scenarios() });
        let schema = object_schema(
            json!({ "rationale": { "type": "string" }, "genuine": { "type": "boolean" } }),
        );
        let reply = self.ask(&*self.with.bench.judge, judge.prompt, document, schema).await?;
        let ruling = reply.unwrap_or_else(|rationale| HardenRuling { genuine: false, rationale });
        let is_genuine = ruling.genuine;
        fix.judge = Some(ruling);
        self.note_round(|round| *(judge.place)(round) = Some(fix));
        Ok(is_genuine.then_some(edited))
    }
}
