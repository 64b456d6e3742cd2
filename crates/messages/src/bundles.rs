//! The Fluent files of each language, parsed when it is first spoken.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rust_embed::{Embed, EmbeddedFile};

use crate::{Language, language};

type Bundle = FluentBundle<FluentResource>;

/// A debug build reads these from the checkout, so rewording a message rebuilds nothing.
#[derive(Embed)]
#[folder = "../../locales"]
struct Locales;

/// Prefer [`crate::tr!`]. What a translation lacks is said in English. A key or an argument that
/// is wrong there too panics in debug builds, and shows as the key in release.
pub fn translate(key: &str, args: Option<&FluentArgs>) -> String {
    let text =
        first_that_formats([language(), Language::English].into_iter().map(bundle), key, args);
    debug_assert!(text.is_some(), "no message has the key {key}, or it lacks an argument");
    text.unwrap_or_else(|| key.to_owned())
}

/// As [`translate`], for a key and arguments that come from a file.
pub fn try_translate(key: &str, args: &FluentArgs) -> Option<String> {
    first_that_formats([language(), Language::English].into_iter().map(bundle), key, Some(args))
}

/// Changes whenever a message does, for caches that hold text.
pub fn revision() -> u64 {
    static REVISION: LazyLock<u64> = LazyLock::new(|| {
        Language::ALL.into_iter().flat_map(files).fold(0, |revision, file| {
            let [a, b, c, d, e, f, g, h, ..] = file.metadata.sha256_hash();
            revision.wrapping_add(u64::from_le_bytes([a, b, c, d, e, f, g, h]))
        })
    });
    *REVISION
}

fn first_that_formats<'a>(
    bundles: impl IntoIterator<Item = &'a Bundle>,
    key: &str,
    args: Option<&FluentArgs>,
) -> Option<String> {
    bundles.into_iter().find_map(|bundle| {
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    })
}

fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let texts = files(language).map(|file| String::from_utf8_lossy(&file.data).into_owned());
        bundle_of(language, texts)
    })
}

/// What does not parse is left out; the tests of `locales/` allow no such thing.
fn bundle_of(language: Language, texts: impl IntoIterator<Item = String>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Isolation marks would reach terminals and JSON as invisible characters.
    bundle.set_use_isolating(false);
    for text in texts {
        let resource = FluentResource::try_new(text).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// Those in `ui/` are the window's alone.
fn files(language: Language) -> impl Iterator<Item = EmbeddedFile> {
    let is_ours = move |path: &str| {
        path.rsplit_once('/')
            .is_some_and(|(dir, name)| dir == language.tag() && name.ends_with(".ftl"))
    };
    Locales::iter().filter(move |path| is_ours(path)).filter_map(|path| Locales::get(&path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_faulty_translation_is_said_in_english() {
        let english = "tea = Tea\nrice = Rice\nsoup = Soup\nsalt = Salt\n";
        let japanese = "soup = { $unknown }\nsalt = { 塩\ntea = 茶\n";
        let bundles = [(Language::Japanese, japanese), (Language::English, english)]
            .map(|(language, text)| bundle_of(language, [text.to_owned()]));
        let said =
            ["tea", "rice", "soup", "salt"].map(|key| first_that_formats(&bundles, key, None));
        assert_eq!(said.map(Option::unwrap), ["茶", "Rice", "Soup", "Salt"]);
    }
}
