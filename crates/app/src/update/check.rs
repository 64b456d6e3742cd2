//! Asking sources what they have now. It happens only when a person asks.

use std::collections::BTreeMap;
use std::sync::Mutex;

use skillmark_catalog::ErrorKind;
use skillmark_catalog::install::{Installation, Package};
use skillmark_catalog::sources::{Address, Cache, Checkout, Offer};

use super::UpdateProgress;
use crate::install::package;
use crate::sources::Stops;
use crate::views::CoreEvent;
use crate::{App, Error, Result, lock, tr};

#[derive(Default)]
pub(crate) struct CheckState {
    stops: Stops,
    pub(super) progress: Mutex<Option<UpdateProgress>>,
}

impl App {
    /// Fetches each source once. A failure is noted on its skills, and the others go on.
    pub fn check_updates(&self, records: &[Installation]) -> Result<()> {
        let mut by_source: BTreeMap<&Address, Vec<_>> = BTreeMap::new();
        for record in records.iter().filter(|record| !record.pinned) {
            if let Some(source) = &record.source {
                by_source.entry(&source.address).or_default().push(record);
            }
        }
        let checked = self.check_sources(by_source);
        self.report_check(None);
        self.sources_changed();
        self.rescan();
        checked
    }

    /// For one skill's page, or else for every installed skill.
    pub fn check_updates_of(&self, id: Option<&str>) -> Result<()> {
        match id {
            Some(id) => self.check_updates(&[self.followed(id)?]),
            None => self.check_updates(&self.records().readable().0),
        }
    }

    pub fn stop_update_check(&self) {
        self.updates.stops.request();
    }

    pub(super) fn stoppable_cache(&self) -> Cache {
        self.source_cache_until(self.updates.stops.next())
    }

    fn check_sources(&self, by_source: BTreeMap<&Address, Vec<&Installation>>) -> Result<()> {
        let (cache, total) = (self.stoppable_cache(), by_source.len());
        for (done, (address, records)) in by_source.into_iter().enumerate() {
            self.report_check(Some(UpdateProgress { done, total }));
            let checkout = match cache.latest(address) {
                Err(error) if error.kind == ErrorKind::Stopped => break,
                fetched => fetched.map_err(Error::from),
            };
            let find = |record| Ok(version_in(checkout.as_ref().map_err(Clone::clone)?, record)?.1);
            let found: Vec<Result<Package>> = records.iter().copied().map(find).collect();
            self.change_checks(|checks| {
                for (record, found) in records.iter().zip(&found) {
                    let found = found.as_ref().map_err(|error| error.clone().into_sentences());
                    checks.note(record, found, self.now().as_second());
                }
            })?;
        }
        Ok(())
    }

    fn report_check(&self, progress: Option<UpdateProgress>) {
        *lock(&self.updates.progress) = progress;
        self.monitor.emit(CoreEvent::LibraryChanged);
    }
}

/// The skill of `record` as `checkout` has it.
pub(super) fn version_in(checkout: &Checkout, record: &Installation) -> Result<(Offer, Package)> {
    let source = record.source.as_ref();
    let offer = source.and_then(|source| checkout.offer_at(&source.path, &source.skill));
    let offer = offer.ok_or_else(|| {
        let gone = tr!("update-gone", name = &record.name, source = checkout.address.to_string());
        Error::not_found(gone).with_hint(tr!("update-gone-hint"))
    })?;
    package(&offer, &record.name).map(|package| (offer, package))
}
