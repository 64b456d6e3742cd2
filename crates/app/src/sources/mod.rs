//! The user's sources, and what they offer: searched and judged before anything is installed.

mod added;
mod cards;
mod export;
mod fetching;
mod judging;
mod resolve;
mod search;
mod views;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

pub use skillmark_catalog::sources::{Address, Cache, Checkout, Offer};
use skillmark_catalog::sources::{Contents, ShouldStop};

use crate::App;
pub(crate) use export::free_file;
pub use fetching::repository;
pub use judging::{Doubtful, JudgedPaths};
pub use resolve::Resolved;
pub use views::*;

#[derive(Default)]
pub(crate) struct SourcesState {
    /// A commit never changes, so each source is surveyed once for each.
    contents: Mutex<HashMap<Address, (String, Arc<Contents>)>>,
    /// By an offer's id, with the stamp of its files.
    facts: Mutex<HashMap<String, (String, CatalogFacts)>>,
    fetches: Mutex<fetching::Fetches>,
}

impl SourcesState {
    /// What it remembers is in the language that was spoken then.
    pub fn forget_wording(&self) {
        crate::lock(&self.contents).clear();
        crate::lock(&self.facts).clear();
    }
}

/// Counts the requests to stop, so that one ends only what had begun before it.
#[derive(Default)]
pub(crate) struct Stops(Arc<AtomicU64>);

impl Stops {
    pub fn request(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    /// Says yes once a stop is requested after this call.
    pub fn next(&self) -> ShouldStop {
        let (count, so_far) = (self.0.clone(), self.0.load(Ordering::Relaxed));
        Arc::new(move || count.load(Ordering::Relaxed) > so_far)
    }
}

impl App {
    pub fn source_cache(&self) -> Cache {
        // From a menu, git and its credential helpers may be only on the login shell's PATH.
        let environment = self.host_environment().unwrap_or_else(|_| self.environment.clone());
        Cache::new(self.fetched_folder(), environment)
            .with_built_in(|| skillmark_projects::builtin::files().clone())
    }

    pub(crate) fn fetched_folder(&self) -> std::path::PathBuf {
        self.data.path.join("sources")
    }

    /// Only the window has a Stop. A command leaves git at its terminal, where SSH may prompt.
    pub(crate) fn source_cache_until(&self, should_stop: ShouldStop) -> Cache {
        let cache = self.source_cache();
        if self.monitor.is_connected() { cache.until(should_stop) } else { cache }
    }
}
