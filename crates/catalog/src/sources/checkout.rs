//! One version of a source as a folder, and the skills that it offers.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use skillmark_messages::{Join, tr};
use skillmark_skill::paths;

use super::survey::{Found, Reader, Survey};
use super::{Address, Contents, Offer, SourcePlace};
use crate::{Error, Result};

const NAMES_LISTED: usize = 8;

#[derive(Debug, Clone)]
pub struct Checkout {
    pub address: Address,
    /// For an archive or the built-in catalog, a digest. A folder has none.
    pub commit: Option<String>,
    /// The real folder at the top of the source, whatever part of it the address names.
    pub root: PathBuf,
    pub fetched_at: Option<Timestamp>,
    survey: Arc<OnceLock<Survey>>,
}

impl Checkout {
    pub(super) fn new(
        address: Address,
        commit: Option<String>,
        root: PathBuf,
        fetched_at: Option<Timestamp>,
    ) -> Self {
        Self { address, commit, root, fetched_at, survey: Arc::default() }
    }

    pub fn of_folder(folder: &Path) -> Result<Self> {
        let root = paths::real(folder).and_then(|root| root.read_dir().map(|_| root));
        let root = root.map_err(|error| Error::reading(folder, &error))?;
        Ok(Self::new(Address::of(SourcePlace::Folder(folder.to_owned())), None, root, None))
    }

    /// Those in the part that the address names: at or below its path, else with that as their tail.
    pub fn offers(&self) -> Vec<Offer> {
        let (all, path) = (&self.survey().found, &self.address.path);
        let below = all.iter().filter(|it| Path::new(&it.path).starts_with(path));
        let mut found: Vec<_> = below.cloned().collect();
        if found.is_empty() && !path.is_empty() {
            found = Reader::new(&self.root).walk_from(path);
        }
        if found.is_empty() {
            let is_meant = |it: &&Found| Path::new(&it.path).ends_with(path) || it.name == *path;
            found = all.iter().filter(is_meant).cloned().collect();
        }
        without_copies(found.into_iter().map(|found| self.offer(found)).collect())
    }

    /// The skill at `path`, or else the only one called `name`: it may have moved.
    pub fn offer_at(&self, path: &str, name: &str) -> Option<Offer> {
        let all = &self.survey().found;
        let listed = all.iter().find(|it| it.path == path).cloned();
        if let Some(found) = listed.or_else(|| Reader::new(&self.root).skill(path)) {
            return Some(self.offer(found));
        }
        let named = all.iter().filter(|it| it.name == name).map(|it| self.offer(it.clone()));
        <[_; 1]>::try_from(without_copies(named.collect())).ok().map(|[only]| only)
    }

    /// Says that `wanted` is not there, and what is.
    pub fn lacks(&self, wanted: Option<&str>, contents: &Contents) -> Error {
        let source = self.address.whole().to_string();
        let wanted = wanted.or(Some(self.address.path.as_str()).filter(|path| !path.is_empty()));
        let message = match wanted {
            Some(name) => tr!("source-no-such-skill", source = source, name = name),
            None => tr!("source-no-skills", source = source),
        };
        let offered = contents.offers.iter().map(|offer| offer.name.as_str());
        let mut names: Vec<_> =
            offered.chain(contents.elsewhere.iter().map(|it| &*it.name)).collect();
        if names.is_empty() {
            names = self.survey().found.iter().map(|found| found.name.as_str()).collect();
        }
        let more = names.len().saturating_sub(NAMES_LISTED);
        names.truncate(NAMES_LISTED);
        let has = (!names.is_empty())
            .then(|| tr!("source-has-hint", names = names.join_items(), more = more));
        let hint: Vec<_> = contents.problems.iter().take(3).cloned().chain(has).collect();
        let hint =
            if hint.is_empty() { tr!("source-no-skills-hint") } else { hint.join_sentences() };
        Error::not_found(message).with_hint(hint)
    }

    pub(super) fn offer(&self, found: Found) -> Offer {
        let Found { name, description, path, version, plugin, manifest, fault } = found;
        Offer { name, description, path, version, plugin, manifest, fault, checkout: self.clone() }
    }

    pub(super) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::of(&self.root, self.address.is_remote()))
    }
}

/// Repositories often hold a copy of each skill for each agent. The plainest path stands for all.
fn without_copies(mut offers: Vec<Offer>) -> Vec<Offer> {
    offers.sort_by_cached_key(|it| (it.name.clone(), it.path.starts_with('.'), it.path.len()));
    let mut kept: Vec<Offer> = Vec::new();
    for offer in offers {
        let mut namesakes = kept.iter().rev().take_while(|it| it.name == offer.name).peekable();
        let files = namesakes.peek().and_then(|_| offer.files().ok());
        if files.is_none() || !namesakes.any(|it| it.files().ok() == files) {
            kept.push(offer);
        }
    }
    kept
}
