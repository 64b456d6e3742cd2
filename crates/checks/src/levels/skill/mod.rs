//! The first level: the skill is well formed, easy to follow and asks for nothing underhand.

mod body_size;
mod compatibility_length;
mod description_has_trigger;
mod description_length;
mod description_no_xml;
mod frontmatter_valid;
mod injection_scan;
mod long_reference_toc;
mod metadata_string_map;
mod name_format;
mod name_matches_folder;
mod name_reserved_words;
mod navigable;
mod no_absolute_paths;
mod no_repeated_paragraphs;
mod reference_says_when;
mod references_one_deep;
mod rules_above_the_fold;
mod workflow_map;

pub use self::body_size::{body_tokens, tokens};
pub use self::long_reference_toc::lacks_contents;
pub use self::name_format::is_valid_name;
pub use self::rules_above_the_fold::fold_line;
use super::Rule;

pub const RULES: &[Rule] = &[
    frontmatter_valid::RULE,
    name_format::RULE,
    name_matches_folder::RULE,
    name_reserved_words::RULE,
    description_length::RULE,
    description_has_trigger::RULE,
    description_no_xml::RULE,
    compatibility_length::RULE,
    metadata_string_map::RULE,
    body_size::RULE,
    rules_above_the_fold::RULE,
    navigable::RULE,
    no_repeated_paragraphs::RULE,
    references_one_deep::RULE,
    reference_says_when::RULE,
    long_reference_toc::RULE,
    no_absolute_paths::RULE,
    injection_scan::RULE,
];

/// The standard reports these after every other level.
pub const CLOSING_RULES: &[Rule] = &[workflow_map::RULE];
