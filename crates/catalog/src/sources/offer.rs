//! A skill that a source has.

use std::path::PathBuf;

use skillmark_messages::tr;
use skillmark_skill::listing::Listing;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::tree::{self, Tree};
use skillmark_skill::{Skill, paths};

use super::{Address, Cache, Checkout, Manifest};
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Offer {
    /// Safe to use as a folder's name.
    pub name: String,
    pub description: String,
    /// Its folder, from the root of [`Self::checkout`]. Empty for the root.
    pub path: String,
    pub version: Option<String>,
    pub plugin: Option<String>,
    pub manifest: Option<Manifest>,
    /// Why it cannot be installed. [`Self::files`] then fails with these words.
    pub fault: Option<String>,
    /// Where its files are: for a marketplace's plugin, that may be another repository.
    pub checkout: Checkout,
}

impl Offer {
    pub fn folder(&self) -> PathBuf {
        self.checkout.root.join(&self.path).components().collect()
    }

    /// An address that means this skill alone, where its kind of source allows one.
    pub fn address(&self) -> Address {
        let whole = self.checkout.address.whole();
        if whole.url().is_some() { Address { path: self.path.clone(), ..whole } } else { whole }
    }

    /// As they would be installed. A link is read as its target, which must be in the source.
    pub fn files(&self) -> Result<Tree> {
        self.require_no_fault()?;
        let read = tree::read(&self.folder(), Some(&self.checkout.root));
        // The listing has the better words for a link that leads out.
        let mut files = read.or_else(|cause| self.listing().and(Err(Error::invalid(cause))))?;
        if !files.contains_key(SKILL_MD) {
            let prompt = self.prompt().and_then(|prompt| files.get(&prompt).cloned());
            files.insert(SKILL_MD.to_owned(), prompt.ok_or_else(|| self.lacks_prompt())?);
        }
        Ok(files)
    }

    /// The skill that it would be once installed.
    pub fn skill(&self) -> Result<Skill> {
        let mut listing = self.listing()?;
        // Installed, a link becomes a file.
        listing.outside_links.clear();
        listing.files.iter_mut().for_each(|file| file.is_link = false);
        let mut skill = Skill::from_listing(&listing);
        if skill.file(SKILL_MD).is_none() {
            let main = self.files()?.remove(SKILL_MD).ok_or_else(|| self.lacks_prompt())?;
            skill.assume_file(SKILL_MD, main.bytes.to_vec());
        }
        skill.dir.set_file_name(&self.name);
        skill.skipped.clear();
        Ok(skill)
    }

    /// Fails, before any file is opened, if a link leads out of the source.
    pub fn listing(&self) -> Result<Listing> {
        self.require_no_fault()?;
        let listing = Listing::of(&self.folder());
        let mut links = listing.outside_links.iter();
        match links.find(|(_, target)| !target.starts_with(&self.checkout.root)) {
            Some((path, target)) => Err(Error::refused(tr!(
                "source-link-outside",
                path = format!("{}/{path}", self.name),
                target = target.display().to_string()
            ))),
            None => Ok(listing),
        }
    }

    fn require_no_fault(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), |fault| Err(Error::invalid(fault)))
    }

    fn prompt(&self) -> Option<String> {
        paths::confine(self.manifest.as_ref()?.files.prompt.as_ref()?)
    }

    fn lacks_prompt(&self) -> Error {
        let file = self.prompt().unwrap_or_else(|| SKILL_MD.to_owned());
        Error::invalid(tr!("source-no-prompt", name = &self.name, file = file))
    }
}

impl Cache {
    /// A folder that holds the skill as it would be installed, for commands that judge folders.
    pub fn as_installed(&self, offer: &Offer) -> Result<PathBuf> {
        let (listing, folder) = (offer.listing()?, offer.folder());
        let is_plain = listing.link_targets.is_empty() && listing.skipped.is_empty();
        if is_plain && folder.ends_with(&offer.name) && folder.join(SKILL_MD).is_file() {
            return Ok(folder);
        }
        let files = offer.files()?;
        let digest = tree::digest(&files);
        let holder = self.home(&offer.checkout.address).join(format!(".judged-{}", &digest[..16]));
        let copy = holder.join(&offer.name);
        tree::write_scratch(&files, &copy).map_err(|error| Error::writing(&copy, &error))?;
        Ok(copy)
    }
}

#[cfg(test)]
mod tests {
    use skillmark_skill::Environment;
    use skillmark_skill::tree::TreeFile;

    use super::*;

    #[test]
    fn the_copy_that_is_judged_follows_a_change_of_mode() {
        let scratch = tempfile::tempdir().unwrap();
        let cache = Cache::new(scratch.path().join("cache"), Environment::default());
        let source = scratch.path().join("not-its-name");
        for is_executable in [true, false] {
            let main = TreeFile::plain("---\nname: tea\n---\n");
            let script = TreeFile { is_executable, ..TreeFile::plain("echo steep\n") };
            let files = Tree::from([(SKILL_MD.into(), main), ("steep.sh".into(), script)]);
            tree::write_scratch(&files, &source).unwrap();

            let offer = Checkout::of_folder(&source).unwrap().offers().remove(0);
            let judged = cache.as_installed(&offer).unwrap();
            assert_eq!(tree::read(&judged, None), tree::read(&source, None));
            std::fs::remove_dir_all(&source).unwrap();
        }
    }
}
