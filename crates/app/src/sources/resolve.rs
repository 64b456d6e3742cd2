//! From what a person typed to the skills that they meant.

use skillmark_catalog::ErrorKind;
use skillmark_catalog::sources::Contents;
use skillmark_messages::Join;

use super::{Address, Cache, Checkout, Offer};
use crate::naming::{like, suggestion};
use crate::{App, Error, Result, tr};

#[derive(Debug, Clone)]
pub struct Resolved {
    pub checkout: Checkout,
    /// Never empty. Each has a checkout of its own, as a plugin may live in another repository.
    pub offers: Vec<Offer>,
    /// What was passed over, or used in place of what could not be fetched.
    pub notes: Vec<String>,
}

impl App {
    /// `text` is a source, or the name of a skill in one of the user's. `skills` names skills or
    /// plugins in it; with none, all are meant.
    pub fn resolve_source(&self, text: &str, skills: &[String]) -> Result<Resolved> {
        let cache = self.source_cache();
        let typed = Address::typed(text, &self.environment);
        if Address::is_bare_name(text) {
            // A folder that happens to have the name, and holds no skill, is not what was meant.
            let has_skills =
                |it: &Address| cache.latest(it).is_ok_and(|it| !it.offers().is_empty());
            if !typed.as_ref().is_ok_and(has_skills) {
                return self.resolve_name(&cache, text.trim(), skills);
            }
        }
        let (checkout, note) = self.fetch_unless_added(&cache, &typed?)?;
        let mut resolved = self.choose(&cache, checkout, skills)?;
        resolved.notes.extend(note);
        Ok(resolved)
    }

    /// What a person typed: an address, or the short name of one of their sources.
    pub fn address_of(&self, text: &str) -> Result<Address> {
        Address::typed(text, &self.environment).or_else(|error| {
            let added = Address::is_bare_name(text).then(|| self.added_source(text).ok());
            added.flatten().ok_or_else(|| error.into())
        })
    }

    /// An added source stays at its pin until it is refreshed. Any other is fetched, or else taken
    /// from the cache, with a note that says so.
    pub(super) fn fetch_unless_added(
        &self,
        cache: &Cache,
        address: &Address,
    ) -> Result<(Checkout, Option<String>)> {
        let added = self.source_addresses().unwrap_or_default();
        if added.iter().any(|it| it.whole() == address.whole()) {
            return Ok((cache.get(address)?, None));
        }
        match cache.latest(address) {
            Err(error) if error.kind == ErrorKind::Unreachable => {
                let checkout = cache.pinned(address)?.ok_or_else(|| error.clone())?;
                let commit = format!("{:.7}", checkout.commit.as_deref().unwrap_or_default());
                Ok((checkout, Some(tr!("source-offline", cause = error.message, commit = commit))))
            }
            fetched => Ok((fetched?, None)),
        }
    }

    fn resolve_name(&self, cache: &Cache, name: &str, skills: &[String]) -> Result<Resolved> {
        let (mut having, mut similar, mut unread) = (Vec::new(), Vec::new(), Vec::new());
        let addresses = self.source_addresses()?;
        for address in &addresses {
            match self.held(cache, address) {
                Ok((checkout, contents)) if has(&contents, name) => {
                    having.push((checkout, contents))
                }
                Ok((_, contents)) => {
                    similar.extend(like(name, contents.offers.iter().map(|it| it.name.as_str())))
                }
                Err(error) => unread.push(error.message),
            }
        }
        // Two addresses may be parts of one source.
        having.dedup_by_key(|(it, contents)| {
            (it.root.clone(), named(contents, name).first().map(|it| it.path.clone()))
        });
        match &having[..] {
            [(checkout, _)] if skills.is_empty() => {
                self.choose(cache, checkout.clone(), &[name.to_owned()])
            }
            [_, _, ..] if skills.is_empty() => {
                let sources: Vec<_> = having.iter().map(|(it, _)| it.address.to_string()).collect();
                let message =
                    tr!("source-name-in-several", name = name, sources = sources.join_items());
                let hint = tr!("source-name-in-several-hint", name = name, source = &sources[0]);
                Err(Error::invalid(message).with_hint(hint))
            }
            _ => match self.added_source(name) {
                Ok(address) => self.choose(cache, cache.get(&address)?, skills),
                Err(_) if !having.is_empty() => {
                    Err(Error::invalid(tr!("source-name-with-skills", name = name)))
                }
                Err(_) => {
                    let hint: Vec<_> = suggestion(&similar)
                        .into_iter()
                        .chain(unread)
                        .chain([tr!("source-name-unknown-hint")])
                        .collect();
                    let message =
                        tr!("source-name-unknown", name = name, added = addresses.len() - 1);
                    Err(Error::not_found(message).with_hint(hint.join_sentences()))
                }
            },
        }
    }

    /// A plugin in another repository is fetched only when it is named.
    fn choose(&self, cache: &Cache, checkout: Checkout, skills: &[String]) -> Result<Resolved> {
        let mut contents = cache.contents(&checkout);
        let is_named = |plugin: &str| {
            checkout.address.path == plugin
                || skills.iter().any(|it| {
                    it.split(':').next() == Some(plugin) && named(&contents, it).is_empty()
                })
        };
        let wanted: Vec<_> = contents.elsewhere.iter().filter(|it| is_named(&it.name)).collect();
        if !wanted.is_empty() {
            wanted.into_iter().try_for_each(|plugin| cache.fetch_plugin(plugin).map(drop))?;
            contents = cache.contents(&checkout);
        }
        if skills.is_empty() {
            let others = contents.take_unlisted();
            if contents.offers.is_empty() {
                return Err(checkout.lacks(None, &contents).into());
            }
            let unlisted = others
                .first()
                .map(|it| tr!("source-unlisted", count = others.len(), name = &it.name));
            let count = contents.elsewhere.len();
            let unfetched = contents
                .elsewhere
                .first()
                .map(|it| tr!("source-plugins-unfetched", count = count, name = &it.name));
            let notes = contents.problems.into_iter().chain(unfetched).chain(unlisted).collect();
            return Ok(Resolved { checkout, offers: contents.offers, notes });
        }
        let mut offers: Vec<Offer> = Vec::new();
        for name in skills {
            let found = named(&contents, name);
            if found.is_empty() {
                return Err(checkout.lacks(Some(name), &contents).into());
            }
            if found.len() > 1 && found.iter().all(|it| it.name == found[0].name) {
                let paths: Vec<_> = found.iter().map(|it| it.path.as_str()).collect();
                let message =
                    tr!("source-skill-ambiguous", name = name, paths = paths.join_items());
                return Err(Error::invalid(message)
                    .with_hint(tr!("source-skill-ambiguous-hint", path = paths[0])));
            }
            for offer in found {
                if !offers.iter().any(|it| it.folder() == offer.folder()) {
                    offers.push(offer.clone());
                }
            }
        }
        Ok(Resolved { checkout, offers, notes: Vec::new() })
    }
}

fn has(contents: &Contents, name: &str) -> bool {
    !named(contents, name).is_empty() || contents.elsewhere.iter().any(|it| it.name == name)
}

/// By name, else as `plugin:name`, by path, by folder, or all those of a plugin.
fn named<'a>(contents: &'a Contents, name: &str) -> Vec<&'a Offer> {
    let ways: [&dyn Fn(&Offer) -> bool; 5] = [
        &|it| it.name.eq_ignore_ascii_case(name),
        &|it| {
            name.split_once(':') == it.plugin.as_deref().map(|plugin| (plugin, &*it.name))
                && it.plugin.is_some()
        },
        &|it| it.path == name.trim_matches('/'),
        &|it| std::path::Path::new(&it.path).ends_with(name) && !name.is_empty(),
        &|it| it.plugin.as_deref() == Some(name),
    ];
    let mut found =
        ways.into_iter().map(|way| contents.offers.iter().filter(|it| way(it)).collect());
    found.find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
}
