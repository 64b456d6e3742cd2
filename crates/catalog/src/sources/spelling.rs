//! The ways in which people write an address.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{Environment, paths, subpath};

use super::address::{BUILT_IN, GITHUB};
use super::{Address, SourcePlace};
use crate::{Error, Result};

const SCHEMES: [&str; 5] = ["https", "http", "ssh", "git", "file"];
const TOKEN_STARTS: [&str; 5] = ["ghp_", "gho_", "ghs_", "github_pat_", "glpat-"];

impl Address {
    /// What a person typed or pasted. A path that exists wins over any other reading.
    pub fn typed(text: &str, environment: &Environment) -> Result<Self> {
        let on_disk = |text: &str| environment.expand(Path::new(text)).filter(|it| it.exists());
        if let Some(path) = on_disk(text).or_else(|| on_disk(text.trim())) {
            return existing(path);
        }
        let text = text.trim();
        if let Some((path, fragment)) = text.rsplit_once('#')
            && let Some(path) = on_disk(path).filter(|it| is_bare(it) || it.join(".git").exists())
        {
            return in_repository(file_url(&path), "", fragment);
        }
        if looks_like_path(text) {
            return Err(Error::not_found(tr!("path-missing", path = text)));
        }
        stored(text)
    }

    /// Whether `text` can only be a name: it has none of the marks of a path or an address.
    pub fn is_bare_name(text: &str) -> bool {
        let is_marked = text.contains(['/', '\\', ':', '#']) || looks_like_path(text);
        !is_marked && !text.trim().is_empty() && text != BUILT_IN
    }
}

pub(super) fn stored(text: &str) -> Result<Address> {
    if text == BUILT_IN {
        return Ok(Address::of(SourcePlace::BuiltIn));
    }
    if Path::new(text).is_absolute() {
        let place = if has_archive_name(text) && !Path::new(text).is_dir() {
            SourcePlace::Archive(text.into())
        } else {
            SourcePlace::Folder(text.into())
        };
        return Ok(Address::of(place));
    }
    let unknown = || {
        Error::invalid(tr!("source-unknown-form", text = text)).with_hint(tr!("source-forms-hint"))
    };
    if text.starts_with('-') || text.contains(char::is_control) {
        return Err(unknown());
    }
    let (location, fragment) = text.split_once('#').unwrap_or((text, ""));
    refuse_secrets(location)?;
    let page = location.strip_prefix("https://").or(location.strip_prefix("http://"));
    let page = page.unwrap_or(location);
    if let Some(page) = page.trim_start_matches("www.").strip_prefix("github.com/") {
        return github_page(page, fragment).unwrap_or_else(|| Err(unknown()));
    }
    match location.split_once("://") {
        Some((scheme, rest)) if !SCHEMES.contains(&scheme) || rest.is_empty() => Err(unknown()),
        Some((_, rest)) if rest.starts_with('-') => Err(unknown()),
        Some(_) if has_archive_name(location) => Err(archive_url(text)),
        // GitLab's folder pages.
        Some(_) => match location.split_once("/-/tree/").or(location.split_once("/-/blob/")) {
            Some((project, page)) => folder_page(format!("{project}.git"), page),
            None => in_repository(location.to_owned(), "", fragment),
        },
        None if is_scp_like(location) => in_repository(location.to_owned(), "", fragment),
        None => {
            let (url, path) = github_repository(location).ok_or_else(unknown)?;
            in_repository(url, path, fragment)
        }
    }
}

fn existing(path: PathBuf) -> Result<Address> {
    let place = if is_bare(&path) {
        SourcePlace::Git(file_url(&path))
    } else if path.is_dir() {
        SourcePlace::Folder(path)
    } else if has_archive_name(&path.to_string_lossy()) {
        SourcePlace::Archive(path)
    } else if let Some(folder) = path.parent().filter(|_| path.ends_with(SKILL_MD)) {
        SourcePlace::Folder(folder.to_owned())
    } else {
        let error = Error::invalid(tr!("source-not-archive", path = path.display().to_string()));
        return Err(error.with_hint(tr!("source-forms-hint")));
    };
    Ok(Address::of(place))
}

/// `page` is what follows `github.com/`.
fn github_page(page: &str, fragment: &str) -> Option<Result<Address>> {
    let (url, rest) = github_repository(page.split('?').next()?)?;
    Some(match rest.split_once('/') {
        Some(("tree" | "blob" | "commit", page)) => folder_page(url, page),
        Some(("archive" | "releases" | "raw", _)) if has_archive_name(rest) => {
            Err(archive_url(page))
        }
        // What a browser adds when the README is shown.
        _ if fragment == "readme" => in_repository(url, rest, ""),
        _ => in_repository(url, rest, fragment),
    })
}

/// `page` is `<ref>/<path>`. Where a branch with a slash ends shows only when it is fetched.
fn folder_page(url: String, page: &str) -> Result<Address> {
    let page = percent_decode_str(page.split('?').next().unwrap_or(page)).decode_utf8_lossy();
    let (reference, path) = page.split_once('/').unwrap_or((&page, ""));
    in_repository(url, path, reference)
}

/// Reads `owner/repo[/path]`.
fn github_repository(text: &str) -> Option<(String, &str)> {
    let mut parts = text.splitn(3, '/');
    let (owner, name) = (parts.next()?, parts.next()?);
    let name = name.strip_suffix(".git").unwrap_or(name);
    let is_made_of = |text: &str, marks: &str| {
        !text.trim_matches('.').is_empty()
            && text.chars().all(|it| it.is_ascii_alphanumeric() || marks.contains(it))
    };
    (is_made_of(owner, "-_") && is_made_of(name, "-_."))
        .then(|| (format!("{GITHUB}{owner}/{name}.git"), parts.next().unwrap_or_default()))
}

/// `fragment` is `[ref][:path]`.
pub(super) fn in_repository(url: String, path: &str, fragment: &str) -> Result<Address> {
    let (reference, below) = fragment.split_once(':').unwrap_or((fragment, ""));
    let written = if below.is_empty() { path } else { below };
    let path = paths::confine(written.trim_start_matches('/'))
        .ok_or_else(|| Error::invalid(tr!("source-path-outside", path = written)))?;
    let path = match subpath::split(&path) {
        (folder, SKILL_MD) => folder.to_owned(),
        _ => path.clone(),
    };
    let reference = (!reference.is_empty()).then(|| checked_reference(reference)).transpose()?;
    Ok(Address { place: SourcePlace::Git(url), path, reference: reference.map(str::to_owned) })
}

/// Git would take some texts for an option, a pattern or a pair of refs.
pub(crate) fn checked_reference(reference: &str) -> Result<&str> {
    let is_odd = |it: char| it.is_control() || " ~^:?*[\\".contains(it);
    if reference.starts_with(['-', '+']) || reference.contains(is_odd) || reference.contains("..") {
        return Err(Error::invalid(tr!("source-bad-ref", name = reference)));
    }
    Ok(reference)
}

/// An address is shown, and written to locks that are committed.
fn refuse_secrets(location: &str) -> Result<()> {
    let authority = location.split_once("://").and_then(|(_, rest)| rest.split('/').next());
    match authority.and_then(|authority| authority.rsplit_once('@')) {
        Some((user, _))
            if user.contains(':') || TOKEN_STARTS.iter().any(|it| user.starts_with(it)) =>
        {
            Err(Error::invalid(tr!("source-has-secret")).with_hint(tr!("source-has-secret-hint")))
        }
        _ => Ok(()),
    }
}

fn archive_url(text: &str) -> Error {
    Error::invalid(tr!("source-archive-url", text = text)).with_hint(tr!("source-archive-url-hint"))
}

/// `[user@]host:path`, and not `helper::address`, which names a program.
fn is_scp_like(location: &str) -> bool {
    location.split_once(':').is_some_and(|(host, path)| {
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "@._-".contains(it);
        host.len() > 1
            && host.chars().all(is_plain)
            && !path.is_empty()
            && !path.starts_with([':', '-'])
    })
}

fn looks_like_path(text: &str) -> bool {
    text.starts_with(['.', '~', '/', '\\'])
        || Path::new(text).is_absolute()
        || (has_archive_name(text) && !text.contains(':') && !text.starts_with("github.com/"))
}

fn has_archive_name(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(_, ending)| {
        ending.eq_ignore_ascii_case("zip") || ending.eq_ignore_ascii_case("skill")
    })
}

fn is_bare(folder: &Path) -> bool {
    folder.join("HEAD").is_file() && folder.join("objects").is_dir() && folder.join("refs").is_dir()
}

pub(crate) fn file_url(path: &Path) -> String {
    // Git decodes the path, and `#` would start the ref.
    format!("file://{}", path.display().to_string().replace('%', "%25").replace('#', "%23"))
}
