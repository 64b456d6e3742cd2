//! Every language has English's files and keys, and its messages fit the same calls.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use skillmark_messages::Language;

/// Variants that a language's grammar picks. The code picks all others.
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What the code relies on in a message.
#[derive(Debug, Default, PartialEq)]
struct Shape {
    /// The variables and messages that it prints.
    printed: BTreeSet<String>,
    /// Each variant that is not a plural form, behind its selector.
    choices: BTreeSet<String>,
    /// The variables that it selects by.
    selectors: BTreeSet<String>,
    plural_forms: BTreeSet<String>,
}

#[test]
fn every_folder_is_a_language() {
    let folders = fs::read_dir(locales()).unwrap().map(|entry| entry.unwrap().file_name());
    let folders: BTreeSet<_> = folders.map(|name| name.into_string().unwrap()).collect();
    assert_eq!(folders, Language::ALL.map(|it| it.tag().to_owned()).into());
}

#[test]
fn every_language_has_the_files_and_keys_of_english() {
    let english = BTreeSet::from_iter(messages(Language::English).into_keys());
    let mut faults = Vec::new();
    for language in Language::ALL {
        let (tag, own) = (language.tag(), BTreeSet::from_iter(messages(language).into_keys()));
        faults.extend(english.difference(&own).map(|key| format!("missing: {tag}/{key}")));
        faults.extend(own.difference(&english).map(|key| format!("not in English: {tag}/{key}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_translation_takes_the_values_that_english_does() {
    let english = messages(Language::English);
    let mut faults = Vec::new();
    for language in Language::ALL {
        for (key, shape) in messages(language) {
            let fault = english.get(&key).and_then(|english| misfit(&shape, english, language));
            faults.extend(fault.map(|fault| format!("{}/{key} {fault}", language.tag())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_translation_that_would_lose_something_is_caught() {
    let shape = |text: &str| shapes(&format!("m = {text}\n")).remove(0).1;
    let english = shape("{ $n ->\n [0] None\n [one] One\n *[other] { $n }\n } in { $path }");
    let fault = |text| misfit(&shape(text), &english, Language::Japanese).unwrap_or_default();
    assert_eq!(fault("{ $path }{ $n ->\n [0] なし\n *[other] { $n }\n }"), "");
    assert!(fault("{ $n ->\n [0] なし\n *[other] { $n }\n }").contains("$path"));
    assert!(fault("{ $path }{ $n }").contains("$n [0]"));
    assert!(fault("{ $path }{ $file }{ $n ->\n [0] なし\n *[other] { $n }\n }").contains("$file"));
    assert!(
        fault("{ $path }{ $n ->\n [0] なし\n [one] 一\n *[other] { $n }\n }").contains("[one]")
    );
}

fn misfit(own: &Shape, english: &Shape, language: Language) -> Option<String> {
    let (passed, read) = (&english.printed | &english.selectors, &own.printed | &own.selectors);
    if let Some(name) = read.difference(&passed).next() {
        return Some(format!("uses {name}, which English does not"));
    }
    if let Some(name) = english.printed.difference(&own.printed).next() {
        return Some(format!("leaves out {name}"));
    }
    if let Some(choice) = english.choices.difference(&own.choices).next() {
        return Some(format!("lacks the variant {choice}"));
    }
    let has_plurals = language == Language::English;
    let dead = own.plural_forms.iter().find(|form| !has_plurals && *form != "other")?;
    Some(format!("has [{dead}], which this language never picks"))
}

fn locales() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales")
}

/// By `file: key`.
fn messages(language: Language) -> BTreeMap<String, Shape> {
    let mut messages = BTreeMap::new();
    for folder in ["", "ui/"] {
        let entries = fs::read_dir(locales().join(language.tag()).join(folder)).unwrap();
        let mut keys = BTreeSet::new();
        let paths = entries.map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
            let file = path.file_name().unwrap().display();
            for (key, shape) in shapes(&fs::read_to_string(&path).unwrap()) {
                messages.insert(format!("{folder}{file}: {key}"), shape);
                assert!(keys.insert(key.clone()), "{} defines {key} again", path.display());
            }
        }
    }
    messages
}

fn shapes(text: &str) -> Vec<(String, Shape)> {
    let resource = parser::parse(text).unwrap_or_else(|(_, errors)| {
        let junk = errors[0].slice.clone().map(|span| &text[span]);
        panic!("{} in:\n{}", errors[0], junk.unwrap_or_default())
    });
    let shape = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let mut shape = Shape::default();
        shape.read(message.value.as_ref()?);
        Some((message.id.name.to_owned(), shape))
    };
    resource.body.iter().filter_map(shape).collect()
}

impl Shape {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (selector, variants) = match expression {
                Expression::Select { selector, variants } => (selector, variants),
                Expression::Inline(inline) => {
                    self.printed.extend(reference(inline));
                    continue;
                }
            };
            let selector = reference(selector).unwrap_or_default();
            for variant in variants {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    variant.key;
                match PLURAL_FORMS.contains(&name) {
                    true => self.plural_forms.insert(name.to_owned()),
                    false => self.choices.insert(format!("{selector} [{name}]")),
                };
                self.read(&variant.value);
            }
            self.selectors.insert(selector);
        }
    }
}

fn reference(expression: &InlineExpression<&str>) -> Option<String> {
    match expression {
        InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
        InlineExpression::MessageReference { id, .. } => Some(id.name.to_owned()),
        InlineExpression::FunctionReference { arguments, .. } => {
            reference(arguments.positional.first()?)
        }
        _ => None,
    }
}
