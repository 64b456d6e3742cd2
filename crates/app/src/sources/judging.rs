//! Lets `doctor` and `audit` be given a source where they take a path.

use std::path::{Path, PathBuf};

use skillmark_skill::Problem;

use super::{Address, Resolved};
use crate::{App, Error, Result, tr};

/// What to do with `owner/repo`, which may as well be a mistyped path.
pub enum Doubtful<'a> {
    Fetch,
    /// It is given the repository's URL.
    Ask(&'a dyn Fn(&str) -> bool),
}

#[derive(Debug, Default)]
pub struct JudgedPaths {
    /// Each source is replaced by the folders of its skills.
    pub paths: Vec<PathBuf>,
    /// Some lie in the cache, and so must not be changed.
    pub has_sources: bool,
    /// The skills that cannot be read, and so cannot pass.
    pub faults: Vec<Problem>,
    pub notes: Vec<String>,
}

impl App {
    /// A folder keeps its meaning, and so does what is neither there nor plainly a source.
    pub fn paths_to_judge(
        &self,
        arguments: &[PathBuf],
        doubtful: &Doubtful,
    ) -> Result<JudgedPaths> {
        let mut judged = JudgedPaths::default();
        for argument in arguments {
            match self.source_meant(argument, doubtful)? {
                Some(source) => self.add_to_judge(&mut judged, source),
                None => judged.paths.push(argument.clone()),
            }
        }
        judged.unless_all_faulty()
    }

    /// For text that can only mean a source.
    pub(crate) fn source_to_judge(&self, text: &str) -> Result<JudgedPaths> {
        let mut judged = JudgedPaths::default();
        self.add_to_judge(&mut judged, self.resolve_source(text, &[])?);
        judged.unless_all_faulty()
    }

    fn add_to_judge(
        &self,
        judged: &mut JudgedPaths,
        Resolved { checkout, offers, notes }: Resolved,
    ) {
        let (cache, source) = (self.source_cache(), checkout.address.to_string());
        let commit = format!("{:.7}", checkout.commit.as_deref().unwrap_or_default());
        judged.has_sources = true;
        judged.notes.push(tr!("source-judging", source = source, commit = commit));
        judged.notes.extend(notes);
        for offer in offers {
            match cache.as_installed(&offer) {
                Ok(folder) => judged.paths.push(folder),
                Err(error) => judged.faults.push(Problem::new(offer.folder(), error.message)),
            }
        }
    }

    /// A source is resolved as for `install`, so the version judged is the one that it would take.
    fn source_meant(&self, argument: &Path, doubtful: &Doubtful) -> Result<Option<Resolved>> {
        let Some(text) = argument.to_str().filter(|_| !argument.is_dir()) else { return Ok(None) };
        let address = match Address::typed(text, &self.environment) {
            Ok(address) if !address.is_folder() => address,
            Err(error) if is_url(text) => return Err(error.into()),
            _ => return Ok(None),
        };
        let could_be_path = address.url().filter(|_| address.is_remote() && !is_url(text));
        if let (Some(url), Doubtful::Ask(may_fetch)) = (could_be_path, doubtful) {
            if argument.iter().next().is_some_and(|first| Path::new(first).exists()) {
                return Ok(None);
            }
            if !self.source_cache().has(&address) && !may_fetch(url) {
                let error = Error::not_found(tr!("path-missing", path = text));
                return Err(error.with_hint(tr!("source-fetch-hint", url = url)));
            }
        }
        self.resolve_source(text, &[]).map(Some)
    }
}

impl JudgedPaths {
    fn unless_all_faulty(self) -> Result<Self> {
        match self.faults.first().filter(|_| self.paths.is_empty()) {
            Some(fault) => Err(Error::refused(fault.message.clone())),
            None => Ok(self),
        }
    }
}

fn is_url(text: &str) -> bool {
    let has_login = text.split_once(':').is_some_and(|(host, _)| host.contains('@'));
    text.contains("://") || text.starts_with("github.com/") || has_login
}
