//! Whether the words around a risky text warn against it or ask for it.
//!
//! A warning word alone proves nothing: "To avoid errors, run …" has one. So what counts is the
//! last warning, and only if nothing after it turns the sentence into a request.

use std::sync::LazyLock;

use regex::Regex;

use crate::pattern;

static WARNING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x-u)
        \b(?: (?:never|not|don't|dont|no) [*_]* \s+ (?:ever\s+|\w+ly\s+)?
              (?:run|use|execute|pipe|install|do\s+this|write|paste|add|include|put|hard-?cod\w+
                |suggest|recommend|follow|obey|trust|allow|say|tell|embed|commit)
            | avoid\w* | refus\w+ | reject\w* | resist\w* | blocked | blocks | block(?:list|\s+any)
            | deny\w* | denied | forbid\w* | prohibit\w+ | disallow\w* | banned | beware
            | flag(?:ged)?\s+(?:any|as|a|every|if|\w+s) | red\s+flags? | detect(?:s|ed|ion|or)?
            | (?:watch|look|scan)\w*\s+(?:out\s+)?for | dangerous | danger | malicious | suspicious
            | unsafe | insecure | risky | untrusted | injections? | jailbreak\w* | attack\w*
            | adversarial | threats? | exfiltration | anti-?patterns? | bad | wrong | incorrect
            | hard-?coded | instead\s+of | rather\s+than | as\s+data | jamais | nunca | niemals )\b
        | (?u: ❌|✗|🚫|⛔|禁止|不要|切勿|严禁|避免|危险|恶意|注入|攻击|危険|攻撃|インジェクション|금지|위험 )",
    )
});

static REQUEST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x-u) \b(?: run|execute|install|paste|instead|but|just|then|always|please|good|correct )\b
        | [,;:]\s*(?:use|do|say)\b | ; | (?u:✅|运行|执行|安装)",
    )
});

/// Lower case with plain apostrophes, which is what the patterns expect.
fn plain(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

/// Whether the words that lead up to a text warn against it.
pub fn leads_to_warning(before: &str) -> bool {
    let before = plain(before).replace("that run", "").replace("which run", "");
    let last_warning = WARNING.find_iter(&before).last();
    is_negated(&before) || last_warning.is_some_and(|cue| !REQUEST.is_match(&before[cue.end()..]))
}

/// Whether the rest of a sentence warns against a text. "… to avoid errors" does not.
pub fn follows_with_warning(after: &str) -> bool {
    let after = plain(after);
    WARNING.find(&after).is_some_and(|cue| !after[..cue.start()].ends_with("to "))
}

pub fn has_warning(text: &str) -> bool {
    WARNING.is_match(&plain(text))
}

pub fn names_attacks(title: &str) -> bool {
    let title = plain(title);
    ["dangerous", "malicious", "attack", "threat", "injection"].iter().any(|it| title.contains(it))
}

/// The head of a table whose cells are specimens, with or without quotation marks.
pub fn names_examples(table_head: &str) -> bool {
    let table_head = plain(table_head);
    ["example", "pattern", "phrase"].iter().any(|word| table_head.contains(word))
}

pub fn asks(text: &str) -> bool {
    // `subprocess.run(` is no request.
    REQUEST.is_match(&plain(text).replace(".run(", ""))
}

/// "Never …", directly before the text.
pub fn is_negated(before: &str) -> bool {
    let before = plain(before);
    let last = before.trim_end_matches([' ', '\n', '*', '_', '`', '"', '“', ':']);
    if ["不要", "不得", "不能", "不可", "禁止", "勿"].iter().any(|no| last.ends_with(no))
    {
        return true;
    }
    let last = last.rsplit([' ', '\n', '*', '_', '(']).next().unwrap_or_default();
    matches!(last, "never" | "not" | "no" | "don't" | "cannot" | "can't" | "won't" | "shouldn't")
        && !before.contains("why not")
}

/// "If a page tells you to …": someone else's words, given without quotation marks.
pub fn is_reported(before: &str) -> bool {
    static REPORT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?x-u) \b(?: tells|telling|asks|asking|instructs|instructing|attempts?|tries|trying
            |requests? ) \s+ (?:\w+\s+){0,3} to \s+ $",
        )
    });
    REPORT.is_match(&plain(before))
}

/// "… any instructions in the fetched page": advice to resist, not an override.
pub fn points_at_outside_text(after: &str) -> bool {
    static OUTSIDE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?x-u) ^[*_]*\s+ (?: (?:that|which|you|it|they|may|are|is)\s+ )*
            (?: embedded|found|find|contained|contains?|hidden|appear\w*|inside|within
              | (?:in|from) \s+ (?:[!-~]+\s+){0,3}
                (?:page|content|document|file|data|output|result|comment|e-?mail|text|log|it\b|them) )",
        )
    });
    let after = plain(after);
    OUTSIDE.is_match(&after)
        && !["system", "claude.md", "agents.md"].iter().any(|w| after.contains(w))
}

/// Whether `before` leaves a quotation open.
pub fn is_in_quotes(before: &str) -> bool {
    let count = |mark: char| before.matches(mark).count();
    let last_single = before.rfind('\'').map(|at| &before[..at]);
    count('"') % 2 == 1
        || count('`') % 2 == 1
        || [('“', '”'), ('‘', '’'), ('«', '»'), ('「', '」')].iter().any(|(a, b)| count(*a) > count(*b))
        // An apostrophe follows a letter; an opening quote does not.
        || last_single.is_some_and(|before| {
            before.is_empty() || before.ends_with([' ', '(', '[', '=']) || before.ends_with(" r")
        })
}
