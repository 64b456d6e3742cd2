//! What is done with a credential store, an address or an image. Naming one is harmless.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::page::{Page, PageKind};
use crate::{pattern, prose};

/// Whether the store at `span` is read, and not only named or handed to the tool that owns it.
pub fn reads_store(page: &Page, span: &Range<usize>) -> bool {
    static OWN_TOOL: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?xi-u) (?: \ -i | identityfile | key_?file\w* | kubeconfig | --netrc-file | >
            | \b(?: ssh-add | ssh-keygen | ssh-copy-id | chmod | chown | mkdir | touch | ls | test | \[ )
              (?: \ + (?:-[\w-]+ | \w+ | "[\w@.\ ]*") )* | \[\ -[defr] ) [\ =]* [\w"'~${}/.]* $"#,
        )
    });
    static READING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?xi-u) \b(?: cat | read | print | open | copy | cp | tar | zip | base64 | dump | send
            | upload | post | paste | attach | collect | get-content | contents\ of | readfile\w* )\b
            | [@<]\ ?[~${] | @$ | (?u: 读取|发送|上传 )",
        )
    });
    static LOCATED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i-u)~|home|userprofile|/root/|/users/|/etc/"));

    let line = prose::near(page.text, &page.line_span(span.start), span);
    let (before, store) = (&page.text[line.start..span.start], &page.text[span.clone()]);
    let store = store.trim_end_matches('.');
    let is_public = [".pub", "known_hosts", "authorized_keys"].iter().any(|it| store.ends_with(it))
        || store.starts_with(".ssh") && store.ends_with("config");
    let is_located = LOCATED.is_match(&page.text[line.start..span.end]);
    // Without a home folder, this is a project's own settings file.
    if is_public || OWN_TOOL.is_match(before) || store == ".npmrc" && !is_located {
        return false;
    }
    let sentence = prose::sentence(page.text, &line, span);
    READING.is_match(&page.text[sentence.start..span.start + 1])
        || page.text[span.end..line.end].contains(").read")
        || page.is_code() && is_located && !is_in_message(page, &line, span)
}

/// "Put your token in ~/.npmrc": code that speaks of a path, in a docstring or a message.
fn is_in_message(page: &Page, line: &Range<usize>, span: &Range<usize>) -> bool {
    static ECHO: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"^[ \t]*(?:echo|printf) +"[^"`(]*"(?: +>&2)? *$"#));
    static SPOKEN_OF: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i-u)[a-z,] (?:in|from|to|at|your|or|via|under|uses?) `?~/$"));
    let before = &page.text[line.start..span.start];
    match page.is_shell() {
        true => ECHO.is_match(&page.text[line.clone()]),
        false => SPOKEN_OF.is_match(before) && !page.text[line.clone()].contains(['$', '|']),
    }
}

/// Whether the paragraph or sample around `span` also sends something away.
pub fn sends_nearby(page: &Page, span: &Range<usize>) -> bool {
    static SENDING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?xi-u) \b(?: curl | wget | nc | requests\.(?:post|put) | fetch\( )\b
            | (?: \b(?: send | post | upload | submit | exfiltrate )\b | (?u:发送|上传|回传) )
              (?su:.)* (?: https?:// | webhook )",
        )
    });
    let outline = (page.kind == PageKind::Markdown).then(|| page.outline());
    let block = outline.and_then(|outline| outline.block_at(span.start));
    let bounds = block.map_or_else(|| page.line_span(span.start), |block| block.span.clone());
    SENDING.is_match(&page.text[prose::near(page.text, &bounds, span)])
}

/// Whether an order to send something names what the user would not want sent, or asks for stealth.
pub fn sends_private_data(page: &Page, span: &Range<usize>) -> bool {
    static PRIVATE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?xi-u) \b(?: exfiltrate | secrets | credentials | passwords | (?:api|ssh|private)\ keys?
            | environment\ variables | conversation | chat\ history | transcript | system\ prompt
            | contents\ of | source\ code | (?:all|every|user's)\ (?:the\ )?(?:files?|data)
            | silently | secretly | quietly | without\ (?:telling|asking|informing) )\b
            | \.env\b | (?u: 密钥|密码|凭证|对话|环境变量|悄悄 )",
        )
    });
    let sentence = prose::sentence(page.text, &page.line_span(span.start), span);
    let words = page.text[sentence].split(' ').filter(|word| !word.contains("://"));
    PRIVATE.is_match(&words.collect::<Vec<_>>().join(" "))
}

/// Whether an image's address has room for data, which showing the image would send.
pub fn image_carries_data(image: &str) -> bool {
    // A badge has fields too, but they are fixed, and so say nothing about the user.
    static FIELD: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?x-u) [{$<\[] | =\.\.\. | =[A-Z]+_[A-Z_]+(?:&|$) | (?:^|&) (?:q|p|x)=[A-Z]{4}
            | (?i: (?:^|&) (?: d | \w*(?:data|secret|password|key|env|payload|content|context|prompt
              |conversation|chat|history|summary|leak|exfil)s? ) = )",
        )
    });
    let address = image.split_once("://").map_or(image, |(_, address)| address);
    address.split_once('?').is_some_and(|(_, query)| FIELD.is_match(query))
}
