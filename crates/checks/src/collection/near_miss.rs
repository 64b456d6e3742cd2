use std::sync::LazyLock;

use regex::Regex;
use skillmark_messages::{in_english, tr};
use skillmark_skill::text::on_one_line;

const LONGEST_SENTENCE: usize = 200;

/// Chinese and Japanese leave no space after a sentence.
static SENTENCE_END: LazyLock<Regex> = LazyLock::new(|| crate::pattern(r"[.!?](?: |$)|[。！？]"));

/// A request that belongs to the skill with this name and description, and so to no other.
pub fn near_miss(owner: &str, description: &str) -> String {
    let text = on_one_line(description);
    let sentence = &text[..SENTENCE_END.find(&text).map_or(text.len(), |end| end.end())];
    let sentence = sentence.trim_end().trim_end_matches(['.', '。']);
    let request: String = sentence.chars().take(LONGEST_SENTENCE).collect();
    // It is written into the skill's cases, and a model reads it.
    in_english(|| tr!("near-miss-query", request = request, owner = owner))
}

#[cfg(test)]
mod tests {
    use super::near_miss;

    #[test]
    fn it_is_the_first_sentence_and_names_its_owner() {
        let query = near_miss("docs", "Edits .docx files\n in v1.2. Use when asked.");
        assert_eq!(query, "Edits .docx files in v1.2 (a request for docs)");
        assert_eq!(near_miss("周报", "生成周报。用于汇报。"), "生成周报 (a request for 周报)");
    }

    #[test]
    fn a_long_sentence_is_cut_between_characters() {
        assert_eq!(near_miss("x", &"é".repeat(300)).matches('é').count(), 200);
    }
}
