//! What must hold of each parser, whatever it reads. A check panics when something does not.
//!
//! The app's tests compile this module too, and run it on every file in `fuzz/inputs`.

mod frontmatter;
mod misses;
mod plans;
mod regions;
mod signers;
mod streams;
mod text;

pub type Check = fn(&[u8]);

pub const ALL: [(&str, Check); 7] = [
    ("frontmatter", frontmatter::check),
    ("misses", misses::check),
    ("plans", plans::check),
    ("regions", regions::check),
    ("signers", signers::check),
    ("streams", streams::check),
    ("text", text::check),
];

fn decoded(input: &[u8]) -> String {
    skillmark_skill::text::Text::decode(input.to_vec()).value
}

/// For a target with two inputs: what is before the first zero byte, and what is after it.
fn halves(input: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = input.splitn(2, |&byte| byte == 0);
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

#[track_caller]
fn assert_is_line_of(text: &str, line: u32) {
    assert!((1..=text.split('\n').count()).contains(&(line as usize)), "there is no line {line}");
}
