//! Paths inside a skill, a source or a project, as text: `a/b.md`, and empty for the root.
//!
//! Nothing here touches the disk. A stranger's path gets this form from [`crate::paths::confine`].

pub fn join(folder: &str, below: &str) -> String {
    if folder.is_empty() { below.to_owned() } else { format!("{folder}/{below}") }
}

/// A path's folder and its last name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

pub fn folder(path: &str) -> &str {
    split(path).0
}

pub fn file_name(path: &str) -> &str {
    split(path).1
}

/// Outermost first, without the root.
pub fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}

/// What follows `folder` in `path`.
pub fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

/// Whether `path` is `place` or lies in it.
pub fn is_at(path: &str, place: &str) -> bool {
    path == place || below(path, place).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_root_is_the_empty_path() {
        assert_eq!((join("", "a.md").as_str(), split("a.md")), ("a.md", ("", "a.md")));
        assert_eq!(below("a/b.md", ""), Some("a/b.md"));
        assert_eq!(Vec::from_iter(folders_above("a/b/c.md")), ["a", "a/b"]);
    }

    #[test]
    fn a_longer_name_is_another_place() {
        assert!(is_at("tea", "tea") && is_at("tea/pot.md", "tea"));
        assert!(!is_at("teapot/lid.md", "tea"));
    }
}
