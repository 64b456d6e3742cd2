mod evidence;
mod form;
mod registry;

use std::fs;

use skillmark_evidence::goldens::Trust;
use skillmark_skill::hash;
use tempfile::TempDir;

use super::*;

const NOW: &str = "2027-02-10T12:00:00Z";
const FRONTMATTER: &str = "---\nname: tea-timer\ndescription: Use when asked about tea.\n---\n";

/// A skill named `tea-timer` in a temporary folder.
struct Sample {
    root: TempDir,
    strict: bool,
}

impl Sample {
    /// Takes the notation of a rule's examples. A body with no frontmatter gets [`FRONTMATTER`].
    fn new(example: &str) -> Self {
        let sample = Self { root: TempDir::new().unwrap(), strict: false };
        let example =
            format!("SKILL.md <==\n{}", expand(example)).replace("==> tea-timer/", "==> ");
        let mut main_hash = String::new();
        for file in example.split("\n==> ") {
            let (path, text) = file.split_once(" <==").unwrap();
            let mut text =
                text.strip_prefix('\n').unwrap_or(text).replace("<its hash>", &main_hash);
            if path == "SKILL.md" {
                text.insert_str(0, if text.starts_with("---") { "" } else { FRONTMATTER });
                main_hash = hash::bytes(&text);
            }
            sample.write(path, text);
        }
        sample
    }

    fn path(&self, path: &str) -> std::path::PathBuf {
        self.root.path().join("tea-timer").join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
        self
    }

    /// Every example of every rule thus also shows that [`rank`] agrees.
    fn score(&self) -> Score {
        let skill = Skill::load(&self.root.path().join("tea-timer"));
        let evidence = Evidence::load(&skill, &Trust::default());
        let options = Options { now: NOW.parse().unwrap(), strict: self.strict };
        let score = score(&skill, &evidence, &options);
        let expected = Rank { level: score.level, next: score.next.clone() };
        assert_eq!(rank(&skill, &evidence, &options), expected);
        score
    }

    fn findings(&self, rule: &str) -> Vec<Finding> {
        self.score().findings.into_iter().filter(|finding| finding.rule == rule).collect()
    }

    /// A rule's findings as `fail SKILL.md:3`, joined by commas.
    fn brief(&self, rule: &str) -> String {
        let brief = |f: &Finding| format!("{} {}:{}", f.severity.as_str(), f.file, f.line);
        self.findings(rule).iter().map(brief).collect::<Vec<_>>().join(", ")
    }
}

/// Fills in `[… 20 more lines]` and the dates.
fn expand(example: &str) -> String {
    let lines = example.lines().flat_map(|line| {
        let filler = line.split_once("[… ").and_then(|(indent, rest)| {
            let count: usize = rest.strip_suffix(" more lines]")?.parse().ok()?;
            Some(vec![format!("{indent}Another line of advice about making tea."); count])
        });
        filler.unwrap_or_else(|| vec![line.to_owned()])
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    text.replace("<today>", NOW).replace("<90 days ago>", "2026-11-12")
}

/// Checks one rule on each example.
fn assert_briefs(rule: &str, cases: &[(&str, &str)]) {
    for (example, expected) in cases {
        assert_eq!(Sample::new(example).brief(rule), *expected, "{example}");
    }
}
