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

impl App {
    pub fn source_cache(&self) -> Cache {
        // From a menu, git and its credential helpers may be only on the login shell's PATH.
        let environment = self.host_environment().unwrap_or_else(|_| self.environment.clone());
        Cache::new(self.data.path.join("sources"), environment)
            .with_built_in(|| skillmark_projects::builtin::files().clone())
    }

    /// Only the window has a Stop. A command leaves git at its terminal, where SSH may prompt.
    pub(crate) fn source_cache_until(&self, should_stop: ShouldStop) -> Cache {
        let cache = self.source_cache();
        if self.monitor.is_connected() { cache.until(should_stop) } else { cache }
    }
}
