//! Searching the sources. It uses no network, and judges only the skills that it shows.

use std::collections::HashSet;

use skillmark_catalog::sources::Contents;
use skillmark_skill::hash;

use super::added::plugin_view;
use super::{Address, CatalogPage, CatalogQuery, Offer};
use crate::{App, Error, Result, tr};

/// An offer, with the address of the source that lists it.
pub(super) type Listed<'a> = (&'a Address, &'a Offer);

impl App {
    pub fn catalog(&self, query: &CatalogQuery) -> Result<CatalogPage> {
        let addresses = match &query.source {
            Some(source) => vec![self.added_source(source)?],
            None => self.source_addresses()?,
        };
        let (cache, mut held, mut problems) = (self.source_cache(), Vec::new(), Vec::new());
        for address in addresses {
            match self.held(&cache, &address) {
                Ok((_, contents)) => held.push((address, contents)),
                Err(error) => problems.push(error.message),
            }
        }
        let sources: Vec<_> =
            held.iter().map(|(address, contents)| (address, &**contents)).collect();
        Ok(CatalogPage { problems, ..self.page_of(&sources, query) })
    }

    /// Searches one source, which need not have been added and is fetched if it was not.
    pub fn search_source(&self, text: &str, query: &CatalogQuery) -> Result<CatalogPage> {
        let cache = self.source_cache();
        let (checkout, note) = self.fetch_unless_added(&cache, &self.address_of(text)?)?;
        let contents = cache.contents(&checkout);
        let page = self.page_of(&[(&checkout.address, &contents)], query);
        Ok(CatalogPage { problems: note.into_iter().chain(contents.problems).collect(), ..page })
    }

    /// The version that a card showed. It is gone once its source has moved on.
    pub fn offer_by_id(&self, id: &str) -> Result<Offer> {
        Ok(self.listed_by_id(id)?.1)
    }

    pub(super) fn listed_by_id(&self, id: &str) -> Result<(Address, Offer)> {
        let cache = self.source_cache();
        let found = self.source_addresses()?.into_iter().find_map(|address| {
            let (_, contents) = self.held(&cache, &address).ok()?;
            Some((address, contents.offers.iter().find(|offer| id_of(offer) == id)?.clone()))
        });
        found.ok_or_else(|| Error::not_found(tr!("source-offer-gone")))
    }

    fn page_of(&self, sources: &[(&Address, &Contents)], query: &CatalogQuery) -> CatalogPage {
        let search = query.search.to_lowercase();
        let words: Vec<_> = search.split_whitespace().collect();
        let (mut matches, mut plugins, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for &(address, contents) in sources {
            for offer in contents.offers.iter().filter(|offer| seen.insert(offer.folder())) {
                let about = [&offer.description, offer.plugin.as_deref().unwrap_or_default()];
                matches
                    .extend(rank(&words, &offer.name, &about).map(|rank| (rank, (address, offer))));
            }
            let is_match = |name, about| rank(&words, name, &[about]).is_some();
            let matching =
                contents.elsewhere.iter().filter(|it| is_match(&it.name, &it.description));
            plugins.extend(matching.map(|plugin| plugin_view(address, plugin)));
        }
        // Stable, so that a source's skills stay together and in order.
        matches.sort_by_key(|(rank, _)| *rank);
        let shown = matches.iter().skip(query.offset as usize).take(query.limit as usize);
        let shown: Vec<Listed> = shown.map(|(_, listed)| *listed).collect();
        CatalogPage {
            total: matches.len(),
            skills: self.cards_of(&shown),
            plugins,
            problems: Vec::new(),
        }
    }
}

pub(super) fn id_of(offer: &Offer) -> String {
    hash::bytes(offer.folder().as_os_str().as_encoded_bytes())[..16].to_owned()
}

/// The lowest is the best: the very name, then how many words the name lacks. `None` is no match.
fn rank(words: &[&str], name: &str, about: &[&str]) -> Option<(bool, usize)> {
    let (name, about) = (name.to_lowercase(), about.join("\n").to_lowercase());
    let elsewhere: Vec<_> = words.iter().filter(|word| !name.contains(**word)).collect();
    elsewhere
        .iter()
        .all(|word| about.contains(**word))
        .then(|| (name != words.join("-"), elsewhere.len()))
}
