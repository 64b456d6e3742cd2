//! The skill's place in its source as that is today.

use std::path::Path;

use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{paths, subpath};

use crate::install::extras::in_own_folder;
use crate::sources::{Address, Cache, Checkout, Offer};
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Target {
    /// At the tip of [`Self::branch`].
    pub checkout: Checkout,
    /// `None` for a source that is no repository.
    pub branch: Option<String>,
    /// `None` if the source lacks the skill.
    pub offer: Option<Offer>,
    /// The skill's folder in the source.
    pub path: String,
}

impl Target {
    /// Fetches the branch that `address` follows, or the default one if it names a tag or a commit.
    pub fn find(cache: &Cache, address: &Address, path: Option<&str>, name: &str) -> Result<Self> {
        let (checkout, branch) = match address.url() {
            Some(_) => {
                let (branch, tip) = branch_of(cache, address)?;
                (cache.at(&address.whole(), &tip)?, Some(branch))
            }
            None => (cache.latest(address)?, None),
        };
        let usual = match address.path.as_str() {
            "" => format!("skills/{name}"),
            path if Path::new(path).ends_with(name) => path.to_owned(),
            folder => format!("{folder}/{name}"),
        };
        let offer = checkout.offer_at(path.unwrap_or(&usual), name);
        let path = offer.as_ref().map_or(usual, |offer| offer.path.clone());
        Ok(Self { checkout, branch, offer, path })
    }

    /// Where a file of the installed skill came from: a catalog may install it under another name.
    pub(super) fn original_of(&self, installed: &str) -> String {
        let moved = self.offer.as_ref().and_then(|offer| {
            let manifest = offer.manifest.as_ref()?;
            if installed == SKILL_MD {
                let is_stand_in = !offer.folder().join(SKILL_MD).exists();
                return paths::confine(manifest.files.prompt.as_ref().filter(|_| is_stand_in)?);
            }
            manifest.install.values().find_map(|tool| {
                let is_here = |to| in_own_folder(manifest, to).is_some_and(|it| it == installed);
                let supporting = tool.supporting.iter().find(|(_, to)| is_here(to));
                supporting.and_then(|(from, _)| paths::confine(from)).or_else(|| {
                    let root = in_own_folder(manifest, tool.bundle_root.as_ref()?)?;
                    paths::relative(Path::new(installed), Path::new(&root))
                })
            })
        });
        moved.unwrap_or_else(|| installed.to_owned())
    }

    /// From the root of the source.
    pub(super) fn path_of(&self, file: &str) -> String {
        subpath::join(&self.path, file)
    }

    /// Writing it would replace a link or a folder, or put a file inside another.
    pub(super) fn is_in_the_way(&self, path: &str) -> bool {
        let on_disk = |path: &Path| self.checkout.root.join(path);
        let mut above = Path::new(path).ancestors().skip(1).take_while(|it| *it != Path::new(""));
        let itself = on_disk(Path::new(path));
        itself.is_symlink()
            || itself.is_dir()
            || above.any(|folder| on_disk(folder).is_symlink() || on_disk(folder).is_file())
    }
}

/// The branch's name and its tip.
fn branch_of(cache: &Cache, address: &Address) -> Result<(String, String)> {
    let mirror = cache.mirror(address)?;
    let followed = format!("refs/heads/{}", address.reference.as_deref().unwrap_or("HEAD"));
    let listing = mirror.list(mirror.url, &["HEAD", &followed])?;
    let listing = listing.map_err(|complaint| mirror.unreachable(&complaint))?;
    let rows = || listing.lines().filter_map(|line| line.split_once('\t'));
    let default = || rows().find(|(_, name)| *name == "HEAD")?.0.strip_prefix("ref: ");
    let branch = rows().map(|(_, name)| name).find(|name| *name == followed).or_else(default);
    let no_branch = || Error::not_found(tr!("source-no-head", source = address.to_string()));
    let branch = branch.ok_or_else(no_branch)?;
    let tip = mirror.fetch_reference(Some(branch))?.ok_or_else(no_branch)?;
    Ok((branch.trim_start_matches("refs/heads/").to_owned(), tip))
}
