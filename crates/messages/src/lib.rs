//! Everything Skillmark says comes from the Fluent files in `locales/`, through [`tr!`].

mod inert;

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::{Dir, File, include_dir};
pub use inert::{inert_json, inert_line, inert_text};

/// The message with this key: `tr!("file-too-large", file = name, limit = 16)`.
#[macro_export]
macro_rules! tr {
    ($key:expr $(,)?) => {
        $crate::translate($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $crate::translate($key, Some(&args))
    }};
}

/// The window's own messages are in a folder below this one.
static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../locales/en");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let english = "en".parse().expect("a valid language tag");
    let mut bundle = FluentBundle::new_concurrent(vec![english]);
    // Isolation marks would reach terminals and JSON as invisible characters.
    bundle.set_use_isolating(false);
    for source in ENGLISH.files().filter_map(File::contents_utf8) {
        let resource = FluentResource::try_new(source.to_owned())
            .unwrap_or_else(|(_, errors)| panic!("a locale file does not parse: {errors:?}"));
        bundle.add_resource(resource).expect("no key is defined twice");
    }
    bundle
});

/// Prefer [`tr!`]. A wrong key or argument panics in debug builds and shows as itself in release.
pub fn translate(key: &str, args: Option<&FluentArgs>) -> String {
    let pattern = BUNDLE.get_message(key).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "no message has the key {key}");
    let Some(pattern) = pattern else { return key.to_owned() };
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, args, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    text
}
