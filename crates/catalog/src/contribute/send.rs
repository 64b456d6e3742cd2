//! Pushing a proposal and opening its pull request. Nothing is ever forced.

use std::thread::sleep;
use std::time::Duration;

use serde::Serialize;
use skillmark_messages::tr;
use ts_rs::TS;

use super::commit::OUTGOING;
use super::{Forge, Proposal};
use crate::sources::Cache;
use crate::sources::mirror::{Mirror, gist};
use crate::{Error, Result};

/// GitHub answers before a new fork is ready.
const FORK_PAUSES: [u64; 4] = [1, 2, 4, 8];

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export, rename = "ContributionSent")]
pub struct Sent {
    pub commit: String,
    pub branch: String,
    /// The repository that took the branch. `None` if none did.
    pub pushed_to: Option<String>,
    /// The user's fork, as `owner/repo`, if one was needed.
    pub fork: Option<String>,
    pub pull_request: Option<String>,
    /// Where to open the pull request by hand.
    pub compare_url: Option<String>,
    /// Why a step could not be taken.
    pub notes: Vec<String>,
}

impl Proposal<'_> {
    /// `branch` gets a number if it is taken. A refusal to push is an outcome, not an error.
    pub fn send(&self, cache: &Cache, branch: &str) -> Result<Sent> {
        let address = &self.target.checkout.address;
        let mirror = cache.mirror(address)?;
        let base = self.target.branch.as_deref().unwrap_or_default();
        let forge = Forge::of(address, cache.environment());
        let gh = forge.as_ref().filter(|forge| forge.has_gh());
        let mut sent =
            Sent { commit: self.commit(&mirror)?, branch: branch.to_owned(), ..Sent::default() };

        let mut pushed =
            push(&mirror, mirror.url, base, branch)?.map(|it| (mirror.url.to_owned(), it));
        if let (Err(refusal), Some(gh)) = (&pushed, gh) {
            match gh.fork() {
                Ok(fork) => {
                    let url = gh.url_of(mirror.url, &fork);
                    pushed = push_to_fork(&mirror, &url, base, branch)?.map(|it| (url, it));
                    sent.fork = Some(fork);
                }
                Err(cause) => {
                    pushed = Err(format!(
                        "{refusal} {}",
                        tr!("contribute-no-fork", cause = gist(&cause))
                    ))
                }
            }
        }
        match pushed {
            Ok((url, branch)) => (sent.pushed_to, sent.branch) = (Some(url), branch),
            Err(refusal) => return Ok(Sent { notes: vec![refusal], ..sent }),
        }
        drop(mirror);

        let owner = sent.fork.as_deref().and_then(|fork| fork.split('/').next());
        let head =
            owner.map_or_else(|| sent.branch.clone(), |owner| format!("{owner}:{}", sent.branch));
        match gh.map(|gh| gh.open_pull_request(base, &head, &self.title, &self.body)) {
            Some(Ok(url)) => return Ok(Sent { pull_request: Some(url), ..sent }),
            Some(Err(cause)) => {
                sent.notes.push(tr!("contribute-no-pull-request", cause = gist(&cause)))
            }
            None => {}
        }
        Ok(Sent { compare_url: forge.map(|forge| forge.compare_url(base, &head)), ..sent })
    }
}

fn push_to_fork(
    mirror: &Mirror,
    url: &str,
    base: &str,
    branch: &str,
) -> Result<Result<String, String>> {
    for pause in FORK_PAUSES {
        match mirror.list(url, &["HEAD"])? {
            Err(complaint) if complaint.contains("not found") => sleep(Duration::from_secs(pause)),
            _ => break,
        }
    }
    push(mirror, url, base, branch)
}

/// The branch's name, or else why the repository did not take it.
fn push(mirror: &Mirror, url: &str, base: &str, wanted: &str) -> Result<Result<String, String>> {
    let refused =
        |complaint: String| tr!("contribute-not-pushed", url = url, cause = gist(&complaint));
    let taken = match mirror.list(url, &[&format!("refs/heads/{wanted}*")])? {
        Ok(listing) => listing,
        Err(complaint) => return Ok(Err(refused(complaint))),
    };
    let is_free =
        |name: &String| !taken.lines().any(|line| line.ends_with(&format!("\trefs/heads/{name}")));
    let mut names =
        [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
    let branch =
        names.find(is_free).ok_or_else(|| Error::invalid(tr!("source-bad-ref", name = wanted)))?;

    let refspec = format!("{OUTGOING}:refs/heads/{branch}");
    let attempt =
        || mirror.online(&["push", "--quiet", "--no-follow-tags", "--", url, &refspec]).attempt();
    let mut pushed = attempt()?;
    // A fork that lags behind needs the history in between.
    if pushed.as_ref().is_err_and(|complaint| complaint.contains("shallow update not allowed")) {
        mirror.deepen(Some(&format!("refs/heads/{base}")))?;
        pushed = attempt()?;
    }
    Ok(pushed.map(|_| branch).map_err(refused))
}
