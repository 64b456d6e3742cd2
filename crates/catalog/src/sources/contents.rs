//! All that a source offers, with the plugins that its marketplace keeps in other repositories.

use super::survey::{MARKETPLACE_LAYOUT, Reader};
use super::{Cache, Checkout, Offer, PluginElsewhere};
use crate::Result;

/// What a source has for the part of it that its address names.
#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub offers: Vec<Offer>,
    /// `tree`, `index` or `marketplace`.
    pub layout: Option<&'static str>,
    /// A marketplace's plugins in other repositories, which have not been fetched.
    pub elsewhere: Vec<PluginElsewhere>,
    /// What was passed over, and why.
    pub problems: Vec<String>,
}

impl Contents {
    /// Takes out, and returns, the skills that lie beside a marketplace's plugins.
    pub fn take_unlisted(&mut self) -> Vec<Offer> {
        let has_plugins =
            !self.elsewhere.is_empty() || self.offers.iter().any(|it| it.plugin.is_some());
        if self.layout != Some(MARKETPLACE_LAYOUT) || !has_plugins {
            return Vec::new();
        }
        self.offers.extract_if(.., |it| it.plugin.is_none()).collect()
    }
}

impl Cache {
    /// With the skills of those plugins in other repositories that have been fetched.
    pub fn contents(&self, checkout: &Checkout) -> Contents {
        let (survey, path) = (checkout.survey(), &checkout.address.path);
        let mut contents = Contents {
            offers: checkout.offers(),
            layout: Some(survey.layout),
            ..Contents::default()
        };
        if path.is_empty() || contents.offers.is_empty() {
            contents.problems.clone_from(&survey.problems);
        }
        for plugin in survey.elsewhere.iter().filter(|it| path.is_empty() || it.name == *path) {
            let held = match &plugin.commit {
                Some(commit) => self.held(&plugin.address, commit),
                None => self.pinned(&plugin.address),
            };
            match held {
                Ok(Some(held)) => {
                    let mut reader = Reader::new(&held.root);
                    let found = reader.plugin(&held.address.path, &plugin.entry, false);
                    contents.offers.extend(found.into_iter().map(|found| held.offer(found)));
                    contents.problems.extend(reader.problems);
                }
                Ok(None) => contents.elsewhere.push(plugin.clone()),
                Err(error) => contents.problems.push(error.message),
            }
        }
        contents
    }

    /// Fetches a marketplace's plugin from its own repository, at the commit that the marketplace names.
    pub fn fetch_plugin(&self, plugin: &PluginElsewhere) -> Result<Checkout> {
        match &plugin.commit {
            Some(commit) => self.at(&plugin.address, commit),
            None => self.latest(&plugin.address),
        }
    }

    /// A marketplace's plugins in other repositories, fetched or not.
    pub fn plugins_elsewhere(&self, checkout: &Checkout) -> Vec<PluginElsewhere> {
        checkout.survey().elsewhere.clone()
    }
}
