//! The paths that tasks touch, and when two of them collide.

use std::collections::BTreeSet;

/// One spelling for each path. A final `/` stays, as it tells a reader that a folder is meant.
pub(crate) fn normalise(written: &str) -> String {
    let written = written.trim().trim_matches('`').trim().replace('\\', "/");
    let mut parts = Vec::new();
    for part in written.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    if parts.is_empty() {
        return if written.is_empty() { written } else { ".".into() };
    }
    let slash = |is_there| if is_there { "/" } else { "" };
    [slash(written.starts_with('/')), &parts.join("/"), slash(written.ends_with('/'))].concat()
}

/// Whether `outer` is `inner` or a folder above it. Both are normalised.
pub(crate) fn covers(outer: &str, inner: &str) -> bool {
    let rest = inner.strip_prefix(outer.trim_end_matches('/'));
    outer == "." || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// What both lists reach, each by its narrower name.
pub(crate) fn shared(ours: &[String], theirs: &[String]) -> Vec<String> {
    let pairs = ours.iter().flat_map(|one| theirs.iter().map(move |other| (one, other)));
    let narrower = pairs.filter_map(|(one, other)| {
        covers(one, other).then_some(other).or(covers(other, one).then_some(one))
    });
    narrower.cloned().collect::<BTreeSet<_>>().into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_path_agree() {
        for written in
            ["./src/a b.rs", "src//a b.rs", "`src/a b.rs`", r"src\a b.rs", "x/../src/a b.rs"]
        {
            assert_eq!(normalise(written), "src/a b.rs");
        }
        assert_eq!(["./src/", "./", "../a", ""].map(normalise), ["src/", ".", "../a", ""]);
    }

    #[test]
    fn a_folder_covers_its_contents_and_not_its_namesakes() {
        assert!(covers("src/", "src/a.rs") && covers("src", "src/") && covers(".", "a"));
        assert!(!covers("src", "src2/a.rs") && !covers("src/a.rs", "src"));
    }
}
