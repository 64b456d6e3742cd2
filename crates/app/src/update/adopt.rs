//! Taking over a skill that another installer put here, or that was copied by hand.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use skillmark_catalog::install::{Installation, Package, Provenance, Reach, marks_of};
use skillmark_catalog::sources::{Address, Offer};
use skillmark_catalog::update::Copies;
use skillmark_catalog::update::adoption::{Found, record_extras};
use skillmark_catalog::update::ancestor::{self, AdoptionProof, Ancestor};
use skillmark_catalog::update::foreign::Listed;
use skillmark_changes::ChangeSet;
use skillmark_messages::Join;
use skillmark_skill::tree::Tree;

use super::{AdoptionPreview, UpdateOutcome};
use crate::install::package;
use crate::{App, Error, Result, shown, tr};

/// A skill that Skillmark has no record of.
#[derive(Debug, Clone)]
pub struct Adoptee {
    pub name: String,
    pub(super) project: Option<PathBuf>,
    pub(super) listed: Option<Listed>,
}

pub struct AdoptionPlan {
    pub preview: AdoptionPreview,
    set: ChangeSet,
    record: Installation,
    base: Tree,
    latest: Package,
}

impl App {
    /// It fetches the source: `from`, or else the one that the lock names.
    pub fn plan_adoption(&self, adoptee: &Adoptee, from: Option<&Address>) -> Result<AdoptionPlan> {
        let (name, listed, agents) = (&adoptee.name, adoptee.listed.as_ref(), self.agents());
        let reach = Reach::new(&agents, adoptee.project.as_deref());
        let tools = listed.map(|it| it.list("tools")).unwrap_or_default();
        let found = Found::of(&reach, name, &tools)?;
        if found.places.is_empty() && tools.is_empty() {
            return Err(Error::not_found(tr!("adopt-no-folder", name = name)));
        }
        let offer = self.find_in_source(adoptee, from)?;
        let Ancestor { proof, offer: installed, files } =
            ancestor::find(&self.stoppable_cache(), &offer, listed, &found.files)?;
        // The other installers keep a skill's `name` as it is, whatever its folder is called.
        let as_is = |offer: &Offer| package(offer, &offer.name);
        let (latest, installed) =
            (package(&offer, name)?, installed.as_ref().map(as_is).transpose()?);
        if found.places.is_empty() && installed.is_none() {
            let error = Error::refused(tr!("adopt-no-folder", name = name));
            return Err(error.with_hint(tr!("adopt-install-hint")));
        }
        let (source, base) = match &installed {
            Some(package) => (package.source.clone(), package.tree.clone()),
            None => (Provenance { commit: None, version: None, ..latest.source.clone() }, files),
        };
        let commit = source.commit.clone();
        let project = adoptee.project.clone();
        let mut record =
            Installation::new(name.clone(), project, Some(source), marks_of(&base), self.now());
        let mut set = ChangeSet::new("adopt", tr!("adopt-summary", name = name));
        let mut edited = Copies { folders: Vec::new(), files: found.files.clone() }.drift(&base);
        if installed.is_none() {
            let unknown = found.files.keys().filter(|it| latest.tree.contains_key(*it));
            edited = unknown.filter(|path| !base.contains_key(*path)).cloned().collect();
        }
        let passed_over =
            found.passed_over.iter().map(|it| tr!("adopt-passed-over", path = shown(it)));
        let notes = passed_over.collect();
        let added = found.take_over(&mut set, &reach, &mut record, listed, installed.as_ref())?;
        edited.retain(|path| !added.contains(path));
        if let Some(listed) = listed {
            record_extras(&reach, &mut record, listed, installed.as_ref().unwrap_or(&latest));
        }
        self.records().save(&mut set, std::slice::from_ref(&record))?;

        let extras: BTreeSet<_> = record.extras.iter().map(|extra| extra.describe()).collect();
        let preview = AdoptionPreview {
            name: name.clone(),
            project: adoptee.project.as_deref().map(shown),
            source: latest.source.address.to_string(),
            proof,
            explanation: explanation(proof, commit.as_deref()),
            commit,
            places: record.places.iter().map(|place| shown(&place.path)).collect(),
            extras: extras.into_iter().collect(),
            edited,
            added,
            has_update: latest.files != record.files,
            notes,
        };
        Ok(AdoptionPlan { preview, set, record, base, latest })
    }

    pub fn apply_adoption(&self, plan: &AdoptionPlan) -> Result<UpdateOutcome> {
        let operation = self.apply_installing(&plan.set, &[&plan.base])?;
        self.note_own_write(&plan.record.copies().map(Path::to_owned).collect::<Vec<_>>());
        let now = self.now().as_second();
        if let Err(error) = self.change_checks(|it| it.note(&plan.record, Ok(&plan.latest), now)) {
            tracing::warn!(%error, "an adopted skill's update will show only after a check");
        }
        self.rescan();
        Ok(operation.into())
    }

    fn find_in_source(&self, adoptee: &Adoptee, from: Option<&Address>) -> Result<Offer> {
        let (name, listed) = (&adoptee.name, adoptee.listed.as_ref());
        let address = match from {
            Some(address) => Some(address.clone()),
            None => listed.map(Listed::address).transpose()?.flatten(),
        };
        let address = address.ok_or_else(|| {
            let error = Error::invalid(tr!("adopt-no-source", name = name));
            error.with_hint(tr!("adopt-from-hint", name = name))
        })?;
        let cache = self.stoppable_cache();
        let checkout = cache.latest(&address)?;
        let called = listed.map_or(name, |listed| &listed.at.key);
        let by_lock = listed.and_then(Listed::path).and_then(|it| checkout.offer_at(&it, called));
        let contents = cache.contents(&checkout);
        let is_meant = |offer: &&Offer| {
            [name, called].contains(&&offer.name)
                || !address.path.is_empty() && offer.path == address.path
        };
        match (by_lock, &contents.offers.iter().filter(is_meant).collect::<Vec<_>>()[..]) {
            (Some(offer), _) => Ok(offer),
            (None, [offer]) => Ok((*offer).clone()),
            (None, []) => Err(checkout.lacks(Some(name), &contents).into()),
            (None, several) => {
                let paths: Vec<_> = several.iter().map(|it| it.address().to_string()).collect();
                Err(Error::invalid(tr!("adopt-several", name = name, sources = paths.join_items())))
            }
        }
    }
}

fn explanation(proof: AdoptionProof, commit: Option<&str>) -> String {
    let version = commit.map_or_else(
        || tr!("adopt-present-version"),
        |it| tr!("adopt-commit", commit = format!("{it:.7}")),
    );
    match proof {
        AdoptionProof::LockHash => tr!("adopt-proof-lock-hash", version = version),
        AdoptionProof::SameFiles => tr!("adopt-proof-same-files", version = version),
        AdoptionProof::VersionNumber => tr!("adopt-proof-version-number", version = version),
        AdoptionProof::None => tr!("adopt-proof-none"),
    }
}
