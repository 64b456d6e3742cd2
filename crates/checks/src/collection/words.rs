//! The words of a description that say what it is about, in any script.

use std::sync::LazyLock;

use regex::Regex;

const SHORTEST_WORD: usize = 3;

/// Sorted.
const STOPWORDS: [&str; 50] = [
    "all", "also", "and", "any", "are", "ask", "asks", "can", "does", "for", "from", "has", "have",
    "how", "into", "its", "more", "not", "one", "other", "skill", "skills", "someone", "that",
    "the", "their", "them", "then", "there", "these", "this", "use", "used", "user", "users",
    "uses", "using", "via", "want", "wants", "was", "what", "when", "where", "which", "who",
    "will", "with", "you", "your",
];

/// The same kind of word in Chinese, Japanese and Korean, where no space sets it apart.
static UNSPACED_STOPWORDS: LazyLock<Regex> = LazyLock::new(|| {
    crate::pattern(concat!(
        "使用|用户|用戶|用于|用於|适用|適用|技能|需要|可以|想要|以及|[的和与與或及当當时時此该該了]|",
        "ユーザー?|スキル|場合|사용자|사용|스킬|합니다",
    ))
});

/// The scripts that are written without spaces. Korean has them, but its endings cling to words.
const UNSPACED: &str = r"\p{Han}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}";

static IS_UNSPACED: LazyLock<Regex> = LazyLock::new(|| crate::pattern(&format!("^[{UNSPACED}]")));

/// A stretch of an unspaced script, or else a word. Hiragana is mostly grammar, and is left out.
static RUN: LazyLock<Regex> = LazyLock::new(|| {
    let letter = r"[\p{Alphabetic}\p{N}\p{M}]";
    crate::pattern(&format!(r"[{letter}&&[{UNSPACED}]]+|[{letter}--[{UNSPACED}\p{{Hiragana}}]]+"))
});

/// Calls `found` with each word. Where no spaces mark them, each two neighbouring characters
/// stand in for one: that needs no dictionary.
pub(super) fn each_word(description: &str, mut found: impl FnMut(&str)) {
    let text = description.to_lowercase();
    let text = UNSPACED_STOPWORDS.replace_all(&text, " ");
    for run in RUN.find_iter(&text).map(|run| run.as_str()) {
        if !run.is_ascii() && IS_UNSPACED.is_match(run) {
            let bounds: Vec<_> = run.char_indices().map(|it| it.0).chain([run.len()]).collect();
            bounds.windows(bounds.len().min(3)).for_each(|it| found(&run[it[0]..it[it.len() - 1]]));
        } else if run.chars().count() >= SHORTEST_WORD && STOPWORDS.binary_search(&run).is_err() {
            found(run);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::each_word;

    fn words(description: &str) -> String {
        let mut words = Vec::new();
        each_word(description, |word| words.push(word.to_owned()));
        words.join(" ")
    }

    #[test]
    fn short_words_and_stopwords_are_left_out() {
        assert_eq!(words("Use when the USER wants a PDF-to-text v2 export"), "pdf text export");
    }

    #[test]
    fn words_of_other_alphabets_stay_whole() {
        assert_eq!(words("Prüft Größen; Создаёт отчёт; हिन्दी"), "prüft größen создаёт отчёт हिन्दी");
    }

    #[test]
    fn unspaced_scripts_are_read_in_pairs() {
        assert_eq!(words("当用户需要生成PDF周报表时使用"), "生成 pdf 周报 报表");
        assert_eq!(words("議事録をメールで送る"), "議事 事録 メー ール 送");
    }
}
