//! The sources that the user added, and the built-in one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use skillmark_catalog::sources::{Contents, PluginElsewhere, SourcePlace};
use skillmark_messages::Join;

use super::{
    Address, Cache, Checkout, RefreshedSource, SourceKind, SourceList, SourcePlugin, SourceView,
    SuggestedSource,
};
use crate::data::DataFile;
use crate::views::CoreEvent;
use crate::{App, Error, Result, lock, tr};

/// Each with the key of its description.
const SUGGESTED: [(&str, &str); 4] = [
    ("anthropics/skills", "source-suggested-anthropic"),
    ("openai/skills", "source-suggested-openai"),
    ("obra/superpowers", "source-suggested-superpowers"),
    ("vercel-labs/agent-skills", "source-suggested-vercel"),
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Added {
    sources: Vec<Address>,
}

impl App {
    /// It uses no network.
    pub fn sources(&self) -> Result<SourceList> {
        let (cache, addresses) = (self.source_cache(), self.source_addresses()?);
        let is_added = |text: &str| {
            text.parse()
                .is_ok_and(|it: Address| addresses.iter().any(|known| known.same_place(&it)))
        };
        let suggested = SUGGESTED.into_iter().filter(|(address, _)| !is_added(address));
        let suggested =
            suggested.map(|(address, key)| SuggestedSource { address, description: tr!(key) });
        Ok(SourceList {
            sources: addresses.iter().map(|address| self.source_view(&cache, address)).collect(),
            suggested: suggested.collect(),
        })
    }

    /// Fetches it, and adds it only if it has something to offer.
    pub fn add_source(&self, text: &str) -> Result<SourceView> {
        self.add_address(&self.source_cache(), &self.address_of(text)?)
    }

    /// Skills that were installed from it stay, and can still be updated.
    pub fn remove_source(&self, text: &str) -> Result<SourceView> {
        let (cache, view) = (self.source_cache(), self.source_to_remove(text)?);
        let address: Address = view.address.parse()?;
        let checkout = cache.pinned(&address).ok().flatten();
        let plugins = checkout.iter().flat_map(|it| cache.plugins_elsewhere(it));
        let fetched: Vec<_> = plugins.map(|it| it.address).chain([address.clone()]).collect();
        let mut needed = self.added().update(|added| {
            added.sources.retain(|it| *it != address);
            Ok(added.sources.clone())
        })?;
        self.sources_changed();
        let installed = self.records().readable().0;
        needed.extend(installed.into_iter().filter_map(|it| Some(it.source?.address)));
        let is_spare = |it: &&Address| !needed.iter().any(|other| other.place == it.place);
        fetched.iter().filter(is_spare).try_for_each(|spare| cache.forget(spare))?;
        Ok(view)
    }

    pub fn source_to_remove(&self, text: &str) -> Result<SourceView> {
        let address = self.added_source(text)?;
        if address.place == SourcePlace::BuiltIn {
            return Err(Error::refused(tr!("source-built-in-stays")));
        }
        Ok(self.source_view(&self.source_cache(), &address))
    }

    /// With no `texts`, all of them. One that fails stays as it was, and the others go on.
    pub fn refresh_sources(
        &self,
        texts: &[String],
        with_plugins: bool,
    ) -> Result<Vec<RefreshedSource>> {
        let named: Result<Vec<_>> = texts.iter().map(|text| self.added_source(text)).collect();
        let addresses = if texts.is_empty() { self.added().read()?.sources } else { named? };
        let cache = self.source_cache();
        let refresh = |address: &Address| {
            let before = cache.pinned(address).ok().flatten().and_then(|it| it.commit);
            let error = self.refresh_source(&cache, address, with_plugins).err().map(Into::into);
            RefreshedSource { source: self.source_view(&cache, address), before, error }
        };
        Ok(addresses.iter().map(refresh).collect())
    }

    /// Also fetches again those of its plugins elsewhere that were fetched before, or else all.
    pub(super) fn refresh_source(
        &self,
        cache: &Cache,
        address: &Address,
        with_plugins: bool,
    ) -> Result<()> {
        let earlier = cache.pinned(address).ok().flatten();
        let known = earlier.iter().flat_map(|it| cache.contents(it).offers);
        let known: Vec<_> = known.filter_map(|offer| offer.plugin).collect();
        let checkout = cache.latest(address)?;
        let mut plugins = cache.plugins_elsewhere(&checkout);
        plugins.retain(|plugin| with_plugins || known.contains(&plugin.name));
        let fetched: Vec<_> = plugins.iter().map(|plugin| cache.fetch_plugin(plugin)).collect();
        self.sources_changed();
        Ok(fetched.into_iter().try_for_each(|it| it.map(drop))?)
    }

    pub(super) fn add_address(&self, cache: &Cache, address: &Address) -> Result<SourceView> {
        let (known, was_cached) = (self.source_addresses()?, cache.has(address));
        let checkout = cache.latest(address)?;
        let contents = cache.contents(&checkout);
        if contents.offers.is_empty() && contents.elsewhere.is_empty() {
            let error = checkout.lacks(None, &contents);
            if !was_cached {
                cache.forget(address)?;
            }
            return Err(error.into());
        }
        let address = checkout.address;
        let is_same = |it: &&Address| {
            it.same_place(&address)
                && (&it.path, &it.reference) == (&address.path, &address.reference)
        };
        let same =
            known.iter().find(is_same).filter(|it| it.url().is_some() == address.url().is_some());
        if same.is_none() {
            self.added().update(|added| {
                added.sources.retain(|it| *it != address);
                added.sources.push(address.clone());
                Ok(())
            })?;
        }
        self.sources_changed();
        Ok(self.source_view(cache, same.unwrap_or(&address)))
    }

    /// The user's own first, in the order in which they were added.
    pub(crate) fn source_addresses(&self) -> Result<Vec<Address>> {
        let built_in = Address::of(SourcePlace::BuiltIn);
        Ok(self.added().read()?.sources.into_iter().chain([built_in]).collect())
    }

    /// By its address, in any spelling, or by the last part of that.
    pub(super) fn added_source(&self, text: &str) -> Result<Address> {
        let all = self.source_addresses()?;
        let typed = Address::typed(text, &self.environment)
            .ok()
            .or_else(|| self.environment.expand(text.as_ref())?.to_str()?.parse().ok());
        let ways: [&dyn Fn(&Address) -> bool; 3] = [
            &|it| it.to_string() == text || Some(it) == typed.as_ref(),
            &|it| {
                typed
                    .as_ref()
                    .is_some_and(|typed| typed.reference.is_none() && typed.same_place(it))
            },
            &|it| it.short_name() == text,
        ];
        for is_meant in ways {
            match &all.iter().filter(|it| is_meant(it)).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok((*only).clone()),
                several => {
                    let list: Vec<_> = several.iter().map(ToString::to_string).collect();
                    let message = tr!("source-ambiguous", name = text, sources = list.join_items());
                    return Err(Error::invalid(message));
                }
            }
        }
        Err(Error::not_found(tr!("source-not-added", name = text))
            .with_hint(tr!("source-list-hint")))
    }

    /// What a source has without the network.
    pub(super) fn held(
        &self,
        cache: &Cache,
        address: &Address,
    ) -> Result<(Checkout, Arc<Contents>)> {
        let unfetched = || tr!("source-not-fetched", source = address.to_string());
        let checkout = cache.pinned(address)?.ok_or_else(|| Error::not_found(unfetched()))?;
        let known = lock(&self.sources.contents).get(address).cloned();
        // Another process may fetch a plugin without moving the marketplace's pin.
        let known = known.filter(|(commit, contents)| {
            Some(commit) == checkout.commit.as_ref()
                && contents.elsewhere.is_empty()
                && contents.offers.iter().all(|it| it.checkout.root == checkout.root)
        });
        let contents = known.map_or_else(|| Arc::new(cache.contents(&checkout)), |known| known.1);
        if let Some(commit) = checkout.commit.clone() {
            lock(&self.sources.contents).insert(address.clone(), (commit, contents.clone()));
        }
        Ok((checkout, contents))
    }

    pub(crate) fn sources_changed(&self) {
        self.monitor.emit(CoreEvent::SourcesChanged);
    }

    fn source_view(&self, cache: &Cache, address: &Address) -> SourceView {
        let (checkout, contents) = match self.held(cache, address) {
            Ok((checkout, contents)) => (Some(checkout), contents),
            Err(error) => {
                (None, Arc::new(Contents { problems: vec![error.message], ..Contents::default() }))
            }
        };
        SourceView {
            address: address.to_string(),
            name: address.short_name(),
            kind: match address.place {
                SourcePlace::Git(_) => SourceKind::Git,
                SourcePlace::Folder(_) => SourceKind::Folder,
                SourcePlace::Archive(_) => SourceKind::Archive,
                SourcePlace::BuiltIn => SourceKind::BuiltIn,
            },
            layout: contents.layout,
            fetched_at: checkout.as_ref().and_then(|it| Some(it.fetched_at?.as_second())),
            commit: checkout.and_then(|it| it.commit),
            skills: contents.offers.len(),
            plugins_elsewhere: contents
                .elsewhere
                .iter()
                .map(|it| plugin_view(address, it))
                .collect(),
            problems: contents.problems.clone(),
        }
    }

    fn added(&self) -> DataFile<Added> {
        DataFile::new(self.data.path.join("sources.json"))
    }
}

pub(super) fn plugin_view(source: &Address, plugin: &PluginElsewhere) -> SourcePlugin {
    SourcePlugin {
        name: plugin.name.clone(),
        description: plugin.description.clone(),
        source: source.to_string(),
        address: plugin.address.to_string(),
    }
}
