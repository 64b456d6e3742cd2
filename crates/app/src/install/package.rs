//! From a source's skill to the files that are installed, and what an audit makes of them.

use std::path::Path;

use skillmark_catalog::install::extras::{arranged, missing_file};
use skillmark_catalog::install::{Package, Provenance, marks_of};
use skillmark_catalog::sources::Offer;
use skillmark_checks::audit::{Acceptances, AuditStatus, audit};
use skillmark_checks::fixes::{Remedy, fixes};
use skillmark_checks::is_valid_name;
use skillmark_skill::agents::Traits;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::resave::resave;
use skillmark_skill::tree::Tree;
use skillmark_skill::{Skill, hash};

use super::InstallSkill;
use crate::authoring::require_valid_name;
use crate::{Error, Result, tr};

/// The skill as it is installed under `name`.
pub fn package(offer: &Offer, name: &str) -> Result<Package> {
    let files = offer.files()?;
    let catalog = offer.manifest.clone().map(|manifest| (manifest, files.clone()));
    if let Some(file) = catalog.as_ref().and_then(|(manifest, _)| missing_file(manifest, &files)) {
        return Err(Error::invalid(tr!("install-file-missing", name = &offer.name, file = file)));
    }
    let tree = offer.manifest.as_ref().map(|it| arranged(it, &files)).unwrap_or(files);
    let tree = if name == offer.name { tree } else { named(tree, name)? };
    let (files, source) = (marks_of(&tree), Provenance::of(offer));
    Ok(Package { name: name.to_owned(), files, tree, source, catalog })
}

/// Some agents know a skill by its `name` field, so under another folder name that changes too.
pub(crate) fn named(mut tree: Tree, name: &str) -> Result<Tree> {
    require_valid_name(name)?;
    let Some(main) = tree.get_mut(SKILL_MD) else { return Ok(tree) };
    let alone = Tree::from([(SKILL_MD.to_owned(), main.clone())]);
    let skill = Skill::from_tree(Path::new(name), &alone);
    if let Some((_, Remedy::Rewrite(text))) = fixes(&skill).find(|(fix, _)| fix.key == "name") {
        let lossy = |line| Error::invalid(tr!("edit-would-lose", path = SKILL_MD, line = line));
        main.bytes = resave(&main.bytes, &text).map_err(|loss| lossy(loss.line))?.into();
    }
    Ok(tree)
}

/// Names to offer when a skill's own is in use: after its source, then numbered.
pub fn other_names(offer: &Offer) -> impl Iterator<Item = String> {
    let slug = |text: &str| {
        let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
    };
    let address = &offer.checkout.address;
    let owner = address.hosted_at().and_then(|(_, path)| Some(path.split_once('/')?.0.to_owned()));
    let origin = offer.plugin.clone().or(owner).unwrap_or_else(|| address.short_name());
    let stem: String = slug(&offer.name).chars().take(56).collect();
    let tails = [origin].into_iter().chain((2..1000).map(|number| number.to_string()));
    tails.map(move |tail| slug(&format!("{stem} {tail}"))).filter(|name| is_valid_name(name))
}

/// What is known of a package before it has a place.
pub fn judged(package: &Package, key: String, accepted: &Acceptances) -> InstallSkill {
    // What a manifest sends elsewhere is installed too, even if the skill's folder leaves it out.
    let mut files = package.catalog.as_ref().map(|(_, files)| files.clone()).unwrap_or_default();
    files.extend(package.tree.clone());
    let skill = Skill::from_tree(Path::new(&package.name), &files);
    let scorecard = audit(&skill, accepted);
    let risks = scorecard.risks();
    let marks = package.files.iter().flat_map(|(path, mark)| [path, &mark.sha256]);
    InstallSkill {
        key,
        name: package.name.clone(),
        source: Some(package.source.address.to_string()),
        commit: package.source.commit.clone(),
        version: package.source.version.clone(),
        files: package.tree.len() as u32,
        digest: hash::parts(marks),
        fails_audit: risks.iter().any(|risk| risk.status == AuditStatus::Fail),
        risks,
        abilities: scorecard.capabilities.summary(),
        traits: Traits::of(&skill),
        ..InstallSkill::default()
    }
}
