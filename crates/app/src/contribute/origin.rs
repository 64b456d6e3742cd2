//! Where a skill came from, and what it was when it came. A source is never guessed.

use std::path::Path;

use skillmark_catalog::contribute::Target;
use skillmark_catalog::sources::{Address, Cache};
use skillmark_catalog::update::{ancestor, foreign};
use skillmark_skill::paths;
use skillmark_skill::tree::Tree;

use crate::library::Entry;
use crate::{App, Error, Result, shown, tr};

pub(super) struct Origin {
    /// What the source calls the skill.
    pub name: String,
    pub target: Target,
    pub base: Option<Tree>,
    pub found_in: String,
    /// It was installed under another name, which was written into its `SKILL.md`.
    pub is_renamed: bool,
}

impl App {
    /// `to` stands in for the source that is on record.
    pub(super) fn origin_of(
        &self,
        cache: &Cache,
        entry: &Entry,
        local: &Tree,
        to: Option<&Address>,
    ) -> Result<Origin> {
        let folder = paths::file_name(&entry.dir);
        let record = self.records().holding(&entry.dir)?;
        if let Some((record, source)) =
            record.as_ref().and_then(|it| Some((it, it.source.as_ref()?)))
        {
            let target = Target::find(
                cache,
                to.unwrap_or(&source.address),
                Some(&source.path),
                &source.skill,
            )?;
            let base = record.base(self.changes.store())?;
            return Ok(Origin {
                base: still_there(&target, &source.skill, to)?.then_some(base),
                name: source.skill.clone(),
                target,
                found_in: to.map_or("skillmark", |_| "given").to_owned(),
                is_renamed: record.name != source.skill,
            });
        }

        let listed = self.listed_elsewhere(entry, &folder)?;
        let recorded = listed.as_ref().map(foreign::Listed::address).transpose()?.flatten();
        let named = entry.origin.as_ref().filter(|_| entry.card.plugin.is_none());
        let recorded = recorded
            .or_else(|| named.and_then(|it| it.url.as_ref().unwrap_or(&it.source).parse().ok()));
        let address = to.or(recorded.as_ref()).ok_or_else(|| {
            Error::refused(tr!("contribute-no-source", name = &folder))
                .with_hint(tr!("contribute-no-source-hint"))
        })?;
        let path = listed.as_ref().and_then(foreign::Listed::path);
        let target = Target::find(cache, address, path.as_deref(), &folder)?;
        still_there(&target, &folder, to)?;
        let found =
            target.offer.as_ref().map(|it| ancestor::find(cache, it, listed.as_ref(), local));
        let base = found.transpose()?.filter(|it| it.offer.is_some()).map(|mut it| {
            it.files.retain(|path, _| ancestor::was_copied(listed.as_ref(), path));
            it.files
        });
        let found_in =
            listed.filter(|_| to.is_none()).map_or("given".to_owned(), |it| shown(&it.at.lock));
        Ok(Origin { name: folder, target, base, found_in, is_renamed: false })
    }

    fn listed_elsewhere(&self, entry: &Entry, folder: &str) -> Result<Option<foreign::Listed>> {
        let Some(origin) = entry.origin.as_ref().filter(|_| entry.card.plugin.is_none()) else {
            return Ok(None);
        };
        let lock = Path::new(&origin.recorded_in);
        let project = lock.parent().filter(|_| lock.ends_with("skills-lock.json"));
        Ok(foreign::listed(project, &self.environment)?.into_iter().find(|it| it.name == folder))
    }
}

/// A skill that its source has dropped is offered again only when the user names that source.
fn still_there(target: &Target, name: &str, to: Option<&Address>) -> Result<bool> {
    if target.offer.is_none() && to.is_none() {
        let source = target.checkout.address.to_string();
        let error = Error::not_found(tr!("contribute-gone", name = name, source = &source));
        return Err(error.with_hint(tr!("contribute-gone-hint", source = source)));
    }
    Ok(target.offer.is_some())
}
