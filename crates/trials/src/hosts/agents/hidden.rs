//! Built-in skills that only their names turn off.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::Trial;

/// It grows when a version of the agent shows one that was not known.
pub struct Hidden(Mutex<BTreeSet<String>>);

impl Hidden {
    pub fn new(known: &[&str]) -> Self {
        Self(Mutex::new(known.iter().map(|&name| name.to_owned()).collect()))
    }

    pub fn add(&self, names: Vec<String>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(names);
    }

    /// A name also turns off the trial's own skill of that name, so those are left out.
    pub fn during(&self, trial: &Trial) -> Vec<String> {
        let names = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_hidden = |name: &&String| !trial.with_neighbours && !trial.gives(name);
        names.iter().filter(is_hidden).cloned().collect()
    }
}
