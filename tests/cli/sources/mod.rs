//! `source`, `search` and `export`, and sources given to `doctor` and `audit`.

mod addresses;
mod archives;
mod export;
mod fetching;
mod judging;
mod layouts;
mod search;

use serde_json::Value;

use crate::install::{exists, sm};
use crate::support::upstream::Upstream;
use crate::support::{TestHome, column, named};

/// `acme/skills`, with `pdf` and `tides`.
fn acme(home: &TestHome) -> Upstream<'_> {
    let acme = home.upstream("acme/skills");
    acme.skill("skills/pdf").skill("skills/tides").publish();
    acme
}

/// What `search` finds in one source.
#[track_caller]
fn catalog_of(home: &TestHome, source: &str) -> Value {
    home.run(&["search", "--source", source, "--json"]).success().json()
}

#[track_caller]
fn offered(home: &TestHome, source: &str) -> String {
    column(&catalog_of(home, source)["skills"], "name").join(" ")
}

/// No source is listed but the built-in one, and the cache holds nothing of any other.
#[track_caller]
fn assert_nothing_was_kept(home: &TestHome) {
    assert_eq!(column(&home.json(&["source", "list"])["sources"], "address"), ["built-in"]);
    let cached = home.path("data/sources").read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = cached.map(|it| it.file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with("built-in"));
    assert_eq!(names, [""; 0]);
}
