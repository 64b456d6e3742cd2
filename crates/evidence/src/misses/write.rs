//! Adding and closing entries. Every other line stays as it is.

use jiff::Timestamp;

use super::{Miss, MissLog, bullet, heading_id, lines_outside_examples};

/// What a new `MISSES.md` opens with.
pub const EMPTY_LOG: &str = "\
# Misses

Each time this skill gets something wrong, log it here. A miss is fixed once an eval guards it.
";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NewMiss {
    pub date: Timestamp,
    pub what: String,
    pub should_have: String,
    pub source: String,
}

/// Adds an open entry to the text of a log, and returns its id.
pub fn append(log: &mut String, miss: &NewMiss) -> String {
    // Headings that could not be read keep their numbers too.
    let ids = lines_outside_examples(log).into_iter().filter_map(|(_, line)| heading_id(line));
    let highest = ids.filter_map(|(id, _)| id[1..].parse::<u64>().ok()).max().unwrap_or(0);
    let id = format!("m{}", u128::from(highest) + 1);
    while !log.is_empty() && !log.ends_with("\n\n") {
        log.push('\n');
    }
    let if_set = |label, text: &str| (!text.trim().is_empty()).then(|| field(label, text));
    let lines = [
        Some(format!("## {id} · {} · open", miss.date.strftime("%F"))),
        Some(field("What happened", &miss.what)),
        if_set("Should have", &miss.should_have),
        Some(field("Fix", "")),
        Some(field("Eval", "")),
        if_set("Source", &miss.source),
    ];
    log.extend(lines.into_iter().flatten().map(|line| line + "\n"));
    id
}

/// The log with `miss`, one of its own entries, fixed and guarded by `eval`.
pub fn close(log: &str, miss: &Miss, eval: &str, commit: Option<&str>) -> String {
    let mut lines: Vec<_> = log.split('\n').map(|line| vec![line.to_owned()]).collect();
    let at = |number: u32| number as usize - 1;
    let heading = &mut lines[at(miss.line)][0];
    if let Some(start) = heading.to_ascii_lowercase().rfind("open").filter(|_| !miss.is_fixed) {
        heading.replace_range(start..start + "open".len(), "fixed");
    }

    let below = lines_outside_examples(log).into_iter().skip_while(|(it, _)| *it <= miss.line);
    let entry: Vec<_> = below.take_while(|(_, line)| !MissLog::ends_entry(line)).collect();
    let last_field = entry.iter().rposition(|(_, line)| bullet(line).is_some());
    let from_last_field = last_field.map_or(&[][..], |index| &entry[index..]);
    let wrapped = from_last_field.iter().skip(1).take_while(|it| it.1.starts_with([' ', '\t']));
    let end = wrapped.last().or(from_last_field.first()).map_or(miss.line, |(number, _)| *number);
    let labelled = |label: &'static str| {
        let fields = entry.iter().filter_map(|(number, line)| Some((at(*number), bullet(line)?)));
        fields.filter(move |(_, (name, _))| name == label).map(|(index, (_, text))| (index, text))
    };

    let mut added = Vec::new();
    match (commit, labelled("fix").next()) {
        (None, _) => {}
        (Some(commit), None) => added.push(field("Fix", commit)),
        (Some(commit), Some((index, old))) => {
            let is_prose = !old.trim().bytes().all(|byte| byte.is_ascii_hexdigit());
            let text = if is_prose { format!("{commit}; {old}") } else { commit.to_owned() };
            set_value(&mut lines[index][0], old, &text);
        }
    }
    let mut evals = labelled("eval");
    match evals.next() {
        Some((index, old)) => set_value(&mut lines[index][0], old, eval),
        None => added.push(field("Eval", eval)),
    }
    evals.for_each(|(index, old)| set_value(&mut lines[index][0], old, ""));
    lines[at(end)].extend(added);
    lines.concat().join("\n")
}

fn field(label: &str, text: &str) -> String {
    format!("- {label}: {}", one_line(text)).trim_end().to_owned()
}

/// Keeps the bullet and the label as their author wrote them.
fn set_value(line: &mut String, old: &str, new: &str) {
    let label = &line[..line.len() - old.len()];
    *line = format!("{label} {}", one_line(new)).trim_end().to_owned();
}

/// So that no text can forge an entry or a field.
pub(super) fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
