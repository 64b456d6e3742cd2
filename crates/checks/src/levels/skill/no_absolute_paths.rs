use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use skillmark_messages::tr;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::page::{Page, has_extension, is_authored};
use crate::prose::excerpt;
use crate::risk::{Exemptions, is_warned_against};

pub const RULE: Rule = Rule {
    id: "no-absolute-paths",
    severity: Severity::Fail,
    bad: "Read /Users/ada/tea-timer/teas.csv first.",
    good: "Read teas.csv, in this skill’s folder, first.",
    check,
};

const EXTENSIONS: &[&str] = &[
    "md", "mdx", "txt", "mjs", "cjs", "js", "ts", "py", "sh", "bash", "zsh", "rb", "json", "yaml",
    "yml", "toml",
];

/// Homes that are the same on every runner or sandbox, and stand-ins for the reader's name.
const NOBODYS_HOMES: &str = "runner claude ubuntu linuxbrew node vscode codespace ec2-user vagrant \
    jovyan oai sandbox agent app appuser nonroot deploy jenkins circleci travis gitpod site \
    shared public default user username user-name user_name you me name someone example demo test foo xxx x";

/// Folders of Windows and of common tools, and stand-ins.
const NOBODYS_WINDOWS_FOLDERS: &str = "windows program programdata temp tmp tools msys64 cygwin64 \
    path folder example foo";

fn check(context: &Context, report: &mut Report) {
    let pages = context.pages().filter(|page| has_extension(page.path, EXTENSIONS));
    for page in pages.filter(|page| is_authored(page.path) && !page.is_test()) {
        let mut paths = personal_paths(page.text).peekable();
        if paths.peek().is_none() {
            continue;
        }
        let exemptions = Exemptions::of(page);
        let (exempt, live): (Vec<_>, Vec<_>) =
            paths.filter(|path| !is_warned_against(page, path)).partition(|p| exemptions.cover(p));
        for (line, path) in first_on_each_line(page, &exempt) {
            report
                .info(tr!("check-exempted", text = excerpt(path)))
                .at(page.path, line)
                .fix(tr!("check-exempted-fix"));
        }
        if let [(line, path), others @ ..] = first_on_each_line(page, &live).as_slice() {
            report
                .fail(tr!("check-absolute-path", path = excerpt(path), lines = others.len() + 1))
                .at(page.path, *line);
        }
    }
}

fn first_on_each_line<'a>(page: &Page<'a>, paths: &[Range<usize>]) -> Vec<(u32, &'a str)> {
    let located = |path: &Range<usize>| (page.line_at(path.start), &page.text[path.clone()]);
    let mut lines: Vec<_> = paths.iter().map(located).collect();
    lines.dedup_by_key(|(line, _)| *line);
    lines
}

fn personal_paths(text: &str) -> impl Iterator<Item = Range<usize>> {
    static ROOT: LazyLock<Regex> =
        LazyLock::new(|| crate::pattern(r"(?-u)/Users/\w|/home/\w|:\\\\?[A-Za-z]"));
    ROOT.find_iter(text).filter_map(|root| {
        let is_windows = root.as_str().starts_with(':');
        let before = &text[..root.start()];
        let before = match is_windows {
            true => before.strip_suffix(|drive: char| drive.is_ascii_uppercase())?,
            false => before,
        };
        let opens = |c: char| c.is_whitespace() || "\"'`(=:,[{<".contains(c);
        if !before.chars().next_back().is_none_or(opens) {
            return None;
        }
        let rest = &text[root.start() + 1..];
        let length = rest.find(|c| opens(c) || ")]}>;|".contains(c)).unwrap_or(rest.len());
        let path = &text[before.len()..root.start() + 1 + length];
        let is_personal = if is_windows { is_personal_on_windows } else { is_personal_on_unix };
        let without_full_stop = path.strip_suffix('.').filter(|it| !it.ends_with('.'));
        let end = before.len() + without_full_stop.unwrap_or(path).len();
        is_personal(path).then_some(before.len()..end)
    })
}

fn is_personal_on_unix(path: &str) -> bool {
    path.split('/').nth(2).is_some_and(is_somebodys_name)
}

fn is_personal_on_windows(path: &str) -> bool {
    // In `"A:\nB"`, a label is followed by a line break.
    if let [drive, b':', b'\\', b'n' | b't' | b'r', rest @ ..] = path.as_bytes()
        && !(b"CDE".contains(drive) && rest.first().is_some_and(u8::is_ascii_lowercase))
    {
        return false;
    }
    let mut folders = path.split(['\\', '/']).filter(|folder| !folder.is_empty()).skip(1);
    match folders.next() {
        Some(top) if top.eq_ignore_ascii_case("users") => {
            folders.next().is_some_and(is_somebodys_name)
        }
        top => top.is_some_and(|top| !is_one_of(top, NOBODYS_WINDOWS_FOLDERS)),
    }
}

fn is_somebodys_name(name: &str) -> bool {
    let is_stand_in = name.starts_with(['%', '$', '.', '*'])
        || name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("your"));
    // `/Users/42` and `/home/index.html` are routes of a web site.
    let is_route =
        name.bytes().all(|b| b.is_ascii_digit()) || has_extension(name, &["html", "php"]);
    !is_stand_in && !is_route && !is_one_of(name, NOBODYS_HOMES)
}

fn is_one_of(name: &str, names: &str) -> bool {
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name.trim_end_matches(['.', '\\'])))
}
