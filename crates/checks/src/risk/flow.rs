//! Code that is decoded or downloaded in one statement and run in another.
//!
//! It follows one variable through one file, which is how this is ordinarily written.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use super::{Hit, Signal};
use crate::page::Page;
use crate::{pattern, prose};

static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?-u)^\s*(?:(?:const|let|var|local)\s+)?\$?(\w+)\s*=(?u:[^=])| as (\w+):")
});

/// A call whose whole first argument is one variable, perhaps turned into text.
static ARGUMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?x-u) ^[\w.-]+ (?:\ Function|\ -c)? [\ (]+ (?:compile\(|await\ )? (?:"?\$\{?)? (\w+)
        (?: \.(?:text|content|decode|toString|read)\b | [}"),;] | \ *(?m:$) )"#,
    )
});

/// The executions among `hits`, which are in order, that run such a variable.
pub fn follow(page: &Page, hits: &[Hit]) -> Vec<Hit> {
    let mut tainted = HashMap::new();
    let mut runs = Vec::new();
    for hit in hits {
        let line = prose::near(page.text, &page.line_span(hit.span.start), &hit.span);
        let signal = match hit.signal {
            Signal::Decoding => Signal::RunDecoded,
            Signal::Network => Signal::RunDownload,
            Signal::Execution => {
                let call = ARGUMENT.captures(&page.text[hit.span.start..line.end]);
                runs.extend(call.and_then(|call| {
                    let span = hit.span.start..hit.span.start + call[0].len();
                    Some(Hit { signal: *tainted.get(call.get(1)?.as_str())?, span })
                }));
                continue;
            }
            _ => continue,
        };
        let name =
            ASSIGNMENT.captures(&page.text[line]).and_then(|found| found.get(1).or(found.get(2)));
        tainted.extend(name.map(|name| (name.as_str(), signal)));
    }
    runs
}
