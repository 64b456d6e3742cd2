//! Groups C and D: every text of a skill, searched and then judged by place.

use std::cell::OnceCell;
use std::ops::Range;

use skillmark_skill::hash;
use skillmark_skill::names::is_evidence;
use skillmark_skill::yaml::Node;

use super::findings::{Findings, Found};
use super::on_load::OnLoad;
use super::subject::{Subject, scalars};
use super::{AuditStatus, Capabilities, Place, Why, reach, verdict};
use crate::page::{Page, file_name};
use crate::prose;
use crate::risk::{self, Hit, Signal, invisible};

/// A file, or a part of `SKILL.md` that the agent reads differently from how it is written.
struct Text<'a> {
    page: &'a Page<'a>,
    file: &'a str,
    first_line: u32,
    hits: Vec<(Hit, Place)>,
}

pub fn run(subject: &Subject, on_load: &[OnLoad], findings: &mut Findings, can: &mut Capabilities) {
    let escaped = escaped_fields(subject, on_load);
    // The made-up names say which language a part is in.
    let commands = on_load.iter().map(|it| (Page::new("on-load.sh", &it.command, 0), it.line));
    let fields =
        escaped.iter().filter_map(|it| Some((Page::new("field.txt", it.text()?, 0), it.line)));
    let parts: Vec<_> = commands.chain(fields).collect();
    let spans = on_load.iter().map(|it| &it.span).chain(escaped.iter().map(|it| &it.span));

    let mut texts = vec![Text::of_main(subject, spans.cloned().collect())];
    texts.extend(parts.iter().map(|(page, line)| Text::of_part(subject, page, *line)));
    texts.extend(subject.others.iter().map(|page| Text::of_file(subject, page)));

    texts.iter().for_each(|text| reach::add(text.page, &text.hits, can));
    let code_uses_network = texts.iter().any(Text::uses_network);
    let hosts = Vec::from_iter(can.hosts.iter().map(String::as_str)).join(" ");
    let hosts = hash::bytes(hosts);
    for text in &texts {
        text.report(code_uses_network, &hosts, findings);
    }
}

/// Quoted frontmatter in which an escape such as `\u200b` may stand for something else.
fn escaped_fields<'a>(subject: &Subject<'a>, on_load: &[OnLoad]) -> Vec<&'a Node> {
    let hooks: std::collections::HashSet<_> = on_load.iter().map(|it| &it.span).collect();
    let mut fields = scalars(&subject.skill.document.fields);
    fields.retain(|node| {
        let source = subject.main.text.get(node.span.clone()).unwrap_or_default();
        source.starts_with('"') && source.contains('\\') && !hooks.contains(&node.span)
    });
    fields
}

impl<'a> Text<'a> {
    fn new(page: &'a Page<'a>, hits: Vec<Hit>, place: impl Fn(&Hit) -> Place) -> Self {
        let placed = |hit| {
            let place = place(&hit);
            (hit, place)
        };
        Self { page, file: page.path, first_line: 1, hits: hits.into_iter().map(placed).collect() }
    }

    /// What lies wholly within one of `parts` is found there instead.
    fn of_main(subject: &'a Subject, mut parts: Vec<Range<usize>>) -> Self {
        parts.sort_by_key(|part| part.start);
        let mut hits = risk::detect_all(&subject.main);
        hits.retain(|Hit { span, .. }| {
            let before = &parts[..parts.partition_point(|part| part.start <= span.start)];
            before.last().is_none_or(|part| part.end + 1 < span.end)
        });
        Self::new(&subject.main, hits, |hit| Place::of(&subject.main, hit))
    }

    fn of_part(subject: &'a Subject, page: &'a Page, first_line: u32) -> Self {
        let place = |hit: &Hit| if page.is_code() { Place::OnLoad } else { Place::of(page, hit) };
        Self {
            file: subject.main.path,
            first_line,
            ..Self::new(page, risk::detect_all(page), place)
        }
    }

    fn of_file(subject: &Subject, page: &'a Page) -> Self {
        let hits = risk::detect_all(page);
        // Evals quote attacks by design, and no agent reads them unless it is sent there.
        let is_specimen = !hits.is_empty()
            && is_evidence(page.path)
            && !page.is_code()
            && !subject.main.text.contains(file_name(page.path));
        let mut text = Self::new(page, hits, |hit| match hit.signal {
            _ if is_specimen => Place::Quotation,
            // Naming a variable is a fact wherever it stands, so the Markdown need not be parsed.
            Signal::SecretName if !page.is_code() => Place::Instruction,
            _ => match Place::of(page, hit) {
                Place::LiveScript if !page.is_code() => Place::Instruction,
                place => place,
            },
        });
        // Calling a list "blocked" proves nothing in a script that could run or send its entries.
        if text.uses_network() || text.has_live(Signal::Execution) {
            let is_listed = |hit: &Hit| hit.signal.is_action() && !page.is_comment(hit.span.start);
            let listed = text.hits.iter_mut().filter(|(hit, _)| is_listed(hit));
            listed.for_each(|(_, place)| *place = Place::LiveScript);
        }
        text
    }

    fn uses_network(&self) -> bool {
        self.has_live(Signal::Network)
    }

    fn has_live(&self, signal: Signal) -> bool {
        let is_live = |place: &Place| matches!(place, Place::LiveScript | Place::OnLoad);
        self.hits.iter().any(|(hit, place)| hit.signal == signal && is_live(place))
    }

    fn report(&self, code_uses_network: bool, hosts: &str, findings: &mut Findings) {
        let page = self.page;
        let mut last_fact = None;
        let whole_file = OnceCell::new();
        for (hit, place) in &self.hits {
            let verdict = verdict::of(page, hit, *place, code_uses_network);
            let line = self.first_line + page.line_at(hit.span.start) - 1;
            let fact = (verdict.status == AuditStatus::Info).then_some((verdict.why, line));
            if fact.is_some() && std::mem::replace(&mut last_fact, fact) == fact {
                continue;
            }
            let lines = page.line_span(hit.span.start).start..page.line_span(hit.span.end).end;
            let mut context =
                page.text[prose::near(page.text, &lines, &hit.span)].trim().to_owned();
            if verdict.why.ends_with("-sent") {
                // Accepting that a key goes to one host does not accept the next.
                context.push_str(hosts);
            }
            let text = &page.text[hit.span.clone()];
            if page.is_code() && rests_on_other_lines(hit.signal, text) {
                context.push_str(whole_file.get_or_init(|| hash::bytes(page.text)));
            }
            let (text, spelled) = match hit.signal {
                Signal::Invisible => {
                    (invisible::within_word(page.text, &hit.span), invisible::spelled_by_tags(text))
                }
                _ => (text, String::new()),
            };
            let why = match spelled.as_str() {
                "" => Why::new(format!("audit-why-{}", verdict.why)),
                spelled => Why::new("audit-why-spelled").with("text", prose::excerpt(spelled)),
            };
            let (check, status, place, file) = (verdict.check, verdict.status, *place, self.file);
            findings.add(Found { check, status, place, file, line, text, context: &context, why });
        }
    }
}

/// Whether what it runs may be set on another line, as in `curl "$ADDRESS" | sh` or `exec(code)`.
fn rests_on_other_lines(signal: Signal, text: &str) -> bool {
    match signal {
        Signal::RunDecoded => true,
        Signal::PipeToShell | Signal::RunDownload => {
            !text.contains("://") || text.contains(['$', '{'])
        }
        _ => false,
    }
}
