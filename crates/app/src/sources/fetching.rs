//! Fetches that the window starts. Each has a thread, and can be stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use super::{Address, Cache, FetchJob, FetchRequest};
use crate::{App, Error, Result, lock, tr};

#[derive(Default)]
pub(super) struct Fetches {
    all: Vec<Fetch>,
    last_id: u32,
}

struct Fetch {
    view: FetchJob,
    stop: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

type Work = Box<dyn FnOnce(&App, &Cache) -> Result<()> + Send>;

impl App {
    /// Returns once the request is understood.
    pub fn start_fetch(self: &Arc<Self>, request: FetchRequest) -> Result<()> {
        let refresh = |address: Address| {
            let title = address.to_string();
            self.spawn_fetch(
                title,
                Box::new(move |app, cache| app.refresh_source(cache, &address, false)),
            );
        };
        match request {
            FetchRequest::Add { text } => {
                let address = repository(&text)?;
                let title = address.to_string();
                self.spawn_fetch(
                    title,
                    Box::new(move |app, cache| app.add_address(cache, &address).map(drop)),
                );
            }
            FetchRequest::Refresh { source: Some(source) } => refresh(self.added_source(&source)?),
            FetchRequest::Refresh { source: None } => {
                self.source_addresses()?
                    .into_iter()
                    .filter(|it| it.url().is_some())
                    .for_each(refresh);
            }
            FetchRequest::Plugin { source, name } => {
                let (_, contents) =
                    self.held(&self.source_cache(), &self.added_source(&source)?)?;
                let plugin = contents.elsewhere.iter().find(|it| it.name == name).cloned();
                let plugin = plugin.ok_or_else(|| Error::not_found(tr!("source-offer-gone")))?;
                let title = plugin.address.to_string();
                self.spawn_fetch(
                    title,
                    Box::new(move |_, cache| Ok(cache.fetch_plugin(&plugin).map(drop)?)),
                );
            }
        }
        Ok(())
    }

    /// Oldest first.
    pub fn fetch_jobs(&self) -> Vec<FetchJob> {
        lock(&self.sources.fetches).all.iter().map(|fetch| fetch.view.clone()).collect()
    }

    /// Stops a fetch, or forgets one that failed.
    pub fn stop_fetch(&self, id: u32) {
        let mut fetches = lock(&self.sources.fetches);
        for fetch in fetches.all.extract_if(.., |fetch| fetch.view.id == id) {
            fetch.stop.store(true, Ordering::Relaxed);
        }
        drop(fetches);
        self.sources_changed();
    }

    /// Returns once every git has ended. Call it before quitting.
    pub fn stop_all_fetches(&self) {
        let all = std::mem::take(&mut lock(&self.sources.fetches).all);
        all.iter().for_each(|fetch| fetch.stop.store(true, Ordering::Relaxed));
        all.into_iter().for_each(|fetch| drop(fetch.thread.join()));
    }

    fn spawn_fetch(self: &Arc<Self>, title: String, work: Work) {
        let mut fetches = lock(&self.sources.fetches);
        fetches.all.retain(|it| it.view.title != title || it.view.error.is_none());
        if fetches.all.iter().any(|it| it.view.title == title) {
            return;
        }
        fetches.last_id += 1;
        let (id, stop) = (fetches.last_id, Arc::new(AtomicBool::new(false)));
        let (app, its_stop) = (self.clone(), stop.clone());
        let thread = thread::spawn(move || {
            let cache = app.source_cache_until(Arc::new(move || its_stop.load(Ordering::Relaxed)));
            app.end_fetch(id, work(&app, &cache));
        });
        fetches.all.push(Fetch { view: FetchJob { id, title, error: None }, stop, thread });
        drop(fetches);
        self.sources_changed();
    }

    fn end_fetch(&self, id: u32, outcome: Result<()>) {
        lock(&self.sources.fetches).all.retain_mut(|fetch| {
            if fetch.view.id == id {
                fetch.view.error = outcome.clone().err().map(Into::into);
            }
            fetch.view.id != id || outcome.is_err()
        });
        self.sources_changed();
    }
}

/// The page names no path: a folder or a file comes from the system's own chooser.
pub fn repository(text: &str) -> Result<Address> {
    let text = text.trim();
    let is_path = text.starts_with(['.', '~']) || std::path::Path::new(text).is_absolute();
    if is_path {
        return Err(
            Error::invalid(tr!("source-typed-path")).with_hint(tr!("source-typed-path-hint"))
        );
    }
    Ok(text.parse()?)
}
