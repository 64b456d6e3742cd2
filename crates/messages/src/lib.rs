//! Everything Skillmark says comes from the Fluent files in `locales/`, through [`tr!`].

mod bundles;
mod columns;
mod inert;
mod joining;
mod language;
mod translations;

pub use bundles::{revision, translate, try_translate};
pub use columns::{clipped, columns, padded};
pub use fluent_bundle::FluentArgs;
pub use inert::{inert_json, inert_line, inert_text};
pub use joining::Join;
pub use language::{Language, in_english, in_language, language, set_language};
pub use translations::Translations;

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
