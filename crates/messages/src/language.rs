//! Which language is spoken: one for the process, which a thread can set aside for a moment.

use std::cell::Cell;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{inert_line, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    /// In Simplified characters.
    #[serde(rename = "zh")]
    Chinese,
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Japanese];

    /// What `--lang` takes, and the name of its folder in `locales/`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
            Self::Japanese => "ja",
        }
    }

    /// What it calls itself, so that its readers can find it whatever is spoken now.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
            Self::Japanese => "日本語",
        }
    }

    /// The language of a locale such as `ja_JP.UTF-8` or `zh-Hans`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['_', '-', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::of_locale(text).ok_or_else(|| {
            let known = Self::ALL.map(Self::tag).join(", ");
            tr!("language-unknown", text = inert_line(text), known = known)
        })
    }
}

/// An index into [`Language::ALL`].
static OF_PROCESS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

/// The language that [`tr!`] speaks here and now.
pub fn language() -> Language {
    OF_THREAD.get().unwrap_or_else(|| Language::ALL[OF_PROCESS.load(Ordering::Relaxed)])
}

/// For the whole process, so only a front end may call it.
pub fn set_language(language: Language) {
    OF_PROCESS.store(language as usize, Ordering::Relaxed);
}

/// For text that other people or programs will read, or that is hashed or compared.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    in_language(Language::English, work)
}

/// Holds on this thread alone, so `work` must not hand its wording to others, as rayon does.
pub fn in_language<T>(language: Language, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Language>);
    impl Drop for Restore {
        fn drop(&mut self) {
            OF_THREAD.set(self.0);
        }
    }
    let _restore = Restore(OF_THREAD.replace(Some(language)));
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_names_its_language_in_any_usual_form() {
        for locale in ["zh", "zh_CN.UTF-8", "zh-Hans-CN", "ZH", "zh.GB18030", " zh@pinyin"] {
            assert_eq!(Language::of_locale(locale), Some(Language::Chinese), "{locale}");
        }
        for locale in ["", "C", "POSIX", "fr_FR", "jam_JM"] {
            assert_eq!(Language::of_locale(locale), None, "{locale}");
        }
    }

    #[test]
    fn a_language_set_aside_comes_back() {
        let spoken = in_language(Language::Japanese, || [in_english(language), language()]);
        assert_eq!(spoken, [Language::English, Language::Japanese]);
        assert_eq!(language(), Language::English);
    }
}
