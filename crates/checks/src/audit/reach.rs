//! The hosts that a text contacts and the variables that it reads.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::{Capabilities, Place};
use crate::page::Page;
use crate::pattern;
use crate::risk::{Hit, Signal};

/// Addresses that name a format and are never fetched.
const NAMESPACES: &[&str] = &["www.w3.org", "schemas.", "json-schema.org", "purl.org", "ns."];

/// Set by the shell or the agent, and no secret.
const AMBIENT: &str = "HOME PATH PWD OLDPWD USER SHELL TMPDIR IFS RANDOM SECONDS LINENO OPTARG \
    OPTIND OSTYPE PIPESTATUS REPLY UID EUID NF NR ARGUMENTS";

pub fn add(page: &Page, hits: &[(Hit, Place)], can: &mut Capabilities) {
    let live = hits.iter().filter(|(_, place)| *place != Place::Quotation);
    let mut contacts_hosts = false;
    for (hit, place) in live {
        let text = &page.text[hit.span.clone()];
        match (hit.signal, place) {
            (_, Place::Instruction) if page.is_code() => {}
            (Signal::Network, Place::LiveScript | Place::OnLoad) => contacts_hosts = true,
            (Signal::Network | Signal::Transfer, _) => can.hosts.extend(hosts(text).map(|it| it.1)),
            (Signal::Variable, _) if page.text[hit.span.end..].starts_with(" = ") => {}
            (Signal::Variable, _) => can.variables.extend(variable(text)),
            _ => {}
        }
    }
    // An address is seldom on the line that uses it. A hook may be nothing but an address.
    if contacts_hosts || page.is_code() && page.text.starts_with("http") {
        let used = hosts(page.text).filter(|(start, _)| !page.is_comment(*start));
        can.hosts.extend(used.map(|(_, host)| host));
    }
    if page.is_shell() {
        can.variables.extend(shell_variables(page.text).map(str::to_owned));
    }
}

/// Each with where its address starts.
fn hosts(text: &str) -> impl Iterator<Item = (usize, String)> {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i-u)(?:https?|wss?|ftp)://(?:[\w.:%${}-]{1,100}@)?([a-z0-9][a-z0-9.-]*)")
    });
    let hosts = ADDRESS.captures_iter(text).filter_map(|address| address.get(1));
    let hosts =
        hosts.map(|it| (it.start(), it.as_str().trim_end_matches('.').to_ascii_lowercase()));
    hosts.filter(|(_, host)| !NAMESPACES.iter().any(|namespace| host.starts_with(namespace)))
}

/// The name at the end of `os.environ["NAME"]`, if there is one.
fn variable(access: &str) -> Option<String> {
    let mut words = access.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let name = words.rfind(|word| !word.is_empty())?;
    (name != "ENV" && !name.contains(char::is_lowercase)).then(|| name.to_owned())
}

/// The upper-case names that a script uses before it sets them.
fn shell_variables(script: &str) -> impl Iterator<Item = &str> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?-u)\$\{?([A-Z][A-Z0-9_]+)|\b(?:([A-Z][A-Z0-9_]+)=(?:"?\$\{?([A-Z][A-Z0-9_]+))?|(?:for|read(?: -r)?) ([A-Z][A-Z0-9_]+))"#,
        )
    });
    let mut set: HashSet<_> = AMBIENT.split(' ').collect();
    NAME.captures_iter(script).filter_map(move |found| {
        let name = |group| found.get(group).map(|name| name.as_str());
        let read = name(1).or(name(3)).filter(|name| !set.contains(name));
        set.extend(name(2).or(name(4)));
        read.filter(|name| {
            !name.starts_with("BASH_") && !name.starts_with("CLAUDE_") || name.contains("TOKEN")
        })
    })
}
